//! Which policies are on show, and the current frame opened up for each.

use super::notes::{Event, Notes};
use super::steps::{ChaseFrame, ChaseMoment, ObservedChase, POLICIES};
use crate::chase::{Monster, Policy};
use crate::replay::{Command, Mode, PaneSlots, Playback, Recording, Steps, Timeline};

pub(crate) struct Panes {
    /// A student's, and then ours in the order of [`Policy::ALL`]. Never empty.
    pub shown: Vec<Policy>,
    /// The one whose steps the playback moves through.
    pub focus: Policy,
    /// By policy, for a revision of the timeline.
    slots: PaneSlots<u64, Recording<ChaseFrame>>,
}

impl Panes {
    pub fn new(focus: Policy, beside: &[Policy]) -> Self {
        let is_shown = |policy: &Policy| beside.contains(policy) || *policy == focus;
        Self {
            shown: [Policy::Own]
                .into_iter()
                .chain(Policy::ALL)
                .filter(is_shown)
                .collect(),
            focus,
            slots: PaneSlots::new(POLICIES),
        }
    }

    fn open(
        &mut self,
        policy: Policy,
        timeline: &Timeline<ObservedChase>,
    ) -> &mut Recording<ChaseFrame> {
        self.slots.open((policy.slot(), timeline.revision()), || {
            Recording::new(ChaseFrame::new(timeline.before(), timeline.input(), policy))
        })
    }

    pub fn steps(&mut self, timeline: &Timeline<ObservedChase>) -> &mut dyn Steps {
        self.open(self.focus, timeline)
    }

    /// The step that a pane is at, or `None` if it shows the frame as a whole.
    pub fn moment(
        &mut self,
        policy: Policy,
        timeline: &Timeline<ObservedChase>,
        playback: &Playback,
    ) -> Option<ChaseMoment> {
        let step = match playback.mode {
            Mode::Playing => 0,
            _ if policy == self.focus => playback.step,
            _ => self.slots.parked_at((policy.slot(), timeline.revision())),
        };
        (step > 0).then(|| self.open(policy, timeline).moment(step).clone())
    }

    pub fn move_focus(
        &mut self,
        policy: Policy,
        timeline: &Timeline<ObservedChase>,
        playback: &Playback,
    ) -> Option<Command> {
        let [from, to] = [self.focus, policy].map(|policy| (policy.slot(), timeline.revision()));
        self.focus = policy;
        self.slots.hand_over(from, to, playback)
    }

    /// If a pane has `event` in this frame, gives it the focus and returns the event's step.
    pub fn focus_on(&mut self, event: Event, timeline: &Timeline<ObservedChase>) -> Option<u64> {
        let leads = &timeline.summaries()[timeline.frame()].leads;
        let mut candidates = [self.focus].into_iter().chain(self.shown.iter().copied());
        self.focus = candidates.find(|&policy| leads[policy.slot()].events.has(event))?;

        let recording = self.open(self.focus, timeline);
        ChaseFrame::own_steps(recording.outline())
            .into_iter()
            .find(|&step| Event::of(recording.moment(step).step) == Some(event))
    }
}

/// A monster and the notes on it, at a step or else at the end of the frame.
pub(super) fn subject<'a>(
    observed: &'a ObservedChase,
    policy: Policy,
    moment: Option<&'a ChaseMoment>,
) -> (&'a Monster, &'a Notes) {
    let whole = (
        &observed.chase.monsters()[policy.slot()],
        &observed.notes[policy.slot()],
    );
    moment.map_or(whole, |moment| (&moment.monster, &moment.notes))
}
