//! The built-in scenes. Each is an ordinary scene file in `assets/presets`.

use std::sync::LazyLock;

use super::scene::Scene;
use crate::formats::no_files;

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

pub(crate) struct Preset {
    pub name: &'static str,
    pub scene: Scene,
    pub text: &'static str,
}

pub(crate) fn all() -> &'static [Preset] {
    static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
        let read = |&(name, text): &(&'static str, &'static str)| {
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

pub(crate) fn in_current_language(words: &str) -> &str {
    words
}
