//! The page of controls on which the editing tools are picked.

use super::{Editor, replace_graph};
use crate::formats::{Problem, composed};
use crate::kit::graph_editor::GraphTool;
use crate::kit::touch::Hand;
use crate::kit::widgets::{self, Slider, TextField};
use crate::lab::{PanelContext, PanelOutput, Request, Scene, View, preset_files};
use crate::labs::search::map::Map;
use crate::labs::search::steps::Query;
use crate::labs::search::{SearchOptions, SearchScene};
use crate::language::{sentences, t};
use crate::replay::StepRef;
use crate::search::{Graph, Grid, Landscape, Terrain, Waypoints};
use egui::Ui;
use std::sync::Arc;

impl Editor {
    pub fn controls(
        &mut self,
        ui: &mut Ui,
        query: &mut Query,
        context: &PanelContext,
        output: &mut PanelOutput,
    ) {
        match query.map.clone() {
            Map::Grid(grid) => self.grid_controls(ui, &grid, query, context, output),
            Map::Waypoints(graph) => {
                output.problem = self.graph_controls(ui, &graph, query, context.hand).err()
            }
        }
        if self.inspector.picked.is_none() {
            output.wanted_title = title_field(ui, context.title);
        }
        widgets::heading(ui, t!("search-go-on-to"));
        if widgets::wide_button(ui, t!("search-a-new-graph")) {
            let view = View {
                step: StepRef::Number(1),
                ..View::with(SearchOptions {
                    controls: Some("edit".into()),
                    ..SearchOptions::default()
                })
            };
            let blank = Scene::titled(t!("search-a-new-graph"), SearchScene::blank_graph().into());
            output.request = Some(Request::Open(Box::new(Scene { view, ..blank })));
        }
        if widgets::wide_button(ui, t!("search-a-chase-on-this-map")) {
            output.request = Some(Request::OpenAChase);
        }
    }

    fn graph_controls(
        &mut self,
        ui: &mut Ui,
        graph: &Waypoints,
        query: &mut Query,
        hand: Hand,
    ) -> Result<(), Problem> {
        widgets::heading(ui, t!("search-tool"));
        let tools = [
            (None, t!("search-start-and-goal")),
            (Some(GraphTool::Nodes), t!("search-nodes")),
            (Some(GraphTool::Edges), t!("search-edges")),
        ];
        if widgets::radios(ui, &mut self.graph_tool, &tools) {
            self.inspector.picked = None;
        }
        if self.graph_tool == Some(GraphTool::Edges) {
            widgets::switch(
                ui,
                t!("search-new-edges-run-one-way"),
                &mut self.runs_one_way,
            );
        }
        if let Some(smaller) = self.inspector.show(ui, graph, query) {
            replace_graph(query, smaller.graph())?;
        }
        let hint = match self.graph_tool {
            _ if self.inspector.picked.is_some() => return Ok(()),
            None => t!("search-tool-ends-hint"),
            Some(GraphTool::Nodes) => t!("search-tool-nodes-hint"),
            Some(GraphTool::Edges) => t!("search-tool-edges-hint"),
        };
        let advice = match self.graph_tool {
            Some(GraphTool::Nodes) => GraphTool::Nodes.advice(hand),
            Some(GraphTool::Edges) | None => "",
        };
        widgets::hint(ui, &sentences([advice, hint]));
        Ok(())
    }

    fn grid_controls(
        &mut self,
        ui: &mut Ui,
        grid: &Grid,
        query: &mut Query,
        context: &PanelContext,
        output: &mut PanelOutput,
    ) {
        widgets::heading(ui, t!("search-paint"));
        // A finger has no brush until one is picked.
        let mut brush = (context.hand == Hand::Mouse || context.finger_edits).then_some(self.brush);
        let brushes = [
            (Some(Terrain::Wall), t!("search-walls")),
            (Some(Terrain::Ground(3)), t!("search-mud-cost-3")),
            (Some(Terrain::Ground(9)), t!("search-swamp-cost-9")),
        ];
        output.wants_finger_edits |=
            widgets::radios(ui, &mut brush, &brushes) && context.hand != Hand::Mouse;
        self.brush = brush.unwrap_or(self.brush);
        widgets::hint(ui, t!("search-paint-hint"));
        if widgets::wide_button(ui, t!("search-clear-the-map")) {
            query.set_terrain(0..grid.node_count(), Terrain::FREE);
        }

        widgets::heading(ui, t!("search-generate"));
        let mut is_wanted = false;
        for (kind, name) in [
            (Landscape::Maze, t!("search-a-maze")),
            (Landscape::Rooms, t!("search-rooms")),
            (Landscape::Scatter, t!("search-scattered-walls")),
        ] {
            if widgets::wide_button(ui, name) {
                (self.recipe.0, is_wanted) = (kind, true);
            }
        }
        let slider = Slider::logarithmic(t!("search-width"), 9.0..=2047.0, 1.0, |cells| {
            t!("search-width-in-cells", cells = cells.to_string())
        });
        if is_wanted | slider.show(ui, &mut self.recipe.1) | widgets::seed(ui, &mut self.recipe.2) {
            let (kind, width, seed) = self.recipe;
            let fresh = kind
                .generate(width as usize | 1, (width * 0.62) as usize | 1, seed)
                .with_moves(grid.moves());
            let goal = (0..fresh.node_count())
                .rfind(|&node| fresh.terrain(node) != Terrain::Wall)
                .unwrap_or(0);
            *query = Query {
                map: Map::Grid(Arc::new(fresh)),
                start: 0,
                goal,
            };
        }
    }
}

fn title_field(ui: &mut Ui, title: &str) -> Option<String> {
    let field = TextField {
        name: t!("search-title"),
        value: preset_files::in_current_language(title).into(),
        takes_focus: false,
    };
    field.show(ui, |text| match text.trim() {
        "" => Err(Problem::new(t!("search-type-a-title"))),
        title => Ok(composed(title)),
    })
}
