//! The few controls that a scene names for its simple view.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::formats::{Problem, from_key, is_default, key_of, within};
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

impl<Choice: Copy + DeserializeOwned, Algorithm: Copy + PartialEq, Slider: PartialEq + Serialize>
    SimpleControls<Choice, Algorithm, Slider>
{
    pub fn check(&self) -> Result<(), Problem> {
        let key = t!("problem-number-of", key = "view.simple.sliders");
        within(&key, self.sliders.len() as f64, 0.0..=MOST_SLIDERS as f64).map(drop)
    }

    /// A figure's `named` controls take the place of the scene's own.
    pub fn choices(&self, named: Option<&[String]>) -> Vec<Choice> {
        named.map_or(vec![self.choice], |keys| {
            keys.iter().filter_map(|key| from_key(key)).collect()
        })
    }

    /// Each of them once, in the order of `all`.
    pub fn sliders_among(
        &self,
        all: impl IntoIterator<Item = Slider>,
        named: Option<&[String]>,
    ) -> Vec<Slider> {
        let is_wanted = |slider: &Slider| {
            named.map_or(self.sliders.contains(slider), |keys| {
                keys.contains(&key_of(slider))
            })
        };
        all.into_iter().filter(is_wanted).collect()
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
