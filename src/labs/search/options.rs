//! The search lab's own keys of a `[view]` table.

use serde::{Deserialize, Serialize};

use crate::formats::{Problem, is_default};
use crate::lab::{Options, SimpleControls, released};
use crate::search::{Algorithm, Node};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SearchOptions {
    /// The page of the controls.
    pub controls: Option<String>,
    /// The searches shown beside the chosen one.
    #[serde(skip_serializing_if = "is_default")]
    pub rivals: Vec<Algorithm>,
    pub colour_by: Option<String>,
    /// The node that is being questioned.
    pub node: Option<Node>,
    pub simple: Option<Simple>,
}

impl Options for SearchOptions {
    const KEYS: &[&str] = &["controls", "rivals", "colour_by", "node", "simple"];

    fn checked(self) -> Result<Self, Problem> {
        self.simple.iter().try_for_each(Simple::check)?;
        let lasting = |name| released::lasting_name(name, &[("order of expansion", "order")]);
        Ok(Self {
            colour_by: self.colour_by.map(lasting),
            ..self
        })
    }
}

pub(crate) type Simple = SimpleControls<Choice, Algorithm, Quantity>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Choice {
    #[default]
    Algorithm,
    Heuristic,
    Ties,
    Reopen,
    Revisits,
    #[serde(rename = "goal_test")]
    GoalTest,
    Rules,
}

/// What a slider sets, by its key in a scene file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Quantity {
    Weight,
}
