//! Draws the page on show: a lesson's aims, a slide, or its summary.

use egui::{Align2, Color32, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::shown_slide::ShownSlide;
use super::{Lessons, OpenLesson, Reply, Setting, Source, chooser};
use crate::documents::{Lesson, Spot};
use crate::kit::layout::{GAP, child, columns, cut_bottom, cut_left, cut_right, cut_top};
use crate::kit::paint::Pen;
use crate::kit::theme::{CORNER, Palette, bold, plain};
use crate::kit::touch;
use crate::kit::widgets::{self, Button, Icon};
use crate::kit::words::{counted, unbroken};
use crate::labs::{Audience, Layout, Panel, Term, Topic};
use crate::replay::Direction;
use crate::shell::Action;

const TITLE_HEIGHT: f32 = 40.0;
/// Over the title of a slide that asks, for the question once the title has taken its place.
const OVERLINE_HEIGHT: f32 = 20.0;
const CAPTION_HEIGHT: f32 = 70.0;
const CHOICES_HEIGHT: f32 = 42.0;
const CHOICES_WIDTH: f32 = 230.0;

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

impl ShownSlide {
    /// Returns a choice that was clicked.
    fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        counter: &str,
        setting: Setting,
        reply: &mut Reply,
    ) -> Option<usize> {
        let overline = self
            .prepared
            .question
            .as_ref()
            .map(|_| cut_top(&mut area, OVERLINE_HEIGHT));
        let heading = cut_top(&mut area, TITLE_HEIGHT - GAP)
            .shrink2(vec2(12.0, 0.0))
            .translate(vec2(0.0, 5.0));
        let is_guessing = self.open_question().is_some();
        let mut panels = self.slide.show.clone();
        // The sentence for a step often names the next one.
        panels.retain(|&panel| !(is_guessing && panel == Panel::Narration));
        if setting.is_unfolded {
            panels.extend([
                Panel::Controls,
                Panel::Timelines,
                Panel::Stage,
                Panel::Counters,
            ]);
            // A presentation has no room for panels that the slide did not ask for.
            panels.extend((!setting.is_presenting).then_some(Panel::Plot));
            panels.retain(|&panel| panel != Panel::Code || !setting.is_presenting);
        }
        let choices = self.prepared.question.as_ref();
        let choices = choices.map_or(0, |question| question.choices.len());
        // On a wide screen, a lone stage is short of height, and has width to spare.
        let view = &self.slide.scene.view;
        let is_lone = area.aspect_ratio() > 1.7
            && panels == [Panel::Stage]
            && view.beside.is_none()
            && view.rivals.is_empty()
            && view.compare.len() < 2
            && !view.close_up;
        let mut chips = Vec::new();
        if choices > 0 && !is_lone {
            let row = cut_bottom(&mut area, CHOICES_HEIGHT + GAP).shrink2(vec2(GAP, 0.0));
            chips.extend(columns(row.with_max_y(row.bottom() - GAP), choices, GAP));
        }
        let footer = cut_bottom(&mut area, CAPTION_HEIGHT + GAP).shrink2(vec2(GAP, 0.0));
        if choices > 0 && is_lone {
            let mut column = cut_right(&mut area, CHOICES_WIDTH + GAP).translate(vec2(0.0, GAP));
            column.max.x -= GAP;
            let pitch = ((column.height() - GAP) / choices as f32).min(84.0);
            chips.extend(
                (0..choices)
                    .map(|_| cut_top(&mut column, pitch))
                    .map(|chip| chip.with_max_y(chip.bottom() - GAP)),
            );
        }
        self.address_the_room(setting.is_unfolded);
        let layout = Layout::new(area, &panels, self.session.is_enlarged);
        reply.wants_to_steer = self.session.show(ui, &layout);

        let is_as_prepared = self.is_as_prepared();
        self.say(ui, footer.with_max_y(footer.bottom() - GAP));
        overline
            .into_iter()
            .for_each(|area| self.overline(ui, area));
        reply.action = reply
            .action
            .or(self.heading(ui, heading, counter, is_as_prepared));
        let on_stage = self
            .is_at_rest()
            .then(|| self.mark_stage(ui, layout.stage))
            .flatten();
        on_stage.or(self.show_choices(ui, &chips))
    }

    /// Hides what has not been taught, and what would answer a question.
    pub(super) fn address_the_room(&mut self, is_unfolded: bool) {
        let (is_guessing, panels) = (self.open_question().is_some(), &mut self.session.panels);
        panels.audience = if is_guessing {
            Audience::Guessing
        } else {
            Audience::Room
        };
        panels.hidden = if is_unfolded {
            Vec::new()
        } else {
            self.slide.hide.clone()
        };
        if is_guessing && self.slide.ask == Some(Topic::Start) {
            panels.hidden.push(Term::Nearest);
        }
    }

    /// The slide's words, or once they no longer hold, the lab's own.
    pub(super) fn say(&mut self, ui: &Ui, area: Rect) {
        if self.is_as_prepared() {
            return self.caption(ui, area);
        }
        let narration = self.session.readout(Palette::of(ui)).narration;
        self.session.narrate(ui, area, narration);
    }

    /// Until it is answered, a question stands in for the title, which might give it away.
    pub(super) fn title(&self, colours: &Palette) -> (&str, Color32) {
        match &self.prepared.question {
            Some(question) if !self.is_revealed || self.prepared.title.is_empty() => {
                (&question.prompt, colours.focus)
            }
            _ => (&self.prepared.title, colours.text),
        }
    }

    fn overline(&self, ui: &Ui, area: Rect) {
        let words = match &self.prepared.question {
            Some(question) if self.is_revealed && !self.prepared.title.is_empty() => {
                &question.prompt
            }
            _ => "Question",
        };
        let (pen, area) = (
            Pen::new(ui),
            area.shrink2(vec2(12.0, 0.0)).translate(vec2(0.0, 5.0)),
        );
        pen.line_in(
            area,
            Align2::LEFT_CENTER,
            words,
            bold(16.0),
            pen.colours.focus,
        );
    }

    fn heading(
        &self,
        ui: &mut Ui,
        mut area: Rect,
        counter: &str,
        is_as_prepared: bool,
    ) -> Option<Action> {
        let pen = Pen::new(ui);
        let place = pen.line_in(
            area,
            Align2::RIGHT_CENTER,
            counter,
            plain(16.0),
            pen.colours.dim,
        );
        cut_right(&mut area, place.width() + 14.0);
        widgets::announce(ui, place, "page", || counter.to_owned());
        let back = (!is_as_prepared).then(|| {
            let button = Button::new("Back to the slide")
                .labelled("Back to the slide (R)")
                .key("R or Backspace");
            button
                .primary()
                .show(ui, cut_right(&mut area, 190.0).shrink2(vec2(0.0, 1.0)))
        });
        let (title, ink) = self.title(pen.colours);
        pen.line_in(area, Align2::LEFT_CENTER, title, bold(24.0), ink);
        widgets::announce(ui, area, "title", || title.to_owned());
        back?.clicked().then_some(Action::BackToSlide)
    }

    fn caption(&self, ui: &Ui, area: Rect) {
        let words = match &self.prepared.question {
            Some(question) if self.is_revealed => &question.reason,
            Some(_) if self.prepared.say.is_empty() => "Make your prediction.",
            _ => &self.prepared.say,
        };
        let (margin, size, smallest) = if touch::is_phone(ui) {
            (10.0, 18.0, 12.0)
        } else {
            (16.0, 21.0, 14.0)
        };
        let (pen, inside) = (Pen::new(ui), area.shrink2(vec2(margin, 4.0)));
        pen.rect_filled(area, CORNER, pen.colours.card);
        let galley = pen.fitted(
            &unbroken(words),
            plain(size),
            smallest,
            inside.size(),
            pen.colours.text,
        );
        pen.galley(
            pos2(inside.left(), inside.center().y - galley.size().y / 2.0),
            galley,
            pen.colours.text,
        );
        widgets::proclaim(ui, area, words.to_owned());
        // The words are about where the slide comes to rest, so this shows how far off that is.
        if let Some(share) = self.share_played() {
            let rail = area.shrink2(vec2(CORNER, 0.0));
            pen.hline(
                rail.left()..=rail.lerp_inside(vec2(share, 0.0)).x,
                area.top() + 1.5,
                Stroke::new(3.0, pen.colours.sought),
            );
        }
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
