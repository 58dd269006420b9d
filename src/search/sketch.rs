//! Nodes and edges in a form that is easy to change.

use std::collections::BTreeSet;

use rand::RngExt;

use super::waypoints::length_between;
use super::{Cost, Edge, GivenH, Labels, Listing, Node, Waypoints};
use crate::geometry::{Rect, Vec2};
use crate::letters::letters;
use crate::random::Random;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sketch {
    pub positions: Vec<Vec2>,
    pub edges: Vec<Edge>,
    /// Whether each edge runs one way. A road both ways is then two edges.
    pub is_directed: bool,
    pub labels: Labels,
}

impl Sketch {
    /// An edge that costs its length goes on doing so when its nodes move.
    pub fn of(graph: &Waypoints) -> Self {
        let at = graph.positions();
        let edge = |(a, b, cost): (Node, Node, Cost)| Edge {
            ends: [a, b],
            cost: (graph.labels().is_schematic || cost != length_between(at[a], at[b]))
                .then(|| cost.into()),
        };
        Self {
            positions: at.to_vec(),
            edges: (graph
                .arcs()
                .filter(|(a, b, _)| graph.is_directed() || a < b))
            .map(edge)
            .collect(),
            is_directed: graph.is_directed(),
            labels: graph.labels().clone(),
        }
    }

    /// So that a file which has these edges in this order lists each node's neighbours as `self` does.
    pub fn as_listed(&self) -> Self {
        let (graph, mut places) = (self.graph(), std::collections::BTreeMap::new());
        if !graph.has_its_own_order() {
            return self.clone();
        }
        for (place, &ends) in self.labels.listing.0.iter().enumerate() {
            places.entry(ends).or_insert(place);
        }
        let place = |ends: [Node; 2]| places.get(&ends).copied().unwrap_or(usize::MAX);
        let sorted = |mut sketch: Self| {
            sketch.edges.sort_by_key(|edge| place(edge.ends));
            sketch.labels.listing = Listing::of(&sketch.edges, sketch.is_directed);
            sketch
        };
        let mut listed = sorted(self.clone());
        // Two nodes may have listed their road at different places, which takes an edge each way.
        if listed.graph() != graph {
            let back = |edge: &Edge| Edge {
                ends: [edge.ends[1], edge.ends[0]],
                ..*edge
            };
            listed.edges.extend(self.edges.iter().map(back));
            listed = sorted(Self {
                is_directed: true,
                ..listed
            });
        }
        listed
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
        Waypoints::labelled(
            self.positions.clone(),
            self.edges.iter().filter(is_clear).copied(),
            self.is_directed,
            self.labels.clone(),
        )
    }

    /// Joins the new node to those within `reach`, unless distance means nothing here.
    pub fn add_node(&mut self, position: Vec2, reach: f64) {
        let node = self.push_node(position);
        for other in 0..node {
            if !self.labels.is_schematic && self.positions[other].distance(position) <= reach {
                self.toggle_edge(other, node);
            }
        }
    }

    /// Its name is the first letter that is free, and its h is 0.
    fn push_node(&mut self, position: Vec2) -> Node {
        let Labels { names, given_h, .. } = &mut self.labels;
        if !names.is_empty() {
            let taken: BTreeSet<&String> = names.iter().collect();
            let free = (0..).map(letters).find(|name| !taken.contains(name));
            names.extend(free);
        }
        given_h.iter_mut().for_each(|given| given.by_node.push(0.0));
        self.positions.push(position);
        self.positions.len() - 1
    }

    /// If h is given for it, the values stay, for the nearest node as the goal.
    pub fn remove_node(&mut self, node: Node) {
        self.edges.retain(|edge| !edge.ends.contains(&node));
        let kept: Vec<Node> = (0..self.positions.len())
            .filter(|&other| other != node)
            .collect();
        if let Some(given) = self.labels.given_h.take() {
            let distance =
                |other: &Node| self.positions[*other].distance(self.positions[given.goal]);
            let heir = kept
                .iter()
                .copied()
                .min_by(|a, b| distance(a).total_cmp(&distance(b)));
            let goal = if given.goal == node {
                heir
            } else {
                Some(given.goal)
            };
            self.labels.given_h = goal.map(|goal| GivenH { goal, ..given });
        }
        self.renumber(&kept);
    }

    /// Keeps only these nodes, in this order. Every edge must join two of them.
    pub fn renumber(&mut self, order: &[Node]) {
        fn pick<T: Clone>(items: &mut Vec<T>, order: &[Node]) {
            *items = order
                .iter()
                .filter_map(|&node| items.get(node).cloned())
                .collect();
        }
        let mut numbers = vec![0; self.positions.len()];
        for (number, &node) in order.iter().enumerate() {
            numbers[node] = number;
        }
        for end in self.edges.iter_mut().flat_map(|edge| &mut edge.ends) {
            *end = numbers[*end];
        }
        let is_kept = |node: &Node| order.get(numbers[*node]) == Some(node);
        let Labels {
            listing,
            other_goals,
            ..
        } = &mut self.labels;
        listing.0.retain(|ends| ends.iter().all(is_kept));
        other_goals.retain(is_kept);
        for node in listing.0.as_flattened_mut().iter_mut().chain(other_goals) {
            *node = numbers[*node];
        }
        pick(&mut self.positions, order);
        pick(&mut self.labels.names, order);
        if let Some(given) = &mut self.labels.given_h {
            given.goal = numbers[given.goal];
            pick(&mut given.by_node, order);
        }
    }

    /// Joins two nodes, from the first to the second if edges run one way, or parts them if they are
    /// joined so. A way back goes too, unless it has a cost of its own.
    pub fn toggle_edge(&mut self, a: Node, b: Node) {
        let is_it = |edge: &&Edge| edge.ends == [a, b] || !self.is_directed && edge.ends == [b, a];
        match self.edges.iter().find(is_it).map(|edge| edge.cost) {
            Some(cost) => self.edges.retain(|edge| {
                edge.ends != [a, b]
                    && (edge.ends != [b, a] || self.is_directed && edge.cost != cost)
            }),
            None => self.edges.extend((a != b).then_some(Edge {
                ends: [a, b],
                cost: None,
            })),
        }
    }

    /// Makes the way from `a` to `b` and the way back cost this much. `None` is no way.
    pub fn set_ways(&mut self, [a, b]: [Node; 2], costs: [Option<f64>; 2]) {
        if !std::mem::replace(&mut self.is_directed, true) {
            let turned = |edge: &Edge| Edge {
                ends: [edge.ends[1], edge.ends[0]],
                ..*edge
            };
            self.edges
                .extend(self.edges.iter().map(turned).collect::<Vec<Edge>>());
        }
        self.edges
            .retain(|edge| edge.ends != [a, b] && edge.ends != [b, a]);
        let ways = [[a, b], [b, a]]
            .into_iter()
            .zip(costs)
            .filter(|(_, cost)| cost.is_some());
        self.edges
            .extend(ways.map(|(ends, cost)| Edge { ends, cost }));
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
                chain.push(self.push_node(from.lerp(to, f64::from(piece) / pieces)));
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
