//! A map of nodes at any positions, joined by edges that run both ways.

use super::{Cost, Graph, Node};
use crate::geometry::Vec2;

/// Nodes at any positions, joined by edges.
#[derive(Clone, Debug, PartialEq)]
pub struct Waypoints {
    positions: Vec<Vec2>,
    /// Each node's neighbours, in index order.
    links: Vec<Vec<(Node, Cost)>>,
    /// The lowest cost per pixel of any edge, and at most 1. It keeps the estimate consistent.
    cost_per_pixel: f64,
    /// By node, the lowest node that a chain of edges leads to.
    islands: Vec<Node>,
}

/// A link between two waypoints, which runs both ways.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub ends: [Node; 2],
    /// `None` means the edge's length.
    pub cost: Option<f64>,
}

impl Waypoints {
    /// Of two edges between the same nodes, the cheaper counts. An edge from a node to itself
    /// is dropped.
    ///
    /// # Panics
    /// If an edge ends at a node that does not exist.
    pub fn new(positions: Vec<Vec2>, edges: impl IntoIterator<Item = Edge>) -> Self {
        let mut links = vec![Vec::new(); positions.len()];
        let mut cost_per_pixel: f64 = 1.0;
        for Edge { ends: [a, b], cost } in edges {
            let length = positions[a].distance(positions[b]);
            let cost = cost.unwrap_or(length);
            if length > 0.0 {
                cost_per_pixel = cost_per_pixel.min(cost / length);
            }
            if a != b {
                links[a].push((b, Cost::new(cost)));
                links[b].push((a, Cost::new(cost)));
            }
        }
        for neighbours in &mut links {
            neighbours.sort_unstable();
            neighbours.dedup_by_key(|&mut (node, _)| node);
        }
        Self {
            positions,
            islands: islands(&links),
            links,
            cost_per_pixel,
        }
    }

    /// A square lattice with straight and diagonal edges, numbered row by row.
    pub fn lattice(top_left: Vec2, columns: usize, rows: usize, spacing: f64) -> Self {
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
        let mut positions = Vec::new();
        let mut pairs = Vec::new();
        for (node, (column, row)) in cells.enumerate() {
            positions.push(top_left + Vec2::new(column as f64, row as f64) * spacing);
            if column > 0 {
                pairs.push([node - 1, node]);
            }
            if row > 0 {
                pairs.push([node - columns, node]);
            }
            if column > 0 && row > 0 {
                pairs.extend([[node - columns - 1, node], [node - columns, node - 1]]);
            }
        }
        let edges = pairs.into_iter().map(|ends| Edge { ends, cost: None });
        Self::new(positions, edges)
    }

    pub fn positions(&self) -> &[Vec2] {
        &self.positions
    }

    /// The node nearest to `point`. Ties go to the lowest index.
    pub fn nearest(&self, point: Vec2) -> Option<Node> {
        self.nearest_where(point, 0..self.positions.len(), |_| true)
    }

    /// The same, among those of `nodes` that pass `test`.
    pub(crate) fn nearest_where(
        &self,
        point: Vec2,
        nodes: impl Iterator<Item = Node>,
        test: impl Fn(Node) -> bool,
    ) -> Option<Node> {
        let mut best: Option<(Node, f64)> = None;
        for node in nodes {
            let distance = self.positions[node].distance(point);
            if best.is_none_or(|(_, least)| distance < least - Vec2::NEGLIGIBLE) && test(node) {
                best = Some((node, distance));
            }
        }
        best.map(|(node, _)| node)
    }

    pub fn edge_cost(&self, from: Node, to: Node) -> Option<Cost> {
        let link = self.links[from].iter().find(|&&(node, _)| node == to);
        link.map(|&(_, cost)| cost)
    }

    pub(crate) fn are_connected(&self, a: Node, b: Node) -> bool {
        self.islands[a] == self.islands[b]
    }

    pub(crate) fn cost_per_pixel(&self) -> f64 {
        self.cost_per_pixel
    }

    /// Every edge once, with its lower node first.
    pub(crate) fn edges(&self) -> impl Iterator<Item = (Node, Node, Cost)> {
        self.links.iter().enumerate().flat_map(|(a, neighbours)| {
            let later = neighbours.iter().filter(move |&&(b, _)| a < b);
            later.map(move |&(b, cost)| (a, b, cost))
        })
    }
}

fn islands(links: &[Vec<(Node, Cost)>]) -> Vec<Node> {
    let mut islands = vec![Node::MAX; links.len()];
    let mut waiting = Vec::new();
    for lowest in 0..links.len() {
        waiting.push(lowest);
        while let Some(node) = waiting.pop() {
            if islands[node] == Node::MAX {
                islands[node] = lowest;
                waiting.extend(links[node].iter().map(|&(neighbour, _)| neighbour));
            }
        }
    }
    islands
}

impl Graph for Waypoints {
    fn node_count(&self) -> usize {
        self.positions.len()
    }

    fn for_each_neighbour(&self, node: Node, mut visit: impl FnMut(Node, Cost)) {
        for &(neighbour, cost) in &self.links[node] {
            visit(neighbour, cost);
        }
    }

    fn offset(&self, from: Node, to: Node) -> Option<(f64, f64)> {
        let way = self.positions[to] - self.positions[from];
        Some((way.x.abs(), way.y.abs()))
    }

    /// The straight line, at the price of the cheapest edge.
    fn estimate(&self, from: Node, to: Node) -> Cost {
        Cost::new(self.positions[from].distance(self.positions[to]) * self.cost_per_pixel)
    }
}
