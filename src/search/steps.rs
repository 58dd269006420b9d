//! What A* tells its tracer, and the pseudocode that those steps light.

use super::{Algorithm, Cost, Node, Status, Strategy, Ties};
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
    /// The node just taken is the goal.
    GoalTaken,
    /// The walk back went from `node` to its parent.
    WalkBack { node: Node, parent: Node },
    /// The path is complete.
    Found,
    /// The open list ran out.
    NoPath,
    /// In depth-first search, `node` has no neighbour left to try, so its visit ended.
    GoBack { node: Node },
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
    /// It was closed, and the route is cheaper.
    Reopened {
        old_g: Cost,
    },
}

impl Verdict {
    #[inline(always)]
    pub(super) fn on(status: Status, is_taken: bool, old_g: Cost) -> Self {
        match (status, is_taken) {
            (Status::Unseen, true) => Self::Added,
            (Status::Open, true) => Self::Improved { old_g },
            (Status::Closed, true) => Self::Reopened { old_g },
            (Status::Unseen | Status::Open, false) => Self::NoCheaper,
            (Status::Closed, false) => Self::AlreadyClosed,
        }
    }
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
    /// It only explains the line above.
    Ties,
}

const DEPTH_FIRST: [(Line, &str); 9] = [
    (Line::Start, "visit the start"),
    (Line::Take, "to visit n: close it"),
    (Line::Goal, "  if n is the goal: stop"),
    (Line::EachNeighbour, "  for each neighbour of n:"),
    (Line::Closed, "    if closed: pass"),
    (Line::Add, "    else: visit it now"),
    (Line::GoBack, "  go back to n's parent"),
    (Line::WalkBack, "walk back along parents"),
    (Line::Report, "report the path, or none"),
];

impl Line {
    pub fn listing(strategy: Strategy) -> Vec<(Self, &'static str)> {
        let Strategy {
            algorithm, reopen, ..
        } = strategy;
        let take = match algorithm {
            Algorithm::Astar | Algorithm::Jps => "  take n with lowest g + h",
            Algorithm::Dijkstra => "  take n with the lowest g",
            Algorithm::Greedy => "  take n with the lowest h",
            Algorithm::Bfs => "  take n with fewest moves",
            Algorithm::Dfs => return DEPTH_FIRST.to_vec(),
        };
        let ties = match strategy.ties {
            Ties::H => "    on a tie, the lowest h",
            Ties::Index => "    on a tie, lowest index",
            Ties::FirstIn => "    on a tie, the first in",
            Ties::LastIn => "    on a tie, the last in",
        };
        let closed = if reopen {
            "    elif closed: reject"
        } else {
            "    if closed: reject"
        };
        let jumps = algorithm == Algorithm::Jps;
        let mut lines = vec![
            (Self::Start, "put the start in open"),
            (Self::While, "while open is not empty:"),
            (Self::Take, take),
            (Self::Ties, ties),
            (Self::Goal, "  if n is the goal: stop"),
            (Self::Scan, "  scan each useful way"),
            (
                Self::EachNeighbour,
                if jumps {
                    "  for each jump point:"
                } else {
                    "  for each neighbour of n:"
                },
            ),
            (Self::Reopen, "    if closed, lower g: open"),
            (Self::Closed, closed),
            (Self::Add, "    elif new: add to open"),
            (Self::Improve, "    elif cheaper: improve"),
            (Self::Keep, "    else: reject"),
            (Self::WalkBack, "walk back along parents"),
            (Self::Report, "report the path, or none"),
        ];
        lines.retain(|&(line, _)| jumps || line != Self::Scan);
        lines.retain(|&(line, _)| reopen || line != Self::Reopen);
        lines.retain(|&(line, _)| strategy.ties != Ties::default() || line != Self::Ties);
        lines
    }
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
                Verdict::AlreadyClosed => Line::Closed,
                Verdict::Added => Line::Add,
                Verdict::Improved { .. } => Line::Improve,
                Verdict::NoCheaper => Line::Keep,
                Verdict::Reopened { .. } => Line::Reopen,
            },
            Self::GoBack { .. } => Line::GoBack,
            Self::WalkBack { .. } => Line::WalkBack,
            Self::Found | Self::NoPath => Line::Report,
        }
    }
}
