//! What a chase is played on: nodes, walls, the monster's start and the target's route.

use std::sync::Arc;

use rand::RngExt;

use serde::{Deserialize, Serialize};

use super::{Route, Walls};
use crate::geometry::{Rect, Vec2};
use crate::random;
use crate::search::{Node, Sketch, Waypoints, find_path};
use crate::trace::NoTrace;

pub(crate) const MOST_NODES: usize = 10_000;
pub(crate) const MOST_WALLS: usize = 500;

/// Where a chase takes place: the nodes, the start, and the route of the target.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// The nodes and edges as drawn, those behind walls included.
    pub(crate) sketch: Arc<Sketch>,
    pub(crate) walls: Arc<Walls>,
    pub(crate) mud: Arc<[Mud]>,
    /// What can be walked: the sketch without the edges that walls block, with higher costs in the mud.
    pub(crate) graph: Arc<Waypoints>,
    pub(crate) field: Rect,
    pub(crate) start: Vec2,
    /// The goals of a patrol, in turn. With none, it picks nodes at random.
    pub(crate) patrol: Vec<Vec2>,
    pub(crate) route: Route,
    /// The monster has arrived once it is this close to the target, in pixels.
    pub catch_radius: f64,
    /// How the nodes were generated, until one is changed by hand.
    pub(crate) layout: Option<NodeLayout>,
}

/// Ground that paths avoid. An edge to a node in it costs `cost` times as much, as on a grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mud {
    pub area: Rect,
    pub cost: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NodeLayout {
    pub spacing: f64,
    /// `None` is a square lattice, and a seed scatters it.
    pub scatter: Option<u64>,
}

impl Level {
    /// `start` is the node on which the monster starts. If there is no such node, it starts at 0,0.
    pub fn new(graph: Waypoints, start: Node, route: Route) -> Self {
        let start = graph.positions().get(start).copied().unwrap_or_default();
        Self::starting_at(graph, start, route)
    }

    pub(crate) fn starting_at(graph: Waypoints, start: Vec2, route: Route) -> Self {
        let points = graph
            .positions()
            .iter()
            .copied()
            .chain(route.points_after(f64::NEG_INFINITY));
        Self {
            sketch: Arc::new(Sketch::of(&graph)),
            walls: Arc::default(),
            mud: Arc::default(),
            field: Rect::around(points.chain([start])).unwrap_or_default(),
            graph: Arc::new(graph),
            start,
            patrol: Vec::new(),
            route,
            catch_radius: 16.0,
            layout: None,
        }
    }

    /// The same level with obstacles. Edges that touch one can no longer be walked.
    pub fn with_walls(&self, walls: Vec<Rect>) -> Self {
        let walls = Arc::new(Walls(walls));
        Self {
            graph: self.graph_of(&self.sketch, &walls),
            walls,
            ..self.clone()
        }
    }

    /// The same level with nodes or edges changed by hand.
    pub(crate) fn with_sketch(&self, sketch: Sketch) -> Self {
        Self {
            graph: self.graph_of(&sketch, &self.walls),
            sketch: Arc::new(sketch),
            layout: None,
            ..self.clone()
        }
    }

    fn graph_of(&self, sketch: &Sketch, walls: &Walls) -> Arc<Waypoints> {
        let toll = |at: Vec2| {
            let is_under = |mud: &&Mud| mud.area.clamp(at) == at;
            self.mud.iter().find(is_under).map_or(1, |mud| mud.cost)
        };
        let graph = sketch.graph_where(|a, b| walls.leave_clear(a, b));
        Arc::new(graph.with_tolls(toll))
    }

    /// What a short cut must not touch. It would undo a path's way around mud.
    pub(crate) fn in_the_way_of_short_cuts(&self) -> Arc<Walls> {
        if self.mud.is_empty() {
            return self.walls.clone();
        }
        let mud = self.mud.iter().map(|mud| mud.area);
        Arc::new(Walls(self.walls.0.iter().copied().chain(mud).collect()))
    }

    /// The same level with fresh nodes all over its field, one of them at the monster's start.
    pub(crate) fn with_layout(&self, layout: NodeLayout) -> Self {
        let spacing = layout.spacing.max(self.tightest_spacing());
        let (field, anchor) = (self.field, self.start);
        let fit = |distance: f64| ((distance + Vec2::NEGLIGIBLE) / spacing).floor();
        let before = Vec2::new(fit(anchor.x - field.left), fit(anchor.y - field.top));
        let columns = before.x + 1.0 + fit(field.right - anchor.x);
        let rows = before.y + 1.0 + fit(field.bottom - anchor.y);
        let lattice = Waypoints::lattice(
            anchor - before * spacing,
            columns as usize,
            rows as usize,
            spacing,
        );

        let mut sketch = Sketch::of(&lattice);
        if let Some(seed) = layout.scatter {
            sketch.scatter(spacing, field, anchor, &mut random::stream(seed, 1));
        }
        Self {
            layout: Some(NodeLayout { spacing, ..layout }),
            ..self.with_sketch(sketch)
        }
    }

    /// The smallest round spacing that keeps a lattice within the limit on nodes.
    pub(crate) fn tightest_spacing(&self) -> f64 {
        let size = self.field.size();
        let mut spacing = ((size.x * size.y / MOST_NODES as f64)
            .sqrt()
            .max(size.length() / MOST_NODES as f64)
            / 5.0)
            .floor()
            .max(1.0)
            * 5.0;
        while ((size.x / spacing).floor() + 1.0) * ((size.y / spacing).floor() + 1.0)
            > MOST_NODES as f64
        {
            spacing = (spacing * 1.01 / 5.0).ceil() * 5.0;
        }
        spacing
    }

    /// The same level, with a target that wanders along the edges for a minute or more.
    pub(crate) fn with_random_route(&self, seed: u64) -> Self {
        let (graph, random) = (&self.graph, &mut random::stream(seed, 0));
        let from = self.route.position_at(0.0);
        let mut stops: Vec<Node> = self.nearest_in_sight(from).into_iter().collect();
        for _ in 0..40 {
            let Some(&last) = stops.last().filter(|_| stops.len() < 300) else {
                break;
            };
            let next = random.random_range(0..graph.positions().len() as u32) as Node;
            stops.extend(
                find_path(&**graph, last, next, &mut NoTrace)
                    .path()
                    .iter()
                    .skip(1),
            );
        }
        Self {
            route: Route::strolling(from, stops.into_iter().map(|node| graph.positions()[node])),
            ..self.clone()
        }
    }

    /// Ties go to the lowest index.
    pub(crate) fn nearest_in_sight(&self, point: Vec2) -> Option<Node> {
        self.nearest_in_sight_among(point, 0..self.graph.positions().len())
    }

    pub(crate) fn nearest_in_sight_among(
        &self,
        point: Vec2,
        nodes: impl Iterator<Item = Node>,
    ) -> Option<Node> {
        if self.walls.cover(point) {
            return None;
        }
        let is_in_sight = |node: Node| self.walls.leave_clear(point, self.graph.positions()[node]);
        self.graph.nearest_where(point, nodes, is_in_sight)
    }

    /// Walls stop monsters and a steered target, but a route is played as it is written.
    pub(crate) fn route_meets_a_wall(&self) -> bool {
        let stops = self.route.stops();
        let is_blocked = |leg: &[(f64, Vec2)]| {
            leg[0].0 < leg[1].0 && !self.walls.leave_clear(leg[0].1, leg[1].1)
        };
        stops.iter().any(|&(_, at)| self.walls.cover(at)) || stops.windows(2).any(is_blocked)
    }

    /// The shortest and the longest edge that can be walked.
    pub(crate) fn edge_lengths(&self) -> Option<(f64, f64)> {
        let at = self.graph.positions();
        let lengths = || {
            self.graph
                .edges()
                .map(|(a, b, _)| at[a].distance(at[b]))
                .filter(|&length| length > Vec2::NEGLIGIBLE)
        };
        lengths().reduce(f64::min).zip(lengths().reduce(f64::max))
    }
}
