//! The few controls that a scene names for its simple view.

use serde::{Deserialize, Serialize};

use crate::formats::{Problem, is_default, within};
use crate::language::t;

const MOST_SLIDERS: usize = 3;

/// The `simple` table of a `[view]`. Each lab has its own three enums.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SimpleControls<Choice, Algorithm, Slider> {
    #[serde(default)]
    pub choice: Choice,
    /// What a choice of algorithm offers. If it is empty, the lab decides.
    #[serde(default = "Vec::new", skip_serializing_if = "is_default")]
    #[serde(bound(serialize = "Algorithm: Serialize + PartialEq"))]
    pub algorithms: Vec<Algorithm>,
    #[serde(default = "Vec::new")]
    pub sliders: Vec<Slider>,
}

impl<Choice, Algorithm: Copy + PartialEq, Slider: PartialEq>
    SimpleControls<Choice, Algorithm, Slider>
{
    pub fn check(&self) -> Result<(), Problem> {
        let key = t!("problem-number-of", key = "view.simple.sliders");
        within(&key, self.sliders.len() as f64, 0.0..=MOST_SLIDERS as f64).map(drop)
    }

    /// Each of them once, in the order of `all`.
    pub fn sliders_among(&self, all: impl IntoIterator<Item = Slider>) -> Vec<Slider> {
        all.into_iter()
            .filter(|slider| self.sliders.contains(slider))
            .collect()
    }

    /// The scene's algorithms or else the `usual` ones, and also the `current` one, in the order of `all`.
    pub fn offer(
        &self,
        all: &[Algorithm],
        usual: &[Algorithm],
        current: Algorithm,
    ) -> Vec<Algorithm> {
        let named = if self.algorithms.is_empty() {
            usual
        } else {
            &self.algorithms
        };
        all.iter()
            .copied()
            .filter(|one| *one == current || named.contains(one))
            .collect()
    }
}
