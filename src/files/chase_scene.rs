//! Scenes of kind `chase`.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::graph_table::{self, GraphTable};
use super::{Problem, within};
use crate::chase::{Level, Policy, Route, Tuning};
use crate::geometry::Vec2;
use crate::search::{Graph, Waypoints};

pub(crate) const SPEED: RangeInclusive<f64> = 0.0..=100_000.0;
pub(crate) const PERIOD: RangeInclusive<f64> = 0.0..=86_400.0;

#[derive(Clone, Debug)]
pub(crate) struct ChaseScene {
    pub level: Level,
    pub policy: Policy,
    pub tuning: Tuning,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChaseFile {
    graph: Option<GraphTable>,
    lattice: Option<LatticeTable>,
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
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct MonsterTable {
    start: f64,
    policy: Policy,
    speed: Option<f64>,
    period: Option<f64>,
    catch_radius: Option<f64>,
    /// A monster that has no sight never charges, whatever this says.
    #[serde(rename = "direct")]
    _direct: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TargetTable {
    route: Vec<Stop>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stop {
    at: f64,
    x: f64,
    y: f64,
}

impl ChaseScene {
    pub(super) fn check(file: ChaseFile) -> Result<Self, Problem> {
        let graph = match (file.graph, &file.lattice) {
            (Some(graph), None) => graph.check()?,
            (None, Some(lattice)) => lattice.check()?,
            _ => {
                return Err(Problem::new(
                    "a chase scene needs either `[graph]` or `[lattice]`",
                ));
            }
        };
        let monster = file.monster;
        let start = graph_table::node(monster.start, graph.node_count());
        let start = start.map_err(|problem| problem.at("monster.start"))?;

        let mut level = Level::new(graph, start, file.target.check()?);
        level.spacing = file.lattice.map(|lattice| lattice.spacing);
        let catch_radius = monster.catch_radius.unwrap_or(level.catch_radius);
        level.catch_radius = within("monster.catch_radius", catch_radius, 0.0..=1e7)?;

        let usual = Tuning::default();
        let tuning = Tuning {
            speed: within("monster.speed", monster.speed.unwrap_or(usual.speed), SPEED)?,
            period: within(
                "monster.period",
                monster.period.unwrap_or(usual.period),
                PERIOD,
            )?,
        };
        Ok(Self {
            level,
            policy: monster.policy,
            tuning,
        })
    }
}

impl LatticeTable {
    fn check(&self) -> Result<Waypoints, Problem> {
        let columns = within("lattice.columns", f64::from(self.columns), 1.0..=100.0)?;
        let rows = within("lattice.rows", f64::from(self.rows), 1.0..=100.0)?;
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
        Route::new(stops).ok_or(Problem::new("target.route is empty, but needs a point"))
    }
}
