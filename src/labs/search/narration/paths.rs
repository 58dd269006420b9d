//! The sentences of a search whose frontier holds paths.

use crate::lab::{Narration, narration};
use crate::labs::search::map::Map;
use crate::language::t;
use crate::search::{Node, OpenNode, Search};

const MOST_SPELT: usize = 7;

/// A path by its nodes, or else a node by its name.
pub(in crate::labs::search) fn name_of(map: &Map, search: &Search, entry: OpenNode) -> String {
    match entry.path {
        Some(_) => map.path_in_words(&search.nodes_of(entry.path), MOST_SPELT),
        None => map.name(entry.node),
    }
}

pub(super) fn on_the_path(map: &Map, search: &Search, node: Node) -> Narration {
    let path = map.path_in_words(&search.nodes_of(search.current_path()), MOST_SPELT);
    narration!("search-on-the-path", to = map.name(node), path)
}

/// Why `other` is not next, where that has another reason than in a graph search.
pub(super) fn why_not_next(map: &Map, search: &Search, next: Node, other: Node) -> Option<String> {
    let is_best_first = search.strategy().algorithm.is_best_first();
    let (node, next) = (map.name(other), map.name(next));
    match is_best_first {
        true if search
            .open_list(map)
            .iter()
            .any(|entry| entry.node == other) =>
        {
            None
        }
        true => Some(t!("search-wrong-no-path-ends-there", node, next)),
        false if search.stack().len() == 0 => Some(t!("search-wrong-round-begins", node, next)),
        false => search
            .why_not_to(other)
            .map(|_| t!("search-wrong-on-the-path", node, next)),
    }
}

pub(in crate::labs::search) fn loop_in_words(map: &Map, search: &Search) -> String {
    map.path_in_words(&search.last_loop().unwrap_or_default(), MOST_SPELT)
}
