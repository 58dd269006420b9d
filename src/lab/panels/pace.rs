//! Notices when play falls behind the clock.

use crate::TICKS_PER_SECOND;
use crate::replay::{Mode, Playback};

const SECONDS_PER_READING: f64 = 1.0;
const LEAST_SHARE_UNREMARKED: f64 = 0.8;

#[derive(Default)]
pub(crate) struct Pace {
    /// It runs only while this lab is free to play: not behind a dialog, another tab or a sleep.
    clock: f64,
    /// The time, the frame and the chosen speed at which this reading began.
    began: Option<(f64, usize, f64)>,
    share: Option<f64>,
}

impl Pace {
    pub fn pass(&mut self, seconds: f64) {
        if seconds <= SECONDS_PER_READING {
            self.clock += seconds;
        }
    }

    /// The share of the chosen speed that play reached in the last reading, if it fell short.
    pub fn shortfall(&mut self, playback: &Playback, frame: Option<usize>) -> Option<f64> {
        let now = self.clock;
        let frame = frame.filter(|_| playback.mode == Mode::Playing);
        let unbroken = self
            .began
            .zip(frame)
            .filter(|&((_, first, speed), frame)| frame >= first && speed == playback.speed);
        match unbroken {
            Some(((time, ..), _)) if now - time < SECONDS_PER_READING => return self.share,
            Some(((time, first, speed), frame)) => {
                let share = (frame - first + 1) as f64 / ((now - time) * speed * TICKS_PER_SECOND);
                self.share = (share < LEAST_SHARE_UNREMARKED).then_some(share);
            }
            None => self.share = None,
        }
        self.began = frame.map(|frame| (now, frame, playback.speed));
        self.share
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reports_only_play_that_falls_behind() {
        let (mut pace, playing) = (Pace::default(), Playback::new(Mode::Playing));
        let readings = [
            (0, 0.0),
            (59, 1.0),
            (60, 3600.0),
            (73, 1.0),
            (80, 0.5),
            (0, 0.1),
        ];
        let shares = readings.map(|(frame, seconds)| {
            pace.pass(seconds);
            pace.shortfall(&playing, Some(frame))
        });
        assert_eq!(shares, [None, None, None, Some(0.25), Some(0.25), None]);
    }
}
