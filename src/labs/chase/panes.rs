//! Which policies are on show, and the current frame opened up for each.

use super::model::ChaseTimeline;
use super::notes::{Event, Notes};
use super::steps::{ChaseFrame, ChaseMoment, ChaseSummary, ObservedChase, POLICIES};
use crate::chase::{Monster, Policy};
use crate::replay::{Command, Mode, PaneSlots, Playback, Recording, Steps};

pub(super) const USUAL_BUDGET: f64 = 5000.0;

pub(crate) struct Panes {
    /// A student's, and then ours in the order of [`Policy::ALL`]. Never empty.
    pub shown: Vec<Policy>,
    /// The one whose steps the playback moves through.
    pub focus: Policy,
    pub close_up: CloseUpWhen,
    pub(super) break_on: Option<Event>,
    /// The nodes that a frame may expand. Nothing enforces it.
    pub(super) budget: f64,
    /// By policy, for a revision of the timeline.
    slots: PaneSlots<u64, Recording<ChaseFrame>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CloseUpWhen {
    Never,
    AfterAReversal,
    Always,
}

impl Panes {
    pub fn new(focus: Policy, beside: &[Policy]) -> Self {
        let mut panes = Self {
            shown: Vec::new(),
            focus,
            close_up: CloseUpWhen::Never,
            break_on: None,
            budget: USUAL_BUDGET,
            slots: PaneSlots::new(POLICIES),
        };
        panes.show(focus, beside);
        panes
    }

    pub(super) fn show(&mut self, focus: Policy, beside: &[Policy]) {
        let is_shown = |policy: &Policy| beside.contains(policy) || *policy == focus;
        self.shown = [Policy::Own]
            .into_iter()
            .chain(Policy::ALL)
            .filter(is_shown)
            .collect();
        self.focus = focus;
    }

    pub(super) fn is_close_up(&self, timeline: &ChaseTimeline) -> bool {
        let has_turned = |policy: &Policy| {
            timeline.after().chase.monsters()[policy.slot()]
                .totals
                .reversals
                > 0
        };
        match self.close_up {
            CloseUpWhen::Never => false,
            CloseUpWhen::AfterAReversal => self.shown.iter().any(has_turned),
            CloseUpWhen::Always => true,
        }
    }

    pub fn is_always_close_up(&self) -> bool {
        self.close_up == CloseUpWhen::Always
    }

    pub fn set_close_up(&mut self, is_on: bool) {
        self.close_up = if is_on {
            CloseUpWhen::Always
        } else {
            CloseUpWhen::Never
        };
    }

    /// For another timeline.
    pub fn forget_the_steps(&mut self) {
        self.slots = PaneSlots::new(POLICIES);
    }

    /// A student's answers hold for one level and one target, so nothing may change those.
    pub(super) fn is_fixed(&self) -> bool {
        self.shown.contains(&Policy::Own)
    }

    pub(super) fn any_shown_has(&self, frame: &ChaseSummary, event: Event) -> bool {
        self.shown
            .iter()
            .any(|&policy| frame.leads[policy.slot()].events.has(event))
    }

    /// Whether the followed monster does something that is worth stopping at.
    pub fn has_an_event_in(&self, frame: &ChaseSummary) -> bool {
        Event::STOPS
            .into_iter()
            .any(|event| frame.leads[self.focus.slot()].events.has(event))
    }

    fn open(&mut self, policy: Policy, timeline: &ChaseTimeline) -> &mut Recording<ChaseFrame> {
        self.slots.open((policy.slot(), timeline.revision()), || {
            Recording::new(ChaseFrame::new(timeline.before(), timeline.input(), policy))
        })
    }

    pub fn steps(&mut self, timeline: &ChaseTimeline) -> &mut dyn Steps {
        self.open(self.focus, timeline)
    }

    /// The step that a pane is at, or `None` if it shows the frame as a whole.
    pub fn moment(
        &mut self,
        policy: Policy,
        timeline: &ChaseTimeline,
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
        timeline: &ChaseTimeline,
        playback: &Playback,
    ) -> Option<Command> {
        let [from, to] = [self.focus, policy].map(|policy| (policy.slot(), timeline.revision()));
        self.focus = policy;
        self.slots.hand_over(from, to, playback)
    }

    /// If a pane has `event` in this frame, gives it the focus and returns the event's step.
    pub fn focus_on(&mut self, event: Event, timeline: &ChaseTimeline) -> Option<u64> {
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
