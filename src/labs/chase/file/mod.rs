//! Scenes of kind `chase`.

mod level_table;
mod on_a_map;
mod released;
mod state;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::steps::ObservedChase;
use crate::chase::{
    Crowd, Facing, Input, Level, MOST_NODES, NodeLayout, Policy, Route, Timers, Tuning,
};
use crate::formats::{GraphTable, Problem, is_default, within};
use crate::geometry::Rect;
use crate::language::t;
use crate::replay::{Simulation, Timeline};
use level_table::{
    Area, DISTANCE, LatticeTable, MudTable, Place, TargetTable, check_mud, check_obstacles,
};
use state::ChaseStateTable;

pub(crate) const SPEED: RangeInclusive<f64> = 0.0..=100_000.0;
pub(crate) const PERIOD: RangeInclusive<f64> = 0.0..=86_400.0;
const USUAL_SIGHT: f64 = 200.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChaseScene {
    pub level: Level,
    pub tuning: Tuning,
    /// Its policy is the scene's, also when it has no extra monsters.
    pub crowd: Crowd,
    pub facing: Facing,
    /// A frame to open at in place of the first.
    pub state: Option<Box<ObservedChase>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ChaseFile {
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
    target: TargetTable,
    state: Option<ChaseStateTable>,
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
    pub fn opening_input(&self) -> Input {
        Input {
            tuning: self.tuning,
            crowd: self.crowd,
            ..Input::default()
        }
    }

    /// One monster from the start, with a target that was dragged left where it is.
    pub fn afresh(&self) -> Self {
        let mut fresh = Self {
            crowd: Crowd {
                policy: self.crowd.policy,
                ..Crowd::default()
            },
            state: None,
            ..self.clone()
        };
        if let Some(state) = self
            .state
            .as_ref()
            .filter(|state| state.chase.route_began().is_none())
        {
            fresh.level.route = Route::still(state.chase.target());
        }
        fresh
    }

    /// The chase as the scene opens.
    pub fn observed(&self) -> ObservedChase {
        self.state
            .as_deref()
            .cloned()
            .unwrap_or_else(|| ObservedChase::new(&self.level))
    }

    /// The frames before a saved one, if playing them again is quick and leads to the same state.
    pub fn history(&self) -> Option<Timeline<ObservedChase>> {
        let (state, input) = (self.state.as_deref()?, self.opening_input());
        let frame = usize::try_from(state.chase.ticks()).ok()?;
        let timeline = Timeline::replayed(ObservedChase::new(&self.level), &input, frame)?;
        ChaseStateTable::of(state)
            .agrees_with(&begun(timeline.before(), &input))
            .then_some(timeline)
    }

    /// This scene at the frame that `input` begins. A first frame as given needs no state.
    pub fn at(self, before: &ObservedChase, input: &Input) -> Self {
        let first = begun(&ObservedChase::new(&self.level), &self.opening_input());
        let mut state = before.clone();
        state.begin(input);
        let is_first = ChaseStateTable::of(&state) == first;
        Self {
            state: (!is_first).then(|| Box::new(state)),
            ..self
        }
    }

    pub fn set_monster_count(&mut self, key: &str, count: u32) -> Result<(), Problem> {
        self.crowd.extras =
            within(key, count.into(), 1.0..=Crowd::MOST_MONSTERS as f64)? as usize - 1;
        Ok(())
    }

    pub fn check(mut file: ChaseFile, warnings: &mut Vec<String>) -> Result<Self, Problem> {
        let state = file.state.take();
        let mut scene = Self {
            tuning: file.monster.tuning()?,
            crowd: Crowd {
                extras: 0,
                policy: file.monster.policy,
                timers: file.monster.timers,
            },
            facing: file.monster.facing,
            level: file.level(warnings)?,
            state: None,
        };
        scene.set_monster_count("monster.count", file.monster.count.unwrap_or(1))?;
        let state = state.map(|state| state.check(&scene.level, &scene.opening_input()));
        scene.state = state
            .transpose()
            .map_err(|problem| problem.at("state"))?
            .map(Box::new);
        Ok(scene)
    }

    pub fn file(&self) -> ChaseFile {
        let (level, tuning) = (&self.level, self.tuning);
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
                policy: self.crowd.policy,
                speed: Some(tuning.speed),
                period: Some(tuning.period),
                catch_radius: Some(level.catch_radius),
                direct: Some(tuning.charge.is_some()),
                sight: tuning.sight,
                all_seeing: tuning.sight.is_none() && !level.patrol.is_empty(),
                charge: tuning.charge,
                patrol: level.patrol.iter().map(place).collect(),
                count: Some(self.crowd.extras as u32 + 1),
                timers: self.crowd.timers,
                facing: self.facing,
            },
            target: TargetTable::of(&level.route),
            state: self.state.as_deref().map(ChaseStateTable::of),
        }
    }
}

fn begun(before: &ObservedChase, input: &Input) -> ChaseStateTable {
    let mut observed = before.clone();
    observed.begin(input);
    ChaseStateTable::of(&observed)
}

impl ChaseFile {
    fn level(&self, warnings: &mut Vec<String>) -> Result<Level, Problem> {
        let graph = match (&self.graph, &self.lattice) {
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
        let mut level = Level::starting_at(graph, start, self.target.check()?);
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
        level = level.with_walls(walls);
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
