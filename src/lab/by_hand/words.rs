//! A table's columns and answers have lasting English names. These are their words on paper.

use super::numbers::{MOST_TYPED_DECIMALS, is_typed};
use crate::formats::{Cell, quoted};
use crate::kit::words::rounded;
use crate::language::{Language, Phrase, phrase, t, values};

/// A sheet may have been printed in another language than the one that it is marked in.
pub(crate) fn in_any_language(holds: impl Fn() -> bool) -> bool {
    Language::all().any(|language| language.speak(&holds))
}

/// Those that are called by a letter need no words.
const COLUMNS: [(&str, Phrase); 10] = [
    ("node", phrase!("sheet-column-node")),
    ("parent", phrase!("sheet-column-parent")),
    ("frontier", phrase!("sheet-column-frontier")),
    ("a_edge", phrase!("sheet-column-a-edge")),
    ("b_edge", phrase!("sheet-column-b-edge")),
    ("seconds", phrase!("sheet-column-seconds")),
    ("nearest", phrase!("sheet-column-nearest")),
    ("path", phrase!("sheet-column-path")),
    ("result", phrase!("sheet-column-result")),
    ("version", phrase!("sheet-column-version")),
];

pub(super) fn column_in_words(column: &str) -> &str {
    let known = COLUMNS.iter().find(|(name, _)| *name == column);
    known.map_or(column, |(_, words)| words.text())
}

/// With the lasting name beside it, where that is another.
pub(crate) fn heading_of(column: &str) -> String {
    match column_in_words(column) {
        words if words == column => column.into(),
        words => format!("{words} ({column})"),
    }
}

/// A cell as a page or a message writes it, in the current language.
pub(crate) fn written(cell: &Cell) -> String {
    let decimals = |number| {
        if is_typed(number) {
            MOST_TYPED_DECIMALS
        } else {
            2
        }
    };
    match cell {
        Cell::Outcome(outcome, node) if let Some(words) = outcome.words => {
            words.with(values!(node = node.as_deref().unwrap_or_default()))
        }
        _ => cell.spelt(|number| rounded(number, decimals(number))),
    }
}

/// The sentence that turns down what a student wrote.
pub(crate) fn is_not(column: &str, given: &str) -> String {
    let column = heading_of(column);
    match given {
        "" => t!("mark-cell-needs-an-answer", column),
        _ => t!("mark-cell-is-not", column, given = quoted(given)),
    }
}
