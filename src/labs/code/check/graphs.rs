//! Scenes for `find_path`. Every edge runs both ways, so a search from either end is right.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Case, large_graphs, with_fewer};
use crate::geometry::Vec2;
use crate::lab::Content;
use crate::labs::code::Exercise;
use crate::labs::code::tasks::Task;
use crate::labs::search::{Map, Query, SearchScene};
use crate::letters::letters;
use crate::random::Random;
use crate::search::{Edge, GivenH, Labels, Node, Waypoints, lay_out};

/// A graph with more nodes only loses some, and keeps its numbers.
const MOST_TIDIED: usize = 32;

/// Costs and h are whole numbers of parts, so that h stays exactly consistent.
#[derive(Clone, PartialEq)]
pub(super) struct Roads {
    edges: Vec<([Node; 2], f64)>,
    /// One for each node.
    h: Vec<f64>,
    /// How many parts make 1.
    parts: f64,
    start: Node,
    goal: Node,
}

/// How much h knows.
#[derive(Clone, Copy)]
pub(super) enum Estimate {
    Nothing,
    /// The true costs of a graph in which all but this share of the edges are cheaper.
    Loose(f64),
    Exact,
}

impl Case for Roads {
    const EXERCISE: Exercise = Exercise::Path;
    const SMALL: usize = 293;
    const LARGE: usize = large_graphs::COUNT;

    fn small(number: usize, random: &mut Random) -> Self {
        let kind = number % 7;
        let count = match (number, kind) {
            (0, _) => 1,
            (_, 4) => (2 + number / 20).min(8),
            (_, 6) => (3 + number / 30).min(8),
            _ => 2 + number / 14,
        };
        let mut below = |end: usize| random.random_range(0..end as u32) as usize;
        let (mut edges, stride) = (Vec::new(), 900 + below(200));
        for node in 1..count {
            match kind {
                // No path: the odd nodes and the even ones are apart.
                1 => edges.extend(
                    (node > 1).then(|| ([node - 2 - 2 * below(node / 2), node], 1 + below(9))),
                ),
                // A chain of cheap edges, which improves late on the expensive shortcuts beside it.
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
                // Long edges along one line, so that many paths nearly tie.
                6 => {
                    for other in node.saturating_sub(3)..node {
                        edges.push(([other, node], stride * (node - other) + below(4)));
                    }
                }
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
        // Some have fractions, and some have costs that pass any small stand-in for infinity.
        let (parts, times) = match (kind, number / 7 % 6) {
            (5, 0..3) => (4.0, 1),
            (5, _) | (4, 1) => (10.0, 1),
            (6, 0..3) => (1000.0, 1),
            (0 | 2, 4) => (1.0, 100),
            (0 | 2, 5) => (1.0, 100_000),
            _ => (1.0, 1),
        };
        edges.iter_mut().for_each(|(_, cost)| *cost *= times);
        let estimate = match random.random_range(0..4_u32) {
            0 if kind == 6 => Estimate::Nothing,
            _ if kind == 6 => Estimate::Exact,
            choice => Estimate::Loose([0.0, 0.5, 0.7, 1.0][choice as usize]),
        };
        Self {
            parts,
            ..Self::shuffled(count, edges, [0, goal], estimate, random)
        }
    }

    fn large(number: usize, random: &mut Random) -> Self {
        large_graphs::generate(number, random)
    }

    fn measures_work(number: usize) -> bool {
        (number.checked_sub(Self::SMALL)).is_some_and(large_graphs::measures_work)
    }

    fn simpler(&self) -> Vec<Self> {
        let nodes = 0..self.h.len();
        if nodes.len() > MOST_TIDIED {
            return self.much_smaller();
        }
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
            // A large number loses its last digit that is not 0, since steps of 1 would take too long.
            let grain = (0..7)
                .map(|zeros| 10_f64.powi(zeros))
                .rfind(|grain| value % grain == 0.0);
            let grain = grain.unwrap_or(1.0);
            let rounder = value - value % (10.0 * grain);
            [least, (value / 2.0).ceil(), rounder, value - grain]
                .into_iter()
                .filter(move |&lower| lower >= least && lower < value)
        };
        let scaled = |by: f64| Self {
            edges: (self.edges.iter())
                .map(|&(ends, cost)| (ends, (cost * by).ceil()))
                .collect(),
            h: self.h.iter().map(|h| (h * by).floor()).collect(),
            ..self.clone()
        };
        simpler.push(self.changed(|graph| graph.parts = 1.0));
        simpler.extend([0.01, 0.1, 0.5].map(scaled));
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
        Content::from(SearchScene {
            start: Some(query.start),
            goal: Some(query.goal),
            ..SearchScene::on(query.map)
        })
    }

    fn task(&self) -> Task {
        Task::Path(self.query(vec![Vec2::ZERO; self.h.len()]))
    }
}

impl Roads {
    /// With its nodes numbered at random. `ends` are the start and the goal.
    pub(super) fn shuffled(
        count: usize,
        edges: Vec<([Node; 2], usize)>,
        ends: [Node; 2],
        estimate: Estimate,
        random: &mut Random,
    ) -> Self {
        let mut order: Vec<Node> = (0..count).collect();
        order.shuffle(random);
        let renumbered =
            |(ends, cost): ([Node; 2], usize)| (ends.map(|end| order[end]), cost as f64);
        let graph = Self {
            edges: edges.into_iter().map(renumbered).collect(),
            h: vec![0.0; count],
            parts: 1.0,
            start: order[ends[0]],
            goal: order[ends[1]],
        }
        .tidied();
        let h = match estimate {
            Estimate::Nothing => return graph,
            Estimate::Loose(kept_share) => graph.random_h(kept_share, random),
            Estimate::Exact => graph.random_h(1.0, random),
        };
        Self { h, ..graph }
    }

    /// Without a run of the nodes, taken in order of their cost from the start.
    fn much_smaller(&self) -> Vec<Self> {
        let from_start = self.changed(|graph| graph.goal = graph.start).true_costs();
        let mut nodes: Vec<Node> = (0..self.h.len()).collect();
        nodes.retain(|node| ![self.start, self.goal].contains(node));
        nodes.sort_by(|&a, &b| from_start[a].total_cmp(&from_start[b]));
        let with_ends =
            |kept: Vec<Node>| self.with_only(&[kept, vec![self.start, self.goal]].concat());
        with_fewer(&nodes).map(with_ends).collect()
    }

    fn names(&self) -> Vec<String> {
        (0..self.h.len()).map(letters).collect()
    }

    fn links(&self) -> Vec<Edge> {
        self.edges
            .iter()
            .map(|&(ends, cost)| Edge {
                ends,
                cost: Some(cost / self.parts),
            })
            .collect()
    }

    fn query(&self, positions: Vec<Vec2>) -> Query {
        let given_h = Some(GivenH {
            goal: self.goal,
            by_node: self.h.iter().map(|h| h / self.parts).collect(),
        });
        let labels = Labels {
            names: self.names(),
            given_h,
            is_schematic: true,
            ..Labels::default()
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

    /// The true costs of a graph whose edges cost no more, which are always consistent.
    fn random_h(&self, kept_share: f64, random: &mut Random) -> Vec<f64> {
        let mut cheaper = self.clone();
        for (_, cost) in &mut cheaper.edges {
            if !random.random_bool(kept_share) {
                *cost = f64::from(random.random_range(0..=*cost as u32));
            }
        }
        let finite = |h: f64| if h.is_finite() { h } else { 0.0 };
        cheaper.true_costs().into_iter().map(finite).collect()
    }

    /// From each node to the goal.
    fn true_costs(mut self) -> Vec<f64> {
        self.h.fill(f64::INFINITY);
        self.tidied().h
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
        let mut before = Vec::new();
        while before != self.h {
            before.clone_from(&self.h);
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
        let others: Vec<Node> = (0..self.h.len()).filter(|&other| other != node).collect();
        (node != self.start && node != self.goal).then(|| self.with_only(&others))
    }

    /// `kept` has the start and the goal.
    fn with_only(&self, kept: &[Node]) -> Self {
        let mut kept = kept.to_vec();
        kept.sort_unstable();
        kept.dedup();
        let renumbered = |node: Node| kept.binary_search(&node).ok();
        let edge =
            |&([a, b], cost): &([Node; 2], f64)| Some(([renumbered(a)?, renumbered(b)?], cost));
        let [start, goal] = [self.start, self.goal].map(|end| renumbered(end).unwrap_or(0));
        Self {
            edges: self.edges.iter().filter_map(edge).collect(),
            h: kept.iter().map(|&node| self.h[node]).collect(),
            parts: self.parts,
            start,
            goal,
        }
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
            start: moved(self.start),
            goal: moved(self.goal),
            ..self.clone()
        }
        .without(gone)
    }
}
