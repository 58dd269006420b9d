//! A monster whose paths come from outside, as a student's `repath` gives them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::monster::Surroundings;
use super::policy::Rule;
use super::{ChaseTracer, Monster, Starts, Step};
use crate::search::Node;

/// By tick, the nodes to walk. At a tick that has none, the monster keeps its path.
pub(crate) type Answers = BTreeMap<u64, Arc<[Node]>>;

#[derive(Clone, Copy)]
pub(super) struct TakeTheAnswer;

impl Rule for TakeTheAnswer {
    /// They need not lead to the goal.
    fn find_nodes(
        self,
        monster: &mut Monster,
        world: Surroundings,
        _starts: Starts,
        goal: Node,
        tracer: &mut impl ChaseTracer,
    ) -> Option<Vec<Node>> {
        tracer.record(Step::Ask { goal }, monster);
        Some(match world.answer {
            Some(nodes) => nodes.to_vec(),
            None => monster.path.iter().filter_map(|stop| stop.node).collect(),
        })
    }

    fn keeps_to_its_last_leg(self) -> bool {
        true
    }
}
