//! Getting to a moment that a file names, a frame at a time.

use super::playback::Tape;
use super::step_ref::Stop;

/// How far a named step is looked for: a minute of frames, or this many steps.
const MOST_FRAMES_SEARCHED: usize = 3600;
const MOST_STEPS_SEARCHED: u64 = 20_000_000;

/// A frame and a step in it. In a lone run the frame is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment {
    pub frame: usize,
    pub step: u64,
}

pub(crate) struct Approach {
    frame: usize,
    stop: Stop,
    /// In the first frame, only later steps count.
    after_step: u64,
    passed: u64,
    steps_searched: u64,
}

pub(crate) enum Progress {
    UnderWay(f32),
    Arrived(Moment),
    /// The named step happens only this many times.
    TooFew(u64),
}

impl Approach {
    /// A name is counted from just after `from`.
    pub fn new(from: Moment, stop: Stop) -> Self {
        Self {
            frame: from.frame,
            stop,
            after_step: from.step,
            passed: 0,
            steps_searched: 0,
        }
    }

    pub fn stop(&self) -> Stop {
        self.stop
    }

    /// Call it only while the tape has no long work of its own to finish.
    pub fn advance(&mut self, tape: &mut dyn Tape) -> Progress {
        let frame = tape.frame().unwrap_or(0);
        if tape.frame().is_some() && frame != self.frame && self.steps_searched == 0 {
            tape.seek(self.frame);
            if !tape.is_busy() && tape.frame() < Some(self.frame) {
                tape.next_frame();
            }
            return Progress::UnderWay(frame as f32 / self.frame.max(frame) as f32);
        }
        let arrived = |step: u64| Progress::Arrived(Moment { frame, step });
        if self.stop == Stop::Number(0) && tape.frame().is_some() {
            return arrived(0);
        }
        let steps = tape.outline().steps;
        if tape.steps().is_unfinished() {
            return Progress::UnderWay(0.0);
        }
        let (name, nth) = match self.stop {
            Stop::Number(0) | Stop::Last => return arrived(steps),
            Stop::Number(step) => return arrived(step.min(steps)),
            Stop::Named { name, nth } => (name, nth),
        };
        let earlier = tape
            .steps()
            .count(name, std::mem::take(&mut self.after_step));
        match tape.steps().find(name, earlier + nth - self.passed) {
            Ok(step) => return arrived(step),
            Err(count) => self.passed += count - earlier,
        }
        self.steps_searched += steps;
        let frames_searched = frame.saturating_sub(self.frame);
        if tape.frame().is_none()
            || frames_searched >= MOST_FRAMES_SEARCHED
            || self.steps_searched > MOST_STEPS_SEARCHED
        {
            return Progress::TooFew(self.passed);
        }
        tape.next_frame();
        Progress::UnderWay(frames_searched as f32 / MOST_FRAMES_SEARCHED as f32)
    }
}
