//! Small pictures of stages, for the menu of scenes and the list of lessons.

use egui::{Color32, Id, Rect, TextureHandle, TextureOptions, Ui};

use crate::formats::Theme;
use crate::kit::fonts;
use crate::kit::offscreen::Offscreen;
use crate::kit::paint::{Pen, WHOLE_TEXTURE};
use crate::lab::{Audience, LabSession};
use crate::language::Language;

/// In points. The stage is laid out this high, and then shrunk.
const STAGE_HEIGHT: f32 = 300.0;
/// In pixels. More is slow to draw, and may be too large for a texture.
const LONGEST_SIDE: f32 = 1024.0;

/// Draws the stage of the session that `open` makes. It is kept under `name`, and only one is made in a pass.
pub(crate) fn show(ui: &Ui, area: Rect, name: &str, open: impl FnOnce() -> Option<LabSession>) {
    let pen = Pen::new(ui);
    pen.rect_filled(area, 6.0, pen.colours.stage);
    if !ui.is_rect_visible(area) || area.size().min_elem() < 8.0 {
        return;
    }
    let most_per_point = LONGEST_SIDE / area.size().max_elem();
    let pixels = area.size() * ui.ctx().pixels_per_point().min(most_per_point);
    let size = [pixels.x, pixels.y].map(|side| side.round() as usize);
    let theme = if ui.visuals().dark_mode {
        Theme::Dark
    } else {
        Theme::Light
    };
    let (id, look) = (
        Id::unique(("thumbnail", name)),
        (size, theme, Language::current(), fonts::has_korean()),
    );
    let mut kept: Option<(_, TextureHandle)> = ui.data(|data| data.get_temp(id));
    if kept.as_ref().is_none_or(|(drawn_as, _)| *drawn_as != look) {
        ui.ctx().request_repaint();
        if let Some(mut session) = is_first_of_the_pass(ui).then(open).flatten() {
            while session.job().is_some() && session.work() {}
            session.panels.audience = Audience::Room;
            let (mut screen, zoom) = (Offscreen::new(theme), pixels.y / STAGE_HEIGHT);
            let shapes = screen.run(pixels / zoom, zoom, |ui| {
                ui.painter()
                    .rect_filled(ui.max_rect().expand(4.0), 0.0, pen.colours.stage);
                session.show_stage(ui, ui.max_rect());
            });
            let image = screen.image(shapes, size);
            let fresh = (
                look,
                ui.ctx()
                    .load_texture("thumbnail", image, TextureOptions::LINEAR),
            );
            ui.data_mut(|data| data.insert_temp(id, fresh.clone()));
            kept = Some(fresh);
        }
    }
    if let Some((_, texture)) = kept {
        pen.image(texture.id(), area, WHOLE_TEXTURE, Color32::WHITE);
    }
}

fn is_first_of_the_pass(ui: &Ui) -> bool {
    let pass = Some(ui.ctx().cumulative_pass_nr());
    let slot = Id::unique("the pass of the last thumbnail");
    ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(slot), pass)) != pass
}
