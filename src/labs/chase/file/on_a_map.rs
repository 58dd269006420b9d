//! A chase on a maze or a graph that was opened for a search.

use crate::chase::{Level, MOST_NODES, MOST_WALLS, Mud, Route, Tuning};
use crate::formats::{Problem, quoted};
use crate::geometry::{Rect, Vec2};
use crate::labs::chase::scene::ChaseScene;
use crate::labs::chase::setup::Setup;
use crate::labs::search::{Map, Query, SearchScene};
use crate::language::t;
use crate::search::{Edge, Graph, Grid, Labels, Node, Sketch, Terrain, Waypoints};

/// In pixels.
const CELL: f64 = 60.0;

impl ChaseScene {
    /// The monster sets out from the start, and the target stands on the goal.
    pub fn on_a_map(scene: &SearchScene) -> Result<Self, Problem> {
        let Query { map, start, goal } = scene.query();
        let is_water = |node: Node| {
            map.as_grid()
                .is_some_and(|grid| grid.terrain(node) == Terrain::Water)
        };
        if is_water(start) || is_water(goal) {
            return Err(Problem::new(t!("scene-file-chase-in-water")));
        }
        // From land, water is as closed as a wall.
        let free: Vec<Node> = (0..map.node_count())
            .filter(|&node| !map.is_wall(node) && !is_water(node))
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
                    edges_of(grid, &free),
                );
                let mut level = Level::starting_at(graph, at(start), Route::still(at(goal)));
                level.field = Rect::new(
                    Vec2::ZERO,
                    Vec2::new(grid.width() as f64, grid.height() as f64) * CELL,
                );
                let (walls, mud) = walls_and_mud(grid)?;
                level.mud = mud.into();
                level.with_walls(walls)
            }
            Map::Waypoints(graph) => {
                Level::new(walkable(graph)?, start, Route::still(map.position(goal)))
            }
        };
        Ok(Setup::new(level, Tuning::default()).into())
    }
}

/// A monster can turn round anywhere on an edge, and measures its own h.
pub(super) fn walkable(graph: &Waypoints) -> Result<Waypoints, Problem> {
    if let Some((a, b, _)) = graph.arcs().find(|&(a, b, _)| graph.is_one_way(a, b)) {
        let [from, to] = [a, b].map(|node| quoted(&graph.name(node)));
        return Err(Problem::new(t!("scene-file-chase-one-way", from, to)));
    }
    let sketch = Sketch::of(graph);
    Ok(Sketch {
        labels: Labels {
            names: sketch.labels.names,
            ..Labels::default()
        },
        ..sketch
    }
    .graph())
}

fn edges_of(grid: &Grid, free: &[Node]) -> Vec<Edge> {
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

fn walls_and_mud(grid: &Grid) -> Result<(Vec<Rect>, Vec<Mud>), Problem> {
    let (mut walls, mut mud) = (Vec::new(), Vec::new());
    for (area, terrain) in patches(grid) {
        match terrain {
            Terrain::Ground(cost) => mud.push(Mud { area, cost }),
            Terrain::Water | Terrain::Wall => walls.push(area),
        }
    }
    match walls.len() {
        ..=MOST_WALLS => Ok((walls, mud)),
        count => Err(Problem::new(t!(
            "scene-file-chase-too-many-walls",
            most = MOST_WALLS.to_string(),
            count = count.to_string()
        ))),
    }
}

/// Covers all but the plain floor with few rectangles: each runs as far right as it can, and then as far down.
fn patches(grid: &Grid) -> Vec<(Rect, Terrain)> {
    let uncovered =
        |cell| Some(grid.terrain(cell)).filter(|&own| !matches!(own, Terrain::Ground(0 | 1)));
    let mut left: Vec<Option<Terrain>> = (0..grid.node_count()).map(uncovered).collect();
    let mut patches = Vec::new();
    for first in 0..left.len() {
        let Some(terrain) = left[first] else { continue };
        let (x, y) = grid.cell(first);
        let width = (x..grid.width())
            .take_while(|&x| left[grid.node(x, y)] == Some(terrain))
            .count();
        let row = |y: usize| grid.node(x, y)..grid.node(x, y) + width;
        let height = (y..grid.height())
            .take_while(|&y| left[row(y)].iter().all(|&cell| cell == Some(terrain)))
            .count();
        (y..y + height).for_each(|y| left[row(y)].fill(None));
        let [corner, size] =
            [(x, y), (width, height)].map(|(x, y)| Vec2::new(x as f64, y as f64) * CELL);
        patches.push((Rect::new(corner, size), terrain));
    }
    patches
}
