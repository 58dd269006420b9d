//! Which moves each search tries from a node, and what they cost.

use super::{Cost, Graph, Neighbours, Node, Search, Step};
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
        let listed = self.listed_neighbours(graph, node);
        if listed.is_some() || self.strategy.tests_on_generation() {
            let mut try_move = |search: &mut Self, neighbour: Node, cost: Cost| {
                try_move(search, neighbour, fixed_cost.unwrap_or(cost), tracer)
            };
            return self.for_each_move_by_a_books_rules(graph, node, &mut try_move);
        }
        graph.for_each_neighbour(
            node,
            #[inline(always)]
            |neighbour, cost| try_move(self, neighbour, fixed_cost.unwrap_or(cost), tracer),
        );
    }

    #[cold]
    fn for_each_move_by_a_books_rules(
        &mut self,
        graph: &impl Graph,
        node: Node,
        try_move: &mut dyn FnMut(&mut Self, Node, Cost),
    ) {
        for nth in 0.. {
            let Some((neighbour, cost)) = self.neighbour(graph, node, nth) else {
                return;
            };
            try_move(self, neighbour, cost);
            if self.note_generated(graph, neighbour) {
                return;
            }
        }
    }

    /// Returns whether the search ends there.
    pub(super) fn note_generated(&mut self, graph: &impl Graph, node: Node) -> bool {
        if self.strategy.tests_on_generation() && self.is_goal(graph, node) {
            self.goal_reached = Some(node);
        }
        self.goal_reached.is_some()
    }

    #[inline(always)]
    fn listed_neighbours<'a>(
        &self,
        graph: &'a impl Graph,
        node: Node,
    ) -> Option<&'a [(Node, Cost)]> {
        graph
            .listed_neighbours(node)
            .filter(|_| self.strategy.neighbours == Neighbours::Listed)
    }

    /// The `nth` that this search tries, from 0.
    pub(crate) fn neighbour(
        &self,
        graph: &impl Graph,
        node: Node,
        nth: usize,
    ) -> Option<(Node, Cost)> {
        match self.listed_neighbours(graph, node) {
            Some(listed) => listed.get(nth).copied(),
            None => graph.neighbour(node, nth),
        }
    }

    /// Breadth-first's g counts moves, and a reopened node leaves those beyond it too high a g.
    /// So there, the real cost has to be added up again.
    pub(super) fn cost_to(&self, graph: &impl Graph, goal: Node) -> Cost {
        if !self.strategy.algorithm.counts_moves() && self.reopened == 0 {
            return self.g(goal);
        }
        cost_back_along(graph, self.route_back_from(goal).into_iter())
    }
}

/// Of a route that is given from its end to its start.
pub(super) fn cost_back_along(graph: &impl Graph, mut nodes: impl Iterator<Item = Node>) -> Cost {
    let (mut cost, mut node) = (Cost::ZERO, nodes.next());
    for parent in nodes {
        graph.for_each_neighbour(parent, |next, step| {
            cost = cost + step * usize::from(Some(next) == node)
        });
        node = Some(parent);
    }
    cost
}
