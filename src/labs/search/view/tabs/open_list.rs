//! The open list at the step on show.

use egui::{Rect, Ui};

use crate::formats::Sheet;
use crate::lab::{Tab, TabLabel};
use crate::labs::search::view::{SearchView, open_table};
use crate::language::phrase;

pub(super) struct OpenList;

impl Tab<SearchView<'_>> for OpenList {
    fn label(&self) -> TabLabel {
        TabLabel::new("open", phrase!("search-tab-open"))
    }

    fn show(&mut self, view: &mut SearchView, ui: &mut Ui, area: Rect) {
        let (map, lead) = (&view.model.query().map, view.panes.race.lead());
        let moment = lead.recording.moment(view.context.playback.step);
        let pointed = open_table::draw(
            ui,
            area,
            map,
            moment,
            view.tools.pointed,
            view.context.audience,
        );
        // The stage was drawn before the pointer was looked at.
        if std::mem::replace(&mut view.tools.pointed_in_table, pointed) != pointed {
            ui.ctx().request_repaint();
        }
    }

    fn sheet(&mut self, view: &mut SearchView) -> Option<Sheet> {
        let (map, lead) = (&view.model.query().map, view.panes.race.lead());
        Some(open_table::sheet(
            map,
            lead.recording.moment(view.context.playback.step),
            view.context.audience,
        ))
    }
}
