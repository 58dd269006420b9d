//! What a monster tells its tracer, and the lines of pseudocode that those steps light.

use serde::{Deserialize, Serialize};

use super::{Monster, Reason, State};
use crate::geometry::Vec2;
use crate::search::{self, Cost, Node, Search};
use crate::trace::{CodeLine, Tracer};

/// A tracer that hears both a monster's own steps and those of its searches.
pub trait ChaseTracer: Tracer<Step, Monster> + Tracer<search::Step, Search> {}

impl<T: Tracer<Step, Monster> + Tracer<search::Step, Search>> ChaseTracer for T {}

/// One small fact about a monster's tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Step {
    ChangeState {
        to: State,
        reason: Reason,
    },
    /// In the Direct state, the path became the target's position.
    Charge,
    CheckTimer(Timer),
    /// The nodes nearest to the monster and to the target were found.
    FindNearest {
        own: Node,
        goal: Node,
    },
    /// They are the same node, so there is no search. A wall may hide the target all the same.
    SameNode {
        node: Node,
        is_hidden: bool,
    },
    ChooseStarts(Starts),
    /// A* has finished. `first` is the first node of its path, if it found one.
    Searched {
        first: Option<Node>,
        expanded: usize,
    },
    /// The fresh path replaced the old one.
    Follow {
        points_back: bool,
    },
    /// The fresh path was dropped, and repathing is locked until `node`.
    Lock {
        node: Node,
    },
    /// There is no path.
    Stand,
    Walk {
        distance: f64,
        reversed: bool,
    },
    Unlock {
        node: Node,
    },
    Catch,
    /// The target was caught earlier and is still within reach.
    Rest,
    /// On its last leg, it made straight for the target again, with no search.
    KeepStraight {
        goal: Node,
    },
    /// The search for a flow field gave `node` its arrow. `cost` is that of the rest of the way.
    GiveArrow {
        node: Node,
        next: Option<Node>,
        cost: Cost,
    },
    MadeField {
        expanded: usize,
    },
    /// The path was read off the flow field. `first` is its first node, if the field reaches one.
    ReadArrows {
        first: Option<Node>,
    },
    /// Smoothing looked along a line to the waypoint after `past`, and drops `past` if it is clear.
    LookPast {
        from: Vec2,
        past: Node,
        to: Vec2,
        is_clear: bool,
    },
    /// Smoothing has finished, with these lengths in pixels.
    Smoothed {
        before: f64,
        after: f64,
    },
    /// A search is needed, and a student's code is asked for the path.
    #[doc(hidden)]
    Ask {
        goal: Node,
    },
}

/// What a monster finds when it looks at its repath timer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timer {
    Due,
    /// A patrol repaths only when it has reached its goal.
    Patrolling,
    Waiting {
        ticks_left: u64,
    },
    Locked {
        node: Node,
    },
}

/// Where a search starts, and why there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Starts {
    Nearest(Node),
    BothEnds([Node; 2]),
    /// The node that the monster stands on.
    Underfoot(Node),
    /// The node that the monster is walking to from off the graph.
    Ahead(Node),
}

impl Starts {
    pub fn nodes(&self) -> &[Node] {
        match self {
            Self::BothEnds(ends) => ends,
            Self::Nearest(node) | Self::Underfoot(node) | Self::Ahead(node) => {
                std::slice::from_ref(node)
            }
        }
    }
}

/// A line of a monster's pseudocode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Line {
    Look,
    Charge,
    Timer,
    Nearest,
    SameNode,
    Starts,
    Search,
    Stand,
    Lock,
    Follow,
    Walk,
    Unlock,
    Catch,
    Field,
    GiveArrow,
    ReadArrows,
    KeepNode,
    DropNode,
    Smooth,
}

impl Line {
    /// From the top. Each policy has only some.
    pub const ALL: [Self; 19] = [
        Self::Look,
        Self::Charge,
        Self::Timer,
        Self::Nearest,
        Self::SameNode,
        Self::Starts,
        Self::Search,
        Self::Field,
        Self::GiveArrow,
        Self::ReadArrows,
        Self::Stand,
        Self::Smooth,
        Self::DropNode,
        Self::KeepNode,
        Self::Lock,
        Self::Follow,
        Self::Walk,
        Self::Unlock,
        Self::Catch,
    ];
}

impl CodeLine for Line {
    fn slot(self) -> usize {
        self as usize
    }

    fn reached_through(self) -> Option<Self> {
        None
    }
}

impl Step {
    pub(crate) fn line(self) -> Line {
        match self {
            Self::ChangeState { .. } => Line::Look,
            Self::Charge => Line::Charge,
            Self::CheckTimer(_) => Line::Timer,
            Self::FindNearest { .. } => Line::Nearest,
            Self::SameNode { .. } | Self::KeepStraight { .. } => Line::SameNode,
            Self::ChooseStarts(_) | Self::Ask { .. } => Line::Starts,
            Self::Searched { .. } => Line::Search,
            Self::GiveArrow { .. } => Line::GiveArrow,
            Self::MadeField { .. } => Line::Field,
            Self::ReadArrows { .. } => Line::ReadArrows,
            Self::LookPast { is_clear: true, .. } => Line::DropNode,
            Self::LookPast { .. } => Line::KeepNode,
            Self::Smoothed { .. } => Line::Smooth,
            Self::Lock { .. } => Line::Lock,
            Self::Stand => Line::Stand,
            Self::Follow { .. } => Line::Follow,
            Self::Walk { .. } => Line::Walk,
            Self::Unlock { .. } => Line::Unlock,
            Self::Catch | Self::Rest => Line::Catch,
        }
    }
}
