//! The list of keys.

use egui::{Context, Frame, Grid, Id, Modal, RichText};

use super::keys;
use super::theme::{Palette, bold, plain};

/// Returns whether it stays open.
pub(super) fn show(context: &Context) -> bool {
    let frame = Frame::popup(&context.global_style())
        .inner_margin(24)
        .corner_radius(12);
    let modal = Modal::new(Id::unique("help"))
        .frame(frame)
        .show(context, |ui| {
            let colours = Palette::of(ui);
            ui.label(RichText::new("Keys").font(bold(24.0)));
            ui.add_space(12.0);
            Grid::new("keys").spacing([32.0, 6.0]).show(ui, |ui| {
                for (keys, meaning) in keys::LIST {
                    ui.label(RichText::new(keys).font(bold(18.0)).color(colours.sought));
                    ui.label(RichText::new(meaning).font(plain(18.0)));
                    ui.end_row();
                }
            });
            ui.add_space(14.0);
            ui.button("Close").clicked()
        });
    !(modal.inner || modal.should_close())
}
