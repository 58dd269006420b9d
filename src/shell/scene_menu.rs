//! The menu of a lab's scenes: a few with pictures, and the rest in named groups.

use egui::{Align2, Rect, Response, Sense, Ui, WidgetInfo, accesskit::Role, vec2};

use crate::action::{Action, Page};
use crate::kit::layout::{GAP, columns, cut_top};
use crate::kit::paint::Pen;
use crate::kit::theme::{CORNER, plain};
use crate::kit::widgets::{self, Entry};
use crate::lab::panels::thumbnail;
use crate::lab::preset_files::{GROUPS, in_current_language};
use crate::lab::{LabSession, Scene};
use crate::labs::presets;
use crate::language::Phrase;

/// A picture of a scene that plays shows it after so many frames.
const FRAMES_PLAYED: usize = 90;

pub(super) fn show(button: &Response, page: Page, title_on_show: &str) -> Option<Action> {
    let scenes = |names: &'static [(&'static str, &str)]| {
        let found = names.iter().filter_map(|&(name, _)| presets::find(name));
        Vec::from_iter(found.filter(|scene| Page::of(scene) == page))
    };
    let groups = GROUPS
        .iter()
        .map(|&(heading, names)| (heading, scenes(names)));
    let groups: Vec<(Option<Phrase>, Vec<&Scene>)> =
        groups.filter(|(_, scenes)| !scenes.is_empty()).collect();
    let width = if groups.len() > 1 { 880.0 } else { 440.0 };
    let picked = widgets::popup(button, width, |ui| {
        let per_row = if ui.available_width() < 600.0 { 2 } else { 4 };
        let mut picked = None;
        let featured = groups.iter().filter(|(heading, _)| heading.is_none());
        for row in featured.flat_map(|(_, scenes)| scenes.chunks(per_row)) {
            let area = widgets::row(ui, 168.0).shrink2(vec2(0.0, 4.0));
            for (&scene, slot) in row.iter().zip(columns(area, per_row, GAP)) {
                picked = picked.or(card(ui, slot, scene, title_on_show).then_some(scene));
            }
        }
        let named = Vec::from_iter(
            groups
                .iter()
                .filter_map(|(heading, scenes)| Some((heading.as_ref()?.text(), scenes))),
        );
        let count = if per_row == 2 {
            1
        } else {
            named.len().clamp(1, 3)
        };
        ui.columns(count, |columns| {
            for (index, &(heading, scenes)) in named.iter().enumerate() {
                let ui = &mut columns[index % count];
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
                widgets::heading(ui, heading);
                for &scene in scenes {
                    let title = in_current_language(&scene.title);
                    picked = picked.or(Entry::new(scene, title)
                        .chosen(title == title_on_show)
                        .show(ui));
                }
            }
        });
        picked
    });
    picked.map(Action::OpenPreset)
}

/// Returns whether it was clicked.
fn card(ui: &Ui, area: Rect, scene: &Scene, title_on_show: &str) -> bool {
    let (pen, title) = (Pen::new(ui), in_current_language(&scene.title));
    let response = ui.interact(area, ui.scope_id().with(title), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, title));
    pen.rect_filled(area, CORNER, pen.colours.card);
    let mut rest = area.shrink(4.0);
    thumbnail::show(ui, cut_top(&mut rest, 108.0), &scene.title, || {
        let mut later = scene.clone();
        let plays = !scene.view.paused.unwrap_or(!scene.content.opens_playing());
        later.view.frame += if plays { FRAMES_PLAYED } else { 0 };
        Some(LabSession::new(&later, false))
    });
    let words = pen.fitted(
        title,
        plain(16.0),
        12.0,
        rest.size() - vec2(8.0, 2.0),
        pen.colours.text,
    );
    pen.galley_in(
        rest.shrink2(vec2(4.0, 0.0)),
        Align2::LEFT_CENTER,
        words,
        pen.colours.text,
    );
    if title == title_on_show || response.hovered() {
        pen.outline(area, CORNER, 2.0, pen.colours.sought);
    }
    widgets::focus_ring(ui, &response);
    response.clicked()
}
