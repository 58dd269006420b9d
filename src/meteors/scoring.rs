//! Lives and points.

use serde::{Deserialize, Serialize};

use super::{Body, FlashKind};
use crate::collision::Hit;

pub(crate) const LIVES: u32 = 3;
pub(crate) const CLOSE_SHAVE_POINTS: u64 = 50;
const FRAMES_PER_POINT: u64 = 6;
const SHIELD_FRAMES: u32 = 120;
const AUTOPILOT_RESTART_FRAMES: u32 = 150;

/// One life-span of the ship, from full lives to game over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Round {
    pub lives: u32,
    /// While this lasts, a hit costs no life.
    pub shield_frames: u32,
    /// The best score reached with a person at the controls.
    pub best: u64,
    frames_alive: u64,
    frames_since_over: u32,
    close_shaves: u64,
    /// Whether the ship's box overlaps a meteor's, with no hit so far.
    grazing: bool,
}

impl Default for Round {
    fn default() -> Self {
        Self {
            lives: LIVES,
            shield_frames: 0,
            best: 0,
            frames_alive: 0,
            frames_since_over: 0,
            close_shaves: 0,
            grazing: false,
        }
    }
}

impl Round {
    pub fn score(&self) -> u64 {
        self.frames_alive / FRAMES_PER_POINT + self.close_shaves * CLOSE_SHAVE_POINTS
    }

    pub fn is_over(&self) -> bool {
        self.lives == 0
    }

    /// For a round that was read from a file.
    pub fn is_possible(&self) -> bool {
        self.lives <= LIVES && self.frames_alive.max(self.close_shaves) < 1 << 50
    }

    pub(super) fn autopilot_may_restart(&self) -> bool {
        self.frames_since_over >= AUTOPILOT_RESTART_FRAMES
    }

    pub(super) fn restart(&mut self) {
        *self = Self {
            best: self.best,
            ..Self::default()
        };
    }

    pub(super) fn pass_frame(&mut self, steered: bool) {
        self.shield_frames = self.shield_frames.saturating_sub(1);
        if self.is_over() {
            self.frames_since_over = self.frames_since_over.saturating_add(1);
        } else {
            self.frames_alive += 1;
        }
        if steered {
            self.best = self.best.max(self.score());
        }
    }

    /// The meteor whose hit on the ship will take a life, if there is one.
    pub fn costs_a_life(&self, hits: &[Hit]) -> Option<usize> {
        let can_be_hurt = !self.is_over() && self.shield_frames == 0;
        // Hits are sorted, and the ship is first.
        hits.first()
            .filter(|&&(first, _)| can_be_hurt && first == 0)
            .map(|&(_, meteor)| meteor)
    }

    /// Takes a life for a hit. Scores a near miss: boxes that overlapped and parted unhurt.
    pub(super) fn judge(&mut self, bodies: &[Body], hits: &[Hit]) -> Option<FlashKind> {
        let was_grazing = std::mem::take(&mut self.grazing);
        if self.is_over() || self.shield_frames > 0 {
            return None;
        }
        if self.costs_a_life(hits).is_some() {
            self.lives -= 1;
            self.shield_frames = SHIELD_FRAMES;
            return Some(FlashKind::LifeLost);
        }
        let ship = bodies[0].bounds();
        self.grazing = bodies[1..].iter().any(|body| body.bounds().overlaps(ship));
        (was_grazing && !self.grazing).then(|| {
            self.close_shaves += 1;
            FlashKind::CloseShave
        })
    }
}
