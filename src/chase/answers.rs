//! A monster whose paths come from outside, as a student's `repath` gives them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::monster::Surroundings;
use super::{ChaseTracer, Monster, Step};
use crate::search::Node;

/// By tick, the nodes to walk. At a tick that has none, the monster keeps its path.
pub(crate) type Answers = BTreeMap<u64, Arc<[Node]>>;

impl Monster {
    /// Returns the nodes to walk, and whether they lead to the goal.
    pub(super) fn take_answer(
        &self,
        world: Surroundings,
        goal: Node,
        tracer: &mut impl ChaseTracer,
    ) -> (Vec<Node>, bool) {
        tracer.record(Step::Ask { goal }, self);
        let nodes = match world.answer {
            Some(nodes) => nodes.to_vec(),
            None => self.path.iter().filter_map(|stop| stop.node).collect(),
        };
        let arrives = nodes.last() == Some(&goal);
        (nodes, arrives)
    }
}
