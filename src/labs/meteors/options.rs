//! The meteors lab's own keys of a `[view]` table.

use serde::{Deserialize, Serialize};

use crate::collision::BroadPhase;
use crate::formats::{Problem, within};
use crate::lab::Options;
use crate::meteors::{Measure, World};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct MeteorOptions {
    /// The broad phase shown beside the one that plays.
    pub beside: Option<BroadPhase>,
    pub growth: Option<GrowthChoices>,
}

impl Options for MeteorOptions {
    const KEYS: &[&str] = &["beside", "growth"];

    fn checked(self) -> Result<Self, Problem> {
        if let Some(growth) = self.growth {
            within(
                "view.growth.sprites",
                growth.sprites as f64,
                20.0..=10_000.0,
            )?;
        }
        Ok(self)
    }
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
