//! A plot's axis: its title, its ends and its scale.

use egui_plot::GridMark;

use crate::kit::words::{rounded, short};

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

    pub(super) fn value(&self, plotted: f64) -> f64 {
        if self.logarithmic {
            10_f64.powf(plotted.min(300.0)) * (1.0 + 1e-9)
        } else {
            plotted
        }
    }

    /// Both ends as plotted. One that follows the data leaves some room above `largest`.
    pub(super) fn ends(&self, largest: f64) -> [f64; 2] {
        let [start, end] = [self.from, self.to.unwrap_or(largest)].map(|value| self.plotted(value));
        let span = if end > start { end - start } else { 1.0 };
        // egui_plot leaves out a number at the very end, and a line along the bottom would be halved.
        [
            start - span * 0.012,
            start + span * if self.to.is_some() { 1.002 } else { 1.08 },
        ]
    }

    pub(super) fn tick_text(&self, mark: GridMark) -> String {
        let value = self.value(mark.value);
        // A close look needs more digits than a short number has.
        if self.logarithmic || mark.step_size * 40.0 > value.abs() {
            short(value)
        } else {
            rounded(value, 4)
        }
    }
}
