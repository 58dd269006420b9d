//! Scenes of kind `search`, and maps opened as scenes.

pub(crate) mod moving_ai;
mod picture;
mod table;
mod text_grid;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::map::Map;
use super::steps::Query;
use crate::formats::{GraphTable, Problem, graph_table, quoted, within};
use crate::letters::index_of;
use crate::search::{Algorithm, Graph, Grid, Heuristic, Moves, Node, Sketch, Strategy, Terrain};

pub(super) const MOST_NODES: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SearchScene {
    pub map: Map,
    pub start: Option<Node>,
    pub goal: Option<Node>,
    pub strategy: Strategy,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SearchFile {
    graph: Option<GraphTable>,
    /// A text grid.
    grid: Option<String>,
    moves: Option<i64>,
    algorithm: Option<Algorithm>,
    heuristic: Option<Heuristic>,
    weight: Option<f64>,
    from: Option<toml::Value>,
    to: Option<toml::Value>,
}

impl SearchScene {
    pub fn from_picture(bytes: &[u8]) -> Result<Self, Problem> {
        picture::read_map(bytes).map(Self::on_grid)
    }

    /// Tells the formats of maps apart.
    pub fn from_text(text: &str) -> Result<Self, Problem> {
        if moving_ai::looks_like_a_map(text) {
            moving_ai::read_map(text).map(Self::on_grid)
        } else if table::looks_like_a_table(text) {
            table::read(text).map(Self::on_grid)
        } else {
            text_grid::read(text)
        }
    }

    fn on_grid(grid: Grid) -> Self {
        Self::on(Map::Grid(Arc::new(grid)))
    }

    fn on(map: Map) -> Self {
        Self {
            map,
            start: None,
            goal: None,
            strategy: Strategy::default(),
        }
    }

    pub fn check(file: SearchFile, warnings: &mut Vec<String>) -> Result<Self, Problem> {
        let mut scene = match (file.graph, file.grid) {
            (Some(graph), None) => Self::on(Map::Waypoints(Arc::new(
                graph.check(1..=MOST_NODES, warnings)?,
            ))),
            (None, Some(rows)) => text_grid::read(&rows).map_err(|problem| problem.at("grid"))?,
            _ => {
                return Err(Problem::new(
                    "a search scene needs either `[graph]` or `grid`",
                ));
            }
        };
        let moves_set = match file.moves {
            None => Ok(()),
            Some(4) => scene.set_moves(Moves::Four),
            Some(8) => scene.set_moves(Moves::Eight),
            Some(other) => Err(Problem::new(format!("{other} is neither 4 nor 8"))),
        };
        moves_set.map_err(|problem| problem.at("moves"))?;

        scene.set_strategy(file.algorithm, file.heuristic, file.weight)?;

        let end = |key: &str, value: Option<toml::Value>| {
            let node =
                value.map(|value| scene.node_named(value.to_string().trim_matches(['[', ']'])));
            node.transpose().map_err(|problem| problem.at(key))
        };
        let (start, goal) = (end("from", file.from)?, end("to", file.to)?);
        (scene.start, scene.goal) = (start.or(scene.start), goal.or(scene.goal));
        Ok(scene)
    }

    pub fn file(&self) -> SearchFile {
        let end = |node: Node| match &self.map {
            Map::Grid(grid) => <[usize; 2]>::from(grid.cell(node))
                .map(|at| at as i64)
                .to_vec()
                .into(),
            Map::Waypoints(_) => toml::Value::from(node as i64),
        };
        let grid = self.map.as_grid();
        SearchFile {
            graph: match &self.map {
                Map::Waypoints(graph) => Some(GraphTable::of(&Sketch::of(graph))),
                Map::Grid(_) => None,
            },
            grid: grid.map(text_grid::write),
            moves: grid.map(|grid| if grid.moves() == Moves::Four { 4 } else { 8 }),
            algorithm: Some(self.strategy.algorithm),
            heuristic: Some(self.strategy.heuristic),
            weight: Some(self.strategy.weight),
            from: self.start.map(end),
            to: self.goal.map(end),
        }
    }

    /// Changes whichever parts are given.
    pub fn set_strategy(
        &mut self,
        algorithm: Option<Algorithm>,
        heuristic: Option<Heuristic>,
        weight: Option<f64>,
    ) -> Result<(), Problem> {
        let strategy = &mut self.strategy;
        strategy.algorithm = algorithm.unwrap_or(strategy.algorithm);
        strategy.heuristic = heuristic.unwrap_or(strategy.heuristic);
        strategy.weight = within("weight", weight.unwrap_or(strategy.weight), 0.0..=1000.0)?;
        match self
            .map
            .why_no_jumps()
            .filter(|_| strategy.algorithm == Algorithm::Jps)
        {
            Some(reason) => Err(Problem::new(format!(
                "jump point search (jps) needs {reason}"
            ))),
            None => Ok(()),
        }
    }

    pub fn set_moves(&mut self, moves: Moves) -> Result<(), Problem> {
        let Map::Grid(grid) = &mut self.map else {
            return Err(Problem::new("only grids have moves, and this is a graph"));
        };
        *grid = Arc::new(Grid::clone(grid).with_moves(moves));
        Ok(())
    }

    /// Reads `X,Y` on a grid, or an index or a letter on a graph, as a place where a path can start or end.
    pub fn node_named(&self, name: &str) -> Result<Node, Problem> {
        let numbers = name.split(',').map(|part| part.trim().parse::<usize>());
        let numbers: Vec<usize> = numbers.collect::<Result<_, _>>().unwrap_or_default();
        let fail = |reason: String| Err(Problem::new(format!("{} {reason}", quoted(name))));
        match (&self.map, &numbers[..]) {
            (Map::Grid(grid), &[x, y]) if x < grid.width() && y < grid.height() => {
                match grid.terrain(grid.node(x, y)) {
                    Terrain::Wall => fail("is a wall".into()),
                    _ => Ok(grid.node(x, y)),
                }
            }
            (Map::Grid(grid), _) => {
                let (x, y) = (grid.width() - 1, grid.height() - 1);
                fail(format!(
                    "is not a cell of this map, which runs from 0,0 to {x},{y}"
                ))
            }
            (Map::Waypoints(graph), &[index]) => {
                graph_table::node(index as f64, graph.node_count())
            }
            (Map::Waypoints(graph), _) => match index_of(name.trim()) {
                Some(node) if node < graph.node_count() => Ok(node),
                _ => fail("is neither the index nor the letter of a node".into()),
            },
        }
    }

    /// An end that the scene leaves open becomes the first or the last free node.
    pub fn query(&self) -> Query {
        let free = || (0..self.map.node_count()).filter(|&node| !self.map.is_wall(node));
        Query {
            map: self.map.clone(),
            start: self.start.or_else(|| free().next()).unwrap_or(0),
            goal: self.goal.or_else(|| free().next_back()).unwrap_or(0),
        }
    }
}
