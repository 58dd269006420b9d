//! What each key does, and when the arrows steer rather than step.

use egui::{Context, Event, Key, Modifiers};

use super::action::{Action, Closer, Page};
use super::lab::Revision;
use crate::geometry::Vec2;
use crate::replay::Direction::{Back, Forward};
use crate::replay::{Command, Unit};

const STEERING: [(Key, Key, Vec2); 4] = [
    (Key::ArrowLeft, Key::A, Vec2::new(-1.0, 0.0)),
    (Key::ArrowRight, Key::D, Vec2::new(1.0, 0.0)),
    (Key::ArrowUp, Key::W, Vec2::new(0.0, -1.0)),
    (Key::ArrowDown, Key::S, Vec2::new(0.0, 1.0)),
];

/// For the list that `?` opens.
pub(super) const LIST: &[(&str, &str)] = &[
    ("Space", "play or pause"),
    ("Shift + Space", "play the steps slowly"),
    ("→  ←", "one step"),
    ("PageDown, Up", "next or previous event or slide"),
    ("Shift + →  ←", "one phase"),
    ("I", "inside the sort, or out of it"),
    ("]  [   or   .  ,", "one frame"),
    ("J", "next mark, such as a lost life"),
    ("End, Home", "last or first step of this frame"),
    ("arrows, WASD", "steer, after a click on the stage"),
    ("1  2  3  4", "Meteors, A*, Chase, Lessons"),
    ("R", "restart, or back to the slide"),
    ("Ctrl + Z, Y", "undo or redo an edit"),
    ("V", "close-up of a monster's edge"),
    ("E", "enlarge or shrink the plot"),
    ("T", "dark or light theme"),
    ("F5 or P, Esc", "present, or stop"),
    ("B or .", "blank a presentation"),
    ("L", "spotlight, in a presentation"),
    ("C", "fold the controls out or away"),
    ("N", "speaker notes"),
    ("M", "add this moment as a slide"),
    ("Ctrl + O, S", "open or save"),
    ("Ctrl + E", "export a picture or a table"),
    ("K, Ctrl + V", "copy a link, or open one"),
    ("plus, minus, 0", "zoom the stage; with Ctrl, the text"),
    ("WASD", "pan a zoomed stage"),
    ("Tab, Enter", "go to a control, and use it"),
    ("?", "this list"),
    ("Esc", "close this list"),
];

#[derive(Default)]
pub(super) struct Keyboard {
    is_steering: bool,
    /// Keys that were down when steering ended. They do nothing until they are let go.
    left_over: Vec<Key>,
}

impl Keyboard {
    pub fn start_steering(&mut self) {
        self.is_steering = true;
    }

    pub fn stop_steering(&mut self, context: &Context) {
        if std::mem::take(&mut self.is_steering) {
            self.left_over = context.input(|input| input.keys_down.iter().copied().collect());
        }
    }

    /// The direction held, if the user is steering.
    pub fn steering(&self, context: &Context) -> Option<Vec2> {
        let is_down = |key| context.input(|input| input.key_down(key));
        let held = STEERING
            .iter()
            .filter(|(arrow, letter, _)| is_down(*arrow) || is_down(*letter));
        (self.is_steering).then(|| held.fold(Vec2::ZERO, |sum, (_, _, way)| sum + *way))
    }

    pub fn read(
        &mut self,
        context: &Context,
        is_playing: bool,
        is_presenting: bool,
    ) -> Vec<Action> {
        if !is_playing {
            self.stop_steering(context);
        }
        let widget_has_keys = keep_focus_for_keyboard_users(context);
        if context.text_edit_focused() {
            return Vec::new();
        }

        let mut actions = Vec::new();
        for event in context.input(|input| input.events.clone()) {
            let Event::Key {
                key,
                pressed,
                repeat,
                modifiers,
                ..
            } = event
            else {
                continue;
            };
            if !(pressed && repeat) {
                self.left_over.retain(|&held| held != key);
            }
            let is_arrow = STEERING.iter().any(|(arrow, ..)| *arrow == key);
            let steers = is_arrow
                || !modifiers.command && STEERING.iter().any(|(_, letter, _)| *letter == key);
            let taken = self.left_over.contains(&key)
                || (steers && self.is_steering)
                || (widget_has_keys && (is_arrow || key == Key::Space));
            if let Some(action) =
                action_for(key, modifiers, is_presenting).filter(|_| pressed && !taken)
            {
                let may_repeat = matches!(
                    action,
                    Action::Time(Command::Move(..))
                        | Action::Turn(_)
                        | Action::Revise(_)
                        | Action::Pan(_)
                );
                actions.extend((may_repeat || !repeat).then_some(action));
            }
        }
        actions
    }
}

/// A widget reached with Tab keeps Space and the arrows; one used with the mouse does not.
fn keep_focus_for_keyboard_users(context: &Context) -> bool {
    let Some(focused) = context.memory(|memory| memory.focused()) else {
        return false;
    };
    let used_mouse =
        context.input(|input| input.pointer.any_down() || input.pointer.any_released());
    if used_mouse && !context.text_edit_focused() {
        context.memory_mut(|memory| memory.surrender_focus(focused));
        return false;
    }
    true
}

fn action_for(key: Key, modifiers: Modifiers, is_presenting: bool) -> Option<Action> {
    let step_or_phase = if modifiers.shift {
        Unit::Phase
    } else {
        Unit::Step
    };
    let go = |unit, direction| Action::Time(Command::Move(unit, direction));
    let zoom = if modifiers.command {
        Action::Resize
    } else {
        Action::Zoom
    };
    Some(match (key, modifiers.command) {
        (Key::Z, true) if modifiers.shift => Action::Revise(Revision::Redo),
        (Key::Z, true) => Action::Revise(Revision::Undo),
        (Key::O, true) => Action::OpenFile,
        (Key::Y, true) => Action::Revise(Revision::Redo),
        (Key::S, true) => Action::Save,
        (Key::E, true) => Action::Export,
        (Key::Plus | Key::Equals, _) => zoom(Closer::In),
        (Key::Minus, _) => zoom(Closer::Out),
        (Key::Num0, _) => zoom(Closer::Fit),
        (_, true) => return None,
        (Key::Space, _) if modifiers.shift => Action::Time(Command::TogglePlaySteps),
        (Key::Space, _) => Action::Time(Command::TogglePlay),
        (Key::ArrowRight, _) => go(step_or_phase, Forward),
        (Key::ArrowLeft, _) => go(step_or_phase, Back),
        (Key::PageDown, _) => Action::Turn(Forward),
        (Key::PageUp, _) => Action::Turn(Back),
        (Key::F5 | Key::P, _) => Action::Present(!is_presenting),
        (Key::Escape, _) if is_presenting => Action::Present(false),
        (Key::B | Key::Period, _) if is_presenting => Action::ToggleBlank,
        (Key::Comma, _) if is_presenting => return None,
        (Key::CloseBracket | Key::Period, _) => go(Unit::Frame, Forward),
        (Key::OpenBracket | Key::Comma, _) => go(Unit::Frame, Back),
        (Key::Home, _) => Action::Time(Command::SeekStep(1)),
        (Key::End, _) => Action::Time(Command::SeekStep(u64::MAX)),
        (Key::Num1, _) => Action::Show(Page::Meteors),
        (Key::Num2, _) => Action::Show(Page::Search),
        (Key::Num3, _) => Action::Show(Page::Chase),
        (Key::Num4, _) => Action::Show(Page::Lessons),
        (Key::R, _) => Action::Restart,
        (Key::Backspace, _) => Action::BackToSlide,
        (Key::C, _) => Action::ToggleControls,
        (Key::I, _) => Action::Time(Command::ToggleFold),
        (Key::J, _) => Action::NextMark,
        (Key::K, _) => Action::CopyLink,
        (Key::L, _) => Action::ToggleSpotlight,
        (Key::M, _) => Action::AddSlide,
        (Key::N, _) => Action::ToggleNotes,
        (Key::E, _) => Action::ToggleEnlarged,
        (Key::T, _) => Action::SwitchTheme,
        (Key::Questionmark | Key::Slash | Key::F1, _) => Action::ToggleHelp,
        _ => Action::Pan(STEERING.iter().find(|(_, letter, _)| *letter == key)?.2),
    })
}
