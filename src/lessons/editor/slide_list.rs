//! The pages as thumbnails, and the buttons that add, move and delete slides.

use egui::{Align2, Color32, Rect, Role, ScrollArea, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::Editor;
use crate::action::{Action, Page};
use crate::documents::{Slide, Spot, as_a_slides};
use crate::kit::layout::{child, columns, cut_bottom, cut_left};
use crate::kit::paint::{Pen, WHOLE_TEXTURE};
use crate::kit::theme::{bold, plain};
use crate::kit::widgets::Entry;
use crate::kit::widgets::{self, Button};
use crate::lab::{Panel, Scene, preset_files};
use crate::labs::LABS;
use crate::labs::meteors::MeteorScene;
use crate::language::t;

const NUMBER_WIDTH: f32 = 24.0;
const BUTTON_HEIGHT: f32 = 28.0;

impl Editor<'_> {
    pub(super) fn show_slide_list(&mut self, ui: &mut Ui, mut area: Rect) -> Option<Action> {
        let mut row = || {
            cut_bottom(&mut area, 4.0);
            cut_bottom(&mut area, BUTTON_HEIGHT)
        };
        let (page, slots): (usize, Vec<Rect>) = (
            self.open.page,
            columns(row(), 2, 4.0)
                .chain(columns(row(), 2, 4.0))
                .collect(),
        );
        let action = self.add_menu(ui, row());
        if self.slide().is_some() {
            let mut is_clicked = |name: &str, label: &str, slot: usize| {
                Button::new(name)
                    .labelled(label)
                    .show(ui, slots[slot])
                    .clicked()
            };
            if is_clicked(
                t!("editor-duplicate-the-slide"),
                t!("editor-duplicate-label"),
                0,
            ) {
                self.duplicate_slide();
            }
            if is_clicked(t!("editor-delete-the-slide"), t!("editor-delete-label"), 1) {
                self.delete_slide();
            }
            if is_clicked(t!("editor-move-the-slide-up"), t!("editor-up-label"), 2) {
                self.move_slide(page, page - 1);
            }
            if is_clicked(t!("editor-move-the-slide-down"), t!("editor-down-label"), 3) {
                self.move_slide(page, page + 1);
            }
        }
        cut_bottom(&mut area, 4.0);
        let mut ui = child(ui, "thumbnails", area);
        ui.spacing_mut().scroll = egui::style::ScrollStyle::thin();
        // A drag moves a slide.
        let scroll = ScrollArea::vertical().auto_shrink(false).scroll_source(
            egui::scroll_area::ScrollSource::SCROLL_BAR
                | egui::scroll_area::ScrollSource::MOUSE_WHEEL,
        );
        scroll.show(&mut ui, |ui| self.thumbnails(ui));
        action
    }

    fn thumbnails(&mut self, ui: &mut Ui) {
        let (pen, on_show) = (Pen::new(ui), self.open.page);
        let (editor, lesson) = (&mut *self.state, &self.own.lesson);
        let (mut clicked, mut dragged, mut rows) = (None, None, Vec::new());
        let width = ui.available_width() - 8.0;
        for page in 0..=lesson.slides.len() + 1 {
            let slide = lesson.slides.get(page.wrapping_sub(1));
            let height = if slide.is_some() {
                (width - NUMBER_WIDTH) * 9.0 / 16.0
            } else {
                BUTTON_HEIGHT
            };
            let whole = ui
                .allocate_space(vec2(width, height + 6.0))
                .1
                .shrink2(vec2(0.0, 3.0));
            let response = ui.interact(
                whole,
                ui.scope_id().with(page),
                if slide.is_some() {
                    Sense::click_and_drag()
                } else {
                    Sense::click()
                },
            );
            response.widget_info(|| {
                WidgetInfo::selected(Role::Button, true, page == on_show, t!("lesson-page", page))
            });
            widgets::focus_ring(ui, &response);
            rows.push(whole);
            clicked = clicked.or(response.clicked().then_some(page));
            if response.dragged() || response.drag_stopped() {
                dragged = response
                    .interact_pointer_pos()
                    .map(|at| (page, at, response.drag_stopped()));
            }
            if page == on_show && editor.scrolled_to.replace(page) != Some(page) {
                ui.scroll_to_rect(whole, None);
            }
            if !ui.is_rect_visible(whole) {
                continue;
            }
            let mut picture = whole;
            let number = cut_left(&mut picture, NUMBER_WIDTH);
            pen.rect_filled(picture, 4.0, pen.colours.card);
            if let Some(slide) = slide {
                pen.line_in(
                    number,
                    Align2::LEFT_TOP,
                    &page.to_string(),
                    bold(14.0),
                    pen.colours.dim,
                );
                if let Some(texture) = editor.previews.texture(ui.ctx(), page - 1, slide) {
                    pen.image(texture, picture, WHOLE_TEXTURE, Color32::WHITE);
                }
                let complaint = editor
                    .previews
                    .of(slide)
                    .and_then(|preview| preview.complaint.as_ref());
                let marks = [
                    (slide.asks(), "?", pen.colours.focus),
                    (slide.until.is_some(), "→", pen.colours.sought),
                    (complaint.is_some(), "!", pen.colours.trouble),
                ];
                for (place, (_, mark, ink)) in (1..)
                    .zip(marks.into_iter().filter(|mark| mark.0))
                    .map(|(place, mark): (u8, _)| (f32::from(place), mark))
                {
                    pen.text(
                        number.left_top() + vec2(0.0, 19.0 * place),
                        Align2::LEFT_TOP,
                        mark,
                        bold(16.0),
                        ink,
                    );
                }
                complaint
                    .into_iter()
                    .for_each(|complaint| drop(response.clone().on_hover_text(complaint)));
            } else {
                pen.line_in(
                    picture,
                    Align2::CENTER_CENTER,
                    if page == 0 {
                        t!("editor-opening-page")
                    } else {
                        t!("lesson-summary")
                    },
                    plain(15.0),
                    pen.colours.text,
                );
            }
            pen.outline(
                picture,
                4.0,
                if page == on_show { 3.0 } else { 1.0 },
                if page == on_show {
                    pen.colours.sought
                } else {
                    pen.colours.rule
                },
            );
        }
        if let Some((from, at, is_dropped)) = dragged {
            // The page in front of which it would land.
            let gap = rows
                .partition_point(|row| row.center().y < at.y)
                .clamp(1, rows.len() - 1);
            pen.hline(
                rows[gap].x_range(),
                rows[gap].top() - 4.0,
                Stroke::new(4.0, pen.colours.focus),
            );
            ui.scroll_to_rect(Rect::from_center_size(at, vec2(1.0, 30.0)), None);
            if is_dropped {
                self.move_slide(from, gap - usize::from(gap > from));
            }
        }
        clicked
            .into_iter()
            .for_each(|page| self.go_to(Spot::page(page)));
    }

    fn add_menu(&mut self, ui: &mut Ui, area: Rect) -> Option<Action> {
        enum Wanted {
            Words,
            Lab(usize),
            Preset(&'static Scene),
        }
        let labs = LABS
            .iter()
            .enumerate()
            .filter(|(_, lab)| !lab.topics.is_empty());
        let mut entries = vec![Entry::new(Wanted::Words, t!("editor-add-only-words"))];
        entries.extend(labs.clone().map(|(index, lab)| {
            Entry::new(
                Wanted::Lab(index),
                t!("editor-add-from-lab", lab = lab.title),
            )
        }));
        for (index, lab) in labs {
            entries.push(Entry::heading(t!("editor-presets-of-lab", lab = lab.title)));
            entries.extend(Page::Lab(index).presets().map(|scene| {
                Entry::new(
                    Wanted::Preset(scene),
                    preset_files::in_current_language(&scene.title),
                )
            }));
        }
        let button = Button::new(t!("editor-add-a-slide"))
            .primary()
            .show(ui, area);
        let slide = match widgets::pick(&button, 420.0, entries)? {
            Wanted::Words => Slide::of_words(""),
            Wanted::Lab(index) => return Some(Action::AddSlideOfLab(index)),
            Wanted::Preset(scene) => slide_of(scene.clone()),
        };
        *self.problem = self.insert_slide(slide).err();
        None
    }
}

/// With the panels that suit its lab, and no words yet.
pub(crate) fn slide_of(scene: Scene) -> Slide {
    let show = match scene.content.is::<MeteorScene>() {
        true => vec![Panel::Stage, Panel::Counters],
        false => vec![Panel::Stage],
    };
    Slide {
        show,
        ..Slide::of(as_a_slides(scene))
    }
}
