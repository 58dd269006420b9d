//! One flow field beside a search for each monster, as the crowd grows.

use egui::{Rect, Ui};

use crate::chase::{Crowd, CrowdWork, Policy};
use crate::formats::Sheet;
use crate::kit::theme::{DARK, Palette};
use crate::kit::widgets::{Axis, Chart, Series};
use crate::lab::{Audience, Measurement, Tab, TabLabel};
use crate::labs::chase::algorithms::colour;
use crate::labs::chase::view::ChaseView;
use crate::language::{phrase, t};

/// During play, the plot changes no more often than this.
const FRAMES_BETWEEN_RUNS: usize = 120;

#[derive(Default)]
pub(super) struct BreakEven {
    /// For a revision of the timeline and the monster that comes first: the frame, and the work there.
    counts: Measurement<(u64, Policy), (usize, CrowdWork)>,
}

impl Tab<ChaseView<'_>> for BreakEven {
    fn label(&self) -> TabLabel {
        TabLabel::new("break-even", phrase!("chase-field-or-astar")).looking_ahead()
    }

    fn show(&mut self, view: &mut ChaseView, ui: &mut Ui, area: Rect) {
        let mut chart = self.chart(view, view.context.is_playing(), Palette::of(ui));
        chart.marks_now = view.context.audience == Audience::User;
        chart.show(ui, area, view.output.plot(&view.context));
    }

    fn sheet(&mut self, view: &mut ChaseView) -> Option<Sheet> {
        Some(self.chart(view, false, &DARK).sheet())
    }

    fn work(&mut self, _view: &mut ChaseView) -> bool {
        self.counts.work(|(_, work)| work.work())
    }
}

impl BreakEven {
    fn chart(&mut self, view: &ChaseView, is_playing: bool, colours: &Palette) -> Chart {
        let (timeline, lead) = (&view.model.timeline, view.panes.focus);
        let question = match self.counts.current() {
            Some(&(old, (frame, _)))
                if is_playing && frame.abs_diff(timeline.frame()) < FRAMES_BETWEEN_RUNS =>
            {
                old
            }
            _ => (timeline.revision(), lead),
        };
        let (frame, work) = self.counts.ask(question, || {
            (
                timeline.frame(),
                CrowdWork::new(&timeline.after().chase, lead),
            )
        });
        let points = |sums: &Vec<u64>| {
            let point = |(place, &sum): (usize, &u64)| [place as f64 + 1.0, sum as f64];
            sums.iter()
                .enumerate()
                .map(point)
                .filter(|point| point[1] > 0.0)
                .collect()
        };
        let least = work
            .expanded
            .iter()
            .flatten()
            .copied()
            .filter(|&sum| sum > 0)
            .min();
        let least = 10_f64.powi(least.unwrap_or(1).ilog10() as i32);
        let mut chart = Chart::new(
            Axis {
                to: Some(Crowd::MOST_MONSTERS as f64),
                ..Axis::logarithmic(t!("chase-plot-monsters"), 1.0)
            },
            Axis::logarithmic(t!("chase-plot-if-all-repath", frame = *frame), least),
            timeline.input().crowd.extras as f64 + 1.0,
        );
        let remark = |count: usize| {
            (
                [count as f64, work.expanded[1][count - 1] as f64],
                t!("chase-plot-pays-from", count),
            )
        };
        chart.remarks.extend(work.pays_from().map(remark));
        let lines = [t!("chase-astar-for-each"), t!("chase-plot-flow-field")]
            .into_iter()
            .zip(CrowdWork::POLICIES)
            .zip(&work.expanded);
        chart.with(
            lines.map(|((name, policy), sums)| {
                Series::new(name, colour(policy, colours), points(sums))
            }),
        )
    }
}
