//! Every change that a user can make to a chase. Each goes into the frame on show, and into the setup.

use std::sync::Arc;

use super::model::ChaseModel;
use super::setup::Setup;
use crate::chase::{Crowd, Facing, Level, Policy, Remedy, TargetMove, Tuning};
use crate::formats::Problem;
use crate::geometry::Vec2;
use crate::lab::Model;
use crate::replay::{EditKind, Timeline};

pub(crate) enum Edit {
    Tuning(Tuning),
    Crowd(Crowd),
    Facing(Facing),
    DrawLevel(Level),
    GenerateLevel(Level),
    PlaceTarget(Vec2),
    RestartOnItsRoute,
    /// Its policy takes over from where the monster with the bug is stuck.
    Remedy {
        policy: Policy,
        level: Arc<Level>,
        tuning: Tuning,
    },
}

impl Model for ChaseModel {
    type Edit = Edit;

    fn apply(&mut self, edit: Edit) -> Result<(), Problem> {
        let (mut setup, mut now) = (self.setup(), self.timeline.wanted_input().clone());
        let own_level = now
            .level
            .as_ref()
            .unwrap_or(self.timeline.before().chase.level());
        now.level = self.level_in_place_of(own_level).or(now.level);
        let kind = match edit {
            Edit::DrawLevel(_) | Edit::PlaceTarget(_) | Edit::RestartOnItsRoute => EditKind::ByHand,
            _ => EditKind::Setting,
        };
        match edit {
            Edit::Tuning(tuning) => setup.tuning = tuning,
            Edit::Crowd(crowd) => setup.crowd = crowd,
            Edit::Facing(facing) => setup.facing = facing,
            Edit::DrawLevel(level) | Edit::GenerateLevel(level) if level == setup.level => {
                return Ok(());
            }
            Edit::DrawLevel(level) | Edit::GenerateLevel(level) => {
                // Only a new route takes the target from where it was put.
                if level.route != setup.level.route {
                    (setup.placed_target, now.target) = (None, None);
                }
                (now.level, setup.level) = (Some(Arc::new(level.clone())), level);
            }
            Edit::PlaceTarget(at) => {
                let at = setup.level.field.clamp(at);
                (setup.placed_target, now.target) = (Some(at), Some(TargetMove::Place(at)));
            }
            Edit::RestartOnItsRoute => {
                self.restart(
                    Setup {
                        placed_target: None,
                        ..setup
                    },
                    kind,
                );
                return Ok(());
            }
            Edit::Remedy {
                policy,
                level,
                tuning,
            } => {
                (setup.level, setup.tuning, now.level) =
                    (Level::clone(&level), tuning, Some(level));
                now.takes_over = (policy != Remedy::None.policy()).then_some(policy);
            }
        }
        (now.tuning, now.crowd) = (setup.tuning, setup.crowd);

        self.timeline.edit(setup, now, kind);
        Ok(())
    }
}

impl ChaseModel {
    pub(super) fn restart(&mut self, setup: Setup, kind: EditKind) {
        let (chase, input) = (setup.first_chase(), setup.first_input());
        self.timeline
            .restart(Timeline::begin(setup, chase, input), kind);
    }
}
