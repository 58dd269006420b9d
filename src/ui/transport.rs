//! The bottom of the window: one row for frames, and one for the steps inside a frame.

use egui::{Align2, Rect, Stroke, Ui, vec2};

use super::lab::{Audience, Cue, Lab};
use super::layout::{cut_left, cut_right, cut_top};
use super::paint::Pen;
use super::scrubbers;
use super::theme::{CORNER, plain};
use super::widgets::{self, Button, Icon};
use super::words::{compact, counted, grouped, rounded};
use crate::replay::{Command, Direction, Mode, Outline, Playback, Unit};

const SPACE: f32 = 6.0;

pub(super) fn show(ui: &mut Ui, area: Rect, lab: &mut dyn Lab, cue: &mut Cue) {
    let pen = Pen::new(ui);
    pen.hline(
        area.x_range(),
        area.top(),
        Stroke::new(1.0, pen.colours.rule),
    );
    let mut steps_row = area.shrink2(vec2(8.0, 7.0));
    let mut frames_row = cut_top(&mut steps_row, 34.0);
    cut_top(&mut steps_row, SPACE);
    let (playback, is_guessing) = (cue.playback, cue.audience == Audience::Guessing);
    let mut ask = |command: Option<Command>| cue.commands.extend(command);

    let row = &mut frames_row;
    ask(play_button(ui, next(row, 96.0), playback.mode));
    let speed = rate_menu(
        ui,
        next(row, 58.0),
        "Speed of play",
        "×",
        &Playback::SPEEDS,
        playback.speed,
    );
    ask(speed.map(Command::SetSpeed));
    let event_keys = ["PageUp", "PageDown"];
    if lab.frame().is_some() {
        ask(stepper(
            ui,
            next(row, 116.0),
            "Frame",
            Unit::Frame,
            ["[", "]"],
        ));
        ask(stepper(
            ui,
            next(row, 116.0),
            "Event",
            Unit::Event,
            event_keys,
        ));
    } else {
        ask(stepper(
            ui,
            next(row, 232.0 + SPACE),
            "Expansion",
            Unit::Event,
            event_keys,
        ));
    }

    let mut track = lab.track(&playback, pen.colours);
    if is_guessing {
        (track.marks, track.last) = (Vec::new(), track.position);
    }
    caption(
        &pen,
        row,
        &format!("{} {}", track.unit, grouped(track.position as u64)),
    );
    ask(scrubbers::frames(ui, *row, &track).map(Command::SeekFrame));

    let row = &mut steps_row;
    let slow = match playback.mode {
        Mode::PlayingSteps => Button::new("Pause the steps").icon(Icon::Pause),
        _ => Button::new("Play the steps slowly").icon(Icon::Play),
    };
    let slow = slow
        .labelled("Steps")
        .key("Shift + Space")
        .show(ui, next(row, 96.0));
    ask(slow.clicked().then_some(Command::TogglePlaySteps));
    let (paces, pace) = (&Playback::STEP_PACES, playback.steps_per_second);
    let pace = rate_menu(ui, next(row, 58.0), "Steps per second", "/s", paces, pace);
    ask(pace.map(Command::SetStepsPerSecond));
    ask(stepper(
        ui,
        next(row, 116.0),
        "Step",
        Unit::Step,
        ["←", "→"],
    ));
    ask(stepper(
        ui,
        next(row, 116.0),
        "Phase",
        Unit::Phase,
        ["Shift + ←", "Shift + →"],
    ));

    if is_guessing || playback.mode == Mode::Playing && lab.frame().is_some() {
        caption(&pen, row, "Steps");
        pen.rect_filled(row.shrink2(vec2(0.0, 4.0)), 5.0, pen.colours.stage);
        let hint = if is_guessing {
            "Hidden until the answer"
        } else {
            "Pause to step inside a frame"
        };
        pen.line_in(
            *row,
            Align2::CENTER_CENTER,
            hint,
            plain(15.0),
            pen.colours.dim,
        );
        return;
    }
    let outline = lab.outline();
    let position = step_caption(outline, playback.step);
    caption(&pen, row, &position);
    ask(scrubbers::steps(ui, *row, outline, playback.step).map(Command::SeekStep));
}

pub(super) fn step_caption(outline: &Outline, step: u64) -> String {
    let more = if outline.is_partial { "+" } else { "" };
    match step {
        0 if outline.is_partial => format!("{}+ steps", compact(outline.steps)),
        0 => counted(outline.steps, "step"),
        step => format!("Step {} of {}{more}", grouped(step), compact(outline.steps)),
    }
}

fn next(row: &mut Rect, width: f32) -> Rect {
    let slot = cut_left(row, width);
    cut_left(row, SPACE);
    slot
}

fn caption(pen: &Pen, row: &mut Rect, text: &str) {
    cut_left(row, 8.0);
    cut_right(row, 8.0);
    let slot = next(row, 150.0);
    let galley = pen.fitted(text, plain(17.0), 13.0, slot.size(), pen.colours.text);
    let placed = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), slot);
    pen.galley(placed.min, galley, pen.colours.text);
}

pub(super) fn play_button(ui: &mut Ui, area: Rect, mode: Mode) -> Option<Command> {
    let play = match mode {
        Mode::Paused => Button::new("Play").icon(Icon::Play),
        _ => Button::new("Pause").icon(Icon::Pause),
    };
    play.key("Space")
        .primary()
        .show(ui, area)
        .clicked()
        .then_some(Command::TogglePlay)
}

/// A name between a back button and a forward button.
pub(super) fn stepper(
    ui: &mut Ui,
    area: Rect,
    name: &str,
    unit: Unit,
    keys: [&str; 2],
) -> Option<Command> {
    let pen = Pen::new(ui);
    pen.rect_filled(area, CORNER, pen.colours.card);
    let mut middle = area;
    let ends = [cut_left(&mut middle, 32.0), cut_right(&mut middle, 32.0)];
    pen.line_in(
        middle,
        Align2::CENTER_CENTER,
        name,
        plain(15.0),
        pen.colours.dim,
    );

    let ways = [
        (Direction::Back, "Previous", Icon::Back),
        (Direction::Forward, "Next", Icon::Forward),
    ];
    let mut command = None;
    for (((direction, word, icon), end), key) in ways.into_iter().zip(ends).zip(keys) {
        let name = format!("{word} {}", name.to_lowercase());
        if Button::new(&name)
            .labelled("")
            .icon(icon)
            .key(key)
            .show(ui, end)
            .clicked()
        {
            command = Some(Command::Move(unit, direction));
        }
    }
    command
}

fn rate_menu(
    ui: &mut Ui,
    area: Rect,
    name: &str,
    unit: &str,
    rates: &[f64],
    current: f64,
) -> Option<f64> {
    let choices: Vec<(f64, String)> = rates
        .iter()
        .rev()
        .map(|&rate| (rate, rounded(rate, 2) + unit))
        .collect();
    let mut chosen = current;
    widgets::choice(ui, area, name, &mut chosen, &choices);
    (chosen != current).then_some(chosen)
}
