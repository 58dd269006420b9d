//! Nodes and edges in a form that is easy to change.

use rand::RngExt;

use super::{Cost, Edge, Node, Waypoints};
use crate::geometry::{Rect, Vec2};
use crate::random::Random;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sketch {
    pub positions: Vec<Vec2>,
    pub edges: Vec<Edge>,
}

impl Sketch {
    /// An edge that costs its length goes on doing so when its nodes move.
    pub fn of(graph: &Waypoints) -> Self {
        let at = graph.positions();
        let edge = |(a, b, cost): (Node, Node, Cost)| Edge {
            ends: [a, b],
            cost: (cost != Cost::new(at[a].distance(at[b]))).then(|| cost.into()),
        };
        Self {
            positions: at.to_vec(),
            edges: graph.edges().map(edge).collect(),
        }
    }

    pub fn ends_of(&self, edge: &Edge) -> [Vec2; 2] {
        edge.ends.map(|node| self.positions[node])
    }

    pub fn graph(&self) -> Waypoints {
        self.graph_where(|_, _| true)
    }

    /// With only the edges whose ends pass `test`.
    pub fn graph_where(&self, test: impl Fn(Vec2, Vec2) -> bool) -> Waypoints {
        let is_clear = |edge: &&Edge| {
            let [a, b] = self.ends_of(edge);
            test(a, b)
        };
        Waypoints::new(
            self.positions.clone(),
            self.edges.iter().filter(is_clear).copied(),
        )
    }

    /// Joins the new node to those within `reach`.
    pub fn add_node(&mut self, position: Vec2, reach: f64) {
        let node = self.positions.len();
        let near = (0..node).filter(|&other| self.positions[other].distance(position) <= reach);
        self.edges.extend(near.map(|other| Edge {
            ends: [other, node],
            cost: None,
        }));
        self.positions.push(position);
    }

    pub fn remove_node(&mut self, node: Node) {
        self.positions.remove(node);
        self.edges.retain(|edge| !edge.ends.contains(&node));
        for end in self.edges.iter_mut().flat_map(|edge| &mut edge.ends) {
            *end -= usize::from(*end > node);
        }
    }

    /// Joins two nodes, or parts them if they are joined.
    pub fn toggle_edge(&mut self, a: Node, b: Node) {
        let count = self.edges.len();
        self.edges
            .retain(|edge| edge.ends != [a, b] && edge.ends != [b, a]);
        if self.edges.len() == count && a != b {
            self.edges.push(Edge {
                ends: [a, b],
                cost: None,
            });
        }
    }

    /// Shakes a lattice's nodes, all but `anchor`, and drops the edges that have grown long.
    pub fn scatter(&mut self, spacing: f64, field: Rect, anchor: Vec2, random: &mut Random) {
        for position in self
            .positions
            .iter_mut()
            .filter(|at| at.distance(anchor) > Vec2::NEGLIGIBLE)
        {
            let [x, y] = [(); 2].map(|()| (spacing * random.random_range(-0.33..0.33)).round());
            *position = field.clamp(*position + Vec2::new(x, y));
        }
        let at = &self.positions;
        self.edges
            .retain(|edge| at[edge.ends[0]].distance(at[edge.ends[1]]) <= 1.5 * spacing);
    }

    /// Puts nodes along each edge until none is longer than `longest`.
    pub fn subdivide(&mut self, longest: f64) {
        for edge in std::mem::take(&mut self.edges) {
            let [from, to] = self.ends_of(&edge);
            let pieces = (from.distance(to) / longest).ceil().max(1.0);
            let mut chain = vec![edge.ends[0]];
            for piece in 1..pieces as u32 {
                chain.push(self.positions.len());
                self.positions
                    .push(from.lerp(to, f64::from(piece) / pieces));
            }
            chain.push(edge.ends[1]);
            let cost = edge.cost.map(|cost| cost / pieces);
            self.edges.extend(chain.windows(2).map(|ends| Edge {
                ends: [ends[0], ends[1]],
                cost,
            }));
        }
    }
}
