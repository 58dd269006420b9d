//! A* on grids and on waypoint graphs.
//!
//! ```
//! use sweepstar::search::{Grid, Moves, Terrain, find_path};
//! use sweepstar::trace::NoTrace;
//!
//! let mut grid = Grid::new(3, 3, Moves::Four);
//! grid.set(grid.node(1, 0), Terrain::Wall);
//!
//! let search = find_path(&grid, grid.node(0, 0), grid.node(2, 0), &mut NoTrace);
//!
//! assert_eq!(search.cost().map(f64::from), Some(4.0));
//! assert_eq!(search.path().len(), 5);
//! ```

mod astar;
mod audit;
#[cfg(test)]
mod convention_tests;
mod conventions;
mod cost;
#[cfg(test)]
mod course_tests;
mod depth_first;
mod endless;
#[cfg(test)]
mod exactness_tests;
mod exits;
mod findings;
mod generate;
mod grid;
mod jump_points;
#[cfg(test)]
mod jump_tests;
mod layout;
mod moves;
mod open_list;
mod paths;
mod records;
mod sketch;
mod steps;
mod stops;
mod strategy;
#[cfg(test)]
mod tests;
mod ties;
mod tree_search;
mod waypoints;

pub use astar::{Search, find_path};
pub(crate) use audit::Audit;
pub(crate) use conventions::Book;
pub use conventions::{GoalTest, Neighbours, Revisits};
pub use cost::Cost;
pub(crate) use findings::OpenNode;
pub(crate) use generate::Landscape;
pub use grid::{Grid, Moves, Terrain};
pub(crate) use layout::lay_out;
pub(crate) use paths::PathId;
pub(crate) use records::Status;
pub(crate) use sketch::Sketch;
pub(crate) use steps::Line;
pub use steps::{Step, Verdict};
pub(crate) use strategy::Rank;
pub use strategy::{Algorithm, Heuristic, Strategy};
pub use ties::Ties;
pub use waypoints::{Edge, Waypoints};
pub(crate) use waypoints::{GivenH, Labels, Listing};

/// A node's index. On a grid, nodes are numbered row by row.
pub type Node = usize;

/// All that A* needs to know of a map.
pub trait Graph {
    fn node_count(&self) -> usize;

    /// Calls `visit` with each neighbour and the cost of moving to it, in index order.
    fn for_each_neighbour(&self, node: Node, visit: impl FnMut(Node, Cost));

    /// The `nth` of those neighbours, from 0.
    fn neighbour(&self, node: Node, nth: usize) -> Option<(Node, Cost)> {
        let (mut seen, mut found) = (0, None);
        self.for_each_neighbour(node, |neighbour, cost| {
            found = found.or((seen == nth).then_some((neighbour, cost)));
            seen += 1;
        });
        found
    }

    /// Those neighbours in the order of [`Neighbours::Listed`], if that is another.
    fn listed_neighbours(&self, _node: Node) -> Option<&[(Node, Cost)]> {
        None
    }

    /// A search also ends at these, and its h is the least over all its goals.
    fn other_goals(&self) -> &[Node] {
        &[]
    }

    /// Whether [`Self::estimate`] to `goal` allows for the other goals already.
    fn estimates_all_goals(&self, _goal: Node) -> bool {
        false
    }

    /// The heuristic: a guess at the cost of the best path. Unless nodes are reopened, a cheapest
    /// path needs it to be consistent: across any edge, it drops by no more than that edge costs.
    fn estimate(&self, from: Node, to: Node) -> Cost;

    /// How far apart two nodes are, across and down. Without it, the named heuristics give 0.
    fn offset(&self, _from: Node, _to: Node) -> Option<(f64, f64)> {
        None
    }

    /// The map as a grid, which jump point search needs.
    fn as_grid(&self) -> Option<&Grid> {
        None
    }
}
