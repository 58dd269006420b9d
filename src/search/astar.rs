//! A*.
//!
//! For each node, `g` is the cost of the best route found to it so far, and `h` is the estimate
//! of the rest of the way. A* always expands the open node with the lowest `f = g + h`.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Cost, Graph, Node, Step, Verdict};
use crate::trace::Tracer;

/// Searches from `start` to `goal`, and returns the finished search.
///
/// # Panics
/// If either node is not in the graph.
pub fn find_path(
    graph: &impl Graph,
    start: Node,
    goal: Node,
    tracer: &mut impl Tracer<Step, Search>,
) -> Search {
    let mut search = Search::new(graph, goal);
    search.add_start(graph, start, Cost::ZERO, tracer);
    while search.expand_next(graph, tracer) {}
    search
}

/// A search that can stop and go on between expansions.
#[derive(Clone, Debug)]
pub struct Search {
    goal: Node,
    nodes: Vec<Record>,
    /// An improved node is pushed again. Its old entry stays, and is dropped when it surfaces.
    open: BinaryHeap<Reverse<OpenNode>>,
    /// Every node that has been opened, in order.
    reached: Vec<Node>,
    expanded: usize,
    path: Vec<Node>,
    finished: bool,
}

/// Sorting by these fields in turn is the tie-break: lowest f, then lowest h, then lowest index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct OpenNode {
    pub f: Cost,
    pub h: Cost,
    pub node: Node,
}

#[derive(Clone, Copy, Debug, Default)]
struct Record {
    g: Cost,
    /// A start is its own parent.
    parent: u32,
    status: Status,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Status {
    #[default]
    Unseen,
    Open,
    Closed,
}

impl Search {
    /// A search with nothing open yet. Give it a start with [`Self::add_start`].
    pub fn new(graph: &impl Graph, goal: Node) -> Self {
        Self {
            goal,
            nodes: vec![Record::default(); graph.node_count()],
            open: BinaryHeap::new(),
            reached: Vec::new(),
            expanded: 0,
            path: Vec::new(),
            finished: false,
        }
    }

    /// Opens `node` as a start that costs `g` to get to. A search may have several starts.
    pub fn add_start(
        &mut self,
        graph: &impl Graph,
        node: Node,
        g: Cost,
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        self.offer_route(graph, node, g, node);
        tracer.record(Step::Start { node }, self);
    }

    /// One turn of the main loop. Returns false once the search is over.
    pub fn expand_next(
        &mut self,
        graph: &impl Graph,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> bool {
        if self.finished {
            return false;
        }
        let Some(node) = self.take_best() else {
            self.finished = true;
            tracer.record(Step::NoPath, self);
            return false;
        };
        tracer.record(Step::Expand { node }, self);

        if node == self.goal {
            tracer.record(Step::GoalTaken, self);
            self.walk_back(tracer);
            self.finished = true;
            tracer.record(Step::Found, self);
            return false;
        }

        graph.for_each_neighbour(node, |neighbour, move_cost| {
            let g = self.nodes[node].g + move_cost;
            let verdict = self.offer_route(graph, neighbour, g, node);
            let step = Step::Neighbour {
                node,
                neighbour,
                move_cost,
                verdict,
            };
            tracer.record(step, self);
        });
        true
    }

    /// Closes the best open node.
    fn take_best(&mut self) -> Option<Node> {
        while let Some(Reverse(OpenNode { node, .. })) = self.open.pop() {
            if self.nodes[node].status == Status::Open {
                self.nodes[node].status = Status::Closed;
                self.expanded += 1;
                return Some(node);
            }
        }
        None
    }

    /// Takes the route to `node` through `parent` if it is the first, or strictly cheaper.
    fn offer_route(&mut self, graph: &impl Graph, node: Node, g: Cost, parent: Node) -> Verdict {
        let known = self.nodes[node];
        let verdict = match known.status {
            Status::Closed => return Verdict::AlreadyClosed,
            Status::Open if g >= known.g => return Verdict::NoCheaper,
            Status::Open => Verdict::Improved { old_g: known.g },
            Status::Unseen => {
                self.reached.push(node);
                Verdict::Added
            }
        };
        self.nodes[node] = Record {
            g,
            parent: parent as u32,
            status: Status::Open,
        };
        let h = graph.estimate(node, self.goal);
        self.open.push(Reverse(OpenNode { f: g + h, h, node }));
        verdict
    }

    fn walk_back(&mut self, tracer: &mut impl Tracer<Step, Self>) {
        let mut node = self.goal;
        self.path.push(node);
        while let Some(parent) = self.parent(node) {
            self.path.push(parent);
            tracer.record(Step::WalkBack { node, parent }, self);
            node = parent;
        }
        self.path.reverse();
    }

    /// Forgets everything, in time that grows with the last search and not with the map.
    pub fn reset(&mut self, goal: Node) {
        for node in self.reached.drain(..) {
            self.nodes[node] = Record::default();
        }
        self.open.clear();
        self.path.clear();
        (self.goal, self.expanded, self.finished) = (goal, 0, false);
    }
}

/// What the search knows.
impl Search {
    /// The path from start to goal, both included, or nothing if there is none.
    /// During the walk back, it is the nodes walked so far, from the goal.
    pub fn path(&self) -> &[Node] {
        &self.path
    }

    /// The path's cost, once the goal has been expanded.
    pub fn cost(&self) -> Option<Cost> {
        (self.status(self.goal) == Status::Closed).then(|| self.g(self.goal))
    }

    /// How many nodes have been taken from the open list.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    pub fn open_count(&self) -> usize {
        self.reached.len() - self.expanded
    }

    pub(crate) fn goal(&self) -> Node {
        self.goal
    }

    pub(crate) fn reached(&self) -> &[Node] {
        &self.reached
    }

    pub(crate) fn status(&self, node: Node) -> Status {
        self.nodes[node].status
    }

    pub(crate) fn g(&self, node: Node) -> Cost {
        self.nodes[node].g
    }

    pub(crate) fn parent(&self, node: Node) -> Option<Node> {
        let parent = self.nodes[node].parent as Node;
        (self.status(node) != Status::Unseen && parent != node).then_some(parent)
    }

    /// The open nodes in the order in which they would be taken.
    pub(crate) fn open_list(&self) -> Vec<OpenNode> {
        let is_current = |entry: &OpenNode| {
            self.status(entry.node) == Status::Open && entry.f == self.g(entry.node) + entry.h
        };
        let entries = self.open.iter().map(|entry| entry.0);
        let mut list: Vec<OpenNode> = entries.filter(is_current).collect();
        list.sort_unstable();
        list
    }
}
