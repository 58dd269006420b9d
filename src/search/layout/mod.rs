//! Places the nodes of a graph that has no positions, from the start towards the goal.
//!
//! It uses only arithmetic and square roots, so a graph looks the same on every platform.

mod springs;
mod tidy;

use super::{Edge, Node};
use crate::geometry::Vec2;

/// About the room, in points, that a small window gives a graph. A drawing is stretched to its stage.
const FRAME: Vec2 = Vec2::new(380.0, 330.0);
const MOST_TIDIED: usize = 30;
const MOST_ON_SPRINGS: usize = 400;

/// Which nodes are joined, whichever way.
type Neighbours = [Vec<Node>];

/// There is a name for each node.
pub(crate) fn lay_out(names: &[String], edges: &[Edge], [start, goal]: [Node; 2]) -> Vec<Vec2> {
    let mut neighbours = vec![Vec::new(); names.len()];
    for &Edge { ends: [a, b], .. } in edges.iter().filter(|edge| edge.ends[0] != edge.ends[1]) {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    for list in &mut neighbours {
        list.sort_unstable();
        list.dedup();
    }
    let layered = in_layers(&neighbours, start);
    let positions = match names.len() {
        ..=MOST_TIDIED => tidy::best_drawing(&neighbours, names, [start, goal], &layered),
        count if count <= MOST_ON_SPRINGS => springs::relax(&neighbours, layered, [start, goal]),
        _ => layered,
    };
    // Whole numbers keep a saved file short.
    let scale = (names.len() as f64 / MOST_TIDIED as f64).sqrt().max(1.0) * 2.0;
    let whole = |at: Vec2| Vec2::new((at.x * scale).round(), (at.y * scale).round());
    in_the_frame(positions).into_iter().map(whole).collect()
}

/// The nodes by how many edges away from `start` they are. Any that are cut off follow.
fn layers(neighbours: &Neighbours, start: Node) -> Vec<Vec<Node>> {
    let (mut layers, mut is_placed) = (Vec::new(), vec![false; neighbours.len()]);
    let mut lone = Vec::new();
    for first in [start].into_iter().chain(0..neighbours.len()) {
        if std::mem::replace(&mut is_placed[first], true) {
            continue;
        }
        let mut layer = vec![first];
        if neighbours[first].is_empty() && first != start {
            lone.append(&mut layer);
        }
        while !layer.is_empty() {
            let beyond = layer.iter().flat_map(|&node| &neighbours[node]).copied();
            let next = beyond
                .filter(|&node| !std::mem::replace(&mut is_placed[node], true))
                .collect();
            layers.push(std::mem::replace(&mut layer, next));
        }
    }
    layers.extend((!lone.is_empty()).then_some(lone));
    layers
}

fn in_layers(neighbours: &Neighbours, start: Node) -> Vec<Vec2> {
    let mut positions = vec![Vec2::ZERO; neighbours.len()];
    for (depth, layer) in layers(neighbours, start).iter().enumerate() {
        for (place, &node) in layer.iter().enumerate() {
            positions[node] =
                Vec2::new(depth as f64, place as f64 - (layer.len() - 1) as f64 / 2.0);
        }
    }
    positions
}

/// Stretches the positions to fill [`FRAME`].
fn in_the_frame(mut positions: Vec<Vec2>) -> Vec<Vec2> {
    let extent = crate::geometry::Rect::around(positions.iter().copied()).unwrap_or_default();
    let share = |from_edge: f64, size: f64| if size > 1e-3 { from_edge / size } else { 0.5 };
    for at in &mut positions {
        *at = Vec2::new(
            FRAME.x * share(at.x - extent.left, extent.size().x),
            FRAME.y * share(at.y - extent.top, extent.size().y),
        );
    }
    positions
}
