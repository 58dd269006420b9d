//! The rules on which textbooks differ, in words.

use super::map::Map;
use crate::language::{Phrase, phrase, t};
use crate::search::{Book, Neighbours, Revisits, Strategy, Ties};

pub(super) const TIES: [(Ties, Phrase); 4] = [
    (Ties::H, phrase!("search-ties-h")),
    (Ties::Index, phrase!("search-ties-index")),
    (Ties::FirstIn, phrase!("search-ties-first-in")),
    (Ties::LastIn, phrase!("search-ties-last-in")),
];

pub(super) const REVISITS: [(Revisits, Phrase); 3] = [
    (Revisits::Never, phrase!("search-revisits-never")),
    (Revisits::NoLoops, phrase!("search-revisits-no-loops")),
    (Revisits::Always, phrase!("search-revisits-always")),
];

impl Book {
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::RussellNorvig => t!("search-book-russell-norvig"),
            Self::Cs188 => t!("search-book-cs188"),
            Self::PooleMackworth => t!("search-book-poole-mackworth"),
        }
    }
}

/// The book, and the rules that are not the default and that can change what this search does on this map.
pub(super) fn unusual(map: &Map, strategy: Strategy) -> Vec<String> {
    let (algorithm, ties, revisits) = (
        strategy.algorithm,
        strategy.tie_rule(),
        strategy.revisit_rule(),
    );
    let has_an_order = map
        .as_graph()
        .is_some_and(|graph| graph.has_its_own_order());
    let rules = [
        (
            revisits != algorithm.usual_revisits(),
            REVISITS[revisits as usize].1.text().into(),
        ),
        (
            strategy.tests_on_generation(),
            t!("search-rule-generate").into(),
        ),
        (strategy.reopens(), t!("search-rule-reopen").into()),
        (
            algorithm.is_best_first() && ties != algorithm.usual_ties(),
            t!("search-ties", rule = TIES[ties as usize].1),
        ),
        (
            strategy.neighbours == Neighbours::Listed && has_an_order,
            t!("search-rule-listed").into(),
        ),
    ];
    let unusual = rules
        .into_iter()
        .filter_map(|(is_unusual, words)| is_unusual.then_some(words));
    let book = Book::followed_by(strategy).map(|book| t!("search-rules-of", book = book.title()));
    book.into_iter().chain(unusual).collect()
}
