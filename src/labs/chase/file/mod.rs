//! Scenes of kind `chase`.

mod level_table;
mod on_a_map;
mod released;
mod state;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::scene::ChaseScene;
use super::setup::Setup;
use crate::chase::{Crowd, Facing, Level, MOST_NODES, NodeLayout, Policy, Timers, Tuning};
use crate::formats::{GraphTable, Problem, is_default, point, within};
use crate::formats::{MapOptions, ReadBeside, Shape, quoted};
use crate::geometry::Rect;
use crate::labs::search::{SearchScene, as_a_list};
use crate::language::t;
use level_table::{
    Area, DISTANCE, LatticeTable, MudTable, Place, TargetTable, check_mud, check_obstacles,
};
pub(super) use state::ChaseStateTable;

pub(crate) const SPEED: RangeInclusive<f64> = 0.0..=100_000.0;
pub(crate) const PERIOD: RangeInclusive<f64> = 0.0..=86_400.0;
const USUAL_SIGHT: f64 = 200.0;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ChaseFile {
    /// A map file beside the scene, which gives the level, the monster's start and a target.
    map: Option<String>,
    walls: Option<toml::Value>,
    floor: Option<toml::Value>,
    threshold: Option<u8>,
    #[serde(rename = "as")]
    shape: Option<Shape>,
    graph: Option<GraphTable>,
    /// How a `graph` was generated, which lets the spacing slider lay it again.
    layout: Option<NodeLayout>,
    lattice: Option<LatticeTable>,
    field: Option<Area>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    obstacles: Vec<Area>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mud: Vec<MudTable>,
    #[serde(default)]
    monster: MonsterTable,
    target: Option<TargetTable>,
    state: Option<ChaseStateTable>,
    /// If the level was changed after the frame that was saved.
    level_of_state: Option<Box<ChaseFile>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct MonsterTable {
    start: Option<Place>,
    policy: Policy,
    speed: Option<f64>,
    period: Option<f64>,
    catch_radius: Option<f64>,
    direct: Option<bool>,
    sight: Option<f64>,
    /// True lets a monster with a patrol always know where the target is.
    #[serde(skip_serializing_if = "is_default")]
    all_seeing: bool,
    charge: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    patrol: Vec<Place>,
    count: Option<u32>,
    timers: Timers,
    facing: Facing,
}

impl ChaseScene {
    pub fn set_monster_count(&mut self, key: &str, count: u32) -> Result<(), Problem> {
        self.setup.crowd.extras =
            within(key, count.into(), 1.0..=Crowd::MOST_MONSTERS as f64)? as usize - 1;
        Ok(())
    }

    pub fn check(
        mut file: ChaseFile,
        options: &MapOptions,
        beside: ReadBeside,
        warnings: &mut Vec<String>,
    ) -> Result<Self, Problem> {
        let (state, monster) = (file.state.take(), &file.monster);
        let mut scene = Self::from(Setup {
            tuning: monster.tuning()?,
            crowd: Crowd {
                extras: 0,
                policy: monster.policy,
                timers: monster.timers,
            },
            facing: monster.facing,
            level: match &file.map {
                Some(name) => file.level_of_a_map(name, options, beside, warnings)?,
                None => file.level(warnings)?,
            },
            placed_target: file
                .target
                .as_ref()
                .and_then(|target| target.placed)
                .map(|[x, y]| point("target.placed", x, y))
                .transpose()?,
        });
        scene.set_monster_count("monster.count", monster.count.unwrap_or(1))?;
        let own_level = file.level_of_state.map(|own| own.level(warnings));
        let own_level = own_level
            .transpose()
            .map_err(|problem| problem.at("level_of_state"))?;
        let level = own_level.as_ref().unwrap_or(&scene.setup.level);
        let state = state.map(|state| state.check(level, &scene.setup.quiet_input()));
        scene.state = state
            .transpose()
            .map_err(|problem| problem.at("state"))?
            .map(Box::new);
        Ok(scene)
    }

    pub fn file(&self) -> ChaseFile {
        let level = self.state.as_ref().map(|state| state.chase.level());
        let own_level = level.filter(|level| ***level != self.setup.level);
        ChaseFile {
            state: self.state.as_deref().map(ChaseStateTable::of),
            level_of_state: own_level.map(|level| Box::new(ChaseFile::of(&self.setup, level))),
            ..ChaseFile::of(&self.setup, &self.setup.level)
        }
    }
}

impl ChaseFile {
    fn of(setup: &Setup, level: &Level) -> Self {
        let tuning = setup.tuning;
        let lattice = LatticeTable::of(level);
        let place = |&at| Place::of(at, &level.graph);
        ChaseFile {
            graph: lattice
                .is_none()
                .then(|| GraphTable::of(&level.sketch, None)),
            layout: level.layout.filter(|_| lattice.is_none()),
            lattice,
            field: Some(Area::of(level.field)),
            obstacles: level.walls.0.iter().copied().map(Area::of).collect(),
            mud: level.mud.iter().map(MudTable::of).collect(),
            monster: MonsterTable {
                start: Some(place(&level.start)),
                policy: setup.crowd.policy,
                speed: Some(tuning.speed),
                period: Some(tuning.period),
                catch_radius: Some(level.catch_radius),
                direct: Some(tuning.charge.is_some()),
                sight: tuning.sight,
                all_seeing: tuning.sight.is_none() && !level.patrol.is_empty(),
                charge: tuning.charge,
                patrol: level.patrol.iter().map(place).collect(),
                count: Some(setup.crowd.extras as u32 + 1),
                timers: setup.crowd.timers,
                facing: setup.facing,
            },
            map: None,
            walls: None,
            floor: None,
            threshold: None,
            shape: None,
            target: Some(TargetTable::of(&level.route, setup.placed_target)),
            state: None,
            level_of_state: None,
        }
    }

    fn level(&self, warnings: &mut Vec<String>) -> Result<Level, Problem> {
        let graph = match (&self.graph, &self.lattice) {
            _ if self.walls.is_some()
                || self.floor.is_some()
                || self.threshold.is_some()
                || self.shape.is_some() =>
            {
                return Err(Problem::new(t!("scene-file-graph-has-no-walls")));
            }
            (Some(table), None) if table.has_h() || !table.has_positions() => {
                return Err(Problem::new(t!("scene-file-chase-needs-nodes")));
            }
            (Some(table), None) => match table.check(0..=MOST_NODES, warnings)? {
                graph if graph.is_labelled() => on_a_map::walkable(&graph)?,
                graph => graph,
            },
            (None, Some(lattice)) => lattice.check()?,
            _ => {
                return Err(Problem::new(t!("scene-file-chase-needs-a-graph")));
            }
        };
        let start = match self.monster.start {
            None | Some(Place::Node(0.0)) if graph.positions().is_empty() => Place::Point([0.0; 2]),
            given => given.unwrap_or(Place::Node(0.0)),
        };
        let start = start.check("monster.start", &graph)?;
        let target = self
            .target
            .as_ref()
            .ok_or(Problem::new(t!("scene-file-chase-needs-a-target")))?;
        let mut level = Level::starting_at(graph, start, target.check()?);
        match self.lattice.as_ref().map(LatticeTable::layout) {
            Some(layout) if layout.scatter.is_some() => level = level.with_layout(layout),
            layout => level.layout = layout.or(self.layout),
        }
        if let Some(layout) = self.layout {
            within("layout.spacing", layout.spacing, 1.0..=1e7)?;
        }
        let walls = check_obstacles(&self.obstacles)?;
        level.field = match &self.field {
            Some(field) => field
                .check("field", 0.0..=1e9)?
                .union(Rect::new(start, Default::default())),
            None => walls.iter().copied().fold(level.field, Rect::union),
        };
        level.mud = check_mud(&self.mud)?.into();
        self.with_its_monster(level.with_walls(walls), warnings)
    }

    fn level_of_a_map(
        &self,
        name: &str,
        options: &MapOptions,
        beside: ReadBeside,
        warnings: &mut Vec<String>,
    ) -> Result<Level, Problem> {
        if self.graph.is_some()
            || self.lattice.is_some()
            || self.field.is_some()
            || !self.obstacles.is_empty()
            || !self.mud.is_empty()
        {
            return Err(Problem::new(t!("scene-file-chase-map-and-level")));
        }
        let options = options.over(MapOptions {
            walls: self.walls.as_ref().map(as_a_list),
            floor: self.floor.as_ref().map(as_a_list),
            threshold: self.threshold,
            shape: self.shape,
            ..MapOptions::default()
        });
        let map = beside(name)
            .and_then(|bytes| SearchScene::from_map_file(name, &bytes, &options, warnings));
        let chase = map.and_then(|map| ChaseScene::on_a_map(&map));
        let mut level = chase
            .map_err(|problem| problem.at(format!("map {}", quoted(name))))?
            .setup
            .level;
        if let Some(start) = self.monster.start {
            level.start = start.check("monster.start", &level.graph)?;
        }
        if let Some(target) = &self.target {
            level.route = target.check()?;
        }
        self.with_its_monster(level, warnings)
    }

    fn with_its_monster(
        &self,
        mut level: Level,
        warnings: &mut Vec<String>,
    ) -> Result<Level, Problem> {
        if level.route_meets_a_wall() {
            warnings.push(t!("scene-file-route-through-wall").into());
        }
        let goals =
            (self.monster.patrol.iter()).map(|goal| goal.check("monster.patrol", &level.graph));
        level.patrol = goals.collect::<Result<_, Problem>>()?;
        let radius = self.monster.catch_radius.unwrap_or(level.catch_radius);
        level.catch_radius = within("monster.catch_radius", radius, DISTANCE)?;
        Ok(level)
    }
}

impl MonsterTable {
    fn tuning(&self) -> Result<Tuning, Problem> {
        let usual = Tuning::default();
        let distance = |key: &str, value: Option<f64>| {
            value.map(|value| within(key, value, DISTANCE)).transpose()
        };
        let looks_out = !self.patrol.is_empty();
        let sight = distance("monster.sight", self.sight)?.or(looks_out.then_some(USUAL_SIGHT));
        let sight = sight.filter(|_| !self.all_seeing);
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
