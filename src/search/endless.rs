//! Proving that a tree search which goes round a loop will never end.

use std::collections::{BTreeMap, BTreeSet};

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
        let mut seen = BTreeMap::new();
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
        let Self {
            strategy, paths, ..
        } = self;
        let f = |node: Node, g: Cost| strategy.f(g, strategy.h(graph, node, self.goal));
        let waiting = match strategy.algorithm.rank() {
            // It makes the same choice each time that it comes to a node.
            _ if strategy.algorithm == Algorithm::Dfs => return true,
            Rank::Depth => vec![0],
            _ => Vec::from_iter(paths.frontier.iter().map(|&(_, id)| id)),
        };
        let on_the_lap = Vec::from_iter(
            paths
                .lineage(paths.current)
                .take(lap.len())
                .map(|id| paths.all[id]),
        );
        let rises =
            strategy.algorithm.rank() != Rank::H && on_the_lap[0].g > on_the_lap[lap.len() - 1].g;
        let highest = on_the_lap
            .iter()
            .map(|path| f(path.end, path.g))
            .max()
            .unwrap_or(Cost::ZERO);
        // The loop always keeps a path in the frontier, and nothing behind that one is ever taken.
        let may_be_taken = |f: Cost| {
            f <= highest
                || rises && f64::from(f).is_finite()
                || strategy.algorithm.rank() == Rank::Depth
        };

        let mut waiting = BTreeSet::from_iter(
            waiting
                .into_iter()
                .map(|id| (paths.all[id].g, paths.all[id].end)),
        );
        let mut is_seen = vec![false; graph.node_count()];
        while let Some((g, node)) = waiting.pop_first() {
            let is_taken = may_be_taken(f(node, g));
            if self.is_goal(graph, node) && (is_taken || strategy.tests_on_generation()) {
                return false;
            }
            if is_taken && !std::mem::replace(&mut is_seen[node], true) {
                graph.for_each_neighbour(node, |near, cost| _ = waiting.insert((g + cost, near)));
            }
        }
        true
    }
}
