//! Either kind of map, and which searches suit it.

use std::sync::Arc;

use crate::geometry::Vec2;
use crate::language::t;
use crate::search::{
    Cost, GoalTest, Graph, Grid, Heuristic, Moves, Node, Rank, Revisits, Sketch, Strategy, Terrain,
    Waypoints,
};

#[derive(Clone, Debug)]
pub(crate) enum Map {
    Grid(Arc<Grid>),
    Waypoints(Arc<Waypoints>),
}

/// A map is compared with itself on every pass, which must not mean reading all of it.
impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Grid(a), Self::Grid(b)) => Arc::ptr_eq(a, b) || a == b,
            (Self::Waypoints(a), Self::Waypoints(b)) => Arc::ptr_eq(a, b) || a == b,
            _ => false,
        }
    }
}

impl Map {
    /// Where a node's centre is. A cell is 1 wide.
    pub fn position(&self, node: Node) -> Vec2 {
        match self {
            Self::Grid(grid) => {
                let (x, y) = grid.cell(node);
                Vec2::new(x as f64 + 0.5, y as f64 + 0.5)
            }
            Self::Waypoints(graph) => graph.positions()[node],
        }
    }

    /// What a node is called: a cell by its column and row, and a waypoint by its name or letter.
    pub fn name(&self, node: Node) -> String {
        match self {
            Self::Grid(grid) => {
                let (x, y) = grid.cell(node);
                format!("({x}, {y})")
            }
            Self::Waypoints(graph) => graph.name(node),
        }
    }

    /// Reads `3,4` on a grid, or a name on a graph.
    pub fn node_named(&self, name: &str) -> Option<Node> {
        let grid = match self {
            Self::Grid(grid) => grid,
            Self::Waypoints(graph) => return graph.node_named(name),
        };
        let (x, y) = name.split_once(',')?;
        let (x, y) = (x.trim().parse().ok()?, y.trim().parse().ok()?);
        (x < grid.width() && y < grid.height()).then(|| grid.node(x, y))
    }

    /// What jump point search needs and this map lacks, as the case that phrases select on.
    pub fn why_no_jumps(&self) -> Option<&'static str> {
        match self {
            Self::Waypoints(_) => Some("grid"),
            Self::Grid(grid) if grid.moves() == Moves::Four => Some("diagonals"),
            Self::Grid(grid) if !grid.other_goals.is_empty() => Some("one-goal"),
            Self::Grid(grid) => (!grid.allows_jumps()).then_some("even-costs"),
        }
    }

    /// Whether this search has an h here that is not just 0.
    pub fn has_h(&self, strategy: Strategy, goal: Node) -> bool {
        let is_wanted =
            strategy.algorithm.uses_heuristic() && strategy.heuristic != Heuristic::Zero;
        is_wanted
            && self.why_no_h(strategy, goal).is_none()
            && (self.offset(goal, goal).is_some() || self.uses_given_h(strategy, goal).is_some())
    }

    /// If so, whether that is admissible and whether it is consistent.
    fn uses_given_h(&self, strategy: Strategy, goal: Node) -> Option<[bool; 2]> {
        self.as_graph()?
            .given_h_is(goal)
            .filter(|_| strategy.heuristic == Heuristic::Auto)
    }

    /// Why h is not what the user may expect.
    pub fn why_no_h(&self, strategy: Strategy, goal: Node) -> Option<String> {
        let labels = self
            .as_graph()
            .filter(|_| strategy.algorithm.uses_heuristic())?
            .labels();
        match (strategy.heuristic, &labels.given_h) {
            (Heuristic::Auto, Some(given)) if given.goal != goal && labels.is_schematic => {
                Some(t!("search-no-h-other-goal", goal = self.name(given.goal)))
            }
            (Heuristic::Auto, None)
                if labels.is_schematic && strategy.algorithm.rank() == Rank::H =>
            {
                Some(t!("search-no-h-for-greedy").into())
            }
            (Heuristic::Auto | Heuristic::Zero, _) => None,
            _ => labels
                .is_schematic
                .then(|| t!("search-no-h-no-coordinates").into()),
        }
    }

    pub fn as_graph(&self) -> Option<&Waypoints> {
        match self {
            Self::Waypoints(graph) => Some(graph),
            Self::Grid(_) => None,
        }
    }

    /// A search that is certain to find a cheapest path.
    pub fn surest_strategy(&self, goal: Node) -> Strategy {
        let is_in_doubt = self.why_not_cheapest(Strategy::default(), goal).is_some();
        Strategy {
            heuristic: if is_in_doubt {
                Heuristic::Zero
            } else {
                Heuristic::Auto
            },
            ..Strategy::default()
        }
    }

    /// Whether h is known to be consistent, so that a closed node's g is final.
    pub fn closes_for_good(&self, strategy: Strategy, goal: Node) -> bool {
        self.why_not_cheapest(
            Strategy {
                reopen: false,
                goal_test: GoalTest::Expand,
                revisits: Revisits::Never,
                ..strategy
            },
            goal,
        )
        .is_none()
    }

    /// Why a search may return a path that is not the cheapest.
    pub fn why_not_cheapest(&self, strategy: Strategy, goal: Node) -> Option<&'static str> {
        let [is_admissible, is_consistent] = self.uses_given_h(strategy, goal).unwrap_or([true; 2]);
        let overestimates = match (strategy.heuristic, self) {
            (Heuristic::Auto | Heuristic::Zero, _) => !is_admissible && !is_consistent,
            (_, Self::Waypoints(graph)) if graph.labels().is_schematic => false,
            (Heuristic::Manhattan, Self::Grid(grid)) => grid.moves() == Moves::Eight,
            (Heuristic::Octile | Heuristic::Euclidean | Heuristic::Chebyshev, Self::Grid(_)) => {
                false
            }
            (Heuristic::Octile | Heuristic::Manhattan, Self::Waypoints(_)) => true,
            (Heuristic::Euclidean | Heuristic::Chebyshev, Self::Waypoints(graph)) => {
                graph.cost_per_pixel() < 1.0
            }
        };
        let of_h = if strategy.tests_on_generation() {
            Some(t!("search-doubt-generate"))
        } else if !is_consistent && is_admissible && !strategy.reopen && !strategy.keeps_paths() {
            Some(t!("search-doubt-inconsistent"))
        } else if overestimates {
            Some(t!("search-doubt-heuristic"))
        } else {
            (strategy.weight > 1.0).then_some(t!("search-doubt-weight"))
        };
        strategy.algorithm.shown().doubt(of_h)
    }

    /// Roughly how much memory it takes.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Grid(grid) => 3 * grid.node_count(),
            Self::Waypoints(graph) => 100 * graph.node_count() + 32 * graph.edges().count(),
        }
    }

    pub fn is_as_large_as(&self, other: &Self) -> bool {
        let width = |map: &Self| map.as_grid().map(Grid::width);
        (self.node_count(), width(self)) == (other.node_count(), width(other))
    }

    /// `None` if no edge leads that way.
    pub fn cost_of_move(&self, from: Node, to: Node) -> Option<Cost> {
        let mut found = None;
        self.for_each_neighbour(from, |node, cost| {
            found = found.or((node == to).then_some(cost))
        });
        found
    }

    pub fn set_other_goals(&mut self, goals: Vec<Node>) {
        match self {
            _ if self.other_goals() == goals => {}
            Self::Grid(grid) => Arc::make_mut(grid).other_goals = goals,
            Self::Waypoints(graph) => {
                let mut sketch = Sketch::of(graph);
                sketch.labels.other_goals = goals;
                *graph = Arc::new(sketch.graph());
            }
        }
    }

    /// The nodes with arrows between them. The middle of a long path is left out.
    pub fn path_in_words(&self, nodes: &[Node], most: usize) -> String {
        let mut names = Vec::from_iter(nodes.iter().map(|&node| self.name(node)));
        if names.len() > most {
            names.splice(1..names.len() + 2 - most, ["…".into()]);
        }
        names.join("→")
    }

    pub fn is_wall(&self, node: Node) -> bool {
        matches!(self, Self::Grid(grid) if grid.terrain(node) == Terrain::Wall)
    }
}

impl Graph for Map {
    fn node_count(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.node_count(),
            Self::Waypoints(graph) => graph.node_count(),
        }
    }

    #[inline]
    fn for_each_neighbour(&self, node: Node, visit: impl FnMut(Node, Cost)) {
        match self {
            Self::Grid(grid) => grid.for_each_neighbour(node, visit),
            Self::Waypoints(graph) => graph.for_each_neighbour(node, visit),
        }
    }

    fn offset(&self, from: Node, to: Node) -> Option<(f64, f64)> {
        if let Self::Waypoints(graph) = self {
            return graph.offset(from, to);
        }
        let way = self.position(to) - self.position(from);
        Some((way.x.abs(), way.y.abs()))
    }

    fn neighbour(&self, node: Node, nth: usize) -> Option<(Node, Cost)> {
        match self {
            Self::Grid(grid) => grid.neighbour(node, nth),
            Self::Waypoints(graph) => graph.neighbour(node, nth),
        }
    }

    fn listed_neighbours(&self, node: Node) -> Option<&[(Node, Cost)]> {
        self.as_graph()?.listed_neighbours(node)
    }

    #[inline]
    fn other_goals(&self) -> &[Node] {
        match self {
            Self::Grid(grid) => grid.other_goals(),
            Self::Waypoints(graph) => graph.other_goals(),
        }
    }

    fn estimates_all_goals(&self, goal: Node) -> bool {
        self.as_graph()
            .is_some_and(|graph| graph.estimates_all_goals(goal))
    }

    fn as_grid(&self) -> Option<&Grid> {
        match self {
            Self::Grid(grid) => Some(grid),
            Self::Waypoints(_) => None,
        }
    }

    #[inline]
    fn estimate(&self, from: Node, to: Node) -> Cost {
        match self {
            Self::Grid(grid) => grid.estimate(from, to),
            Self::Waypoints(graph) => graph.estimate(from, to),
        }
    }
}
