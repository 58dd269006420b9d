//! The tools that change the query: dragging its ends, painting a grid, and editing a graph.

use std::sync::Arc;

use egui::{CursorIcon, PointerButton, Pos2, Response, Ui};

use crate::formats::Problem;
use crate::geometry::{Rect, Vec2};
use crate::kit::camera::Camera;
use crate::kit::graph_editor::{GraphEditor, GraphOnStage, GraphTool};
use crate::kit::paint::Pen;
use crate::kit::touch::Hand;
use crate::kit::widgets::{self, Slider};
use crate::labs::search::edited_query::EditedQuery;
use crate::labs::search::file::MOST_NODES;
use crate::labs::search::map::Map;
use crate::labs::search::steps::Query;
use crate::labs::{PanelContext, PanelOutput};
use crate::search::{Graph, Landscape, Node, Sketch, Terrain, Waypoints};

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
    brush: Terrain,
    /// The last kind generated, its width and its seed.
    recipe: (Landscape, f64, u64),
    /// `None` drags the ends.
    graph_tool: Option<GraphTool>,
    graph: GraphEditor,
    /// A graph's own extent when it was opened, so that the view holds still while it is edited.
    graph_field: Rect,
    drag: Option<Drag>,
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
    pub fn new(query: &Query) -> Self {
        let extent = match &query.map {
            Map::Waypoints(graph) => Rect::around(graph.positions().iter().copied()),
            Map::Grid(_) => None,
        };
        Self {
            brush: Terrain::Wall,
            recipe: (Landscape::Maze, 31.0, 1),
            graph_tool: None,
            graph: GraphEditor::default(),
            graph_field: extent.unwrap_or_default(),
            drag: None,
        }
    }

    pub fn graph_field(&self) -> Rect {
        self.graph_field
    }

    pub fn controls(
        &mut self,
        ui: &mut Ui,
        query: &mut EditedQuery,
        context: &PanelContext,
        output: &mut PanelOutput,
    ) {
        let Map::Grid(grid) = query.now().map.clone() else {
            widgets::heading(ui, "Tool");
            widgets::radios(
                ui,
                &mut self.graph_tool,
                &[
                    (None, "Start and goal"),
                    (Some(GraphTool::Nodes), "Nodes"),
                    (Some(GraphTool::Edges), "Edges"),
                ],
            );
            let usual =
                "Drag the start or the goal to another node. The number on an edge is its cost.";
            return widgets::hint(
                ui,
                self.graph_tool
                    .map_or(usual, |tool| tool.advice(context.hand)),
            );
        };
        widgets::heading(ui, "Paint");
        // A finger has no brush until one is picked.
        let mut brush = (context.hand == Hand::Mouse || context.finger_edits).then_some(self.brush);
        output.wants_finger_edits |= widgets::radios(
            ui,
            &mut brush,
            &BRUSHES.map(|(brush, name)| (Some(brush), name)),
        ) && context.hand != Hand::Mouse;
        self.brush = brush.unwrap_or(self.brush);
        widgets::hint(
            ui,
            "Drag to paint, or from a painted cell to rub out. A double click does one cell. Drag S or G to move it.",
        );
        if widgets::wide_button(ui, "Clear the map") {
            query.set_terrain(0..grid.node_count(), Terrain::FREE);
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
            query.published.clear();
            query.edit(|query| {
                *query = Query {
                    map: Map::Grid(Arc::new(fresh)),
                    start: 0,
                    goal,
                }
            });
        }
    }

    pub fn put_graph_tools_away(&mut self) {
        self.graph_tool = None;
    }

    pub fn let_go(&mut self) {
        self.drag = None;
        self.graph.let_go();
    }

    pub fn is_changing_the_graph(&self) -> bool {
        self.graph_tool.is_some()
    }

    pub fn draw(&self, pen: &Pen) {
        self.graph.draw(pen);
    }

    pub fn point_and_drag(
        &mut self,
        ui: &Ui,
        response: &Response,
        camera: Camera,
        query: &mut EditedQuery,
    ) -> Result<(), Problem> {
        if let (Map::Waypoints(graph), Some(tool)) = (&query.now().map, self.graph_tool) {
            if response.interact_pointer_pos().is_none() {
                return Ok(());
            }
            let on_stage = GraphOnStage {
                sketch: &Sketch::of(graph),
                camera,
                field: camera.world_rect(response.rect.shrink(30.0)),
                most_nodes: MOST_NODES,
            };
            let changed = self.graph.point_and_drag(ui, response, tool, &on_stage)?;
            return changed.map_or(Ok(()), |sketch| replace_graph(query, sketch.graph()));
        }
        let under = response
            .hover_pos()
            .and_then(|pointer| self.drag_from(pointer, camera, query.now()));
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
                query.now(),
            );
        }

        let to = camera.world(pointer);
        let free_node =
            node_at(&query.now().map, to).filter(|&node| !query.now().map.is_wall(node));
        match (self.drag, free_node) {
            (Some(Drag::Start), Some(node)) => query.edit(|query| query.start = node),
            (Some(Drag::Goal), Some(node)) => query.edit(|query| query.goal = node),
            (Some(Drag::Paint { terrain, from }), _) => {
                // Sampling the whole stroke leaves no gaps when the mouse moves fast.
                let samples = (from.distance(to) * 4.0).ceil().max(1.0) as u32;
                let points =
                    (0..=samples).map(|n| from.lerp(to, f64::from(n) / f64::from(samples)));
                let cells: Vec<Node> = points
                    .filter_map(|point| node_at(&query.now().map, point))
                    .collect();
                query.set_terrain(cells, terrain);
                self.drag = Some(Drag::Paint { terrain, from: to });
            }
            _ => {}
        }
        self.drag.take_if(|_| !response.dragged());
        Ok(())
    }

    fn drag_from(&self, pointer: Pos2, camera: Camera, query: &Query) -> Option<Drag> {
        let (node, map) = (node_under(&query.map, pointer, camera)?, &query.map);
        let holds = |end: Node| {
            end == node || camera.point(map.position(end)).distance(pointer) < GRAB_RADIUS
        };
        match map {
            _ if holds(query.goal) => Some(Drag::Goal),
            _ if holds(query.start) => Some(Drag::Start),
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
}

fn replace_graph(query: &mut EditedQuery, changed: Waypoints) -> Result<(), Problem> {
    let Query { map, start, goal } = query.now();
    // Deleting a node renumbers the later ones, so the ends are found again by their places.
    let is_renumbered = changed.node_count() < map.node_count();
    let follow = |end: Node| {
        if is_renumbered {
            changed.nearest(map.position(end))
        } else {
            Some(end)
        }
    };
    let (start, goal) = follow(*start)
        .zip(follow(*goal))
        .ok_or(Problem::new("a search needs at least one node"))?;
    query.edit(|query| {
        *query = Query {
            map: Map::Waypoints(Arc::new(changed)),
            start,
            goal,
        }
    });
    Ok(())
}

pub(super) fn node_under(map: &Map, pointer: Pos2, camera: Camera) -> Option<Node> {
    let is_near = |&node: &Node| {
        matches!(map, Map::Grid(_))
            || camera.point(map.position(node)).distance(pointer) < WAYPOINT_RADIUS
    };
    node_at(map, camera.world(pointer)).filter(is_near)
}

fn node_at(map: &Map, point: Vec2) -> Option<Node> {
    match map {
        Map::Grid(grid) => {
            let inside = (0.0..grid.width() as f64).contains(&point.x)
                && (0.0..grid.height() as f64).contains(&point.y);
            inside.then(|| grid.node(point.x as usize, point.y as usize))
        }
        Map::Waypoints(graph) => graph.nearest(point),
    }
}
