//! The work per frame of the broad phase that is followed, over time.

use egui::{Rect, Ui};

use super::counts_beside::CountsBeside;
use crate::collision::{BroadPhase, Counts};
use crate::formats::Sheet;
use crate::kit::theme::{DARK, Palette};
use crate::kit::widgets::{Axis, Chart, Series, TimeWindow};
use crate::lab::{Measurement, Tab, TabLabel};
use crate::labs::meteors::algorithms::narration::{brute_force, test_key};
use crate::labs::meteors::model::MeteorTimeline;
use crate::labs::meteors::view::MeteorView;
use crate::language::{phrase, t};

/// With more sprites, brute force would flatten the other lines against a linear axis.
const MOST_ON_A_LINEAR_AXIS: usize = 60;

const SECONDS_SHOWN: f64 = 5.0;

pub(super) struct OverTime {
    label: TabLabel,
    plot: fn(&Plots) -> Chart,
    /// For a broad phase, and for the history as it was last rewritten.
    beside: Measurement<(BroadPhase, u64), CountsBeside>,
}

impl OverTime {
    pub fn work() -> Self {
        Self::new(TabLabel::new("time", phrase!("meteors-time")), |plots| {
            plots.work()
        })
    }

    pub fn sort() -> Self {
        Self::new(TabLabel::new("sort", phrase!("meteors-sort")), |plots| {
            plots.sort()
        })
    }

    fn new(label: TabLabel, plot: fn(&Plots) -> Chart) -> Self {
        Self {
            label: label.looking_ahead(),
            plot,
            beside: Measurement::default(),
        }
    }

    fn chart(&mut self, view: &MeteorView, colours: &Palette) -> Chart {
        let timeline = &view.model.timeline;
        let broad = view.panes.focused_broad(timeline);
        let window = TimeWindow::around(timeline.frame(), SECONDS_SHOWN, view.context.plot);
        let beside = self
            .beside
            .ask((broad, timeline.rewrites()), || CountsBeside::new(broad));
        beside.wanted = window.frames(timeline.summaries().len());
        let beside = (view.panes.focus > 0).then_some(&*beside);
        (self.plot)(&Plots {
            timeline,
            beside,
            broad,
            window,
            colours,
        })
    }
}

impl Tab<MeteorView<'_>> for OverTime {
    fn label(&self) -> TabLabel {
        self.label
    }

    fn show(&mut self, view: &mut MeteorView, ui: &mut Ui, area: Rect) {
        let chart = self.chart(view, Palette::of(ui));
        let seek = chart.show_over_time(ui, area, view.output.plot(&view.context));
        view.output.commands.extend(seek);
    }

    fn sheet(&mut self, view: &mut MeteorView) -> Option<Sheet> {
        Some(self.chart(view, &DARK).sheet())
    }

    fn work(&mut self, view: &mut MeteorView) -> bool {
        let timeline = &view.model.timeline;
        let is_current = self
            .beside
            .current()
            .is_some_and(|((_, rewrites), _)| *rewrites == timeline.rewrites());
        view.panes.focus > 0 && is_current && self.beside.work(|beside| beside.work(timeline))
    }
}

struct Plots<'a> {
    timeline: &'a MeteorTimeline,
    /// `None` for the broad phase that plays, whose counts the timeline has.
    beside: Option<&'a CountsBeside>,
    broad: BroadPhase,
    window: TimeWindow,
    colours: &'a Palette,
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
        let counts = |frame: usize| match self.beside {
            Some(beside) => beside.counts.get(&frame).copied(),
            None => Some(self.timeline.summaries()[frame].counts),
        };
        let value = |frame| Some(count(counts(frame)?) as f64);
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
