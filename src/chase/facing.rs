//! The facing bug: a model of two parallel lists that drift apart.
//!
//! To turn only once for each waypoint, the monster keeps a "turned yet" flag for each, in a list
//! beside the path. Whatever replaces the path must rebuild the flags, but a lock forbids that.
//! So a monster that enters Direct during a forced advance has a new path and an old flag, which
//! says that it has turned already. The fix is to keep no flags, and to face the way it moves.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Monster, Waypoint};
use crate::geometry::Vec2;

/// Where a monster's facing comes from. It changes how the monster looks, and not how it moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Facing {
    #[default]
    Movement,
    Flags,
}

impl Monster {
    pub(super) fn take_path(&mut self, path: VecDeque<Waypoint>) {
        self.path = path;
        self.rebuild_flags();
    }

    pub(super) fn rebuild_flags(&mut self) {
        if self.locked_until.is_none() {
            self.turned.clear();
            self.turned.resize(self.path.len(), false);
        }
    }

    pub(super) fn turn_if_not_yet(&mut self, direction: Vec2) {
        if self.turned.front() != Some(&true) {
            self.turned_to = Some(direction);
        }
        if let Some(flag) = self.turned.front_mut() {
            *flag = true;
        }
    }

    pub(crate) fn facing(&self, rule: Facing) -> Option<Vec2> {
        match rule {
            Facing::Movement => self.heading,
            Facing::Flags => self.turned_to,
        }
    }

    pub(crate) fn faces_backwards(&self, rule: Facing) -> bool {
        let both = self.facing(rule).zip(self.heading);
        !self.caught && both.is_some_and(|(facing, heading)| facing.dot(heading) < 0.0)
    }
}
