//! A lesson's pages on a narrow screen.

use egui::{Rect, Ui, vec2};

use super::Setting;
use super::open_lesson::OpenLesson;
use super::pages::onward;
use super::shown_slide::{ShownSlide, Vote};
use super::slide_page::{SlideLayout, Surroundings};
use crate::action::Action;
use crate::kit::layout::{columns, cut_bottom, cut_left, cut_right, cut_top};
use crate::kit::paint::Pen;
use crate::kit::theme::plain;
use crate::kit::touch::TARGET;
use crate::kit::widgets::{Button, Icon};
use crate::lab::{Audience, Detail, LOWEST_STAGE, Layout, Panel, Room, SPACE};
use crate::language::t;
use crate::replay::Direction;

const COUNTERS_HEIGHT: f32 = 56.0;
const LOWEST_PANEL: f32 = 230.0;

impl OpenLesson {
    pub fn show_on_a_phone(
        &mut self,
        ui: &mut Ui,
        mut room: Room,
        is_unfolded: bool,
    ) -> Option<Action> {
        let (mut action, is_over) = (None, self.page == self.last_page());
        let around = self.surroundings(Setting::default());
        match &mut self.showing {
            Some(Ok(shown)) if is_unfolded && !shown.slide.is_only_words() => {
                let back = Button::new(t!("lesson-back-to-the-slide")).primary();
                let back = back.show(ui, room.top_row(TARGET));
                action = back.clicked().then_some(Action::BackToSlide);
                shown.address_the_room(true);
                if shown.open_question().is_none() {
                    shown.session.panels.audience = Audience::User;
                }
                shown.session.show_on_a_phone(ui, room, Detail::Fixed);
            }
            Some(Ok(shown)) => {
                if let Some(vote) = shown.show_on_a_phone(ui, room, &around, &mut action) {
                    self.reveal(Some(vote));
                    ui.ctx().request_repaint();
                }
            }
            _ => {
                let onward = match is_over {
                    true => t!("lesson-all-lessons"),
                    false => t!("lesson-next"),
                };
                action = turn_buttons(ui, &mut room.bottom_row(52.0), onward, 0.0);
                self.show_words(ui, room.main);
            }
        }
        if is_over && matches!(action, Some(Action::Turn(Direction::Forward))) {
            action = Some(Action::ListLessons);
        }
        action
    }
}

/// Back and on at the two ends of `row`, which keeps `middle` points between them.
fn turn_buttons(ui: &mut Ui, row: &mut Rect, onward: &str, middle: f32) -> Option<Action> {
    let back = Button::new(t!("lesson-back"))
        .labelled("")
        .icon(Icon::Back)
        .show(ui, cut_left(row, 52.0));
    cut_left(row, SPACE);
    let next = Button::new(onward)
        .primary()
        .show(ui, cut_right(row, row.width() - middle));
    back.clicked()
        .then_some(Action::Turn(Direction::Back))
        .or(next.clicked().then_some(Action::Turn(Direction::Forward)))
}

impl ShownSlide {
    /// Returns a choice that was tapped.
    fn show_on_a_phone(
        &mut self,
        ui: &mut Ui,
        mut room: Room,
        around: &Surroundings,
        action: &mut Option<Action>,
    ) -> Option<Vote> {
        let is_sideways = room.aside.is_some();
        let mut row = room.bottom_row(if is_sideways { TARGET } else { 52.0 });
        if self.slide.is_a_challenge() {
            let turn = turn_buttons(ui, &mut row, onward(false), 0.0);
            *action = turn.or(self.show_challenge(ui, room.main, room.aside, around));
            return None;
        }
        let heading = cut_top(&mut room.main, if is_sideways { 34.0 } else { 46.0 });
        let (choices, onward) = (self.choice_count(), onward(self.open_question().is_some()));
        // Sideways, the column is short of height.
        let most = if is_sideways {
            choices.max(1)
        } else {
            2 + choices % 2
        };
        let per_row = (2..=most)
            .rfind(|&count| self.choices_fit(ui, room.main.width() / count as f32))
            .unwrap_or(1);
        let mut rows: Vec<Rect> = (0..choices.div_ceil(per_row))
            .map(|_| match is_sideways {
                true => {
                    let row = cut_bottom(&mut room.main, TARGET);
                    cut_bottom(&mut room.main, SPACE);
                    row
                }
                false => room.bottom_row(TARGET),
            })
            .collect();
        rows.reverse();
        let chips: Vec<Rect> = rows
            .into_iter()
            .flat_map(|row| columns(row, per_row, SPACE))
            .collect();
        if self.slide.is_only_words() {
            *action = turn_buttons(ui, &mut row, onward, 0.0);
            self.show_only_words(ui, room.main.union(heading));
            return self.show_choices(ui, &chips);
        }
        let is_tall = room.main.height() > 520.0;
        let words = room.for_words(if is_tall { 128.0 } else { 104.0 });
        let (lab, other) = self.arrange(room.main);
        let middle = if other.is_some() { 146.0 } else { 80.0 };
        *action = turn_buttons(ui, &mut row, onward, middle);
        let (button, its_action) = match self.is_as_prepared() {
            true => (Button::new(t!("lesson-explore")), Action::ToggleControls),
            false => (
                Button::new(t!("lesson-back-to-the-slide"))
                    .wrapping(true)
                    .primary(),
                Action::BackToSlide,
            ),
        };
        let is_clicked = button.show(ui, cut_left(&mut row, 76.0)).clicked();
        *action = action.or(is_clicked.then_some(its_action));
        if let Some(name) = other
            && Button::new(&t!("panel-panel", name))
                .labelled(name)
                .show(ui, row.shrink2(vec2(SPACE, 0.0)))
                .clicked()
        {
            self.is_flipped ^= true;
            ui.ctx().request_repaint();
        }

        let layout = SlideLayout {
            overline: None,
            heading: heading.shrink2(vec2(6.0, 0.0)),
            lab,
            words,
            choices: chips,
        };
        self.draw(ui, &layout, around, action)
    }

    /// Whether each choice can be read whole on a button of this width.
    fn choices_fit(&self, ui: &Ui, width: f32) -> bool {
        let (pen, room) = (
            Pen::new(ui),
            vec2(
                width - if width < 154.0 { 42.0 } else { 80.0 },
                TARGET * 0.9,
            ),
        );
        let mut choices = self
            .prepared
            .question
            .iter()
            .flat_map(|question| &question.choices);
        choices.all(|choice| {
            !pen.fitted(&choice.text, plain(13.0), 13.0, room, pen.colours.text)
                .elided
        })
    }

    /// Where the stage and the code or the plot do not both fit, also returns the one left out.
    fn arrange(&self, mut area: Rect) -> (Layout<'static>, Option<&'static str>) {
        let has = |panel: Panel| self.slide.show.contains(&panel);
        let (panels, side): (&[Panel], _) =
            match [Panel::Plot, Panel::Code, Panel::Counters].map(has) {
                [true, _, false] => (&[Panel::Plot], Some(t!("lesson-swap-to-plot"))),
                [true, _, true] => (
                    &[Panel::Plot, Panel::Counters],
                    Some(t!("lesson-swap-to-plot")),
                ),
                [false, true, false] => (&[Panel::Code], Some(t!("lesson-swap-to-code"))),
                [false, true, true] => (
                    &[Panel::Code, Panel::Counters],
                    Some(t!("lesson-swap-to-code")),
                ),
                [false, false, _] => (&[Panel::Counters], None),
            };
        let (mut layout, mut other, whole) = (Layout::empty(panels), None, area);
        let mut under_the_stage = |height: f32| {
            let side = cut_bottom(&mut area, height);
            cut_bottom(&mut area, SPACE);
            (Some(area), Some(side))
        };
        let least = LOWEST_PANEL + f32::from(has(Panel::Counters)) * (COUNTERS_HEIGHT + 10.0);
        let is_pointed_at = matches!(self.slide.point.as_deref(), Some("plot" | "code"));

        (layout.stage, layout.side) = match side {
            _ if !has(Panel::Stage) => (None, Some(whole)),
            Some(_) if whole.height() >= LOWEST_STAGE + least + 20.0 => {
                under_the_stage(least.max(whole.height() * 0.42))
            }
            Some(name) if is_pointed_at == self.is_flipped => {
                other = Some(name);
                layout.panels = &[Panel::Counters];
                if has(Panel::Counters) {
                    under_the_stage(COUNTERS_HEIGHT)
                } else {
                    (Some(whole), None)
                }
            }
            Some(_) => {
                other = Some(t!("lesson-swap-to-stage"));
                (None, Some(whole))
            }
            None if has(Panel::Counters) => under_the_stage(COUNTERS_HEIGHT),
            None => (Some(whole), None),
        };
        (layout, other)
    }
}
