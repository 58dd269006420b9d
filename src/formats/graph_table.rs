//! The `[graph]` table of search and chase scenes, and the checks on any graph that is read.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::limits::MOST_EDGES;
use super::problem::{Problem, quoted, within};
use super::text::composed;
use super::toml_text::is_default;
use crate::geometry::Vec2;
use crate::language::t;
use crate::search::{Edge, GivenH, Labels, Listing, Node, Sketch, Waypoints};

const COORDINATE: RangeInclusive<f64> = -1e7..=1e7;
/// Keeps every path's cost well inside what a `Cost` can hold.
const MOST_TOTAL_COST: f64 = 2e9;
pub(crate) const COST: RangeInclusive<f64> = 0.0..=MOST_TOTAL_COST;
const LONGEST_NAME: usize = 100;
const MOST_WARNINGS: usize = 3;
/// With more, edges are saved by index, which is shorter.
const MOST_EDGES_BY_NAME: usize = 2000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GraphTable {
    names: Option<Vec<String>>,
    nodes: Option<Vec<Vec<f64>>>,
    /// Positions that give neither costs nor h.
    drawn_at: Option<Vec<Vec<f64>>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub directed: bool,
    #[serde(default)]
    edges: Vec<Vec<Item>>,
    /// The goal that `h` is for, where that is not the scene's.
    h_goal: Option<Item>,
    h: Option<BTreeMap<String, f64>>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a number or a name in quotes")]
enum Item {
    Number(f64),
    Name(String),
}

/// Finds nodes by name, in a graph of any size.
struct Directory(BTreeMap<String, Node>);

impl GraphTable {
    pub fn of(sketch: &Sketch, goal: Option<Node>) -> Self {
        let sketch = &sketch.as_listed();
        let labels = &sketch.labels;
        let by_name = !labels.names.is_empty() && sketch.edges.len() <= MOST_EDGES_BY_NAME;
        let end = |node: Node| match by_name {
            true => Item::Name(labels.name(node)),
            false => Item::Number(node as f64),
        };
        let edge = |edge: &Edge| {
            edge.ends
                .map(end)
                .into_iter()
                .chain(edge.cost.map(Item::Number))
                .collect()
        };
        let positions = || sketch.positions.iter().map(|at| vec![at.x, at.y]).collect();
        let by_name = |given: &GivenH| {
            (0..)
                .map(|node| labels.name(node))
                .zip(given.by_node.iter().copied())
                .collect()
        };
        let h_goal = labels.given_h.as_ref().map(|given| given.goal);
        Self {
            names: (!labels.names.is_empty()).then(|| labels.names.clone()),
            nodes: (!labels.is_schematic).then(positions),
            drawn_at: labels.is_schematic.then(positions),
            directed: sketch.is_directed,
            edges: sketch.edges.iter().map(edge).collect(),
            h_goal: h_goal.filter(|_| h_goal != goal).map(end),
            h: labels.given_h.as_ref().map(by_name),
        }
    }

    pub fn has_positions(&self) -> bool {
        self.nodes.is_some() || self.drawn_at.is_some()
    }

    pub fn has_h(&self) -> bool {
        self.h.is_some()
    }

    /// Without its h. Nodes that have no positions all lie at 0,0.
    pub fn check(
        &self,
        node_counts: RangeInclusive<usize>,
        warnings: &mut Vec<String>,
    ) -> Result<Waypoints, Problem> {
        within(
            t!("problem-number-of", key = "graph.edges"),
            self.edges.len() as f64,
            0.0..=MOST_EDGES as f64,
        )?;
        let names = self.names()?;
        let (key, positions) = match (&self.nodes, &self.drawn_at) {
            (Some(_), Some(_)) => {
                return Err(Problem::new(t!("problem-nodes-and-drawn-at")));
            }
            (Some(nodes), None) => ("graph.nodes", read_positions("graph.nodes", nodes)?),
            (None, Some(nodes)) => ("graph.drawn_at", read_positions("graph.drawn_at", nodes)?),
            (None, None) if names.is_empty() => {
                return Err(Problem::new(t!("problem-graph-needs-nodes")));
            }
            (None, None) => ("graph.names", vec![Vec2::ZERO; names.len()]),
        };
        let (count, (fewest, most)) = (positions.len(), node_counts.into_inner());
        within(
            t!("problem-number-of", key),
            count as f64,
            fewest as f64..=most as f64,
        )?;
        if !names.is_empty() && names.len() != count {
            return Err(Problem::new(t!(
                "problem-positions-and-names",
                key,
                count,
                names = names.len()
            )));
        }
        let labels = Labels {
            names,
            given_h: None,
            is_schematic: self.nodes.is_none(),
            ..Labels::default()
        };
        let directory = Directory::of(&labels, count)?;
        let place = |index: usize| format!("graph.edges[{index}]");
        let edge = |(index, items): (usize, &Vec<Item>)| {
            directory
                .edge(items)
                .map_err(|problem| problem.at(place(index)))
        };
        let edges = self
            .edges
            .iter()
            .enumerate()
            .map(edge)
            .collect::<Result<_, _>>()?;
        checked_graph(
            &Sketch {
                positions,
                edges,
                is_directed: self.directed,
                labels,
            },
            place,
            warnings,
        )
    }

    /// Left out, they are those in the edges, sorted by code point.
    fn names(&self) -> Result<Vec<String>, Problem> {
        if let Some(names) = &self.names {
            let names = names
                .iter()
                .map(|name| node_name(name).map_err(|problem| problem.at("graph.names")));
            return names.collect();
        }
        let ends = self.edges.iter().flat_map(|items| items.iter().take(2));
        let written: BTreeSet<&String> = ends.filter_map(Item::name).collect();
        let names = written
            .into_iter()
            .map(|name| node_name(name).map_err(|problem| problem.at("graph.edges")));
        let names = Vec::from_iter(names.collect::<Result<BTreeSet<String>, Problem>>()?);
        let is_numbered = |items: &Vec<Item>| items.iter().take(2).any(|end| end.name().is_none());
        match self
            .edges
            .iter()
            .position(is_numbered)
            .filter(|_| !names.is_empty())
        {
            Some(index) => Err(Problem::new(t!(
                "problem-number-among-names",
                index = index.to_string()
            ))),
            None => Ok(names),
        }
    }

    /// `goal` is the scene's own.
    pub fn given_h(
        &self,
        graph: &Waypoints,
        goal: Option<Node>,
    ) -> Result<Option<GivenH>, Problem> {
        let Some(table) = &self.h else {
            return Ok(None);
        };
        let directory = Directory::of(graph.labels(), graph.positions().len())?;
        let own = self.h_goal.as_ref().map(|goal| {
            directory
                .node(goal)
                .map_err(|problem| problem.at("graph.h_goal"))
        });
        given_h(graph, table, own.transpose()?.or(goal), "graph.h").map(Some)
    }
}

/// With no `goal`, that is the one node whose h is 0. `place` is where the names are written.
pub(crate) fn given_h(
    graph: &Waypoints,
    by_name: &BTreeMap<String, f64>,
    goal: Option<Node>,
    place: &str,
) -> Result<GivenH, Problem> {
    let count = graph.positions().len();
    let directory = Directory::of(graph.labels(), count)?;
    let mut values = vec![None; count];
    for (name, &h) in by_name {
        let node = directory.named(name).map_err(|problem| problem.at(place))?;
        values[node] = Some(match h {
            f64::INFINITY => h,
            _ => within(t!("problem-h-of", name = quoted(name)), h, COST)?,
        });
    }
    let mut zeros = (0..count).filter(|&node| values[node].is_none_or(|h| h == 0.0));
    let goal = goal.or(zeros.next().filter(|_| zeros.next().is_none()));
    let goal = goal.ok_or(Problem::new(t!("problem-h-needs-goal")))?;
    let value = |(node, h): (Node, Option<f64>)| {
        let missing = || Problem::new(t!("problem-h-missing", name = quoted(&graph.name(node))));
        let is_a_goal = node == goal || graph.labels().other_goals.contains(&node);
        h.or(is_a_goal.then_some(0.0)).ok_or_else(missing)
    };
    let by_node = values
        .into_iter()
        .enumerate()
        .map(value)
        .collect::<Result<_, _>>()?;
    Ok(GivenH { goal, by_node })
}

impl Item {
    fn name(&self) -> Option<&String> {
        match self {
            Self::Name(name) => Some(name),
            Self::Number(_) => None,
        }
    }
}

impl Directory {
    fn of(labels: &Labels, count: usize) -> Result<Self, Problem> {
        let mut nodes = BTreeMap::new();
        match (0..count).find(|&node| nodes.insert(labels.name(node), node).is_some()) {
            Some(twin) => Err(Problem::new(t!(
                "problem-name-twice",
                name = quoted(&labels.name(twin))
            ))),
            None => Ok(Self(nodes)),
        }
    }

    fn named(&self, name: &str) -> Result<Node, Problem> {
        let node = self
            .0
            .get(name)
            .or_else(|| self.0.get(&node_name(name).ok()?));
        node.copied()
            .ok_or_else(|| Problem::new(t!("problem-no-such-node", name = quoted(name))))
    }

    fn node(&self, item: &Item) -> Result<Node, Problem> {
        match item {
            Item::Number(index) => node(*index, self.0.len()),
            Item::Name(name) => self.named(name),
        }
    }

    fn edge(&self, items: &[Item]) -> Result<Edge, Problem> {
        let (a, b, cost) = match items {
            [a, b] => (a, b, None),
            [a, b, Item::Number(cost)] => {
                (a, b, Some(within(t!("problem-its-cost"), *cost, COST)?))
            }
            [_, _, Item::Name(cost)] => {
                return Err(Problem::new(t!(
                    "problem-cost-in-quotes",
                    cost = quoted(cost)
                )));
            }
            _ => {
                return Err(Problem::new(t!(
                    "problem-not-an-edge",
                    count = items.len().to_string()
                )));
            }
        };
        Ok(Edge {
            ends: [self.node(a)?, self.node(b)?],
            cost,
        })
    }
}

fn read_positions(key: &str, lists: &[Vec<f64>]) -> Result<Vec<Vec2>, Problem> {
    let position = |(index, numbers): (usize, &Vec<f64>)| match numbers[..] {
        [x, y] => point(&format!("{key}[{index}]"), x, y),
        _ => Err(Problem::new(t!(
            "problem-not-a-position",
            key,
            index = index.to_string(),
            numbers = format!("{numbers:?}")
        ))),
    };
    lists.iter().enumerate().map(position).collect()
}

pub(crate) fn node_name(text: &str) -> Result<String, Problem> {
    // Text from a page or a slide has spaces that only look like plain ones.
    let name = composed(text.trim()).replace(|c: char| c.is_whitespace() && !c.is_control(), " ");
    let fault = match name.chars().count() {
        0 => t!("problem-empty-name").into(),
        1..=LONGEST_NAME if !name.contains(char::is_control) => return Ok(name),
        1..=LONGEST_NAME => t!("problem-control-in-name", name = quoted(&name)),
        _ => t!(
            "problem-name-too-long",
            name = quoted(&name),
            most = LONGEST_NAME
        ),
    };
    Err(Problem::new(fault))
}

/// Warns of the edges that the graph leaves out. `place` says where in its file an edge is.
pub(crate) fn checked_graph(
    sketch: &Sketch,
    place: impl Fn(usize) -> String,
    warnings: &mut Vec<String>,
) -> Result<Waypoints, Problem> {
    within(
        t!("problem-number-of-edges"),
        sketch.edges.len() as f64,
        0.0..=MOST_EDGES as f64,
    )?;
    let labels = Labels {
        listing: Listing::of(&sketch.edges, sketch.is_directed),
        ..sketch.labels.clone()
    };
    let graph = Waypoints::labelled(
        sketch.positions.clone(),
        sketch.edges.iter().copied(),
        sketch.is_directed,
        labels,
    );
    let total: f64 = graph.edges().map(|(_, _, cost)| f64::from(cost)).sum();
    within(t!("problem-total-cost"), total, COST)?;

    warnings.extend(look_alikes(&sketch.labels.names));
    let is_named = !sketch.labels.names.is_empty();
    let name = |node: Node| {
        if is_named {
            quoted(&graph.name(node))
        } else {
            node.to_string()
        }
    };
    let mut seen: BTreeMap<[Node; 2], Edge> = BTreeMap::new();
    let mut dropped = sketch
        .edges
        .iter()
        .enumerate()
        .filter_map(|(index, &edge)| {
            let [a, b] = edge.ends;
            let [a, b] = if sketch.is_directed {
                [a, b]
            } else {
                [a.min(b), a.max(b)]
            };
            let Some(cost) = graph.edge_cost(a, b) else {
                return Some(t!(
                    "problem-edge-to-itself",
                    place = place(index),
                    a = name(a)
                ));
            };
            let twin = seen.insert([a, b], edge)?;
            let runs_back = is_named && twin.ends != edge.ends;
            // Lists often give each road from both of its ends.
            if runs_back && twin.cost == edge.cost {
                return None;
            }
            let (place, a, b) = (place(index), name(a), name(b));
            let cost = ((f64::from(cost) * 1000.0).round() / 1000.0).to_string();
            Some(match runs_back {
                true => t!("problem-second-edge-back", place, a, b, cost),
                false => t!("problem-second-edge", place, a, b, cost),
            })
        });
    warnings.extend(dropped.by_ref().take(MOST_WARNINGS));
    let more = dropped.count();
    warnings.extend((more > 0).then(|| t!("problem-more-edges-left-out", count = more)));
    Ok(graph)
}

/// Two names that are most likely one, typed in two ways. Short ones, such as `b` and `B`, are left alone.
fn look_alikes(names: &[String]) -> Option<String> {
    let mut seen = BTreeMap::new();
    names.iter().find_map(|name| {
        let plain: String = name.nfkc().flat_map(char::to_lowercase).collect();
        let plain = plain.trim_end_matches(['.', ',']).replace(' ', "");
        let twin = seen
            .insert(plain, name)
            .filter(|_| name.chars().count() > 2)?;
        Some(t!(
            "problem-names-alike",
            a = quoted(twin),
            b = quoted(name)
        ))
    })
}

pub(crate) fn node(index: f64, node_count: usize) -> Result<Node, Problem> {
    if index.fract() == 0.0 && (0.0..node_count as f64).contains(&index) {
        return Ok(index as Node);
    }
    let index = index.to_string();
    Err(Problem::new(match node_count.checked_sub(1) {
        Some(last) => t!("problem-no-such-index", index, last = last.to_string()),
        None => t!("problem-no-nodes", index),
    }))
}

pub(crate) fn point(key: &str, x: f64, y: f64) -> Result<Vec2, Problem> {
    Ok(Vec2::new(
        within(format_args!("{key}.x"), x, COORDINATE)?,
        within(format_args!("{key}.y"), y, COORDINATE)?,
    ))
}
