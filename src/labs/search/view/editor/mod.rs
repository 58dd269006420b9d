//! The tools that change the query: dragging its ends, painting a grid, and editing a graph.

mod controls;

use std::sync::Arc;

use egui::{CursorIcon, PointerButton, Pos2, Response, Ui};

use super::inspector::{Inspector, Picked};
use crate::formats::Problem;
use crate::geometry::{Rect, Vec2};
use crate::kit::camera::Camera;
use crate::kit::graph_editor::{GraphEditor, GraphOnStage, GraphTool};
use crate::kit::paint::Pen;
use crate::kit::touch::{self, Hand};
use crate::labs::search::file::MOST_NODES;
use crate::labs::search::map::Map;
use crate::labs::search::steps::Query;
use crate::language::t;
use crate::search::{Graph, Landscape, Node, Sketch, Terrain, Waypoints};

/// In points.
const GRAB_RADIUS: f32 = 12.0;
const WAYPOINT_RADIUS: f32 = 40.0;
const LABEL_RADIUS: f32 = 34.0;

pub(super) struct Editor {
    brush: Terrain,
    /// The last kind generated, its width and its seed.
    recipe: (Landscape, f64, u64),
    /// `None` drags the ends.
    graph_tool: Option<GraphTool>,
    graph: GraphEditor,
    pub inspector: Inspector,
    /// Of the edges that are drawn from now on.
    runs_one_way: bool,
    /// A graph's own extent when it was opened, so that the view holds still while it is edited.
    graph_field: Rect,
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
enum Drag {
    Start,
    Goal,
    /// One of a graph whose positions mean nothing.
    Node(Node),
    /// `from` is where the stroke has got to.
    Paint {
        terrain: Terrain,
        from: Vec2,
    },
}

impl Editor {
    pub fn new(query: &Query) -> Self {
        let extent = match &query.map {
            Map::Waypoints(graph) => {
                Rect::around(graph.positions().iter().copied()).map(|extent| {
                    match graph.labels().is_schematic {
                        // A row of nodes leaves room to draw more.
                        true => extent.union(
                            Rect::new(extent.centre(), Vec2::ZERO).grown(extent.size().x * 0.3),
                        ),
                        false => extent,
                    }
                })
            }
            Map::Grid(_) => None,
        };
        Self {
            brush: Terrain::Wall,
            recipe: (Landscape::Maze, 31.0, 1),
            graph_tool: (query
                .map
                .as_graph()
                .filter(|graph| graph.arcs().next().is_none()))
            .map(|_| GraphTool::Nodes),
            graph: GraphEditor::default(),
            inspector: Inspector::default(),
            runs_one_way: query.map.as_graph().is_some_and(Waypoints::is_directed),
            graph_field: extent.unwrap_or_default(),
            drag: None,
        }
    }

    pub fn graph_field(&self) -> Rect {
        self.graph_field
    }

    pub fn deselect(&mut self) {
        self.inspector.picked = None;
    }

    pub fn put_graph_tools_away(&mut self) {
        (self.graph_tool, self.inspector.picked) = (None, None);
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
        query: &mut Query,
    ) -> Result<(), Problem> {
        if let (Map::Waypoints(graph), Some(tool)) = (query.map.clone(), self.graph_tool) {
            return self.use_graph_tool(ui, response, (&graph, camera), tool, query);
        }
        let under = response
            .hover_pos()
            .and_then(|pointer| self.drag_from(pointer, camera, query));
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
                query,
            );
        }

        let to = camera.world(pointer);
        let free_node =
            nearest_on_screen(&query.map, pointer, camera).filter(|&node| !query.map.is_wall(node));
        match (self.drag, free_node) {
            (Some(Drag::Start), Some(node)) => query.start = node,
            (Some(Drag::Goal), Some(node)) => query.goal = node,
            (Some(Drag::Node(node)), _) => {
                let to = camera.world_rect(response.rect.shrink(30.0)).clamp(to);
                query.edit_graph(|sketch| {
                    sketch
                        .positions
                        .get_mut(node)
                        .into_iter()
                        .for_each(|at| *at = Vec2::new(to.x.round(), to.y.round()))
                });
            }
            (Some(Drag::Paint { terrain, from }), _) => {
                // Sampling the whole stroke leaves no gaps when the mouse moves fast.
                let samples = (from.distance(to) * 4.0).ceil().max(1.0) as u32;
                let points =
                    (0..=samples).map(|n| from.lerp(to, f64::from(n) / f64::from(samples)));
                let cells: Vec<Node> = points
                    .filter_map(|point| node_at(&query.map, point))
                    .collect();
                query.set_terrain(cells, terrain);
                self.drag = Some(Drag::Paint { terrain, from: to });
            }
            _ => {}
        }
        self.drag.take_if(|_| !response.dragged());
        Ok(())
    }

    fn use_graph_tool(
        &mut self,
        ui: &Ui,
        response: &Response,
        (graph, camera): (&Waypoints, Camera),
        tool: GraphTool,
        query: &mut Query,
    ) -> Result<(), Problem> {
        let Some(pointer) = response.interact_pointer_pos() else {
            return Ok(());
        };
        let old = Sketch::of(graph);
        let on_stage = GraphOnStage {
            sketch: &old,
            camera,
            field: camera.world_rect(response.rect.shrink(30.0)),
            most_nodes: MOST_NODES,
            node_radius: graph.is_labelled().then_some(LABEL_RADIUS),
        };
        let dragged = (self.graph.held().zip(on_stage.node_at(pointer)))
            .filter(|_| tool == GraphTool::Edges)
            .map(<[Node; 2]>::from);
        let picked = match self.graph.point_and_drag(ui, response, tool, &on_stage)? {
            None if !response.clicked() => return Ok(()),
            None if tool == GraphTool::Nodes => on_stage.node_at(pointer).map(Picked::Node),
            None => on_stage.edge_at(pointer).map(Picked::Edge),
            Some(sketch) if sketch.positions.len() > old.positions.len() => {
                Some(Picked::Node(query.add_node(sketch)))
            }
            // An edge is drawn again in order to give that way its own cost, so it is picked and stays.
            Some(sketch)
                if sketch.edges.len() < old.edges.len()
                    && let Some(ends) = dragged =>
            {
                Some(Picked::Way(ends))
            }
            Some(mut sketch) => {
                let drawn = sketch.edges.get(old.edges.len()).map(|edge| edge.ends);
                if let Some([a, b]) = drawn {
                    let length = Some(if graph.labels().is_schematic {
                        1.0
                    } else {
                        old.positions[a].distance(old.positions[b])
                    });
                    let back = graph.edge_cost(b, a).map(f64::from);
                    sketch.set_ways(
                        [a, b],
                        [length, back.or(length.filter(|_| !self.runs_one_way))],
                    );
                }
                replace_graph(query, sketch.graph())?;
                drawn.map(|[a, b]| match graph.edge_cost(b, a) {
                    Some(_) => Picked::Way([a, b]),
                    None => Picked::Edge([a, b]),
                })
            }
        };
        // On a game's waypoints, a name or a cost is seldom wanted, and the keys stay the window's.
        self.inspector.pick(
            picked,
            graph.is_labelled() && touch::hand(ui.ctx()) == Hand::Mouse,
        );
        ui.ctx().request_repaint();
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
            Map::Waypoints(graph) => graph.labels().is_schematic.then_some(Drag::Node(node)),
        }
    }
}

fn replace_graph(query: &mut Query, changed: Waypoints) -> Result<(), Problem> {
    let Query { map, start, goal } = &*query;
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
        .ok_or(Problem::new(t!("search-needs-a-node")))?;
    *query = Query {
        map: Map::Waypoints(Arc::new(changed)),
        start,
        goal,
    };
    Ok(())
}

pub(super) fn node_under(map: &Map, pointer: Pos2, camera: Camera) -> Option<Node> {
    let is_near = |&node: &Node| {
        matches!(map, Map::Grid(_))
            || camera.point(map.position(node)).distance(pointer) < WAYPOINT_RADIUS
    };
    nearest_on_screen(map, pointer, camera).filter(is_near)
}

/// A graph may be drawn stretched.
fn nearest_on_screen(map: &Map, pointer: Pos2, camera: Camera) -> Option<Node> {
    let Some(graph) = map.as_graph() else {
        return node_at(map, camera.world(pointer));
    };
    let distances = graph
        .positions()
        .iter()
        .map(|&at| camera.point(at).distance_sq(pointer));
    distances
        .enumerate()
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(node, _)| node)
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
