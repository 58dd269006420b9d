//! What a chase is played on: the nodes, the monster's start and the target's route.

use std::sync::Arc;

use rand::RngExt;

use crate::geometry::{Rect, Vec2};
use crate::random;
use crate::search::{Node, Waypoints};

/// In pixels per second.
const WANDERING_SPEED: f64 = 70.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub(crate) graph: Arc<Waypoints>,
    pub(crate) start: Node,
    pub(crate) route: Route,
    /// The monster has arrived once it is this close to the target, in pixels.
    pub catch_radius: f64,
    /// The distance between nodes, if they form a square lattice that may be laid anew.
    pub(crate) spacing: Option<f64>,
}

impl Level {
    /// `start` is the node on which the monster starts.
    pub fn new(graph: Waypoints, start: Node, route: Route) -> Self {
        Self {
            graph: Arc::new(graph),
            start,
            route,
            catch_radius: 16.0,
            spacing: None,
        }
    }

    /// The box around the nodes and the route.
    pub(crate) fn field(&self) -> Rect {
        let points = self.graph.positions().iter().copied();
        Rect::around(points.chain(self.route.points_after(f64::NEG_INFINITY))).unwrap_or_default()
    }

    /// The same level, with a target that wanders from node to node for some minutes.
    pub(crate) fn with_random_route(&self, seed: u64) -> Self {
        let (nodes, random) = (self.graph.positions(), &mut random::stream(seed, 0));
        let mut stop = (0.0, self.route.position_at(0.0));
        let mut stops = vec![stop];
        for _ in 0..100 {
            let next = nodes[random.random_range(0..nodes.len() as u32) as usize];
            stop = (stop.0 + stop.1.distance(next) / WANDERING_SPEED, next);
            stops.push(stop);
        }
        Self {
            route: Route {
                stops: stops.into(),
            },
            ..self.clone()
        }
    }

    /// A lattice over the same field that still has a node at the monster's start.
    pub(super) fn respaced(&self, spacing: f64) -> Waypoints {
        let (field, anchor) = (self.field(), self.graph.positions()[self.start]);
        let fit = |distance: f64| ((distance + Vec2::NEGLIGIBLE) / spacing).floor();
        let before = Vec2::new(fit(anchor.x - field.left), fit(anchor.y - field.top));
        let columns = before.x + 1.0 + fit(field.right - anchor.x);
        let rows = before.y + 1.0 + fit(field.bottom - anchor.y);
        let top_left = anchor - before * spacing;
        Waypoints::lattice(top_left, columns as usize, rows as usize, spacing)
    }
}

/// Where the target is at each moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// Seconds and positions, in order of time. Never empty.
    stops: Arc<[(f64, Vec2)]>,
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
        })
    }

    pub fn still(position: Vec2) -> Self {
        Self {
            stops: Arc::new([(0.0, position)]),
        }
    }

    pub fn position_at(&self, seconds: f64) -> Vec2 {
        let passed = self.stops.partition_point(|&(at, _)| at <= seconds);
        let (left_at, from) = self.stops[passed.saturating_sub(1)];
        match self.stops.get(passed) {
            Some(&(due_at, to)) if passed > 0 => {
                from.lerp(to, (seconds - left_at) / (due_at - left_at))
            }
            _ => from,
        }
    }

    /// The stops that are still to come.
    pub(crate) fn points_after(&self, seconds: f64) -> impl Iterator<Item = Vec2> {
        let ahead = self.stops.iter().filter(move |&&(at, _)| at > seconds);
        ahead.map(|&(_, position)| position)
    }
}
