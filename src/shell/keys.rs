//! What each key does, and when the arrows steer rather than step.

use egui::{Context, Event, Key, Modifiers};

use crate::action::{Action, Closer, Page};
use crate::geometry::Vec2;
use crate::language::t;
use crate::replay::Direction::{self, Back, Forward};
use crate::replay::{Command, Unit};

const DIGITS: [Key; Page::COUNT] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];
const STEERING: [(Key, Key, Vec2); 4] = [
    (Key::ArrowLeft, Key::A, Vec2::new(-1.0, 0.0)),
    (Key::ArrowRight, Key::D, Vec2::new(1.0, 0.0)),
    (Key::ArrowUp, Key::W, Vec2::new(0.0, -1.0)),
    (Key::ArrowDown, Key::S, Vec2::new(0.0, 1.0)),
];

/// On a Mac, shortcuts take Cmd.
pub(super) fn spelt(context: &Context, keys: &str) -> String {
    let keys = (keys.replace("plus", t!("key-plus"))).replace("minus", t!("key-minus"));
    if context.os().is_mac() {
        keys.replace("Ctrl", "Cmd")
    } else {
        keys
    }
}

/// How many of [`list`] a newcomer needs.
pub(super) const MAIN_KEYS: usize = 8;

/// For the list that `?` opens.
pub(super) fn list() -> Vec<(&'static str, &'static str)> {
    vec![
        ("Space", t!("key-play")),
        ("→  ←", t!("key-step")),
        (t!("key-frame.keys"), t!("key-frame")),
        ("PageDown, Up", t!("key-turn")),
        ("R", t!("key-restart")),
        ("C", t!("key-controls")),
        ("1  2  3  4  5", t!("key-tabs")),
        (t!("key-present.keys"), t!("key-present")),
        ("Shift + Space", t!("key-play-steps")),
        ("↓  ↑", t!("key-presented-step")),
        ("Shift + →  ←", t!("key-phase")),
        ("I", t!("key-sort")),
        ("J", t!("key-mark")),
        ("End, Home", t!("key-ends")),
        (t!("key-steer.keys"), t!("key-steer")),
        ("Ctrl + Enter", t!("key-run")),
        ("Ctrl + Z, Y", t!("key-undo")),
        ("V", t!("key-close-up")),
        ("E", t!("key-enlarge")),
        ("T", t!("key-theme")),
        (t!("key-blank.keys"), t!("key-blank")),
        ("L", t!("key-spotlight")),
        ("Q", t!("key-qr-code")),
        ("N", t!("key-notes")),
        ("M", t!("key-add-slide")),
        ("Ctrl + O, S", t!("key-files")),
        ("Ctrl + E", t!("key-export")),
        ("K, Ctrl + V", t!("key-links")),
        (t!("key-zoom.keys"), t!("key-zoom")),
        (t!("key-text-size.keys"), t!("key-text-size")),
        ("WASD", t!("key-pan")),
        ("Tab, Enter", t!("key-focus")),
    ]
}

/// Where the keys are being used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Window,
    PresentedLab,
    PresentedLesson,
}

/// What a key writes depends on the layout and on Shift. Its place does not.
#[derive(Clone, Copy)]
struct Stroke {
    key: Key,
    place: Key,
}

impl Stroke {
    fn way(self) -> Option<Vec2> {
        STEERING
            .iter()
            .find(|&&(arrow, letter, _)| arrow == self.key || letter == self.place)
            .map(|&(.., way)| way)
    }
}

#[derive(Default)]
pub(super) struct Keyboard {
    is_steering: bool,
    /// egui's own list goes by what a key writes, so a `?` that is let go as `/` stays in it.
    down: Vec<Stroke>,
    /// The places that were down when steering ended. They do nothing until they are let go.
    left_over: Vec<Key>,
}

impl Keyboard {
    pub fn start_steering(&mut self) {
        self.is_steering = true;
    }

    pub fn stop_steering(&mut self) {
        if std::mem::take(&mut self.is_steering) {
            self.left_over = self.down.iter().map(|stroke| stroke.place).collect();
        }
    }

    /// For when keys may have been let go unheard.
    pub fn forget_held_keys(&mut self) {
        self.down.clear();
    }

    /// The direction held, if the user is steering.
    pub fn steering(&self) -> Option<Vec2> {
        let is_held = |way: &Vec2| self.down.iter().any(|stroke| stroke.way() == Some(*way));
        let held = STEERING.iter().map(|&(.., way)| way).filter(is_held);
        self.is_steering
            .then(|| held.fold(Vec2::ZERO, |sum, way| sum + way))
    }

    pub fn read(&mut self, context: &Context, is_playing: bool, setting: Setting) -> Vec<Action> {
        if !is_playing {
            self.stop_steering();
        }
        let widget_has_keys = keep_focus_for_keyboard_users(context);
        let (mut actions, mut has_clicked) = (Vec::new(), false);
        for event in context.input(|input| input.events.clone()) {
            let (key, place, pressed, modifiers) = match event {
                Event::Key {
                    key,
                    physical_key,
                    pressed,
                    modifiers,
                    ..
                } => (key, physical_key, pressed, modifiers),
                Event::PointerButton { .. } => {
                    has_clicked = true;
                    continue;
                }
                // A browser is silent about keys that are let go while a syllable is composed.
                Event::WindowFocused(false) | Event::Ime(_) => {
                    self.forget_held_keys();
                    continue;
                }
                _ => continue,
            };
            let stroke = Stroke {
                key,
                place: place.unwrap_or(key),
            };
            let was_down = self
                .down
                .extract_if(.., |held| {
                    held.place == stroke.place || place.is_none() && held.key == key
                })
                .count()
                > 0;
            let repeat = pressed && was_down;
            self.down.extend(pressed.then_some(stroke));
            if !repeat {
                self.left_over.retain(|&held| held != stroke.place);
            }
            let is_arrow = STEERING.iter().any(|(arrow, ..)| *arrow == key);
            let steers = is_arrow || !modifiers.command && stroke.way().is_some();
            let saves = modifiers.command && key == Key::S;
            // After a slow pass, letters can arrive together with the click into their field.
            let may_be_typed = has_clicked && !modifiers.command && key.name().len() == 1;
            let taken = (context.text_edit_focused() || may_be_typed) && !saves
                || self.left_over.contains(&stroke.place)
                || (steers && self.is_steering)
                || (widget_has_keys && (is_arrow || key == Key::Space));
            if let Some(action) =
                action_for(stroke, modifiers, setting).filter(|_| pressed && !taken)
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

fn action_for(stroke: Stroke, modifiers: Modifiers, setting: Setting) -> Option<Action> {
    let (key, is_presenting) = (stroke.key, setting != Setting::Window);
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
        (Key::Z, true) if modifiers.shift => Action::Revise(Direction::Forward),
        (Key::Z, true) => Action::Revise(Direction::Back),
        (Key::O, true) => Action::OpenFile,
        (Key::Y, true) => Action::Revise(Direction::Forward),
        (Key::S, true) => Action::Save,
        (Key::E, true) => Action::Export,
        (Key::Plus | Key::Equals, _) => zoom(Closer::In),
        (Key::Minus, _) => zoom(Closer::Out),
        (Key::Num0, _) => zoom(Closer::Fit),
        (_, true) => return None,
        (Key::Space, _) if modifiers.shift => Action::Time(Command::TogglePlaySteps),
        (Key::Space, _) => Action::Time(Command::TogglePlay),
        // Many clickers send only these two.
        (Key::ArrowRight, _) if setting == Setting::PresentedLesson => Action::Turn(Forward),
        (Key::ArrowLeft, _) if setting == Setting::PresentedLesson => Action::Turn(Back),
        (Key::ArrowDown, _) if setting == Setting::PresentedLesson => go(step_or_phase, Forward),
        (Key::ArrowUp, _) if setting == Setting::PresentedLesson => go(step_or_phase, Back),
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
        (Key::Q, _) if is_presenting && stroke.way().is_none() => Action::ToggleQrCode,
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
        (Key::ArrowUp | Key::ArrowDown, _) => return None,
        // On AZERTY the digits' keys write other signs, and the keys of WASD other letters.
        _ => match DIGITS
            .iter()
            .position(|&digit| digit == key || digit == stroke.place)
        {
            Some(index) => Action::Show(Page::tabs()[index]),
            None => Action::Pan(stroke.way()?),
        },
    })
}
