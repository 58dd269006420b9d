//! The choices that turn one best-first search into a whole family.

use serde::{Deserialize, Serialize};

use super::{Cost, GoalTest, Graph, Neighbours, Node, Revisits, Ties};

/// The default is plain A* with an estimate that is never too high.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Strategy {
    pub algorithm: Algorithm,
    pub heuristic: Heuristic,
    /// What h is multiplied by, in A* and jump point search.
    pub weight: f64,
    pub ties: Ties,
    /// Whether a closed node that is offered a strictly lower g is opened again.
    pub reopen: bool,
    pub neighbours: Neighbours,
    pub goal_test: GoalTest,
    pub revisits: Revisits,
}

impl Default for Strategy {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::default(),
            heuristic: Heuristic::default(),
            weight: 1.0,
            ties: Ties::default(),
            reopen: false,
            neighbours: Neighbours::default(),
            goal_test: GoalTest::default(),
            revisits: Revisits::default(),
        }
    }
}

/// How a search picks the next node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Algorithm {
    /// f = g + h
    #[default]
    Astar,
    /// f = g
    Dijkstra,
    /// f = h
    Greedy,
    /// f = g, with every move costing 1
    Bfs,
    /// A* that opens only jump points. It needs a grid with 8 moves and no cell costs
    Jps,
    /// On to the first neighbour not yet expanded, and back when there is none
    Dfs,
    /// Depth-first to depth 0, then to depth 1, and so on
    IterativeDeepening,
}

/// What a search picks the next node by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rank {
    GPlusH,
    G,
    H,
    /// It goes on from the newest node.
    Depth,
}

/// Which nodes an expansion offers a route to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Neighbours,
    NeighboursAtCostOne,
    JumpPoints,
}

/// The formula for h.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Heuristic {
    /// The map's own, which never overestimates
    #[default]
    Auto,
    Octile,
    Euclidean,
    Manhattan,
    Chebyshev,
    Zero,
}

impl Strategy {
    #[inline(always)]
    pub(crate) fn h(self, graph: &impl Graph, node: Node, goal: Node) -> Cost {
        let h = self.h_to(graph, node, goal);
        match graph.other_goals() {
            [] => h,
            _ if self.heuristic == Heuristic::Auto && graph.estimates_all_goals(goal) => h,
            others => self.least_h(graph, node, others).min(h),
        }
    }

    #[cold]
    fn least_h(self, graph: &impl Graph, node: Node, goals: &[Node]) -> Cost {
        goals
            .iter()
            .map(|&goal| self.h_to(graph, node, goal))
            .fold(Cost::MAX, Cost::min)
    }

    #[inline(always)]
    fn h_to(self, graph: &impl Graph, node: Node, goal: Node) -> Cost {
        let h = match self.heuristic {
            _ if !self.algorithm.uses_heuristic() => return Cost::ZERO,
            Heuristic::Auto => graph.estimate(node, goal),
            formula => graph
                .offset(node, goal)
                .map_or(Cost::ZERO, |(across, down)| formula.of(across, down)),
        };
        if self.is_weighted() {
            h.times(Cost::new(self.weight))
        } else {
            h
        }
    }

    #[inline(always)]
    pub(crate) fn f(self, g: Cost, h: Cost) -> Cost {
        match self.algorithm.rank() {
            Rank::H => h,
            Rank::GPlusH | Rank::G | Rank::Depth => g + h,
        }
    }

    /// The rule that `ties` stands for in this search. It is never [`Ties::Auto`].
    #[inline(always)]
    pub(crate) fn tie_rule(self) -> Ties {
        match self.ties {
            Ties::Auto => self.algorithm.usual_ties(),
            given => given,
        }
    }

    #[inline(always)]
    pub(crate) fn is_weighted(self) -> bool {
        self.algorithm.takes_weight() && self.weight != 1.0
    }
}

impl Algorithm {
    pub(crate) const ALL: [Self; 7] = [
        Self::Astar,
        Self::Dijkstra,
        Self::Greedy,
        Self::Bfs,
        Self::Dfs,
        Self::IterativeDeepening,
        Self::Jps,
    ];

    /// All that sets one search apart from the others.
    #[inline(always)]
    fn rules(self) -> (Rank, Reach) {
        match self {
            Self::Astar => (Rank::GPlusH, Reach::Neighbours),
            Self::Dijkstra => (Rank::G, Reach::Neighbours),
            Self::Greedy => (Rank::H, Reach::Neighbours),
            Self::Bfs => (Rank::G, Reach::NeighboursAtCostOne),
            Self::Jps => (Rank::GPlusH, Reach::JumpPoints),
            Self::Dfs | Self::IterativeDeepening => (Rank::Depth, Reach::Neighbours),
        }
    }

    #[inline(always)]
    pub(crate) fn rank(self) -> Rank {
        self.rules().0
    }

    #[inline(always)]
    pub(crate) fn jumps(self) -> bool {
        self.rules().1 == Reach::JumpPoints
    }

    /// Whether its g is a number of moves, and not their cost.
    #[inline(always)]
    pub(crate) fn counts_moves(self) -> bool {
        self.rules().1 == Reach::NeighboursAtCostOne
    }

    #[inline(always)]
    pub(crate) fn is_breadth_first(self) -> bool {
        self.counts_moves() && self.rank() == Rank::G
    }

    /// Whether it takes the open node with the lowest f.
    #[inline(always)]
    pub(crate) fn is_best_first(self) -> bool {
        self.rank() != Rank::Depth
    }

    #[inline(always)]
    pub(crate) fn usual_ties(self) -> Ties {
        if self.is_breadth_first() {
            Ties::FirstIn
        } else {
            Ties::H
        }
    }

    pub(crate) fn deepens(self) -> bool {
        self == Self::IterativeDeepening
    }

    pub(crate) fn usual_revisits(self) -> Revisits {
        if self.deepens() {
            Revisits::NoLoops
        } else {
            Revisits::Never
        }
    }

    #[inline(always)]
    pub(crate) fn can_reopen(self) -> bool {
        self.is_best_first() && !self.jumps()
    }

    #[inline(always)]
    pub(crate) fn uses_heuristic(self) -> bool {
        matches!(self.rank(), Rank::GPlusH | Rank::H)
    }

    #[inline(always)]
    pub(crate) fn takes_weight(self) -> bool {
        self.rank() == Rank::GPlusH
    }
}

impl Heuristic {
    /// The estimate for a goal that lies this far across and this far down.
    fn of(self, across: f64, down: f64) -> Cost {
        let (short, long) = (across.min(down), across.max(down));
        match self {
            Self::Auto | Self::Octile => {
                Cost::SQRT_2.times(Cost::new(short)) + Cost::new(long - short)
            }
            Self::Euclidean => Cost::of_line(across, down),
            Self::Manhattan => Cost::new(across + down),
            Self::Chebyshev => Cost::new(long),
            Self::Zero => Cost::ZERO,
        }
    }
}
