//! Everything from outside that shapes one tick of a chase.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Answers, Level, Policy};
use crate::TICKS_PER_SECOND;
use crate::geometry::Vec2;

/// Everything from outside that shapes one tick.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Input {
    pub tuning: Tuning,
    /// Takes the target off its route.
    pub target: Option<TargetMove>,
    /// Replaces the level from this tick on. Monsters stay where they are.
    pub level: Option<Arc<Level>>,
    pub(crate) crowd: Crowd,
    /// The monster with this policy becomes a copy of the `nearest` one, to try a remedy from there.
    pub(crate) takes_over: Option<Policy>,
    pub(crate) answers: Option<Arc<Answers>>,
}

impl Input {
    /// The input of a next tick in which nobody touches anything.
    pub(crate) fn carried_on(&self) -> Self {
        Self {
            tuning: self.tuning,
            crowd: self.crowd,
            answers: self.answers.clone(),
            ..Self::default()
        }
    }
}

/// A move by the player, which takes the target off its route.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum TargetMove {
    /// Run in this direction.
    Steer(Vec2),
    /// Jump to this position.
    Place(Vec2),
}

/// How fast monsters walk, how often they repath, and how far they see.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// The monster's speed, in pixels per second.
    pub speed: f64,
    /// The time between repaths, in seconds.
    pub period: f64,
    /// How far it sees, in pixels. With `None` it always knows where the target is.
    pub sight: Option<f64>,
    /// How close a target in clear sight must be for it to enter Direct. With `None` it never does.
    pub charge: Option<f64>,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            speed: 107.0,
            period: 1.0,
            sight: None,
            charge: None,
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

    pub(crate) fn has_senses(self) -> bool {
        self.sight.or(self.charge).is_some()
    }

    /// A monster that only stalks.
    pub(crate) fn stalking(speed: f64, period: f64) -> Self {
        Self {
            speed,
            period,
            ..Self::default()
        }
    }
}

/// More monsters, which start on random nodes and chase the same target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Crowd {
    /// Beside the one that is followed.
    pub extras: usize,
    pub policy: Policy,
    pub timers: Timers,
}

impl Crowd {
    pub const MOST_MONSTERS: usize = 500;
}

/// When the monsters of a crowd repath.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Timers {
    /// All in the same frame, once a period
    #[default]
    Shared,
    /// Once a period, each in a different frame
    Staggered,
    /// All in every frame
    EveryFrame,
}
