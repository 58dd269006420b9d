//! Proving that a tree search which goes round a loop will never end.

use super::{Algorithm, Cost, Graph, Node, Rank, Revisits, Search};

/// A search is stopped once a path has gone round so often, which shows the loop well.
const LAPS_SHOWN: usize = 2;

#[derive(Clone, Debug, Default)]
pub(super) struct Endless {
    pub is_proved: bool,
    /// A proof that has failed is tried again only after this many expansions.
    next_try: usize,
}

impl Search {
    /// The last lap of the current path, with its first node at both ends.
    pub fn last_loop(&self) -> Option<Vec<Node>> {
        let nodes = Vec::from_iter(self.paths.nodes(self.paths.current));
        let mut seen = std::collections::BTreeMap::new();
        let (later, earlier) =
            (0..nodes.len()).find_map(|place| Some((seen.insert(nodes[place], place)?, place)))?;
        Some(nodes[later..=earlier].iter().rev().copied().collect())
    }

    /// Whether it was stopped because it would go on for ever.
    pub fn is_endless(&self) -> bool {
        self.endless.is_proved
    }

    pub(super) fn prove_it_endless(&mut self, graph: &impl Graph) -> bool {
        let is_due = || {
            let mut nodes = self.paths.nodes(self.paths.current);
            let end = nodes.next();
            self.expanded >= self.endless.next_try
                && nodes.filter(|&node| Some(node) == end).count() >= LAPS_SHOWN
        };
        if self.strategy.revisit_rule() != Revisits::Always || !(self.has_given_up() || is_due()) {
            return false;
        }
        self.endless = Endless {
            is_proved: self
                .last_loop()
                .is_some_and(|lap| self.is_held_by(graph, &lap)),
            next_try: 2 * self.expanded,
        };
        self.endless.is_proved
    }

    fn is_held_by(&self, graph: &impl Graph, lap: &[Node]) -> bool {
        let h = |node: Node| self.strategy.h(graph, node, self.goal);
        let (mut waiting, highest): (Vec<Node>, _) = match self.strategy.algorithm.rank() {
            // It makes the same choice each time that it comes to a node.
            _ if self.strategy.algorithm == Algorithm::Dfs => return true,
            Rank::Depth => (vec![self.paths.all[0].end], Cost::MAX),
            rank => (
                self.paths
                    .frontier
                    .iter()
                    .map(|(entry, _)| entry.node)
                    .collect(),
                // The loop always keeps a path in the frontier, so greedy search takes no higher h.
                lap.iter()
                    .map(|&node| h(node))
                    .max()
                    .filter(|_| rank == Rank::H)
                    .unwrap_or(Cost::MAX),
            ),
        };
        let mut is_seen = vec![false; graph.node_count()];
        while let Some(node) = waiting.pop() {
            if self.is_goal(graph, node) {
                return false;
            }
            if h(node) <= highest && !std::mem::replace(&mut is_seen[node], true) {
                graph.for_each_neighbour(node, |near, _| waiting.push(near));
            }
        }
        true
    }
}
