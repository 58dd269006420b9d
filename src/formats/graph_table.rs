//! The `[graph]` table of search and chase scenes.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::limits::MOST_EDGES;
use super::problem::{Problem, within};
use crate::geometry::Vec2;
use crate::search::{Edge, Node, Sketch, Waypoints};

const COORDINATE: RangeInclusive<f64> = -1e7..=1e7;
/// Keeps every path's cost well inside what a `Cost` can hold.
const MOST_TOTAL_COST: f64 = 2e9;
const MOST_WARNINGS: usize = 3;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GraphTable {
    nodes: Vec<Vec<f64>>,
    #[serde(default)]
    edges: Vec<Vec<f64>>,
}

impl GraphTable {
    pub fn of(sketch: &Sketch) -> Self {
        let edge = |edge: &Edge| {
            edge.ends
                .iter()
                .map(|&end| end as f64)
                .chain(edge.cost)
                .collect()
        };
        Self {
            nodes: sketch.positions.iter().map(|at| vec![at.x, at.y]).collect(),
            edges: sketch.edges.iter().map(edge).collect(),
        }
    }

    /// Says which edges the graph leaves out.
    fn warnings(&self, graph: &Waypoints) -> Vec<String> {
        let mut seen = BTreeSet::new();
        let mut dropped = self.edges.iter().enumerate().filter_map(|(index, edge)| {
            let (a, b) = (edge[0].min(edge[1]) as Node, edge[0].max(edge[1]) as Node);
            let what = match graph.edge_cost(a, b) {
                None => format!("joins node {a} to itself, and is left out"),
                Some(_) if seen.insert((a, b)) => return None,
                Some(cost) => format!(
                    "is a second edge between nodes {a} and {b}; only the cheaper counts, at {}",
                    (f64::from(cost) * 1000.0).round() / 1000.0
                ),
            };
            Some(format!("graph.edges[{index}] {what}"))
        });
        let mut warnings: Vec<String> = dropped.by_ref().take(MOST_WARNINGS).collect();
        let more = dropped.count();
        warnings.extend((more > 0).then(|| format!("{more} more of graph.edges are left out")));
        warnings
    }

    pub fn check(
        &self,
        node_counts: RangeInclusive<usize>,
        warnings: &mut Vec<String>,
    ) -> Result<Waypoints, Problem> {
        let (count, (fewest, most)) = (self.nodes.len(), node_counts.into_inner());
        within(
            "the number of graph.nodes",
            count as f64,
            fewest as f64..=most as f64,
        )?;

        within(
            "the number of graph.edges",
            self.edges.len() as f64,
            0.0..=MOST_EDGES as f64,
        )?;

        let position = |(index, numbers): (usize, &Vec<f64>)| match numbers[..] {
            [x, y] => point(&format!("graph.nodes[{index}]"), x, y),
            _ => Err(Problem::new(format!(
                "graph.nodes[{index}] is {numbers:?}, but must be [x, y]"
            ))),
        };
        let positions = self.nodes.iter().enumerate().map(position);
        let positions = positions.collect::<Result<Vec<Vec2>, Problem>>()?;

        let edge = |(index, numbers): (usize, &Vec<f64>)| {
            read_edge(numbers, count).map_err(|problem| problem.at(format!("graph.edges[{index}]")))
        };
        let edges = self.edges.iter().enumerate().map(edge);
        let graph = Waypoints::new(positions, edges.collect::<Result<Vec<Edge>, Problem>>()?);

        let total: f64 = graph.edges().map(|(_, _, cost)| f64::from(cost)).sum();
        within(
            "the total cost of graph.edges",
            total,
            0.0..=MOST_TOTAL_COST,
        )?;
        warnings.extend(self.warnings(&graph));
        Ok(graph)
    }
}

fn read_edge(numbers: &[f64], node_count: usize) -> Result<Edge, Problem> {
    let ([a, b], cost) = match *numbers {
        [a, b] => ([a, b], None),
        [a, b, cost] => (
            [a, b],
            Some(within("its cost", cost, 0.0..=MOST_TOTAL_COST)?),
        ),
        _ => {
            return Err(Problem::new(format!(
                "{numbers:?} is not [a, b] or [a, b, cost]"
            )));
        }
    };
    let ends = [node(a, node_count)?, node(b, node_count)?];
    Ok(Edge { ends, cost })
}

pub(crate) fn node(index: f64, node_count: usize) -> Result<Node, Problem> {
    if index.fract() == 0.0 && (0.0..node_count as f64).contains(&index) {
        return Ok(index as Node);
    }
    let known = match node_count.checked_sub(1) {
        Some(last) => format!("the nodes are 0 to {last}"),
        None => "the graph has none".into(),
    };
    Err(Problem::new(format!("there is no node {index}; {known}")))
}

pub(crate) fn point(key: &str, x: f64, y: f64) -> Result<Vec2, Problem> {
    Ok(Vec2::new(
        within(format_args!("{key}.x"), x, COORDINATE)?,
        within(format_args!("{key}.y"), y, COORDINATE)?,
    ))
}
