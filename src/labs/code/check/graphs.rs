//! Scenes for `find_path`. Every edge runs both ways, so a search from either end is right.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Case, with_fewer};
use crate::geometry::Vec2;
use crate::labs::Content;
use crate::labs::code::tasks::Task;
use crate::labs::search::{Map, Query, SearchScene};
use crate::letters::letters;
use crate::random::Random;
use crate::search::{Edge, GivenH, Labels, Node, Waypoints, lay_out};

#[derive(Clone, PartialEq)]
pub(super) struct SmallGraph {
    edges: Vec<([Node; 2], f64)>,
    /// One for each node.
    h: Vec<f64>,
    start: Node,
    goal: Node,
}

impl Case for SmallGraph {
    const COUNT: usize = 300;

    fn generate(number: usize, random: &mut Random) -> Self {
        let kind = number % 6;
        let count = match (number, kind) {
            (0, _) => 1,
            (_, 4) => (2 + number / 20).min(8),
            _ => 2 + number / 14,
        };
        let mut below = |end: usize| random.random_range(0..end as u32) as usize;
        let mut edges = Vec::new();
        for node in 1..count {
            match kind {
                // No path: the odd nodes and the even ones are apart.
                1 => edges.extend(
                    (node > 1).then(|| ([node - 2 - 2 * below(node / 2), node], 1 + below(9))),
                ),
                // A chain of cheap edges, which improves late on the dear shortcuts beside it.
                2 => {
                    let back = (2 + below(3)).min(node);
                    edges.push(([node - 1, node], 1 + below(2)));
                    edges.extend(
                        (back > 1 && node + 7 >= count)
                            .then(|| ([node - back, node], back + below(2 * back))),
                    );
                }
                // A lattice, with many ties.
                3 => {
                    edges.extend((node % 4 > 0).then_some(([node - 1, node], 1)));
                    edges.extend((node >= 4).then(|| ([node - 4, node], 1 + below(5) / 4)));
                }
                4 => edges.extend((0..node).map(|other| ([other, node], 1 + below(20)))),
                _ => edges.push(([below(node), node], 1 + below(9))),
            }
        }
        for _ in 0..if matches!(kind, 0 | 1 | 5) {
            (count / 2 + 1).min(8)
        } else {
            0
        } {
            let [a, b] = [below(count), below(count)];
            if kind != 1 || a % 2 == b % 2 {
                edges.push(([a, b], 1 + below(9)));
            }
        }
        let goal = match kind {
            _ if number.is_multiple_of(50) => 0,
            1 => count / 2 * 2 - 1,
            _ => count - 1,
        };
        let unit = if kind == 5 { 0.25 } else { 1.0 };
        let mut order: Vec<Node> = (0..count).collect();
        order.shuffle(random);
        let edges = edges.into_iter().map(|(ends, cost): ([Node; 2], usize)| {
            (ends.map(|end| order[end]), cost as f64 * unit)
        });
        let mut graph = Self {
            edges: edges.collect(),
            h: vec![0.0; count],
            start: order[0],
            goal: order[goal],
        }
        .tidied();
        graph.h = graph.random_h(random, unit);
        graph
    }

    fn simpler(&self) -> Vec<Self> {
        let nodes = 0..self.h.len();
        let mut simpler: Vec<Self> = nodes
            .clone()
            .filter_map(|node| self.without(node))
            .collect();
        simpler.extend(with_fewer(&self.edges).map(|edges| Self {
            edges,
            ..self.clone()
        }));
        for &([a, b], cost) in &self.edges {
            for (gone, kept) in [(a, b), (b, a)] {
                simpler.extend(
                    [0.0, cost]
                        .into_iter()
                        .filter_map(|extra| self.merged(gone, kept, extra)),
                );
            }
        }
        simpler.push(Self {
            h: vec![0.0; self.h.len()],
            ..self.clone()
        });
        let lower = |value: f64, least: f64| {
            [least, (value / 2.0).ceil(), value.ceil() - 1.0]
                .into_iter()
                .filter(move |&lower| lower >= least && lower < value)
        };
        let scaled = |by: f64| Self {
            edges: self
                .edges
                .iter()
                .map(|&(ends, cost)| (ends, (cost * by).ceil()))
                .collect(),
            h: self.h.iter().map(|h| (h * by).floor()).collect(),
            ..self.clone()
        };
        if self.edges.iter().any(|(_, cost)| cost.fract() != 0.0) {
            simpler.extend([1.0, 4.0].map(scaled));
        } else {
            simpler.push(scaled(0.5));
        }
        for (index, &(_, cost)) in self.edges.iter().enumerate() {
            simpler.extend(
                lower(cost, 1.0).map(|cost| self.changed(|graph| graph.edges[index].1 = cost)),
            );
        }
        for node in nodes {
            simpler
                .extend(lower(self.h[node], 0.0).map(|h| self.changed(|graph| graph.h[node] = h)));
        }
        simpler
            .into_iter()
            .map(Self::tidied)
            .filter(|other| other != self)
            .collect()
    }

    fn content(&self) -> Content {
        let query = self.query(lay_out(
            &self.names(),
            &self.links(),
            [self.start, self.goal],
        ));
        Content::Search(SearchScene {
            start: Some(query.start),
            goal: Some(query.goal),
            ..SearchScene::on(query.map)
        })
    }

    fn task(&self) -> Task {
        Task::Path(self.query(vec![Vec2::ZERO; self.h.len()]))
    }
}

impl SmallGraph {
    fn names(&self) -> Vec<String> {
        (0..self.h.len()).map(letters).collect()
    }

    fn links(&self) -> Vec<Edge> {
        self.edges
            .iter()
            .map(|&(ends, cost)| Edge {
                ends,
                cost: Some(cost),
            })
            .collect()
    }

    fn query(&self, positions: Vec<Vec2>) -> Query {
        let given_h = Some(GivenH {
            goal: self.goal,
            by_node: self.h.clone(),
        });
        let labels = Labels {
            names: self.names(),
            given_h,
            is_schematic: true,
        };
        let graph = Waypoints::labelled(positions, self.links(), false, labels);
        Query {
            map: Map::Waypoints(Arc::new(graph)),
            start: self.start,
            goal: self.goal,
        }
    }

    fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut other = self.clone();
        change(&mut other);
        other
    }

    /// The true costs of a graph whose edges are no dearer, which is always consistent.
    fn random_h(&self, random: &mut Random, unit: f64) -> Vec<f64> {
        let kept_share = [0.0, 0.5, 0.7, 1.0][random.random_range(0..4_u32) as usize];
        let mut cheaper = self.clone();
        for (_, cost) in &mut cheaper.edges {
            if !random.random_bool(kept_share) {
                *cost = unit * f64::from(random.random_range(0..=(*cost / unit) as u32));
            }
        }
        cheaper.h = vec![f64::INFINITY; self.h.len()];
        let finite = |h: f64| if h.is_finite() { h } else { 0.0 };
        cheaper.tidied().h.into_iter().map(finite).collect()
    }

    /// With one edge between any two nodes, and h lowered until it is consistent.
    fn tidied(mut self) -> Self {
        self.edges
            .iter_mut()
            .for_each(|(ends, _)| ends.sort_unstable());
        self.edges.retain(|([a, b], _)| a != b);
        self.edges
            .sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        self.edges.dedup_by_key(|(ends, _)| *ends);
        self.h[self.goal] = 0.0;
        for _ in 0..self.h.len() {
            for &([a, b], cost) in &self.edges {
                (self.h[a], self.h[b]) = (
                    self.h[a].min(self.h[b] + cost),
                    self.h[b].min(self.h[a] + cost),
                );
            }
        }
        self
    }

    fn without(&self, node: Node) -> Option<Self> {
        let renumbered = |other: Node| other - usize::from(other > node);
        let edges = self.edges.iter().filter(|(ends, _)| !ends.contains(&node));
        (node != self.start && node != self.goal).then(|| Self {
            edges: edges
                .map(|&(ends, cost)| (ends.map(renumbered), cost))
                .collect(),
            h: [&self.h[..node], &self.h[node + 1..]].concat(),
            start: renumbered(self.start),
            goal: renumbered(self.goal),
        })
    }

    /// `kept` takes the place of `gone`, whose edges cost `extra` more.
    fn merged(&self, gone: Node, kept: Node, extra: f64) -> Option<Self> {
        let moved = |node: Node| if node == gone { kept } else { node };
        let edge = |&(ends, cost): &([Node; 2], f64)| {
            (
                ends.map(moved),
                cost + if ends.contains(&gone) { extra } else { 0.0 },
            )
        };
        Self {
            edges: self.edges.iter().map(edge).collect(),
            h: self.h.clone(),
            start: moved(self.start),
            goal: moved(self.goal),
        }
        .without(gone)
    }
}
