//! The list of lessons, and the ways to practise.

use egui::{Align2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::action::Action;
use crate::documents::{Drill, Lesson};
use crate::kit::layout::{child, columns, cut_bottom, cut_left, cut_right, cut_top};
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, plain};
use crate::kit::widgets::Entry;
use crate::kit::widgets::{self, Button, Icon};
use crate::language::t;

const SMALLEST_AIM: f32 = 15.0;
/// The most that a card's margins, number, title and last line take.
const AROUND_THE_AIMS: Vec2 = vec2(64.0, 78.0);

pub(super) fn show(ui: &mut Ui, area: Rect, own: Option<&Lesson>) -> Option<Action> {
    let (pen, mut action) = (Pen::new(ui), None);
    let size = (area.size() - vec2(48.0, 28.0)).min(vec2(1180.0, 660.0));
    let mut rest = Rect::from_center_size(area.center(), size);
    let advice = t!("lesson-pick-one");
    let heading = cut_top(&mut rest, 40.0);
    pen.line_in(
        heading,
        Align2::LEFT_TOP,
        advice,
        plain(20.0),
        pen.colours.text,
    );
    widgets::proclaim(ui, heading, advice.into());
    let (own_row, practice_row) = (cut_bottom(&mut rest, 46.0), cut_bottom(&mut rest, 46.0));
    let lessons = Lesson::built_in();
    let height = rest.height() / lessons.len().div_ceil(2) as f32;
    for (row, pair) in lessons.chunks(2).enumerate() {
        let room = cut_top(&mut rest, height);
        for (column, (lesson, slot)) in pair
            .iter()
            .zip(columns(room.with_max_y(room.bottom() - 12.0), 2, 12.0))
            .enumerate()
        {
            let is_clicked = card(ui, slot, 2 * row + column + 1, lesson);
            action = action.or(is_clicked.then_some(Action::OpenLesson(Some(lesson))));
        }
    }
    let labelled = |row: Rect, label: &str| {
        let mut row = row.shrink2(vec2(0.0, 4.0));
        pen.line_in(
            cut_left(&mut row, 150.0),
            Align2::LEFT_CENTER,
            label,
            bold(18.0),
            pen.colours.text,
        );
        row
    };
    for (drill, slot) in Drill::ALL.into_iter().zip(columns(
        labelled(practice_row, t!("lesson-practice-heading")),
        Drill::ALL.len(),
        8.0,
    )) {
        let name = drill.title();
        let button = Button::new(&t!("lesson-practise", name))
            .labelled(name)
            .show(ui, slot);
        action = action.or(button.clicked().then_some(Action::Practise(drill)));
    }
    let mut row = labelled(own_row, t!("lesson-own-heading"));
    let open = cut_right(&mut row, 140.0);
    let new = Button::new(t!("lesson-new-lesson"))
        .icon(Icon::Unfold)
        .show(ui, cut_right(&mut row, 156.0).shrink2(vec2(8.0, 0.0)));
    let copies = lessons
        .iter()
        .map(|lesson| Entry::new(Some(lesson), t!("lesson-copy-of", title = lesson.title)));
    let starts = [Entry::new(None, t!("lesson-blank"))]
        .into_iter()
        .chain(copies);
    action = action.or(widgets::pick(&new, 440.0, starts).map(Action::NewLesson));
    let save = own.map(|_| cut_right(&mut row, 100.0));
    match own.zip(save) {
        Some((lesson, save)) => {
            let name = t!(
                "lesson-own-with-size",
                title = lesson.title,
                slides = lesson.slides.len()
            );
            let edit = Button::new(t!("lesson-edit-this-lesson"))
                .labelled(t!("lesson-edit"))
                .show(ui, cut_right(&mut row, 80.0).translate(vec2(-8.0, 0.0)));
            action = action.or(edit.clicked().then_some(Action::EditLesson));
            cut_right(&mut row, 8.0);
            let give = Button::new(t!("lesson-your-lesson"))
                .labelled(&name)
                .primary()
                .show(ui, row.with_max_x(row.right() - 8.0));
            action = action.or(give.clicked().then_some(Action::OpenLesson(None)));
            let save = Button::new(t!("lesson-save-it")).show(ui, save);
            action = action.or(save.clicked().then_some(Action::Save));
        }
        None => {
            let hint = t!("lesson-own-hint");
            pen.line_in(row, Align2::LEFT_CENTER, hint, plain(16.0), pen.colours.dim);
        }
    }
    action.or(Button::new(t!("lesson-open-a-file"))
        .show(ui, open)
        .clicked()
        .then_some(Action::OpenFile))
}

/// The same as a list that scrolls.
pub(super) fn show_narrow(ui: &mut Ui, area: Rect, own: Option<&Lesson>) -> Option<Action> {
    let mut action = None;
    egui::ScrollArea::vertical().show(&mut child(ui, "lessons", area), |ui| {
        for (number, lesson) in (1..).zip(Lesson::built_in()) {
            let first_aim = lesson.aims.first().cloned().unwrap_or_default();
            let (pen, width) = (Pen::new(ui), ui.available_width() - AROUND_THE_AIMS.x);
            let aim = pen.layout(first_aim, plain(SMALLEST_AIM), pen.colours.dim, width);
            let slot = widgets::control_row(ui, aim.size().y + AROUND_THE_AIMS.y + 6.0, 3.0);
            action = action
                .or(card(ui, slot, number, lesson).then_some(Action::OpenLesson(Some(lesson))));
        }
        widgets::heading(ui, t!("lesson-practice-heading"));
        for pair in Drill::ALL.chunks(2) {
            let row = widgets::control_row(ui, 48.0, 2.0);
            for (&drill, slot) in pair.iter().zip(columns(row, 2, 6.0)) {
                let name = drill.title();
                let button = Button::new(&t!("lesson-practise", name))
                    .labelled(name)
                    .show(ui, slot);
                action = action.or(button.clicked().then_some(Action::Practise(drill)));
            }
        }
        widgets::heading(ui, t!("lesson-own-heading"));
        if own.is_some() && widgets::wide_button(ui, t!("lesson-your-lesson")) {
            action = Some(Action::OpenLesson(None));
        }
        if widgets::wide_button(ui, t!("lesson-open-a-file")) {
            action = Some(Action::OpenFile);
        }
    });
    action
}

/// Returns whether it was clicked.
fn card(ui: &Ui, area: Rect, number: usize, lesson: &Lesson) -> bool {
    let (pen, colours) = (Pen::new(ui), Pen::new(ui).colours);
    let response = ui.interact(area, ui.scope_id().with(("lesson", number)), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Button,
            true,
            t!("lesson-card", number, title = lesson.title),
        )
    });
    pen.rect_filled(area, 10.0, colours.card);
    if response.hovered() {
        pen.outline(area, 10.0, 2.0, colours.sought);
    }
    widgets::focus_ring(ui, &response);
    let mut rest = area.shrink2(vec2(18.0, if area.height() < 130.0 { 8.0 } else { 12.0 }));
    let mut heading = cut_top(&mut rest, 31.0);
    pen.line_in(
        cut_left(&mut heading, 28.0),
        Align2::LEFT_TOP,
        &number.to_string(),
        bold(22.0),
        colours.focus,
    );
    pen.line_in(
        heading,
        Align2::LEFT_TOP,
        &lesson.title,
        bold(22.0),
        colours.text,
    );
    cut_left(&mut rest, 28.0);
    let size = t!(
        "lesson-size",
        slides = lesson.slides.len(),
        questions = lesson.question_count()
    );
    pen.line_in(
        cut_bottom(&mut rest, 22.0),
        Align2::LEFT_BOTTOM,
        &size,
        plain(15.0),
        colours.sought,
    );
    // As many whole aims as fit at a size that can be read.
    let first_aims = |count: usize| {
        pen.fitted(
            &lesson.aims[..count].join("\n"),
            plain(17.0),
            SMALLEST_AIM,
            rest.size(),
            colours.dim,
        )
    };
    let mut choices = (1..=lesson.aims.len()).rev().map(first_aims);
    if let Some(aims) = choices.find(|aims| !aims.elided && aims.size().y <= rest.height()) {
        pen.galley(rest.min, aims, colours.dim);
    }
    response.clicked()
}
