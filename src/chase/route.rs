//! Where the target is at each moment.

use std::sync::Arc;

use crate::geometry::Vec2;

/// Of a route that is drawn or made up, in pixels per second.
const STROLLING_SPEED: f64 = 70.0;

/// Where the target is at each time.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// Seconds and positions, in order of time. Never empty.
    stops: Arc<[(f64, Vec2)]>,
    /// Whether it starts again after its last stop.
    pub(crate) repeats: bool,
}

impl Route {
    /// A route through the given seconds and positions, or `None` if there are none.
    ///
    /// The target moves in straight lines, jumps where two stops share a time, and stands still
    /// before the first stop and after the last.
    pub fn new(mut stops: Vec<(f64, Vec2)>) -> Option<Self> {
        stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        (!stops.is_empty()).then(|| Self {
            stops: stops.into(),
            repeats: false,
        })
    }

    pub fn still(position: Vec2) -> Self {
        Self::strolling(position, [])
    }

    /// From `start` through the points, at a steady speed.
    pub(crate) fn strolling(start: Vec2, points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut last = (0.0, start);
        let later = points.into_iter().map(|point| {
            last = (last.0 + last.1.distance(point) / STROLLING_SPEED, point);
            last
        });
        Self {
            stops: [(0.0, start)].into_iter().chain(later).collect(),
            repeats: false,
        }
    }

    pub fn position_at(&self, seconds: f64) -> Vec2 {
        let seconds = self.within_lap(seconds);
        let passed = self.stops.partition_point(|&(at, _)| at <= seconds);
        let (left_at, from) = self.stops[passed.saturating_sub(1)];
        match self.stops.get(passed) {
            Some(&(due_at, to)) if passed > 0 => {
                from.lerp(to, (seconds - left_at) / (due_at - left_at))
            }
            _ => from,
        }
    }

    pub(crate) fn stops(&self) -> &[(f64, Vec2)] {
        &self.stops
    }

    fn within_lap(&self, seconds: f64) -> f64 {
        let lap = self.stops[self.stops.len() - 1].0;
        if self.repeats && lap > 0.0 && seconds > 0.0 {
            seconds % lap
        } else {
            seconds
        }
    }

    /// The stops that are still to come.
    pub(crate) fn points_after(&self, seconds: f64) -> impl Iterator<Item = Vec2> {
        let seconds = self.within_lap(seconds);
        let ahead = self.stops.iter().filter(move |&&(at, _)| at > seconds);
        ahead.map(|&(_, position)| position)
    }
}
