//! Adding, moving, joining and deleting a graph's nodes with the pointer.

use egui::{PointerButton, Pos2, Response, Stroke, Ui};

use super::camera::Camera;
use super::paint::Pen;
use super::touch::Hand;
use crate::formats::Problem;
use crate::geometry::{Rect, Vec2};
use crate::language::t;
use crate::search::{Node, Sketch};

/// In points.
const GRAB_RADIUS: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GraphTool {
    Nodes,
    Edges,
}

impl GraphTool {
    pub fn advice(self, hand: Hand) -> &'static str {
        match (self, hand == Hand::Mouse) {
            (Self::Nodes, false) => {
                t!("graph-tap-nodes")
            }
            (Self::Nodes, true) => {
                t!("graph-click-nodes")
            }
            (Self::Edges, false) => t!("graph-touch-edges"),
            (Self::Edges, true) => {
                t!("graph-mouse-edges")
            }
        }
    }
}

/// A graph as it is on show, and the limits that an edit keeps to.
pub(crate) struct GraphOnStage<'a> {
    pub sketch: &'a Sketch,
    pub camera: Camera,
    pub field: Rect,
    pub most_nodes: usize,
    /// In points, for nodes that are drawn larger than usual.
    pub node_radius: Option<f32>,
}

#[derive(Default)]
pub(crate) struct GraphEditor {
    drag: Option<Drag>,
}

struct Drag {
    tool: GraphTool,
    held: Node,
    /// As the drag found them.
    from: Vec2,
    camera: Camera,
    pointer: Vec2,
}

impl GraphEditor {
    pub fn let_go(&mut self) {
        self.drag = None;
    }

    /// The node at which a drag began.
    pub fn held(&self) -> Option<Node> {
        self.drag.as_ref().map(|drag| drag.held)
    }

    /// Returns the graph as the pointer has changed it, if it has.
    pub fn point_and_drag(
        &mut self,
        ui: &Ui,
        response: &Response,
        tool: GraphTool,
        graph: &GraphOnStage,
    ) -> Result<Option<Sketch>, Problem> {
        let Some(pointer) = response.interact_pointer_pos() else {
            return Ok(None);
        };
        if response.secondary_clicked() {
            return Ok(graph.without_what_is_at(pointer, tool));
        }
        if response.clicked() && tool == GraphTool::Nodes && graph.node_at(pointer).is_none() {
            return graph.with_a_node_at(pointer).map(Some);
        }
        if response.drag_started_by(PointerButton::Primary) {
            let pressed_at = ui
                .input(|input| input.pointer.press_origin())
                .unwrap_or(pointer);
            self.drag = graph.node_at(pressed_at).map(|held| Drag {
                tool,
                held,
                from: graph.sketch.positions[held],
                camera: graph.camera,
                pointer: Vec2::ZERO,
            });
        }

        // An undo can take the node away in the middle of a drag.
        self.drag
            .take_if(|drag| drag.held >= graph.sketch.positions.len());
        let Some(drag) = &mut self.drag else {
            return Ok(None);
        };
        drag.pointer = graph.whole_point(pointer);
        let (held, moved_to) = (drag.held, drag.pointer);
        let is_over = self.drag.take_if(|_| !response.dragged()).is_some();
        Ok(match tool {
            GraphTool::Nodes => Some(graph.changed(|sketch| sketch.positions[held] = moved_to)),
            GraphTool::Edges => {
                let other = graph
                    .node_at(pointer)
                    .filter(|&other| is_over && other != held);
                other.map(|other| graph.changed(|sketch| sketch.toggle_edge(held, other)))
            }
        })
    }

    /// The edge that is being drawn.
    pub fn draw(&self, pen: &Pen) {
        if let Some(drag) = self
            .drag
            .as_ref()
            .filter(|drag| drag.tool == GraphTool::Edges)
        {
            pen.line_segment(
                [drag.from, drag.pointer].map(|at| drag.camera.point(at)),
                Stroke::new(3.0, pen.colours.sought),
            );
        }
    }
}

impl GraphOnStage<'_> {
    /// The place under `pointer`, in whole units and inside the field.
    pub fn whole_point(&self, pointer: Pos2) -> Vec2 {
        let at = self.camera.world(pointer);
        self.field.clamp(Vec2::new(at.x.round(), at.y.round()))
    }

    pub fn node_at(&self, pointer: Pos2) -> Option<Node> {
        let distance = |&node: &Node| {
            self.camera
                .point(self.sketch.positions[node])
                .distance(pointer)
        };
        let nearest =
            (0..self.sketch.positions.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|node| distance(node) < self.node_radius.unwrap_or(GRAB_RADIUS))
    }

    pub fn edge_at(&self, pointer: Pos2) -> Option<[Node; 2]> {
        let on_screen = |at: Pos2| Vec2::new(at.x.into(), at.y.into());
        let distance = |edge| {
            let [a, b] = self
                .sketch
                .ends_of(edge)
                .map(|end| on_screen(self.camera.point(end)));
            on_screen(pointer).distance_to_segment(a, b)
        };
        let nearest =
            (self.sketch.edges.iter()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        (distance(nearest) < GRAB_RADIUS.into()).then_some(nearest.ends)
    }

    fn changed(&self, change: impl FnOnce(&mut Sketch)) -> Sketch {
        let mut sketch = self.sketch.clone();
        change(&mut sketch);
        sketch
    }

    fn without_what_is_at(&self, pointer: Pos2, tool: GraphTool) -> Option<Sketch> {
        match tool {
            GraphTool::Nodes => self
                .node_at(pointer)
                .map(|node| self.changed(|sketch| sketch.remove_node(node))),
            GraphTool::Edges => {
                let [a, b] = self.edge_at(pointer)?;
                Some(self.changed(|sketch| sketch.toggle_edge(a, b)))
            }
        }
    }

    fn with_a_node_at(&self, pointer: Pos2) -> Result<Sketch, Problem> {
        let (position, nodes) = (self.whole_point(pointer), &self.sketch.positions);
        if nodes.len() >= self.most_nodes {
            return Err(Problem::new(t!(
                "graph-too-many-nodes",
                most = self.most_nodes.to_string()
            )));
        }
        let mut distances: Vec<f64> = nodes.iter().map(|at| at.distance(position)).collect();
        distances.sort_by(f64::total_cmp);
        // It is joined to the nearest few, and to any that are hardly further.
        let reach = distances
            .get(2)
            .or(distances.last())
            .map_or(0.0, |distance| distance * 1.15);
        Ok(self.changed(|sketch| sketch.add_node(position, reach)))
    }
}
