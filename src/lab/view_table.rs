//! The `[view]` table: the moment at which a scene opens, and how the window shows it.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::released;
use crate::chase::Policy;
use crate::collision::BroadPhase;
use crate::formats::{Aim, Problem, is_default, quoted, within};
use crate::labs::{Content, every_step_name};
use crate::language::{phrase, t};
use crate::meteors::{Measure, World};
use crate::replay::StepRef;
use crate::search::Algorithm;

/// One hour.
pub(crate) const LAST_FRAME: usize = 216_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct View {
    pub paused: Option<bool>,
    /// How many frames to play before the scene is shown.
    #[serde(skip_serializing_if = "is_default")]
    pub frame: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub step: StepRef,
    pub speed: Option<f64>,
    pub steps_per_second: Option<f64>,
    pub tab: Option<String>,
    /// The page of the controls.
    pub controls: Option<String>,
    /// Whether the tab takes the whole side of the window.
    #[serde(skip_serializing_if = "is_default")]
    pub enlarged: bool,
    /// Whether it opens as the first screen does, with few controls and an invitation.
    #[serde(skip_serializing_if = "is_default")]
    pub welcome: bool,
    /// Whether it opens as an exercise, in which a student picks each step.
    #[serde(skip_serializing_if = "is_default")]
    pub by_hand: bool,
    /// The pane whose steps are followed, from 0.
    pub follow: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub camera: Aim,

    /// The broad phase shown beside the one that plays.
    pub beside: Option<BroadPhase>,
    pub growth: Option<GrowthChoices>,
    /// The searches shown beside the chosen one.
    #[serde(skip_serializing_if = "is_default")]
    pub rivals: Vec<Algorithm>,
    pub colour_by: Option<String>,
    /// The node that is being questioned.
    pub node: Option<usize>,
    /// The policies shown side by side.
    #[serde(skip_serializing_if = "is_default")]
    pub compare: Vec<Policy>,
    /// Whether a chase shows the followed monster's edge in place of the level.
    #[serde(skip_serializing_if = "is_default")]
    pub close_up: bool,
    pub break_on: Option<String>,
    /// The nodes that a chase's frame may expand.
    pub budget: Option<f64>,
}

/// What the growth plot shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GrowthChoices {
    pub measure: Measure,
    pub world: World,
    pub sprites: usize,
    pub log: bool,
}

impl Default for GrowthChoices {
    fn default() -> Self {
        Self {
            measure: Measure::Checks,
            world: World::ConstantDensity,
            sprites: 10_000,
            log: true,
        }
    }
}

impl View {
    pub(super) fn with_lasting_names(self) -> Self {
        let lasting = |name: String| released::lasting_name(name, released::CHOICES);
        Self {
            break_on: self
                .break_on
                .filter(|name| !name.eq_ignore_ascii_case("nothing"))
                .map(lasting),
            colour_by: self.colour_by.map(lasting),
            ..self
        }
    }

    pub(super) fn check(&self, content: &Content) -> Result<(), Problem> {
        within("view.frame", self.frame as f64, 0.0..=LAST_FRAME as f64)?;
        for (key, value, range) in [
            ("view.speed", self.speed, 0.1..=8.0),
            ("view.steps_per_second", self.steps_per_second, 0.5..=100.0),
            ("view.budget", self.budget, 1.0..=1e9),
            (
                "view.camera.zoom",
                Some(self.camera.zoom),
                1.0..=Aim::MOST_ZOOM,
            ),
            (
                "view.growth.sprites",
                self.growth.map(|growth| growth.sprites as f64),
                20.0..=10_000.0,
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

impl<'de> Deserialize<'de> for StepRef {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = match toml::Value::deserialize(deserializer)? {
            toml::Value::String(text) => text,
            other => other.to_string(),
        };
        Self::parse(&text, every_step_name()).ok_or_else(|| {
            let mut names: Vec<&str> = every_step_name().collect();
            names.retain(|name| text.to_lowercase().starts_with(&name[..1]));
            let text = quoted(&text);
            serde::de::Error::custom(match names.is_empty() {
                true => t!("problem-not-a-step", text),
                false => t!("problem-not-a-step-alike", text, names = names.join(", ")),
            })
        })
    }
}
