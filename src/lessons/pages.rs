//! Draws the page on show: a lesson's aims, a slide, or its summary.

use egui::{Align2, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::{Lessons, OpenLesson, Reply, Setting, Source, chooser};
use crate::documents::{Lesson, Spot};
use crate::kit::layout::{child, columns, cut_bottom, cut_left, cut_top};
use crate::kit::paint::Pen;
use crate::kit::theme::{Palette, bold, plain};
use crate::kit::touch;
use crate::kit::widgets::{self, Button, Icon};
use crate::kit::words::{counted, unbroken};
use crate::replay::Direction;
use crate::shell::Action;

impl Lessons {
    pub fn show(&mut self, ui: &mut Ui, mut area: Rect, setting: Setting) -> Reply {
        self.notice_a_look_ahead();
        let mut reply = Reply::default();
        let Some(open_lesson) = &mut self.open_lesson else {
            reply.action = chooser::show(ui, area, self.own.lesson.as_deref());
            return reply;
        };
        let (mut page, mut vote) = (None, None);
        if !setting.is_presenting {
            let bar = cut_bottom(&mut area, 50.0);
            (reply.action, page) = open_lesson.bar(ui, bar, setting.is_unfolded, self.shows_notes);
            if self.shows_notes {
                open_lesson.notes(ui, cut_bottom(&mut area, 96.0).shrink2(vec2(16.0, 4.0)));
            }
        }
        let counter = open_lesson.counter();
        match &mut open_lesson.showing {
            Some(Ok(showing)) => vote = showing.show(ui, area, &counter, setting, &mut reply),
            _ => open_lesson.show_words(ui, area),
        }
        if page.is_some() || vote.is_some() {
            ui.ctx().request_repaint();
        }
        page.into_iter()
            .for_each(|page| self.go_to(Spot::page(page)));
        vote.into_iter().for_each(|vote| self.reveal(Some(vote)));
        reply
    }
}

fn opening(lesson: &Lesson) -> String {
    match lesson.aims.is_empty() {
        true => format!("{}.", counted(lesson.slides.len() as u64, "slide")),
        false => "By the end, you will be able to:".into(),
    }
}

impl OpenLesson {
    /// A page that has no scene, or none yet.
    pub(super) fn show_words(&mut self, ui: &mut Ui, area: Rect) {
        match (&self.showing, &self.source) {
            (Some(Err(problem)), _) => list(
                ui,
                area,
                "This slide cannot be shown",
                "",
                &[problem.to_string()],
            ),
            (None, Source::Lesson(lesson)) if self.page == 0 => {
                list(ui, area, &lesson.title, &opening(lesson), &lesson.aims)
            }
            (None, Source::Lesson(lesson)) if self.preparing.is_none() => {
                let title = if lesson.summary.is_empty() {
                    "The end"
                } else {
                    "Summary"
                };
                list(ui, area, title, &lesson.title, &lesson.summary);
            }
            _ => {}
        }
        if let Some(job) = self.job() {
            let strip = Rect::from_center_size(
                area.center_bottom() - vec2(0.0, 30.0),
                vec2(area.width().min(600.0), 50.0),
            );
            if widgets::progress(ui, strip, job.name, job.share, "Cancel") {
                self.cancel();
            }
        }
    }

    pub(super) fn counter(&self) -> String {
        match &self.source {
            Source::Lesson(lesson) => format!("{} / {}", self.page, lesson.slides.len()),
            Source::Practice(practice) => {
                let (right, tried) = practice.score();
                format!("Score: {right} of {tried}")
            }
        }
    }

    /// Also returns a page that was clicked.
    fn bar(
        &self,
        ui: &mut Ui,
        area: Rect,
        is_unfolded: bool,
        shows_notes: bool,
    ) -> (Option<Action>, Option<usize>) {
        let (pen, ui) = (Pen::new(ui), &mut child(ui, "lesson bar", area));
        pen.hline(
            area.x_range(),
            area.top(),
            Stroke::new(1.0, pen.colours.rule),
        );
        let mut rest = area.shrink(8.0);
        let asks = matches!(&self.showing, Some(Ok(showing)) if showing.open_question().is_some());
        let next = Button::new(if asks { "Reveal" } else { "Next" })
            .key("PageDown")
            .primary();
        let mut action = None;
        for (button, its_action) in [
            (
                Button::new("Back").icon(Icon::Back).key("PageUp"),
                Action::Turn(Direction::Back),
            ),
            (next, Action::Turn(Direction::Forward)),
            (
                Button::new("Controls").key("C").tab(is_unfolded),
                Action::ToggleControls,
            ),
            (
                Button::new("Notes").key("N").tab(shows_notes),
                Action::ToggleNotes,
            ),
        ] {
            action = action.or(button
                .show(ui, cut_left(&mut rest, 96.0))
                .clicked()
                .then_some(its_action));
            cut_left(&mut rest, 6.0);
        }
        let lesson = match &self.source {
            Source::Lesson(lesson) => lesson,
            Source::Practice(practice) => {
                let words = format!(
                    "Question {} of seed {}.{}",
                    self.page,
                    practice.seed,
                    if asks { " Click your answer." } else { "" }
                );
                pen.line_in(
                    rest,
                    Align2::RIGHT_CENTER,
                    &words,
                    plain(16.0),
                    pen.colours.dim,
                );
                return (action, None);
            }
        };
        let (pages, mut clicked) = (lesson.slides.len() + 2, None);
        for (page, slot) in columns(rest.shrink2(vec2(8.0, 0.0)), pages, 0.0).enumerate() {
            let response = ui.interact(slot, ui.scope_id().with(page), Sense::CLICK);
            response
                .widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Page {page}")));
            clicked = clicked.or(response.clicked().then_some(page));
            let ink = if page <= self.page {
                pen.colours.sought
            } else {
                pen.colours.dim
            };
            let radius = (slot.width() / 2.0).min(if page == self.page { 9.0 } else { 4.0 });
            let slide = lesson.slides.get(page.wrapping_sub(1));
            if page != self.page && slide.is_some_and(|slide| slide.ask.is_some()) {
                pen.text(slot.center(), Align2::CENTER_CENTER, "?", bold(17.0), ink);
            } else {
                pen.circle_filled(slot.center(), radius, ink);
            }
        }
        (action, clicked)
    }

    fn notes(&self, ui: &Ui, mut area: Rect) {
        let notes = match (&self.showing, &self.source) {
            (Some(Ok(showing)), _) => &showing.prepared.notes,
            (None, Source::Lesson(lesson)) if self.page == 0 => &lesson.notes,
            _ => "",
        };
        let (pen, notes) = (
            Pen::new(ui),
            if notes.is_empty() {
                "None for this page."
            } else {
                notes
            },
        );
        pen.line_in(
            cut_top(&mut area, 20.0),
            Align2::LEFT_CENTER,
            "SPEAKER NOTES",
            bold(13.0),
            pen.colours.dim,
        );
        pen.galley(
            area.min,
            pen.fitted(notes, plain(17.0), 12.0, area.size(), pen.colours.text),
            pen.colours.text,
        );
        widgets::announce(ui, area, "notes", || notes.to_owned());
    }
}

/// A page of words: a title, a line under it, and some points.
fn list(ui: &Ui, area: Rect, title: &str, lead: &str, points: &[String]) {
    let (pen, colours) = (Pen::new(ui), Palette::of(ui));
    let is_phone = touch::is_phone(ui);
    let (margins, row) = if is_phone {
        (vec2(24.0, 8.0), (area.height() / 7.0).min(76.0))
    } else {
        (vec2(120.0, 70.0), 64.0)
    };
    let mut rest = Rect::from_center_size(
        area.center(),
        area.size().min(vec2(1000.0, 620.0)) - margins,
    );
    widgets::proclaim(ui, rest, format!("{title}. {lead} {}", points.join(" ")));
    let heading = cut_top(&mut rest, row);
    let galley = pen.fitted(
        title,
        bold(if is_phone { 28.0 } else { 42.0 }),
        16.0,
        heading.size(),
        colours.text,
    );
    pen.galley(
        Align2::LEFT_CENTER
            .align_size_within_rect(galley.size(), heading)
            .min,
        galley,
        colours.text,
    );
    pen.hline(
        rest.left()..=rest.left() + 120.0,
        rest.top() + 4.0,
        Stroke::new(4.0, colours.focus),
    );
    pen.line_in(
        cut_top(&mut rest, row),
        Align2::LEFT_CENTER,
        lead,
        plain(if is_phone { 18.0 } else { 22.0 }),
        colours.dim,
    );
    let laid_out = |size: f32| {
        let room = vec2(rest.width() - 30.0, rest.height());
        let points = points
            .iter()
            .map(|point| pen.fitted(&unbroken(point), plain(size), size, room, colours.text));
        points.collect::<Vec<_>>()
    };
    let fits = |&size: &f32| {
        laid_out(size)
            .iter()
            .map(|galley| galley.size().y + size * 0.7)
            .sum::<f32>()
            <= rest.height()
    };
    let size = [26.0, 24.0, 22.0, 20.0, 18.0, 15.0]
        .into_iter()
        .filter(|&size| !is_phone || size <= 20.0)
        .find(fits)
        .unwrap_or(12.0);
    for galley in laid_out(size) {
        let row = cut_top(&mut rest, galley.size().y + size * 0.7);
        pen.circle_filled(row.min + vec2(7.0, size * 0.62), 5.0, colours.sought);
        pen.within(row)
            .galley(row.min + vec2(30.0, 0.0), galley, colours.text);
    }
}
