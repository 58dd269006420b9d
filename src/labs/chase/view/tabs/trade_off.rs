//! What the repath period buys: search work against the time to catch a moving target.

use std::sync::Arc;

use egui::{Rect, Ui};

use super::{can_be_studied, say_it_is_too_large};
use crate::chase::{Batch, Level, Outcome, Policy, Run, Tuning};
use crate::formats::Sheet;
use crate::kit::theme::{DARK, Palette};
use crate::kit::widgets::{Axis, Chart, Series};
use crate::kit::words::rounded;
use crate::lab::{Audience, Measurement, Tab, TabLabel};
use crate::labs::chase::algorithms::colour;
use crate::labs::chase::model::ChaseTimeline;
use crate::labs::chase::view::ChaseView;
use crate::language::{phrase, t};

/// From the longest, so that the work rises. The marked ones are written beside their points.
const PERIODS: [(f64, bool); 8] = [
    (3.0, true),
    (2.0, false),
    (1.5, false),
    (1.0, true),
    (0.5, false),
    (0.25, true),
    (0.1, false),
    (0.0, true),
];
const ROUTES: usize = 40;
const LIMIT_SECONDS: f64 = 60.0;
/// Repathing every frame freezes `nearest`, and the lock hides the cost in `forced`.
const POLICY: Policy = Policy::REFERENCE;

#[derive(Default)]
pub(super) struct TradeOff {
    chases: Measurement<(Arc<Level>, f64), Batch>,
}

impl Tab<ChaseView<'_>> for TradeOff {
    fn label(&self) -> TabLabel {
        TabLabel::new("trade-off", phrase!("chase-tab-how-often")).looking_ahead()
    }

    fn show(&mut self, view: &mut ChaseView, ui: &mut Ui, mut area: Rect) {
        if !can_be_studied(view) {
            return say_it_is_too_large(ui, area);
        }
        let mut chart = self.chart(&view.model.timeline, Palette::of(ui));
        self.chases
            .show_progress(ui, &mut area, t!("chase-job-simulating"), Batch::progress);
        chart.marks_now = view.context.audience == Audience::User;
        chart.show(ui, area, view.output.plot(&view.context));
    }

    fn sheet(&mut self, view: &mut ChaseView) -> Option<Sheet> {
        can_be_studied(view).then(|| self.chart(&view.model.timeline, &DARK).sheet())
    }

    fn work(&mut self, _view: &mut ChaseView) -> bool {
        self.chases.work(Batch::work)
    }
}

impl TradeOff {
    fn chart(&mut self, timeline: &ChaseTimeline, colours: &Palette) -> Chart {
        let level = timeline.after().chase.level();
        let tuning = timeline.wanted_input().tuning;
        let (shared, speed) = (level.clone(), tuning.speed);
        let run = move |index: usize| {
            let level = shared.with_random_route((index % ROUTES) as u64 + 1);
            Run::new(
                &level,
                POLICY,
                Tuning::stalking(speed, PERIODS[index / ROUTES].0),
                LIMIT_SECONDS,
            )
        };
        let outcomes = self
            .chases
            .ask((level.clone(), speed), || {
                Batch::new(PERIODS.len() * ROUTES, run)
            })
            .outcomes();

        let mean = |runs: &[Outcome]| {
            let seconds: f64 = runs.iter().map(|run| run.seconds).sum();
            let expanded: u64 = runs.iter().map(|run| run.totals.expanded).sum();
            [expanded as f64 / seconds, seconds / ROUTES as f64]
        };
        let points: Vec<[f64; 2]> = outcomes.chunks_exact(ROUTES).map(mean).collect();
        let nearest = PERIODS.iter().zip(&points).min_by(|a, b| {
            (a.0.0 - tuning.period)
                .abs()
                .total_cmp(&(b.0.0 - tuning.period).abs())
        });
        let least = points
            .first()
            .map_or(1.0, |point| 10_f64.powf(point[0].max(0.1).log10().floor()));

        let y = Axis::from_zero(t!("chase-plot-time-to-catch", routes = ROUTES));
        let mut chart = Chart::new(
            Axis::logarithmic(t!("chase-plot-nodes-per-second"), least),
            y,
            nearest.map_or(least, |(_, point)| point[0]),
        );
        let marked = PERIODS
            .iter()
            .zip(&points)
            .filter(|((_, is_marked), _)| *is_marked);
        chart.remarks = marked
            .map(|(&(period, _), &point)| (point, how_often(period)))
            .collect();
        chart.with([Series::new(POLICY.title(), colour(POLICY, colours), points)])
    }
}

fn how_often(period: f64) -> String {
    match period > 0.0 {
        true => t!("chase-plot-every", seconds = rounded(period, 2)),
        false => t!("chase-every-frame").into(),
    }
}
