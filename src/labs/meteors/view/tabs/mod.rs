//! The views that share the meteors lab's tabbed slot.

pub(super) mod growth;
mod lens;
mod matrix;
mod pair_log;
mod plots;
mod shadow;
mod table;

use std::sync::LazyLock;
use web_time::Instant;

use egui::{Rect, Ui};

use super::MeteorLab;
use crate::formats::Sheet;
use crate::kit::theme::{DARK, Palette};
use crate::kit::widgets::{Chart, TimeWindow};
use crate::labs::meteors::model::MeteorModel;
use crate::labs::{PanelContext, PanelOutput, Tab};
use crate::meteors::Game;
use crate::replay::Timeline;
use growth::GrowthView;
use matrix::Matrix;
use plots::Plots;
use shadow::Shadow;
use table::Table;

const SECONDS_SHOWN: f64 = 5.0;

pub(super) const ALL: [Tab; 6] = [
    Tab::looking_ahead("time", "Time"),
    Tab::looking_ahead("sort", "Sort"),
    Tab::new("pairs", "Pairs"),
    Tab::looking_ahead("lens", "Lens"),
    Tab::looking_ahead("table", "Table"),
    Tab::looking_ahead("growth", "Growth"),
];

pub(super) struct Tabs {
    matrix: Matrix,
    table: Table,
    shadow: Shadow,
    pub growth: GrowthView,
}

impl Tabs {
    pub fn new(sprites: usize) -> Self {
        Self {
            matrix: Matrix::default(),

            table: Table::default(),
            shadow: Shadow::default(),
            growth: GrowthView::new(sprites),
        }
    }

    /// The sprites of the matrix cell under the pointer.
    pub fn pointed_pair(&self) -> Option<(usize, usize)> {
        self.matrix.pointed
    }

    /// Does a slice of what `tab` has to measure. Returns whether there was any.
    pub fn work(&mut self, tab: usize, timeline: &Timeline<Game>) -> bool {
        static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
        let clock = || BEGAN.elapsed().as_secs_f64();
        match ALL[tab].key {
            "time" | "sort" => self.shadow.work(timeline),
            "table" => self.table.work(timeline, &clock),
            "growth" => self.growth.work(timeline, &clock),
            _ => false,
        }
    }
}

impl MeteorLab {
    pub(super) fn show_tab(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        tab: usize,
        context: &PanelContext,
        output: &mut PanelOutput,
    ) {
        let was_pointed = self.tabs.matrix.pointed.take();
        let chart = self.chart_over_time(tab, context, Palette::of(ui));
        let (
            tabs,
            MeteorModel {
                timeline, panes, ..
            },
        ) = (&mut self.tabs, &mut self.model);
        tabs.table.is_playing = context.is_playing();
        match (ALL[tab].key, chart) {
            (_, Some(chart)) => {
                let seek = chart.show_over_time(ui, area, output.plot(context));
                output.commands.extend(seek);
            }
            ("pairs", _) => tabs
                .matrix
                .show(ui, area, panes.focused(timeline), context, output),
            ("lens", _) => lens::show(ui, area, timeline, panes.focused(timeline), context),
            ("table", _) => tabs
                .table
                .show(ui, area, timeline, panes.focused_broad(timeline)),
            ("growth", _) => tabs.growth.show(ui, area, timeline, context, output),
            (key, _) => unreachable!("the tab {key} has no view"),
        }
        // The stage was drawn before the pointer was looked at.
        if tabs.matrix.pointed != was_pointed {
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn sheet_of_tab(&mut self, tab: usize, context: &PanelContext) -> Option<Sheet> {
        let chart = self.chart_over_time(tab, context, &DARK);
        let (
            tabs,
            MeteorModel {
                timeline, panes, ..
            },
        ) = (&mut self.tabs, &mut self.model);
        match ALL[tab].key {
            "pairs" => tabs
                .matrix
                .sheet(panes.focused(timeline), context.playback.step),
            "table" => Some(tabs.table.sheet(timeline)),
            "growth" => Some(
                tabs.growth
                    .chart(timeline, &DARK, false, context.hidden)
                    .sheet(),
            ),
            _ => Some(chart?.sheet()),
        }
    }

    fn chart_over_time(
        &mut self,
        tab: usize,
        context: &PanelContext,
        colours: &Palette,
    ) -> Option<Chart> {
        let MeteorModel {
            timeline, panes, ..
        } = &self.model;
        let broad = panes.focused_broad(timeline);
        let window = TimeWindow::around(timeline.frame(), SECONDS_SHOWN, context.plot);
        let frames = window.frames(timeline.summaries().len());
        let shadow = &mut self.tabs.shadow;
        shadow.ask((panes.focus > 0).then_some(broad), frames, timeline);
        let plots = Plots {
            timeline,
            shadow,
            broad,
            window,
            colours,
        };
        match ALL[tab].key {
            "time" => Some(plots.work()),
            "sort" => Some(plots.sort()),
            _ => None,
        }
    }
}
