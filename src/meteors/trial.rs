//! One broad phase run on some sets of sprites, counted and timed, in slices.

use std::sync::Arc;

use super::Clock;
use crate::collision::{Counts, Detection, MOST_HITS, Sprite};

/// A few milliseconds' worth.
const EFFORT_PER_SLICE: u64 = 400_000;
/// What it takes to begin on a set of sprites, however few they are.
const EFFORT_TO_BEGIN: u64 = 100;
/// A short sample is repeated, and the best kept, since any one may be interrupted.
const MOST_SAMPLES: u32 = 7;
const ENOUGH_SECONDS: f64 = 0.06;
/// A first sample is the most likely to be slow, since a browser compiles code at its first use.
const ENOUGH_SECONDS_FOR_ONE_SAMPLE: f64 = 0.5;

/// Of one run, which takes each set of sprites in turn.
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
    /// Each with the detection that it starts from.
    sets: Vec<(Arc<[Sprite]>, Detection)>,
    batch: Batch,
    /// Known after the first batch, which is one run.
    counts: Option<Counts>,
    times: Times,
}

/// Runs that follow each other with no reading of the clock between them.
struct Batch {
    /// Copied in advance, so that the copying is not timed.
    detections: Vec<Detection>,
    finished: usize,
    counts: Counts,
    seconds: f64,
}

/// A sample is the mean of as many runs as the clock needs.
#[derive(Default)]
struct Times {
    /// Of the sample under way.
    runs: usize,
    seconds: f64,
    samples: u32,
    all_seconds: f64,
    best_mean: Option<f64>,
}

impl Trial {
    pub fn new(sets: Vec<(Arc<[Sprite]>, Detection)>) -> Self {
        Self {
            batch: Batch::new(&sets, 1),
            sets,
            counts: None,
            times: Times::default(),
        }
    }

    /// Does one slice, and returns the outcome if that was the last. With no clock, it only counts.
    pub fn work(&mut self, clock: Option<Clock>) -> Option<Outcome> {
        let (batch, sets) = (&mut self.batch, &self.sets);
        match clock {
            Some(clock) => batch.seconds += clock.seconds_for(|| batch.advance(sets)),
            None => batch.advance(sets),
        }
        if batch.finished < batch.detections.len() {
            return None;
        }

        let counts = *self.counts.get_or_insert(batch.counts);
        let seconds = match clock {
            Some(clock) => self.times.add(batch.runs(sets), batch.seconds, clock),
            None => Some(0.0),
        };
        if seconds.is_none() {
            let to_begin =
                |(sprites, _): &(Arc<[Sprite]>, _)| EFFORT_TO_BEGIN + sprites.len() as u64;
            let effort = counts.effort() + sets.iter().map(to_begin).sum::<u64>();
            // This doubles the sample's runs, as far as they fit a slice.
            let runs = self.times.runs.min((EFFORT_PER_SLICE / effort) as usize);
            *batch = Batch::new(sets, runs.max(1));
        }
        seconds.map(|seconds| Outcome { counts, seconds })
    }

    pub fn progress(&self) -> f32 {
        let Batch {
            detections,
            finished,
            ..
        } = &self.batch;
        match detections.get(*finished).filter(|_| self.counts.is_none()) {
            Some(current) => (*finished as f32 + current.progress()) / detections.len() as f32,
            None => 1.0,
        }
    }
}

impl Batch {
    fn new(sets: &[(Arc<[Sprite]>, Detection)], runs: usize) -> Self {
        let fresh = sets.iter().map(|(_, detection)| detection.clone());
        Self {
            detections: fresh.cycle().take(runs * sets.len()).collect(),
            finished: 0,
            counts: Counts::default(),
            seconds: 0.0,
        }
    }

    fn runs(&self, sets: &[(Arc<[Sprite]>, Detection)]) -> usize {
        self.detections.len() / sets.len()
    }

    fn advance(&mut self, sets: &[(Arc<[Sprite]>, Detection)]) {
        let stop_at = self.counts.effort() + EFFORT_PER_SLICE;
        while let Some(detection) = self.detections.get_mut(self.finished)
            && self.counts.effort() < stop_at
        {
            if !detection.advance(&sets[self.finished % sets.len()].0, &mut self.counts) {
                self.finished += 1;
            }
        }
    }
}

impl Times {
    /// Returns the time of one run, once there are enough samples.
    fn add(&mut self, runs: usize, seconds: f64, clock: Clock) -> Option<f64> {
        self.runs += runs;
        self.seconds += seconds;
        if !clock.can_measure(self.seconds) {
            return None;
        }
        let mean = self.seconds / self.runs as f64;
        *self = Self {
            samples: self.samples + 1,
            all_seconds: self.all_seconds + self.seconds,
            best_mean: Some(self.best_mean.map_or(mean, |best| best.min(mean))),
            ..Self::default()
        };
        let is_enough = match self.samples {
            1 => self.all_seconds >= ENOUGH_SECONDS_FOR_ONE_SAMPLE,
            samples => samples == MOST_SAMPLES || self.all_seconds >= ENOUGH_SECONDS,
        };
        self.best_mean.filter(|_| is_enough)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;
    use std::time::Instant;

    use super::*;
    use crate::collision::Method;
    use crate::geometry::Vec2;

    /// As Firefox and Safari give it.
    fn whole_milliseconds() -> f64 {
        static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
        BEGAN.elapsed().as_millis() as f64 / 1000.0
    }

    #[test]
    fn a_run_far_shorter_than_a_step_of_the_clock_has_a_time_and_the_counts_of_one_run() {
        let sprites: Arc<[Sprite]> = vec![Sprite::solid(Vec2::ZERO, Vec2::new(9.0, 9.0)); 3].into();
        let mut trial = Trial::new(vec![(sprites, Detection::new(Method::default())); 2]);
        let clock = Some(Clock::new(whole_milliseconds));
        let outcome = std::iter::repeat_with(|| trial.work(clock))
            .flatten()
            .next();
        let Outcome { counts, seconds } = outcome.unwrap();
        assert_eq!(counts.hits, 6);
        assert!(seconds > 0.0 && seconds < 0.001, "{seconds}");
    }

    #[test]
    fn a_time_is_the_mean_over_twenty_steps_of_the_clock_and_leaves_out_an_interrupted_run() {
        thread_local!(static NOW: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
        let clock = Clock::new(|| NOW.replace(NOW.get() + 1.0 / 1024.0));
        let mut times = Times::default();
        assert_eq!(times.add(1, 0.1, clock), None);
        assert_eq!(times.add(50, 0.0, clock), None);
        assert_eq!(times.add(950, 19.0 / 1024.0, clock), None);
        assert_eq!(
            times.add(24, 1.0 / 1024.0, clock),
            Some(20.0 / 1024.0 / 1024.0)
        );
    }
}
