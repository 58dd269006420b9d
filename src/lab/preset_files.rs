//! The built-in scenes as text. Each is a file in `assets/presets`, with its words in `presets.ftl`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::formats::toml_text;
use crate::language::{Language, Phrase, phrase, t};

/// Each name, with the text of its file in a folder of `assets`.
macro_rules! embedded {
    [$folder:literal: $($name:literal),* $(,)?] => {
        &[$(($name, include_str!(concat!("../../assets/", $folder, "/", $name, ".toml")))),*]
    };
}
pub(crate) use embedded;

/// A heading, and each preset's name and text. Those with no heading have pictures in the menu.
type Group = (Option<Phrase>, &'static [(&'static str, &'static str)]);

/// Each lab opens on the first preset of its kind.
pub(crate) const GROUPS: &[Group] = &[
    (
        None,
        embedded!["presets": "meteor-game", "eight-sprites", "near-miss", "tunnelling"],
    ),
    (
        Some(phrase!("scene-group-sweep")),
        embedded!["presets": "last-frames-order", "off-screen", "growth", "column", "row", "uniform"],
    ),
    (
        Some(phrase!("scene-group-grids")),
        embedded!["presets": "clusters", "giant", "giant-floor", "box-tree", "pile"],
    ),
    (
        Some(phrase!("scene-group-motion")),
        embedded!["presets": "kept-pairs", "nothing-kept", "fast-meteors"],
    ),
    (
        Some(phrase!("scene-group-bounces")),
        embedded!["presets": "one-bounce", "equal-meteors", "stuck-together", "pulled-back", "push-into-a-third", "sticky-game"],
    ),
    (
        None,
        embedded!["presets": "around-the-wall", "greedy-trap", "mud", "romania"],
    ),
    (
        Some(phrase!("scene-group-conventions")),
        embedded!["presets": "goal-too-soon", "endless-loop", "deepening"],
    ),
    (
        Some(phrase!("scene-group-steps")),
        embedded!["presets": "waypoints", "improved", "walled-in", "tie-break"],
    ),
    (
        Some(phrase!("scene-group-heuristics")),
        embedded!["presets": "manhattan", "inconsistent-h", "maze", "jump-points"],
    ),
    (
        None,
        embedded!["presets": "back-and-forth", "remedies", "smoothing", "flow-field"],
    ),
    (
        Some(phrase!("scene-group-bug")),
        embedded!["presets": "only-diagonals", "every-frame", "denser-nodes", "faster-monster", "doubles-back", "third-node"],
    ),
    (
        Some(phrase!("scene-group-behaviour")),
        embedded!["presets": "patrol", "facing-bug", "wide-turn"],
    ),
    (
        Some(phrase!("scene-group-crowds")),
        embedded!["presets": "how-often", "crowd", "lone-monster", "crowd-on-a-field"],
    ),
    (None, embedded!["presets": "find-the-bug"]),
];

fn files() -> impl Iterator<Item = &'static (&'static str, &'static str)> {
    GROUPS.iter().flat_map(|&(_, files)| files)
}

/// What the scene of the starters is saved as, in every language.
pub(crate) const CODE_TITLE: &str = "Your code";

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    files().map(|&(name, _)| name)
}

/// Its title and note are in English, so that it is saved alike in every language.
pub(crate) fn text_of(name: &str) -> String {
    let file = files().find(|(own, _)| *own == name);
    let words = ["title", "note"].into_iter().zip(ids(name));
    let words =
        words.filter_map(|(key, id)| Some((key.to_owned(), Language::ENGLISH.find(&id)?.into())));
    toml_text::write("", &words.collect()) + file.expect("it is a preset").1
}

/// Those of a preset's title and note.
fn ids(name: &str) -> [String; 2] {
    [format!("preset-{name}"), format!("preset-{name}.note")]
}

/// A scene's title or note as it is shown. A preset's is translated, and a user's own is left alone.
pub(crate) fn in_current_language(words: &str) -> &str {
    static IDS: LazyLock<BTreeMap<&str, String>> = LazyLock::new(|| {
        let with_words = |id: String| Some((Language::ENGLISH.find(&id)?, id));
        names().flat_map(ids).filter_map(with_words).collect()
    });
    match words {
        CODE_TITLE => t!("window-your-code"),
        _ => IDS
            .get(words)
            .and_then(|id| Language::current().find(id))
            .unwrap_or(words),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_preset_has_a_title_and_a_note_and_none_are_unused() {
        let wanted = names().flat_map(ids).collect();
        Language::assert_all_have("preset-", &wanted);
    }
}
