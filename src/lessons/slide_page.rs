//! A slide on the screen: its heading, its lab and its words.

use egui::{Align2, Color32, Rect, Stroke, Ui, pos2, vec2};

use super::prepared::PreparedSlide;
use super::shown_slide::{ShownSlide, Vote};
use super::words_page::{WordPlaces, WordsPage};
use super::{Reply, Setting};
use crate::action::Action;
use crate::kit::layout::{GAP, columns, cut_bottom, cut_right, cut_top};
use crate::kit::paint::Pen;
use crate::kit::theme::{CORNER, Palette, bold, plain};
use crate::kit::touch;
use crate::kit::widgets::{self, Button};
use crate::kit::words::unbroken;
use crate::lab::{Audience, Layout, Panel, Term, Topic};
use crate::language::t;

const TITLE_HEIGHT: f32 = 40.0;
/// Over the title of a slide that asks, for the question once the title has taken its place.
const OVERLINE_HEIGHT: f32 = 20.0;
pub(super) const CAPTION_HEIGHT: f32 = 70.0;
pub(super) const CHOICES_HEIGHT: f32 = 42.0;
pub(super) const CHOICES_WIDTH: f32 = 230.0;
/// Enough for "100 / 200" and a gap.
pub(super) const COUNTER_WIDTH: f32 = 90.0;

/// Until it is answered, a question stands in for the title.
pub(super) fn words_page(prepared: &PreparedSlide, is_revealed: bool) -> WordsPage<'_> {
    match &prepared.question {
        None => WordsPage::new(&prepared.title, "", prepared.say.lines()),
        Some(question) if !is_revealed => {
            WordsPage::new(&question.prompt, "", prepared.say.lines())
        }
        Some(question) if prepared.title.is_empty() => {
            WordsPage::new(&question.prompt, "", question.reason.lines())
        }
        Some(question) => {
            WordsPage::new(&prepared.title, &question.prompt, question.reason.lines())
        }
    }
}

impl ShownSlide {
    /// Returns a choice that was clicked.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        counter: &str,
        setting: Setting,
        reply: &mut Reply,
    ) -> Option<Vote> {
        if self.slide.is_only_words() {
            let chips = self.chips_at_the_foot(&mut area);
            self.show_only_words(ui, area);
            let (pen, corner) = (
                Pen::new(ui),
                area.with_max_y(area.top() + TITLE_HEIGHT)
                    .shrink2(vec2(12.0, 0.0)),
            );
            pen.line_in(
                corner,
                Align2::RIGHT_CENTER,
                counter,
                plain(16.0),
                pen.colours.dim,
            );
            return self.show_choices(ui, &chips);
        }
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
        if setting.is_unfolded && setting.is_editing {
            // The editor has timelines of its own.
            panels.push(Panel::Controls);
            panels.retain(|&panel| panel != Panel::Timelines);
        } else if setting.is_unfolded {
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

        let is_lone = area.aspect_ratio() > 1.7
            && panels == [Panel::Stage]
            && !self
                .slide
                .scene
                .content
                .wants_a_wide_stage(&self.slide.scene.view);
        let mut chips = if is_lone {
            Vec::new()
        } else {
            self.chips_at_the_foot(&mut area)
        };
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
        let words = footer.with_max_y(footer.bottom() - GAP);
        self.say(ui, words);
        overline
            .into_iter()
            .for_each(|area| self.overline(ui, area, setting.is_editing));
        let title = heading
            .with_max_x(heading.right() - COUNTER_WIDTH - if is_as_prepared { 0.0 } else { 200.0 });
        self.places = Some(WordPlaces { title, words });
        reply.action = reply
            .action
            .or(self.heading(ui, heading, counter, is_as_prepared));
        let on_stage = self
            .is_at_rest()
            .then(|| self.mark_stage(ui, layout.stage))
            .flatten();
        on_stage.or(self.show_choices(ui, &chips))
    }

    fn chips_at_the_foot(&self, area: &mut Rect) -> Vec<Rect> {
        let Some(question) = &self.prepared.question else {
            return Vec::new();
        };
        let row = cut_bottom(area, CHOICES_HEIGHT + GAP).shrink2(vec2(GAP, 0.0));
        columns(
            row.with_max_y(row.bottom() - GAP),
            question.choices.len(),
            GAP,
        )
        .collect()
    }

    pub(super) fn show_only_words(&mut self, ui: &Ui, area: Rect) {
        self.places = Some(words_page(&self.prepared, self.is_revealed).show(ui, area));
    }

    /// Hides what has not been taught, and what would answer a question.
    pub(super) fn address_the_room(&mut self, is_unfolded: bool) {
        let (is_guessing, panels) = (self.open_question().is_some(), &mut self.session.panels);
        panels.audience = if is_guessing {
            Audience::Guessing
        } else {
            Audience::Room
        };
        panels.is_explored = is_unfolded;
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

    fn overline(&self, ui: &Ui, area: Rect, is_editing: bool) {
        let words = match &self.prepared.question {
            Some(question) if is_editing || self.is_revealed && !self.prepared.title.is_empty() => {
                &question.prompt
            }
            _ => t!("lesson-question-overline"),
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
            let button = Button::new(t!("lesson-back-to-the-slide"))
                .labelled(t!("lesson-back-to-the-slide-label"))
                .key(t!("lesson-back-to-the-slide-keys"));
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
            Some(question) if self.is_revealed => self
                .vote
                .as_ref()
                .and_then(|vote| vote.why_not(question))
                .unwrap_or(&question.reason),
            Some(_) if self.prepared.say.is_empty() => t!("lesson-predict"),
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
