//! Any step of a run, on demand.
//!
//! Nothing is ever undone. To show step k, the real algorithm runs again from the checkpoint
//! before it, and its state is copied as step k goes by.

use std::ops::RangeInclusive;

const MOST_CHECKPOINTS: usize = 32;
const CHECKPOINT_BUDGET_BYTES: usize = 128 << 20;
const FEWEST_STEPS_PER_CHECKPOINT: u64 = 4096;

/// Work that can be copied between turns of its outer loop.
pub(crate) trait Stepped: Clone {
    /// All that the screen needs to show one step.
    type Moment;

    /// Does one turn, and shows each step to `watcher`. Returns false after the last turn.
    fn turn(&mut self, watcher: &mut Watcher<Self::Moment>) -> bool;

    /// Roughly how much memory a copy takes.
    fn bytes(&self) -> usize;
}

/// The shape of a run. Steps count from 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outline {
    pub steps: u64,
    pub phases: Vec<Phase>,
    /// The steps worth stopping at, in order.
    pub events: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Phase {
    pub name: &'static str,
    pub steps: RangeInclusive<u64>,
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
}

impl<Moment> Watcher<Moment> {
    /// `moment` is called only for the step that is wanted.
    pub fn see(&mut self, phase: &'static str, is_event: bool, moment: impl FnOnce() -> Moment) {
        self.steps_seen += 1;
        let step = self.steps_seen;
        match &mut self.task {
            Task::Outline(outline) => outline.add(step, phase, is_event),
            Task::WaitFor(wanted) if *wanted == step => self.task = Task::Captured(moment()),
            Task::WaitFor(_) | Task::Captured(_) => {}
        }
    }
}

impl Outline {
    fn add(&mut self, step: u64, name: &'static str, is_event: bool) {
        self.steps = step;
        match self.phases.last_mut() {
            Some(phase) if phase.name == name => phase.steps = *phase.steps.start()..=step,
            _ => self.phases.push(Phase {
                name,
                steps: step..=step,
            }),
        }
        if is_event {
            self.events.push(step);
        }
    }
}

pub(crate) struct Recording<W: Stepped> {
    outline: Outline,
    /// Copies of the work, each with the number of steps done before it.
    checkpoints: Vec<(u64, W)>,
    shown: Option<(u64, W::Moment)>,
}

impl<W: Stepped> Recording<W> {
    /// Runs the work once. It must have at least one step.
    pub fn new(mut work: W) -> Self {
        let room = (CHECKPOINT_BUDGET_BYTES / work.bytes().max(1)).clamp(1, MOST_CHECKPOINTS);
        let mut spacing = FEWEST_STEPS_PER_CHECKPOINT.max(work.bytes() as u64 / 256);
        let mut checkpoints = vec![(0, work.clone())];
        let mut watcher = Watcher {
            steps_seen: 0,
            task: Task::Outline(Outline::default()),
        };
        let mut due = spacing;
        while work.turn(&mut watcher) {
            if watcher.steps_seen >= due {
                checkpoints.push((watcher.steps_seen, work.clone()));
                if checkpoints.len() > room {
                    checkpoints = checkpoints.into_iter().step_by(2).collect();
                    spacing *= 2;
                }
                due = watcher.steps_seen + spacing;
            }
        }
        let Task::Outline(outline) = watcher.task else {
            unreachable!("an outlining watcher keeps its task")
        };
        Self {
            outline,
            checkpoints,
            shown: None,
        }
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

    fn capture(&self, step: u64) -> W::Moment {
        let nearest = self.checkpoints.partition_point(|(done, _)| *done < step) - 1;
        let (steps_seen, mut work) = self.checkpoints[nearest].clone();
        let mut watcher = Watcher {
            steps_seen,
            task: Task::WaitFor(step),
        };
        while work.turn(&mut watcher) && watcher.steps_seen < step {}
        match watcher.task {
            Task::Captured(moment) => moment,
            _ => unreachable!("a run repeats its steps exactly"),
        }
    }
}
