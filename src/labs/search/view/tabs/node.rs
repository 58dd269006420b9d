//! The history of the node that was clicked.

use egui::{Rect, Ui};

use crate::kit::widgets::{self};
use crate::lab::{Tab, TabLabel};
use crate::labs::search::view::{SearchView, node_card};
use crate::language::{phrase, t};
use crate::replay::Command;

pub(super) struct ChosenNode;

impl Tab<SearchView<'_>> for ChosenNode {
    fn label(&self) -> TabLabel {
        TabLabel::new("node", phrase!("search-tab-node")).looking_ahead()
    }

    fn show(&mut self, view: &mut SearchView, ui: &mut Ui, area: Rect) {
        let Some(node) = view.panes.chosen else {
            return widgets::notice(ui, area, t!("search-node-unchosen"));
        };
        view.panes.race.watch(node);
        let (map, lead) = (&view.model.query().map, view.panes.race.lead());
        let history = lead.history().to_vec();
        let search = &lead.recording.moment(view.context.playback.step).search;
        let clicked = node_card::show(ui, area, map, search, &history, node);
        view.output.commands.extend(clicked.map(Command::SeekStep));
    }
}
