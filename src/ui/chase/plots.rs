//! The distance to the target and the search work, over time.

use super::colour;
use crate::chase::Policy;
use crate::replay::{Pursuit, Sample, Timeline};
use crate::ui::theme::Palette;
use crate::ui::widgets::{Axis, Chart, Series, TimeWindow};

pub(super) struct Plots<'a> {
    pub timeline: &'a Timeline<Pursuit>,
    pub shown: &'a [Policy],
    pub colours: &'a Palette,
}

impl Plots<'_> {
    pub fn distance(&self) -> Chart {
        self.chart("distance to the target, px", |sample| {
            sample.distance.into()
        })
    }

    pub fn expanded(&self) -> Chart {
        self.chart("nodes expanded so far", |sample| sample.expanded as f64)
    }

    fn chart(&self, title: &str, value: fn(&Sample) -> f64) -> Chart {
        let window = TimeWindow::around(self.timeline.frame(), 10.0);
        let series = |(index, &policy): (usize, &Policy)| {
            let points = window.points(self.timeline.summaries(), |frame| {
                value(&frame[policy as usize])
            });
            // The lines coincide until the policies first disagree.
            let width = 2.0 + 2.2 * (self.shown.len() - 1 - index) as f32;
            let mut series = Series::new(policy.title(), colour(policy, self.colours), points);
            series.width = width;
            series
        };
        Chart::new(window.axis(), Axis::from_zero(title), window.now)
            .with(self.shown.iter().enumerate().map(series))
    }
}
