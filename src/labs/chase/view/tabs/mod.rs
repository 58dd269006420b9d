//! The views that share the chase lab's tabbed slot.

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
use crate::chase::{Input, Remedy};
use crate::kit::theme::Palette;
use crate::kit::widgets;
use crate::kit::words::grouped;
use crate::labs::chase::panes;
use crate::labs::search::view;
use crate::labs::{Cue, Tab};
use crate::replay::Command;
use bug_map::BugMap;
use origin::Origin;
use plots::Plots;
use remedies::Remedies;
use trade_off::TradeOff;

pub(super) const ALL: [Tab; 9] = [
    Tab::new("distance", "Distance"),
    Tab::new("expanded", "Search work"),
    Tab::new("open", "Open list"),
    Tab::looking_ahead("bug-map", "Bug map"),
    Tab::looking_ahead("remedies", "Remedies"),
    Tab::new("states", "States"),
    Tab::new("flags", "Path and flags"),
    Tab::looking_ahead("budget", "Frame budget"),
    Tab::looking_ahead("trade-off", "How often?"),
];

const MOST_NODES_STUDIED: usize = 2500;

#[derive(Default)]
pub(crate) struct Tabs {
    bug_map: BugMap,
    remedies: Remedies,
    trade_off: TradeOff,
}

impl Tabs {
    /// Does a slice of what `tab` has to measure. Returns whether there was any.
    pub fn work(&mut self, tab: usize) -> bool {
        match ALL[tab].key {
            "bug-map" => self.bug_map.study.work(),
            "remedies" => self.remedies.study.work(),
            "trade-off" => self.trade_off.study.work(),
            _ => false,
        }
    }
}

impl ChaseLab {
    pub(super) fn show_tab(&mut self, ui: &mut Ui, area: Rect, tab: usize, cue: &mut Cue) {
        let (focus, level) = (
            self.model.panes.focus,
            self.model.timeline.after().chase.level().clone(),
        );
        let moment = self
            .model
            .panes
            .moment(focus, &self.model.timeline, &cue.playback);
        let (monster, notes) = panes::subject(self.model.timeline.after(), focus, moment.as_ref());
        let tuning = self.model.timeline.wanted_input().tuning;
        let plots = Plots {
            timeline: &self.model.timeline,
            shown: &self.model.panes.shown,
            colours: Palette::of(ui),
            cue,
        };
        match ALL[tab].key {
            "distance" => plots.distance().show_over_time(ui, area, cue),
            "expanded" => plots.expanded().show_over_time(ui, area, cue),
            "budget" => plots
                .budget(self.model.budget)
                .show_over_time(ui, area, cue),
            "states" => states::show(ui, area, monster, notes, tuning),
            "flags" => flags::show(ui, area, monster, self.model.facing),
            "bug-map" | "trade-off" if level.graph.positions().len() > MOST_NODES_STUDIED => {
                widgets::notice(
                    ui,
                    area,
                    &format!(
                        "This view plays hundreds of whole chases, so it takes levels of up to {} nodes.",
                        grouped(MOST_NODES_STUDIED as u64)
                    ),
                )
            }
            "trade-off" => self.tabs.trade_off.show(ui, area, &level, tuning, cue),
            "bug-map" => {
                let origin = Origin::of_world(&self.model.timeline);
                if let Some(picked) =
                    self.tabs
                        .bug_map
                        .show(ui, area, (origin, &self.model.timeline), focus, cue)
                {
                    self.model.timeline.edit(|input| input.tuning = picked);
                    ui.ctx().request_repaint();
                }
            }
            "remedies" => {
                if let Some((remedy, input)) =
                    self.tabs.remedies.show(ui, area, &self.model.timeline)
                {
                    self.try_remedy(remedy, input, cue);
                }
            }
            _ => match moment.as_ref().and_then(|moment| moment.search.as_ref()) {
                Some(search) => {
                    view::draw_open_table(ui, area, &self.model.map(), search, None, cue.audience);
                }
                None => widgets::notice(
                    ui,
                    area,
                    "Press PageDown for the next repath, and step on into its search.",
                ),
            },
        }
    }

    /// A new policy starts from where the `nearest` monster is stuck, in a pane beside it.
    fn try_remedy(&mut self, remedy: Remedy, changes: Input, cue: &mut Cue) {
        let (policy, stuck) = (remedy.policy(), Remedy::None.policy());
        self.model.timeline.edit(|input| {
            (input.tuning, input.level) = (changes.tuning, changes.level.or(input.level.take()));
            input.takes_over = (policy != stuck).then_some(policy);
        });
        self.model.panes.shown = vec![stuck, policy];
        self.model.panes.shown.dedup();
        self.model.panes.focus = policy;
        if !cue.is_playing() {
            cue.commands
                .extend([Command::SeekStep(0), Command::TogglePlay]);
        }
    }
}
