//! Any step of a run, on demand.
//!
//! Nothing is ever undone. To show step k, the real algorithm runs again from the checkpoint
//! before it, and its state is copied as step k goes by.

use super::step_ref::{Named, StepRef};
use crate::formats::Problem;
use crate::language::t;
use std::ops::RangeInclusive;

const MOST_CHECKPOINTS: usize = 32;
const CHECKPOINT_BUDGET_BYTES: usize = 64 << 20;
const FEWEST_STEPS_PER_CHECKPOINT: u64 = 4096;
const STEPS_AT_ONCE: u64 = 1_500_000;
const MOST_STEPS_NAMED: u64 = 20_000_000;
const STEPS_PER_SLICE: u64 = 200_000;
/// After a long way from a checkpoint, another is kept this far before the step shown.
const STEPS_KEPT_NEAR: u64 = 400_000;

/// Work that can be copied between turns of its outer loop.
pub(crate) trait Stepped: Clone {
    /// How much slower one of its steps is than the cheapest kind.
    const STEP_COST: u64 = 1;
    /// All that the screen needs to show one step.
    type Moment;

    /// Does one turn, and shows each step to `watcher`. Returns false after the last turn.
    fn turn(&mut self, watcher: &mut Watcher<Self::Moment>) -> bool;

    /// The name of the step that `moment` is just after.
    fn name(moment: &Self::Moment) -> &'static str;

    /// Roughly how much memory a copy takes.
    fn bytes(&self) -> usize;

    /// The share done, for work that can take long.
    fn progress(&self) -> f32 {
        0.0
    }
}

/// The shape of a run. Steps count from 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outline {
    pub steps: u64,
    /// Whether more steps follow that have not been run.
    pub is_partial: bool,
    pub phases: Vec<Phase>,
    /// The steps worth stopping at, in order.
    pub events: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Phase {
    pub name: &'static str,
    /// How many of this name came before it.
    pub nth: usize,
    pub steps: RangeInclusive<u64>,
}

impl Phase {
    /// It has most of a frame's steps and is not the point, so stepping takes it as one.
    pub const SORT: &str = "sort";
}

/// Either draws up the outline, or waits for one step.
pub(crate) struct Watcher<Moment> {
    steps_seen: u64,
    task: Task<Moment>,
}

enum Task<Moment> {
    Outline(Outline),
    WaitFor(u64),
    Captured(Moment),
    /// Counts the steps of one name as far as `until`, and brings that forward on meeting the `nth`.
    Count {
        name: &'static str,
        seen: u64,
        nth: u64,
        until: u64,
    },
}

impl<Moment> Watcher<Moment> {
    /// `moment` is called only for the step that is wanted.
    #[inline(always)]
    pub fn see(
        &mut self,
        what: impl Named,
        phase: &'static str,
        is_event: bool,
        moment: impl FnOnce() -> Moment,
    ) {
        self.steps_seen += 1;
        let step = self.steps_seen;
        match &mut self.task {
            Task::Outline(outline) => outline.add(step, phase, is_event),
            Task::WaitFor(wanted) if *wanted == step => self.capture(moment),
            Task::Count {
                name,
                seen,
                nth,
                until,
            } if step <= *until && what.name() == *name => {
                *seen += 1;
                *until = if seen == nth { step } else { *until };
            }
            Task::WaitFor(_) | Task::Captured(_) | Task::Count { .. } => {}
        }
    }

    /// The next step begins a phase, even if the present one has the same name.
    pub fn begin_phase(&mut self, name: &'static str) {
        if let Task::Outline(outline) = &mut self.task {
            outline.begin_phase(name, self.steps_seen + 1);
        }
    }

    #[cold]
    fn capture(&mut self, moment: impl FnOnce() -> Moment) {
        self.task = Task::Captured(moment());
    }
}

impl Outline {
    #[inline(always)]
    fn add(&mut self, step: u64, name: &'static str, is_event: bool) {
        self.steps = step;
        match self.phases.last_mut() {
            Some(phase) if std::ptr::eq(phase.name, name) || phase.name == name => {
                phase.steps = *phase.steps.start()..=step
            }
            _ => self.begin_phase(name, step),
        }
        if is_event {
            self.events.push(step);
        }
    }

    fn begin_phase(&mut self, name: &'static str, step: u64) {
        let earlier = self.phases.iter().rfind(|phase| phase.name == name);
        self.phases.push(Phase {
            name,
            nth: earlier.map_or(0, |phase| phase.nth + 1),
            steps: step..=step,
        });
    }
}

pub(crate) struct Recording<W: Stepped> {
    outline: Outline,
    /// The work where the outline ends, while there is more to do.
    unfinished: Option<W>,
    /// Copies of the work, each with the number of steps done before it.
    checkpoints: Vec<(u64, W)>,
    spacing: u64,
    near: Option<(u64, W)>,
    shown: Option<(u64, W::Moment)>,
}

impl<W: Stepped> Recording<W> {
    /// Runs the work to its end. It must have at least one step.
    pub fn new(work: W) -> Self {
        let mut recording = Self::begin(work);
        while recording.work() {}
        recording
    }

    /// Runs the work as far as is quick. The steps run so far can be shown at once.
    pub fn begin(work: W) -> Self {
        let mut recording = Self {
            outline: Outline::default(),
            checkpoints: vec![(0, work.clone())],
            spacing: FEWEST_STEPS_PER_CHECKPOINT.max(work.bytes() as u64 / 32),
            unfinished: Some(work),
            near: None,
            shown: None,
        };
        recording.run_for(STEPS_AT_ONCE);
        recording
    }

    /// Runs a slice more. Returns whether there was any left.
    pub fn work(&mut self) -> bool {
        let was_unfinished = self.unfinished.is_some();
        self.run_for(STEPS_PER_SLICE);
        was_unfinished
    }

    pub fn progress(&self) -> Option<f32> {
        self.unfinished.as_ref().map(W::progress)
    }

    /// Gives up on the steps that have not been run.
    pub fn cancel(&mut self) {
        self.unfinished = None;
    }

    fn run_for(&mut self, steps: u64) {
        let Some(mut work) = self.unfinished.take() else {
            return;
        };
        let stop_at = self.outline.steps + steps / W::STEP_COST;
        let mut watcher = Watcher {
            steps_seen: self.outline.steps,
            task: Task::Outline(std::mem::take(&mut self.outline)),
        };
        let mut has_more = true;
        while has_more && watcher.steps_seen < stop_at {
            let last_kept = self.checkpoints.last().map_or(0, |(done, _)| *done);
            if watcher.steps_seen >= last_kept + self.spacing {
                self.keep_checkpoint(watcher.steps_seen, &work);
            }
            has_more = work.turn(&mut watcher);
        }
        if let Task::Outline(outline) = watcher.task {
            self.outline = Outline {
                is_partial: has_more,
                ..outline
            };
        }
        self.unfinished = has_more.then_some(work);
    }

    fn keep_checkpoint(&mut self, steps_done: u64, work: &W) {
        let room = (CHECKPOINT_BUDGET_BYTES / work.bytes().max(1)).clamp(2, MOST_CHECKPOINTS);
        if self.checkpoints.len() >= room {
            self.checkpoints = self.checkpoints.drain(..).step_by(2).collect();
            self.spacing *= 2;
        }
        self.checkpoints.push((steps_done, work.clone()));
    }

    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// The moment just after `step`. Step 0, like any step past the end, means the last.
    pub fn moment(&mut self, step: u64) -> &W::Moment {
        let last = self.outline.steps;
        let step = if step == 0 { last } else { step.min(last) };
        let kept = self.shown.take().filter(|(shown, _)| *shown == step);
        let shown = kept.unwrap_or_else(|| (step, self.capture(step)));
        &self.shown.insert(shown).1
    }

    fn capture(&mut self, step: u64) -> W::Moment {
        let earlier = self
            .checkpoints
            .iter()
            .chain(&self.near)
            .filter(|(done, _)| *done < step);
        let (steps_seen, mut work) = earlier
            .max_by_key(|(done, _)| *done)
            .unwrap_or(&self.checkpoints[0])
            .clone();
        let mut watcher = Watcher {
            steps_seen,
            task: Task::WaitFor(step),
        };
        let mut is_far = step - steps_seen > 2 * STEPS_KEPT_NEAR / W::STEP_COST;
        while work.turn(&mut watcher) && watcher.steps_seen < step {
            if is_far && watcher.steps_seen + STEPS_KEPT_NEAR / W::STEP_COST >= step {
                (self.near, is_far) = (Some((watcher.steps_seen, work.clone())), false);
            }
        }
        match watcher.task {
            Task::Captured(moment) => moment,
            _ => unreachable!("a run repeats its steps exactly"),
        }
    }
}

/// A run's steps, whatever kind of work they belong to.
pub(crate) trait Steps {
    fn outline(&self) -> &Outline;

    fn is_unfinished(&self) -> bool;

    /// How many steps as far as `until` have this name.
    fn count(&self, name: &'static str, until: u64) -> u64;

    /// The `nth` step of this name, from 1, or else how many there are.
    fn find(&self, name: &'static str, nth: u64) -> Result<u64, u64>;

    /// The first step of this name after step `after`.
    fn next(&self, name: &'static str, after: u64) -> Result<u64, Problem> {
        self.find(name, self.count(name, after) + 1)
            .map_err(|_| Problem::new(t!("problem-no-such-step", name)))
    }

    fn stop_at(&mut self, step: u64) -> StepRef;
}

impl<W: Stepped> Recording<W> {
    /// Returns how many it met, and the step at which it stopped.
    fn count_until(&self, name: &'static str, nth: u64, until: u64) -> (u64, u64) {
        if until == 0 {
            return (0, 0);
        }
        let mut work = self.checkpoints[0].1.clone();
        let mut watcher = Watcher {
            steps_seen: 0,
            task: Task::Count {
                name,
                seen: 0,
                nth,
                until,
            },
        };
        loop {
            let has_more = work.turn(&mut watcher);
            if let Task::Count { seen, until, .. } = watcher.task
                && (!has_more || watcher.steps_seen >= until)
            {
                return (seen, until);
            }
        }
    }
}

impl<W: Stepped> Steps for Recording<W> {
    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn is_unfinished(&self) -> bool {
        self.unfinished.is_some()
    }

    fn count(&self, name: &'static str, until: u64) -> u64 {
        self.count_until(name, u64::MAX, until).0
    }

    fn find(&self, name: &'static str, nth: u64) -> Result<u64, u64> {
        match self.count_until(name, nth, self.outline.steps) {
            (seen, step) if seen == nth => Ok(step),
            (seen, _) => Err(seen),
        }
    }

    fn stop_at(&mut self, step: u64) -> StepRef {
        // Counting a name takes a run from the start.
        if step == 0 || step > MOST_STEPS_NAMED / W::STEP_COST {
            return StepRef::Number(step);
        }
        let name = W::name(self.moment(step));
        StepRef::Named {
            name,
            nth: self.count(name, step),
        }
    }
}
