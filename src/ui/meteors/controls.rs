//! The meteors lab's control panel.

use egui::Ui;

use crate::collision::{BroadPhase, NarrowPhase};
use crate::meteors::Settings;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Slider};

const METEORS: Slider = Slider {
    name: "Meteors",
    range: *Settings::METEORS.start() as f64..=*Settings::METEORS.end() as f64,
    step: 1.0,
    logarithmic: true,
    text: |count| format!("{count}"),
};

const SPEED: Slider = Slider {
    name: "Speed",
    range: Settings::SPEED,
    step: 5.0,
    logarithmic: false,
    text: |speed| format!("{speed:.0} px/s"),
};

const SIZE: Slider = Slider {
    name: "Size",
    range: Settings::SIZE,
    step: 2.0,
    logarithmic: false,
    text: |size| format!("{size:.0} px"),
};

/// A scene that is not a game has no `seed`.
pub(super) fn show(ui: &mut Ui, settings: &mut Settings, seed: Option<&mut u64>) {
    widgets::heading(ui, "Broad phase");
    widgets::radios(
        ui,
        &mut settings.broad,
        &BroadPhase::ALL.map(|broad| (broad, broad.title())),
    );
    if settings.broad.sorts() {
        let colour = Palette::of(ui).sought;
        widgets::switch(ui, "Skip off screen", &mut settings.skip_offscreen, colour);
    }

    widgets::heading(ui, "Narrow phase");
    let narrow_phases = [
        (NarrowPhase::Box, "Boxes"),
        (NarrowPhase::Mask, "Pixel masks"),
    ];
    widgets::radios(ui, &mut settings.narrow, &narrow_phases);

    widgets::heading(ui, "Game");
    let Some(seed) = seed else {
        return widgets::hint(ui, "This scene has no ship, and its file sets its sprites.");
    };
    let mut meteors = settings.meteors as f64;
    METEORS.show(ui, &mut meteors);
    settings.meteors = meteors as usize;
    SPEED.show(ui, &mut settings.speed);
    SIZE.show(ui, &mut settings.size);
    widgets::more(ui, |ui| {
        widgets::seed(ui, seed);
    });
}
