//! Changes to the query: its ends, its walls and its moves, with undo.

use std::sync::Arc;

use egui::{CursorIcon, Rect, Role, Sense, Ui, WidgetInfo};
use rand::RngExt;

use crate::geometry::Vec2;
use crate::random;
use crate::replay::{Map, Query};
use crate::search::{Graph, Grid, Moves, Node, Terrain, Waypoints};
use crate::ui::camera::Camera;
use crate::ui::lab::Revision;
use crate::ui::widgets;
use crate::ui::words::rounded;

const SCATTERED_SHARE: f64 = 0.27;
const UNDO_BUDGET_CELLS: usize = 64 << 20;
/// How near to the start or the goal a press must be to pick it up, in points.
const GRAB_RADIUS: f32 = 12.0;

pub(super) struct Editor {
    opened: Query,
    query: Query,
    seed: u64,
    drag: Option<Drag>,
    /// Each with the seed that it was scattered from.
    undo: Vec<(Query, u64)>,
    redo: Vec<(Query, u64)>,
    in_gesture: bool,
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
    pub fn new(query: Query) -> Self {
        Self {
            opened: query.clone(),
            query,
            seed: 0,
            drag: None,
            undo: Vec::new(),
            redo: Vec::new(),
            in_gesture: false,
        }
    }

    pub fn query(&self) -> &Query {
        &self.query
    }

    pub fn is_as_opened(&self) -> bool {
        self.query == self.opened
    }

    pub fn revise(&mut self, revision: Revision) {
        self.in_gesture = false;
        let (from, to) = match revision {
            Revision::Undo => (&mut self.undo, &mut self.redo),
            Revision::Redo => (&mut self.redo, &mut self.undo),
            Revision::EndGesture => return,
        };
        if let Some((query, seed)) = from.pop() {
            to.push((std::mem::replace(&mut self.query, query), self.seed));
            self.seed = seed;
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Query)) {
        let mut changed = self.query.clone();
        change(&mut changed);
        if changed == self.query {
            return;
        }
        let old = std::mem::replace(&mut self.query, changed);
        if !std::mem::replace(&mut self.in_gesture, true) {
            let most = (UNDO_BUDGET_CELLS / old.map.node_count()).clamp(1, 200);
            self.undo.push((old, self.seed));
            self.undo.drain(..self.undo.len().saturating_sub(most));
        }
        self.redo.clear();
    }

    /// The start and the goal always stay free.
    fn set_terrain(&mut self, cells: impl IntoIterator<Item = (Node, Terrain)>) {
        self.edit(|query| {
            let Map::Grid(grid) = &mut query.map else {
                return;
            };
            for (node, terrain) in cells {
                if node != query.start && node != query.goal && grid.terrain(node) != terrain {
                    Arc::make_mut(grid).set(node, terrain);
                }
            }
        });
    }

    pub fn controls(&mut self, ui: &mut Ui) {
        let grid = match &self.query.map {
            Map::Grid(grid) => grid.clone(),
            Map::Waypoints(graph) => return graph_hints(ui, graph),
        };
        widgets::heading(ui, "Moves");
        let mut moves = grid.moves();
        if widgets::radios(
            ui,
            &mut moves,
            &[
                (Moves::Eight, "8, with diagonals"),
                (Moves::Four, "4, straight only"),
            ],
        ) {
            self.edit(|query| {
                query.map = Map::Grid(Arc::new(Grid::clone(&grid).with_moves(moves)))
            });
        }
        widgets::heading(ui, "Heuristic");
        widgets::hint(
            ui,
            match moves {
                Moves::Eight => {
                    "h is the octile distance: the cost to the goal if there were no walls. A diagonal costs √2."
                }
                Moves::Four => {
                    "h is the Manhattan distance: the cost to the goal if there were no walls."
                }
            },
        );

        widgets::heading(ui, "Edit");
        widgets::hint(
            ui,
            "Drag S or G to move it. Drag anywhere else to paint walls, or to rub them out.",
        );
        let nodes = 0..grid.node_count();
        if widgets::wide_button(ui, "Clear the walls") {
            let walls = nodes
                .clone()
                .filter(|&node| grid.terrain(node) == Terrain::Wall);
            self.set_terrain(walls.map(|node| (node, Terrain::FREE)));
        }
        widgets::more(ui, |ui| {
            let mut seed = self.seed;
            if widgets::seed(ui, &mut seed) {
                self.scatter(seed);
                self.seed = seed;
            }
            widgets::hint(
                ui,
                "Seed 0 is the scene's own map. Other seeds scatter walls.",
            );
        });
    }

    fn scatter(&mut self, seed: u64) {
        let Map::Grid(opened) = self.opened.map.clone() else {
            return;
        };
        let mut random = random::stream(seed, 0);
        self.set_terrain((0..opened.node_count()).map(|node| match seed {
            0 => (node, opened.terrain(node)),
            _ if random.random_bool(SCATTERED_SHARE) => (node, Terrain::Wall),
            _ => (node, Terrain::FREE),
        }));
    }

    pub fn point_and_drag(&mut self, ui: &mut Ui, area: Rect, camera: Camera) {
        let response = ui.interact(area, ui.scope_id().with("map"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Stage"));
        if let Some(pointer) = response.hover_pos()
            && matches!(
                self.drag.or(self.drag_from(pointer, camera)),
                Some(Drag::Start | Drag::Goal)
            )
        {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        let Some(pointer) = response.interact_pointer_pos() else {
            self.drag = None;
            return;
        };
        let pressed_at = ui
            .input(|input| input.pointer.press_origin())
            .unwrap_or(pointer);
        self.drag = self.drag.or(self.drag_from(pressed_at, camera));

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
                self.set_terrain(cells.into_iter().map(|node| (node, terrain)));
                self.drag = Some(Drag::Paint { terrain, from: to });
            }
            _ => {}
        }
        if !response.is_pointer_button_down_on() {
            self.drag = None;
        }
    }

    fn drag_from(&self, pointer: egui::Pos2, camera: Camera) -> Option<Drag> {
        let (from, map) = (camera.world(pointer), &self.query.map);
        let node = self.node_at(from)?;
        let holds = |end: Node| {
            end == node || camera.point(map.position(end)).distance(pointer) < GRAB_RADIUS
        };
        match map {
            _ if holds(self.query.goal) => Some(Drag::Goal),
            _ if holds(self.query.start) => Some(Drag::Start),
            Map::Grid(_) => {
                let terrain = if map.is_wall(node) {
                    Terrain::FREE
                } else {
                    Terrain::Wall
                };
                Some(Drag::Paint { terrain, from })
            }
            Map::Waypoints(_) => None,
        }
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

fn graph_hints(ui: &mut Ui, graph: &Waypoints) {
    widgets::heading(ui, "Heuristic");
    let scale = match graph.cost_per_pixel() {
        1.0 => String::new(),
        scale => format!(
            ", times {}. An edge costs less than its length, and h must not overestimate",
            rounded(scale, 4)
        ),
    };
    widgets::hint(ui, &format!("h is the straight line to the goal{scale}."));
    widgets::heading(ui, "Edit");
    widgets::hint(
        ui,
        "Drag the start or the goal to another node. The number on an edge is its cost.",
    );
}
