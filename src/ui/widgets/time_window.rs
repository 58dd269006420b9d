//! The stretch of a simulation's history that a plot shows.

use super::Axis;
use crate::TICKS_PER_SECOND;

/// In seconds.
pub(crate) struct TimeWindow {
    pub now: f64,
    from: f64,
    to: f64,
}

impl TimeWindow {
    /// Stands still until the current frame nears its end, and from then on scrolls with it.
    pub fn around(frame: usize, seconds: f64) -> Self {
        let now = frame as f64 / TICKS_PER_SECOND;
        let from = (now - seconds * 0.9).max(0.0);
        Self {
            now,
            from,
            to: from + seconds,
        }
    }

    pub fn axis(&self) -> Axis {
        Axis::between("time, s", self.from, self.to)
    }

    /// One point for each recorded frame in the window.
    pub fn points<T>(&self, frames: &[T], value: impl Fn(&T) -> f64) -> Vec<[f64; 2]> {
        let [first, last] =
            [self.from, self.to].map(|seconds| (seconds * TICKS_PER_SECOND) as usize);
        let point = |frame: usize| [frame as f64 / TICKS_PER_SECOND, value(&frames[frame])];
        (first..frames.len().min(last + 1)).map(point).collect()
    }
}
