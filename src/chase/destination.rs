//! Where a monster wants to go: to the target, or to the next goal of its patrol.

use rand::RngExt;

use super::monster::Surroundings;
use super::{Monster, State};
use crate::geometry::Vec2;
use crate::random;
use crate::search::Node;

impl Monster {
    /// With the node nearest to it.
    pub(super) fn destination(&mut self, world: Surroundings) -> Option<(Vec2, Node)> {
        let level = world.level;
        if self.state != State::Patrol {
            let node = world
                .node_by_target
                .get_or_init(|| level.nearest_in_sight(world.target));
            return Some((world.target, (*node)?));
        }
        let turn = self.goals_picked;
        self.goals_picked += 1;
        let goal = match (&level.patrol[..], level.graph.positions()) {
            ([], []) => return None,
            ([], nodes) => {
                nodes[random::stream(turn, 3).random_range(0..nodes.len() as u32) as usize]
            }
            (goals, _) => goals[(turn % goals.len() as u64) as usize],
        };
        let node = level.nearest_in_sight(goal)?;
        Some((level.graph.positions()[node], node))
    }
}
