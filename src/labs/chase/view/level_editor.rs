//! Changing the level with the mouse: nodes, edges, walls and the target's route.

use std::sync::Arc;

use egui::{Pos2, Response, Stroke, Ui};

use crate::chase::{Level, MOST_NODES, MOST_WALLS, Route, Sketch};
use crate::formats::Problem;
use crate::geometry::{Rect, Vec2};
use crate::kit::camera::Camera;
use crate::kit::paint::Pen;
use crate::kit::touch::Hand;
use crate::search::Node;

/// In points.
const GRAB_RADIUS: f32 = 14.0;
const ROUTE_STEP: f32 = 14.0;
const SMALLEST_WALL: f64 = 4.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Target,
    Nodes,
    Edges,
    Walls,
    Route,
}

impl Tool {
    pub const ALL: [(Self, &str); 5] = [
        (Self::Target, "Move the target"),
        (Self::Nodes, "Nodes"),
        (Self::Edges, "Edges"),
        (Self::Walls, "Walls"),
        (Self::Route, "Draw its route"),
    ];

    /// How to use it, for all but the target's.
    pub fn advice(self, hand: Hand) -> Option<&'static str> {
        match self {
            Self::Target => None,
            Self::Nodes if hand != Hand::Mouse => {
                Some("Tap to add a node. Drag one to move it, or hold it to delete it.")
            }
            Self::Edges if hand != Hand::Mouse => {
                Some("Drag from node to node to join or part them.")
            }
            Self::Walls if hand != Hand::Mouse => {
                Some("Drag to draw a wall, or to move one. Hold one to delete it.")
            }
            Self::Nodes => {
                Some("Click to add a node. Drag one to move it, or right-click to delete it.")
            }
            Self::Edges => {
                Some("Drag from node to node to join or part them. Right-click deletes an edge.")
            }
            Self::Walls => Some("Drag to draw a wall, or to move one. Right-click deletes it."),
            Self::Route => Some("Drag to draw the way that the target will go."),
        }
    }
}

#[derive(Default)]
pub(crate) struct Editor {
    pub tool: Tool,
    drag: Option<Drag>,
}

/// Each pass of a drag starts again from the level as the drag found it.
struct Drag {
    base: Arc<Level>,
    camera: Camera,
    /// The node or the wall that was pressed.
    held: Option<usize>,
    /// Where the pointer has been.
    trail: Vec<Vec2>,
    pointer: Vec2,
}

impl Editor {
    pub fn let_go(&mut self) {
        self.drag = None;
    }

    /// Returns the level as the pointer has changed it, if it has.
    pub fn point_and_drag(
        &mut self,
        ui: &Ui,
        response: &Response,
        camera: Camera,
        level: &Arc<Level>,
    ) -> Result<Option<Level>, Problem> {
        let Some(pointer) = response.interact_pointer_pos() else {
            return Ok(None);
        };
        let inside = |point: Pos2| {
            let at = camera.world(point);
            level.field.clamp(Vec2::new(at.x.round(), at.y.round()))
        };
        if response.secondary_clicked() {
            return Ok(self.delete(pointer, camera, level));
        }
        if response.clicked()
            && self.tool == Tool::Nodes
            && node_at(pointer, camera, level).is_none()
        {
            return add_node(inside(pointer), level).map(Some);
        }
        if response.drag_started_by(egui::PointerButton::Primary) {
            let pressed_at = ui
                .input(|input| input.pointer.press_origin())
                .unwrap_or(pointer);
            let held = if self.tool == Tool::Walls {
                wall_at(pressed_at, camera, level)
            } else {
                node_at(pressed_at, camera, level)
            };
            if self.tool == Tool::Walls && held.is_none() && level.walls.0.len() >= MOST_WALLS {
                return Err(Problem::new(format!(
                    "a level can have at most {MOST_WALLS} walls"
                )));
            }
            let (base, trail) = (level.clone(), vec![inside(pressed_at)]);
            self.drag = Some(Drag {
                base,
                camera,
                held,
                trail,
                pointer: Vec2::ZERO,
            });
        }

        let Some(drag) = &mut self.drag else {
            return Ok(None);
        };
        drag.pointer = inside(pointer);
        if drag
            .trail
            .last()
            .is_some_and(|&last| camera.point(last).distance(pointer) >= ROUTE_STEP)
        {
            drag.trail.push(drag.pointer);
        }
        let is_over = !response.dragged();
        let changed = drag.result(self.tool, is_over.then_some(pointer));
        self.drag.take_if(|_| is_over);
        Ok(changed)
    }

    fn delete(&self, pointer: Pos2, camera: Camera, level: &Level) -> Option<Level> {
        let mut sketch = Sketch::clone(&level.sketch);
        match self.tool {
            Tool::Nodes => sketch.remove_node(node_at(pointer, camera, level)?),
            Tool::Edges => {
                let distance = |edge| {
                    let [a, b] = sketch.ends_of(edge);
                    camera.world(pointer).distance_to_segment(a, b)
                };
                let nearest = sketch
                    .edges
                    .iter()
                    .min_by(|a, b| distance(a).total_cmp(&distance(b)));
                let [a, b] = nearest
                    .filter(|edge| camera.length(distance(edge)) < GRAB_RADIUS)?
                    .ends;
                sketch.toggle_edge(a, b);
            }
            Tool::Walls => {
                let mut walls = level.walls.0.clone();
                walls.remove(wall_at(pointer, camera, level)?);
                return Some(level.with_walls(walls));
            }
            Tool::Target | Tool::Route => return None,
        }
        Some(level.with_sketch(sketch))
    }

    /// The edge or the route that is being drawn.
    pub fn draw(&self, pen: &Pen) {
        let Some(drag) = &self.drag else { return };
        let points = match (self.tool, drag.held) {
            (Tool::Edges, Some(node)) => vec![drag.base.sketch.positions[node], drag.pointer],
            (Tool::Route, _) => drag.trail.clone(),
            _ => return,
        };
        for leg in points.windows(2) {
            pen.line_segment(
                [leg[0], leg[1]].map(|at| drag.camera.point(at)),
                Stroke::new(3.0, pen.colours.sought),
            );
        }
    }
}

impl Drag {
    /// `released_at` is where the pointer was let go, if it was.
    fn result(&self, tool: Tool, released_at: Option<Pos2>) -> Option<Level> {
        let (base, from) = (&self.base, self.trail[0]);
        match tool {
            Tool::Nodes => {
                let mut sketch = Sketch::clone(&base.sketch);
                sketch.positions[self.held?] = self.pointer;
                Some(base.with_sketch(sketch))
            }
            Tool::Edges => {
                let other = node_at(released_at?, self.camera, base)
                    .filter(|&other| Some(other) != self.held)?;
                let mut sketch = Sketch::clone(&base.sketch);
                sketch.toggle_edge(self.held?, other);
                Some(base.with_sketch(sketch))
            }
            Tool::Walls => {
                let mut walls = base.walls.0.clone();
                match self.held {
                    Some(wall) => {
                        walls[wall] = Rect::new(
                            walls[wall].top_left() + (self.pointer - from),
                            walls[wall].size(),
                        )
                    }
                    None => walls.extend(Rect::around([from, self.pointer]).map(|wall| {
                        wall.union(Rect::new(
                            wall.top_left(),
                            Vec2::new(SMALLEST_WALL, SMALLEST_WALL),
                        ))
                    })),
                }
                Some(base.with_walls(walls))
            }
            Tool::Route => released_at.map(|_| Level {
                route: Route::strolling(
                    from,
                    self.trail[1..].iter().copied().chain([self.pointer]),
                ),
                ..Level::clone(base)
            }),
            Tool::Target => None,
        }
    }
}

fn add_node(position: Vec2, level: &Level) -> Result<Level, Problem> {
    let mut sketch = Sketch::clone(&level.sketch);
    if sketch.positions.len() >= MOST_NODES {
        return Err(Problem::new(format!(
            "a level can have at most {MOST_NODES} nodes"
        )));
    }
    let mut distances: Vec<f64> = sketch
        .positions
        .iter()
        .map(|at| at.distance(position))
        .collect();
    distances.sort_by(f64::total_cmp);
    // It is joined to the nearest few, and to any that are hardly further.
    let reach = distances
        .get(2)
        .or(distances.last())
        .map_or(0.0, |distance| distance * 1.15);
    sketch.add_node(position, reach);
    Ok(level.with_sketch(sketch))
}

fn node_at(pointer: Pos2, camera: Camera, level: &Level) -> Option<Node> {
    let is_near = |&node: &Node| {
        camera
            .point(level.graph.positions()[node])
            .distance(pointer)
            < GRAB_RADIUS
    };
    level.graph.nearest(camera.world(pointer)).filter(is_near)
}

fn wall_at(pointer: Pos2, camera: Camera, level: &Level) -> Option<usize> {
    level
        .walls
        .0
        .iter()
        .rposition(|&wall| camera.rect(wall).expand(3.0).contains(pointer))
}
