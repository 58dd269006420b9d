//! The nodes that are open and expanded, step by step.

use egui::{Rect, Ui};

use crate::formats::Sheet;
use crate::kit::theme::{DARK, Palette};
use crate::kit::widgets::{Axis, Chart, Series};
use crate::lab::{Tab, TabLabel};
use crate::labs::search::narration::title;
use crate::labs::search::runner::Runner;
use crate::labs::search::view::SearchView;
use crate::language::{phrase, t};
use crate::replay::Command;

pub(super) struct Progress;

impl Tab<SearchView<'_>> for Progress {
    fn label(&self) -> TabLabel {
        TabLabel::new("progress", phrase!("search-plot")).looking_ahead()
    }

    fn show(&mut self, view: &mut SearchView, ui: &mut Ui, area: Rect) {
        let chart = chart(
            view.panes.race.lead(),
            view.context.playback.step,
            Palette::of(ui),
        );
        let clicked = chart.show(ui, area, view.output.plot(&view.context));
        view.output
            .commands
            .extend(clicked.map(|step| Command::SeekStep(step.round().max(1.0) as u64)));
    }

    fn sheet(&mut self, view: &mut SearchView) -> Option<Sheet> {
        Some(chart(view.panes.race.lead(), view.context.playback.step, &DARK).sheet())
    }
}

fn chart(runner: &Runner, step: u64, colours: &Palette) -> Chart {
    let (findings, search) = (&runner.findings, title(runner.strategy));
    let line = |column: usize| {
        findings
            .samples
            .iter()
            .map(|sample| [sample[0], sample[column]])
            .collect()
    };
    let last_step = findings.samples.last().map_or(1.0, |sample| sample[0]);
    Chart::new(
        Axis::between(t!("search-axis-step"), 0.0, last_step),
        Axis::from_zero(t!("search-axis-nodes", search)),
        step as f64,
    )
    .with([
        Series::new(t!("search-count-expanded"), colours.text, line(1)),
        Series::new(t!("search-count-open"), colours.sought, line(2)),
    ])
}
