//! A monster's three states, and what makes it change between them.

use serde::{Deserialize, Serialize};

use super::monster::Surroundings;
use super::{ChaseTracer, Monster, Step};
use crate::TICKS_PER_SECOND;

/// How long it goes on stalking a target that it has lost sight of.
pub(crate) const MEMORY_SECONDS: f64 = 4.0;
/// A charge ends this much further out than it starts, so that it does not flicker.
const CHARGE_SLACK: f64 = 1.25;

/// What a monster is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum State {
    /// Walks to a fixed goal, then picks another. One search a goal.
    Patrol,
    /// Follows the target. One search a period.
    #[default]
    Stalking,
    /// Runs straight at a target in clear sight. No search.
    Direct,
}

/// Why a monster changed its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    NotSeenYet,
    Seen,
    /// Its sight was made unlimited.
    AlwaysKnows,
    CloseEnough,
    WallBetween,
    OutOfReach,
    Forgotten,
}

impl State {
    pub(crate) const ALL: [Self; 3] = [Self::Patrol, Self::Stalking, Self::Direct];
}

impl Monster {
    pub(super) fn look(&mut self, world: Surroundings, tracer: &mut impl ChaseTracer) {
        let (distance, tuning) = (self.position.distance(world.target), world.tuning);
        let is_clear = || world.level.walls.leave_clear(self.position, world.target);
        let sees = tuning
            .sight
            .is_none_or(|radius| distance <= radius && is_clear());
        let is_within = |slack: f64| {
            tuning
                .charge
                .is_some_and(|radius| distance <= radius * slack)
        };
        let memory = (MEMORY_SECONDS * TICKS_PER_SECOND) as u64;

        let change = match self.state {
            State::Direct if !is_clear() => Some((State::Stalking, Reason::WallBetween)),
            State::Direct if !(sees && is_within(CHARGE_SLACK)) => {
                Some((State::Stalking, Reason::OutOfReach))
            }
            State::Direct => None,
            _ if sees && is_within(1.0) && is_clear() => Some((State::Direct, Reason::CloseEnough)),
            State::Patrol if tuning.sight.is_none() => Some((State::Stalking, Reason::AlwaysKnows)),
            State::Patrol => sees.then_some((State::Stalking, Reason::Seen)),
            State::Stalking if sees => None,
            State::Stalking => match self.seen_at {
                None => Some((State::Patrol, Reason::NotSeenYet)),
                Some(tick) => {
                    (world.tick - tick >= memory).then_some((State::Patrol, Reason::Forgotten))
                }
            },
        };
        if sees {
            self.seen_at = Some(world.tick);
        }
        if let Some((to, reason)) = change {
            self.enter(to, world);
            tracer.record(Step::ChangeState { to, reason }, self);
        }
    }

    fn enter(&mut self, state: State, world: Surroundings) {
        self.state = state;
        if state == State::Direct {
            self.aim_at(world.target);
            self.rebuild_flags();
        } else {
            self.path.clear();
            self.turned.clear();
        }
        // Only now does any lock end, which is too late for the flags. See `facing`.
        (self.locked_until, self.repathed_at) = (None, None);
    }
}
