//! Large scenes for `find_path`, which show a fixed limit, and tell A* from Dijkstra's algorithm.

use super::graphs::{Estimate, Roads};
use crate::random::{Random, below};
use crate::search::Node;

pub(super) const COUNT: usize = 7;

type Edges = Vec<([Node; 2], usize)>;

pub(super) fn measures_work(number: usize) -> bool {
    matches!(number, 4 | 5)
}

pub(super) fn generate(number: usize, random: &mut Random) -> Roads {
    let (count, edges, ends, estimate) = match number {
        0 => (122, hub(120, random), [0, 1], Estimate::Loose(0.5)),
        1 => (144, lattice(12, 1, random), [0, 143], Estimate::Nothing),
        2 => (260, chain(260, random), [0, 259], Estimate::Loose(0.7)),
        // The goal is apart from the rest.
        3 => (145, lattice(12, 1, random), [0, 144], Estimate::Nothing),
        // From the middle, so that a search with no h spreads in every direction.
        4 | 5 => (
            625,
            lattice(25, 1000, random),
            [312, 624 * (number - 4)],
            Estimate::Loose(0.98),
        ),
        _ => (
            1225,
            lattice(35, 1, random),
            [0, 1224],
            Estimate::Loose(0.0),
        ),
    };
    Roads::shuffled(count, edges, ends, estimate, random)
}

/// Nodes 0 and 1 are both joined to all the others, and only one way between them is cheap.
fn hub(spokes: usize, random: &mut Random) -> Edges {
    let cheap = 2 + below(spokes, random);
    let both_ends = |node: Node| {
        let costs = match node == cheap {
            true => [30, 1],
            false => [1 + below(20, random), 40 + below(20, random)],
        };
        [([0, node], costs[0]), ([node, 1], costs[1])]
    };
    (2..2 + spokes).flat_map(both_ends).collect()
}

/// Its cheapest path has some 200 nodes, since most shortcuts cost more.
fn chain(count: usize, random: &mut Random) -> Edges {
    let mut edges: Edges = (1..count).map(|node| ([node - 1, node], 2)).collect();
    edges.extend(
        (3..count)
            .step_by(7)
            .map(|node| ([node - 3, node], 5 + below(5, random))),
    );
    edges
}

/// Each edge costs from `least` to 9 times that. A high `least` makes ties rare.
fn lattice(side: usize, least: usize, random: &mut Random) -> Edges {
    let across = (0..side * side)
        .filter(|node| node % side > 0)
        .map(|node| [node - 1, node]);
    let down = (side..side * side).map(|node| [node - side, node]);
    let with_a_cost = |ends| (ends, least + below(8 * least + 1, random));
    across.chain(down).map(with_a_cost).collect()
}
