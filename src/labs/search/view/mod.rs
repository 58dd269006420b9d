//! How the search lab is shown and handled.

mod controls;
pub(crate) mod edge_costs;
mod editor;
mod file_page;
mod frontier_table;
mod graph_view;
mod grid_view;
mod inspector;
mod labelled_view;
mod lit;
pub(crate) mod marks;
mod node_card;
mod open_table;
mod overview;
mod shading;
mod stage;
mod tabs;
mod tree;

use egui::{Rect, Ui};

use super::SearchOptions;
use super::file::SearchScene;
use super::file::moving_ai::read_scen;
use super::map::Map;
use super::model::SearchModel;
use super::narration::{self, number, title};
use super::steps::SearchMoment;
use crate::formats::{Problem, Sheet};
use crate::kit::theme::Palette;
use crate::kit::words::compact;
use crate::lab::{
    Audience, Code, Counter, Lab, Marks, Model, PanelContext, PanelOutput, Readout, Tab, Term,
    TimeUnit, Track, View, pick, spell,
};
use crate::language::{sentences, t};
use crate::replay::{Command, Mode, Place, Playable, Playback};
use crate::search::{Algorithm, Graph, Line, Node};
use controls::Page;
use editor::Editor;
use file_page::FilePage;
pub(crate) use graph_view::{draw as draw_graph, fit as fit_graph};
pub(crate) use lit::LitMap;
pub(crate) use marks::{LEGEND_HEIGHT, legend};
pub(crate) use open_table::{draw as draw_open_table, sheet as open_table_sheet};
use shading::Shade;

pub(crate) struct SearchLab {
    model: SearchModel,
    editor: Editor,
    file_page: Option<FilePage>,
    /// The node under the pointer, on the stage or in the open list.
    pointed: Option<Node>,
    pointed_in_table: Option<Node>,
    shade: Shade,
    page: Page,
}

impl SearchLab {
    pub fn new(scene: &SearchScene, view: &View) -> Self {
        let model = SearchModel::new(scene, &view.options::<SearchOptions>().rivals);
        Self {
            editor: Editor::new(model.query.now()),
            model,
            pointed: None,
            pointed_in_table: None,
            shade: Shade::State,
            page: if scene.origin.reading.is_some() {
                Page::File
            } else {
                Page::Search
            },
            file_page: scene.origin.reading.clone().map(FilePage::new),
        }
    }

    /// A change keeps the moment. But the first step shows nothing of what an edit to the map does,
    /// so from there it goes to the result. Returns the step to draw.
    fn take_up_any_change(&mut self, context: &PanelContext, output: &mut PanelOutput) -> u64 {
        let step = context.after(output).playback.step;
        let place = Place::of(step, self.model.outline());
        let is_edited = self.model.race.query != *self.model.query.now();
        if !self.model.catch_up() {
            step
        } else if is_edited && step == 1 && context.audience != Audience::Guessing {
            let result = self.model.outline().steps;
            output.commands.push(Command::SeekStep(result));
            result
        } else {
            place.step_in(self.model.outline())
        }
    }
}

/// The words and numbers for one step of a search, in this lab or inside a chase.
pub(crate) fn readout(map: &Map, moment: &SearchMoment, title: &str, colours: &Palette) -> Readout {
    let search = &moment.search;
    let cost = match (search.cost(), moment.step.line()) {
        (Some(cost), _) => number(cost),
        (None, Line::Report) if !search.has_given_up() => t!("search-count-no-cost").into(),
        (None, _) => "?".into(),
    };
    let (waiting, count) = match search.strategy().algorithm.is_best_first() {
        true => (t!("search-count-open"), search.open_count()),
        false => (t!("search-count-stack"), search.stack().len()),
    };
    let mut counters = vec![
        Counter::new(
            Term::Expanded,
            t!("search-count-expanded"),
            compact(search.expanded() as u64),
            colours.text,
        ),
        Counter::new(Term::Open, waiting, compact(count as u64), colours.sought),
        Counter::new(Term::Cost, t!("search-count-path-cost"), cost, colours.good),
    ];
    let algorithm = search.strategy().algorithm;
    if algorithm == Algorithm::Jps {
        counters.insert(
            1,
            Counter::new(
                Term::Scanned,
                t!("search-count-scanned"),
                compact(search.scanned()),
                colours.other_variant,
            ),
        );
    }
    Readout {
        narration: narration::of_step(map, moment),
        code: Code::new(
            title,
            &Line::listing(search.strategy()),
            &moment.lines,
            Some(moment.step.line()),
        ),
        counters,
    }
}

impl Lab for SearchLab {
    fn model(&self) -> &dyn Model {
        &self.model
    }

    fn model_mut(&mut self) -> &mut dyn Model {
        &mut self.model
    }

    fn set_view(&mut self, view: &View) -> Result<(), Problem> {
        let options: SearchOptions = view.options();
        self.model.race.followed = view
            .follow
            .filter(|&pane| pane < self.model.race.runners.len());
        self.model.chosen = options
            .node
            .filter(|&node| node < self.model.race.query.map.node_count());
        self.page = pick("view.controls", &options.controls, &Page::ALL)?.unwrap_or(self.page);
        self.shade = pick("view.colour_by", &options.colour_by, &Shade::ALL)?.unwrap_or(self.shade);
        Ok(())
    }

    fn view(&self) -> View {
        View {
            follow: self.model.race.followed,
            ..View::with(SearchOptions {
                rivals: self.model.rivals.clone(),
                node: self.model.chosen,
                controls: spell(self.page, &Page::ALL).filter(|_| self.page != Page::File),
                colour_by: spell(self.shade, &Shade::ALL),
            })
        }
    }

    fn readout(&mut self, playback: &Playback, colours: &Palette) -> Readout {
        let (map, best) = (
            self.model.race.query.map.clone(),
            self.model.race.best().and_then(|best| best.cost),
        );
        let moment = self.model.race.lead().recording.moment(playback.step);
        let strategy = moment.search.strategy();
        let mut readout = readout(&map, moment, &title(strategy), colours);
        if playback.mode == Mode::Playing {
            readout.narration = narration::during_play(strategy);
            readout.code.rows.iter_mut().for_each(|row| row.lit = false);
        } else if let Some((found, best)) = moment
            .search
            .cost()
            .zip(best)
            .filter(|_| moment.step.line() == Line::Report)
        {
            readout.narration = narration::against_the_best(&moment.search, found, best);
            let is_the_cure = self
                .model
                .race
                .audit
                .as_ref()
                .is_some_and(|audit| audit.is_admissible());
            if is_the_cure && found.is_clearly_above(best) && strategy.algorithm == Algorithm::Astar
            {
                let detail = &mut readout.narration.detail;
                *detail = sentences([detail.as_str(), t!("search-result-reopening-helps")]);
            }
        }
        readout
    }

    fn track(&mut self, playback: &Playback, colours: &Palette) -> Track {
        let lead = self.model.race.lead();
        let expansions = &lead.recording.outline().events;
        let improving = lead
            .findings
            .improvements
            .iter()
            .map(|&(_, expansion)| expansion);
        Track {
            unit: TimeUnit::Expansion,
            position: expansions.partition_point(|&step| step <= playback.step),
            last: expansions.len(),
            stretches: Vec::new(),
            marks: vec![Marks {
                name: t!("search-mark-improved"),
                colour: colours.good,
                positions: improving
                    .take_while(|&expansion| expansion <= expansions.len())
                    .collect(),
            }],
        }
    }

    fn controls(&mut self, ui: &mut Ui, context: &PanelContext, output: &mut PanelOutput) {
        self.show_controls(ui, context, output);
        self.take_up_any_change(context, output);
    }

    fn stage(&mut self, ui: &mut Ui, area: Rect, context: &PanelContext, output: &mut PanelOutput) {
        self.show_stage(ui, area, context, output);
    }

    fn tabs(&self) -> &'static [Tab] {
        match self.model.race.query.map {
            Map::Grid(_) => &tabs::ALL[..tabs::FOR_A_GRID],
            Map::Waypoints(_) => &tabs::ALL,
        }
    }

    fn tab(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        tab: usize,
        context: &PanelContext,
        output: &mut PanelOutput,
    ) {
        self.show_tab(ui, area, tab, context, output);
    }

    fn tab_sheet(&mut self, tab: usize, context: &PanelContext) -> Option<Sheet> {
        self.sheet_of_tab(tab, context)
    }

    fn work_on_tab(&mut self, tab: usize) -> bool {
        tabs::ALL[tab].key == "weight" && self.model.race.work_on_weights()
    }

    fn add_queries(&mut self, scen: &[u8]) -> Result<Vec<String>, Problem> {
        let Map::Grid(grid) = &self.model.query.now().map else {
            return Err(Problem::new(t!("search-queries-need-grid")));
        };
        let mut warnings = Vec::new();
        self.model
            .query
            .set_published(read_scen(scen, grid, &mut warnings)?);
        self.page = Page::Ask;
        Ok(warnings)
    }
}
