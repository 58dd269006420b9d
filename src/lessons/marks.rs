//! What a slide draws over its scene: the pointer, and the choices.

use egui::{
    Align2, Color32, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::prepared::Pointer;
use super::shown_slide::{ShownSlide, SlideState, Vote};
use crate::kit::layout::{cut_left, cut_right};
use crate::kit::paint::Pen;
use crate::kit::theme::{CORNER, Palette, bold, plain};
use crate::kit::{touch, widgets};
use crate::lab::{Choice, Topic};
use crate::labs::meteors::MeteorScene;
use crate::language::t;

/// In points. Something with no size of its own gets a ring this wide.
const SMALLEST_RING: f32 = 54.0;

/// What the reveal says of a choice.
#[derive(Clone, Copy)]
enum Verdict {
    Right,
    WronglyPicked,
}

impl ShownSlide {
    /// Returns a choice that was clicked on the stage. In practice, a student may also pick there
    /// what the choices leave out.
    pub(super) fn mark_stage(
        &mut self,
        ui: &Ui,
        stage: Option<Rect>,
        is_practice: bool,
    ) -> Option<Vote> {
        let picked = stage
            .filter(|_| is_practice)
            .and_then(|stage| self.take_a_pick(ui, stage));
        self.ring_and_letter(ui, stage).map(Vote::Choice).or(picked)
    }

    /// Also crosses out a wrong one.
    fn take_a_pick(&mut self, ui: &Ui, stage: Rect) -> Option<Vote> {
        let question = self.prepared.question.as_ref()?;
        let camera = self.session.panels.camera?;
        let model = self.session.lab.as_mut();
        if let SlideState::Answered(vote @ Vote::Place(name)) = &self.state
            && !vote.is_right(question)
        {
            let pen = Pen::new(ui).within(stage);
            let place = camera.rect(model.place_of(name)?);
            pen.outline(place, 8.0, 3.0, pen.colours.trouble);
            pen.circle_filled(place.right_top(), 9.0, pen.colours.stage);
            pen.cross(place.right_top(), 5.0, 3.0, pen.colours.trouble);
        }
        if self.state != SlideState::AsOpened || question.on_stage.is_empty() {
            return None;
        }
        // It takes drags too, so that a hurried click paints no wall.
        let sense = if touch::is_phone(ui) {
            Sense::CLICK
        } else {
            Sense::CLICK | Sense::DRAG
        };
        let response = ui.interact(stage, ui.scope_id().with("any pick"), sense);
        let at = response
            .interact_pointer_pos()
            .filter(|_| response.clicked())?;
        let name = model.name_at(camera.world(at))?;
        let is_near = touch::grown(ui, camera.rect(model.place_of(&name)?))
            .expand2(vec2(24.0, 6.0))
            .contains(at);
        (is_near && question.on_stage.contains_key(&name)).then_some(Vote::Place(name))
    }

    fn ring_and_letter(&self, ui: &Ui, stage: Option<Rect>) -> Option<usize> {
        let (pen, panels) = (Pen::new(ui), &self.session.panels);
        let is_phone = touch::is_phone(ui);
        let on_stage = |place| Some((panels.camera?.rect(place), stage?));
        let subject = self
            .open_question()
            .and_then(|question| question.subject)
            .map(|place| Pointer::Place(String::new(), place));
        let own = self.prepared.pointer.as_ref();
        // A landmark of a question, such as a counter, matters once it holds the answer.
        let own = own.filter(|own| {
            self.prepared.question.is_none()
                || self.is_revealed() == matches!(own, Pointer::Landmark(_))
        });
        let ring_landmarks = |name: &str, margin: f32| {
            let areas = panels
                .landmarks
                .iter()
                .filter(|(own, _)| own.eq_ignore_ascii_case(name));
            pen.extend(areas.flat_map(|(_, area)| ring(pen.colours, area.expand(margin), false)));
        };
        match subject.as_ref().or(own) {
            Some(Pointer::Place(name, _))
                if panels.camera.is_none()
                    || panels.landmarks.iter().any(|(own, _)| own == name) =>
            {
                ring_landmarks(name, 5.0)
            }
            // This question is about a box of the tree, which the stage has yet to draw.
            Some(&Pointer::Place(_, place))
                if subject.is_some() && self.slide.ask == Some(Topic::Skip) =>
            {
                if let Some((area, stage)) = on_stage(place) {
                    pen.within(stage)
                        .dashed_outline(area.expand(3.0), 3.0, pen.colours.text);
                }
            }
            Some(&Pointer::Place(_, place)) => {
                if let Some((area, stage)) = on_stage(place) {
                    // Around sprites, a rectangle would be taken for a bounding box.
                    let are_sprites = self.slide.scene.content.is::<MeteorScene>();
                    let margin = match are_sprites {
                        true => area.size() * 0.42 + vec2(8.0, 8.0),
                        false if is_phone => vec2(3.0, 3.0),
                        false => vec2(12.0, 12.0),
                    };
                    let size = (area.size() + margin).max(Vec2::splat(
                        if (is_phone || are_sprites) && area.width() > 0.0 {
                            0.0
                        } else {
                            SMALLEST_RING
                        },
                    ));
                    let around = Rect::from_center_size(area.center(), size);
                    let shapes = ring(
                        pen.colours,
                        around,
                        are_sprites || area.size() == Vec2::ZERO,
                    );
                    match panels.ring_slot {
                        Some(slot) => pen.within(stage).set(slot, shapes.to_vec()),
                        None => pen.within(stage).extend(shapes),
                    }
                }
            }
            Some(Pointer::Landmark(name)) => ring_landmarks(name, 1.0),
            None => {}
        }
        let mut clicked = None;
        for (index, choice) in self.open_question()?.choices.iter().enumerate() {
            let Some((area, stage)) = choice.place.and_then(on_stage) else {
                continue;
            };
            let id = ui.scope_id().with(("place", index));
            let response = ui.interact(
                touch::grown(ui, area.intersect(stage)),
                id,
                Sense::CLICK | Sense::DRAG,
            );
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Button,
                    true,
                    t!("lesson-choice-cell", letter = choice.letter),
                )
            });
            clicked = clicked.or(response.clicked().then_some(index));
            let pen = pen.within(stage);
            pen.outline(area.shrink(1.0), 6.0, 3.0, pen.colours.text);
            letter(
                &pen,
                if is_phone {
                    area.right_top().min(stage.max - vec2(10.0, 10.0))
                } else {
                    area.right_top() + vec2(-4.0, 4.0)
                },
                if is_phone { 9.0 } else { 12.0 },
                choice,
                pen.colours.text,
            );
        }
        clicked
    }

    /// Returns a choice that was clicked.
    pub(super) fn show_choices(&self, ui: &Ui, chips: &[Rect]) -> Option<Vote> {
        let question = self.prepared.question.as_ref()?;
        let pen = Pen::new(ui);
        let colours = Palette::of(ui);
        let mut clicked = None;
        for (index, (choice, mut chip)) in question
            .choices
            .iter()
            .zip(chips.iter().copied())
            .enumerate()
        {
            let (verdict, ink) = match self.is_revealed() {
                false => (None, colours.text),
                true if index == question.answer => (Some(Verdict::Right), colours.good),
                true if self.vote() == Some(&Vote::Choice(index)) => {
                    (Some(Verdict::WronglyPicked), colours.trouble)
                }
                true => (None, colours.dim),
            };
            let response = ui.interact(chip, ui.scope_id().with(("choice", index)), Sense::click());
            let name = spoken(choice, verdict);
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, !self.is_revealed(), name.trim())
            });
            clicked = clicked.or(response.clicked().then_some(index));
            let fill = match verdict {
                None if self.is_revealed() => colours.page,
                None if response.hovered() => colours.rule,
                None => colours.card,
                Some(_) => colours.wash(ink),
            };
            pen.rect_filled(chip, CORNER, fill);
            let (width, rim) = if verdict.is_none() {
                (1.0, colours.rule)
            } else {
                (3.0, ink)
            };
            pen.outline(chip, CORNER, width, rim);
            widgets::focus_ring(ui, &response);
            // Where room is short, the words matter more than the die.
            let is_narrow = chip.width() < 150.0;
            if choice.is_on_stage {
                letter(
                    &pen,
                    cut_left(&mut chip, if is_narrow { 32.0 } else { 46.0 }).center(),
                    if is_narrow { 11.0 } else { 15.0 },
                    choice,
                    ink,
                )
            } else if is_narrow {
                cut_left(&mut chip, 8.0);
            } else {
                die(&pen, cut_left(&mut chip, 46.0).center(), index + 1, ink)
            }
            let corner = cut_right(
                &mut chip,
                match (touch::is_phone(ui), verdict) {
                    (false, _) => 34.0,
                    (true, None) => 2.0,
                    (true, _) => 28.0,
                },
            )
            .center();
            match verdict {
                None => {}
                Some(Verdict::Right) => {
                    pen.text(
                        corner,
                        Align2::CENTER_CENTER,
                        "✓",
                        bold(if is_narrow { 18.0 } else { 24.0 }),
                        ink,
                    );
                }
                Some(Verdict::WronglyPicked) => pen.cross(corner, 7.0, 3.0, ink),
            }
            let text_ink = if ink == colours.dim {
                ink
            } else {
                colours.text
            };
            let words = pen.fitted(
                &choice.text,
                plain(if touch::is_phone(ui) { 16.0 } else { 20.0 }),
                12.0,
                chip.size() * vec2(1.0, 0.9),
                text_ink,
            );
            pen.galley_in(chip, Align2::LEFT_CENTER, words, text_ink);
        }
        clicked.map(Vote::Choice)
    }
}

fn spoken(Choice { letter, text, .. }: &Choice, verdict: Option<Verdict>) -> String {
    match verdict {
        None => format!("{letter}: {text}"),
        Some(Verdict::Right) => t!("lesson-choice-right", letter, text),
        Some(Verdict::WronglyPicked) => t!("lesson-choice-picked", letter, text),
    }
}

fn letter(pen: &Pen, centre: Pos2, radius: f32, choice: &Choice, fill: Color32) {
    pen.circle(centre, radius, fill, Stroke::new(1.5, pen.colours.stage));
    let room = Rect::from_center_size(centre, Vec2::splat(radius * 2.0));
    pen.line_in(
        room,
        Align2::CENTER_CENTER,
        &choice.letter,
        bold((radius * 1.35).round()),
        pen.colours.stage,
    );
}

fn die(pen: &Pen, centre: Pos2, pips: usize, fill: Color32) {
    pen.rect_filled(Rect::from_center_size(centre, Vec2::splat(28.0)), 6.0, fill);
    let pairs = [vec2(7.0, -7.0), vec2(7.0, 7.0), vec2(7.0, 0.0)]
        .into_iter()
        .take(pips / 2);
    for offset in pairs
        .flat_map(|offset| [offset, -offset])
        .chain((pips % 2 == 1).then_some(Vec2::ZERO))
    {
        pen.circle_filled(centre + offset, 3.2, pen.colours.stage);
    }
}

/// In the colour of text, which no algorithm uses for a meaning of its own.
fn ring(colours: &Palette, area: Rect, is_round: bool) -> [Shape; 2] {
    [
        (7.0, colours.stage.gamma_multiply(0.7)),
        (3.5, colours.text),
    ]
    .map(|stroke| match is_round {
        true => Shape::ellipse_stroke(area.center(), area.size() / 2.0, stroke),
        false => Shape::rect_stroke(area, 10.0, stroke, StrokeKind::Middle),
    })
}
