//! Smoothing: drop each waypoint that the monster can see past.

use super::monster::Path;
use super::policy::{ReplanFromEdge, Rule};
use super::{ChaseTracer, Level, Monster, Starts, Step, Waypoint};
use crate::geometry::Vec2;
use crate::search::Node;

/// In pixels. A sight line keeps this far from a wall, so that no rounding takes the monster into it.
const CLEARANCE: f64 = 0.01;

#[derive(Clone, Copy)]
pub(super) struct Smoothed;

impl Rule for Smoothed {
    /// A smoothed leg may lie along an edge that is not on its path, so that edge counts for nothing.
    fn starts(self, monster: &Monster, level: &Level, nearest: Node, goal: Node) -> Starts {
        let from_the_graph = || ReplanFromEdge.starts(monster, level, nearest, goal);
        monster
            .walking_to()
            .map_or_else(from_the_graph, Starts::Ahead)
    }

    fn shorten(
        self,
        path: Path,
        monster: &Monster,
        level: &Level,
        tracer: &mut impl ChaseTracer,
    ) -> Path {
        let walls = level.in_the_way_of_short_cuts();
        let (mut kept, mut from) = (Path::new(), monster.position);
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
                    monster,
                );
            }
            if !is_clear {
                kept.push_back(stop);
                from = stop.position;
            }
        }
        kept.extend(path.back());

        if path.len() > 1 {
            let [before, after] = [&path, &kept].map(|path| length(monster.position, path));
            tracer.record(Step::Smoothed { before, after }, monster);
        }
        kept
    }

    fn keeps_to_its_last_leg(self) -> bool {
        true
    }
}

fn length(mut from: Vec2, path: &Path) -> f64 {
    let leg = |stop: &Waypoint| std::mem::replace(&mut from, stop.position).distance(stop.position);
    path.iter().map(leg).sum()
}
