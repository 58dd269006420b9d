//! Smoothing: drop each waypoint that the monster can see past.

use std::collections::VecDeque;

use super::{ChaseTracer, Monster, Step, Walls, Waypoint};
use crate::geometry::Vec2;

/// In pixels. A sight line keeps this far from a wall, so that no rounding takes the monster into it.
const CLEARANCE: f64 = 0.01;

impl Monster {
    pub(super) fn smooth(
        &self,
        path: VecDeque<Waypoint>,
        walls: &Walls,
        tracer: &mut impl ChaseTracer,
    ) -> VecDeque<Waypoint> {
        let (mut kept, mut from) = (VecDeque::new(), self.position);
        for (&stop, next) in path.iter().zip(path.iter().skip(1)) {
            // One under the monster or the target is no waypoint at all.
            if [from, next.position]
                .iter()
                .any(|at| at.distance(stop.position) < Vec2::NEGLIGIBLE)
            {
                continue;
            }
            let is_clear = walls.leave_room(from, next.position, CLEARANCE);
            // Only the last waypoint can be off the graph.
            if let Some(past) = stop.node {
                tracer.record(
                    Step::LookPast {
                        from,
                        past,
                        to: next.position,
                        is_clear,
                    },
                    self,
                );
            }
            if !is_clear {
                kept.push_back(stop);
                from = stop.position;
            }
        }
        kept.extend(path.back());

        if path.len() > 1 {
            let [before, after] = [&path, &kept].map(|path| length(self.position, path));
            tracer.record(Step::Smoothed { before, after }, self);
        }
        kept
    }
}

fn length(mut from: Vec2, path: &VecDeque<Waypoint>) -> f64 {
    let leg = |stop: &Waypoint| std::mem::replace(&mut from, stop.position).distance(stop.position);
    path.iter().map(leg).sum()
}
