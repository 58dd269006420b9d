//! Each convention, held against a search that is written as it is done on paper.

use rand::RngExt;

use super::*;
use crate::geometry::Vec2;
use crate::random::{self, Random};

/// Costs and h are small whole numbers, so that ties are common. Nodes 0 and 1 are goals.
fn random_graph(random: &mut Random) -> Waypoints {
    let count = random.random_range(3..8);
    let edge = |_| Edge {
        ends: [(); 2].map(|()| random.random_range(0..count)),
        cost: Some(random.random_range(1..5_u8).into()),
    };
    let edges = (0..2 * count).map(edge).collect();
    let by_node = (0..count)
        .map(|_| random.random_range(0..6_u8).into())
        .collect();
    let labels = Labels {
        given_h: Some(GivenH { goal: 0, by_node }),
        is_schematic: true,
        other_goals: vec![1],
        ..Labels::default()
    };
    Sketch {
        positions: vec![Vec2::ZERO; count],
        edges,
        is_directed: random.random_bool(0.5),
        labels,
    }
    .graph()
}

fn is_a_goal(node: Node) -> bool {
    node < 2
}

fn onward(graph: &Waypoints, path: &[Node]) -> Vec<(Node, f64)> {
    let is_onward =
        |&(from, to, _): &(Node, Node, Cost)| Some(&from) == path.last() && !path.contains(&to);
    let mut near = Vec::from_iter(
        graph
            .arcs()
            .filter(is_onward)
            .map(|(_, to, cost)| (to, f64::from(cost))),
    );
    near.sort_by_key(|&(to, _)| to);
    near
}

/// The nodes expanded, and the path.
fn run(graph: &Waypoints, strategy: Strategy) -> (Vec<Node>, Vec<Node>) {
    let (mut order, mut search) = (Vec::new(), Search::with_strategy(graph, 0, strategy));
    search.run_from(graph, graph.node_count() - 1, &mut |step, _: &Search| {
        if let Step::Expand { node } = step {
            order.push(node);
        }
    });
    (order, search.path().to_vec())
}

fn tree_search_on_paper(graph: &Waypoints, strategy: Strategy) -> (Vec<Node>, Vec<Node>) {
    let f =
        |(path, g): &(Vec<Node>, f64)| g + f64::from(strategy.h(graph, path[path.len() - 1], 0));
    let (mut order, mut frontier) = (Vec::new(), vec![(vec![graph.node_count() - 1], 0.0)]);
    while let Some(lowest) = frontier.iter().map(f).min_by(f64::total_cmp) {
        let next = match strategy.ties {
            Ties::LastIn => frontier.iter().rposition(|entry| f(entry) == lowest),
            _ => frontier.iter().position(|entry| f(entry) == lowest),
        };
        let (path, g) = frontier.remove(next.unwrap());
        order.extend(path.last());
        if is_a_goal(path[path.len() - 1]) {
            return (order, path);
        }
        for (to, cost) in onward(graph, &path) {
            let longer = [&path[..], &[to]].concat();
            if strategy.goal_test == GoalTest::Generate && is_a_goal(to) {
                return (order, longer);
            }
            frontier.push((longer, g + cost));
        }
    }
    (order, Vec::new())
}

#[test]
fn tree_search_expands_what_it_does_on_paper() {
    let mut random = random::stream(31, 0);
    for _ in 0..500 {
        let graph = random_graph(&mut random);
        let strategy = Strategy {
            revisits: Revisits::NoLoops,
            ties: [Ties::FirstIn, Ties::LastIn][random.random_range(0..2)],
            goal_test: [GoalTest::Expand, GoalTest::Generate][random.random_range(0..2)],
            ..Strategy::default()
        };
        assert_eq!(
            run(&graph, strategy),
            tree_search_on_paper(&graph, strategy),
            "{strategy:?} on {graph:?}"
        );
    }
}

#[test]
fn iterative_deepening_takes_as_few_moves_as_breadth_first_search() {
    let mut random = random::stream(32, 0);
    for _ in 0..500 {
        let graph = random_graph(&mut random);
        let [(_, deepened), (_, broad)] =
            [Algorithm::IterativeDeepening, Algorithm::Bfs].map(|algorithm| {
                run(
                    &graph,
                    Strategy {
                        algorithm,
                        ..Strategy::default()
                    },
                )
            });
        assert_eq!(deepened.len(), broad.len(), "{graph:?}");
    }
}

#[test]
fn a_search_is_called_endless_only_where_it_could_loop() {
    let (mut random, mut endless) = (random::stream(33, 0), 0);
    for _ in 0..200 {
        let graph = random_graph(&mut random);
        let strategy = Strategy {
            algorithm: Algorithm::Dfs,
            revisits: Revisits::Always,
            ..Strategy::default()
        };
        let mut search = Search::with_strategy(&graph, 0, strategy);
        search.run_from(&graph, graph.node_count() - 1, &mut crate::trace::NoTrace);
        if search.is_endless() {
            let lap = search.last_loop().unwrap();
            assert_eq!(lap.first(), lap.last());
            let is_an_edge = |pair: &[Node]| graph.arcs().any(|(from, to, _)| [from, to] == pair);
            assert!(lap.windows(2).all(is_an_edge), "{lap:?} in {graph:?}");
            assert_eq!(search.cost(), None);
            endless += 1;
        }
    }
    assert!(endless > 0);
}
