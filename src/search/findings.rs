//! What a search can be asked, at any step.

use super::{Cost, Graph, Node, OpenNode, Search, Status, Strategy};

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

    /// How many nodes have been taken from the open list.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    /// How many cells jump point search has stepped on in its scans.
    pub fn scanned(&self) -> u64 {
        self.scans.cells
    }

    pub fn open_count(&self) -> usize {
        self.reached.len() - self.expanded
    }

    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    pub(crate) fn goal(&self) -> Node {
        self.goal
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
        self.strategy.rank(graph, node, self.g(node), self.goal)
    }

    /// Which expansion closed a node, counting from 1.
    pub(crate) fn order(&self, node: Node) -> Option<usize> {
        self.records.closed_by(node)
    }

    pub(crate) fn parent(&self, node: Node) -> Option<Node> {
        self.records.parent(node)
    }

    /// The open nodes in the order in which they would be taken.
    pub(crate) fn open_list(&self) -> Vec<OpenNode> {
        let is_current = |entry: &OpenNode| {
            self.status(entry.node) == Status::Open
                && entry.f == self.strategy.f(self.g(entry.node), entry.h)
        };
        let mut list: Vec<OpenNode> = self.open.entries().filter(is_current).collect();
        list.sort_unstable();
        // Where f ignores g, an improved node's old entry looks just like its new one.
        list.dedup();
        list
    }

    /// Roughly how much memory a copy takes.
    pub(crate) fn bytes(&self) -> usize {
        self.records.bytes() + size_of_val(self.reached()) + self.open.len() * size_of::<OpenNode>()
    }
}
