//! Getting to a moment that a file names, a frame at a time.

use super::playback::Playable;
use super::step_ref::StepRef;

/// How far a named step is looked for: a minute of frames, or this many steps.
const MOST_FRAMES_SEARCHED: usize = 3600;
const MOST_STEPS_SEARCHED: u64 = 20_000_000;

/// A frame and a step in it. In a lone run the frame is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment {
    pub frame: usize,
    pub step: u64,
}

pub(crate) struct SeekJob {
    frame: usize,
    stop: StepRef,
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

impl SeekJob {
    /// A name is counted from just after `from`.
    pub fn new(from: Moment, stop: StepRef) -> Self {
        Self {
            frame: from.frame,
            stop,
            after_step: from.step,
            passed: 0,
            steps_searched: 0,
        }
    }

    pub fn stop(&self) -> StepRef {
        self.stop
    }

    /// Call it only while `playable` has no long work of its own to finish.
    pub fn advance(&mut self, playable: &mut dyn Playable) -> Progress {
        let frame = playable.frame().unwrap_or(0);
        self.frame = self.frame.min(playable.last_frame().unwrap_or(usize::MAX));
        if playable.frame().is_some() && frame != self.frame && self.steps_searched == 0 {
            playable.seek(self.frame);
            if !playable.is_busy() && playable.frame() < Some(self.frame) {
                playable.next_frame();
            }
            return Progress::UnderWay(frame as f32 / self.frame.max(frame) as f32);
        }
        let arrived = |step: u64| Progress::Arrived(Moment { frame, step });
        if self.stop == StepRef::Number(0) && playable.frame().is_some() {
            return arrived(0);
        }
        let steps = playable.outline().steps;
        if playable.steps().is_unfinished() {
            return Progress::UnderWay(0.0);
        }
        let (name, nth) = match self.stop {
            StepRef::Number(0) | StepRef::Last => return arrived(steps),
            StepRef::Number(step) => return arrived(step.min(steps)),
            StepRef::Named { name, nth } => (name, nth),
        };
        let earlier = playable
            .steps()
            .count(name, std::mem::take(&mut self.after_step));
        match playable.steps().find(name, earlier + nth - self.passed) {
            Ok(step) => return arrived(step),
            Err(count) => self.passed += count - earlier,
        }
        self.steps_searched += steps;
        let frames_searched = frame.saturating_sub(self.frame);
        if playable.frame().is_none()
            || playable.is_at_last_frame()
            || frames_searched >= MOST_FRAMES_SEARCHED
            || self.steps_searched > MOST_STEPS_SEARCHED
        {
            return Progress::TooFew(self.passed);
        }
        playable.next_frame();
        Progress::UnderWay(frames_searched as f32 / MOST_FRAMES_SEARCHED as f32)
    }
}
