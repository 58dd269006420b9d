//! Other words that students use for a sheet's headings and results.

use crate::lab::by_hand::words::{column_in_words, heading_of};
use crate::language::{Language, Phrase, phrase};

/// A column may be headed in any language's words, alone or as a worksheet prints them.
pub(super) fn spellings(column: &str) -> Vec<String> {
    let both = || [column_in_words(column).into(), heading_of(column)];
    Language::all()
        .flat_map(|language| language.speak(both))
        .collect()
}

/// What textbooks and students call a column, in every language.
pub(super) fn other_headings(column: &str) -> impl Iterator<Item = &'static str> {
    let list = match column {
        "node" => Some(phrase!("mark-headings-node")),
        "g" => Some(phrase!("mark-headings-g")),
        "h" => Some(phrase!("mark-headings-h")),
        "f" => Some(phrase!("mark-headings-f")),
        "parent" => Some(phrase!("mark-headings-parent")),
        "frontier" => Some(phrase!("mark-headings-frontier")),
        "a_edge" => Some(phrase!("mark-headings-a-edge")),
        "b_edge" => Some(phrase!("mark-headings-b-edge")),
        "seconds" => Some(phrase!("mark-headings-seconds")),
        "nearest" => Some(phrase!("mark-headings-nearest")),
        "path" => Some(phrase!("mark-headings-path")),
        "result" => Some(phrase!("mark-headings-result")),
        "version" => Some(phrase!("mark-headings-version")),
        _ => None,
    };
    in_every_language(list)
}

pub(super) fn in_every_language(list: Option<Phrase>) -> impl Iterator<Item = &'static str> {
    let lists =
        Language::all().filter_map(move |language| language.speak(|| list.map(Phrase::text)));
    lists.flat_map(|list| list.split(',').map(str::trim))
}
