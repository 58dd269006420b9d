//! Sentences for smoothing.

use super::{Narrator, px};
use crate::geometry::Vec2;
use crate::kit::words::counted;
use crate::labs::{Narration, say};
use crate::search::Node;

impl Narrator<'_> {
    pub(super) fn looked_past(&self, from: Vec2, past: Node, is_clear: bool) -> Narration {
        let (graph, name) = (&self.chase.level().graph, self.chase.node_name(past));
        let looker = match graph
            .nearest(from)
            .filter(|_| from != self.moment.monster.position)
        {
            Some(node) => format!("From {}, the monster", self.chase.node_name(node)),
            None => "The monster".into(),
        };
        match is_clear {
            true => say(
                format!("{looker} can see past {name}, so {name} is dropped."),
                "The line to the next waypoint meets no wall, and a straight line is never longer.",
            ),
            false => say(
                format!("{looker} cannot see past {name}, so {name} is kept."),
                format!(
                    "A wall is in the way of the next waypoint. The sight lines go on from {name}."
                ),
            ),
        }
    }

    pub(super) fn smoothed(&self, before: f64, after: f64) -> Narration {
        let (before, after) = (px(before), px(after));
        say(
            match before == after {
                true => format!("Smoothing leaves the path as long as it was: {after}."),
                false => format!("Smoothing cuts the path from {before} to {after}."),
            },
            format!(
                "It dropped {}. This path still turns only at nodes, so it need not be the shortest.",
                counted(self.moment.notes.dropped.len() as u64, "waypoint")
            ),
        )
    }
}
