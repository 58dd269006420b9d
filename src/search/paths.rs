//! The paths that a tree search keeps. Several may end at one node, whose record then shows one of them.

use std::collections::{BTreeMap, BTreeSet};

use super::open_list::Queued;
use super::{Cost, Graph, Node, Search, Status, Ties};

/// Paths are numbered in the order in which they were added.
pub(crate) type PathId = usize;

#[derive(Clone, Copy, Debug)]
pub(super) struct Path {
    pub end: Node,
    pub g: Cost,
    /// The one that it extends.
    pub parent: Option<PathId>,
    /// Which expansion took it, counting from 1.
    taken_by: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Paths {
    pub all: Vec<Path>,
    pub frontier: BTreeSet<(Queued, PathId)>,
    /// The one that is being extended.
    pub current: Option<PathId>,
    /// The frontier again, with the cheapest path to each node first.
    by_end: BTreeSet<(Node, Cost, PathId)>,
    /// By node, the path that its record shows.
    pub shown: BTreeMap<Node, PathId>,
    /// The nodes whose records have changed since a path was last taken.
    touched: Vec<Node>,
}

impl Paths {
    /// The path itself, and then each shorter one, back to the start.
    pub fn lineage(&self, last: Option<PathId>) -> impl Iterator<Item = PathId> {
        std::iter::successors(last, |&id| self.all[id].parent)
    }

    /// From its end back to the start.
    pub fn nodes(&self, path: Option<PathId>) -> impl Iterator<Item = Node> {
        self.lineage(path).map(|id| self.all[id].end)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.all[..]) + 80 * self.frontier.len() + 24 * self.shown.len()
    }
}

impl Search {
    /// It extends the current path, if there is one.
    pub(super) fn add_path(&mut self, graph: &impl Graph, end: Node, g: Cost) {
        let (id, h) = (self.paths.all.len(), self.strategy.h(graph, end, self.goal));
        let tie = match self.strategy.tie_rule() {
            Ties::H | Ties::Auto => h.to_bits(),
            Ties::Index => 0,
            Ties::FirstIn => id as u64,
            Ties::LastIn => u64::MAX - id as u64,
        };
        let (f, parent) = (self.strategy.f(g, h), self.paths.current);
        self.paths.all.push(Path {
            end,
            g,
            parent,
            taken_by: None,
        });
        self.paths
            .frontier
            .insert((Queued { f, tie, node: end }, id));
        self.paths.by_end.insert((end, g, id));
        self.show_path(id);
    }

    /// Returns the node that it ends at.
    pub(super) fn take_the_best_path(&mut self) -> Option<Node> {
        for node in std::mem::take(&mut self.paths.touched) {
            let cheapest = self.paths.by_end.range((node, Cost::ZERO, 0)..).next();
            if let Some(&(_, _, id)) = cheapest.filter(|&&(end, ..)| end == node) {
                self.show_path(id);
            }
        }
        self.paths.touched.clear();
        let (_, id) = self.paths.frontier.pop_first()?;
        let Path { end, g, .. } = self.paths.all[id];
        self.expanded += 1;
        self.paths.by_end.remove(&(end, g, id));
        (self.paths.all[id].taken_by, self.paths.current) = (Some(self.expanded), Some(id));
        self.show_path(id);
        Some(end)
    }

    pub(super) fn show_path(&mut self, id: PathId) {
        let Path {
            end,
            g,
            parent,
            taken_by,
        } = self.paths.all[id];
        let parent = parent.map_or(end, |parent| self.paths.all[parent].end);
        if self.records.open(end, g, parent) == Status::Unseen {
            self.reached.push(end);
        }
        if let Some(expansion) = taken_by {
            self.records.close(end, expansion);
        }
        self.paths.shown.insert(end, id);
        self.paths.touched.push(end);
    }
}
