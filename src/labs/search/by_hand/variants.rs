//! Small changes to a map. A graph keeps its drawing, and a grid its size and about as many walls.

use std::sync::Arc;

use rand::RngExt;

use super::SearchByHand;
use crate::labs::search::{Map, SearchScene};
use crate::random::{Random, below};
use crate::search::{
    Algorithm, Edge, GivenH, Graph, Grid, Heuristic, Node, Sketch, Strategy, Terrain, Waypoints,
};

/// What the dearest edge comes to cost, where a graph's numbers are not whole.
const DEAREST: f64 = 12.0;
const MOST_WALLS_ADDED: i64 = 3;

pub(super) fn first(source: &SearchByHand) -> SearchScene {
    let scene = &source.scene;
    let Some(graph) = scene.map.as_graph() else {
        return on(scene.map.clone(), scene);
    };
    let strategy = Strategy {
        heuristic: Heuristic::Auto,
        ..scene.strategy
    };
    SearchScene {
        strategy,
        ..on(
            Map::Waypoints(Arc::new(in_whole_numbers(source, graph).graph())),
            scene,
        )
    }
}

/// It no longer is what any file said.
fn on(map: Map, like: &SearchScene) -> SearchScene {
    SearchScene {
        start: like.start,
        goal: like.goal,
        strategy: like.strategy,
        ..SearchScene::on(map)
    }
}

/// With every cost and every h written down, so that each can change alone.
fn in_whole_numbers(source: &SearchByHand, graph: &Waypoints) -> Sketch {
    let (mut sketch, goal, nodes) = (Sketch::of(graph), source.query.goal, 0..graph.node_count());
    let unweighted = Strategy {
        weight: 1.0,
        ..source.scene.strategy
    };
    let h: Vec<f64> = nodes
        .clone()
        .map(|node| unweighted.h(graph, node, goal).into())
        .collect();
    let costs = || graph.arcs().map(|(.., cost)| f64::from(cost));
    let is_whole = costs()
        .chain(h.iter().copied())
        .all(|number| number == number.round());
    let scale = if is_whole {
        1.0
    } else {
        DEAREST / costs().fold(1e-9, f64::max)
    };
    // Costs go up and h goes down, which keeps a consistent h so.
    let whole = |edge: &Edge| {
        Some(Edge {
            cost: Some((f64::from(graph.edge_cost(edge.ends[0], edge.ends[1])?) * scale).ceil()),
            ..*edge
        })
    };
    sketch.edges = sketch.edges.iter().filter_map(whole).collect();
    sketch.labels.names = nodes.map(|node| graph.name(node)).collect();
    sketch.labels.is_schematic = true;
    sketch.labels.given_h = source.query.map.has_h(unweighted, goal).then(|| GivenH {
        goal,
        by_node: h.iter().map(|h| (h * scale).floor()).collect(),
    });
    sketch
}

pub(super) fn vary(
    source: &SearchByHand,
    variant: &SearchScene,
    random: &mut Random,
) -> SearchScene {
    let (mut scene, query) = (variant.clone(), variant.query());
    let ends = [query.start, query.goal];
    let other = below(query.map.node_count(), random);
    // A graph's h is for one goal, and a small one has its start where its drawing begins.
    let may_move = !query.map.is_wall(other)
        && !ends.contains(&other)
        && !query.map.other_goals().contains(&other)
        && query.map.node_count() >= 9;
    match (&variant.map, source.query.map.as_graph(), below(12, random)) {
        (_, _, 0) if may_move => scene.start = Some(other),
        (Map::Grid(_), _, 1) if may_move => scene.goal = Some(other),
        (Map::Grid(grid), _, _) if !grid.other_goals.is_empty() => {
            scene.start = Some(other).filter(|_| may_move).or(scene.start)
        }
        (Map::Grid(grid), _, 2 | 3) if !ends.contains(&other) => {
            let walls = |map: &Map| {
                (0..map.node_count())
                    .filter(|&node| map.is_wall(node))
                    .count()
            };
            let is_wall = query.map.is_wall(other);
            let more = walls(&query.map) as i64 - walls(&source.query.map) as i64;
            if if is_wall {
                more > 0
            } else {
                more < MOST_WALLS_ADDED
            } {
                let mut grid = Grid::clone(grid);
                grid.set(
                    other,
                    if is_wall {
                        Terrain::Ground(1)
                    } else {
                        Terrain::Wall
                    },
                );
                scene.map = Map::Grid(Arc::new(grid));
            }
        }
        (Map::Grid(grid), ..) => {
            scene.map = Map::Grid(Arc::new(with_cells_swapped(grid, ends, random)))
        }
        (Map::Waypoints(graph), drawn, _) => {
            let mut sketch = Sketch::of(graph);
            let first = in_whole_numbers(source, drawn.unwrap_or(graph));
            change(&mut sketch, &first, ends, scene.strategy.algorithm, random);
            scene.map = Map::Waypoints(Arc::new(sketch.graph()));
        }
    }
    scene
}

/// Cells that are near each other, so that walls stay walls and do not turn to dust at once.
fn with_cells_swapped(grid: &Grid, ends: [Node; 2], random: &mut Random) -> Grid {
    let mut changed = grid.clone();
    for _ in 0..100 {
        let a = below(grid.node_count(), random);
        let mut near =
            |at: usize, size: usize| (at + below(3, random)).saturating_sub(1).min(size - 1);
        let b = grid.node(
            near(grid.cell(a).0, grid.width()),
            near(grid.cell(a).1, grid.height()),
        );
        if grid.terrain(a) != grid.terrain(b) && !ends.contains(&a) && !ends.contains(&b) {
            changed.set(a, grid.terrain(b));
            changed.set(b, grid.terrain(a));
            break;
        }
    }
    changed
}

fn change(
    sketch: &mut Sketch,
    first: &Sketch,
    ends: [Node; 2],
    algorithm: Algorithm,
    random: &mut Random,
) {
    let costs = || first.edges.iter().filter_map(|edge| edge.cost);
    let least = costs().fold(f64::MAX, f64::min);
    let most = costs().fold(0.0, f64::max);
    let reach = (most / 6.0).ceil().max(2.0) as i64;
    let nudge = random.random_range(-reach..=reach) as f64;
    let [a, b] = [(); 2].map(|()| below(sketch.positions.len(), random));
    // A letter may stand anywhere, but a town may not.
    let are_letters = sketch
        .labels
        .names
        .iter()
        .all(|name| name.chars().count() <= 2);
    let goals = sketch.labels.other_goals.clone();
    let is_an_end = |node: Node| ends.contains(&node) || goals.contains(&node);
    match (below(8, random), &mut sketch.labels.given_h) {
        (0, _) if are_letters && !is_an_end(a) && !is_an_end(b) => {
            let names = sketch.labels.names.clone();
            let mut order = (0..sketch.positions.len()).collect::<Vec<Node>>();
            order.swap(a, b);
            sketch.renumber(&order);
            sketch.labels.names = names;
        }
        (1..=3, Some(h)) if a != h.goal && !goals.contains(&a) => {
            h.by_node[a] = (h.by_node[a] + nudge).max(1.0)
        }
        _ if sketch.edges.is_empty() => {}
        // These take no notice of costs.
        (1..=3, None) if algorithm.counts_moves() || !algorithm.is_best_first() => {
            leave_another_edge_out(sketch, first, random)
        }
        _ => {
            let edge = below(sketch.edges.len(), random);
            let ends = sketch.edges[edge].ends;
            let old = sketch.edges[edge].cost;
            let cost = (old.unwrap_or(least) + nudge).clamp((least / 2.0).ceil(), most.max(9.0));
            // In a directed graph, a road both ways is two edges that cost the same.
            let is_the_same_road = |edge: &&mut Edge| {
                edge.ends == ends || edge.ends == [ends[1], ends[0]] && edge.cost == old
            };
            sketch
                .edges
                .iter_mut()
                .filter(is_the_same_road)
                .for_each(|edge| edge.cost = Some(cost));
        }
    }
}

fn leave_another_edge_out(sketch: &mut Sketch, first: &Sketch, random: &mut Random) {
    // Letters may have been swapped, so a node is known by its place.
    let now = |node: Node| {
        sketch
            .positions
            .iter()
            .position(|&at| at == first.positions[node])
            .unwrap_or(node)
    };
    let mut edges: Vec<Edge> = first
        .edges
        .iter()
        .map(|edge| Edge {
            ends: edge.ends.map(now),
            ..*edge
        })
        .collect();
    let left_out = edges.remove(below(edges.len(), random));
    if left_out
        .ends
        .iter()
        .all(|end| edges.iter().any(|edge| edge.ends.contains(end)))
    {
        sketch.edges = edges;
    }
}
