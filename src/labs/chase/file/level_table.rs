//! The tables that lay out a chase's level: a lattice, walls, mud, the field and the target's route.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::chase::{Level, MOST_NODES, MOST_WALLS, Mud, NodeLayout, Route};
use crate::formats::{Problem, graph_table, is_default, point, within};
use crate::geometry::{Rect, Vec2};
use crate::language::t;
use crate::search::{Sketch, Waypoints};

pub(super) const DISTANCE: RangeInclusive<f64> = 0.0..=1e7;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LatticeTable {
    /// The first node.
    #[serde(default, skip_serializing_if = "is_default")]
    x: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    y: f64,
    columns: u32,
    rows: u32,
    spacing: f64,
    scatter: Option<u32>,
}

impl LatticeTable {
    /// `None` unless the level's nodes are exactly a lattice.
    pub fn of(level: &Level) -> Option<Self> {
        let (positions, spacing) = (&level.sketch.positions, level.layout?.spacing);
        let first = *positions.first()?;
        let columns = positions.iter().take_while(|at| at.y == first.y).count();
        let table = Self {
            x: first.x,
            y: first.y,
            columns: columns as u32,
            rows: (positions.len() / columns) as u32,
            spacing,
            scatter: None,
        };
        (Sketch::of(&table.check().ok()?) == *level.sketch).then_some(table)
    }

    pub fn check(&self) -> Result<Waypoints, Problem> {
        let (columns, rows) = (f64::from(self.columns), f64::from(self.rows));
        within(
            "lattice.columns × lattice.rows",
            columns * rows,
            1.0..=MOST_NODES as f64,
        )?;
        let spacing = within("lattice.spacing", self.spacing, 1.0..=10_000.0)?;
        let first = point("lattice", self.x, self.y)?;
        Ok(Waypoints::lattice(
            first,
            columns as usize,
            rows as usize,
            spacing,
        ))
    }

    pub fn layout(&self) -> NodeLayout {
        NodeLayout {
            spacing: self.spacing,
            scatter: self.scatter.map(u64::from),
        }
    }
}

/// A node by its index, or any point.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a node's index, or [x, y]")]
pub(super) enum Place {
    Node(f64),
    Point([f64; 2]),
}

impl Place {
    pub fn of(at: Vec2, graph: &Waypoints) -> Self {
        let node = graph.positions().iter().position(|&node| node == at);
        node.map_or(Self::Point([at.x, at.y]), |node| Self::Node(node as f64))
    }

    pub fn check(self, key: &str, graph: &Waypoints) -> Result<Vec2, Problem> {
        match self {
            Self::Point([x, y]) => point(key, x, y),
            Self::Node(index) => graph_table::node(index, graph.positions().len())
                .map(|node| graph.positions()[node])
                .map_err(|problem| problem.at(key)),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Area {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

impl Area {
    pub fn of(rect: Rect) -> Self {
        // The plain difference can be a bit off from a length that adds back up to the far edge.
        let length = |from: f64, to: f64| {
            let plain = to - from;
            let near = [plain, plain.next_up(), plain.next_down()];
            near.into_iter()
                .find(|length| from + length == to)
                .unwrap_or(plain)
        };
        Self {
            x: rect.left,
            y: rect.top,
            width: length(rect.left, rect.right),
            height: length(rect.top, rect.bottom),
        }
    }

    pub fn check(&self, key: &str, lengths: RangeInclusive<f64>) -> Result<Rect, Problem> {
        let width = within(format_args!("{key}.width"), self.width, lengths.clone())?;
        let height = within(format_args!("{key}.height"), self.height, lengths)?;
        Ok(Rect::new(
            point(key, self.x, self.y)?,
            Vec2::new(width, height),
        ))
    }
}

pub(super) fn check_obstacles(obstacles: &[Area]) -> Result<Vec<Rect>, Problem> {
    within(
        t!("scene-file-number-of-obstacles"),
        obstacles.len() as f64,
        0.0..=MOST_WALLS as f64,
    )?;
    let wall = |(index, area): (usize, &Area)| area.check(&format!("obstacles[{index}]"), DISTANCE);
    obstacles.iter().enumerate().map(wall).collect()
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MudTable {
    area: Area,
    cost: u8,
}

impl MudTable {
    pub fn of(mud: &Mud) -> Self {
        Self {
            area: Area::of(mud.area),
            cost: mud.cost,
        }
    }
}

pub(super) fn check_mud(tables: &[MudTable]) -> Result<Vec<Mud>, Problem> {
    let count = tables.len() as f64;
    within(
        t!("problem-number-of", key = "mud"),
        count,
        0.0..=MOST_NODES as f64,
    )?;
    let mud = |(index, table): (usize, &MudTable)| {
        within(
            format_args!("mud[{index}].cost"),
            table.cost.into(),
            1.0..=255.0,
        )?;
        Ok(Mud {
            area: table.area.check(&format!("mud[{index}].area"), DISTANCE)?,
            cost: table.cost,
        })
    };
    tables.iter().enumerate().map(mud).collect()
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TargetTable {
    #[serde(default, skip_serializing_if = "is_default")]
    repeat: bool,
    route: Vec<RouteStop>,
    pub placed: Option<[f64; 2]>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RouteStop {
    at: f64,
    x: f64,
    y: f64,
}

impl TargetTable {
    pub fn of(route: &Route, placed: Option<Vec2>) -> Self {
        let stop = |&(at, Vec2 { x, y }): &(f64, Vec2)| RouteStop { at, x, y };
        Self {
            repeat: route.repeats,
            placed: placed.map(|at| [at.x, at.y]),
            route: route.stops().iter().map(stop).collect(),
        }
    }

    pub fn check(&self) -> Result<Route, Problem> {
        let mut stops = Vec::new();
        let mut earliest = 0.0;
        for (index, stop) in self.route.iter().enumerate() {
            let key = format!("target.route[{index}]");
            earliest = within(format_args!("{key}.at"), stop.at, earliest..=1e9)?;
            stops.push((stop.at, point(&key, stop.x, stop.y)?));
        }
        let mut route = Route::new(stops).ok_or(Problem::new(t!("scene-file-empty-route")))?;
        route.repeats = self.repeat;
        Ok(route)
    }
}
