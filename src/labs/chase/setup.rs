//! The stored beginning of a chase.

use super::steps::ObservedChase;
use crate::chase::{Crowd, Facing, Input, Level, Route, TargetMove, Tuning};
use crate::geometry::Vec2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub level: Level,
    pub tuning: Tuning,
    /// Its policy is the scene's, also when it has no extra monsters.
    pub crowd: Crowd,
    pub facing: Facing,
    /// Where the target was put by hand. It then stays off its route.
    pub placed_target: Option<Vec2>,
}

impl Setup {
    /// One monster, which has the bug.
    pub fn new(level: Level, tuning: Tuning) -> Self {
        Self {
            level,
            tuning,
            crowd: Crowd::default(),
            facing: Facing::default(),
            placed_target: None,
        }
    }

    /// One monster, and a route that keeps a placed target where it is.
    pub fn afresh(mut self) -> Self {
        self.crowd = Crowd {
            policy: self.crowd.policy,
            ..Crowd::default()
        };
        if let Some(at) = self.placed_target.take() {
            self.level.route = Route::still(at);
        }
        self
    }

    pub fn first_chase(&self) -> ObservedChase {
        ObservedChase::new(&self.level)
    }

    pub fn first_input(&self) -> Input {
        Input {
            target: self.placed_target.map(TargetMove::Place),
            ..self.quiet_input()
        }
    }

    /// For a frame in which nobody touches anything.
    pub fn quiet_input(&self) -> Input {
        Input {
            tuning: self.tuning,
            crowd: self.crowd,
            ..Input::default()
        }
    }
}
