//! Tree search, in which the frontier holds paths, and iterative deepening.

use super::depth_first::Visit;
use super::{Cost, Graph, Node, Revisits, Search, Status, Step, Verdict};
use crate::trace::Tracer;

/// One depth-first search of iterative deepening.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Round {
    pub limit: usize,
    /// Otherwise a deeper round would find nothing more.
    has_met_the_limit: bool,
}

impl Search {
    /// One turn of a best-first tree search. Returns false once the search is over.
    pub(super) fn extend_the_best_path(
        &mut self,
        graph: &impl Graph,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> bool {
        let Some(node) = self.take_the_best_path() else {
            return self.finish(Step::NoPath, tracer);
        };
        tracer.record(Step::Expand { node }, self);

        if self.is_goal(graph, node) {
            return self.finish_at(graph, node, tracer);
        }

        self.for_each_move(
            graph,
            node,
            tracer,
            |search, neighbour, move_cost, tracer| {
                search.extend(graph, [node, neighbour], move_cost, tracer);
            },
        );
        true
    }

    /// Visits one node depth first, and finds the next. Returns false once the search is over.
    pub(super) fn extend_the_deepest_path(
        &mut self,
        graph: &impl Graph,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> bool {
        let Some(node) = self.take_the_best_path() else {
            return self.begin_a_deeper_round(graph, tracer) || self.finish(Step::NoPath, tracer);
        };
        self.visits.push(Visit::of(node, self.g(node)));
        tracer.record(Step::Expand { node }, self);

        if self.is_goal(graph, node) {
            return self.finish_at(graph, node, tracer);
        }

        if self.depth_limit() == Some(self.visits.len() - 1) {
            self.round.has_met_the_limit = true;
            tracer.record(Step::CutOff { node }, self);
            self.go_back();
        }
        while let Some((node, next)) = self.next_neighbour(graph) {
            let Some((neighbour, move_cost)) = next else {
                self.go_back();
                tracer.record(Step::GoBack { node }, self);
                continue;
            };
            if self.extend(graph, [node, neighbour], move_cost, tracer) == Verdict::Added {
                break;
            }
        }
        true
    }

    /// Returns false if there is none.
    fn begin_a_deeper_round(
        &mut self,
        graph: &impl Graph,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> bool {
        if !std::mem::take(&mut self.round.has_met_the_limit) {
            return false;
        }
        self.round.limit += 1;
        self.records.unsee(self.reached.drain(..));
        self.paths.shown.clear();
        let start = self.paths.all[0];
        self.add_path(graph, start.end, start.g);
        tracer.record(
            Step::Round {
                start: start.end,
                limit: self.round.limit,
            },
            self,
        );
        true
    }

    fn extend(
        &mut self,
        graph: &impl Graph,
        [node, neighbour]: [Node; 2],
        move_cost: Cost,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> Verdict {
        let verdict = self.why_not_to(neighbour).unwrap_or(Verdict::Added);
        if verdict == Verdict::Added {
            self.add_path(graph, neighbour, self.g(node) + move_cost);
        }
        tracer.record(
            Step::Neighbour {
                node,
                neighbour,
                move_cost,
                verdict,
            },
            self,
        );
        verdict
    }

    /// Why the current path may not go on to `node`.
    pub(crate) fn why_not_to(&self, node: Node) -> Option<Verdict> {
        let is_on_the_path = || self.paths.nodes(self.paths.current).any(|own| own == node);
        match self.strategy.revisit_rule() {
            Revisits::Always => None,
            Revisits::NoLoops => is_on_the_path().then_some(Verdict::OnThePath),
            Revisits::Never | Revisits::Auto => {
                (self.status(node) == Status::Closed).then_some(Verdict::AlreadyClosed)
            }
        }
    }

    fn go_back(&mut self) {
        self.visits.pop();
        self.paths.current = self.paths.current.and_then(|id| self.paths.all[id].parent);
        self.paths
            .current
            .into_iter()
            .for_each(|id| self.show_path(id));
    }

    /// `goal`'s record shows the path that has been found.
    pub(super) fn walk_back_along_the_path(
        &mut self,
        graph: &impl Graph,
        goal: Node,
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        self.paths.current = self.paths.shown.get(&goal).copied();
        let ids = Vec::from_iter(self.paths.lineage(self.paths.current));
        let nodes = Vec::from_iter(self.paths.nodes(self.paths.current));
        self.cost = Some(super::moves::cost_back_along(graph, nodes.iter().copied()));
        ids.iter().rev().for_each(|&id| self.show_path(id));
        tracer.record(Step::GoalTaken, self);
        self.path.push(goal);
        for (&[node, parent], &id) in nodes.array_windows().zip(&ids[1..]) {
            self.show_path(id);
            self.path.push(parent);
            tracer.record(Step::WalkBack { node, parent }, self);
        }
        self.path.reverse();
    }
}
