//! One search as steps.

use std::sync::Arc;

use super::recording::{Stepped, Watcher};
use crate::geometry::Vec2;
use crate::search::{Cost, Graph, Grid, Line, Node, Search, Step, Terrain, Waypoints};
use crate::trace::LineCounts;

/// Either kind of map.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Map {
    Grid(Arc<Grid>),
    Waypoints(Arc<Waypoints>),
}

impl Map {
    /// Where a node's centre is. A cell is 1 wide.
    pub fn position(&self, node: Node) -> Vec2 {
        match self {
            Self::Grid(grid) => {
                let (x, y) = grid.cell(node);
                Vec2::new(x as f64 + 0.5, y as f64 + 0.5)
            }
            Self::Waypoints(graph) => graph.positions()[node],
        }
    }

    pub fn is_wall(&self, node: Node) -> bool {
        matches!(self, Self::Grid(grid) if grid.terrain(node) == Terrain::Wall)
    }
}

impl Graph for Map {
    fn node_count(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.node_count(),
            Self::Waypoints(graph) => graph.node_count(),
        }
    }

    fn for_each_neighbour(&self, node: Node, visit: impl FnMut(Node, Cost)) {
        match self {
            Self::Grid(grid) => grid.for_each_neighbour(node, visit),
            Self::Waypoints(graph) => graph.for_each_neighbour(node, visit),
        }
    }

    fn estimate(&self, from: Node, to: Node) -> Cost {
        match self {
            Self::Grid(grid) => grid.estimate(from, to),
            Self::Waypoints(graph) => graph.estimate(from, to),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Query {
    pub map: Map,
    pub start: Node,
    pub goal: Node,
}

#[derive(Clone)]
pub(crate) struct SearchRun {
    query: Query,
    search: Search,
    lines: LineCounts,
}

#[derive(Clone, Debug)]
pub(crate) struct SearchMoment {
    pub step: Step,
    pub search: Search,
    pub lines: LineCounts,
}

impl SearchRun {
    pub fn new(query: &Query) -> Self {
        Self {
            query: query.clone(),
            search: Search::new(&query.map, query.goal),
            lines: LineCounts::default(),
        }
    }
}

impl Stepped for SearchRun {
    type Moment = SearchMoment;

    fn turn(&mut self, watcher: &mut Watcher<SearchMoment>) -> bool {
        let mut tracer = |step: Step, search: &Search| {
            self.lines.count(step.line());
            let phase = match step.line() {
                Line::Start => "start",
                Line::WalkBack => "walk back",
                Line::Report => "result",
                _ => "expand nodes",
            };
            watcher.see(phase, step.line() == Line::Take, || SearchMoment {
                step,
                search: search.clone(),
                lines: self.lines,
            });
        };
        let Query { map, start, .. } = &self.query;
        if self.search.reached().is_empty() {
            self.search.add_start(map, *start, Cost::ZERO, &mut tracer);
            return true;
        }
        self.search.expand_next(map, &mut tracer)
    }

    fn bytes(&self) -> usize {
        24 * self.query.map.node_count()
    }
}
