//! What the repath period buys: search work against the time to catch a moving target.

use std::sync::Arc;

use super::study::Study;
use crate::chase::{Batch, Level, Outcome, Policy, Run, Tuning};
use crate::kit::theme::Palette;
use crate::kit::widgets::{Axis, Chart, Series};
use crate::kit::words::rounded;
use crate::labs::chase::view::colour;
use crate::language::t;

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
const POLICY: Policy = Policy::Edge;

#[derive(Default)]
pub(super) struct TradeOff {
    pub study: Study<(Arc<Level>, f64)>,
}

impl TradeOff {
    pub fn chart(&mut self, level: &Arc<Level>, tuning: Tuning, colours: &Palette) -> Chart {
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
        let outcomes = self.study.ask((level.clone(), speed), || {
            Batch::new(PERIODS.len() * ROUTES, run)
        });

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
