//! Words for screen readers, and in place of a view that has nothing to show.

use egui::accesskit::Live;
use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo};

use crate::kit::paint::Pen;
use crate::kit::theme::plain;

/// Tells screen readers, and tests, what a painted area says.
pub(crate) fn announce(
    ui: &Ui,
    area: Rect,
    key: impl std::hash::Hash + std::fmt::Debug,
    text: impl Fn() -> String,
) {
    let response = ui.interact(area, ui.scope_id().with(key), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text()));
}

/// The sentence of the moment, which screen readers speak whenever it changes.
pub(crate) fn proclaim(ui: &Ui, area: Rect, text: String) {
    announce(ui, area, "narration", || text.clone());
    let id = ui.scope_id().with("narration");
    ui.ctx()
        .accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    ui.data_mut(|data| data.insert_temp(Id::unique("proclaimed"), text));
}

/// For a host that has to tell screen readers by itself, as a browser does.
#[cfg(target_arch = "wasm32")]
pub(crate) fn proclaimed(context: &egui::Context) -> String {
    let text = context.data(|data| data.get_temp(Id::unique("proclaimed")));
    text.unwrap_or_default()
}

/// A few words in place of a view that has nothing to show.
pub(crate) fn notice(ui: &Ui, area: Rect, text: &str) {
    let pen = Pen::new(ui);
    let room = area.shrink(18.0).size();
    let galley = pen.fitted(text, plain(16.0), 14.0, room, pen.colours.dim);
    pen.galley(area.center() - galley.size() / 2.0, galley, pen.colours.dim);
}
