//! The search lab: one A* run, on a map that can be edited.

mod editor;
mod graph_view;
mod grid_view;
mod marks;
mod narration;
mod open_table;
mod progress;

use egui::{Rect, Ui};

use super::lab::{Code, Counter, Cue, Lab, Marks, Readout, Revision, Tab, Track};
use super::layout::cut_bottom;
use super::paint::Pen;
use super::theme::Palette;
use super::words::{grouped, letters, rounded};
use crate::files::SearchScene;
use crate::replay::{
    Command, Map, Mode, Outline, Playback, Query, Recording, SearchMoment, SearchRun, Tape,
};
use crate::search::{Cost, Line, Node};
use editor::Editor;
pub(super) use graph_view::{draw as draw_graph, fit as fit_graph};
pub(super) use marks::{LEGEND_HEIGHT, Look, legend};
pub(super) use open_table::draw as draw_open_table;
use progress::Progress;

const TABS: [Tab; 2] = [
    Tab::new("open", "Open list"),
    Tab::new("progress", "Progress"),
];

pub(super) struct SearchLab {
    editor: Editor,
    /// The query that `recording` and `progress` belong to.
    searched: Query,
    recording: Recording<SearchRun>,
    progress: Progress,
    texture: Option<egui::TextureHandle>,
}

impl SearchLab {
    pub fn new(scene: &SearchScene) -> Self {
        let query = scene.query();
        Self {
            recording: Recording::new(SearchRun::new(&query)),
            progress: Progress::measure(&query),
            editor: Editor::new(query.clone()),
            searched: query,
            texture: None,
        }
    }

    /// Searches again if the query was edited. Returns whether it was.
    fn catch_up(&mut self) -> bool {
        let is_stale = *self.editor.query() != self.searched;
        if is_stale {
            self.searched = self.editor.query().clone();
            self.recording = Recording::new(SearchRun::new(&self.searched));
            self.progress = Progress::measure(&self.searched);
        }
        is_stale
    }

    fn show_result_of_any_edit(&mut self, cue: &mut Cue) {
        if self.catch_up() {
            cue.playback.step = self.recording.outline().steps;
            cue.commands.push(Command::SeekStep(cue.playback.step));
        }
    }
}

/// What a node is called: a cell by its column and row, and a waypoint by a letter.
fn name(map: &Map, node: Node) -> String {
    match map {
        Map::Grid(grid) => {
            let (x, y) = grid.cell(node);
            format!("({x}, {y})")
        }
        Map::Waypoints(_) => letters(node),
    }
}

fn number(cost: Cost) -> String {
    rounded(cost.into(), 2)
}

/// The words and numbers for one step of a search, in this lab or inside a chase.
pub(super) fn readout(map: &Map, moment: &SearchMoment, title: &str, colours: &Palette) -> Readout {
    let search = &moment.search;
    let cost = match (search.cost(), moment.step.line()) {
        (Some(cost), _) => number(cost),
        (None, Line::Report) => "none".into(),
        (None, _) => "?".into(),
    };
    Readout {
        narration: narration::of_step(map, moment),
        code: Code::new(
            title,
            &Line::LISTING,
            &moment.lines,
            Some(moment.step.line()),
        ),
        counters: vec![
            Counter::new("expanded", grouped(search.expanded() as u64), colours.text),
            Counter::new("open", grouped(search.open_count() as u64), colours.sought),
            Counter::new("path cost", cost, colours.good),
        ],
    }
}

impl Tape for SearchLab {
    fn frame(&self) -> Option<usize> {
        None
    }

    fn outline(&mut self) -> &Outline {
        self.recording.outline()
    }
}

impl Lab for SearchLab {
    fn readout(&mut self, playback: &Playback, colours: &Palette) -> Readout {
        let moment = self.recording.moment(playback.step);
        let mut readout = readout(&self.searched.map, moment, "A* search", colours);
        if playback.mode == Mode::Playing {
            readout.narration = narration::during_play();
            readout.code.rows.iter_mut().for_each(|row| row.lit = false);
        }
        readout
    }

    fn track(&mut self, playback: &Playback, colours: &Palette) -> Track {
        let expansions = &self.recording.outline().events;
        Track {
            unit: "Expansion",
            position: expansions.partition_point(|&step| step <= playback.step),
            last: expansions.len(),
            stretches: Vec::new(),
            marks: vec![Marks {
                name: "improved",
                colour: colours.good,
                positions: self.progress.improving_expansions.clone(),
            }],
        }
    }

    fn controls(&mut self, ui: &mut Ui, cue: &mut Cue) {
        self.editor.controls(ui);
        self.show_result_of_any_edit(cue);
    }

    fn stage(&mut self, ui: &mut Ui, mut area: Rect, cue: &mut Cue) {
        let pen = Pen::new(ui).within(area);
        let footer = cut_bottom(&mut area, LEGEND_HEIGHT);
        let camera = match &self.searched.map {
            Map::Grid(grid) => grid_view::fit(grid, area),
            Map::Waypoints(graph) => graph_view::fit(graph, area),
        };
        self.editor.point_and_drag(ui, area, camera);
        self.show_result_of_any_edit(cue);

        let look = Look::new(self.recording.moment(cue.playback.step));
        match &self.searched.map {
            Map::Grid(grid) => grid_view::draw(&pen, camera, grid, &look, &mut self.texture),
            Map::Waypoints(graph) => graph_view::draw(&pen, camera, graph, &look),
        }
        legend(&pen, footer);
    }

    fn tabs(&self) -> &'static [Tab] {
        &TABS
    }

    fn tab(&mut self, ui: &mut Ui, area: Rect, tab: usize, cue: &mut Cue) {
        let step = cue.playback.step;
        match TABS[tab].key {
            "open" => open_table::draw(ui, area, &self.searched.map, self.recording.moment(step)),
            _ => self.progress.chart(step, Palette::of(ui)).show(ui, area),
        }
    }

    fn restart(&mut self) {}

    fn revise(&mut self, revision: Revision) -> bool {
        self.editor.revise(revision);
        self.catch_up()
    }

    fn is_as_opened(&self) -> bool {
        self.editor.is_as_opened()
    }
}
