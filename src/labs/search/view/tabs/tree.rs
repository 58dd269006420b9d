//! The search tree, beside the stage.

use egui::{Rect, Ui};

use crate::lab::{Tab, TabLabel};
use crate::labs::search::view::SearchView;
use crate::labs::search::view::search_tree::draw;
use crate::language::phrase;

pub(super) struct SearchTree;

impl Tab<SearchView<'_>> for SearchTree {
    fn label(&self) -> TabLabel {
        TabLabel::new("tree", phrase!("search-search-tree"))
    }

    fn show(&mut self, view: &mut SearchView, ui: &mut Ui, area: Rect) {
        draw(
            ui,
            area,
            &view.model.query().map,
            view.panes.race.lead(),
            &view.context,
        );
    }
}
