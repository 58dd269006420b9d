//! The search lab as the window runs it.

use super::edit::Edit;
use super::file::moving_ai::read_scen;
use super::file::{HTable, SearchScene};
use super::model::SearchModel;
use super::options::SearchOptions;
use super::panes::Panes;
use super::setup::Setup;
use super::steps::{Query, past_the_limit};
use super::view::{Page, Shade, Tools, tabs};
use crate::formats::{Problem, Trace};
use crate::lab::{Content, Job, LabParts, Model, Run, View, pick, spell};
use crate::language::t;
use crate::replay::{Command, Direction, Playable, Stamps, Steps};
use crate::search::{Graph, Strategy};

pub(crate) type SearchLab = LabParts<SearchModel, Panes, Tools>;

impl SearchLab {
    pub(super) fn new(scene: &SearchScene, view: &View) -> Self {
        let model = SearchModel::new(Setup {
            query: scene.query(),
            strategy: scene.strategy,
        });
        let panes = Panes::new(&model, view.options::<SearchOptions>().rivals);
        let tools = Tools::new(scene, panes.rivals.clone());
        Self::of(model, panes, tools, tabs::all(&scene.map))
    }

    /// Takes a Moving AI scenario, and picks its first query. Returns any warnings.
    pub fn add_queries(&mut self, scen: &[u8]) -> Result<Vec<String>, Problem> {
        let grid = self.model.query().map.as_grid();
        let grid = grid.ok_or(Problem::new(t!("search-queries-need-grid")))?;
        let mut warnings = Vec::new();
        (self.tools.published, self.tools.picked) = (read_scen(scen, grid, &mut warnings)?, 0);
        self.tools.page = Page::Ask;
        if let Some(first) = self.tools.published.first() {
            self.model.apply(Edit::Ends([first.start, first.goal]))?;
        }
        Ok(warnings)
    }

    /// `None` if the table is not about this graph.
    pub fn take_h(&mut self, table: &HTable) -> Option<Result<(), Problem>> {
        let mut query = self.model.query().clone();
        let graph = query.map.as_graph().filter(|graph| table.is_about(graph))?;
        Some(table.given_h(graph, Some(query.goal)).and_then(|given| {
            query.edit_graph(|sketch| sketch.labels.given_h = Some(given));
            self.model.apply(Edit::Query(query))
        }))
    }

    fn scene_with(&self, strategy: Strategy) -> SearchScene {
        let query = self.model.query().clone();
        SearchScene {
            start: Some(query.start),
            goal: Some(query.goal),
            strategy,
            ..SearchScene::on(query.map)
        }
    }
}

impl Playable for SearchLab {
    fn frame(&self) -> Option<usize> {
        None
    }

    fn steps(&mut self) -> &mut dyn Steps {
        &mut self.panes.race.lead().recording
    }
}

impl Run for SearchLab {
    fn set_view(&mut self, view: &View) -> Result<(), Problem> {
        let (options, Self { panes, tools, .. }): (SearchOptions, _) = (view.options(), self);
        tools.simple = options.simple;
        panes.race.followed = view.follow.filter(|&pane| pane < panes.race.runners.len());
        panes.chosen = options
            .node
            .filter(|&node| node < panes.race.query.map.node_count());
        tools.page = pick("view.controls", &options.controls, &Page::ALL)?.unwrap_or(tools.page);
        tools.shade =
            pick("view.colour_by", &options.colour_by, &Shade::ALL)?.unwrap_or(tools.shade);
        Ok(())
    }

    fn own_view(&self) -> View {
        View {
            follow: self.panes.race.followed,
            ..View::with(SearchOptions {
                rivals: self.panes.rivals.clone(),
                node: self.panes.chosen,
                simple: self.tools.simple.clone(),
                controls: spell(self.tools.page, &Page::ALL)
                    .filter(|_| self.tools.page != Page::File),
                colour_by: spell(self.tools.shade, &Shade::ALL),
            })
        }
    }

    fn content(&mut self) -> Content {
        self.scene_with(self.panes.race.runners[0].strategy).into()
    }

    fn followed_content(&mut self) -> Content {
        let strategy = self.panes.race.lead().strategy;
        self.scene_with(strategy).into()
    }

    fn trace(&mut self) -> Trace {
        Trace::of_search(self.model.query(), self.panes.race.lead().strategy)
    }

    fn check_it_has_an_answer(&self) -> Result<(), Problem> {
        let lead = &self.panes.race.runners[self.panes.race.lead_index()];
        match lead.findings.has_given_up {
            true => Err(past_the_limit(lead.strategy, lead.findings.expanded)),
            false => Ok(()),
        }
    }

    fn stamps(&self) -> Stamps {
        self.model.setup.stamps
    }

    fn catch_up(&mut self) -> Vec<Command> {
        self.panes.follow(&self.model);
        Vec::new()
    }

    fn restart(&mut self) {}

    fn revise(&mut self, direction: Direction) -> bool {
        let nodes = |query: &Query| {
            query
                .map
                .as_graph()
                .map(|graph| (graph.node_count(), graph.labels().names.clone()))
        };
        let before = nodes(self.model.query());
        let is_revised = self.model.others.travel(direction, &mut self.model.setup);
        // What was picked is known by its nodes' numbers, which follow their names.
        if nodes(self.model.query()) != before {
            self.tools.deselect();
        }
        is_revised
    }

    fn end_gesture(&mut self) {
        self.model.others.end_gesture();
    }

    fn is_as_opened(&self) -> bool {
        self.stamps() == Stamps::default() && self.panes.rivals == self.tools.first_rivals
    }

    fn work(&mut self) -> bool {
        self.panes.race.work()
    }

    fn job(&self) -> Option<Job> {
        self.panes.race.progress().map(|share| Job {
            name: t!("search-job"),
            share,
        })
    }

    fn cancel(&mut self) {
        self.panes.race.cancel();
    }
}
