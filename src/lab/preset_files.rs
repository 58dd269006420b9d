//! The built-in scenes as text. Each is a file in `assets/presets`, with its words in `presets.ftl`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::formats::toml_text;
use crate::language::{Language, t};

/// Each name, with the text of its file in a folder of `assets`.
macro_rules! embedded {
    [$folder:literal: $($name:literal),* $(,)?] => {
        &[$(($name, include_str!(concat!("../../assets/", $folder, "/", $name, ".toml")))),*]
    };
}
pub(crate) use embedded;

/// Each lab opens on the first preset of its kind.
const FILES: &[(&str, &str)] = embedded!["presets":
    "meteor-game",
    "eight-sprites",
    "off-screen",
    "near-miss",
    "last-frames-order",
    "uniform",
    "column",
    "row",
    "clusters",
    "giant",
    "giant-floor",
    "growth",
    "box-tree",
    "pile",
    "kept-pairs",
    "nothing-kept",
    "tunnelling",
    "fast-meteors",
    "around-the-wall",
    "waypoints",
    "walled-in",
    "improved",
    "greedy-trap",
    "mud",
    "manhattan",
    "tie-break",
    "maze",
    "jump-points",
    "romania",
    "inconsistent-h",
    "back-and-forth",
    "only-diagonals",
    "remedies",
    "denser-nodes",
    "faster-monster",
    "every-frame",
    "doubles-back",
    "third-node",
    "patrol",
    "facing-bug",
    "crowd",
    "how-often",
    "find-the-bug",
    "smoothing",
    "wide-turn",
    "flow-field",
    "lone-monster",
    "crowd-on-a-field",
];

/// What the scene of the starters is saved as, in every language.
pub(crate) const CODE_TITLE: &str = "Your code";

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|&(name, _)| name)
}

/// Its title and note are in English, so that it is saved alike in every language.
pub(crate) fn text_of(name: &str) -> String {
    let file = FILES.iter().find(|(own, _)| *own == name);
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
