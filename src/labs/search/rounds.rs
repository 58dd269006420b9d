//! What iterative deepening pays in time, beside what breadth-first search pays in memory.

use super::steps::Query;
use crate::search::{Algorithm, Cost, Search, Step, Strategy};

/// A search's totals once it has been to one depth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Totals {
    pub expanded: usize,
    /// On its stack or in its frontier.
    pub most_waiting: usize,
}

/// By depth, for iterative deepening and then for breadth-first search. Both follow the same rules.
pub(super) fn by_depth(query: &Query, own: Strategy) -> [Vec<Totals>; 2] {
    let deepening = own.with_algorithm(Algorithm::IterativeDeepening);
    let breadth_first = Strategy {
        algorithm: Algorithm::Bfs,
        neighbours: deepening.neighbours,
        revisits: deepening.revisit_rule(),
        ..Strategy::default()
    };
    let rounds = totals(query, deepening, usize::MAX);
    let levels = totals(query, breadth_first, rounds.len());
    [rounds, levels]
}

fn totals(
    Query { map, start, goal }: &Query,
    strategy: Strategy,
    most_depths: usize,
) -> Vec<Totals> {
    let (mut search, mut totals) = (
        Search::with_strategy(map, *goal, strategy),
        vec![Totals::default()],
    );
    let note = |totals: &mut Vec<Totals>, step: Step, search: &Search| {
        if let Step::Expand { node } = step {
            let depth = search
                .depth_limit()
                .unwrap_or(f64::from(search.g(node)) as usize);
            totals.resize(depth + 1, totals[totals.len() - 1]);
        }
        let last = totals.last_mut().expect("it begins with depth 0");
        (last.expanded, last.most_waiting) = (
            search.expanded(),
            last.most_waiting
                .max(search.open_count() + search.stack().len()),
        );
    };
    search.add_start(map, *start, Cost::ZERO, &mut crate::trace::NoTrace);
    while totals.len() <= most_depths
        && search.expand_next(map, &mut |step, search: &Search| {
            note(&mut totals, step, search)
        })
    {}
    totals.truncate(most_depths);
    totals
}
