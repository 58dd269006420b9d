//! The chase as frames, and one monster's part of a frame as steps.

use super::notes::{Event, Events, Notes};
use crate::chase::{Chase, Crowd, Input, Level, Line, Monster, Policy, State, Step, Timer};
use crate::geometry::Vec2;
use crate::labs::search::SearchMoment;
use crate::replay::{Named, Outline, Simulation, Stepped, Watcher, step_names};
use crate::search::{self, Search};
use crate::trace::{LineCounts, NoTrace, Tracer};
use std::sync::Arc;

/// Ours, and a student's.
pub(super) const POLICIES: usize = Policy::ALL.len() + 1;
/// What expanding a node costs, beside looking at its position.
const EFFORT_PER_EXPANSION: i64 = 40;

/// A chase in which every policy plays, so that showing or hiding one changes no history.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ObservedChase {
    pub chase: Chase,
    /// By policy.
    pub notes: [Notes; POLICIES],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ChaseSummary {
    /// By policy.
    pub leads: [Sample; POLICIES],
    /// In this frame, by the crowd and the monster that shares its policy.
    pub crowd_expanded: u32,
}

/// One monster in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Sample {
    pub distance: f32,
    /// Since the chase began.
    pub expanded: u64,
    pub state: State,
    pub events: Events,
    pub stride: Stride,
    since_takeover: Option<u32>,
}

/// A monster that has taken over from the `nearest` one has no past from before that.
pub(crate) fn first_frame_of(policy: Policy, frames: &[ChaseSummary]) -> usize {
    let newest = frames.len() - 1;
    let since_takeover = frames[newest].leads[policy.slot()].since_takeover;
    since_takeover.map_or(0, |since| newest.saturating_sub(since as usize))
}

/// One frame's walk.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stride {
    pub from: Vec2,
    /// The first waypoint that it passed, or else where it ended.
    pub via: Vec2,
    pub to: Vec2,
}

pub(crate) struct ChaseTick {
    next_monster: usize,
    crowd_policy: Policy,
    summary: ChaseSummary,
}

impl ObservedChase {
    pub fn new(level: &Level) -> Self {
        Self {
            chase: Chase::new(level, &Policy::ALL),
            notes: Default::default(),
        }
    }

    pub fn with_a_students_monster(level: &Level) -> Self {
        Self {
            chase: Chase::new(level, &[&Policy::ALL[..], &[Policy::Own]].concat()),
            notes: Default::default(),
        }
    }

    /// The notes on each monster that is not of the crowd.
    pub fn leads(&self) -> &[Notes] {
        &self.notes[..self.chase.monsters().len() - self.chase.extras().len()]
    }

    fn tick_lead(&mut self, policy: Policy, watcher: Option<&mut Watcher<ChaseMoment>>) -> Sample {
        let from = self.chase.monsters()[policy.slot()].position;
        let mut listener = StepListener {
            next_stop: None,
            notes: &mut self.notes[policy.slot()],
            events: Events::default(),
            searcher: None,
            search_lines: LineCounts::default(),
            watcher,
        };
        self.chase.tick_monster(policy.slot(), &mut listener);
        let monster = &self.chase.monsters()[policy.slot()];
        let next_stop = listener.next_stop.filter(|&stop| {
            monster
                .path
                .front()
                .is_none_or(|next| next.position != stop)
                && !monster.caught
        });
        Sample {
            stride: Stride {
                from,
                via: next_stop.unwrap_or(monster.position),
                to: monster.position,
            },
            distance: monster.position.distance(self.chase.target()) as f32,
            expanded: monster.totals.expanded,
            state: monster.state,
            events: listener.events,
            since_takeover: listener.notes.since_takeover,
        }
    }
}

impl Simulation for ObservedChase {
    type Input = Input;
    type Tick = ChaseTick;
    type Summary = ChaseSummary;

    fn begin(&mut self, input: &Input) -> ChaseTick {
        let graph = self.chase.level().graph.clone();
        self.chase.begin_tick(input);
        for frames in self
            .notes
            .iter_mut()
            .flat_map(|notes| &mut notes.since_takeover)
        {
            *frames += 1;
        }
        if let Some(policy) = input.takes_over {
            let notes = &mut self.notes[policy.slot()];
            *notes = Notes::on(&self.chase.monsters()[policy.slot()]);
            notes.since_takeover = Some(0);
        }
        if !Arc::ptr_eq(&graph, &self.chase.level().graph) {
            self.notes.iter_mut().for_each(Notes::forget_nodes);
        }
        ChaseTick {
            next_monster: 0,
            crowd_policy: input.crowd.policy,
            summary: ChaseSummary::default(),
        }
    }

    fn go_on(&mut self, tick: &mut ChaseTick, effort: &mut i64) -> Result<ChaseSummary, f32> {
        let count = self.chase.monsters().len();
        while tick.next_monster < count {
            let index = tick.next_monster;
            if *effort <= 0 {
                return Err(index as f32 / count as f32);
            }
            let before = self.chase.monsters()[index].totals;
            if index < self.leads().len() {
                tick.summary.leads[index] =
                    self.tick_lead(self.chase.monsters()[index].policy, None);
            } else {
                self.chase.tick_monster(index, &mut NoTrace);
            }

            let monster = &self.chase.monsters()[index];
            let expanded = monster.totals.expanded - before.expanded;
            if monster.policy == tick.crowd_policy {
                tick.summary.crowd_expanded += expanded as u32;
            }
            let scanned = (monster.totals.repaths - before.repaths) as usize
                * self.chase.level().graph.positions().len();
            *effort -= 200 + scanned as i64 + EFFORT_PER_EXPANSION * expanded as i64;
            tick.next_monster += 1;
        }
        self.chase.end_tick();
        Ok(tick.summary)
    }

    fn carry_on(&self, last: &Input) -> Input {
        last.carried_on()
    }

    fn quick(input: &Input) -> Input {
        let mut alone = input.clone();
        alone.crowd.extras = 0;
        alone
    }

    fn bytes(&self) -> usize {
        let monster_bytes = |monster: &Monster| size_of::<Monster>() + 33 * monster.path.len();
        size_of::<Self>()
            + self
                .chase
                .monsters()
                .iter()
                .map(monster_bytes)
                .sum::<usize>()
    }
}

/// A frame of the chase, seen from one policy's pane.
#[derive(Clone)]
pub(crate) struct ChaseFrame {
    observed: ObservedChase,
    policy: Policy,
}

#[derive(Clone, Debug)]
pub(crate) struct ChaseMoment {
    /// The monster's own last step. During a search, that is the choice of its starts.
    pub step: Step,
    pub monster: Monster,
    pub notes: Notes,
    pub search: Option<SearchMoment>,
}

impl ChaseFrame {
    pub const SEARCH_PHASE: &str = "A* search";
    const FIELD_PHASE: &str = "flow field";

    /// The monster's own steps, without those inside its search.
    pub fn own_steps(outline: &Outline) -> Vec<u64> {
        let own = outline
            .phases
            .iter()
            .filter(|phase| ![Self::SEARCH_PHASE, Self::FIELD_PHASE].contains(&phase.name));
        own.flat_map(|phase| phase.steps.clone()).collect()
    }

    pub fn new(before: &ObservedChase, input: &Input, policy: Policy) -> Self {
        let mut observed = before.clone();
        // Monsters do not affect each other, so the crowd can be left out.
        observed.begin(&Input {
            crowd: Crowd::default(),
            ..input.clone()
        });
        Self { observed, policy }
    }
}

impl Stepped for ChaseFrame {
    type Moment = ChaseMoment;

    fn name(moment: &ChaseMoment) -> &'static str {
        (moment.search.as_ref()).map_or(moment.step.name(), |search| search.step.name())
    }

    fn turn(&mut self, watcher: &mut Watcher<ChaseMoment>) -> bool {
        self.observed.tick_lead(self.policy, Some(watcher));
        false
    }

    fn bytes(&self) -> usize {
        self.observed.bytes()
    }
}

/// Takes notes on one monster's tick, and may show its steps to a watcher.
struct StepListener<'a, 'w> {
    notes: &'a mut Notes,
    events: Events,
    /// Where it was bound as its walk began.
    next_stop: Option<Vec2>,
    /// The watched monster, while it searches.
    searcher: Option<(Step, Monster)>,
    search_lines: LineCounts,
    watcher: Option<&'w mut Watcher<ChaseMoment>>,
}

impl Tracer<Step, Monster> for StepListener<'_, '_> {
    fn record(&mut self, step: Step, monster: &Monster) {
        self.notes.take(step, monster);
        if !matches!(step.line(), Line::Walk | Line::Unlock | Line::Catch) {
            self.next_stop = monster.path.front().map(|next| next.position);
        }
        let event = Event::of(step);
        self.events.extend(event);
        let Some(watcher) = &mut self.watcher else {
            return;
        };

        self.searcher = (step.line() == Line::Starts).then(|| (step, monster.clone()));
        let phase = match step.line() {
            Line::Look | Line::Charge => "look",
            Line::Timer => "timer",
            Line::Nearest | Line::SameNode | Line::Starts => "nearest node",
            Line::GiveArrow => ChaseFrame::FIELD_PHASE,
            Line::DropNode | Line::KeepNode | Line::Smooth => "smooth",
            Line::Search
            | Line::Field
            | Line::ReadArrows
            | Line::Stand
            | Line::Lock
            | Line::Follow => "decide",
            Line::Walk | Line::Unlock | Line::Catch => "walk",
        };
        watcher.see(
            step,
            phase,
            event.is_some_and(|event| Event::STOPS.contains(&event)),
            || ChaseMoment {
                step,
                monster: monster.clone(),
                notes: self.notes.clone(),
                search: None,
            },
        );
    }
}

impl Tracer<search::Step, Search> for StepListener<'_, '_> {
    fn record(&mut self, step: search::Step, search: &Search) {
        if step == search::Step::Found {
            self.notes.found = search.path().to_vec();
        }
        let (Some((own_step, monster)), Some(watcher)) = (&self.searcher, &mut self.watcher) else {
            return;
        };
        self.search_lines.count(step.line());
        watcher.see(step, ChaseFrame::SEARCH_PHASE, false, || ChaseMoment {
            step: *own_step,
            monster: monster.clone(),
            notes: self.notes.clone(),
            search: Some(SearchMoment {
                step,
                search: search.clone(),
                lines: self.search_lines,
            }),
        });
    }
}

step_names!(CHASE_STEPS, Step,
    Self::ChangeState { .. } => "state",
    Self::Charge => "charge",
    Self::CheckTimer(Timer::Due) => "repath",
    Self::CheckTimer(_) => "wait",
    Self::FindNearest { .. } => "nearest",
    Self::SameNode { .. } => "same-node",
    Self::KeepStraight { .. } => "last-leg",
    Self::ChooseStarts(_) => "starts",
    Self::Ask { .. } => "ask",
    Self::Searched { .. } => "searched",
    Self::GiveArrow { .. } => "arrow",
    Self::MadeField { .. } => "field",
    Self::ReadArrows { .. } => "read-arrows",
    Self::LookPast { .. } => "sight-line",
    Self::Smoothed { .. } => "smoothed",
    Self::Follow { .. } => "follow",
    Self::Lock { .. } => "lock",
    Self::Stand => "stand",
    Self::Walk { reversed: true, .. } => "reversal",
    Self::Walk { .. } => "walk",
    Self::Unlock { .. } => "unlock",
    Self::Catch => "catch",
    Self::Rest => "rest",
);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labs::chase::ChaseScene;
    use crate::labs::presets;
    use crate::replay::Timeline;

    #[test]
    fn a_monster_that_takes_over_has_one_unbroken_track() {
        let Some(scene) = presets::find("remedies")
            .unwrap()
            .content
            .get::<ChaseScene>()
        else {
            panic!("this is no chase")
        };
        let (first, input) = scene.opening();
        let mut timeline = Timeline::replayed((), first, &input, 100).unwrap();
        for frame in 0..20 {
            let takes_over = (frame == 0).then_some(Policy::Edge);
            timeline.append(Input {
                takes_over,
                ..input.clone()
            });
            while timeline.work() {}
        }
        let frames = timeline.summaries();
        let stride = |frame: usize, policy: Policy| frames[frame].leads[policy.slot()].stride;
        assert_eq!(first_frame_of(Policy::Edge, frames), 101);
        assert_eq!(
            stride(101, Policy::Edge).from,
            stride(100, Policy::Nearest).to
        );
        assert!((102..=120).all(|frame| stride(frame, Policy::Edge).from == stride(frame - 1, Policy::Edge).to));
    }
}
