//! How the search lab is shown and handled.

mod controls;
mod editor;
mod file_page;
mod graph_view;
mod grid_view;
mod inspector;
mod labelled_view;
mod lit;
pub(crate) mod marks;
mod node_card;
mod open_table;
mod overview;
mod rule_controls;
mod search_tree;
mod shading;
mod simple;
mod stage;
pub(super) mod tabs;

use egui::{Pos2, Rect, Ui};

use super::edit::Edit;
use super::file::SearchScene;
use super::file::moving_ai::ScenQuery;
use super::map::Map;
use super::model::SearchModel;
use super::narration::{self, number, title};
use super::options::Simple;
use super::panes::Panes;
use super::steps::{Query, SearchMoment};
use crate::kit::theme::Palette;
use crate::kit::words::compact;
use crate::lab::{
    Audience, Code, Counter, LabView, Marks, Readout, Term, TimeUnit, Track, ViewParts,
};
use crate::language::{sentences, t};
use crate::replay::{Command, Mode};
use crate::search::{Algorithm, Line, Node};
pub(super) use controls::Page;
use editor::Editor;
use file_page::FilePage;
pub(crate) use graph_view::{draw as draw_graph, fit as fit_graph};
pub(crate) use lit::LitMap;
pub(crate) use marks::{LEGEND_HEIGHT, legend};
pub(crate) use open_table::{draw as draw_open_table, sheet as open_table_sheet};
pub(super) use shading::Shade;

pub(super) type SearchView<'a> = ViewParts<'a, SearchModel, Panes, Tools>;

pub(crate) struct Tools {
    editor: Editor,
    file_page: Option<FilePage>,
    /// The node under the pointer, on the stage or in the open list.
    pointed: Option<Node>,
    pointed_in_table: Option<Node>,
    /// The pane under the pointer, and where that is.
    pointed_pane: Option<(usize, Pos2)>,
    pub(super) shade: Shade,
    pub(super) page: Page,
    pub(super) simple: Option<Simple>,
    /// The queries of a scenario file, and the one that was picked last.
    pub(super) published: Vec<ScenQuery>,
    pub(super) picked: usize,
    /// Those that the scene's note was written for.
    pub(super) first_rivals: Vec<Algorithm>,
}

impl Tools {
    pub(super) fn deselect(&mut self) {
        self.editor.deselect();
    }

    pub(super) fn new(scene: &SearchScene, first_rivals: Vec<Algorithm>) -> Self {
        let file_page = scene.origin.reading.clone().map(FilePage::new);
        Self {
            editor: Editor::new(&scene.query()),
            page: if file_page.is_some() {
                Page::File
            } else {
                Page::Search
            },
            file_page,
            pointed: None,
            pointed_in_table: None,
            pointed_pane: None,
            shade: Shade::State,
            simple: None,
            published: Vec::new(),
            picked: 0,
            first_rivals,
        }
    }
}

impl SearchView<'_> {
    /// Tools work on a copy of the query. This asks for it, if they have changed it.
    fn ask_for(&mut self, query: Query) {
        if query != *self.model.query() {
            self.edit_the_query(Edit::Query(query));
        }
    }

    /// The first step shows nothing of what such an edit does, so from there it goes to the result.
    fn edit_the_query(&mut self, edit: Edit) {
        self.edits.push(edit);
        self.keep_up();
        if self.context.playback.step == 1 && self.context.audience != Audience::Guessing {
            self.output.commands.push(Command::SeekStep(u64::MAX));
        }
    }
}

/// The words and numbers for one step of a search, in this lab or inside a chase.
pub(crate) fn readout(map: &Map, moment: &SearchMoment, title: &str, colours: &Palette) -> Readout {
    let search = &moment.search;
    let cost = match (search.cost(), moment.step.line()) {
        (Some(cost), _) => number(cost),
        (None, Line::Report) if !search.has_given_up() && !search.is_endless() => {
            t!("search-count-no-cost").into()
        }
        (None, _) => "?".into(),
    };
    let (waiting, count) = match search.strategy().algorithm.is_best_first() {
        true => (t!("search-count-open"), search.open_count()),
        false => (t!("search-count-stack-size"), search.stack().len()),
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
    let algorithm = search.strategy().algorithm.shown();
    counters.splice(1..1, algorithm.own_counter(search, colours));
    Readout {
        narration: narration::of_step(map, moment),
        code: Code::new(
            title,
            &algorithm.pseudocode(search.strategy()),
            &moment.lines,
            Some(moment.step.line()),
        ),
        counters,
    }
}

impl LabView for SearchView<'_> {
    fn readout(&mut self, colours: &Palette) -> Readout {
        let map = self.panes.race.query.map.clone();
        let best = self.panes.race.best().and_then(|best| best.cost);
        let moment = self
            .panes
            .race
            .lead()
            .recording
            .moment(self.context.playback.step);
        let strategy = moment.search.strategy();
        let mut readout = readout(&map, moment, &title(strategy), colours);
        if self.context.playback.mode == Mode::Playing {
            readout.narration = strategy.algorithm.shown().during_play();
            readout.code.rows.iter_mut().for_each(|row| row.lit = false);
        } else if let Some((found, best)) = moment
            .search
            .cost()
            .zip(best)
            .filter(|_| moment.step.line() == Line::Report)
        {
            readout.narration = narration::against_the_best(&moment.search, found, best);
            let is_the_cure = self
                .panes
                .race
                .audit
                .as_ref()
                .is_some_and(|audit| audit.is_admissible());
            if is_the_cure
                && found.is_clearly_above(best)
                && strategy.algorithm.takes_weight()
                && strategy.algorithm.can_reopen()
                && !strategy.tests_on_generation()
            {
                let detail = &mut readout.narration.detail;
                *detail = sentences([detail.as_str(), t!("search-result-reopening-helps")]);
            }
        }
        readout
    }

    fn track(&mut self, colours: &Palette) -> Track {
        let lead = self.panes.race.lead();
        let expansions = &lead.recording.outline().events;
        let improving = lead
            .findings
            .improvements
            .iter()
            .map(|&(_, expansion)| expansion);
        let marks = match lead.strategy.algorithm.deepens() {
            true => Marks {
                name: t!("search-mark-round"),
                colour: colours.focus,
                positions: lead
                    .findings
                    .rounds
                    .iter()
                    .map(|&(_, before)| before + 1)
                    .collect(),
            },
            false => Marks {
                name: t!("search-mark-improved"),
                colour: colours.good,
                positions: improving
                    .take_while(|&expansion| expansion <= expansions.len())
                    .collect(),
            },
        };
        Track {
            unit: TimeUnit::Expansion,
            position: expansions.partition_point(|&step| step <= self.context.playback.step),
            last: expansions.len(),
            stretches: Vec::new(),
            marks: vec![marks],
        }
    }

    fn event_unit(&self) -> TimeUnit {
        TimeUnit::Expansion
    }

    fn simple_controls(&mut self, ui: &mut Ui) {
        self.show_simple_controls(ui);
    }

    fn follow_pointer(&mut self, ui: &Ui, area: Rect) {
        self.use_pointer(ui, area);
    }

    fn controls(&mut self, ui: &mut Ui) {
        self.show_controls(ui);
    }

    fn stage(&mut self, ui: &mut Ui, area: Rect) {
        self.show_stage(ui, area);
    }
}
