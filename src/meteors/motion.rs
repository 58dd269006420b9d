//! What a game knows of how its sprites got to where they are.

use std::sync::Arc;

use super::tunnelling::misses_among;
use super::{Body, FLASH_FRAMES, Game, Miss, Remedy, Settings};
use crate::collision::{Counts, Hit, Mover};
use crate::geometry::{Rect, Vec2};

/// Of earlier frames. More marks would hide the field.
const MOST_OLD_MISSES: usize = 12;
/// With more sprites, each smaller step's place would only be clutter.
const MOST_WITH_EARLIER_MOVES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Motion {
    /// False in a first frame, which shows the scene as given.
    pub has_moved: bool,
    /// Whether a sprite has been fast, or a remedy is on. Only then is the rest filled in.
    pub is_watched: bool,
    /// Each sprite's last move, in this frame's last step.
    moves: Vec<Vec2>,
    /// The oldest first.
    pub misses: Vec<Miss>,
    /// With substeps, the work of all but this frame's last.
    pub earlier_steps: Counts,
    pub earlier_hits: Vec<Hit>,
    /// Each sprite's box before and after each of those.
    pub earlier_moves: Vec<[Rect; 2]>,
}

impl Motion {
    pub fn fresh_misses(&self) -> &[Miss] {
        &self.misses[self.misses.partition_point(|miss| miss.age > 0)..]
    }

    pub(super) fn change_move(&mut self, sprite: usize, by: Vec2) {
        self.moves[sprite] += by;
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.moves[..])
            + size_of_val(&self.misses[..])
            + size_of_val(&self.earlier_hits[..])
            + size_of_val(&self.earlier_moves[..])
    }

    pub(super) fn begin_frame(&mut self) {
        self.has_moved = true;
        self.earlier_steps = Counts::default();
        self.earlier_hits.clear();
        self.earlier_moves.clear();
        self.misses
            .drain(..self.misses.len().saturating_sub(MOST_OLD_MISSES));
        self.misses.retain_mut(|miss| {
            miss.age += 1;
            miss.age < FLASH_FRAMES
        });
    }

    /// Notes the step that the bodies have just made, and what they passed through.
    pub(super) fn watch(&mut self, bodies: &[Body], settings: Settings) {
        self.is_watched =
            self.is_watched || settings.remedy != Remedy::None || bodies.iter().any(Body::is_fast);
        self.moves.clear();
        if !self.is_watched {
            return;
        }
        let seconds = if self.has_moved {
            settings.seconds_per_step()
        } else {
            0.0
        };
        self.moves
            .extend(bodies.iter().map(|body| body.move_in_the_last(seconds)));
        // The swept test is itself what misses are found with.
        if settings.remedy != Remedy::Swept && self.has_moved {
            self.misses
                .extend(misses_among(&self.movers(bodies), settings.narrow));
        }
    }

    fn movers(&self, bodies: &[Body]) -> Arc<[Mover]> {
        (0..bodies.len())
            .map(|sprite| self.mover(sprite, bodies))
            .collect()
    }

    fn mover(&self, sprite: usize, bodies: &[Body]) -> Mover {
        Mover {
            sprite: bodies[sprite].sprite(),
            moved: self.move_of(sprite),
        }
    }

    /// For a step that another will follow in this frame.
    pub(super) fn remember_the_moves(&mut self, bodies: &[Body]) {
        let ends =
            |(body, &moved): (&Body, &Vec2)| [body.bounds().shifted(moved * -1.0), body.bounds()];
        if bodies.len() <= MOST_WITH_EARLIER_MOVES {
            self.earlier_moves
                .extend(bodies.iter().zip(&self.moves).map(ends));
        }
    }

    pub fn move_of(&self, sprite: usize) -> Vec2 {
        self.moves.get(sprite).copied().unwrap_or_default()
    }
}

impl Game {
    pub(crate) fn is_swept(&self) -> bool {
        self.settings().remedy == Remedy::Swept
    }

    pub(super) fn last_moves(&self) -> Arc<[Vec2]> {
        let seconds = self.settings().seconds_per_step();
        let moves = self
            .bodies()
            .iter()
            .map(|body| body.move_in_the_last(seconds));
        moves.collect()
    }

    pub(super) fn movers_to_test(&self) -> Option<Arc<[Mover]>> {
        self.is_swept().then(|| self.motion().movers(self.bodies()))
    }

    /// When in their last moves two sprites first touched, from 0 to 1.
    pub(crate) fn first_contact(&self, a: usize, b: usize) -> Option<f64> {
        let [a, b] = [a.min(b), a.max(b)].map(|sprite| self.motion().mover(sprite, self.bodies()));
        self.settings().narrow.first_contact(&a, &b)
    }

    /// Where a sprite's box was at a time in its last move, from 0 to 1.
    pub(crate) fn box_at(&self, sprite: usize, time: f64) -> Rect {
        self.motion().mover(sprite, self.bodies()).bounds_at(time)
    }

    /// What the broad phase sees of a sprite.
    pub(crate) fn box_of(&self, sprite: usize) -> Rect {
        let bounds = self.bodies()[sprite].bounds();
        if self.is_swept() {
            bounds.union(self.box_at(sprite, 0.0))
        } else {
            bounds
        }
    }
}
