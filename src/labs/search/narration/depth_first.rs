//! Sentences for depth-first search, which has no open list and no f.

use super::number;
use crate::lab::{Narration, narration, say};
use crate::labs::search::map::Map;
use crate::labs::search::steps::SearchMoment;
use crate::language::{sentences, t};
use crate::search::{Node, Search, Step, Verdict};

/// `None` for a step that all searches share.
pub(super) fn of_step(map: &Map, moment: &SearchMoment) -> Option<Narration> {
    let search = &moment.search;
    let order = match map {
        Map::Grid(_) => t!("search-dfs-reading-order"),
        Map::Waypoints(_) => t!("search-dfs-name-order"),
    };
    let expanded = search.expanded();
    Some(match moment.step {
        Step::Start { node } => narration!("search-dfs-starts", node = map.name(node)),
        Step::Expand { node } => say(
            t!("search-dfs-visit", node = map.name(node)),
            match search.stack().len() - 1 {
                0 => order.into(),
                moves => sentences([&t!("search-dfs-depth", moves), order]),
            },
        ),
        Step::Neighbour {
            node,
            neighbour,
            verdict: Verdict::Added,
            ..
        } => narration!(
            "search-dfs-new",
            from = map.name(node),
            to = map.name(neighbour)
        ),
        Step::Neighbour {
            neighbour,
            verdict: Verdict::AlreadyClosed,
            ..
        } => narration!("search-dfs-visited", to = map.name(neighbour)),
        Step::Found => say(
            t!(
                "search-found",
                cost = number(search.cost()?),
                moves = search.path().len() - 1
            ),
            t!("search-dfs-found-work", expanded),
        ),
        Step::NoPath => narration!("search-dfs-no-path", expanded),
        Step::Neighbour {
            verdict: Verdict::Improved { .. } | Verdict::NoCheaper | Verdict::Reopened { .. },
            ..
        }
        | Step::Scan { .. }
        | Step::GoBack { .. }
        | Step::GaveUp
        | Step::GoalTaken
        | Step::WalkBack { .. } => return None,
    })
}

pub(super) fn gone_back(map: &Map, search: &Search, node: Node) -> Narration {
    let (parent, node) = (search.parent(node), map.name(node));
    match parent {
        Some(parent) => narration!("search-dfs-back", node, parent = map.name(parent)),
        None => narration!("search-dfs-back-at-start", node),
    }
}
