//! The distance to the target and the search work, over time.

use egui::{Rect, Ui};

use crate::chase::Policy;
use crate::formats::Sheet;
use crate::kit::theme::{DARK, Palette};
use crate::kit::widgets::{Axis, Chart, PlotView, Series, TimeWindow};
use crate::lab::{Tab, TabLabel};
use crate::labs::chase::algorithms::colour;
use crate::labs::chase::model::ChaseTimeline;
use crate::labs::chase::steps::{Sample, first_frame_of};
use crate::labs::chase::view::ChaseView;
use crate::language::{phrase, t};

pub(super) struct OverTime {
    label: TabLabel,
    plot: fn(&Plots) -> Chart,
}

impl OverTime {
    pub fn distance() -> Self {
        Self {
            label: TabLabel::new("distance", phrase!("chase-tab-distance")),
            plot: |plots| {
                plots.by_policy(t!("chase-plot-distance"), |sample| sample.distance.into())
            },
        }
    }

    pub fn expanded() -> Self {
        Self {
            label: TabLabel::new("expanded", phrase!("chase-tab-search-work")),
            plot: |plots| {
                plots.by_policy(t!("chase-plot-expanded"), |sample| sample.expanded as f64)
            },
        }
    }

    pub fn budget() -> Self {
        Self {
            label: TabLabel::new("budget", phrase!("chase-tab-frame-budget")).looking_ahead(),
            plot: |plots| plots.budget(),
        }
    }

    fn chart(&self, view: &ChaseView, colours: &Palette) -> Chart {
        (self.plot)(&Plots {
            timeline: &view.model.timeline,
            shown: &view.panes.shown,
            budget: view.panes.budget,
            colours,
            view: view.context.plot,
        })
    }
}

impl Tab<ChaseView<'_>> for OverTime {
    fn label(&self) -> TabLabel {
        self.label
    }

    fn show(&mut self, view: &mut ChaseView, ui: &mut Ui, area: Rect) {
        let chart = self.chart(view, Palette::of(ui));
        let seek = chart.show_over_time(ui, area, view.output.plot(&view.context));
        view.output.commands.extend(seek);
    }

    fn sheet(&mut self, view: &mut ChaseView) -> Option<Sheet> {
        Some(self.chart(view, &DARK).sheet())
    }
}

struct Plots<'a> {
    timeline: &'a ChaseTimeline,
    shown: &'a [Policy],
    budget: f64,
    colours: &'a Palette,
    view: &'a PlotView,
}

impl Plots<'_> {
    fn by_policy(&self, title: &str, value: fn(&Sample) -> f64) -> Chart {
        let window = TimeWindow::around(self.timeline.frame(), 10.0, self.view);
        let series = |(index, &policy): (usize, &Policy)| {
            let frames = self.timeline.summaries();
            let points = window.points(frames.len(), |frame| {
                (frame >= first_frame_of(policy, frames))
                    .then(|| value(&frames[frame].leads[policy.slot()]))
            });
            let mut series = Series::new(policy.title(), colour(policy, self.colours), points);
            // The lines coincide until the policies first disagree.
            series.width = 2.0 + 2.2 * (self.shown.len() - 1 - index) as f32;
            series
        };
        Chart::new(window.axis(), Axis::from_zero(title), window.now)
            .with(self.shown.iter().enumerate().map(series))
    }

    fn budget(&self) -> Chart {
        let window = TimeWindow::around(self.timeline.frame(), 6.0, self.view);
        let frames = self.timeline.summaries();
        let (crowd, x) = (self.timeline.input().crowd, window.axis());
        let (from, to) = self
            .view
            .x_range()
            .unwrap_or((x.from, x.to.unwrap_or(x.from)));
        let line = vec![[from, self.budget], [to, self.budget]];
        let work_of = |policy: Policy| {
            let is_its = |frame: usize| self.timeline.inputs()[frame].crowd.policy == policy;
            window.points(frames.len(), |frame| {
                Some(if is_its(frame) {
                    frames[frame].crowd_expanded.into()
                } else {
                    0.0
                })
            })
        };
        // Frames in which the crowd had another policy keep that one's colour.
        let others = Policy::ALL
            .into_iter()
            .filter(|&policy| policy != crowd.policy);
        let others = others
            .map(|policy| (policy, work_of(policy)))
            .filter(|(_, work)| work.iter().any(|point| point[1] > 0.0));
        // The crowd has one policy, which need not be that of the pane followed.
        let name = match self.shown {
            [only] if *only == crowd.policy => t!("chase-plot-crowd", monsters = crowd.extras + 1),
            _ => format!("{} × {}", crowd.extras + 1, crowd.policy.title()),
        };
        Chart::new(x, Axis::from_zero(t!("chase-plot-per-frame")), window.now)
            .with(others.map(|(policy, work)| {
                Series::new(policy.title(), colour(policy, self.colours), work)
            }))
            .with([
                Series::new(
                    name,
                    colour(crowd.policy, self.colours),
                    work_of(crowd.policy),
                ),
                Series::formula(t!("chase-plot-budget"), self.colours.focus, line),
            ])
    }
}
