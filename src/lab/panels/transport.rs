//! The bottom of the window: one row for frames, and one for the steps inside a frame.

use egui::{Align2, Rect, Stroke, Ui, vec2};

use super::scrubbers;
use crate::kit::layout::{columns, cut_left, cut_right, cut_top};
use crate::kit::paint::Pen;
use crate::kit::theme::{CORNER, plain};
use crate::kit::touch::{self, TARGET};
use crate::kit::widgets::{self, Button, Icon};
use crate::kit::words::{compact, rounded};
use crate::lab::panel_io::Audience;
use crate::lab::readout::TimeUnit;
use crate::lab::{Detail, LabSession};
use crate::language::t;
use crate::replay::{Command, Direction, Mode, Outline, Playback, Unit};

const SPACE: f32 = 6.0;
const NARROWEST_WITH_WORDS: f32 = 72.0;

/// On a phone.
pub(crate) const SHEET_HEIGHT: f32 = 4.0 * (TARGET + 2.0);

/// Where the parts go. One that is `None` is left out.
struct Slots {
    play: Option<Rect>,
    speed: Rect,
    frame: Option<Rect>,
    event: Option<Rect>,
    frame_caption: Rect,
    frames: Rect,
    slow: Rect,
    pace: Rect,
    step: Option<Rect>,
    phase: Rect,
    step_caption: Option<Rect>,
    steps: Rect,
}

impl Slots {
    fn wide(area: Rect, has_frames: bool) -> Self {
        let mut lower = area.shrink2(vec2(8.0, 7.0));
        let mut upper = cut_top(&mut lower, 34.0);
        cut_top(&mut lower, SPACE);
        let caption = |row: &mut Rect| {
            cut_left(row, 8.0);
            cut_right(row, 8.0);
            next(row, 150.0)
        };
        Self {
            play: Some(next(&mut upper, 96.0)),
            speed: next(&mut upper, 58.0),
            frame: has_frames.then(|| next(&mut upper, 116.0)),
            event: Some(next(
                &mut upper,
                if has_frames { 116.0 } else { 232.0 + SPACE },
            )),
            frame_caption: caption(&mut upper),
            frames: upper,
            slow: next(&mut lower, 96.0),
            pace: next(&mut lower, 58.0),
            step: Some(next(&mut lower, 116.0)),
            phase: next(&mut lower, 116.0),
            step_caption: Some(caption(&mut lower)),
            steps: lower,
        }
    }

    /// Play, steps and events are on the bar below.
    fn narrow(mut area: Rect, has_frames: bool) -> Self {
        let [mut first, frames, mut third, steps] = [(); 4]
            .map(|()| cut_top(&mut area, TARGET + 2.0))
            .map(|row| row.with_max_y(row.bottom() - 2.0));
        Self {
            play: None,
            speed: next(&mut first, 48.0),
            frame: has_frames.then(|| next(&mut first, 132.0)),
            event: None,
            frame_caption: first,
            frames,
            slow: next(&mut third, 82.0),
            pace: next(&mut third, 54.0),
            step: None,
            phase: third,
            step_caption: None,
            steps,
        }
    }
}

pub(crate) fn show(
    ui: &mut Ui,
    area: Rect,
    session: &mut LabSession,
    detail: Detail,
) -> Vec<Command> {
    let (pen, has_frames) = (Pen::new(ui), session.lab.frame().is_some());
    let mut slots = if touch::is_phone(ui) {
        Slots::narrow(area, has_frames)
    } else {
        pen.hline(
            area.x_range(),
            area.top(),
            Stroke::new(1.0, pen.colours.rule),
        );
        Slots::wide(area, has_frames)
    };
    if detail == Detail::Full && !touch::is_phone(ui) {
        session.show_layout_switch(
            ui,
            cut_right(&mut slots.frames, super::simple::SWITCH_WIDTH),
            t!("window-simple-view"),
        );
    }
    let playback = session.playback;
    let is_guessing = session.panels.audience == Audience::Guessing;
    let mut commands = Vec::new();
    let mut ask = |command: Option<Command>| commands.extend(command);

    ask(slots
        .play
        .and_then(|slot| play_button(ui, slot, playback.mode)));
    let speed = rate_menu(
        ui,
        slots.speed,
        t!("panel-speed-of-play"),
        "×",
        &Playback::SPEEDS,
        playback.speed,
    );
    ask(speed.map(Command::SetSpeed));
    ask(slots
        .frame
        .and_then(|slot| stepper(ui, slot, t!("panel-frame"), Unit::Frame, ["[", "]"])));
    let event = session.lab_view().event_unit();
    ask(slots.event.and_then(|slot| {
        let keys = ["PageUp", "PageDown"];
        named_stepper(ui, slot, event.title(), event.moves(), Unit::Event, keys)
    }));
    let mut track = session.lab_view().track(pen.colours);
    if is_guessing {
        (track.marks, track.last) = (Vec::new(), track.position);
    }
    caption(
        &pen,
        slots.frame_caption,
        &track.unit.caption(track.position),
    );
    ask(scrubbers::frames(ui, slots.frames, &track).map(Command::SeekFrame));

    let slow = match playback.mode {
        Mode::PlayingSteps => Button::new(t!("panel-pause-the-steps")).icon(Icon::Pause),
        _ => Button::new(t!("panel-play-the-steps-slowly")).icon(Icon::Play),
    };
    let slow = slow
        .labelled(t!("panel-steps"))
        .key("Shift + Space")
        .show(ui, slots.slow);
    ask(slow.clicked().then_some(Command::TogglePlaySteps));
    let (paces, pace) = (&Playback::STEP_PACES, playback.steps_per_second);
    let pace = rate_menu(
        ui,
        slots.pace,
        t!("panel-steps-per-second"),
        "/s",
        paces,
        pace,
    );
    ask(pace.map(Command::SetStepsPerSecond));
    ask(slots
        .step
        .and_then(|slot| stepper(ui, slot, t!("panel-step"), Unit::Step, ["←", "→"])));
    ask(stepper(
        ui,
        slots.phase,
        t!("panel-phase"),
        Unit::Phase,
        ["Shift + ←", "Shift + →"],
    ));

    if is_guessing || playback.mode == Mode::Playing && has_frames {
        slots
            .step_caption
            .into_iter()
            .for_each(|slot| caption(&pen, slot, t!("panel-steps")));
        pen.rect_filled(slots.steps.shrink2(vec2(0.0, 4.0)), 5.0, pen.colours.stage);
        let hint = if is_guessing {
            t!("panel-steps-hidden")
        } else {
            t!("panel-pause-to-step")
        };
        pen.line_in(
            slots.steps,
            Align2::CENTER_CENTER,
            hint,
            plain(15.0),
            pen.colours.dim,
        );
        return commands;
    }
    let outline = session.lab.outline();
    slots
        .step_caption
        .into_iter()
        .for_each(|slot| caption(&pen, slot, &step_caption(outline, playback.step)));
    ask(scrubbers::steps(ui, slots.steps, outline, playback.step).map(Command::SeekStep));
    commands
}

/// A phone's large buttons: an event and a step each way, with Play between them.
pub(crate) fn step_bar(
    ui: &mut Ui,
    mut area: Rect,
    mode: Mode,
    event: TimeUnit,
) -> Option<Command> {
    let far = [
        cut_left(&mut area, TARGET + 4.0),
        cut_right(&mut area, TARGET + 4.0),
    ];
    let slots: Vec<Rect> = columns(area, 3, 4.0).collect();
    let [previous_event, next_event] = event.moves();
    let buttons = [
        (
            far[0].with_max_x(far[0].right() - 4.0),
            previous_event,
            "",
            Icon::FarBack,
            Command::Move(Unit::Event, Direction::Back),
        ),
        (
            slots[0],
            t!("panel-previous-step"),
            t!("panel-step"),
            Icon::Back,
            Command::Move(Unit::Step, Direction::Back),
        ),
        (
            slots[2],
            t!("panel-next-step"),
            t!("panel-step"),
            Icon::Forward,
            Command::Move(Unit::Step, Direction::Forward),
        ),
        (
            far[1].with_min_x(far[1].left() + 4.0),
            next_event,
            "",
            Icon::FarForward,
            Command::Move(Unit::Event, Direction::Forward),
        ),
    ];
    let mut asked = play_button(ui, slots[1], mode);
    for (slot, name, label, icon, command) in buttons {
        let label = if slot.width() < NARROWEST_WITH_WORDS {
            ""
        } else {
            label
        };
        asked = asked.or(Button::new(name)
            .labelled(label)
            .icon(icon)
            .show(ui, slot)
            .clicked()
            .then_some(command));
    }
    asked
}

pub(crate) fn step_caption(outline: &Outline, step: u64) -> String {
    let more = if outline.is_partial { "+" } else { "" };
    match step {
        0 if outline.is_partial => t!("panel-step-count-so-far", steps = compact(outline.steps)),
        0 => t!("panel-step-count", steps = outline.steps),
        step => t!("panel-at-step", step, steps = compact(outline.steps) + more),
    }
}

fn next(row: &mut Rect, width: f32) -> Rect {
    let slot = cut_left(row, width);
    cut_left(row, SPACE);
    slot
}

fn caption(pen: &Pen, slot: Rect, text: &str) {
    let galley = pen.fitted(text, plain(17.0), 13.0, slot.size(), pen.colours.text);
    pen.galley_in(slot, Align2::LEFT_CENTER, galley, pen.colours.text);
}

pub(super) fn play_button(ui: &mut Ui, area: Rect, mode: Mode) -> Option<Command> {
    let play = match mode {
        Mode::Paused => Button::new(t!("panel-play")).icon(Icon::Play),
        _ => Button::new(t!("panel-pause")).icon(Icon::Pause),
    };
    let play = if area.width() < NARROWEST_WITH_WORDS {
        play.labelled("")
    } else {
        play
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
    let moves = match unit {
        Unit::Frame => TimeUnit::Frame.moves(),
        Unit::Event => TimeUnit::Event.moves(),
        Unit::Step => TimeUnit::Step.moves(),
        Unit::Phase => [t!("panel-previous-phase"), t!("panel-next-phase")],
    };
    named_stepper(ui, area, name, moves, unit, keys)
}

fn named_stepper(
    ui: &mut Ui,
    area: Rect,
    name: &str,
    [previous, next]: [&str; 2],
    unit: Unit,
    keys: [&str; 2],
) -> Option<Command> {
    let pen = Pen::new(ui);
    pen.rect_filled(area, CORNER, pen.colours.card);
    let mut middle = area;
    let ends = [
        cut_left(&mut middle, touch::reach(ui, 32.0)),
        cut_right(&mut middle, touch::reach(ui, 32.0)),
    ];
    pen.line_in(
        middle,
        Align2::CENTER_CENTER,
        name,
        plain(15.0),
        pen.colours.dim,
    );

    let ways = [
        (Direction::Back, previous, Icon::Back),
        (Direction::Forward, next, Icon::Forward),
    ];
    let mut command = None;
    for (((direction, name, icon), end), key) in ways.into_iter().zip(ends).zip(keys) {
        if Button::new(name)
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
        // A slide sets a pace of its own.
        .chain((!rates.contains(&current)).then_some(&current))
        .map(|&rate| (rate, rounded(rate, 2) + unit))
        .collect();
    let mut chosen = current;
    widgets::choice(ui, area, name, &mut chosen, &choices);
    (chosen != current).then_some(chosen)
}
