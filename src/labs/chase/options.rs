//! The chase lab's own keys of a `[view]` table.

use serde::{Deserialize, Serialize};

use crate::chase::Policy;
use crate::formats::{Problem, is_default, within};
use crate::lab::{Options, SimpleControls, released};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ChaseOptions {
    /// The page of the controls.
    pub controls: Option<String>,
    /// The policies shown side by side.
    #[serde(skip_serializing_if = "is_default")]
    pub compare: Vec<Policy>,
    /// Whether the followed monster's edge is shown in place of the level.
    #[serde(skip_serializing_if = "is_default")]
    pub close_up: bool,
    /// Whether it is shown from the first reversal on.
    #[serde(skip_serializing_if = "is_default")]
    pub close_up_after_reversal: bool,
    pub break_on: Option<String>,
    /// The nodes that a frame may expand.
    pub budget: Option<f64>,
    pub simple: Option<Simple>,
}

impl Options for ChaseOptions {
    const KEYS: &[&str] = &[
        "controls",
        "compare",
        "close_up",
        "close_up_after_reversal",
        "break_on",
        "budget",
        "simple",
    ];

    fn checked(self) -> Result<Self, Problem> {
        self.simple.iter().try_for_each(Simple::check)?;
        if let Some(budget) = self.budget {
            within("view.budget", budget, 1.0..=1e9)?;
        }
        let lasting = |name| released::lasting_name(name, &[("state change", "state-change")]);
        let event = self
            .break_on
            .filter(|name| !name.eq_ignore_ascii_case("nothing"));
        Ok(Self {
            break_on: event.map(lasting),
            ..self
        })
    }
}

pub(crate) type Simple = SimpleControls<Choice, Policy, Quantity>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Choice {
    #[default]
    Policy,
    Timers,
    Facing,
}

/// What a slider sets, by its key in a scene file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Quantity {
    Count,
    Period,
    Speed,
    Spacing,
    Sight,
    Charge,
}
