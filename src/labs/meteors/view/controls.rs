//! The meteors lab's control panel.

use egui::Ui;

use super::MeteorLab;
use crate::collision::{Axis, BroadPhase, Family, Method, NarrowPhase, Sort};
use crate::geometry::Vec2;
use crate::kit::theme::Palette;
use crate::kit::widgets::{self, Slider};
use crate::kit::words::grouped;
use crate::labs::meteors::model::added_by;
use crate::labs::{PanelContext, PanelOutput};
use crate::meteors::{Body, Remedy, Settings, SizeClass};
use crate::replay::Command;

const METEORS: Slider = Slider::logarithmic(
    "Meteors",
    *Settings::METEORS.start() as f64..=*Settings::METEORS.end() as f64,
    1.0,
    |count| grouped(count as u64),
);

const SPEED: Slider = Slider::logarithmic("Speed", Settings::SPEED, 5.0, |speed| {
    format!("{speed:.0} px/s")
});

const SIZE: Slider = Slider::linear("Size", Settings::SIZE, 2.0, |size| format!("{size:.0} px"));

const MARGIN: Slider = Slider::linear("Margin", Method::MARGINS, 1.0, |margin| {
    format!("{margin:.0} px")
});

const STEPS: Slider = Slider::linear("Steps a frame", Settings::STEPS, 1.0, |steps| {
    format!("{steps:.0}")
});

/// Each with the broad phase that choosing it starts on.
const FAMILIES: [(Family, &str, BroadPhase); 3] = [
    (Family::BruteForce, "Brute", BroadPhase::OrderedPairs),
    (Family::Sweep, "Sorted", BroadPhase::Sweep),
    (Family::Space, "Spatial", BroadPhase::Grid),
];

fn choose_broad_phase(ui: &mut Ui, chosen: &mut BroadPhase, wants_few: bool) {
    let mut broads = BroadPhase::ALL.map(|broad| (broad, broad.title())).to_vec();
    if wants_few {
        widgets::heading(ui, "Find the pairs by");
        broads.retain(|(broad, _)| {
            [BroadPhase::OrderedPairs, BroadPhase::Sweep, *chosen].contains(broad)
        });
    } else {
        widgets::heading(ui, "Broad phase");
        let mut family = chosen.family();
        widgets::segments(
            ui,
            &mut family,
            &FAMILIES.map(|(family, name, _)| (family, name)),
        );
        let newly_chosen = FAMILIES
            .iter()
            .find(|row| row.0 == family && family != chosen.family());
        *chosen = newly_chosen.map_or(*chosen, |row| row.2);
        broads.retain(|(broad, _)| broad.family() == family);
    }
    widgets::radios(ui, chosen, &broads);
}

fn choose_remedy(ui: &mut Ui, settings: &mut Settings) {
    widgets::heading(ui, "Fast sprites");
    let (area, remedies) = (
        widgets::control_row(ui, 32.0, 2.0),
        Remedy::ALL.map(|remedy| (remedy, remedy.title())),
    );
    widgets::menu(
        ui,
        area,
        "Remedy",
        settings.remedy.title(),
        &mut settings.remedy,
        &remedies,
    );
    if settings.remedy == Remedy::SmallerSteps {
        let mut steps = settings.steps.into();
        STEPS.show(ui, &mut steps);
        settings.steps = steps as u32;
    }
}

fn count_slider(ui: &mut Ui, settings: &mut Settings) {
    let mut meteors = settings.meteors as f64;
    METEORS.show(ui, &mut meteors);
    settings.meteors = meteors as usize;
}

impl MeteorLab {
    pub(super) fn show_controls(
        &mut self,
        ui: &mut Ui,
        context: &PanelContext,
        output: &mut PanelOutput,
    ) {
        let shown = self.model.settings();
        let mut settings = shown;
        let game = self.model.timeline.after();
        // Where sprites are listed one by one, no slider is moving as this appears.
        if game.motion().is_watched && game.meteor_count().is_none() && !self.editor.has_selection()
        {
            choose_remedy(ui, &mut settings);
        }
        choose_broad_phase(ui, &mut settings.broad, context.wants_few_controls);
        if settings.broad != shown.broad {
            output.wanted_tab = match settings.broad {
                BroadPhase::Tree => Some("tree"),
                BroadPhase::KeptPairs => Some("margin"),
                _ => None,
            };
            self.tabs.offer(output.wanted_tab);
        }
        if !context.wants_few_controls {
            self.comparison(ui, context, output);
        }

        if context.is_playing() {
            self.editor.deselect();
        }
        if context.wants_few_controls {
            count_slider(ui, &mut settings);
        } else if self.editor.has_selection() {
            let moved = &self.model.panes.open(0, &self.model.timeline).moved;
            if let Some(edit) = self.editor.controls(ui, moved) {
                self.apply(edit);
            }
        } else {
            self.method(ui, &mut settings);
            self.sprites(ui, &mut settings, output);
        }
        if settings != shown {
            let added = added_by(&self.model.timeline.wanted_input().edits);
            self.model.timeline.edit(|input| {
                // This frame's edits come after the sliders, and leave at least one meteor to them.
                let meteors = settings.meteors.saturating_add_signed(-added).max(1);
                input.settings = Settings {
                    meteors,
                    ..settings
                };
            });
        }
    }

    fn comparison(&mut self, ui: &mut Ui, context: &PanelContext, output: &mut PanelOutput) {
        let mut choices = vec![(None, "Alone")];
        choices.extend(BroadPhase::ALL.map(|broad| (Some(broad), broad.title())));
        let label = match self.model.panes.beside {
            Some(broad) => format!("Beside: {}", super::badge(broad, Palette::of(ui)).0),
            None => "Compare with…".into(),
        };
        let mut beside = self.model.panes.beside;
        let area = widgets::control_row(ui, 32.0, 2.0);
        widgets::menu(ui, area, "Compare with", &label, &mut beside, &choices);
        if beside.is_none() {
            output.commands.extend(self.model.panes.move_focus(
                0,
                &self.model.timeline,
                &context.playback,
            ));
        }
        self.model.panes.beside = beside;
    }

    fn method(&self, ui: &mut Ui, settings: &mut Settings) {
        if settings.broad.sweeps() || self.model.panes.beside.is_some_and(BroadPhase::sweeps) {
            widgets::segments(
                ui,
                &mut settings.axis,
                &[(Axis::X, "Along x"), (Axis::Y, "Along y")],
            );
            widgets::segments(
                ui,
                &mut settings.sort,
                &[(Sort::Merge, "Merge sort"), (Sort::Insertion, "Insertion")],
            );
            let colour = Palette::of(ui).sought;
            widgets::switch(ui, "Skip off screen", &mut settings.skip_offscreen, colour);
        }
        if [Some(settings.broad), self.model.panes.beside].contains(&Some(BroadPhase::KeptPairs)) {
            MARGIN.show(ui, &mut settings.margin);
        }
        widgets::heading(ui, "Narrow phase");
        widgets::segments(
            ui,
            &mut settings.narrow,
            &[
                (NarrowPhase::Box, "Boxes"),
                (NarrowPhase::Mask, "Pixel masks"),
            ],
        );
    }

    fn sprites(&mut self, ui: &mut Ui, settings: &mut Settings, output: &mut PanelOutput) {
        let game = self.model.timeline.after();
        let (is_generated, has_ship) = (game.meteor_count().is_some(), game.round().is_some());
        let is_fast = game.motion().is_watched;

        widgets::heading(ui, if has_ship { "Game" } else { "Sprites" });
        if !is_generated {
            return self.add_buttons(ui, output);
        }
        count_slider(ui, settings);
        if has_ship {
            SPEED.show(ui, &mut settings.speed);
        }
        SIZE.show(ui, &mut settings.size);
        // It comes after the sliders, so that none moves under the pointer when it appears.
        if is_fast {
            choose_remedy(ui, settings);
        }
        widgets::more(ui, |ui| {
            if widgets::seed(ui, &mut self.model.seed) {
                crate::labs::Lab::restart(self);
            }
            self.add_buttons(ui, output);
        });
    }

    fn add_buttons(&mut self, ui: &mut Ui, output: &mut PanelOutput) {
        let (wants_meteor, wants_box) = (
            widgets::wide_button(ui, "Add a meteor"),
            widgets::wide_button(ui, "Add a box"),
        );
        widgets::hint(ui, "Open a PNG to add it as a sprite.");
        if !wants_meteor && !wants_box {
            return;
        }
        let game = self.model.moved().clone();
        let meteor = Body::meteor(game.gallery(), SizeClass::Medium, 0);
        let body = if wants_box {
            Body::solid(meteor.size + Vec2::new(meteor.size.x, 0.0))
        } else {
            meteor
        };
        // Above the middle, where the ship starts.
        let place = game.screen().centre() - Vec2::new(0.0, game.screen().size().y / 4.0);
        match self.editor.add(body, place, &game) {
            Ok(edit) => self.apply(edit),
            Err(problem) => output.problem = Some(problem),
        }
        output.commands.push(Command::SeekStep(0));
    }
}
