//! The part of a frame that can be stepped: find the hits, then bounce them.

use std::sync::Arc;

use super::contacts::Contacts;
use super::{Bounce, BouncePart, Game, Timing};
use crate::collision::{self, Counts, Detection, Line, MOST_HITS, Method, Mover, Sprite};
use crate::geometry::Vec2;
use crate::trace::Tracer;

/// One small fact about a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Step {
    Detect(collision::Step),
    /// The parts of a bounce come just before it.
    InBounce(BouncePart, Bounce),
    Bounce(Bounce),
    /// The two sprites have now failed to come apart for a long time.
    Stuck([usize; 2]),
    /// The frame is finished.
    Draw,
}

impl Step {
    /// The sprite that the step is about, and the one that it looks at.
    pub(crate) fn subjects(self) -> (Option<usize>, Option<usize>) {
        match self {
            Self::Detect(step) => step.subjects(),
            Self::InBounce(
                _,
                Bounce {
                    sprites: [a, b], ..
                },
            )
            | Self::Bounce(Bounce {
                sprites: [a, b], ..
            })
            | Self::Stuck([a, b]) => (Some(a), Some(b)),
            Self::Draw => (None, None),
        }
    }

    pub(crate) fn line(self) -> Line {
        match self {
            Self::Detect(step) => step.line(),
            Self::InBounce(BouncePart::Normal, _) => Line::Normal,
            Self::InBounce(BouncePart::ClosingSpeed, _) => Line::ClosingSpeed,
            Self::InBounce(BouncePart::Separating, _) => Line::Separating,
            Self::InBounce(BouncePart::Impulse, _) => Line::Impulse,
            Self::InBounce(BouncePart::FirstVelocity, _) => Line::FirstVelocity,
            Self::InBounce(BouncePart::SecondVelocity, _) => Line::SecondVelocity,
            Self::InBounce(BouncePart::PushOut, _) => Line::PushOut,
            Self::Bounce(_) => Line::Bounce,
            Self::Stuck(_) => Line::Stuck,
            Self::Draw => Line::Draw,
        }
    }
}

impl<State> Tracer<Step, State> for Counts {
    #[inline(always)]
    fn record(&mut self, step: Step, state: &State) {
        if let Step::Detect(step) = step {
            self.record(step, state);
        }
    }
}

/// A frame in which everything has moved. Nothing moves again until the next one.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    /// As the broad phase sees them, which for the swept test is stretched.
    pub sprites: Arc<[Sprite]>,
    pub detection: Detection,
    bounced: usize,
    /// Each sprite's last move, noted before the first bounce changes a velocity.
    moves: Option<Arc<[Vec2]>>,
    /// Under the swept test, once the bounces have begun.
    contacts: Option<Contacts>,
}

impl Frame {
    /// The moved game's frame, with a `method` that need not be the game's own.
    pub fn new(game: &Game, method: Method) -> Self {
        let detection = game.carried().begin(method);
        let (sprites, detection) = match game.movers_to_test() {
            Some(movers) => (
                movers.iter().map(Mover::stretched).collect(),
                detection.sweeping_over(movers),
            ),
            None => (game.sprites().into(), detection),
        };
        Self {
            sprites,
            detection,
            bounced: 0,
            moves: None,
            contacts: None,
        }
    }

    /// All of the search for hits, with no bounce.
    pub fn search(mut self, tracer: &mut impl Tracer<collision::Step, Detection>) -> Detection {
        while self.detection.advance(&self.sprites, tracer) {}
        self.detection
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
        let may_bounce = self.detection.hits().len() <= MOST_HITS;
        if let Some(bounce) = may_bounce.then(|| self.next_bounce(game)).flatten() {
            self.bounced += 1;
            for part in bounce.parts() {
                tracer.record(Step::InBounce(part, bounce), &self.detection);
            }
            tracer.record(Step::Bounce(bounce), &self.detection);
            if bounce.is_newly_stuck {
                tracer.record(Step::Stuck(bounce.sprites), &self.detection);
            }
            return true;
        }
        game.end_frame(
            if may_bounce {
                self.detection.hits()
            } else {
                &[]
            },
            &self.detection,
        );
        tracer.record(Step::Draw, &self.detection);
        false
    }

    fn next_bounce(&mut self, game: &mut Game) -> Option<Bounce> {
        let Some(swept) = self.detection.swept() else {
            let &hit = self.detection.hits().get(self.bounced)?;
            let moves = self.moves.get_or_insert_with(|| game.last_moves());
            return Some(game.bounce(hit, Timing::AtTheEnd, moves[hit.1] - moves[hit.0]));
        };
        let contacts = self.contacts.get_or_insert_with(|| Contacts::new(swept));
        let bounce = contacts.bounce_the_next(game)?;
        self.detection
            .correct_hit(bounce.sprites.into(), bounce.timing != Timing::Prevented);
        Some(bounce)
    }

    /// Roughly how much memory a copy takes.
    pub fn bytes(&self) -> usize {
        self.detection.bytes() + self.contacts.as_ref().map_or(0, Contacts::bytes)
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
