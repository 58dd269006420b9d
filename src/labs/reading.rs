//! Tells scene files, maps and Python files apart, and has the right lab read each.

use serde::{Deserialize, Deserializer};
use toml::Spanned;
use toml::de::DeTable;

use super::LABS;
use super::code::{CodeScene, Exercise, is_python};
use super::search::has_a_dictionary;
use super::search::{SearchScene, is_a_picture};
use crate::formats::{MapOptions, Problem, ReadBeside, is_toml, text, toml_text};
use crate::lab::scene_file::{SceneReader, read_step};
use crate::lab::{Content, Scene};
use crate::language::t;
use crate::replay::StepRef;

/// Reads a scene file or a map. `name` is the title unless the file has its own.
pub(crate) fn read_scene(name: &str, bytes: &[u8], beside: ReadBeside) -> Result<Scene, Problem> {
    read_scene_with(name, bytes, beside, &MapOptions::default())
}

pub(crate) fn read_scene_with(
    name: &str,
    bytes: &[u8],
    beside: ReadBeside,
    options: &MapOptions,
) -> Result<Scene, Problem> {
    let mut warnings = Vec::new();
    if !is_a_picture(name, bytes) {
        let (_, text) = text::decode_sheets(bytes, &mut warnings)?.remove(0);
        if name.to_lowercase().ends_with(".scen") {
            return Err(Problem::new(t!("problem-list-of-queries")));
        }
        let is_only_a_graph = has_a_dictionary(&text) && !text.contains("def ");
        if is_python(name) && !is_only_a_graph
            || !is_toml(name, &text) && Exercise::solved_by(&text).is_some()
        {
            let content = Content::from(CodeScene::of_python(name, &text)?);
            return Ok(Scene {
                warnings,
                ..Scene::titled(name, content)
            });
        }
        if is_toml(name, &text) {
            return read_parsed(
                name,
                toml_text::parse(&text)?,
                &text,
                beside,
                options,
                warnings,
            );
        }
        warnings.clear();
    }
    let map = SearchScene::from_map_file(name, bytes, options, &mut warnings)?;
    Ok(Scene {
        warnings,
        ..Scene::titled(name, map.into())
    })
}

pub(crate) fn read_toml(name: &str, text: &str, beside: ReadBeside) -> Result<Scene, Problem> {
    let options = &MapOptions::default();
    read_parsed(
        name,
        toml_text::parse(text)?,
        text,
        beside,
        options,
        Vec::new(),
    )
}

pub(crate) fn read_parsed(
    name: &str,
    mut table: Spanned<DeTable>,
    text: &str,
    beside: ReadBeside,
    options: &MapOptions,
    warnings: Vec<String>,
) -> Result<Scene, Problem> {
    let code = table.get_mut().remove("code");
    let reader = SceneReader {
        kinds: &LABS,
        beside,
        options,
    };
    let mut scene = reader.read(name, table, text)?;
    scene.warnings.splice(..0, warnings);
    if let Some(code) = code {
        scene.content = CodeScene::check(toml_text::read_value(code, text)?, scene.content)?.into();
        scene.view.check(&scene.content)?;
    }
    Ok(scene)
}

/// A step of any lab, as a lesson names it.
#[derive(Default)]
pub(crate) struct AnyStep(pub StepRef);

impl<'de> Deserialize<'de> for AnyStep {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let step = read_step(&Deserialize::deserialize(deserializer)?, &LABS);
        step.map(Self).map_err(serde::de::Error::custom)
    }
}
