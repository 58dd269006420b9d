//! Scenes of kind `search`, and maps opened as scenes.

pub(super) mod cells;
mod comments;
mod dictionary;
mod edge_columns;
mod edge_costs;
mod edge_list;
mod foreign;
mod forms;
mod graph_rows;
mod h_table;
mod legend;
mod map_file;
mod maze_table;
pub(crate) mod moving_ai;
mod neighbour_lists;
mod picture;
pub(super) mod reading;
mod rows;
#[cfg(test)]
mod tests;
mod text_grid;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use toml::Value;

use super::map::Map;
use super::steps::Query;
use crate::formats::{
    GraphTable, MapOptions, Problem, ReadBeside, Shape, composed, graph_table, is_default, quoted,
    within,
};
use crate::geometry::Vec2;
use crate::language::t;
use crate::search::{
    Algorithm, GoalTest, Graph, Grid, Heuristic, Labels, Moves, Neighbours, Node, Revisits, Sketch,
    Strategy, Terrain, Ties, Waypoints, lay_out,
};
pub(crate) use dictionary::has_a_dictionary;
pub(super) use graph_rows::GraphForm;
pub(crate) use h_table::HTable;
pub(super) use legend::USUAL_THRESHOLD;
pub(crate) use map_file::is_a_picture;
use reading::Origin;

pub(super) const MOST_NODES: usize = 100_000;
const MOST_NAMES_LISTED: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SearchScene {
    pub map: Map,
    pub start: Option<Node>,
    pub goal: Option<Node>,
    pub strategy: Strategy,
    pub origin: Origin,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SearchFile {
    graph: Option<GraphTable>,
    /// A text grid.
    grid: Option<String>,
    /// A map file beside the scene.
    map: Option<String>,
    walls: Option<Value>,
    floor: Option<Value>,
    threshold: Option<u8>,
    #[serde(rename = "as")]
    shape: Option<Shape>,
    directed: Option<bool>,
    moves: Option<i64>,
    algorithm: Option<Algorithm>,
    heuristic: Option<Heuristic>,
    weight: Option<f64>,
    /// It is always written, so that it means the same in a lesson of any version.
    #[serde(default)]
    ties: Ties,
    #[serde(default, skip_serializing_if = "is_default")]
    reopen: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    neighbours: Neighbours,
    #[serde(default, skip_serializing_if = "is_default")]
    goal_test: GoalTest,
    #[serde(default, skip_serializing_if = "is_default")]
    revisits: Revisits,
    from: Option<Value>,
    to: Option<Value>,
}

/// As a flag would give it.
pub(crate) fn as_a_list(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items
            .iter()
            .map(as_a_list)
            .collect::<Vec<String>>()
            .join(","),
        other => other.to_string(),
    }
}

impl SearchScene {
    pub fn on(map: Map) -> Self {
        Self {
            map,
            start: None,
            goal: None,
            strategy: Strategy::default(),
            origin: Origin::default(),
        }
    }

    pub fn check(
        mut file: SearchFile,
        flags: &MapOptions,
        beside: ReadBeside,
        warnings: &mut Vec<String>,
    ) -> Result<Self, Problem> {
        let options = flags.over(MapOptions {
            walls: file.walls.as_ref().map(as_a_list),
            floor: file.floor.as_ref().map(as_a_list),
            threshold: file.threshold,
            shape: file.shape,
            directed: file.directed == Some(true),
            may_guess: false,
        });
        let mut scene = match (&mut file.graph, &file.grid, &file.map) {
            (Some(_), None, None)
                if options.has_a_legend()
                    || options.threshold.is_some()
                    || options.shape == Some(Shape::Maze) =>
            {
                return Err(Problem::new(t!("scene-file-graph-has-no-walls")));
            }
            (Some(table), None, None) => {
                table.directed |= options.directed;
                Self::on(Map::Waypoints(Arc::new(
                    table.check(1..=MOST_NODES, warnings)?,
                )))
            }
            (None, Some(rows), None) => {
                let options = MapOptions {
                    shape: options.shape.or(Some(Shape::Maze)),
                    may_guess: false,
                    ..options
                };
                let mut scene = Self::from_text(rows, &options, warnings)
                    .map_err(|problem| problem.at("grid"))?;
                // A scene in our own notation has nothing to explain.
                scene.origin.reading.take_if(|_| !options.has_a_legend());
                scene
            }
            (None, None, Some(name)) => beside(name)
                .and_then(|bytes| Self::from_map_file(name, &bytes, &options, warnings))
                .map_err(|problem| problem.at(format!("map {}", quoted(name))))?,
            _ => {
                return Err(Problem::new(t!("scene-file-search-needs-a-map")));
            }
        };
        let moves_set = match file.moves {
            None => Ok(()),
            Some(4) => scene.set_moves(Moves::Four),
            Some(8) => scene.set_moves(Moves::Eight),
            Some(other) => Err(Problem::new(t!(
                "scene-file-neither-4-nor-8",
                moves = other.to_string()
            ))),
        };
        moves_set.map_err(|problem| problem.at("moves"))?;

        (scene.strategy.ties, scene.strategy.reopen) = (file.ties, file.reopen);
        (scene.strategy.neighbours, scene.strategy.goal_test) = (file.neighbours, file.goal_test);
        scene.strategy.revisits = file.revisits;

        let end = |value: &Value| match (value, &scene.map) {
            (&Value::Integer(index), Map::Waypoints(graph)) => {
                graph_table::node(index as f64, graph.node_count())
            }
            _ => scene.node_named(&as_a_list(value)),
        };
        let start = file
            .from
            .as_ref()
            .map(end)
            .transpose()
            .map_err(|problem| problem.at("from"))?;
        let goals = match &file.to {
            // On a grid, two numbers are one cell.
            Some(Value::Array(goals))
                if scene.map.as_graph().is_some() || !goals.iter().any(Value::is_integer) =>
            {
                &goals[..]
            }
            goal => goal.as_slice(),
        };
        let goals: Result<Vec<Node>, Problem> = goals.iter().map(end).collect();
        scene.start = start.or(scene.start);
        scene.set_goals(goals.map_err(|problem| problem.at("to"))?);
        scene.set_strategy(file.algorithm, file.heuristic, file.weight)?;
        if let (Some(table), Map::Waypoints(graph)) = (&file.graph, &scene.map) {
            if let Some(given_h) = table.given_h(graph, scene.goal)? {
                scene.goal = scene.goal.or(Some(given_h.goal));
                scene.redraw(|sketch| sketch.labels.given_h = Some(given_h));
            }
            scene.origin.is_laid_out = !table.has_positions();
        }
        if scene.origin.is_laid_out {
            scene.lay_out();
        }
        Ok(scene)
    }

    /// A start and a goal, for the user to draw a graph between.
    pub fn blank_graph() -> Self {
        let labels = Labels {
            names: vec!["G".into(), "S".into()],
            given_h: None,
            is_schematic: true,
            ..Labels::default()
        };
        let graph = Waypoints::labelled(
            vec![Vec2::new(760.0, 330.0), Vec2::new(0.0, 330.0)],
            [],
            false,
            labels,
        );
        Self {
            start: Some(1),
            goal: Some(0),
            ..Self::on(Map::Waypoints(Arc::new(graph)))
        }
    }

    /// With none, they stay as they are.
    fn set_goals(&mut self, mut goals: Vec<Node>) {
        let mut seen = std::collections::BTreeSet::new();
        goals.retain(|&goal| seen.insert(goal));
        if let Some((&first, others)) = goals.split_first() {
            self.goal = Some(first);
            self.map.set_other_goals(others.to_vec());
        }
    }

    /// A given h holds only for the goals that it was given for. Returns false if it is lost.
    pub fn replace_goals(&mut self, goals: Vec<Node>) -> bool {
        let sorted =
            |goals: &mut dyn Iterator<Item = Node>| std::collections::BTreeSet::from_iter(goals);
        let (old, new) = (
            sorted(&mut self.query().goals()),
            sorted(&mut goals.iter().copied()),
        );
        if old == new && self.goal.is_some() {
            return true;
        }
        let has_h = self
            .map
            .as_graph()
            .is_some_and(|graph| graph.labels().given_h.is_some());
        let loses_h = has_h && old.len().max(new.len()) > 1;
        if loses_h {
            self.redraw(|sketch| sketch.labels.given_h = None);
        }
        self.set_goals(goals);
        !loses_h
    }

    pub fn take_h(&mut self, table: &HTable) -> Result<(), Problem> {
        let graph = self
            .map
            .as_graph()
            .ok_or(Problem::new(t!("search-h-needs-a-graph")))?;
        let given = table.given_h(graph, self.goal)?;
        self.goal = Some(given.goal);
        self.redraw(|sketch| sketch.labels.given_h = Some(given));
        Ok(())
    }

    fn redraw(&mut self, change: impl FnOnce(&mut Sketch)) {
        if let Map::Waypoints(graph) = &mut self.map {
            let mut sketch = Sketch::of(graph);
            change(&mut sketch);
            *graph = Arc::new(sketch.graph());
        }
    }

    /// Places a named graph's nodes again, between its ends.
    pub fn lay_out(&mut self) {
        let Query { start, goal, .. } = self.query();
        self.redraw(|sketch| {
            sketch.positions = lay_out(&sketch.labels.names, &sketch.edges, [start, goal])
        });
        self.origin.is_laid_out = true;
    }

    /// How its map file was read.
    pub fn summary(&self) -> Option<String> {
        Some(
            self.origin
                .reading
                .as_ref()?
                .summary(&self.map, [self.start, self.goal]),
        )
    }

    pub fn file(&self) -> SearchFile {
        let end = |node: Node| match &self.map {
            Map::Grid(grid) => <[usize; 2]>::from(grid.cell(node))
                .map(|at| at as i64)
                .to_vec()
                .into(),
            Map::Waypoints(graph) if graph.labels().names.is_empty() => Value::from(node as i64),
            Map::Waypoints(graph) => Value::from(graph.name(node)),
        };
        let grid = self.map.as_grid();
        SearchFile {
            graph: match &self.map {
                Map::Waypoints(graph) => Some(GraphTable::of(&Sketch::of(graph), self.goal)),
                Map::Grid(_) => None,
            },
            grid: grid.map(text_grid::write),
            moves: grid.map(|grid| if grid.moves() == Moves::Four { 4 } else { 8 }),
            algorithm: Some(self.strategy.algorithm),
            heuristic: Some(self.strategy.heuristic),
            weight: Some(self.strategy.weight),
            from: self.start.map(end),
            to: self
                .goal
                .map(|goal| match Vec::from_iter(self.query().goals().map(end)) {
                    goals if goals.len() > 1 => goals.into(),
                    _ => end(goal),
                }),
            neighbours: self.strategy.neighbours,
            goal_test: self.strategy.goal_test,
            revisits: self.strategy.revisits,
            ties: self.strategy.ties,
            reopen: self.strategy.reopen,
            ..SearchFile::default()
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
            .filter(|_| strategy.algorithm.jumps())
        {
            Some(lack) => Err(Problem::new(t!("scene-file-no-jumps", lack))),
            None => Ok(()),
        }
    }

    pub fn set_moves(&mut self, moves: Moves) -> Result<(), Problem> {
        let Map::Grid(grid) = &mut self.map else {
            return Err(Problem::new(t!("scene-file-graph-has-no-moves")));
        };
        *grid = Arc::new(Grid::clone(grid).with_moves(moves));
        Ok(())
    }

    /// Reads `X,Y` on a grid, or a name or an index on a graph, as a place where a path can start or end.
    pub fn node_named(&self, text: &str) -> Result<Node, Problem> {
        let numbers = text.split(',').map(|part| part.trim().parse::<usize>());
        let numbers: Vec<usize> = numbers.collect::<Result<_, _>>().unwrap_or_default();
        let fail = |message: String| Err(Problem::new(message));
        let name = quoted(text);
        match (&self.map, &numbers[..]) {
            (Map::Grid(grid), &[x, y]) if x < grid.width() && y < grid.height() => {
                let node = grid.node(x, y);
                if grid.terrain(node) != Terrain::Wall {
                    return Ok(node);
                }
                let reading = self.origin.reading.as_ref();
                fail(
                    match reading.and_then(|reading| reading.how_to_swap(&self.map, node)) {
                        Some((symbol, list)) => {
                            t!("scene-file-end-on-read-wall", name, symbol, list)
                        }
                        None => t!("scene-file-end-on-wall", name),
                    },
                )
            }
            (Map::Grid(grid), _) => {
                let [x, y] = [grid.width(), grid.height()].map(|side| (side - 1).to_string());
                fail(t!("scene-file-end-off-the-map", name, x, y))
            }
            (Map::Waypoints(graph), numbers) => {
                let names = &graph.labels().names;
                // Where names are numbers, another number is more likely a slip than an index.
                let has_numbers = names.iter().any(|name| name.parse::<usize>().is_ok());
                match (graph.node_named(&composed(text.trim())), numbers) {
                    (Some(node), _) => Ok(node),
                    (None, &[index]) if !has_numbers => {
                        graph_table::node(index as f64, graph.node_count())
                    }
                    _ if names.is_empty() => fail(t!("scene-file-end-not-an-index", name)),
                    _ => {
                        let known = names
                            .iter()
                            .take(MOST_NAMES_LISTED)
                            .map(|name| quoted(name));
                        let known = Vec::from_iter(known).join(", ");
                        fail(match names.len() > MOST_NAMES_LISTED {
                            true => t!("scene-file-end-not-among-many", name, known),
                            false => t!("scene-file-end-not-a-node", name, known),
                        })
                    }
                }
            }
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
