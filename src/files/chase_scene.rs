//! Scenes of kind `chase`.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::graph_table::{self, GraphTable};
use super::{Problem, within};
use crate::chase::{
    Crowd, Facing, Input, Level, MOST_NODES, MOST_WALLS, NodeLayout, Policy, Route, Timers, Tuning,
};
use crate::geometry::{Rect, Vec2};
use crate::search::{Graph, Waypoints};

pub(crate) const SPEED: RangeInclusive<f64> = 0.0..=100_000.0;
pub(crate) const PERIOD: RangeInclusive<f64> = 0.0..=86_400.0;
const DISTANCE: RangeInclusive<f64> = 0.0..=1e7;
const USUAL_SIGHT: f64 = 200.0;

#[derive(Clone, Debug)]
pub(crate) struct ChaseScene {
    pub level: Level,
    pub tuning: Tuning,
    /// Its policy is the scene's, also when it has no extra monsters.
    pub crowd: Crowd,
    pub facing: Facing,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChaseFile {
    graph: Option<GraphTable>,
    lattice: Option<LatticeTable>,
    #[serde(default)]
    obstacles: Vec<Obstacle>,
    #[serde(default)]
    monster: MonsterTable,
    target: TargetTable,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LatticeTable {
    columns: u32,
    rows: u32,
    spacing: f64,
    scatter: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Obstacle {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct MonsterTable {
    start: f64,
    policy: Policy,
    speed: Option<f64>,
    period: Option<f64>,
    catch_radius: Option<f64>,
    direct: Option<bool>,
    sight: Option<f64>,
    charge: Option<f64>,
    patrol: Vec<f64>,
    count: Option<u32>,
    timers: Timers,
    facing: Facing,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TargetTable {
    route: Vec<Stop>,
    #[serde(default)]
    repeat: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stop {
    at: f64,
    x: f64,
    y: f64,
}

impl ChaseScene {
    pub fn opening_input(&self) -> Input {
        Input {
            tuning: self.tuning,
            crowd: self.crowd,
            ..Input::default()
        }
    }

    pub fn set_monster_count(&mut self, key: &str, count: u32) -> Result<(), Problem> {
        self.crowd.extras =
            within(key, count.into(), 1.0..=Crowd::MOST_MONSTERS as f64)? as usize - 1;
        Ok(())
    }

    pub(super) fn check(file: ChaseFile) -> Result<Self, Problem> {
        let graph = match (file.graph, &file.lattice) {
            (Some(graph), None) => graph.check(0..=MOST_NODES)?,
            (None, Some(lattice)) => lattice.check()?,
            _ => {
                return Err(Problem::new(
                    "a chase scene needs either `[graph]` or `[lattice]`",
                ));
            }
        };
        let (monster, node_count) = (file.monster, graph.node_count());
        let node = |key: &str, index: f64| {
            graph_table::node(index, node_count).map_err(|problem| problem.at(key))
        };
        let is_empty_level = node_count == 0 && monster.start == 0.0;
        let start = if is_empty_level {
            0
        } else {
            node("monster.start", monster.start)?
        };

        let mut level = Level::new(graph, start, file.target.check()?);
        if let Some(LatticeTable {
            spacing, scatter, ..
        }) = file.lattice
        {
            let layout = NodeLayout {
                spacing,
                scatter: scatter.map(u64::from),
            };
            level = if scatter.is_some() {
                level.with_layout(layout)
            } else {
                Level {
                    layout: Some(layout),
                    ..level
                }
            };
        }
        let walls = check_obstacles(&file.obstacles)?;
        level.field = walls.iter().copied().fold(level.field, Rect::union);
        level = level.with_walls(walls);
        for &goal in &monster.patrol {
            level
                .patrol
                .extend(level.graph.positions().get(node("monster.patrol", goal)?));
        }
        level.catch_radius = within(
            "monster.catch_radius",
            monster.catch_radius.unwrap_or(level.catch_radius),
            DISTANCE,
        )?;

        let mut scene = Self {
            level,
            tuning: monster.tuning()?,
            crowd: Crowd {
                extras: 0,
                policy: monster.policy,
                timers: monster.timers,
            },
            facing: monster.facing,
        };
        scene.set_monster_count("monster.count", monster.count.unwrap_or(1))?;
        Ok(scene)
    }
}

impl MonsterTable {
    fn tuning(&self) -> Result<Tuning, Problem> {
        let usual = Tuning::default();
        let distance = |key: &str, value: Option<f64>| {
            value.map(|value| within(key, value, DISTANCE)).transpose()
        };
        let sight = distance("monster.sight", self.sight)?
            .or((!self.patrol.is_empty()).then_some(USUAL_SIGHT));
        let charge = distance("monster.charge", self.charge)?;
        let may_charge = self.direct.unwrap_or(sight.or(charge).is_some());
        Ok(Tuning {
            speed: within("monster.speed", self.speed.unwrap_or(usual.speed), SPEED)?,
            period: within(
                "monster.period",
                self.period.unwrap_or(usual.period),
                PERIOD,
            )?,
            sight,
            charge: may_charge.then(|| charge.unwrap_or(sight.unwrap_or(USUAL_SIGHT) / 2.0)),
        })
    }
}

fn check_obstacles(obstacles: &[Obstacle]) -> Result<Vec<Rect>, Problem> {
    within(
        "the number of obstacles",
        obstacles.len() as f64,
        0.0..=MOST_WALLS as f64,
    )?;
    let wall = |(index, obstacle): (usize, &Obstacle)| {
        let key = format!("obstacles[{index}]");
        let width = within(format_args!("{key}.width"), obstacle.width, DISTANCE)?;
        let height = within(format_args!("{key}.height"), obstacle.height, DISTANCE)?;
        Ok(Rect::new(
            graph_table::point(&key, obstacle.x, obstacle.y)?,
            Vec2::new(width, height),
        ))
    };
    obstacles.iter().enumerate().map(wall).collect()
}

impl LatticeTable {
    fn check(&self) -> Result<Waypoints, Problem> {
        let (columns, rows) = (f64::from(self.columns), f64::from(self.rows));
        within(
            "lattice.columns × lattice.rows",
            columns * rows,
            1.0..=MOST_NODES as f64,
        )?;
        let spacing = within("lattice.spacing", self.spacing, 1.0..=10_000.0)?;
        Ok(Waypoints::lattice(
            Vec2::ZERO,
            columns as usize,
            rows as usize,
            spacing,
        ))
    }
}

impl TargetTable {
    fn check(&self) -> Result<Route, Problem> {
        let mut stops = Vec::new();
        let mut earliest = 0.0;
        for (index, stop) in self.route.iter().enumerate() {
            let key = format!("target.route[{index}]");
            earliest = within(format_args!("{key}.at"), stop.at, earliest..=1e6)?;
            stops.push((stop.at, graph_table::point(&key, stop.x, stop.y)?));
        }
        let mut route =
            Route::new(stops).ok_or(Problem::new("target.route is empty, but needs a point"))?;
        route.repeats = self.repeat;
        Ok(route)
    }
}
