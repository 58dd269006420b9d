//! A course's rules, held against a search that is written as it is done on paper.

use rand::RngExt;

use super::*;
use crate::geometry::Vec2;
use crate::random::{self, Random};

/// Costs and h are small whole numbers, so that ties are common. Node 0 is the goal.
fn random_sketch(random: &mut Random) -> Sketch {
    let count = random.random_range(2..10);
    let edge = |_| Edge {
        ends: [(); 2].map(|()| random.random_range(0..count)),
        cost: Some(random.random_range(0..6_u8).into()),
    };
    let edges = (0..2 * count).map(edge).collect();
    let by_node = (0..count)
        .map(|_| random.random_range(0..8_u8).into())
        .collect();
    Sketch {
        positions: vec![Vec2::ZERO; count],
        edges,
        is_directed: random.random_bool(0.5),
        labels: Labels {
            names: Vec::new(),
            given_h: Some(GivenH { goal: 0, by_node }),
            is_schematic: true,
            ..Labels::default()
        },
    }
}

/// By Bellman and Ford.
fn true_costs(graph: &Waypoints) -> Vec<f64> {
    let mut costs = vec![f64::INFINITY; graph.node_count()];
    costs[0] = 0.0;
    for _ in 0..costs.len() {
        for (a, b, cost) in graph.arcs() {
            costs[a] = costs[a].min(f64::from(cost) + costs[b]);
        }
    }
    costs
}

fn run(graph: &Waypoints, strategy: Strategy) -> (Vec<Node>, Search) {
    let (mut order, mut search) = (Vec::new(), Search::with_strategy(graph, 0, strategy));
    let mut promised = None;
    search.run_from(
        graph,
        graph.node_count() - 1,
        &mut |step, search: &Search| {
            if let Step::Expand { node } = step {
                assert_eq!(
                    Some(node),
                    promised,
                    "the open list on show has the next node first"
                );
                order.push(node);
            }
            assert_eq!(search.open_list(graph).len(), search.open_count());
            promised = search.open_list(graph).first().map(|entry| entry.node);
        },
    );
    (order, search)
}

#[test]
fn with_reopening_any_admissible_h_gives_the_least_cost() {
    let mut rescued = 0;
    for seed in 0..3000 {
        let random = &mut random::stream(seed, 0);
        let mut sketch = random_sketch(random);
        let costs = true_costs(&sketch.graph());
        let by_node = costs
            .iter()
            .map(|cost| cost.min(50.0) * f64::from(random.random_range(0..2_u8)))
            .collect();
        sketch.labels.given_h = Some(GivenH { goal: 0, by_node });
        let graph = sketch.graph();
        let least = costs.last().copied().filter(|cost| cost.is_finite());
        let ties = [Ties::H, Ties::Index, Ties::FirstIn, Ties::LastIn][seed as usize % 4];
        let cost = |reopen| {
            run(
                &graph,
                Strategy {
                    ties,
                    reopen,
                    ..Strategy::default()
                },
            )
            .1
            .cost()
            .map(f64::from)
        };
        assert_eq!(cost(true), least, "seed {seed}");
        rescued += usize::from(cost(false) != least);
    }
    assert!(rescued > 10, "{rescued}");
}

#[test]
fn the_verdicts_on_h_match_brute_force() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..3000 {
        let graph = random_sketch(&mut random::stream(seed, 0)).graph();
        let (costs, h) = (true_costs(&graph), graph.labels().h_for(0).unwrap());
        let too_high = (0..h.len()).filter(|&node| h[node] > costs[node]).count();
        let too_steep = graph
            .arcs()
            .filter(|&(a, b, cost)| h[a] > f64::from(cost) + h[b])
            .count();
        let audit = Audit::of(&graph, 0, Strategy::default());
        assert_eq!(
            (audit.overestimates.len(), audit.drops.len()),
            (too_high, too_steep),
            "seed {seed}"
        );
        seen.insert((too_high == 0, too_steep == 0));
    }
    assert_eq!(seen.len(), 4);
}

fn order_on_paper(graph: &Waypoints, strategy: Strategy) -> Vec<Node> {
    let h = |node: Node| {
        if strategy.algorithm.uses_heuristic() {
            graph.estimate(node, 0)
        } else {
            Cost::ZERO
        }
    };
    let (mut g, mut order) = (vec![None; graph.node_count()], Vec::new());
    // In the order of entry.
    let mut open = vec![graph.node_count() - 1];
    g[open[0]] = Some(Cost::ZERO);
    while order.last() != Some(&0) {
        let rank = |&place: &usize| {
            let node = open[place];
            let f = if strategy.algorithm == Algorithm::Greedy {
                h(node)
            } else {
                g[node].unwrap() + h(node)
            };
            match strategy.ties {
                Ties::Auto if strategy.algorithm == Algorithm::Bfs => (f, Cost::ZERO, place),
                Ties::H | Ties::Auto => (f, h(node), node),
                Ties::Index => (f, Cost::ZERO, node),
                Ties::FirstIn => (f, Cost::ZERO, place),
                Ties::LastIn => (f, Cost::ZERO, open.len() - place),
            }
        };
        let Some(place) = (0..open.len()).min_by_key(rank) else {
            break;
        };
        let node = open.remove(place);
        order.push(node);
        graph.for_each_neighbour(node, |next, cost| {
            let offered = g[node].unwrap()
                + if strategy.algorithm == Algorithm::Bfs {
                    Cost::ONE
                } else {
                    cost
                };
            if g[next].is_none_or(|old| offered < old && (strategy.reopen || open.contains(&next)))
            {
                g[next] = Some(offered);
                open.retain(|&other| other != next);
                open.push(next);
            }
        });
    }
    order
}

#[test]
fn each_tie_rule_expands_in_the_order_of_a_trace_on_paper() {
    for seed in 0..400 {
        let graph = random_sketch(&mut random::stream(seed, 0)).graph();
        for algorithm in [
            Algorithm::Astar,
            Algorithm::Dijkstra,
            Algorithm::Greedy,
            Algorithm::Bfs,
        ] {
            for ties in [
                Ties::Auto,
                Ties::H,
                Ties::Index,
                Ties::FirstIn,
                Ties::LastIn,
            ] {
                let strategy = Strategy {
                    algorithm,
                    ties,
                    reopen: seed % 2 == 0,
                    ..Strategy::default()
                };
                assert_eq!(
                    run(&graph, strategy).0,
                    order_on_paper(&graph, strategy),
                    "seed {seed}, {strategy:?}"
                );
            }
        }
    }
}

#[test]
fn depth_first_goes_as_the_recursion_does() {
    fn visit(graph: &Waypoints, node: Node, order: &mut Vec<Node>) {
        order.push(node);
        graph.for_each_neighbour(node, |next, _| {
            if !order.contains(&0) && !order.contains(&next) {
                visit(graph, next, order);
            }
        });
    }
    for seed in 0..1000 {
        let graph = random_sketch(&mut random::stream(seed, 0)).graph();
        let mut wanted = Vec::new();
        visit(&graph, graph.node_count() - 1, &mut wanted);
        let (order, search) = run(
            &graph,
            Strategy {
                algorithm: Algorithm::Dfs,
                ..Strategy::default()
            },
        );
        assert_eq!(
            (search.cost().is_some(), order),
            (wanted.contains(&0), wanted),
            "seed {seed}"
        );
    }
}

#[test]
fn a_layout_is_always_the_same_keeps_nodes_apart_and_runs_from_the_start_to_the_goal() {
    for (seed, count) in [(1, 2), (2, 6), (3, 14), (4, 60), (5, 900)] {
        let random = &mut random::stream(seed, 0);
        let edges: Vec<Edge> = (1..count)
            .map(|node| Edge {
                ends: [node, random.random_range(0..node)],
                cost: None,
            })
            .collect();
        let names: Vec<String> = (0..count).map(crate::letters::letters).collect();
        let at = lay_out(&names, &edges, [0, count - 1]);
        assert_eq!(at, lay_out(&names, &edges, [0, count - 1]));
        assert!(at[0].x < at[count - 1].x, "{count} nodes");
        let least = if count < 30 { 60.0 } else { 1.0 };
        assert!(
            (0..count).all(|a| (0..a).all(|b| at[a].distance(at[b]) >= least)),
            "{count} nodes"
        );
    }
}
