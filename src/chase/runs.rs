//! Whole chases, played in slices, alone or by the hundred.

use super::{Chase, Input, Level, Monster, Policy, Totals, Tuning};
use crate::TICKS_PER_SECOND;
use crate::trace::NoTrace;

/// A few milliseconds' worth, in nodes looked at.
const EFFORT_PER_SLICE: u64 = 60_000;

/// How a chase ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    pub arrived: bool,
    /// Until the monster arrived, or until the limit.
    pub seconds: f64,
    pub totals: Totals,
}

impl Chase {
    /// Plays one monster until it arrives, or until `limit_seconds` have passed.
    pub fn run(level: &Level, policy: Policy, tuning: Tuning, limit_seconds: f64) -> Outcome {
        let mut run = Run::new(level, policy, tuning, limit_seconds);
        loop {
            if let Some(outcome) = run.work() {
                return outcome;
            }
        }
    }
}

pub(crate) struct Run {
    pub input: Input,
    /// By all monsters together.
    pub expanded: u64,
    pub most_expanded_in_a_frame: u64,
    /// It ends early once it has spent this much, in the units of [`EFFORT_PER_SLICE`].
    pub effort_left: u64,
    chase: Chase,
    began_at: u64,
    limit_seconds: f64,
}

impl Run {
    pub fn new(level: &Level, policy: Policy, tuning: Tuning, limit_seconds: f64) -> Self {
        Self::resume(&Chase::new(level, &[policy]), policy, tuning, limit_seconds)
    }

    /// Lets the first monster of `chase` go on from where it is, with `policy`. Counts start again.
    pub fn resume(chase: &Chase, policy: Policy, tuning: Tuning, limit_seconds: f64) -> Self {
        let lead = chase.monsters()[0].clone();
        Self {
            input: Input {
                tuning,
                ..Input::default()
            },
            expanded: 0,
            most_expanded_in_a_frame: 0,
            effort_left: u64::MAX,
            chase: chase.with_only(Monster {
                policy,
                caught: false,
                totals: Totals::default(),
                ..lead
            }),
            began_at: chase.ticks(),
            limit_seconds,
        }
    }

    /// Lets a saved chase go on. Counts start again.
    pub fn with_its_crowd(chase: &Chase, policy: Policy, limit_seconds: f64) -> Self {
        Self {
            chase: chase.counted_afresh(policy),
            ..Self::resume(chase, policy, Tuning::default(), limit_seconds)
        }
    }

    fn seconds(&self) -> f64 {
        (self.chase.ticks() - self.began_at) as f64 / TICKS_PER_SECOND
    }

    /// Plays a slice, and returns the outcome if the chase is over.
    pub fn work(&mut self) -> Option<Outcome> {
        let mut effort = 0;
        while effort < EFFORT_PER_SLICE {
            let lead = &self.chase.monsters()[0];
            if lead.caught || self.seconds() >= self.limit_seconds || effort >= self.effort_left {
                return Some(Outcome {
                    arrived: lead.caught,
                    seconds: self.seconds(),
                    totals: lead.totals,
                });
            }
            let repathed_before = lead.repathed_at;
            self.chase.tick(&self.input, &mut NoTrace);

            let monsters = self.chase.monsters();
            let in_this_frame = monsters
                .iter()
                .map(|monster| monster.totals.expanded)
                .sum::<u64>()
                - self.expanded;
            self.expanded += in_this_frame;
            self.most_expanded_in_a_frame = self.most_expanded_in_a_frame.max(in_this_frame);
            let scanned = if monsters[0].repathed_at == repathed_before {
                0
            } else {
                self.chase.level().graph.positions().len()
            };
            effort += (2 + scanned / 4) as u64 + 4 * in_this_frame;
        }
        self.effort_left = self.effort_left.saturating_sub(effort);
        None
    }

    pub fn progress(&self) -> f32 {
        (self.seconds() / self.limit_seconds) as f32
    }
}

/// A job that plays `count` chases, and sets each up only when its turn comes.
pub(crate) struct Batch {
    count: usize,
    set_up: Box<dyn Fn(usize) -> Run>,
    current: Option<Run>,
    outcomes: Vec<Outcome>,
}

impl Batch {
    pub fn new(count: usize, set_up: impl Fn(usize) -> Run + 'static) -> Self {
        Self {
            count,
            set_up: Box::new(set_up),
            current: None,
            outcomes: Vec::new(),
        }
    }

    /// Does one slice. Returns false if there was nothing left to do.
    pub fn work(&mut self) -> bool {
        if self.outcomes.len() == self.count {
            return false;
        }
        let run = self
            .current
            .get_or_insert_with(|| (self.set_up)(self.outcomes.len()));
        if let Some(outcome) = run.work() {
            self.outcomes.push(outcome);
            self.current = None;
        }
        true
    }

    /// Of the first so many chases.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// `None` once it is done.
    pub fn progress(&self) -> Option<f32> {
        (self.outcomes.len() < self.count).then(|| self.outcomes.len() as f32 / self.count as f32)
    }
}
