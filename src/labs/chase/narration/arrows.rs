//! Sentences for a flow field.

use super::Narrator;
use crate::chase::State;
use crate::kit::words::rounded;
use crate::lab::{Narration, narration};
use crate::search::{Cost, Node};

pub(super) fn made_a_field(expanded: usize, state: State) -> Narration {
    narration!(
        "chase-field-ready",
        expanded,
        is_patrol = state == State::Patrol
    )
}

impl Narrator<'_> {
    pub(super) fn gave_an_arrow(&self, node: Node, next: Option<Node>, cost: Cost) -> Narration {
        let node = self.chase.node_name(node);
        match next.map(|next| self.chase.node_name(next)) {
            None => narration!("chase-field-starts", node),
            Some(next) => narration!(
                "chase-field-gives-arrow",
                node,
                next,
                cost = rounded(cost.into(), 1)
            ),
        }
    }

    pub(super) fn read_arrows(&self, first: Option<Node>) -> Narration {
        match first {
            Some(node) => narration!("chase-field-is-read", node = self.chase.node_name(node)),
            None => narration!("chase-field-falls-short"),
        }
    }
}
