//! Changing the level with the pointer: its graph, its walls and the target's route.

use egui::{PointerButton, Pos2, Response, Stroke, Ui};

use crate::chase::{Level, MOST_NODES, MOST_WALLS, Route};
use crate::formats::Problem;
use crate::geometry::{Rect, Vec2};
use crate::kit::camera::Camera;
use crate::kit::graph_editor::{GraphEditor, GraphOnStage, GraphTool};
use crate::kit::paint::Pen;
use crate::kit::touch::Hand;
use crate::language::t;

/// In points.
const ROUTE_STEP: f32 = 14.0;
const SMALLEST_WALL: f64 = 4.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Target,
    Graph(GraphTool),
    Walls,
    Route,
}

impl Tool {
    pub fn all() -> [(Self, &'static str); 5] {
        [
            (Self::Target, t!("chase-move-the-target")),
            (Self::Graph(GraphTool::Nodes), t!("search-nodes")),
            (Self::Graph(GraphTool::Edges), t!("search-edges")),
            (Self::Walls, t!("search-walls")),
            (Self::Route, t!("chase-draw-its-route")),
        ]
    }

    /// How to use it, for all but the target's.
    pub fn advice(self, hand: Hand) -> Option<&'static str> {
        Some(match self {
            Self::Target => return None,
            Self::Graph(tool) => tool.advice(hand),
            Self::Walls if hand != Hand::Mouse => t!("chase-advice-walls-by-touch"),
            Self::Walls => t!("chase-advice-walls"),
            Self::Route => t!("chase-advice-route"),
        })
    }
}

#[derive(Default)]
pub(super) struct Editor {
    pub tool: Tool,
    graph: GraphEditor,
    drag: Option<Drag>,
}

/// Each pass of a drag starts again from the level as the drag found it.
struct Drag {
    base: Level,
    camera: Camera,
    held_wall: Option<usize>,
    /// Where the pointer has been.
    trail: Vec<Vec2>,
    pointer: Vec2,
}

impl Editor {
    pub fn let_go(&mut self) {
        self.drag = None;
        self.graph.let_go();
    }

    /// Returns the level as the pointer has changed it, if it has.
    pub fn point_and_drag(
        &mut self,
        ui: &Ui,
        response: &Response,
        camera: Camera,
        level: &Level,
    ) -> Result<Option<Level>, Problem> {
        let graph = GraphOnStage {
            sketch: &level.sketch,
            camera,
            field: level.field,
            most_nodes: MOST_NODES,
            node_radius: None,
        };
        if let Tool::Graph(tool) = self.tool {
            let changed = self.graph.point_and_drag(ui, response, tool, &graph)?;
            return Ok(changed.map(|sketch| level.with_sketch(sketch)));
        }
        let Some(pointer) = response.interact_pointer_pos() else {
            return Ok(None);
        };
        let is_walling = self.tool == Tool::Walls;
        if response.secondary_clicked() {
            return Ok(wall_at(pointer, camera, level)
                .filter(|_| is_walling)
                .map(|wall| {
                    let mut walls = level.walls.0.clone();
                    walls.remove(wall);
                    level.with_walls(walls)
                }));
        }
        if response.drag_started_by(PointerButton::Primary) {
            let pressed_at = ui
                .input(|input| input.pointer.press_origin())
                .unwrap_or(pointer);
            let held_wall = wall_at(pressed_at, camera, level);
            if is_walling && held_wall.is_none() && level.walls.0.len() >= MOST_WALLS {
                return Err(Problem::new(t!("chase-too-many-walls", most = MOST_WALLS)));
            }
            self.drag = Some(Drag {
                base: level.clone(),
                camera,
                held_wall,
                trail: vec![graph.whole_point(pressed_at)],
                pointer: Vec2::ZERO,
            });
        }

        let Some(drag) = &mut self.drag else {
            return Ok(None);
        };
        drag.pointer = graph.whole_point(pointer);
        if drag
            .trail
            .last()
            .is_some_and(|&last| camera.point(last).distance(pointer) >= ROUTE_STEP)
        {
            drag.trail.push(drag.pointer);
        }
        let is_over = !response.dragged();
        let changed = if is_walling {
            Some(drag.with_the_wall())
        } else {
            is_over.then(|| drag.with_the_route())
        };
        self.drag.take_if(|_| is_over);
        Ok(changed)
    }

    /// The edge or the route that is being drawn.
    pub fn draw(&self, pen: &Pen) {
        self.graph.draw(pen);
        let Some(drag) = self.drag.as_ref().filter(|_| self.tool == Tool::Route) else {
            return;
        };
        for leg in drag.trail.windows(2) {
            pen.line_segment(
                [leg[0], leg[1]].map(|at| drag.camera.point(at)),
                Stroke::new(3.0, pen.colours.sought),
            );
        }
    }
}

impl Drag {
    fn with_the_wall(&self) -> Level {
        let (mut walls, from) = (self.base.walls.0.clone(), self.trail[0]);
        match self.held_wall {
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
        self.base.with_walls(walls)
    }

    fn with_the_route(&self) -> Level {
        let stops = self.trail[1..].iter().copied().chain([self.pointer]);
        Level {
            route: Route::strolling(self.trail[0], stops),
            ..self.base.clone()
        }
    }
}

fn wall_at(pointer: Pos2, camera: Camera, level: &Level) -> Option<usize> {
    level
        .walls
        .0
        .iter()
        .rposition(|&wall| camera.rect(wall).expand(3.0).contains(pointer))
}
