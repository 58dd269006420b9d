//! Sentences for depth-first search, which has no open list and no f.

use super::number;
use crate::kit::words::counted;
use crate::labs::search::map::Map;
use crate::labs::search::steps::SearchMoment;
use crate::labs::{Narration, say};
use crate::search::{Node, Search, Step, Verdict};

/// `None` for a step that all searches share.
pub(super) fn of_step(map: &Map, moment: &SearchMoment) -> Option<Narration> {
    let search = &moment.search;
    let order = match map {
        Map::Grid(_) => "in reading order",
        Map::Waypoints(_) => "in the order of their names",
    };
    let expanded = counted(search.expanded() as u64, "node");
    Some(match moment.step {
        Step::Start { node } => say(
            format!("The search starts at {}.", map.name(node)),
            "It looks at no costs and no estimates, only at which nodes it has visited.",
        ),
        Step::Expand { node } => say(
            format!("Visit {}, and close it.", map.name(node)),
            match search.stack().len() as u64 - 1 {
                0 => format!("Its neighbours are tried {order}."),
                depth => format!(
                    "It is {} from the start. Its neighbours are tried {order}.",
                    counted(depth, "move")
                ),
            },
        ),
        Step::Neighbour {
            node,
            neighbour,
            verdict: Verdict::Added,
            ..
        } => say(
            format!(
                "{} is new, so the search goes there at once.",
                map.name(neighbour)
            ),
            format!(
                "Any later neighbours of {} must wait until it comes back.",
                map.name(node)
            ),
        ),
        Step::Neighbour {
            neighbour,
            verdict: Verdict::AlreadyClosed,
            ..
        } => say(
            format!(
                "{} has been visited, so it is passed over.",
                map.name(neighbour)
            ),
            "Without that rule, the search could go round a loop for ever.",
        ),
        Step::Found => say(
            format!(
                "The path costs {}, in {}.",
                number(search.cost()?),
                counted(search.path().len() as u64 - 1, "move")
            ),
            format!(
                "Depth-first search visited {expanded}, and took the first path that it found."
            ),
        ),
        Step::NoPath => say(
            "The search is back at its start, so there is no path.",
            format!(
                "It visited all that it could reach, which is {expanded}, and never met the goal."
            ),
        ),
        Step::Neighbour {
            verdict: Verdict::Improved { .. } | Verdict::NoCheaper | Verdict::Reopened { .. },
            ..
        }
        | Step::Scan { .. }
        | Step::GoBack { .. }
        | Step::GoalTaken
        | Step::WalkBack { .. } => return None,
    })
}

pub(super) fn gone_back(map: &Map, search: &Search, node: Node) -> Narration {
    let name = map.name(node);
    match search.parent(node).map(|parent| map.name(parent)) {
        Some(parent) => say(
            format!("{name} has no new neighbour left, so go back to {parent}."),
            format!("{parent} goes on with its next neighbour, if it has one."),
        ),
        None => say(
            format!("{name} has no new neighbour left."),
            "It is the start, so there is nowhere to go back to.",
        ),
    }
}
