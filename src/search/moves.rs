//! Which moves each search tries from a node, and what they cost.

use super::{Cost, Graph, Node, Search, Step};
use crate::trace::Tracer;

impl Search {
    /// Calls `try_move` with each node that can be reached from `node`, and the cost of that.
    #[inline(always)]
    pub(super) fn for_each_move<T: Tracer<Step, Self>>(
        &mut self,
        graph: &impl Graph,
        node: Node,
        tracer: &mut T,
        mut try_move: impl FnMut(&mut Self, Node, Cost, &mut T),
    ) {
        if let Some(grid) = graph.as_grid().filter(|_| self.strategy.algorithm.jumps()) {
            return self.for_each_jump(grid, node, tracer, try_move);
        }
        let fixed_cost = self.strategy.algorithm.counts_moves().then_some(Cost::ONE);
        graph.for_each_neighbour(
            node,
            #[inline(always)]
            |neighbour, cost| try_move(self, neighbour, fixed_cost.unwrap_or(cost), tracer),
        );
    }

    /// Breadth-first's g counts moves, and a reopened node leaves those beyond it too high a g.
    /// So there, the real cost has to be added up again.
    pub(super) fn cost_to(&self, graph: &impl Graph, goal: Node) -> Cost {
        if !self.strategy.algorithm.counts_moves() && self.reopened == 0 {
            return self.g(goal);
        }
        let (mut cost, mut node) = (Cost::ZERO, goal);
        while let Some(parent) = self.parent(node) {
            graph.for_each_neighbour(parent, |next, step| {
                cost = cost + step * usize::from(next == node)
            });
            node = parent;
        }
        cost
    }
}

/// The cells that a jump leaves out, which belong to the path too.
pub(super) fn passed_over(graph: &impl Graph, from: Node, to: Node) -> impl Iterator<Item = Node> {
    graph
        .as_grid()
        .into_iter()
        .flat_map(move |grid| grid.cells_between(from, to))
}
