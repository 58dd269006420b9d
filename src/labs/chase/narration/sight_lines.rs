//! Sentences for smoothing.

use super::{Narrator, px};
use crate::geometry::Vec2;
use crate::lab::{Narration, say};
use crate::language::t;
use crate::search::Node;

impl Narrator<'_> {
    pub(super) fn looked_past(&self, from: Vec2, past: Node, is_clear: bool) -> Narration {
        let (graph, node) = (&self.chase.level().graph, self.chase.node_name(past));
        let from = graph
            .nearest(from)
            .filter(|_| from != self.moment.monster.position);
        let headline = match (is_clear, from.map(|from| self.chase.node_name(from))) {
            (true, None) => t!("chase-sees-past", node),
            (true, Some(from)) => t!("chase-sees-past-from", from, node),
            (false, None) => t!("chase-cannot-see-past", node),
            (false, Some(from)) => t!("chase-cannot-see-past-from", from, node),
        };
        match is_clear {
            true => say(headline, t!("chase-sight-line-clear")),
            false => say(
                headline,
                t!(
                    "chase-sight-line-blocked",
                    has_mud = !self.chase.level().mud.is_empty(),
                    node
                ),
            ),
        }
    }

    pub(super) fn smoothed(&self, before: f64, after: f64) -> Narration {
        let (before, after) = (px(before), px(after));
        say(
            match before == after {
                true => t!("chase-smoothing-saves-nothing", after),
                false => t!("chase-smoothing-cuts", before, after),
            },
            t!(
                "chase-smoothing-dropped",
                dropped = self.moment.notes.dropped.len()
            ),
        )
    }
}
