//! The part of a frame that can be stepped: find the hits, then bounce them.

use std::sync::Arc;

use super::{Bounce, Game};
use crate::collision::{self, Counts, Detection, Line, MOST_HITS, Sprite};
use crate::trace::Tracer;

/// One small fact about a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Step {
    Detect(collision::Step),
    Bounce(Bounce),
    /// The frame is finished.
    Draw,
}

impl Step {
    /// The sprite that the step is about, and the one that it looks at.
    pub(crate) fn subjects(self) -> (Option<usize>, Option<usize>) {
        match self {
            Self::Detect(step) => step.subjects(),
            Self::Bounce(bounce) => (Some(bounce.sprites[0]), Some(bounce.sprites[1])),
            Self::Draw => (None, None),
        }
    }

    pub(crate) fn line(self) -> Line {
        match self {
            Self::Detect(step) => step.line(),
            Self::Bounce(_) => Line::Bounce,
            Self::Draw => Line::Draw,
        }
    }
}

impl<State> Tracer<Step, State> for Counts {
    fn record(&mut self, step: Step, state: &State) {
        if let Step::Detect(step) = step {
            self.record(step, state);
        }
    }
}

/// A frame in which everything has moved. Nothing moves again until the next one.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub sprites: Arc<[Sprite]>,
    pub detection: Detection,
    bounced: usize,
}

impl Frame {
    pub(super) fn new(game: &Game) -> Self {
        Self {
            sprites: game.sprites().into(),
            detection: Detection::after(game.method(), game.last_order().to_vec()),
            bounced: 0,
        }
    }

    /// Does the next piece of the frame. Returns false when that was the last.
    pub fn advance(&mut self, game: &mut Game, tracer: &mut impl Tracer<Step, Detection>) -> bool {
        self.detect(tracer) || self.resolve(game, tracer)
    }

    /// The pieces that change nothing in the game. Returns false once none is left.
    pub fn detect(&mut self, tracer: &mut impl Tracer<Step, Detection>) -> bool {
        self.detection.advance(&self.sprites, &mut Relay(tracer))
    }

    /// One bounce, or the end of the frame. Returns false after the end.
    pub fn resolve(&mut self, game: &mut Game, tracer: &mut impl Tracer<Step, Detection>) -> bool {
        // Past the limit, which hits were found depends on the broad phase, so none bounces.
        let hits = Some(self.detection.hits())
            .filter(|hits| hits.len() <= MOST_HITS)
            .unwrap_or_default();
        if let Some(&hit) = hits.get(self.bounced) {
            self.bounced += 1;
            tracer.record(Step::Bounce(game.bounce(hit)), &self.detection);
            return true;
        }
        game.end_frame(hits, self.detection.order());
        tracer.record(Step::Draw, &self.detection);
        false
    }
}

/// Passes the steps of detection on as steps of the frame.
struct Relay<'a, T>(&'a mut T);

impl<T: Tracer<Step, Detection>> Tracer<collision::Step, Detection> for Relay<'_, T> {
    #[inline(always)]
    fn record(&mut self, step: collision::Step, detection: &Detection) {
        self.0.record(Step::Detect(step), detection);
    }
}
