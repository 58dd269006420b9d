//! The `[view]` table: the moment at which a scene opens, and how the window shows it.

use serde::{Deserialize, Serialize, Serializer};
use toml::Table;

use super::content::Content;
use super::options::Options;
use crate::formats::{Aim, Problem, is_default, table_of, within};
use crate::language::phrase;
use crate::replay::StepRef;

/// One hour.
pub(crate) const LAST_FRAME: usize = 216_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct View {
    pub paused: Option<bool>,
    /// How many frames to play before the scene is shown.
    #[serde(skip_serializing_if = "is_default")]
    pub frame: usize,
    #[serde(skip_serializing_if = "is_default", skip_deserializing)]
    pub step: StepRef,
    pub speed: Option<f64>,
    pub steps_per_second: Option<f64>,
    pub tab: Option<String>,

    /// Whether the tab takes the whole side of the window.
    #[serde(skip_serializing_if = "is_default")]
    pub enlarged: bool,
    /// Whether it is the first screen, which invites a newcomer to its lesson.
    #[serde(skip_serializing_if = "is_default")]
    pub welcome: bool,
    /// The built-in lesson that explains the scene, and perhaps a slide of it, as in `name/id`.
    pub lesson: Option<String>,
    /// Whether it opens as an exercise, in which a student picks each step.
    #[serde(skip_serializing_if = "is_default")]
    pub by_hand: bool,
    /// The pane whose steps are followed, from 0.
    pub follow: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub camera: Aim,

    /// The lab's own [`Options`].
    #[serde(flatten, skip_deserializing)]
    pub options: Table,
}

impl View {
    pub(super) const KEYS: [&str; 12] = [
        "paused",
        "frame",
        "step",
        "speed",
        "steps_per_second",
        "tab",
        "enlarged",
        "welcome",
        "lesson",
        "by_hand",
        "follow",
        "camera",
    ];

    pub fn with(options: impl Options) -> Self {
        Self {
            options: table_of(options),
            ..Self::default()
        }
    }

    pub fn options<T: Options>(&self) -> T {
        self.options.clone().try_into().unwrap_or_default()
    }

    pub fn check(&self, content: &Content) -> Result<(), Problem> {
        within("view.frame", self.frame as f64, 0.0..=LAST_FRAME as f64)?;
        for (key, value, range) in [
            ("view.speed", self.speed, 0.1..=8.0),
            ("view.steps_per_second", self.steps_per_second, 0.5..=100.0),
            (
                "view.camera.zoom",
                Some(self.camera.zoom),
                1.0..=Aim::MOST_ZOOM,
            ),
        ] {
            value.map(|value| within(key, value, range)).transpose()?;
        }
        for coordinate in self.camera.centre.into_iter().flatten() {
            within("view.camera.centre", coordinate, -1e13..=1e13)?;
        }
        check_step(self.step, content).map_err(|problem| problem.at("view.step"))
    }
}

/// Refuses a name that belongs to another kind of scene.
pub(crate) fn check_step(stop: StepRef, content: &Content) -> Result<(), Problem> {
    let names: Vec<&str> = content.kind().step_names().collect();
    match stop {
        StepRef::Named { name, .. } if !names.contains(&name) => Err(Problem::not_one_of(
            name,
            phrase!("problem-not-a-step-here"),
            names,
        )),
        _ => Ok(()),
    }
}

impl Serialize for StepRef {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Number(step) => serializer.serialize_u64(step),
            _ => serializer.collect_str(self),
        }
    }
}
