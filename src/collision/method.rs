//! The choices that make up a way of finding hits.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::BroadPhase;
use crate::geometry::Rect;

/// A broad phase, a narrow phase and their options. The default is sweep and prune with masks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Method {
    pub broad: BroadPhase,
    pub narrow: NarrowPhase,
    /// This and the options below matter only to the broad phases that sweep.
    pub axis: Axis,
    pub sort: Sort,
    /// The off-screen skip: leaves out sprites that lie completely before or after this screen.
    pub skip_outside: Option<Rect>,
    /// For the pair cache: how far a fat box reaches beyond its sprite's, in pixels.
    pub margin: f64,
}

impl Default for Method {
    fn default() -> Method {
        Self {
            broad: BroadPhase::default(),
            narrow: NarrowPhase::default(),
            axis: Axis::default(),
            sort: Sort::default(),
            skip_outside: None,
            margin: 8.0,
        }
    }
}

impl Method {
    /// What the slider and the files allow.
    pub(crate) const MARGINS: RangeInclusive<f64> = 0.0..=64.0;

    /// A fat box that is smaller than its sprite would miss hits.
    pub(super) fn margin(self) -> f64 {
        self.margin.max(0.0)
    }
    /// Turns a box so that the sweep's axis is x, or turns it back. One sweep then serves both axes.
    #[inline]
    pub(crate) fn oriented(self, bounds: Rect) -> Rect {
        match self.axis {
            Axis::Y if self.broad.sweeps() => Rect {
                left: bounds.top,
                top: bounds.left,
                right: bounds.bottom,
                bottom: bounds.right,
            },
            _ => bounds,
        }
    }
}

/// What counts as touching.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NarrowPhase {
    /// The pictures share a solid pixel
    #[default]
    Mask,
    /// The boxes share area
    Box,
}

/// The axis that a sweep runs along.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Axis {
    #[default]
    X,
    Y,
}

/// How a sweep puts its list in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Sort {
    /// A fresh merge sort
    #[default]
    Merge,
    /// Insertion sort, on the last frame's order if there is one
    Insertion,
}
