//! Clickers, other layouts, and keys that are let go in any order.

use egui::{Event, Key, Modifiers};

use super::Window;

impl Window {
    /// `key` is what it writes, and `place` where it lies on a US keyboard.
    fn key(&mut self, key: Key, place: Key, pressed: bool) {
        self.0.event(Event::Key {
            key,
            physical_key: Some(place),
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
        self.wait(1);
    }

    fn tap_key(&mut self, key: Key, place: Key) {
        self.key(key, place, true);
        self.key(key, place, false);
    }
}

#[test]
fn the_arrows_turn_a_presented_lessons_slides_and_down_and_up_step() {
    let mut window = Window::on("astar-by-hand");
    window.app().preferences.motion = false;
    window.press(Key::F5, 1);
    window.press(Key::ArrowRight, 4);
    window.press(Key::ArrowLeft, 1);
    assert_eq!(window.app().driver().lesson_pages().unwrap().0, 3);
    let (_, step) = window.position();
    window.press(Key::ArrowDown, 2);
    window.press(Key::ArrowUp, 1);
    assert_eq!(window.position().1, step + 1);
}

#[test]
fn plus_goes_on_working_when_shift_is_let_go_first() {
    let mut window = Window::on("eight-sprites");
    for _ in 0..2 {
        window.key(Key::Plus, Key::Equals, true);
        window.key(Key::Equals, Key::Equals, false);
    }
    assert_eq!(window.session().panels.zoom.aim.zoom, 2.25);
}

#[test]
fn on_azerty_the_digits_and_the_steering_keys_go_by_their_places() {
    let mut window = Window::on("meteor-game");
    window.click_at(window.area("Stage").center());
    window.key(Key::Z, Key::W, true);
    window.key(Key::Q, Key::A, true);
    assert_eq!(
        window.app().frame.keyboard.steering(),
        Some(crate::geometry::Vec2::new(-1.0, -1.0))
    );
    window.tap_key(Key::Quote, Key::Num4);
    assert!(window.app().driver().is_in_a_lesson());
}

#[test]
fn a_mac_is_told_of_cmd() {
    let context = egui::Context::default();
    context.set_os(egui::os::OperatingSystem::Mac);
    for (keys, meaning) in crate::shell::keys::list() {
        assert!(
            !meaning.contains("Ctrl")
                && !crate::shell::keys::spelt(&context, keys).contains("Ctrl")
        );
    }
}

#[test]
fn escape_closes_the_slide_dialog_and_keeps_what_was_typed() {
    let mut window = Window::on("eight-sprites");
    window.press(Key::M, 1);
    window.wait(2);
    window.choose("Speaker notes");
    window.0.event(Event::Text("Go slowly".into()));
    window.press(Key::Escape, 2);
    assert!(window.app().dialog.is_none());
    window.press(Key::M, 1);
    window.wait(2);
    window.assert_shows(&["Go slowly"]);
}

#[test]
fn a_key_that_is_held_when_an_export_begins_does_not_steer_its_frames() {
    let hash_later = |is_held: bool| {
        let mut window = Window::on("meteor-game");
        window.click_at(window.area("Stage").center());
        window.key(Key::ArrowLeft, Key::ArrowLeft, true);
        window.press_with(Modifiers::COMMAND, Key::E);
        if !is_held {
            window.session().lab.steer(None);
        }
        window.go_to_frame(90);
        window.app().driver().state_hash()
    };
    assert_eq!(hash_later(true), hash_later(false));
}

#[test]
fn a_heavy_lesson_opens_at_once_and_its_check_can_be_cancelled() {
    let slides =
        "[[slides]]\nframe = 7000\nscene = { kind = 'sweep', game.meteors = 3000 }\n".repeat(20);
    let mut window = Window::on("eight-sprites");
    window.drop_bytes(
        "a.toml",
        format!("version = 1\nkind = 'lesson'\n{slides}").into_bytes(),
    );
    window.assert_says("Checking the slides");
    window.click("Cancel");
    assert!(!window.app().workspace.work());
}
