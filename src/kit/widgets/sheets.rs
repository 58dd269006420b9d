//! The numbers behind a view, for whoever draws it in order to read them.

use egui::{Context, Id, Ui};

use crate::formats::Sheet;

fn slot() -> Id {
    Id::unique("sheet")
}

/// Views call this with what they draw. `sheet` runs only inside [`collect_sheet`].
pub(crate) fn tabulate(ui: &Ui, sheet: impl FnOnce() -> Sheet) {
    if ui
        .data(|data| data.get_temp::<Option<Sheet>>(slot()))
        .is_some()
    {
        let sheet = Some(sheet());
        ui.data_mut(|data| data.insert_temp(slot(), sheet));
    }
}

/// The sheet of the last view that `draw` shows, if that has one.
pub(crate) fn collect_sheet(context: &Context, draw: impl FnOnce()) -> Option<Sheet> {
    context.data_mut(|data| data.insert_temp(slot(), None::<Sheet>));
    draw();
    context.data_mut(|data| data.remove_temp(slot())).flatten()
}
