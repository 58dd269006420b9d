//! The work per frame of the broad phase that is followed, over time.

use super::shadow::Shadow;
use crate::collision::{BroadPhase, Counts};
use crate::kit::theme::Palette;
use crate::kit::widgets::{Axis, Chart, Series, TimeWindow};
use crate::labs::meteors::narration::brute_force;
use crate::labs::meteors::narration::test_key;
use crate::language::t;
use crate::meteors::Game;
use crate::replay::Timeline;

/// With more sprites, brute force would flatten the other lines against a linear axis.
const MOST_ON_A_LINEAR_AXIS: usize = 60;

pub(super) struct Plots<'a> {
    pub timeline: &'a Timeline<Game>,
    pub shadow: &'a Shadow,
    pub broad: BroadPhase,
    pub window: TimeWindow,
    pub colours: &'a Palette,
}

impl Plots<'_> {
    pub fn work(&self) -> Chart {
        let (colours, name) = (self.colours, self.broad.title());
        let tests = t!(
            "meteors-many-narrow-tests",
            kind = test_key(self.timeline.input().settings)
        );
        let y = match self.timeline.after().bodies().len() {
            ..=MOST_ON_A_LINEAR_AXIS => Axis::from_zero(t!("meteors-plot-work", name)),
            _ => Axis::logarithmic(t!("meteors-plot-work-log", name), 1.0),
        };
        Chart::new(self.window.axis(), y, self.window.now).with([
            Series::formula(
                t!("meteors-plot-brute-force"),
                colours.trouble,
                self.formula(|n| brute_force(n as usize) as f64),
            ),
            Series::new(
                t!("meteors-counter-checks"),
                colours.sought,
                self.measured(|counts| counts.checks),
            ),
            Series::new(
                tests,
                colours.good,
                self.measured(|counts| counts.narrow_tests),
            ),
        ])
    }

    pub fn sort(&self) -> Chart {
        let colours = self.colours;
        let title = match self.broad.sweeps() {
            true => t!("meteors-plot-comparisons").into(),
            false => t!("meteors-plot-no-sort", name = self.broad.title()),
        };
        Chart::new(self.window.axis(), Axis::from_zero(title), self.window.now).with([
            Series::formula("n log₂ n", colours.dim, self.formula(|n| n * n.log2())),
            Series::formula("n − 1", colours.good, self.formula(|n| n - 1.0)),
            Series::new(
                t!("meteors-plot-measured"),
                colours.other_variant,
                self.measured(|counts| counts.sort_comparisons),
            ),
        ])
    }

    fn measured(&self, count: fn(Counts) -> u64) -> Vec<[f64; 2]> {
        let value = |frame| Some(count(self.shadow.counts(frame, self.timeline)?) as f64);
        self.window.points(self.timeline.summaries().len(), value)
    }

    /// Of the number of sprites, for each of a frame's steps.
    fn formula(&self, value: fn(f64) -> f64) -> Vec<[f64; 2]> {
        let frames = self.timeline.summaries();
        self.window.points(frames.len(), |frame| {
            let steps = match frame {
                0 => 1,
                _ => self.timeline.inputs()[frame].settings.steps_per_frame(),
            };
            Some(f64::from(steps) * value(frames[frame].sprites.max(1) as f64))
        })
    }
}
