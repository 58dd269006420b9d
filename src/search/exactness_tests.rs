//! Costs that are equal on paper are equal here.

use rand::RngExt;

use super::*;
use crate::geometry::Vec2;
use crate::random;
use crate::trace::NoTrace;

/// As a file would have it: the fraction is written as a decimal, and read back.
fn typed(numerator: u64, places: u32) -> f64 {
    format!("{numerator}e-{places}").parse().unwrap()
}

/// A* in fractions over one denominator, from the last node to node 0, with ties by index.
/// The weight is in tenths. Returns the order of expansion, and each node's parent.
fn in_fractions(
    edges: &[([Node; 2], u64)],
    h: &[u64],
    weight: u64,
) -> (Vec<Node>, Vec<Option<Node>>) {
    let (mut g, mut parents) = (vec![None; h.len()], vec![None; h.len()]);
    g[h.len() - 1] = Some(0);
    let mut order = Vec::new();
    while order.last() != Some(&0) {
        let open = (0..h.len()).filter(|node| !order.contains(node));
        let ranked =
            open.filter_map(|node| Some((10 * g[node]? + weight * h[node], node, g[node]?)));
        let Some((_, node, so_far)) = ranked.min() else {
            break;
        };
        order.push(node);
        for &([_, next], cost) in edges.iter().filter(|([from, _], _)| *from == node) {
            if node != 0 && !order.contains(&next) && g[next].is_none_or(|old| so_far + cost < old)
            {
                (g[next], parents[next]) = (Some(so_far + cost), Some(node));
            }
        }
    }
    (order, parents)
}

#[test]
fn decimal_costs_tie_exactly_as_fractions_do() {
    for seed in 0..3000 {
        let random = &mut random::stream(seed, 0);
        // Few multiples of one awkward decimal make many ties.
        let (unit, places) = [(1, 1), (7, 2), (123_456_789, 8), (30_000_001, 1)][seed as usize % 4];
        let count = random.random_range(3..10);
        let weight = [10, 11, 15, 20][seed as usize / 4 % 4];
        let edges: Vec<([Node; 2], u64)> = (0..3 * count)
            .map(|_| {
                (
                    [(); 2].map(|()| random.random_range(0..count)),
                    unit * random.random_range(1..8),
                )
            })
            .collect();
        let h: Vec<u64> = (0..count)
            .map(|_| unit * random.random_range(0..6))
            .collect();

        let labels = Labels {
            names: Vec::new(),
            given_h: Some(GivenH {
                goal: 0,
                by_node: h.iter().map(|&h| typed(h, places)).collect(),
            }),
            is_schematic: true,
            ..Labels::default()
        };
        let as_typed = edges.iter().map(|&(ends, cost)| Edge {
            ends,
            cost: Some(typed(cost, places)),
        });
        let graph = Waypoints::labelled(vec![Vec2::ZERO; count], as_typed, true, labels);
        let strategy = Strategy {
            ties: Ties::Index,
            weight: typed(weight, 1),
            ..Strategy::default()
        };
        let (mut search, mut order) = (Search::with_strategy(&graph, 0, strategy), Vec::new());
        search.run_from(&graph, count - 1, &mut |step, _: &Search| {
            if let Step::Expand { node } = step {
                order.push(node);
            }
        });
        let parents = (0..count).map(|node| search.parent(node)).collect();
        assert_eq!(
            (order, parents),
            in_fractions(&edges, &h, weight),
            "seed {seed}"
        );
    }
}

#[test]
fn a_typed_cost_comes_back_as_it_was_typed() {
    for cost in [
        0.1,
        0.000_000_001,
        1.3,
        999_999.999_999,
        12_345_678.9,
        1_999_999_999.5,
    ] {
        assert_eq!(f64::from(Cost::new(cost)), cost);
    }
}

#[test]
fn lines_that_are_equally_long_on_paper_cost_the_same() {
    assert_eq!(Cost::of_line(1.0, 7.0), Cost::SQRT_2 * 5);
    assert_eq!(Cost::of_line(300.0, 400.0), Cost::ONE * 500);
    for (across, down) in [
        (100.0, 100.0),
        (100.0, 200.0),
        (37.0, 111.0),
        (60.0, 90.0),
        (1.5, 1.5),
        (62.5, 0.3),
    ] {
        for times in 1..30 {
            let whole = Cost::of_line(across * times as f64, down * times as f64);
            assert_eq!(
                whole,
                Cost::of_line(across, down) * times,
                "{across}, {down} × {times}"
            );
        }
    }
}

/// Martelli's graph, on which A* that reopens doubles its work with each node.
fn doubling(count: usize) -> Waypoints {
    let level = |node: usize| (1_u64 << node) as f64 / 2.0 + node as f64;
    let mut edges = vec![Edge {
        ends: [1, 0],
        cost: Some(4.0 * level(count)),
    }];
    for from in 2..count {
        let cost = |to: usize| level(from - 1) - level(to) + (from - to) as f64;
        edges.extend((1..from).map(|to| Edge {
            ends: [from, to],
            cost: Some(cost(to)),
        }));
    }
    let by_node = (0..count)
        .map(|node| if node < 2 { 0.0 } else { 2.0 * level(node) })
        .collect();
    let labels = Labels {
        names: Vec::new(),
        given_h: Some(GivenH { goal: 0, by_node }),
        is_schematic: true,
        ..Labels::default()
    };
    Waypoints::labelled(vec![Vec2::ZERO; count], edges, true, labels)
}

#[test]
fn reopening_gives_up_at_its_limit_and_not_before() {
    let run = |count: usize| {
        let graph = doubling(count);
        let strategy = Strategy {
            reopen: true,
            ..Strategy::default()
        };
        let mut search = Search::with_strategy(&graph, 0, strategy);
        search.run_from(&graph, count - 1, &mut NoTrace);
        (
            search.has_given_up(),
            search.cost().is_some(),
            search.expanded(),
        )
    };
    assert!(matches!(run(14), (false, true, 1000..)), "{:?}", run(14));
    assert_eq!(run(27), (true, false, 100_000));
}
