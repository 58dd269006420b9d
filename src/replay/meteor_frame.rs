//! The meteor game as frames, and one of its frames as steps.

use super::recording::{Stepped, Watcher};
use super::timeline::Simulation;
use crate::collision::{Counts, Detection, Line};
use crate::meteors::{Body, Frame, Game, Input, Step};
use crate::trace::{LineCounts, Tracer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FrameSummary {
    pub sprites: usize,
    pub counts: Counts,
    pub lost_a_life: bool,
}

impl Simulation for Game {
    type Input = Input;
    type Summary = FrameSummary;

    fn play(&mut self, input: &Input) -> FrameSummary {
        let lives = |game: &Game| game.round().map(|round| round.lives);
        let lives_before = lives(self);
        let mut counts = Counts::default();
        self.tick(*input, &mut counts);
        FrameSummary {
            sprites: self.bodies().len(),
            counts,
            lost_a_life: lives(self) < lives_before,
        }
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.bodies()) + size_of_val(self.flashes())
    }
}

#[derive(Clone)]
pub(crate) struct MeteorFrame {
    game: Game,
    frame: Frame,
    counts: Counts,
    lines: LineCounts,
}

#[derive(Clone, Debug)]
pub(crate) struct MeteorMoment {
    pub step: Step,
    pub detection: Detection,
    pub counts: Counts,
    pub lines: LineCounts,
}

impl MeteorFrame {
    pub fn new(before: &Game, input: Input) -> Self {
        let mut game = before.clone();
        Self {
            frame: game.begin_frame(input),
            game,
            counts: Counts::default(),
            lines: LineCounts::default(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }
}

impl Stepped for MeteorFrame {
    type Moment = MeteorMoment;

    fn turn(&mut self, watcher: &mut Watcher<MeteorMoment>) -> bool {
        let mut tracer = |step: Step, detection: &Detection| {
            self.counts.record(step, detection);
            self.lines.count(step.line());
            let phase = match step.line() {
                Line::Gather => "gather",
                Line::Compare | Line::Move => "sort",
                Line::Bounce => "bounce",
                Line::Draw => "draw",
                _ if detection.method().broad.sorts() => "sweep",
                _ => "test pairs",
            };
            let is_event = matches!(
                step.line(),
                Line::Skip | Line::Prune | Line::Hit | Line::Bounce
            );
            watcher.see(phase, is_event, || MeteorMoment {
                step,
                detection: detection.clone(),
                counts: self.counts,
                lines: self.lines,
            });
        };
        self.frame.advance(&mut self.game, &mut tracer)
    }

    fn bytes(&self) -> usize {
        // The list and the sort's copy of it are together about as large as the bodies.
        2 * size_of::<Body>() * self.game.bodies().len()
    }
}
