//! The views that share the chase lab's tabbed slot.

mod break_even;
mod bug_map;
mod flags;
mod origin;
mod plots;
mod remedies;
mod states;
mod study;
mod trade_off;

use egui::{Rect, Ui};

use super::ChaseLab;
use crate::chase::{Input, Policy, Remedy};
use crate::formats::Sheet;
use crate::kit::theme::{DARK, Palette};
use crate::kit::widgets::{self, Chart};
use crate::lab::{PanelContext, PanelOutput, Tab};
use crate::labs::chase::model::ChaseModel;
use crate::labs::chase::panes;
use crate::labs::search::view;
use crate::language::{phrase, t};
use crate::replay::Command;
use break_even::BreakEven;
use bug_map::BugMap;
use plots::Plots;
use remedies::Remedies;
use trade_off::TradeOff;

pub(super) const ALL: [Tab; 10] = [
    Tab::new("distance", phrase!("chase-tab-distance")),
    Tab::new("expanded", phrase!("chase-tab-search-work")),
    Tab::new("open", phrase!("chase-tab-open-list")),
    Tab::looking_ahead("bug-map", phrase!("chase-tab-bug-map")),
    Tab::looking_ahead("remedies", phrase!("chase-tab-remedies")),
    Tab::new("states", phrase!("chase-tab-states")),
    Tab::new("flags", phrase!("chase-tab-path-and-flags")),
    Tab::looking_ahead("budget", phrase!("chase-tab-frame-budget")),
    Tab::looking_ahead("trade-off", phrase!("chase-tab-how-often")),
    Tab::looking_ahead("break-even", phrase!("chase-field-or-astar")),
];

const MOST_NODES_STUDIED: usize = 2500;

#[derive(Default)]
pub(crate) struct Tabs {
    bug_map: BugMap,
    remedies: Remedies,
    trade_off: TradeOff,
    break_even: BreakEven,
}

impl Tabs {
    /// Does a slice of what `tab` has to measure. Returns whether there was any.
    pub fn work(&mut self, tab: usize) -> bool {
        match ALL[tab].key {
            "bug-map" => self.bug_map.study.work(),
            "remedies" => self.remedies.study.work(),
            "trade-off" => self.trade_off.study.work(),
            "break-even" => self.break_even.work(),
            _ => false,
        }
    }
}

impl ChaseLab {
    pub(super) fn show_tab(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        tab: usize,
        context: &PanelContext,
        output: &mut PanelOutput,
    ) {
        if let Some(chart) = self.chart_over_time(tab, context, Palette::of(ui)) {
            let seek = chart.show_over_time(ui, area, output.plot(context));
            return output.commands.extend(seek);
        }
        if self.is_too_large_for(tab) {
            let words = t!("chase-too-large-to-study", most = MOST_NODES_STUDIED);
            return widgets::notice(ui, area, &words);
        }
        let ChaseModel {
            timeline,
            panes,
            facing,
            ..
        } = &mut self.model;
        let (focus, tuning) = (panes.focus, timeline.wanted_input().tuning);
        let moment = panes.moment(focus, timeline, &context.playback);
        let (monster, notes) = panes::subject(timeline.after(), focus, moment.as_ref());
        match ALL[tab].key {
            "states" => states::show(ui, area, monster, notes, tuning),
            "flags" => flags::show(ui, area, monster, *facing),
            "break-even" => {
                let chart = self.tabs.break_even.chart(
                    timeline,
                    focus,
                    context.is_playing(),
                    Palette::of(ui),
                );
                chart.show(ui, area, output.plot(context));
            }
            "trade-off" => {
                let trade_off = &mut self.tabs.trade_off;
                let chart =
                    trade_off.chart(timeline.after().chase.level(), tuning, Palette::of(ui));
                trade_off.study.show_progress(ui, &mut area);
                chart.show(ui, area, output.plot(context));
            }
            "bug-map" => {
                if let Some(picked) =
                    self.tabs
                        .bug_map
                        .show(ui, area, timeline, focus, output.plot(context))
                {
                    timeline.edit(|input| input.tuning = picked);
                    ui.ctx().request_repaint();
                }
            }
            "remedies" => {
                if let Some((remedy, input)) = self.tabs.remedies.show(ui, area, timeline) {
                    self.try_remedy(remedy, input, context, output);
                }
            }
            "open" => match moment.as_ref().and_then(|moment| moment.search.as_ref()) {
                Some(search) => {
                    view::draw_open_table(
                        ui,
                        area,
                        &self.model.map(),
                        search,
                        None,
                        context.audience,
                    );
                }
                None if focus == Policy::Flow => {
                    widgets::notice(ui, area, t!("chase-open-list-of-field"))
                }
                None => widgets::notice(ui, area, t!("chase-open-list-not-searching")),
            },
            key => unreachable!("the tab {key} has no view"),
        }
    }

    pub(super) fn sheet_of_tab(&mut self, tab: usize, context: &PanelContext) -> Option<Sheet> {
        if self.is_too_large_for(tab) {
            return None;
        }
        let ChaseModel {
            timeline, panes, ..
        } = &mut self.model;
        let (level, tuning) = (
            timeline.after().chase.level(),
            timeline.wanted_input().tuning,
        );
        Some(match ALL[tab].key {
            "trade-off" => self.tabs.trade_off.chart(level, tuning, &DARK).sheet(),
            "break-even" => self
                .tabs
                .break_even
                .chart(timeline, panes.focus, false, &DARK)
                .sheet(),
            "bug-map" => self.tabs.bug_map.sheet(timeline, panes.focus),
            "remedies" => self.tabs.remedies.sheet(timeline),
            "open" => {
                let search = panes
                    .moment(panes.focus, timeline, &context.playback)?
                    .search?;
                view::open_table_sheet(&self.model.map(), &search, context.audience)
            }
            _ => self.chart_over_time(tab, context, &DARK)?.sheet(),
        })
    }

    fn chart_over_time(
        &self,
        tab: usize,
        context: &PanelContext,
        colours: &Palette,
    ) -> Option<Chart> {
        let plots = Plots {
            timeline: &self.model.timeline,
            shown: &self.model.panes.shown,
            colours,
            view: context.plot,
        };
        match ALL[tab].key {
            "distance" => Some(plots.distance()),
            "expanded" => Some(plots.expanded()),
            "budget" => Some(plots.budget(self.model.budget)),
            _ => None,
        }
    }

    fn is_too_large_for(&self, tab: usize) -> bool {
        let nodes = self.model.timeline.after().chase.level().graph.positions();
        matches!(ALL[tab].key, "bug-map" | "trade-off") && nodes.len() > MOST_NODES_STUDIED
    }

    /// A new policy starts from where the `nearest` monster is stuck, in a pane beside it.
    fn try_remedy(
        &mut self,
        remedy: Remedy,
        changes: Input,
        context: &PanelContext,
        output: &mut PanelOutput,
    ) {
        let (policy, stuck) = (remedy.policy(), Remedy::None.policy());
        self.model.timeline.edit(|input| {
            (input.tuning, input.level) = (changes.tuning, changes.level.or(input.level.take()));
            input.takes_over = (policy != stuck).then_some(policy);
        });
        self.model.panes.shown = vec![stuck, policy];
        self.model.panes.shown.dedup();
        self.model.panes.focus = policy;
        if !context.is_playing() {
            output
                .commands
                .extend([Command::SeekStep(0), Command::TogglePlay]);
        }
    }
}
