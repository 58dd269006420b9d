//! Says how a map file was read, and lets the user say otherwise.

use std::sync::Arc;

use egui::Ui;

use crate::formats::{MapOptions, Problem, Shape};
use crate::kit::theme::Palette;
use crate::kit::widgets::{self, Slider};
use crate::lab::{Content, PanelOutput, Request, Scene};
use crate::labs::search::SearchScene;
use crate::labs::search::file::cells::{Cells, Form, Symbol};
use crate::labs::search::file::reading::{Reading, Source};
use crate::labs::search::file::{GraphForm, USUAL_THRESHOLD};
use crate::labs::search::map::Map;
use crate::labs::search::steps::Query;
use crate::language::t;
use crate::search::{Grid, Terrain};

const MOST_SYMBOLS_LISTED: usize = 12;

pub(super) struct FilePage {
    reading: Arc<Reading>,
    threshold: f64,
}

impl FilePage {
    pub fn new(reading: Arc<Reading>) -> Self {
        Self {
            reading,
            threshold: USUAL_THRESHOLD.into(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, query: &mut Query, output: &mut PanelOutput) {
        let now = query.clone();
        ui.add_space(4.0);
        let summary = self
            .reading
            .summary(&now.map, [Some(now.start), Some(now.goal)]);
        widgets::card(
            ui,
            t!("search-how-it-was-read"),
            &summary,
            Palette::of(ui).sought,
        );
        if let Some((cells, grid)) = self.reading.cells_of(&now.map) {
            let wanted = legend(ui, cells, grid, &mut self.threshold);
            if wanted.iter().any(Option::is_some) {
                query.repaint(|cell| wanted[usize::from(cells.of_cell[cell])]);
            }
        }
        match self.read_again(ui, &now.map) {
            Some(Ok(scene)) => output.request = Some(Request::Open(Box::new(scene))),
            Some(Err(problem)) => output.problem = Some(problem),
            None => {}
        }
    }

    fn read_again(&self, ui: &mut Ui, map: &Map) -> Option<Result<Scene, Problem>> {
        let (text, old) = self.reading.text.as_ref()?;
        let was = if matches!(self.reading.source, Source::Graph(_)) {
            Shape::Graph
        } else {
            Shape::Maze
        };
        let (mut shape, mut directed) = (was, old.directed);
        widgets::heading(ui, t!("search-read-it-again"));
        widgets::segments(
            ui,
            &mut shape,
            &[
                (Shape::Maze, t!("search-as-a-maze")),
                (Shape::Graph, t!("search-as-a-graph")),
            ],
        );
        let has_own_arrows = !directed && map.as_graph().is_some_and(|graph| graph.is_directed());
        if matches!(self.reading.source, Source::Graph(GraphForm::EdgeList)) && !has_own_arrows {
            widgets::switch(ui, t!("search-edges-run-one-way"), &mut directed);
        }
        ((shape, directed) != (was, old.directed)).then(|| {
            let options = MapOptions {
                shape: Some(shape),
                directed: directed && shape == Shape::Graph,
                ..MapOptions::for_the_window()
            };
            let mut warnings = Vec::new();
            let scene = SearchScene::from_text(text, &options, &mut warnings)?;
            // With no title, it keeps the one that it has.
            Ok(Scene {
                warnings,
                ..Scene::titled("", Content::from(scene))
            })
        })
    }
}

/// Returns, for each symbol, any terrain that the user has just given it.
fn legend(ui: &mut Ui, cells: &Cells, grid: &Grid, threshold: &mut f64) -> Vec<Option<Terrain>> {
    let wall_if = |is_wall: bool| {
        if is_wall {
            Terrain::Wall
        } else {
            Terrain::FREE
        }
    };
    let for_each = |terrain: &dyn Fn(&Symbol) -> Terrain| -> Vec<Option<Terrain>> {
        cells
            .symbols
            .iter()
            .map(|symbol| (!cells.marks_an_end(symbol)).then(|| terrain(symbol)))
            .collect()
    };
    let mut wanted = vec![None; cells.symbols.len()];
    if widgets::wide_button(ui, t!("search-swap-wall-and-floor")) {
        wanted = for_each(&|symbol| wall_if(symbol.terrain_in(grid) != Terrain::Wall));
    }
    let slider = Slider::linear(
        t!("search-walls-are-darker-than"),
        1.0..=255.0,
        1.0,
        |grey| grey.to_string(),
    );
    if cells.form == Form::Picture && slider.show(ui, threshold) {
        wanted = for_each(&|symbol| wall_if(symbol.number().is_some_and(|grey| grey < *threshold)));
    }

    // A letter that comes twice may be a wall, although it was taken for an end.
    let is_a_lone_end = |symbol: &Symbol| symbol.count == 1 && cells.marks_an_end(symbol);
    let mut commonest: Vec<usize> = (0..wanted.len())
        .filter(|&place| !is_a_lone_end(&cells.symbols[place]))
        .collect();
    commonest.sort_by_key(|&place| std::cmp::Reverse(cells.symbols[place].count));
    widgets::heading(
        ui,
        if commonest.len() > MOST_SYMBOLS_LISTED {
            t!("search-commonest-symbols")
        } else {
            t!("search-all-symbols")
        },
    );
    for &place in commonest.iter().take(MOST_SYMBOLS_LISTED) {
        let symbol = &cells.symbols[place];
        let own = symbol
            .number()
            .filter(|cost| cells.form != Form::Picture && (2.0..=255.0).contains(cost));
        let mut choices = vec![
            Terrain::Wall,
            Terrain::FREE,
            Terrain::Ground(3),
            Terrain::Ground(9),
            Terrain::Water,
        ];
        choices.extend(
            own.map(|cost| Terrain::Ground(cost as u8))
                .filter(|own| !choices.contains(own)),
        );
        let names: Vec<String> = choices.iter().map(|&terrain| name(terrain)).collect();
        let choices: Vec<(Terrain, &str)> = choices
            .into_iter()
            .zip(names.iter().map(String::as_str))
            .collect();
        let (was, area) = (symbol.terrain_in(grid), widgets::control_row(ui, 32.0, 2.0));
        let (mut chosen, spelt) = (was, symbol.spelt().replace('`', " "));
        widgets::menu(
            ui,
            area,
            &t!("search-meaning-of", name = spelt.trim()),
            &t!("search-symbol-means", symbol = spelt, terrain = name(was)),
            &mut chosen,
            &choices,
        );
        wanted[place] = wanted[place].or((chosen != was).then_some(chosen));
    }
    wanted
}

fn name(terrain: Terrain) -> String {
    match terrain {
        Terrain::Wall => t!("search-terrain-wall").into(),
        Terrain::Water => t!("search-terrain-water").into(),
        Terrain::Ground(0 | 1) => t!("search-terrain-floor").into(),
        Terrain::Ground(cost) => t!("search-terrain-costly", cost),
    }
}
