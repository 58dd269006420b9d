//! The chase as a simulation: one clock, one target, and a monster for each policy on show.

use std::sync::Arc;

use super::monster::Surroundings;
use super::{ChaseTracer, Level, Monster, Policy, Totals};
use crate::TICKS_PER_SECOND;
use crate::geometry::{Rect, Vec2};
use crate::search::Waypoints;
use crate::trace::NoTrace;

/// In pixels per second.
const STEERED_TARGET_SPEED: f64 = 150.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Chase {
    level: Level,
    field: Rect,
    graph: Arc<Waypoints>,
    spacing: Option<f64>,
    ticks: u64,
    target: Vec2,
    follows_route: bool,
    monsters: Vec<Monster>,
}

/// Everything from outside that shapes one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Input {
    pub tuning: Tuning,
    /// Takes the target off its route for good.
    pub target: Option<TargetMove>,
    /// The distance between nodes, on a level whose lattice may be laid anew.
    pub(crate) spacing: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum TargetMove {
    /// Run in this direction.
    Steer(Vec2),
    /// Jump to this position.
    Place(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// The monster's speed, in pixels per second.
    pub speed: f64,
    /// The time between repaths, in seconds.
    pub period: f64,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            speed: 107.0,
            period: 1.0,
        }
    }
}

impl Tuning {
    /// The period in whole ticks, and at least one.
    pub fn period_ticks(self) -> u64 {
        u64::from(((self.period * TICKS_PER_SECOND).round() as u32).max(1))
    }

    /// How far the monster walks between two repaths.
    pub fn pixels_per_period(self) -> f64 {
        self.speed * self.period_ticks() as f64 / TICKS_PER_SECOND
    }
}

/// How a chase ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    pub arrived: bool,
    /// Until the monster arrived, or until the limit.
    pub seconds: f64,
    pub totals: Totals,
}

impl Chase {
    /// # Panics
    /// If the level's start is not one of its nodes.
    pub fn new(level: &Level, policies: &[Policy]) -> Self {
        let monster = |&policy| Monster::new(policy, &level.graph, level.start);
        Self {
            level: level.clone(),
            field: level.field(),
            graph: level.graph.clone(),
            spacing: level.spacing,
            ticks: 0,
            target: level.route.position_at(0.0),
            follows_route: true,
            monsters: policies.iter().map(monster).collect(),
        }
    }

    /// Plays one monster until it arrives, or until `limit_seconds` have passed.
    pub fn run(level: &Level, policy: Policy, tuning: Tuning, limit_seconds: f64) -> Outcome {
        let mut chase = Self::new(level, &[policy]);
        let input = Input {
            tuning,
            ..Input::default()
        };
        while !chase.monsters[0].caught && chase.seconds() < limit_seconds {
            chase.tick(input, &mut NoTrace);
        }
        Outcome {
            arrived: chase.monsters[0].caught,
            seconds: chase.seconds(),
            totals: chase.monsters[0].totals,
        }
    }

    /// Plays 1/60 s: the target moves, and then each monster in turn.
    pub fn tick(&mut self, input: Input, tracer: &mut impl ChaseTracer) {
        self.begin_tick(input);
        let world = Surroundings {
            tick: self.ticks,
            graph: &self.graph,
            target: self.target,
            catch_radius: self.level.catch_radius,
            tuning: input.tuning,
        };
        for monster in &mut self.monsters {
            monster.tick(world, tracer);
        }
        self.ticks += 1;
    }

    fn begin_tick(&mut self, input: Input) {
        if let Some((wanted, current)) = input.spacing.zip(self.spacing)
            && wanted != current
        {
            self.graph = Arc::new(self.level.respaced(wanted));
            self.spacing = Some(wanted);
            for monster in &mut self.monsters {
                monster.forget_nodes(&self.graph);
            }
        }

        self.follows_route &= input.target.is_none();
        self.target = match input.target {
            Some(TargetMove::Place(position)) => self.field.clamp(position),
            Some(TargetMove::Steer(way)) => {
                let direction = way.direction().unwrap_or_default();
                let stride = direction * (STEERED_TARGET_SPEED / TICKS_PER_SECOND);
                self.field.clamp(self.target + stride)
            }
            None if self.follows_route => self.level.route.position_at(self.seconds()),
            None => self.target,
        };
    }

    /// The time played so far.
    pub fn seconds(&self) -> f64 {
        self.ticks as f64 / TICKS_PER_SECOND
    }

    pub fn target(&self) -> Vec2 {
        self.target
    }

    pub fn monsters(&self) -> &[Monster] {
        &self.monsters
    }

    pub(crate) fn graph(&self) -> &Arc<Waypoints> {
        &self.graph
    }

    pub(crate) fn field(&self) -> Rect {
        self.field
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    pub(crate) fn follows_route(&self) -> bool {
        self.follows_route
    }
}
