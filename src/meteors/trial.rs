//! One broad phase run on one set of sprites, counted and timed, in slices.

use std::sync::Arc;

use crate::collision::{Counts, Detection, MOST_HITS, Sprite};

/// A few milliseconds' worth.
const EFFORT_PER_SLICE: u64 = 400_000;
/// A short run is repeated, and its best time kept, since any one run may be interrupted.
const MOST_RUNS: u32 = 7;
const ENOUGH_SECONDS: f64 = 0.004;

/// Reads the time in seconds.
pub(crate) type Clock<'a> = &'a dyn Fn() -> f64;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Outcome {
    pub counts: Counts,
    pub seconds: f64,
}

impl Outcome {
    /// Whether the run stopped at the limit on hits, so that its counts are not the whole.
    pub fn was_cut_short(self) -> bool {
        self.counts.hits > MOST_HITS as u64
    }
}

pub(crate) struct Trial {
    sprites: Arc<[Sprite]>,
    fresh: Detection,
    detection: Detection,
    current: Outcome,
    runs: u32,
    total_seconds: f64,
    best_seconds: f64,
}

impl Trial {
    pub fn new(sprites: Arc<[Sprite]>, fresh: Detection) -> Self {
        Self {
            sprites,
            detection: fresh.clone(),
            fresh,
            current: Outcome::default(),
            runs: 0,
            total_seconds: 0.0,
            best_seconds: f64::INFINITY,
        }
    }

    /// Does one slice, and returns the outcome if that was the last.
    pub fn work(&mut self, clock: Clock) -> Option<Outcome> {
        let mut counts = self.current.counts;
        let (began, stop_at) = (clock(), counts.effort() + EFFORT_PER_SLICE);
        let mut has_more = true;
        while has_more && counts.effort() < stop_at {
            has_more = self.detection.advance(&self.sprites, &mut counts);
        }
        self.current.counts = counts;
        self.current.seconds += clock() - began;
        if has_more {
            return None;
        }

        let finished = std::mem::take(&mut self.current);
        self.detection = self.fresh.clone();
        self.runs += 1;
        self.total_seconds += finished.seconds;
        self.best_seconds = self.best_seconds.min(finished.seconds);
        (self.runs == MOST_RUNS || self.total_seconds >= ENOUGH_SECONDS).then_some(Outcome {
            counts,
            seconds: self.best_seconds,
        })
    }

    pub fn progress(&self) -> f32 {
        if self.runs == 0 {
            self.detection.progress()
        } else {
            1.0
        }
    }
}
