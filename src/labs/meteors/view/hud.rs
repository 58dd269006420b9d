//! The game's own furniture: lives, score, flashes and game over.

use std::f32::consts::TAU;

use egui::{Align2, Key, Rect, Stroke, Ui, Vec2, vec2};

use crate::kit::camera::{Camera, on_screen};
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, glide_seconds, plain};
use crate::kit::touch::{self, Hand};
use crate::kit::widgets::Button;
use crate::kit::words::grouped;
use crate::lab::{Audience, PanelContext, PanelOutput};
use crate::language::t;
use crate::meteors::{CLOSE_SHAVE_POINTS, FLASH_FRAMES, FlashKind, Game, LIVES};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Request {
    NewRound,
}

pub(super) fn show(
    ui: &mut Ui,
    [header, screen, footer]: [Rect; 3],
    game: &Game,
    is_steered: bool,
    context: &PanelContext,
    output: &mut PanelOutput,
) -> Option<Request> {
    let pen = Pen::new(ui);
    let colours = pen.colours;
    let advice = match (context.is_playing(), game.round().is_some(), is_steered) {
        _ if context.audience != Audience::User => "",
        (true, true, _) if context.hand != Hand::Mouse => t!("meteors-advice-steer-by-touch"),
        (false, ..) if context.hand != Hand::Mouse && context.finger_edits => {
            t!("meteors-advice-edit-by-touch")
        }
        (false, ..) if context.hand != Hand::Mouse => t!("meteors-advice-step-by-touch"),
        (true, true, true) => t!("meteors-advice-steer"),
        (true, true, false) => t!("meteors-advice-take-over"),
        (true, false, _) => t!("meteors-advice-pause"),
        (false, ..) => t!("meteors-advice-step"),
    };
    pen.words_in(footer.shrink2(vec2(4.0, 2.0)), advice, 16.0, colours.dim);

    let round = game.round()?;
    let header = header.shrink2(vec2(12.0, 0.0));

    let word = pen.line_in(
        header,
        Align2::LEFT_CENTER,
        t!("meteors-hud-lives"),
        plain(16.0),
        colours.dim,
    );
    for life in 0..LIVES {
        let tip = word.right_center() + vec2(18.0 + 23.0 * life as f32, -8.0);
        let colour = if life < round.lives {
            colours.text
        } else {
            colours.rule
        };
        pen.arrowhead(tip, Vec2::UP, 16.0, colour);
    }
    let score = pen.line_in(
        header,
        Align2::RIGHT_CENTER,
        &grouped(round.score()),
        bold(21.0),
        colours.text,
    );
    let caption = match round.best {
        0 => t!("meteors-hud-score").to_owned(),
        best => t!("meteors-hud-best-and-score", best),
    };
    pen.line_in(
        header.with_max_x(score.left() - 8.0),
        Align2::RIGHT_CENTER,
        &caption,
        plain(16.0),
        colours.dim,
    );

    if !round.is_over() {
        return None;
    }
    // A paused stage is being looked at, so the news keeps to the top.
    let button = if context.is_playing() {
        game_over_card(&pen, screen, round.score())
    } else if touch::is_phone(ui) {
        Rect::from_center_size(header.center_bottom() + vec2(0.0, 24.0), vec2(230.0, 28.0))
    } else {
        pen.line_in(
            header.with_max_x(header.center().x - 70.0),
            Align2::RIGHT_CENTER,
            t!("meteors-hud-game-over"),
            bold(18.0),
            colours.trouble,
        );
        Rect::from_min_size(header.center() - vec2(60.0, 14.0), vec2(160.0, 28.0))
    };
    let again = Button::new(t!("meteors-play-again"))
        .labelled(match (context.hand, context.is_playing()) {
            (Hand::Mouse, _) => t!("meteors-hud-again-with-key"),
            (_, false) if touch::is_phone(ui) => t!("meteors-hud-over-and-again"),
            _ => t!("meteors-play-again"),
        })
        .primary()
        .show(ui, touch::grown(ui, button));
    let pressed_enter = ui.input(|input| input.key_pressed(Key::Enter))
        && ui.memory(|memory| memory.focused().is_none());
    if !again.clicked() && !pressed_enter {
        return None;
    }
    if !context.is_playing() {
        output.commands.push(crate::replay::Command::TogglePlay);
    }
    output.wants_to_steer = true;
    Some(Request::NewRound)
}

/// Returns the place for its button.
fn game_over_card(pen: &Pen, screen: Rect, score: u64) -> Rect {
    let card = Rect::from_center_size(screen.center(), vec2(260.0, 150.0));
    let colours = pen.colours;
    pen.rect_filled(card, 12.0, colours.card);
    let at = |y: f32| card.center_top() + vec2(0.0, y);
    pen.text(
        at(32.0),
        Align2::CENTER_CENTER,
        t!("meteors-hud-game-over"),
        bold(30.0),
        colours.text,
    );
    pen.text(
        at(66.0),
        Align2::CENTER_CENTER,
        t!("meteors-hud-final-score", score),
        plain(18.0),
        colours.dim,
    );
    Rect::from_center_size(at(112.0), vec2(200.0, 38.0))
}

pub(super) fn flashes(pen: &Pen, camera: Camera, game: &Game, is_playing: bool) {
    let colours = pen.colours;
    if let Some(round) = game.round().filter(|round| !round.is_over()) {
        let ship = &game.bodies()[0];
        let centre = camera.point(ship.bounds().centre());
        let radius = camera.length(ship.size.x * 0.75);
        if round.shield_frames > 0 {
            let strength = (round.shield_frames as f32 / 40.0).min(1.0);
            pen.circle_stroke(
                centre,
                radius.max(12.0),
                Stroke::new(2.5, colours.sought.gamma_multiply(strength)),
            );
        } else if radius < 16.0 {
            // On a large field the ship would be lost among the meteors.
            pen.circle_stroke(centre, 14.0, Stroke::new(2.0, colours.text));
        }
        if is_playing {
            let nozzle = centre + vec2(0.0, radius * 0.6);
            let tip = nozzle + (vec2(0.0, 0.6) - on_screen(ship.velocity) / 600.0) * radius;
            let half = vec2(radius * 0.13, 0.0);
            let flame = vec![nozzle - half, nozzle + half, tip];
            pen.add(egui::Shape::convex_polygon(
                flame,
                colours.focus,
                Stroke::NONE,
            ));
        }
    }

    let is_calm = is_playing && glide_seconds(pen.ctx()) == 0.0;
    for flash in game.flashes().iter().filter(|_| !is_calm) {
        let at = camera.point(flash.at);
        let age = flash.age as f32 / FLASH_FRAMES as f32;
        let fade = (1.0 - age).powi(2);
        match flash.kind {
            FlashKind::Bounce => {
                sparks(pen, at, camera.length(26.0).max(7.0), (age * 1.8).min(1.0))
            }
            FlashKind::LifeLost => {
                pen.rect_filled(
                    pen.clip_rect(),
                    0.0,
                    colours.trouble.gamma_multiply(0.22 * fade),
                );
                pen.circle_stroke(
                    at,
                    20.0 + 70.0 * age,
                    Stroke::new(5.0, colours.trouble.gamma_multiply(fade)),
                );
                sparks(pen, at, 80.0, age);
            }
            FlashKind::CloseShave => {
                let text = t!("meteors-hud-close-shave", points = CLOSE_SHAVE_POINTS);
                let colour = colours.good;
                let at = at - vec2(0.0, 28.0 + 20.0 * age);
                pen.text(
                    at,
                    Align2::CENTER_BOTTOM,
                    text,
                    bold(17.0),
                    colour.gamma_multiply(1.0 - age * age),
                );
            }
        }
    }
}

fn sparks(pen: &Pen, centre: egui::Pos2, reach: f32, age: f32) {
    let stroke = Stroke::new(2.5, pen.colours.trouble.gamma_multiply(1.0 - age));
    for spark in 0..8 {
        let way = Vec2::angled(TAU * (spark as f32 + 0.3) / 8.0) * reach;
        pen.line_segment(
            [
                centre + way * (0.15 + 0.7 * age),
                centre + way * (0.55 + 0.45 * age),
            ],
            stroke,
        );
    }
}
