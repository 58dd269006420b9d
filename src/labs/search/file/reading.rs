//! How a map file was read, in words, and what the window needs in order to read it otherwise.

use std::sync::Arc;

use super::cells::{BLANK, Cells, Form, Symbol};
use super::graph_rows::GraphForm;
use super::legend::is_an_end;
use super::options::MapOptions;
use crate::labs::search::map::Map;
use crate::search::{Graph, Grid, Node, Terrain};

const MOST_LISTED: usize = 6;

/// Where a scene came from. That is no part of the scene, and is not saved.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    pub reading: Option<Arc<Reading>>,
    /// Whether its nodes were placed by us, between the ends that it had then.
    pub is_laid_out: bool,
}

impl PartialEq for Origin {
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}

#[derive(Debug)]
pub(crate) struct Reading {
    pub source: Source,
    /// The file and how it was read, if it could be read in another way.
    pub text: Option<(String, MapOptions)>,
}

#[derive(Debug)]
pub(crate) enum Source {
    Cells(Box<Cells>),
    Graph(GraphForm),
}

impl Symbol {
    /// What most of its first few cells are now. A stray stroke of the brush does not change that.
    pub fn terrain_in(&self, grid: &Grid) -> Terrain {
        let terrains = || self.examples.iter().map(|&cell| grid.terrain(cell));
        terrains()
            .max_by_key(|&own| terrains().filter(|&other| other == own).count())
            .unwrap_or(Terrain::FREE)
    }
}

impl Reading {
    /// `None` once the map has been replaced by another.
    pub fn cells_of<'a>(&self, map: &'a Map) -> Option<(&Cells, &'a Grid)> {
        let (Source::Cells(cells), Some(grid)) = (&self.source, map.as_grid()) else {
            return None;
        };
        ((grid.width(), grid.height()) == (cells.width, cells.height())).then_some((cells, grid))
    }

    pub fn summary(&self, map: &Map, [start, goal]: [Option<Node>; 2]) -> String {
        let ends = match [start, goal].map(|end| end.map(|node| map.name(node))) {
            [Some(start), Some(goal)] => format!("The start is {start}, and the goal {goal}."),
            [Some(start), None] => format!("The start is {start}, and no goal is marked."),
            [None, Some(goal)] => format!("The goal is {goal}, and no start is marked."),
            [None, None] => "No ends are marked.".into(),
        };
        match (self.cells_of(map), &self.source, map) {
            (Some((cells, grid)), ..) => {
                let form = match cells.form {
                    Form::Text => "A text maze",
                    Form::Table => "A table",
                    Form::Picture => "A picture",
                };
                format!(
                    "{form}, {} wide and {} high. {} {ends}",
                    cells.width,
                    cells.height(),
                    legend_in_words(cells, grid)
                )
            }
            (None, Source::Graph(form), Map::Waypoints(graph)) => {
                let form = match form {
                    GraphForm::EdgeList => "An edge list",
                    GraphForm::Matrix => "An adjacency matrix",
                };
                let (edges, ways) = match graph.is_directed() {
                    true => (graph.arcs().count(), "one way"),
                    false => (graph.edges().count(), "both ways"),
                };
                format!(
                    "{form}. Nodes: {}. Edges, each running {ways}: {edges}. {ends}",
                    graph.node_count()
                )
            }
            _ => "The map is no longer the file's.".into(),
        }
    }

    /// For an end that has landed on a wall.
    pub fn how_to_swap(&self, map: &Map, node: Node) -> Option<String> {
        let (cells, grid) = self.cells_of(map)?;
        let own = cells.at(node % cells.width, node / cells.width);
        let floor = cells
            .symbols
            .iter()
            .filter(|symbol| symbol.terrain_in(grid) != Terrain::Wall && !is_an_end(&symbol.text));
        let floor: Vec<&str> = floor
            .map(|symbol| {
                if symbol.text == BLANK {
                    "space"
                } else {
                    &symbol.text
                }
            })
            .take(MOST_LISTED)
            .collect();
        let list = match cells.form {
            Form::Picture if own.number() < Some(128.0) => "light".into(),
            Form::Picture => "dark".into(),
            Form::Text | Form::Table => floor.join(","),
        };
        let quote = if list
            .chars()
            .all(|c| c.is_alphanumeric() || ",.-".contains(c))
        {
            ""
        } else {
            "'"
        };
        Some(format!(
            ", since {} was read as one; to swap wall and floor, give --walls {quote}{list}{quote}",
            own.spelt()
        ))
    }
}

fn legend_in_words(cells: &Cells, grid: &Grid) -> String {
    let those = |is_wanted: fn(Terrain) -> bool| {
        let symbols: Vec<&Symbol> = cells
            .symbols
            .iter()
            .filter(|symbol| is_wanted(symbol.terrain_in(grid)))
            .collect();
        let numbers: Option<Vec<f64>> = symbols.iter().map(|symbol| symbol.number()).collect();
        let grey = if cells.form == Form::Picture {
            "grey "
        } else {
            ""
        };
        match (symbols.len(), numbers) {
            (0, _) => None,
            (count, Some(numbers)) if count > MOST_LISTED => {
                let (least, most) = numbers
                    .iter()
                    .fold((f64::MAX, f64::MIN), |(least, most), &number| {
                        (least.min(number), most.max(number))
                    });
                Some(format!("{grey}{least} to {most}"))
            }
            (count, _) => {
                let listed: Vec<String> = symbols
                    .iter()
                    .take(MOST_LISTED)
                    .map(|symbol| symbol.spelt())
                    .collect();
                Some(format!(
                    "{grey}{}{}",
                    listed.join(", "),
                    if count > MOST_LISTED { " and more" } else { "" }
                ))
            }
        }
    };
    let walls = those(|terrain| terrain == Terrain::Wall)
        .map_or("Nothing is wall.".into(), |walls| {
            format!("Wall is {walls}.")
        });
    let costs = those(|terrain| matches!(terrain, Terrain::Ground(2..)))
        .map(|costs| format!(" Floor that costs more is {costs}."));
    walls + &costs.unwrap_or_default()
}
