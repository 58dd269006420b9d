//! What A* tells its tracer, and the lines of pseudocode that those steps light.

use super::{Cost, Node};
use crate::trace::CodeLine;

/// One small fact about the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A start was put on the open list.
    Start { node: Node },
    /// The best open node was taken and closed.
    Expand { node: Node },
    /// The route through `node` was offered to one of its neighbours.
    Neighbour {
        node: Node,
        neighbour: Node,
        move_cost: Cost,
        verdict: Verdict,
    },
    /// Jump point search scanned from `node` as far as `end`, which it `found` to be a jump point.
    Scan {
        node: Node,
        end: Node,
        cells: u64,
        found: bool,
    },
    /// The node just taken is a goal, or the one just added if goals are tested on generation.
    GoalTaken,
    /// The walk back went from `node` to its parent.
    WalkBack { node: Node, parent: Node },
    /// The path is complete.
    Found,
    /// The open list ran out.
    NoPath,
    /// In depth-first search, `node` has no neighbour left to try, so its visit ended.
    GoBack { node: Node },
    /// It reached the limit on expansions, so it is not known whether there is a path.
    GaveUp,
    /// A tree search is going round a loop, and would never end.
    Endless,
    /// Iterative deepening begins again, one move deeper.
    Round { start: Node, limit: usize },
    /// `node` lies at the round's limit, so its visit ended at once.
    CutOff { node: Node },
}

/// What became of a route that was offered to a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    AlreadyClosed,
    Added,
    Improved {
        old_g: Cost,
    },
    NoCheaper,
    /// In a tree search with no loops, the path has passed through it already.
    OnThePath,
    /// It was closed, and the route is cheaper.
    Reopened {
        old_g: Cost,
    },
}

/// A line of A*'s pseudocode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Start,
    While,
    Take,
    Goal,
    Scan,
    EachNeighbour,
    Closed,
    Add,
    Improve,
    Keep,
    WalkBack,
    Report,
    Reopen,
    GoBack,
    Round,
    CutOff,
    /// It only explains the line above.
    Ties,
}

impl CodeLine for Line {
    fn slot(self) -> usize {
        self as usize
    }

    fn reached_through(self) -> Option<Self> {
        match self {
            Self::Take => Some(Self::While),
            Self::Reopen | Self::Closed | Self::Add | Self::Improve | Self::Keep => {
                Some(Self::EachNeighbour)
            }
            _ => None,
        }
    }
}

impl Step {
    pub(crate) fn line(self) -> Line {
        match self {
            Self::Start { .. } => Line::Start,
            Self::Expand { .. } => Line::Take,
            Self::Scan { .. } => Line::Scan,
            Self::GoalTaken => Line::Goal,
            Self::Neighbour { verdict, .. } => match verdict {
                Verdict::AlreadyClosed | Verdict::OnThePath => Line::Closed,
                Verdict::Added => Line::Add,
                Verdict::Improved { .. } => Line::Improve,
                Verdict::NoCheaper => Line::Keep,
                Verdict::Reopened { .. } => Line::Reopen,
            },
            Self::GoBack { .. } => Line::GoBack,
            Self::WalkBack { .. } => Line::WalkBack,
            Self::Round { .. } => Line::Round,
            Self::CutOff { .. } => Line::CutOff,
            Self::Found | Self::NoPath | Self::GaveUp | Self::Endless => Line::Report,
        }
    }
}
