//! The built-in scenes. Each is a scene file in `assets/presets`, with its words in `presets.ftl`.

use std::sync::LazyLock;

use crate::formats::{no_files, toml_text};
use crate::lab::Scene;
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

pub(crate) struct Preset {
    pub name: &'static str,
    /// Its title and note are in English, so that it is saved alike in every language.
    pub scene: Scene,
    pub text: String,
}

pub(crate) fn all() -> &'static [Preset] {
    static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
        let read = |&(name, text): &(&'static str, &'static str)| {
            let words = ["title", "note"].into_iter().zip(ids(name));
            let words = words.filter_map(|(key, id)| {
                Some((key.to_owned(), Language::ENGLISH.find(&id)?.into()))
            });
            let text = toml_text::write("", &words.collect()) + text;
            let scene = Scene::read(name, text.as_bytes(), &no_files);
            let scene = scene.unwrap_or_else(|problem| panic!("preset {name}: {problem}"));
            Preset { name, scene, text }
        };
        FILES.iter().map(read).collect()
    });
    &PRESETS
}

pub(crate) fn find(name: &str) -> Option<&'static Scene> {
    let preset = all().iter().find(|preset| preset.name == name)?;
    Some(&preset.scene)
}

/// Those of a preset's title and note.
fn ids(name: &str) -> [String; 2] {
    [format!("preset-{name}"), format!("preset-{name}.note")]
}

/// A scene's title or note as it is shown. A preset's is translated, and a user's own is left alone.
pub(crate) fn in_current_language(words: &str) -> &str {
    if words == CODE_TITLE {
        return t!("window-your-code");
    }
    let id = all().iter().find_map(|Preset { name, scene, .. }| {
        let place = [&scene.title, &scene.note]
            .iter()
            .position(|own| *own == words)?;
        ids(name).into_iter().nth(place)
    });
    id.and_then(|id| Language::current().find(&id))
        .unwrap_or(words)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_preset_has_a_title_and_a_note_and_none_are_unused() {
        let wanted = BTreeSet::from_iter(all().iter().flat_map(|preset| ids(preset.name)));
        Language::assert_all_have("preset-", &wanted);
    }

    #[test]
    fn only_a_presets_own_words_are_translated() {
        Language::of_tag("ko").unwrap().speak(|| {
            let Scene { title, note, .. } = find("meteor-game").unwrap();
            assert_eq!(title, "The meteor game");
            assert_eq!(in_current_language(title), "운석 게임");
            assert!(!in_current_language(CODE_TITLE).is_ascii());
            assert!(!in_current_language(note).is_ascii());
            assert_eq!(["Week 3", ""].map(in_current_language), ["Week 3", ""]);
        });
    }
}
