//! The stretch of a simulation's history that a plot shows.

use std::ops::Range;

use egui::{Rect, Ui};

use super::axes::PlotView;
use super::axis::Axis;
use super::chart::Chart;
use crate::TICKS_PER_SECOND;
use crate::language::t;

use crate::replay::Command;

/// More would not be told apart.
const MOST_POINTS: usize = 1200;

/// In seconds.
pub(crate) struct TimeWindow {
    pub now: f64,
    from: f64,
    to: f64,
    /// What is on show, once the user has zoomed or panned.
    moved_to: Option<(f64, f64)>,
}

impl TimeWindow {
    /// Stands still until the current frame nears its end, and from then on scrolls with it.
    pub fn around(frame: usize, seconds: f64, view: &PlotView) -> Self {
        let now = frame as f64 / TICKS_PER_SECOND;
        let from = (now - seconds * 0.9).max(0.0);
        Self {
            now,
            from,
            to: from + seconds,
            moved_to: view.x_range(),
        }
    }

    pub fn axis(&self) -> Axis {
        Axis::between(t!("widget-time-axis"), self.from, self.to)
    }

    /// Those on show, of so many that are recorded.
    pub fn frames(&self, recorded: usize) -> Range<usize> {
        let (from, to) = self.moved_to.unwrap_or((self.from, self.to));
        let end = ((to * TICKS_PER_SECOND).ceil().min(1e9) as usize + 1).min(recorded);
        ((from * TICKS_PER_SECOND) as usize).min(end)..end
    }

    /// A point for each frame on show that has a value, or in a long stretch, for the peaks.
    pub fn points(&self, recorded: usize, value: impl Fn(usize) -> Option<f64>) -> Vec<[f64; 2]> {
        let frames = self.frames(recorded);
        let stride = frames.len().div_ceil(MOST_POINTS).max(1);
        let point = |frame: usize| Some([frame as f64 / TICKS_PER_SECOND, value(frame)?]);
        let peak = |first: usize| {
            (first..(first + stride).min(frames.end))
                .filter_map(point)
                .max_by(|a, b| a[1].total_cmp(&b[1]))
        };
        frames.clone().step_by(stride).filter_map(peak).collect()
    }
}

impl Chart {
    /// For a chart over time, where a click goes to that frame.
    pub fn show_over_time(&self, ui: &mut Ui, area: Rect, view: &mut PlotView) -> Option<Command> {
        let seconds = self.show(ui, area, view)?;
        Some(Command::SeekFrame(
            (seconds * TICKS_PER_SECOND).round() as usize
        ))
    }
}
