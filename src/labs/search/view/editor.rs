//! Changes to the query: its ends, its map and its moves, with undo.

use std::sync::Arc;

use egui::{CursorIcon, PointerButton, Pos2, Response, Ui};

use crate::chase::{Level, Route};
use crate::formats::Problem;
use crate::geometry::{Rect, Vec2};
use crate::kit::camera::Camera;
use crate::kit::paint::Pen;
use crate::kit::touch::Hand;
use crate::kit::widgets::{self, Slider};
use crate::labs::chase::Tool;
use crate::labs::chase::view::level_editor;
use crate::labs::search::file::SearchScene;
use crate::labs::search::file::moving_ai::ScenQuery;
use crate::labs::search::map::Map;
use crate::labs::search::steps::Query;
use crate::labs::{Cue, Revision};
use crate::search::{Graph, Grid, Landscape, Moves, Node, Terrain, Waypoints};

const UNDO_BUDGET_CELLS: usize = 64 << 20;
/// In points.
const GRAB_RADIUS: f32 = 12.0;
const WAYPOINT_RADIUS: f32 = 40.0;
const WIDTH: Slider =
    Slider::logarithmic("Width", 9.0..=2047.0, 1.0, |cells| format!("{cells} cells"));
const BRUSHES: [(Terrain, &str); 3] = [
    (Terrain::Wall, "Walls"),
    (Terrain::Ground(3), "Mud, cost 3"),
    (Terrain::Ground(9), "Swamp, cost 9"),
];

pub(super) struct Editor {
    pub queries: Vec<ScenQuery>,
    pub query_index: usize,
    opened: Query,
    query: Query,
    brush: Terrain,
    /// The last kind generated, its width and its seed.
    recipe: (Landscape, f64, u64),
    graph_tools: level_editor::Editor,
    /// A graph's own extent when it was opened, so that the view holds still while it is edited.
    graph_field: Rect,
    drag: Option<Drag>,
    undo: Vec<Query>,
    redo: Vec<Query>,
    in_gesture: bool,
    edits: u64,
}

#[derive(Clone, Copy)]
enum Drag {
    Start,
    Goal,
    /// `from` is where the stroke has got to.
    Paint {
        terrain: Terrain,
        from: Vec2,
    },
}

impl Editor {
    pub fn new(scene: &SearchScene) -> Self {
        let query = scene.query();
        let extent = match &query.map {
            Map::Waypoints(graph) => Rect::around(graph.positions().iter().copied()),
            Map::Grid(_) => None,
        };
        Self {
            queries: Vec::new(),
            query_index: 0,
            opened: query.clone(),
            query,
            brush: Terrain::Wall,
            recipe: (Landscape::Maze, 31.0, 1),
            graph_tools: level_editor::Editor::default(),
            graph_field: extent.unwrap_or_default(),
            drag: None,
            undo: Vec::new(),
            redo: Vec::new(),
            in_gesture: false,
            edits: 0,
        }
    }

    pub fn query(&self) -> &Query {
        &self.query
    }

    pub fn graph_field(&self) -> Rect {
        self.graph_field
    }

    pub fn is_as_opened(&self) -> bool {
        self.query == self.opened
    }

    /// Rises with each change to the map or its ends. It is 0 whenever they are as they opened.
    pub fn hand_edits(&self) -> u64 {
        if self.undo.is_empty() && self.is_as_opened() {
            0
        } else {
            self.edits
        }
    }

    pub fn revise(&mut self, revision: Revision) {
        self.in_gesture = false;
        let (from, to) = match revision {
            Revision::Undo => (&mut self.undo, &mut self.redo),
            Revision::Redo => (&mut self.redo, &mut self.undo),
            Revision::EndGesture => return,
        };
        if let Some(query) = from.pop() {
            self.edits += u64::from(self.edits > 0);
            to.push(std::mem::replace(&mut self.query, query));
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Query)) {
        let mut changed = self.query.clone();
        change(&mut changed);
        if changed == self.query {
            return;
        }
        let old = std::mem::replace(&mut self.query, changed);
        self.edits += 1;
        if !std::mem::replace(&mut self.in_gesture, true) {
            let most = (UNDO_BUDGET_CELLS / old.map.node_count()).clamp(1, 200);
            self.undo.push(old);
            self.undo.drain(..self.undo.len().saturating_sub(most));
        }
        self.redo.clear();
    }

    /// An edit that one click makes again, and so is not worth saving.
    fn choose(&mut self, change: impl FnOnce(&mut Query)) {
        let edits = self.edits;
        self.edit(change);
        self.edits = edits;
    }

    pub fn set_queries(&mut self, queries: Vec<ScenQuery>) {
        self.queries = queries;
        self.pick_query(0);
    }

    pub fn pick_query(&mut self, index: usize) {
        self.query_index = index;
        let map = &self.query.map;
        let is_usable = |query: &&ScenQuery| {
            [query.start, query.goal]
                .iter()
                .all(|&end| end < map.node_count() && !map.is_wall(end))
        };
        if let Some(&ScenQuery { start, goal, .. }) = self.queries.get(index).filter(is_usable) {
            self.choose(|query| (query.start, query.goal) = (start, goal));
        }
    }

    pub fn set_moves(&mut self, moves: Moves) {
        self.choose(|query| match &mut query.map {
            Map::Grid(grid) if grid.moves() != moves => {
                *grid = Arc::new(Grid::clone(grid).with_moves(moves))
            }
            _ => {}
        });
    }

    /// No wall goes on the start or the goal.
    fn set_terrain(&mut self, cells: impl IntoIterator<Item = Node>, terrain: Terrain) {
        self.edit(|query| {
            let Map::Grid(grid) = &mut query.map else {
                return;
            };
            for node in cells {
                let would_block =
                    terrain == Terrain::Wall && [query.start, query.goal].contains(&node);
                if !would_block && grid.terrain(node) != terrain {
                    Arc::make_mut(grid).set(node, terrain);
                }
            }
        });
    }

    pub fn controls(&mut self, ui: &mut Ui, cue: &mut Cue) {
        let Map::Grid(grid) = self.query.map.clone() else {
            widgets::heading(ui, "Tool");
            widgets::radios(
                ui,
                &mut self.graph_tools.tool,
                &[
                    (Tool::Target, "Start and goal"),
                    (Tool::Nodes, "Nodes"),
                    (Tool::Edges, "Edges"),
                ],
            );
            let usual =
                "Drag the start or the goal to another node. The number on an edge is its cost.";
            return widgets::hint(ui, self.graph_tools.tool.advice(cue.hand).unwrap_or(usual));
        };
        widgets::heading(ui, "Paint");
        // A finger has no brush until one is picked.
        let mut brush = (cue.hand == Hand::Mouse || cue.finger_edits).then_some(self.brush);
        cue.finger_edits |= widgets::radios(
            ui,
            &mut brush,
            &BRUSHES.map(|(brush, name)| (Some(brush), name)),
        ) && cue.hand != Hand::Mouse;
        self.brush = brush.unwrap_or(self.brush);
        widgets::hint(
            ui,
            "Drag to paint, or from a painted cell to rub out. A double click does one cell. Drag S or G to move it.",
        );
        if widgets::wide_button(ui, "Clear the map") {
            self.set_terrain(0..grid.node_count(), Terrain::FREE);
        }

        widgets::heading(ui, "Generate");
        let mut is_wanted = false;
        for (kind, name) in [
            (Landscape::Maze, "A maze"),
            (Landscape::Rooms, "Rooms"),
            (Landscape::Scatter, "Scattered walls"),
        ] {
            if widgets::wide_button(ui, name) {
                (self.recipe.0, is_wanted) = (kind, true);
            }
        }
        if is_wanted | WIDTH.show(ui, &mut self.recipe.1) | widgets::seed(ui, &mut self.recipe.2) {
            let (kind, width, seed) = self.recipe;
            let fresh = kind
                .generate(width as usize | 1, (width * 0.62) as usize | 1, seed)
                .with_moves(grid.moves());
            let goal = (0..fresh.node_count())
                .rfind(|&node| fresh.terrain(node) != Terrain::Wall)
                .unwrap_or(0);
            self.queries.clear();
            self.edit(|query| {
                *query = Query {
                    map: Map::Grid(Arc::new(fresh)),
                    start: 0,
                    goal,
                }
            });
        }
    }

    pub fn put_graph_tools_away(&mut self) {
        self.graph_tools.tool = Tool::Target;
    }

    pub fn let_go(&mut self) {
        self.drag = None;
        self.graph_tools.let_go();
    }

    pub fn is_changing_the_graph(&self) -> bool {
        self.graph_tools.tool != Tool::Target
    }

    pub fn draw(&self, pen: &Pen) {
        self.graph_tools.draw(pen);
    }

    pub fn point_and_drag(
        &mut self,
        ui: &Ui,
        response: &Response,
        camera: Camera,
    ) -> Result<(), Problem> {
        if let (Map::Waypoints(graph), true) =
            (self.query.map.clone(), self.is_changing_the_graph())
        {
            return self.change_graph(ui, response, camera, &graph);
        }
        let under = response
            .hover_pos()
            .and_then(|pointer| self.drag_from(pointer, camera));
        if matches!(self.drag.or(under), Some(Drag::Start | Drag::Goal)) {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        let Some(pointer) = response.interact_pointer_pos() else {
            return Ok(());
        };
        if response.drag_started_by(PointerButton::Primary) || response.double_clicked() {
            self.drag = self.drag_from(
                ui.input(|input| input.pointer.press_origin())
                    .unwrap_or(pointer),
                camera,
            );
        }

        let to = camera.world(pointer);
        let free_node = self
            .node_at(to)
            .filter(|&node| !self.query.map.is_wall(node));
        match (self.drag, free_node) {
            (Some(Drag::Start), Some(node)) => self.edit(|query| query.start = node),
            (Some(Drag::Goal), Some(node)) => self.edit(|query| query.goal = node),
            (Some(Drag::Paint { terrain, from }), _) => {
                // Sampling the whole stroke leaves no gaps when the mouse moves fast.
                let samples = (from.distance(to) * 4.0).ceil().max(1.0) as u32;
                let points =
                    (0..=samples).map(|n| from.lerp(to, f64::from(n) / f64::from(samples)));
                let cells: Vec<Node> = points.filter_map(|point| self.node_at(point)).collect();
                self.set_terrain(cells, terrain);
                self.drag = Some(Drag::Paint { terrain, from: to });
            }
            _ => {}
        }
        self.drag.take_if(|_| !response.dragged());
        Ok(())
    }

    fn change_graph(
        &mut self,
        ui: &Ui,
        response: &Response,
        camera: Camera,
        graph: &Waypoints,
    ) -> Result<(), Problem> {
        if response.interact_pointer_pos().is_none() {
            return Ok(());
        }
        let mut level = Level::new(graph.clone(), 0, Route::still(Vec2::ZERO));
        level.field = camera.world_rect(response.rect.shrink(30.0));
        let Some(changed) =
            self.graph_tools
                .point_and_drag(ui, response, camera, &Arc::new(level))?
        else {
            return Ok(());
        };
        // Deleting a node renumbers the later ones, so the ends are found again by their places.
        let is_renumbered = changed.graph.node_count() < graph.node_count();
        let follow = |end: Node| {
            if is_renumbered {
                changed.graph.nearest(graph.positions()[end])
            } else {
                Some(end)
            }
        };
        let (start, goal) = follow(self.query.start)
            .zip(follow(self.query.goal))
            .ok_or(Problem::new("a search needs at least one node"))?;
        self.edit(|query| {
            *query = Query {
                map: Map::Waypoints(changed.graph),
                start,
                goal,
            }
        });
        Ok(())
    }

    fn drag_from(&self, pointer: Pos2, camera: Camera) -> Option<Drag> {
        let (node, map) = (self.node_under(pointer, camera)?, &self.query.map);
        let holds = |end: Node| {
            end == node || camera.point(map.position(end)).distance(pointer) < GRAB_RADIUS
        };
        match map {
            _ if holds(self.query.goal) => Some(Drag::Goal),
            _ if holds(self.query.start) => Some(Drag::Start),
            Map::Grid(grid) => Some(Drag::Paint {
                terrain: if grid.terrain(node) == self.brush {
                    Terrain::FREE
                } else {
                    self.brush
                },
                from: camera.world(pointer),
            }),
            Map::Waypoints(_) => None,
        }
    }

    pub fn node_under(&self, pointer: Pos2, camera: Camera) -> Option<Node> {
        let map = &self.query.map;
        let is_near = |&node: &Node| {
            matches!(map, Map::Grid(_))
                || camera.point(map.position(node)).distance(pointer) < WAYPOINT_RADIUS
        };
        self.node_at(camera.world(pointer)).filter(is_near)
    }

    fn node_at(&self, point: Vec2) -> Option<Node> {
        match &self.query.map {
            Map::Grid(grid) => {
                let inside = (0.0..grid.width() as f64).contains(&point.x)
                    && (0.0..grid.height() as f64).contains(&point.y);
                inside.then(|| grid.node(point.x as usize, point.y as usize))
            }
            Map::Waypoints(graph) => graph.nearest(point),
        }
    }
}
