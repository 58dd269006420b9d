//! The choices that make up a way of finding hits.

use serde::Deserialize;

use crate::geometry::Rect;

/// A broad phase, a narrow phase and their options. The default is sweep and prune with masks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Method {
    pub broad: BroadPhase,
    pub narrow: NarrowPhase,
    /// The off-screen skip: the sweep passes over sprites that lie wholly beside this screen.
    pub skip_outside: Option<Rect>,
}

/// How pairs are picked for the narrow phase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BroadPhase {
    /// Sweep and prune
    #[default]
    Sweep,
    /// Every ordered pair, so each pair twice
    OrderedPairs,
    /// Every pair once
    AllPairs,
}

impl BroadPhase {
    /// From the most naive to the most refined.
    pub(crate) const ALL: [Self; 3] = [Self::OrderedPairs, Self::AllPairs, Self::Sweep];

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::OrderedPairs => "Every ordered pair",
            Self::AllPairs => "Every pair once",
            Self::Sweep => "Sweep and prune",
        }
    }

    pub(crate) fn sorts(self) -> bool {
        match self {
            Self::OrderedPairs | Self::AllPairs => false,
            Self::Sweep => true,
        }
    }
}

/// What counts as touching.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NarrowPhase {
    /// The pictures share a solid pixel
    #[default]
    Mask,
    /// The boxes share area
    Box,
}
