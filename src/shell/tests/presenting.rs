use egui::{Key, vec2};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::documents::{Document, Lesson};
use crate::host::pretend::PretendHost;
use crate::labs::presets;

fn presented(document: Document) -> Window {
    let mut window = Window::open(document, vec2(1920.0, 1080.0), PretendHost::default());
    window.app().preferences.motion = false;
    window.press(Key::F5, 1);
    window.wait_for_work();
    window
}

fn assert_is_legible(window: &Window, name: &str) {
    for (text, size, is_cut_short) in window.texts() {
        let pixels = size * window.0.ctx.pixels_per_point();
        assert!(
            pixels >= 24.0 && !is_cut_short,
            "{name}: {text:?} at {pixels} px, cut short: {is_cut_short}"
        );
    }
}

#[test]
fn no_presented_text_is_under_24_pixels_or_cut_short() {
    for preset in presets::all() {
        let mut window = presented(preset.scene.clone().into());
        for _ in 0..8 {
            assert_is_legible(&window, preset.name);
            window.press(Key::PageDown, 1);
        }
    }
    for lesson in Lesson::built_in() {
        let mut window = presented(lesson.clone().into());
        for _ in 0..=window.app().driver().lesson_presses() {
            assert_is_legible(&window, &lesson.title);
            window.press(Key::PageDown, 1);
            window.wait_for_work();
        }
    }
}

#[test]
fn a_clicker_blanks_the_screen_and_its_next_press_only_brings_the_picture_back() {
    let mut window = presented(Document::built_in("astar-by-hand").unwrap());
    for blank in [Key::B, Key::Period] {
        let page = window.app().driver().lesson_pages();
        window.press(blank, 1);
        assert!(window.app().frame.presenter.is_blank);
        window.press(Key::PageDown, 1);
        assert!(!window.app().frame.presenter.is_blank);
        assert_eq!(window.app().driver().lesson_pages(), page);
    }
    assert!(window.0.query_by_label("Menu").is_none());
    window.press(Key::Escape, 1);
    assert!(window.0.query_by_label("Menu").is_some());
}

#[test]
fn a_mouse_left_on_the_stage_points_at_nothing_until_it_moves() {
    let mut window = presented(Document::built_in("astar-by-hand").unwrap());
    window.press(Key::PageDown, 1);
    let is_pointing = |window: &Window| {
        window
            .texts()
            .iter()
            .any(|(text, ..)| text.contains("a wall") && text.len() < 20)
    };
    window.0.hover_at(window.0.ctx.content_rect().center());
    window.wait(3);
    assert!(is_pointing(&window));
    window.press(Key::PageDown, 1);
    assert!(!is_pointing(&window));
}
