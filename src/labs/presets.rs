//! The built-in scenes, read once.

use std::sync::LazyLock;

use super::read_scene;
use crate::formats::no_files;
use crate::lab::{Scene, preset_files};

pub(crate) struct Preset {
    pub name: &'static str,

    pub scene: Scene,
    pub text: String,
}

pub(crate) fn all() -> &'static [Preset] {
    static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
        let read = |name| {
            let text = preset_files::text_of(name);
            let scene = read_scene(name, text.as_bytes(), &no_files);
            let scene = scene.unwrap_or_else(|problem| panic!("preset {name}: {problem}"));
            Preset { name, scene, text }
        };
        preset_files::names().map(read).collect()
    });
    &PRESETS
}

pub(crate) fn find(name: &str) -> Option<&'static Scene> {
    let preset = all().iter().find(|preset| preset.name == name)?;
    Some(&preset.scene)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::preset_files::{CODE_TITLE, in_current_language};
    use crate::language::Language;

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
