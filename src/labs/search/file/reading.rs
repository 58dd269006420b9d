//! How a map file was read, in words, and what the window needs in order to read it otherwise.

use std::sync::Arc;

use super::cells::{BLANK, Cells, Form, Symbol};
use super::graph_rows::GraphForm;
use crate::formats::MapOptions;
use crate::labs::search::map::Map;
use crate::language::{sentences, t};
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
    /// What most of its first few cells are now. An accidental stroke of the brush does not change that.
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
            [Some(start), Some(goal)] => t!("map-file-both-ends", start, goal),
            [Some(start), None] => t!("map-file-only-start", start),
            [None, Some(goal)] => t!("map-file-only-goal", goal),
            [None, None] => t!("map-file-no-ends").into(),
        };
        match (self.cells_of(map), &self.source, map) {
            (Some((cells, grid)), ..) => {
                let [width, height] = [cells.width, cells.height()].map(|side| side.to_string());
                let form = match cells.form {
                    Form::Text => t!("map-file-read-as-text", width, height),
                    Form::Table => t!("map-file-read-as-table", width, height),
                    Form::Picture => t!("map-file-read-as-picture", width, height),
                };
                sentences([form, legend_in_words(cells, grid), ends])
            }
            (None, Source::Graph(form), Map::Waypoints(graph)) => {
                let form = match form {
                    GraphForm::EdgeList => t!("map-file-read-as-edge-list"),
                    GraphForm::Lists => t!("map-file-read-as-lists"),
                    GraphForm::Matrix => t!("map-file-read-as-matrix"),
                };
                let nodes = graph.node_count().to_string();
                let counts = match graph.is_directed() {
                    true => t!(
                        "map-file-one-way-counts",
                        nodes,
                        edges = graph.arcs().count().to_string()
                    ),
                    false => t!(
                        "map-file-two-way-counts",
                        nodes,
                        edges = graph.edges().count().to_string()
                    ),
                };
                sentences([form, &counts, &ends])
            }
            _ => t!("map-file-replaced").into(),
        }
    }

    /// For an end that has landed on a wall: its symbol, and the `--walls` that would make it floor.
    pub fn how_to_swap(&self, map: &Map, node: Node) -> Option<(String, String)> {
        let (cells, grid) = self.cells_of(map)?;
        let own = cells.at(node % cells.width, node / cells.width);
        let floor = cells.symbols.iter().filter(|symbol| {
            symbol.terrain_in(grid) != Terrain::Wall && !cells.marks_an_end(symbol)
        });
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
        Some((own.spelt(), format!("{quote}{list}{quote}")))
    }
}

fn legend_in_words(cells: &Cells, grid: &Grid) -> String {
    let those = |is_wanted: fn(Terrain) -> bool| {
        let symbols = cells.symbols.iter();
        let symbols = symbols.filter(|symbol| is_wanted(symbol.terrain_in(grid)));
        let listed = in_brief(&Vec::from_iter(symbols))?;
        Some(match cells.form {
            Form::Picture => t!("map-file-grey-levels", levels = listed),
            Form::Text | Form::Table => listed,
        })
    };
    let walls = match those(|terrain| terrain == Terrain::Wall) {
        Some(symbols) => t!("map-file-walls-are", symbols),
        None => t!("map-file-no-walls").into(),
    };
    let costs = those(|terrain| matches!(terrain, Terrain::Ground(2..)))
        .map(|symbols| t!("map-file-costly-floor-is", symbols));
    sentences([walls, costs.unwrap_or_default()])
}

/// A few are listed, and many numbers become a range.
fn in_brief(symbols: &[&Symbol]) -> Option<String> {
    let listed = symbols
        .iter()
        .take(MOST_LISTED)
        .map(|symbol| symbol.spelt());
    let listed = Vec::from_iter(listed).join(", ");
    let numbers: Option<Vec<f64>> = symbols.iter().map(|symbol| symbol.number()).collect();
    match (symbols.len(), numbers) {
        (0, _) => None,
        (..=MOST_LISTED, _) => Some(listed),
        (_, None) => Some(t!("map-file-symbols-and-more", listed)),
        (_, Some(numbers)) => {
            let least = numbers.iter().copied().fold(f64::MAX, f64::min).to_string();
            let most = numbers.iter().copied().fold(f64::MIN, f64::max).to_string();
            Some(t!("map-file-symbol-range", least, most))
        }
    }
}
