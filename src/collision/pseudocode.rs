//! The lines of a frame's pseudocode, and the one that each step lights.

use super::Step;
use crate::trace::CodeLine;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Gather,
    Compare,
    Move,
    Deal,
    EachCell,
    EachA,
    Skip,
    EachLaterB,
    Check,
    Prune,
    CheckAcross,
    EachPairInCell,
    Repeat,
    NarrowTest,
    EachPairedB,
    TestPair,
    Hit,
    Bounce,
    Draw,
    SetAside,
    CheckGiant,
    Split,
    EachBox,
    Visit,
    SkipSubtree,
    Fit,
    Refit,
    DropPairs,
    LookUp,
    Near,
    /// What a frame does before it gathers, or a loop's head that no step counts.
    Uncounted,
}

impl Step {
    /// A line such as "if fat boxes meet: keep" counts only the times that it acts.
    pub(crate) fn counts_on_its_line(self) -> bool {
        !matches!(
            self,
            Self::Near { is_kept: false, .. } | Self::CheckAcross { apart: false, .. }
        )
    }

    pub(crate) fn line(self) -> Line {
        match self {
            Self::Gather { .. } => Line::Gather,
            Self::Compare { .. } => Line::Compare,
            Self::Move { .. } | Self::Swap { .. } => Line::Move,
            Self::Deal { .. } => Line::Deal,
            Self::Enter { .. } => Line::EachCell,
            Self::Take { .. } => Line::EachA,
            Self::Skip { .. } => Line::Skip,
            Self::Check { .. } => Line::Check,
            Self::Prune { .. } => Line::Prune,
            Self::CheckAcross { .. } => Line::CheckAcross,
            Self::Meet { .. } => Line::EachPairInCell,
            Self::Repeat { .. } => Line::Repeat,
            Self::NarrowTest { .. } => Line::NarrowTest,
            Self::TestPair { .. } => Line::TestPair,
            Self::Hit { .. } => Line::Hit,
            Self::SetAside { .. } => Line::SetAside,
            Self::CheckGiant { .. } => Line::CheckGiant,
            Self::Split { .. } => Line::Split,
            Self::Visit { .. } => Line::Visit,
            Self::SkipSubtree { .. } => Line::SkipSubtree,
            Self::Fit { .. } => Line::Fit,
            Self::Refit { .. } => Line::Refit,
            Self::DropPairs { .. } => Line::DropPairs,
            Self::LookUp { .. } => Line::LookUp,
            Self::Near { .. } => Line::Near,
        }
    }
}

impl CodeLine for Line {
    fn slot(self) -> usize {
        self as usize
    }

    fn reached_through(self) -> Option<Self> {
        match self {
            Self::Check => Some(Self::EachLaterB),
            Self::TestPair => Some(Self::EachPairedB),
            Self::Visit => Some(Self::EachBox),
            _ => None,
        }
    }
}
