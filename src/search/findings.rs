//! What a search can be asked, at any step.

use super::open_list::Queued;
use super::{Cost, Graph, Node, PathId, Search, Status, Strategy};

/// What a node is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OpenNode {
    pub f: Cost,
    pub h: Cost,
    pub node: Node,
    pub g: Cost,
    /// In a tree search, the one that ends there.
    pub path: Option<PathId>,
}

impl Search {
    /// The path from start to goal, both included, or nothing if there is none.
    /// During the walk back, it is the nodes walked so far, from the goal.
    pub fn path(&self) -> &[Node] {
        &self.path
    }

    /// The path's cost, once the goal has been expanded.
    pub fn cost(&self) -> Option<Cost> {
        self.cost
    }

    /// How many nodes have been taken from the open list. A reopened node counts each time.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    /// How many cells jump point search has stepped on in its scans.
    pub fn scanned(&self) -> u64 {
        self.scans.cells
    }

    pub fn open_count(&self) -> usize {
        match self.keeps_paths {
            true => self.paths.frontier.len(),
            false => self.reached.len() + self.reopened - self.expanded,
        }
    }

    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    pub(crate) fn goal(&self) -> Node {
        self.goal
    }

    /// The one of its goals that it has come to.
    pub(crate) fn goal_reached(&self) -> Node {
        self.goal_reached.unwrap_or(self.goal)
    }

    /// In iterative deepening, how many moves from the start this round goes.
    pub fn depth_limit(&self) -> Option<usize> {
        self.strategy
            .algorithm
            .deepens()
            .then_some(self.round.limit)
    }

    /// In a tree search, the path that is being extended.
    pub(crate) fn current_path(&self) -> Option<PathId> {
        self.paths.current
    }

    /// In a tree search, the path that the node's record shows.
    pub(crate) fn path_to(&self, node: Node) -> Option<PathId> {
        self.paths.shown.get(&node).copied()
    }

    /// From its start to its end.
    pub(crate) fn nodes_of(&self, path: Option<PathId>) -> Vec<Node> {
        let mut nodes = Vec::from_iter(self.paths.nodes(path));
        nodes.reverse();
        nodes
    }

    /// The node, its parent, and so on to the start.
    pub(crate) fn route_back_from(&self, node: Node) -> Vec<Node> {
        match self.keeps_paths {
            true => self.paths.nodes(self.path_to(node)).collect(),
            false => std::iter::successors(Some(node), |&node| self.parent(node)).collect(),
        }
    }

    pub(crate) fn reached(&self) -> &[Node] {
        &self.reached
    }

    /// The scans of the current expansion, each from its first cell to its last.
    pub(crate) fn rays(&self) -> &[(Node, Node)] {
        &self.scans.rays
    }

    #[inline]
    pub(crate) fn status(&self, node: Node) -> Status {
        self.records.status(node)
    }

    #[inline]
    pub(crate) fn g(&self, node: Node) -> Cost {
        self.records.g(node)
    }

    /// A reached node's f and h.
    pub(crate) fn entry(&self, graph: &impl Graph, node: Node) -> OpenNode {
        let h = self.strategy.h(graph, node, self.goal);
        OpenNode {
            f: self.strategy.f(self.g(node), h),
            h,
            node,
            g: self.g(node),
            path: self.path_to(node),
        }
    }

    /// Which expansion closed a node, counting from 1.
    pub(crate) fn order(&self, node: Node) -> Option<usize> {
        self.records.closed_by(node)
    }

    #[inline]
    pub(crate) fn parent(&self, node: Node) -> Option<Node> {
        self.records.parent(node)
    }

    /// The open nodes in the order in which they would be taken.
    pub(crate) fn open_list(&self, graph: &impl Graph) -> Vec<OpenNode> {
        if self.keeps_paths {
            let entry = |&(Queued { f, node, .. }, id): &(Queued, PathId)| OpenNode {
                f,
                g: self.paths.all[id].g,
                path: Some(id),
                ..self.entry(graph, node)
            };
            return self.paths.frontier.iter().map(entry).collect();
        }
        let is_current = |&Queued { f, tie, node }: &Queued| {
            self.status(node) == Status::Open
                && self.ties.is_latest(node, tie)
                && f == self.entry(graph, node).f
        };
        let mut list: Vec<Queued> = self.open.entries().filter(is_current).collect();
        list.sort_unstable();
        // Where f ignores g, an improved node's old entry looks just like its new one.
        list.dedup();
        list.iter()
            .map(|queued| self.entry(graph, queued.node))
            .collect()
    }

    /// In depth-first search, the nodes whose visits have not ended, from the start on.
    pub(crate) fn stack(&self) -> impl DoubleEndedIterator<Item = Node> + ExactSizeIterator {
        self.visits.iter().map(|visit| visit.node as Node)
    }

    /// The g of the node that is so many moves down that stack.
    pub(crate) fn g_at_depth(&self, depth: usize) -> Cost {
        self.visits[depth].g
    }

    /// Roughly how much memory a copy takes.
    pub(crate) fn bytes(&self) -> usize {
        self.records.bytes()
            + self.paths.bytes()
            + size_of_val(self.reached())
            + size_of_val(&self.visits[..])
            + self.open.len() * size_of::<Queued>()
    }
}
