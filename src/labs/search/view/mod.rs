//! The search lab: one to four searches on a map that can be edited and questioned.

mod controls;
mod edge_costs;
mod editor;
mod graph_view;
mod grid_view;
pub(crate) mod marks;
mod node_card;
mod open_table;
mod overview;
mod shading;
mod stage;
mod tabs;

use egui::{Rect, Ui};

use super::edited_query::EditedQuery;
use super::file::SearchScene;
use super::file::moving_ai::read_scen;
use super::map::Map;
use super::narration;
use super::race::Race;
use super::steps::SearchMoment;
use crate::formats::{Problem, Trace};
use crate::kit::theme::Palette;
use crate::kit::words::{compact, rounded};
use crate::labs::{
    Audience, Changes, Code, Content, Counter, Cue, Job, Lab, Marks, Readout, Revision, Tab, Term,
    Track, View, pick, spell,
};
use crate::replay::{Command, Mode, Place, Playable, Playback, Steps};
use crate::search::{Algorithm, Cost, Graph, Line, Node, Strategy};
use controls::Page;
use editor::Editor;
pub(crate) use graph_view::{draw as draw_graph, fit as fit_graph};
pub(crate) use marks::{LEGEND_HEIGHT, legend};
pub(crate) use open_table::draw as draw_open_table;
use shading::Shade;

pub(crate) struct SearchLab {
    query: EditedQuery,
    editor: Editor,
    pub strategy: Strategy,
    /// The searches shown beside the chosen one.
    rivals: Vec<Algorithm>,
    opened_with: (Strategy, Vec<Algorithm>),
    pub race: Race,
    /// The node under the pointer, on the stage or in the open list, and the one that was clicked.
    pointed: Option<Node>,
    pointed_in_table: Option<Node>,
    chosen: Option<Node>,
    shade: Shade,
    page: Page,
    changes: u64,
}

impl SearchLab {
    pub fn new(scene: &SearchScene, view: &View) -> Self {
        let (query, strategy, rivals) = (scene.query(), scene.strategy, view.rivals.clone());
        Self {
            race: Race::new(&query, strategy, &rivals),
            opened_with: (strategy, rivals.clone()),
            editor: Editor::new(&query),
            query: EditedQuery::new(query),
            strategy,
            rivals,
            pointed: None,
            pointed_in_table: None,
            chosen: None,
            shade: Shade::State,
            page: Page::Search,
            changes: 0,
        }
    }

    /// Searches again if anything was changed. Returns whether it was.
    fn catch_up(&mut self) -> bool {
        let is_stale = !self
            .race
            .is_for(self.query.now(), self.strategy, &self.rivals);
        if is_stale {
            self.changes += 1;
            if !self.race.query.map.is_as_large_as(&self.query.now().map) {
                (self.chosen, self.pointed, self.pointed_in_table) = (None, None, None);
            }
            self.race = self
                .race
                .run_again(self.query.now(), self.strategy, &self.rivals);
        }
        is_stale
    }

    /// A change keeps the moment. But the first step shows nothing of what an edit to the map does,
    /// so from there it goes to the result.
    fn take_up_any_change(&mut self, cue: &mut Cue) {
        let (place, is_edited) = (
            Place::of(cue.playback.step, self.outline()),
            self.race.query != *self.query.now(),
        );
        if !self.catch_up() {
            return;
        }
        if is_edited && cue.playback.step == 1 && cue.audience != Audience::Guessing {
            cue.playback.step = self.outline().steps;
            cue.commands.push(Command::SeekStep(cue.playback.step));
        } else {
            cue.playback.step = place.step_in(self.outline());
        }
    }
}

pub(super) fn number(cost: Cost) -> String {
    rounded(cost.into(), 2)
}

pub(super) fn title(strategy: Strategy) -> String {
    match strategy.is_weighted() {
        true => format!(
            "{}, h × {}",
            strategy.algorithm.title(),
            rounded(strategy.weight, 2)
        ),
        false => strategy.algorithm.title().into(),
    }
}

/// The words and numbers for one step of a search, in this lab or inside a chase.
pub(crate) fn readout(map: &Map, moment: &SearchMoment, title: &str, colours: &Palette) -> Readout {
    let search = &moment.search;
    let cost = match (search.cost(), moment.step.line()) {
        (Some(cost), _) => number(cost),
        (None, Line::Report) => "none".into(),
        (None, _) => "?".into(),
    };
    let mut counters = vec![
        Counter::new(
            Term::Expanded,
            "expanded",
            compact(search.expanded() as u64),
            colours.text,
        ),
        Counter::new(
            Term::Open,
            "open",
            compact(search.open_count() as u64),
            colours.sought,
        ),
        Counter::new(Term::Cost, "path cost", cost, colours.good),
    ];
    let algorithm = search.strategy().algorithm;
    if algorithm == Algorithm::Jps {
        counters.insert(
            1,
            Counter::new(
                Term::Scanned,
                "scanned",
                compact(search.scanned()),
                colours.other_variant,
            ),
        );
    }
    Readout {
        narration: narration::of_step(map, moment),
        code: Code::new(
            title,
            &Line::listing(algorithm),
            &moment.lines,
            Some(moment.step.line()),
        ),
        counters,
    }
}

impl Playable for SearchLab {
    fn frame(&self) -> Option<usize> {
        None
    }

    fn steps(&mut self) -> &mut dyn Steps {
        &mut self.race.lead().recording
    }
}

impl Lab for SearchLab {
    fn set_view(&mut self, view: &View) -> Result<(), Problem> {
        self.race.followed = view.follow.filter(|&pane| pane < self.race.runners.len());
        self.chosen = view
            .node
            .filter(|&node| node < self.race.query.map.node_count());
        self.page = pick("view.controls", &view.controls, &Page::ALL)?.unwrap_or(self.page);
        self.shade = pick("view.colour_by", &view.colour_by, &Shade::ALL)?.unwrap_or(self.shade);
        Ok(())
    }

    fn view(&self) -> View {
        View {
            rivals: self.rivals.clone(),
            follow: self.race.followed,
            node: self.chosen,
            controls: spell(self.page, &Page::ALL),
            colour_by: spell(self.shade, &Shade::ALL),
            ..View::default()
        }
    }

    fn content(&mut self) -> Content {
        let query = self.query.now().clone();
        Content::Search(SearchScene {
            map: query.map,
            start: Some(query.start),
            goal: Some(query.goal),
            strategy: self.race.runners[0].strategy,
        })
    }

    fn trace(&mut self) -> Trace {
        let strategy = self.race.lead().strategy;
        Trace::of_search(&self.race.query, strategy)
    }

    fn changes(&self) -> Changes {
        Changes {
            all: self.changes,
            by_hand: self.query.hand_edits(),
        }
    }

    fn readout(&mut self, playback: &Playback, colours: &Palette) -> Readout {
        let (map, best) = (
            self.race.query.map.clone(),
            self.race.best().and_then(|best| best.cost),
        );
        let moment = self.race.lead().recording.moment(playback.step);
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
        }
        readout
    }

    fn track(&mut self, playback: &Playback, colours: &Palette) -> Track {
        let lead = self.race.lead();
        let expansions = &lead.recording.outline().events;
        let improving = lead
            .survey
            .findings
            .improvements
            .iter()
            .map(|&(_, expansion)| expansion);
        Track {
            unit: "Expansion",
            position: expansions.partition_point(|&step| step <= playback.step),
            last: expansions.len(),
            stretches: Vec::new(),
            marks: vec![Marks {
                name: "improved",
                colour: colours.good,
                positions: improving
                    .take_while(|&expansion| expansion <= expansions.len())
                    .collect(),
            }],
        }
    }

    fn controls(&mut self, ui: &mut Ui, cue: &mut Cue) {
        self.show_controls(ui, cue);
        self.take_up_any_change(cue);
    }

    fn stage(&mut self, ui: &mut Ui, area: Rect, cue: &mut Cue) {
        self.show_stage(ui, area, cue);
    }

    fn tabs(&self) -> &'static [Tab] {
        &tabs::ALL
    }

    fn tab(&mut self, ui: &mut Ui, area: Rect, tab: usize, cue: &mut Cue) {
        self.show_tab(ui, area, tab, cue);
    }

    fn restart(&mut self) {}

    fn revise(&mut self, revision: Revision) -> bool {
        self.query.revise(revision);
        self.catch_up()
    }

    fn is_as_opened(&self) -> bool {
        self.query.is_as_opened()
            && (self.strategy, &self.rivals) == (self.opened_with.0, &self.opened_with.1)
    }

    fn work(&mut self, tab: Option<usize>) -> bool {
        self.race.work()
            || tab.is_some_and(|tab| tabs::ALL[tab].key == "weight") && self.race.work_on_weights()
    }

    fn job(&self) -> Option<Job> {
        self.race.progress().map(|share| Job {
            name: "Searching",
            share,
        })
    }

    fn cancel(&mut self) {
        self.race.cancel();
    }

    fn add_queries(&mut self, scen: &[u8]) -> Result<Vec<String>, Problem> {
        let Map::Grid(grid) = &self.query.now().map else {
            return Err(Problem::new("queries need a grid, and this is a graph"));
        };
        let mut warnings = Vec::new();
        self.query
            .set_published(read_scen(scen, grid, &mut warnings)?);
        self.page = Page::Ask;
        Ok(warnings)
    }
}
