//! The one list of the broad phases. Each has a file here.

mod bands;
mod brute_force;
mod grid;
mod kept_pairs;
mod sweep;
mod tree;

use serde::{Deserialize, Serialize};

use super::cell_lists::CellLists;
use super::frame_context::{FrameContext, Turn};
use super::workings::{Workings, any_workings};
use super::{Detection, Step};
use crate::trace::Tracer;
pub(crate) use kept_pairs::Kept;
use tree::TreeBoxes;

/// How pairs are picked for the narrow phase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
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
    /// The sweep, with a test on the other axis before the narrow phase
    SweepXy,
    /// Bands along the sweep's axis, each swept alone
    Banded,
    /// Square cells, with every pair inside each
    Grid,
    /// A tree of boxes, each round two smaller ones
    Tree,
    /// The pairs whose fat boxes overlap, kept from frame to frame
    KeptPairs,
}

impl BroadPhase {
    /// From the most naive to the most refined.
    pub(crate) const ALL: [Self; 8] = [
        Self::OrderedPairs,
        Self::AllPairs,
        Self::Sweep,
        Self::SweepXy,
        Self::Banded,
        Self::Grid,
        Self::Tree,
        Self::KeptPairs,
    ];

    /// The one that gives an answer soonest, where its steps do not matter.
    pub(crate) const QUICKEST: Self = Self::Grid;

    /// Whether it starts from what earlier frames have left, and so has a margin.
    pub(crate) fn lives_on_earlier_frames(self) -> bool {
        self == Self::KeptPairs
    }

    #[inline]
    pub(crate) fn family(self) -> Family {
        match self {
            Self::OrderedPairs | Self::AllPairs => Family::BruteForce,
            Self::Sweep | Self::SweepXy | Self::Banded => Family::Sweep,
            Self::Grid | Self::Tree | Self::KeptPairs => Family::Space,
        }
    }

    #[inline]
    pub(crate) fn sweeps(self) -> bool {
        self.family() == Family::Sweep
    }

    pub(crate) fn is_brute_force(self) -> bool {
        self.family() == Family::BruteForce
    }
}

/// Broad phases of one family stand together in the controls, and share their counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// Every pair that it looks at goes to the narrow phase.
    BruteForce,
    /// It sorts the list and prunes.
    Sweep,
    /// It groups the sprites by where they are, and pairs those that end up together.
    Space,
}

/// A broad phase at work, with all that it needs to go on after a pause.
#[derive(Clone, Debug)]
pub(super) enum Running {
    OrderedPairs(brute_force::BruteForce),
    AllPairs(brute_force::BruteForce),
    Sweep(sweep::Sweep),
    SweepXy(sweep::Sweep),
    Banded(bands::Bands),
    Grid(grid::Grid),
    Tree(tree::Tree),
    KeptPairs(kept_pairs::KeptPairs),
}

impl Running {
    pub fn of(broad: BroadPhase) -> Self {
        match broad {
            BroadPhase::OrderedPairs => Self::OrderedPairs(Default::default()),
            BroadPhase::AllPairs => Self::AllPairs(Default::default()),
            BroadPhase::Sweep => Self::Sweep(Default::default()),
            BroadPhase::SweepXy => Self::SweepXy(Default::default()),
            BroadPhase::Banded => Self::Banded(Default::default()),
            BroadPhase::Grid => Self::Grid(Default::default()),
            BroadPhase::Tree => Self::Tree(Default::default()),
            BroadPhase::KeptPairs => Self::KeptPairs(Default::default()),
        }
    }

    pub fn take_turn(&mut self, frame: &mut FrameContext<impl Tracer<Step, Detection>>) -> Turn {
        match self {
            Self::OrderedPairs(pairs) => pairs.test_all_others(frame),
            Self::AllPairs(pairs) => pairs.test_all_later(frame),
            Self::Sweep(sweep) => sweep.take_turn(frame, |_, _, _| true),
            Self::SweepXy(sweep) => sweep.take_turn(frame, sweep::overlap_across),
            Self::Banded(bands) => bands.take_turn(frame),
            Self::Grid(grid) => grid.take_turn(frame),
            Self::Tree(tree) => tree.take_turn(frame),
            Self::KeptPairs(kept) => kept.take_turn(frame),
        }
    }
}

any_workings!(CellLists, TreeBoxes, Kept);
