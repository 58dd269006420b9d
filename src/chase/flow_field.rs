//! A flow field: one Dijkstra search from the goal tells every node its next step.
//!
//! It goes against the edges, so a node's parent in that search is its next step towards the
//! goal. Any number of monsters can then read their paths off, with no search of their own.

use super::monster::Surroundings;
use super::policy::{ReplanFromEdge, Rule};
use super::{ChaseTracer, Level, Monster, Starts, State, Step};
use crate::search::{self, Algorithm, Cost, Graph, Node, Search, Strategy, Waypoints};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FlowField {
    /// By node. One that cannot reach the goal has none.
    arrows: Vec<Option<Arrow>>,
    /// The nodes that the search expanded.
    pub expanded: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arrow {
    /// `None` on the goal.
    pub next: Option<Node>,
    /// Of the rest of the way.
    pub cost: Cost,
    /// How many nodes got theirs earlier.
    pub rank: usize,
}

impl FlowField {
    /// It calls `tell` as each node gets its arrow.
    pub fn towards(graph: &Waypoints, goal: Node, mut tell: impl FnMut(Node, Arrow)) -> Self {
        let (mut arrows, mut expanded) = (vec![None; graph.node_count()], 0);
        let dijkstra = Strategy {
            algorithm: Algorithm::Dijkstra,
            ..Strategy::default()
        };
        let graph = &*graph.reversed();
        // It looks for a node that is not there, and so stops only when it has expanded them all.
        let mut search = Search::with_strategy(graph, graph.node_count(), dijkstra);
        search.run_from(graph, goal, &mut |step, search: &Search| {
            if let search::Step::Expand { node } = step {
                let arrow = Arrow {
                    next: search.parent(node),
                    cost: search.g(node),
                    rank: expanded,
                };
                (arrows[node], expanded) = (Some(arrow), expanded + 1);
                tell(node, arrow);
            }
        });
        Self { arrows, expanded }
    }

    pub fn arrow(&self, node: Node) -> Option<Arrow> {
        self.arrows[node]
    }

    /// From `start` to the goal, with both.
    pub fn path_from(&self, start: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(start), |&node| self.arrow(node)?.next)
    }
}

/// It starts as the fix does, and a field takes the place of the search.
#[derive(Clone, Copy)]
pub(super) struct FollowTheField;

impl Rule for FollowTheField {
    fn starts(self, monster: &Monster, level: &Level, nearest: Node, goal: Node) -> Starts {
        ReplanFromEdge.starts(monster, level, nearest, goal)
    }

    /// The first monster that needs a field in a frame makes it, and the rest share it.
    fn find_nodes(
        self,
        monster: &mut Monster,
        world: Surroundings,
        starts: Starts,
        goal: Node,
        tracer: &mut impl ChaseTracer,
    ) -> Option<Vec<Node>> {
        tracer.record(Step::ChooseStarts(starts), monster);
        let (graph, mut is_own) = (&*world.level.graph, false);
        let mut make = || {
            is_own = true;
            FlowField::towards(graph, goal, |node, Arrow { next, cost, .. }| {
                tracer.record(Step::GiveArrow { node, next, cost }, monster)
            })
        };
        // Each patrol has a goal of its own, so it can share nothing.
        let field = match monster.state {
            State::Patrol => &make(),
            State::Stalking | State::Direct => world.field.get_or_init(make),
        };
        if is_own {
            monster.totals.searches += 1;
            monster.totals.expanded += field.expanded as u64;
            tracer.record(
                Step::MadeField {
                    expanded: field.expanded,
                },
                monster,
            );
        }

        let cost_by = |&start: &Node| {
            let rest = field.arrow(start)?.cost;
            Some((
                starts.cost_from(monster.position, graph, start) + rest,
                rest,
                start,
            ))
        };
        let first = starts
            .nodes()
            .iter()
            .filter_map(cost_by)
            .min()
            .map(|(.., start)| start);
        tracer.record(Step::ReadArrows { first }, monster);
        Some(field.path_from(first?).collect())
    }

    fn keeps_to_its_last_leg(self) -> bool {
        true
    }
}
