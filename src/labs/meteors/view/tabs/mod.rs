//! The views that share the meteors lab's tabbed slot.

pub(super) mod growth;
mod lens;
mod matrix;
mod pair_log;
mod plots;
mod shadow;
mod table;
mod trades;
mod tree_diagram;

use std::sync::LazyLock;
use web_time::Instant;

use egui::{Rect, Ui};

use super::MeteorLab;
use super::snapshot::Snapshot;
use crate::collision::BroadPhase;
use crate::formats::Sheet;
use crate::kit::theme::{DARK, Palette};
use crate::kit::widgets::{Chart, TimeWindow};
use crate::lab::{PanelContext, PanelOutput, Tab, Term};
use crate::labs::meteors::model::MeteorModel;
use crate::language::{Phrase, phrase};
use crate::meteors::{Clock, Game, Measure};
use crate::replay::Timeline;
use growth::GrowthView;
use matrix::Matrix;
use plots::Plots;
use shadow::Shadow;
use table::Table;
use trades::Trade;

const SECONDS_SHOWN: f64 = 5.0;

/// The later tabs wait until a scene has what they are about.
const ALWAYS_OFFERED: usize = 6;
const ALL: [Tab; 9] = [
    Tab::looking_ahead("time", phrase!("meteors-time")),
    Tab::looking_ahead("sort", phrase!("meteors-sort")),
    Tab::new("pairs", phrase!("meteors-pairs")),
    Tab::looking_ahead("lens", phrase!("meteors-lens")),
    Tab::looking_ahead("table", phrase!("meteors-table")),
    Tab::looking_ahead("growth", phrase!("meteors-growth")),
    Tab::new("tree", phrase!("meteors-tree")),
    Tab::looking_ahead("margin", phrase!("meteors-margin")),
    Tab::looking_ahead("tunnelling", phrase!("meteors-tunnelling")),
];

const MEASURES: [(Measure, Phrase); 5] = [
    (Measure::SortComparisons, phrase!("meteors-measure-sort")),
    (Measure::Checks, phrase!("meteors-measure-checks")),
    (Measure::NarrowTests, phrase!("meteors-measure-tests")),
    (Measure::Hits, phrase!("meteors-measure-hits")),
    (Measure::Seconds, phrase!("meteors-measure-time")),
];

pub(super) struct Tabs {
    matrix: Matrix,
    table: Table,
    shadow: Shadow,
    pub growth: GrowthView,
    margins: Trade,
    remedies: Trade,
    offers_all: bool,
}

impl Tabs {
    pub fn new(sprites: usize) -> Self {
        Self {
            matrix: Matrix::default(),

            table: Table::default(),
            shadow: Shadow::default(),
            growth: GrowthView::new(sprites),
            margins: Trade::default(),
            remedies: Trade::default(),
            offers_all: false,
        }
    }

    pub fn on_offer(&self) -> &'static [Tab] {
        &ALL[..if self.offers_all {
            ALL.len()
        } else {
            ALWAYS_OFFERED
        }]
    }

    /// An unknown key brings them all out too, so that the error can list them.
    pub fn offer(&mut self, key: Option<&str>) {
        self.offers_all |= key.is_some_and(|key| {
            !self
                .on_offer()
                .iter()
                .any(|tab| tab.key.eq_ignore_ascii_case(key))
        });
    }

    pub fn offer_those_needed(&mut self, model: &MeteorModel) {
        let has_a_tab = |broad| matches!(broad, BroadPhase::Tree | BroadPhase::KeptPairs);
        self.offers_all |= has_a_tab(model.settings().broad)
            || model.panes.beside.is_some_and(has_a_tab)
            || model.timeline.after().motion().is_watched;
    }

    /// The sprites of the matrix cell under the pointer.
    pub fn pointed_pair(&self) -> Option<(usize, usize)> {
        self.matrix.pointed
    }

    /// Does a slice of what `tab` has to measure. Returns whether there was any.
    pub fn work(&mut self, tab: usize, timeline: &Timeline<Game>) -> bool {
        match ALL[tab].key {
            "time" | "sort" => self.shadow.work(timeline),
            "table" => self.table.work(timeline, clock()),
            "growth" => self.growth.work(timeline, clock()),
            "margin" => self.margins.work(),
            "tunnelling" => self.remedies.work(),
            _ => false,
        }
    }
}

pub(super) fn clock() -> Clock {
    static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
    static CLOCK: LazyLock<Clock> = LazyLock::new(|| Clock::new(|| BEGAN.elapsed().as_secs_f64()));
    *CLOCK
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
        match ALL[tab].key {
            "tunnelling" => {
                if let Some(remedy) = self.tabs.remedies.show_remedies(ui, area, &self.model) {
                    let mut settings = self.model.settings();
                    settings.remedy = remedy;
                    self.change_settings(settings, context, output);
                    ui.ctx().request_repaint();
                }
                return;
            }
            "margin" => {
                let (chart, mut area) = (
                    self.tabs.margins.margin_chart(&self.model, Palette::of(ui)),
                    area,
                );
                self.tabs.margins.show_progress(ui, &mut area);
                chart.show(ui, area, output.plot(context));
                return;
            }
            _ => {}
        }
        let chart = self.chart_over_time(tab, context, Palette::of(ui));
        let (
            tabs,
            MeteorModel {
                timeline, panes, ..
            },
        ) = (&mut self.tabs, &mut self.model);
        tabs.table.is_playing = context.is_playing();
        tabs.table.hides_trees = context.hidden.contains(&Term::Trees);
        match (ALL[tab].key, chart) {
            (_, Some(chart)) => {
                let seek = chart.show_over_time(ui, area, output.plot(context));
                output.commands.extend(seek);
            }
            ("pairs", _) => tabs
                .matrix
                .show(ui, area, panes.focused(timeline), context, output),
            ("tree", _) => {
                let inside = panes.focused(timeline);
                let moment = inside.recording.moment(context.playback.step);
                tree_diagram::show(ui, area, &Snapshot::at(moment, &inside.moved));
            }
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
        match ALL[tab].key {
            "tunnelling" => return Some(self.tabs.remedies.remedy_sheet(&self.model)),
            "margin" => return Some(self.tabs.margins.margin_chart(&self.model, &DARK).sheet()),
            _ => {}
        }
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
