//! Sentences for a flow field.

use super::Narrator;
use crate::chase::State;
use crate::kit::words::{counted, rounded};
use crate::labs::{Narration, say};
use crate::search::{Cost, Node};

pub(super) fn made_a_field(expanded: usize, state: State) -> Narration {
    let sharing = match state {
        State::Patrol => "A patrol has a goal of its own, so no other monster can use it.",
        State::Stalking | State::Direct => {
            "Other monsters that repath in this frame read it for nothing."
        }
    };
    say(
        format!(
            "The field is ready, after {}.",
            counted(expanded as u64, "expansion")
        ),
        format!("That is every node that can reach the goal. {sharing}"),
    )
}

impl Narrator<'_> {
    pub(super) fn gave_an_arrow(&self, node: Node, next: Option<Node>, cost: Cost) -> Narration {
        let name = self.chase.node_name(node);
        match next.map(|next| self.chase.node_name(next)) {
            None => say(
                format!("The field starts at the goal, {name}."),
                "Dijkstra's search spreads out from there, to the cheapest node first.",
            ),
            Some(next) => say(
                format!("{name} gets its arrow, which points to {next}."),
                format!(
                    "That way, the rest costs {}. No node without an arrow is cheaper.",
                    rounded(cost.into(), 1)
                ),
            ),
        }
    }

    pub(super) fn read_arrows(&self, first: Option<Node>) -> Narration {
        match first {
            Some(node) => say(
                format!(
                    "The monster follows the arrows from {}.",
                    self.chase.node_name(node)
                ),
                "That needs no search: each node already knows its next step.",
            ),
            None => say(
                "The field does not reach the monster.",
                "No node that it can start from has an arrow.",
            ),
        }
    }
}
