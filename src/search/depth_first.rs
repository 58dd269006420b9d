//! Depth-first search: on to the first neighbour not yet expanded, and back when there is none.
//!
//! It is the textbook's recursion, with the calls kept on a stack so that it can pause.

use super::{Cost, Graph, Node, Search, Status, Step, Verdict};
use crate::trace::Tracer;

/// A call of `visit` that has not returned.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    pub node: u32,
    neighbours_tried: u32,
    pub g: Cost,
}

impl Visit {
    pub fn of(node: Node, g: Cost) -> Self {
        Self {
            node: node as u32,
            neighbours_tried: 0,
            g,
        }
    }
}

impl Search {
    /// Visits one node, and finds the next. Returns false once the search is over.
    pub(super) fn go_deeper(
        &mut self,
        graph: &impl Graph,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> bool {
        let Some(node) = self.close_the_best_open_node() else {
            return self.finish(Step::NoPath, tracer);
        };
        self.visits.push(Visit::of(node, self.g(node)));
        tracer.record(Step::Expand { node }, self);

        if self.is_goal(graph, node) {
            return self.finish_at(graph, node, tracer);
        }

        while let Some((node, next)) = self.next_neighbour(graph) {
            let Some((neighbour, move_cost)) = next else {
                self.visits.pop();
                tracer.record(Step::GoBack { node }, self);
                continue;
            };
            let verdict = if self.status(neighbour) == Status::Closed {
                Verdict::AlreadyClosed
            } else {
                self.open_node(graph, neighbour, self.g(node) + move_cost, node);
                Verdict::Added
            };
            tracer.record(
                Step::Neighbour {
                    node,
                    neighbour,
                    move_cost,
                    verdict,
                },
                self,
            );
            if verdict == Verdict::Added {
                break;
            }
        }
        true
    }

    /// The deepest node being visited, and the next of its neighbours if it has one left.
    pub(super) fn next_neighbour(
        &mut self,
        graph: &impl Graph,
    ) -> Option<(Node, Option<(Node, Cost)>)> {
        let visit = self.visits.last_mut()?;
        let (node, nth) = (visit.node as Node, visit.neighbours_tried as usize);
        visit.neighbours_tried += 1;
        Some((node, self.neighbour(graph, node, nth)))
    }
}
