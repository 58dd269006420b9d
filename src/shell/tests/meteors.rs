use egui::{Event, Key, Modifiers};

use super::Window;
use crate::replay::Mode;

#[test]
fn eight_sprites_take_56_checks_then_28_then_8() {
    let mut window = Window::on("eight-sprites");
    assert_eq!(window.mode(), Mode::Paused);
    for (broad, checks, tests) in [
        ("Brute force", 56, 56),
        ("Every pair once", 28, 28),
        ("Sweep and prune", 8, 1),
    ] {
        window.pick_broad_phase(broad);
        window.press(Key::End, 1);
        window.assert_says(&format!("took {checks} checks and {tests} mask test"));
    }
    window.press(Key::Home, 1);
    window.press(Key::PageDown, 1);
    window.assert_says("Prune: E needs no check with the 6 sprites after H.");
    window.assert_says("Current line: prune the rest");
    window.press(Key::PageDown, 3);
    window.assert_says("G and D are recorded as a hit.");
    window.assert_says("mask tests: 1");
    window.press(Key::ArrowLeft, 2);
    window.assert_says("mask tests: 0");
}

#[test]
fn in_the_near_miss_only_boxes_hit() {
    let mut window = Window::on("near-miss");
    window.press_with(Modifiers::SHIFT, Key::ArrowRight);
    window.press_with(Modifiers::SHIFT, Key::ArrowRight);
    window.press(Key::ArrowRight, 2);
    window.assert_says("The boxes of B and A hit, but their pixels miss.");
    window.click("Boxes");
    window.assert_says("which counts as a hit");
}

#[test]
fn the_skip_misses_the_hit_on_the_left() {
    let mut window = Window::on("off-screen");
    window.press(Key::PageDown, 1);
    window.assert_says("F is off screen");
    window.press(Key::End, 1);
    window.assert_says("It found 1 hit.");
    window.click("Skip off screen");
    window.press(Key::End, 1);
    window.assert_says("It found 2 hits.");
}

#[test]
fn a_slider_acts_at_once_while_paused_and_undo_brings_the_future_back() {
    let mut window = Window::on("meteor-game");
    window.wait(50);
    window.press(Key::OpenBracket, 10);
    let (frame, checks) = (window.position().0, window.counter("checks"));
    window.slide("Meteors", 500.0);
    assert_eq!(window.counter("brute force"), "250,500");
    window.slide("Frame timeline", 1e6);
    assert_eq!(window.position().0, frame);

    window.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.counter("checks"), checks);
    window.slide("Frame timeline", 1e6);
    assert_eq!(window.position().0, frame + 10);
}

#[test]
fn arrows_steer_after_a_click_and_a_held_key_does_not_step_after_the_pause() {
    let mut window = Window::on("meteor-game");
    window.click("Stage");
    window.0.key_down(Key::ArrowRight);
    window.wait(30);
    assert_eq!(window.mode(), Mode::Playing);

    window.press(Key::Space, 1);
    window.0.event(Event::Key {
        key: Key::ArrowRight,
        physical_key: None,
        pressed: true,
        repeat: true,
        modifiers: Modifiers::NONE,
    });
    window.wait(2);
    assert_eq!((window.mode(), window.position().1), (Mode::Paused, 0));

    window.0.key_up(Key::ArrowRight);
    window.press(Key::ArrowRight, 1);
    assert_eq!(window.position().1, 1);
}

#[test]
fn play_lights_no_line_and_changes_its_sentence_at_most_once_a_second() {
    use egui_kittest::kittest::{NodeT, Queryable};
    let mut window = Window::on("meteor-game");
    window.slide("Meteors", 100.0);
    let mut sentences = Vec::new();
    for _ in 0..150 {
        window.wait(1);
        assert!(window.readout().code.rows.iter().all(|row| !row.lit));
        sentences.push(
            window
                .0
                .get_by_label_contains("checks per frame.")
                .accesskit_node()
                .value(),
        );
    }
    sentences.dedup();
    assert!((2..=4).contains(&sentences.len()), "{sentences:?}");
}

#[test]
fn the_game_ends_and_starts_again() {
    let mut window = Window::on("meteor-game");
    window.slide("Speed", 300.0);
    window.click("Stage");
    window.go_to_frame(3000);
    window.wait(1);
    assert!(window.says("Play again"));
    window.click("Play again");
    assert_eq!(window.mode(), Mode::Playing);
    window.wait(2);
    assert!(!window.says("Play again"));
}
