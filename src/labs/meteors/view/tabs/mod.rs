//! The views that share the meteors lab's tabbed slot.

mod growth;
mod lens;
mod matrix;
mod pair_log;
mod plots;
mod shadow;
mod table;

use std::sync::LazyLock;
use web_time::Instant;

use egui::{Rect, Ui};

use crate::kit::theme::Palette;
use crate::kit::widgets::TimeWindow;
use crate::labs::meteors::panes::Panes;
use crate::labs::{Cue, Tab};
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

    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        tab: usize,
        timeline: &Timeline<Game>,
        panes: &mut Panes,
        cue: &mut Cue,
    ) {
        let was_pointed = self.matrix.pointed.take();
        let (broad, window) = (
            panes.focused_broad(timeline),
            TimeWindow::around(timeline.frame(), SECONDS_SHOWN, cue),
        );
        self.shadow.ask(
            (panes.focus > 0).then_some(broad),
            window.frames(timeline.summaries().len()),
            timeline,
        );
        let plots = Plots {
            timeline,
            shadow: &self.shadow,
            broad,
            window,
            colours: Palette::of(ui),
        };
        self.table.is_playing = cue.is_playing();
        match ALL[tab].key {
            "sort" => plots.sort().show_over_time(ui, area, cue),
            "pairs" => self.matrix.show(ui, area, panes.focused(timeline), cue),
            "lens" => lens::show(ui, area, timeline, panes.focused(timeline), cue),
            "table" => self.table.show(ui, area, timeline, broad),
            "growth" => self.growth.show(ui, area, timeline, cue),
            _ => plots.work().show_over_time(ui, area, cue),
        }
        // The stage was drawn before the pointer was looked at.
        if self.matrix.pointed != was_pointed {
            ui.ctx().request_repaint();
        }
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
