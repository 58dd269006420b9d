//! A plot's axis: its title, its ends and its round numbers.

use crate::ui::words::short;

pub(crate) struct Axis {
    pub title: String,
    pub from: f64,
    /// `None` follows the data.
    pub to: Option<f64>,
    pub logarithmic: bool,
}

impl Axis {
    pub fn between(title: impl Into<String>, from: f64, to: f64) -> Self {
        Self {
            title: title.into(),
            from,
            to: Some(to),
            logarithmic: false,
        }
    }

    pub fn from_zero(title: impl Into<String>) -> Self {
        Self {
            to: None,
            ..Self::between(title, 0.0, 0.0)
        }
    }

    pub fn logarithmic(title: impl Into<String>, from: f64) -> Self {
        Self {
            from,
            logarithmic: true,
            ..Self::from_zero(title)
        }
    }

    /// egui_plot has no log axis, so values are plotted by their logarithms.
    pub(super) fn plotted(&self, value: f64) -> f64 {
        if self.logarithmic {
            value.max(self.from).log10()
        } else {
            value
        }
    }

    /// The end of the axis, and about `wanted` round values along it, all as plotted.
    pub(super) fn ticks(&self, largest: f64, wanted: f64) -> (f64, Vec<f64>) {
        let (start, end) = (
            self.plotted(self.from),
            self.plotted(self.to.unwrap_or(largest)),
        );
        let span = if end > start { end - start } else { 1.0 };
        let rough = span / wanted.max(1.0);
        let power = 10_f64.powf(rough.log10().floor());
        let step = match [1.0, 2.0, 5.0].into_iter().find(|n| n * power >= rough) {
            _ if self.logarithmic => rough.ceil(),
            factor => factor.unwrap_or(10.0) * power,
        };
        let end = match self.to {
            Some(_) => start + span,
            None => ((start + span) / step).ceil() * step,
        };
        let multiples = (start / step - 1e-9).ceil() as i64..=(end / step + 1e-9).floor() as i64;
        (end, multiples.map(|n| n as f64 * step).collect())
    }

    pub(super) fn tick_text(&self, tick: f64) -> String {
        short(if self.logarithmic {
            10_f64.powf(tick) * (1.0 + 1e-9)
        } else {
            tick
        })
    }
}
