//! The frontier as students write it: each open node with its f, the next one first.

use super::map::Map;
use crate::language::t;
use crate::search::{Cost, Node, Search};

/// A longer one is only counted.
const MOST_LISTED: usize = 100;
const MOST_SPELT: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Frontier {
    Open(Vec<(Node, Cost)>),
    /// A tree search's, on the screen.
    Paths(Vec<(Vec<Node>, Cost)>),
    /// Depth-first search's, from the start to the node that comes next.
    Stack(Vec<Node>),
    TooLong(usize),
}

impl Frontier {
    pub fn of(map: &Map, search: &Search) -> Self {
        let open = || search.open_list(map).into_iter();
        match search.open_count() + search.stack().len() {
            count if count > MOST_LISTED => Self::TooLong(count),
            _ if search.strategy().algorithm.is_best_first() => {
                Self::Open(open().map(|entry| (entry.node, entry.f)).collect())
            }
            _ => Self::Stack(
                search
                    .stack()
                    .chain(open().map(|entry| entry.node))
                    .collect(),
            ),
        }
    }

    /// On paper, a path goes by its last node.
    pub fn with_whole_paths(map: &Map, search: &Search) -> Self {
        match Self::of(map, search) {
            Self::Open(_) if search.strategy().keeps_paths() => {
                let open = search.open_list(map).into_iter();
                Self::Paths(
                    open.map(|entry| (search.nodes_of(entry.path), entry.f))
                        .collect(),
                )
            }
            frontier => frontier,
        }
    }

    /// Each entry, with its node.
    pub fn entries(&self, map: &Map) -> Vec<(Option<Node>, String)> {
        let shown = |f: Cost| match f.fits_decimals(4) {
            _ if f64::from(f).is_infinite() => "∞".into(),
            true => f64::from(f).to_string(),
            false => ((f64::from(f) * 100.0).round() / 100.0).to_string(),
        };
        match self {
            Self::Open(open) => (open.iter())
                .map(|&(node, f)| (Some(node), format!("{} {}", map.name(node), shown(f))))
                .collect(),
            Self::Paths(paths) => (paths.iter())
                .map(|(nodes, f)| {
                    (
                        nodes.last().copied(),
                        format!("{} {}", map.path_in_words(nodes, MOST_SPELT), shown(*f)),
                    )
                })
                .collect(),
            Self::Stack(stack) => stack
                .iter()
                .map(|&node| (Some(node), map.name(node)))
                .collect(),
            Self::TooLong(count) => vec![(
                None,
                t!("search-frontier-too-long", count = count.to_string()),
            )],
        }
    }
}
