//! The open list of the search that is being stepped.

use egui::{Rect, Ui};

use crate::formats::Sheet;
use crate::kit::widgets;
use crate::lab::{Tab, TabLabel};
use crate::labs::chase::view::ChaseView;
use crate::labs::search::SearchMoment;
use crate::labs::search::view::{draw_open_table, open_table_sheet};
use crate::language::{phrase, t};

pub(super) struct OpenList;

impl Tab<ChaseView<'_>> for OpenList {
    fn label(&self) -> TabLabel {
        TabLabel::new("open", phrase!("chase-tab-open-list"))
    }

    fn show(&mut self, view: &mut ChaseView, ui: &mut Ui, area: Rect) {
        match search(view) {
            Some(search) => {
                draw_open_table(
                    ui,
                    area,
                    &view.model.map(),
                    &search,
                    None,
                    view.context.audience,
                );
            }
            None if view.panes.focus.algorithm().reads_a_field() => {
                widgets::notice(ui, area, t!("chase-open-list-of-field"))
            }
            None => widgets::notice(ui, area, t!("chase-open-list-not-searching")),
        }
    }

    fn sheet(&mut self, view: &mut ChaseView) -> Option<Sheet> {
        let search = search(view)?;
        Some(open_table_sheet(
            &view.model.map(),
            &search,
            view.context.audience,
        ))
    }
}

fn search(view: &mut ChaseView) -> Option<SearchMoment> {
    view.panes
        .moment(
            view.panes.focus,
            &view.model.timeline,
            &view.context.playback,
        )?
        .search
}
