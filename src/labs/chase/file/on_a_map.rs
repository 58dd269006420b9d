//! A chase on a maze or a graph that was opened for a search.

use super::ChaseScene;
use crate::chase::{Crowd, Facing, Level, MOST_NODES, MOST_WALLS, Route, Tuning};
use crate::formats::Problem;
use crate::geometry::{Rect, Vec2};
use crate::labs::search::{Map, Query, SearchScene};
use crate::language::t;
use crate::search::{Edge, Graph, Grid, Labels, Node, Sketch, Terrain, Waypoints};

/// In pixels.
const CELL: f64 = 60.0;

impl ChaseScene {
    /// The monster sets out from the start, and the target stands on the goal.
    pub fn on_a_map(scene: &SearchScene, warnings: &mut Vec<String>) -> Result<Self, Problem> {
        let Query { map, start, goal } = scene.query();
        let free: Vec<Node> = (0..map.node_count())
            .filter(|&node| !map.is_wall(node))
            .collect();
        if free.len() > MOST_NODES {
            return Err(Problem::new(t!(
                "scene-file-chase-too-many-nodes",
                most = MOST_NODES.to_string(),
                count = free.len().to_string()
            )));
        }
        let level = match &map {
            Map::Grid(grid) => {
                let at = |node: Node| map.position(node) * CELL;
                let graph = Waypoints::new(
                    free.iter().copied().map(at).collect(),
                    edges_of(grid, &free, warnings),
                );
                let mut level = Level::starting_at(graph, at(start), Route::still(at(goal)));
                level.field = Rect::new(
                    Vec2::ZERO,
                    Vec2::new(grid.width() as f64, grid.height() as f64) * CELL,
                );
                level.with_walls(walls_of(grid)?)
            }
            Map::Waypoints(graph) => Level::new(
                walkable(graph, warnings),
                start,
                Route::still(map.position(goal)),
            ),
        };
        Ok(Self {
            level,
            tuning: Tuning::default(),
            crowd: Crowd::default(),
            facing: Facing::default(),
            state: None,
        })
    }
}

/// A monster can turn round anywhere on an edge, and measures its own h.
pub(super) fn walkable(graph: &Waypoints, warnings: &mut Vec<String>) -> Waypoints {
    if graph.is_directed() {
        warnings.push(t!("scene-file-chase-runs-both-ways").into());
    }
    let sketch = Sketch::of(graph);
    Sketch {
        is_directed: false,
        labels: Labels {
            names: sketch.labels.names,
            ..Labels::default()
        },
        ..sketch
    }
    .graph()
}

fn edges_of(grid: &Grid, free: &[Node], warnings: &mut Vec<String>) -> Vec<Edge> {
    if free
        .iter()
        .any(|&cell| !matches!(grid.terrain(cell), Terrain::Ground(0 | 1)))
    {
        warnings.push(t!("scene-file-chase-floor-alike").into());
    }
    let mut edges = Vec::new();
    for (node, &cell) in free.iter().enumerate() {
        grid.for_each_neighbour(cell, |neighbour, _| {
            edges.extend(free.binary_search(&neighbour).map(|other| Edge {
                ends: [node, other],
                cost: None,
            }));
        });
    }
    edges
}

/// Covers the wall cells with few rectangles: each runs as far right as it can, and then as far down.
fn walls_of(grid: &Grid) -> Result<Vec<Rect>, Problem> {
    let mut is_left: Vec<bool> = (0..grid.node_count())
        .map(|cell| grid.terrain(cell) == Terrain::Wall)
        .collect();
    let mut walls = Vec::new();
    for first in 0..is_left.len() {
        let (x, y) = grid.cell(first);
        let width = (x..grid.width())
            .take_while(|&x| is_left[grid.node(x, y)])
            .count();
        let row = |y: usize| grid.node(x, y)..grid.node(x, y) + width;
        let height = (y..grid.height())
            .take_while(|&y| width > 0 && is_left[row(y)].iter().all(|&is_left| is_left))
            .count();
        (y..y + height).for_each(|y| is_left[row(y)].fill(false));
        let [corner, size] =
            [(x, y), (width, height)].map(|(x, y)| Vec2::new(x as f64, y as f64) * CELL);
        walls.extend((height > 0).then(|| Rect::new(corner, size)));
    }
    match walls.len() {
        ..=MOST_WALLS => Ok(walls),
        count => Err(Problem::new(t!(
            "scene-file-chase-too-many-walls",
            most = MOST_WALLS.to_string(),
            count = count.to_string()
        ))),
    }
}
