//! Whether a heuristic is admissible and whether it is consistent, and where it is not.

use super::{Algorithm, Cost, Graph, Node, Search, Strategy, Waypoints};
use crate::trace::NoTrace;

/// Each list has its worst case first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Audit {
    pub overestimates: Vec<Overestimate>,
    pub drops: Vec<Drop>,
}

/// A node whose h is above the cost of its best path to the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Overestimate {
    pub node: Node,
    pub h: Cost,
    pub true_cost: Cost,
}

/// An edge along which h falls by more than the edge costs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Drop {
    pub ends: [Node; 2],
    pub h: [Cost; 2],
    pub cost: Cost,
}

impl Audit {
    /// Of the h that `strategy` uses, with its weight.
    pub fn of(graph: &Waypoints, goal: Node, strategy: Strategy) -> Self {
        let h = |node: Node| strategy.h(graph, node, goal);
        let excess = |a: Cost, b: Cost| f64::from(a) - f64::from(b);
        let drop = |(a, b, cost)| Drop {
            ends: [a, b],
            h: [h(a), h(b)],
            cost,
        };
        let mut drops: Vec<Drop> = (graph.arcs().map(drop))
            .filter(|drop| drop.h[0].is_clearly_above(drop.cost + drop.h[1]))
            .collect();
        let steepness = |drop: &Drop| excess(drop.h[0], drop.cost + drop.h[1]);
        drops.sort_by(|a, b| steepness(b).total_cmp(&steepness(a)));
        // A consistent h that is 0 at the goal is admissible too.
        if drops.is_empty()
            && [goal]
                .iter()
                .chain(graph.other_goals())
                .all(|&goal| h(goal) == Cost::ZERO)
        {
            return Self::default();
        }

        let back = search_back_from(graph, goal);
        let at = |&node: &Node| Overestimate {
            node,
            h: h(node),
            true_cost: back.g(node),
        };
        let mut overestimates: Vec<Overestimate> = (back.reached().iter().map(at))
            .filter(|over| over.h.is_clearly_above(over.true_cost))
            .collect();
        overestimates.sort_by(|a, b| excess(b.h, b.true_cost).total_cmp(&excess(a.h, a.true_cost)));
        Self {
            overestimates,
            drops,
        }
    }

    pub fn is_admissible(&self) -> bool {
        self.overestimates.is_empty()
    }

    pub fn is_consistent(&self) -> bool {
        self.drops.is_empty()
    }
}

/// Dijkstra's search against the edges. Each node's g is then its true cost to `goal`.
fn search_back_from(graph: &Waypoints, goal: Node) -> Search {
    let back = &graph.reversed().into_owned().with_one_goal();
    let dijkstra = Strategy {
        algorithm: Algorithm::Dijkstra,
        ..Strategy::default()
    };
    let no_node = back.node_count();
    let mut search = Search::with_strategy(back, no_node, dijkstra);
    for &other in graph.other_goals() {
        search.add_start(back, other, Cost::ZERO, &mut NoTrace);
    }
    search.run_from(back, goal, &mut NoTrace);
    search
}
