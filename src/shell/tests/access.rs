//! Using the window by keyboard or screen reader, and coming back to it after a while.

use super::Window;
use crate::replay::Mode;
use std::collections::BTreeSet;

use egui::accesskit::{Action, Live, Role};
use egui::{Key, ViewportId};
use egui_kittest::kittest::{NodeT, Queryable};

/// The stage is worked by the mouse, and the dots of a lesson only repeat Back and Next.
fn assert_tab_reaches_every_control(window: &mut Window, place: &str) {
    window.wait_for_work();
    let controls = window.0.query_all_by(|node| {
        node.data().supports_action(Action::Click) && node.role() != Role::Canvas
    });
    let mut unreached: BTreeSet<String> = controls
        .map(|control| control.accesskit_node())
        .filter(|node| {
            ![Role::Unknown, Role::GenericContainer, Role::ScrollBar].contains(&node.role())
        })
        .map(|node| {
            let name = node
                .label()
                .unwrap_or_else(|| panic!("{place}: a {:?} has no name", node.role()));
            // Choices, pages and lessons are nothing but their names.
            let is_plain = name.get(1..3) == Some(": ")
                || name.starts_with("Page ")
                || name.starts_with("Lesson ");
            assert!(
                is_plain || node.description().is_some(),
                "{place}: {name} does not explain itself"
            );
            name
        })
        .filter(|name| !name.starts_with("Page "))
        .collect();
    assert!(unreached.len() > 10, "{place}");
    for _ in 0..2 * unreached.len() {
        window.0.key_press(Key::Tab);
        window.wait(1);
        let focused = window
            .0
            .query_all_by(|node| node.is_focused())
            .filter_map(|node| node.accesskit_node().label());
        focused.for_each(|name| {
            unreached.remove(&name);
        });
    }
    assert!(unreached.is_empty(), "{place}: {unreached:?}");
}

#[test]
fn every_control_has_a_name_and_an_explanation_and_can_be_reached_with_tab() {
    for (name, pages) in [
        ("meteor-game", &[][..]),
        ("around-the-wall", &["edit", "ask"]),
        ("waypoints", &["edit"]),
        ("back-and-forth", &["sight", "crowd", "edit"]),
    ] {
        let mut window = Window::on(name);
        window.press(Key::ArrowRight, 1);
        for tab in 0..window.session().lab.tabs().len() {
            window.session().tab = tab;
            assert_tab_reaches_every_control(&mut window, &format!("{name}, tab {tab}"));
        }
        for page in pages {
            let mut view = window.session().view();
            view.options.insert("controls".into(), (*page).into());
            window.session().lab.set_view(&view).unwrap();
            assert_tab_reaches_every_control(&mut window, &format!("{name}, {page}"));
        }
    }
    let mut window = Window::on("meteor-game").simple();
    window.session().is_welcoming = true;
    assert_tab_reaches_every_control(&mut window, "the first screen");
    let mut window = Window::on("astar-by-hand");
    window.app().driver().turn_to(8, 0);
    assert_tab_reaches_every_control(&mut window, "a question");
    window.app().workspace.lessons.close();
    assert_tab_reaches_every_control(&mut window, "the lessons");
}

#[test]
fn the_sentence_is_a_live_region() {
    let mut window = Window::on("eight-sprites");
    window.press(Key::ArrowRight, 3);
    let headline = window.readout().narration.headline;
    assert_eq!(
        window
            .0
            .get_by_label_contains(&headline)
            .accesskit_node()
            .live(),
        Live::Polite
    );
}

#[test]
fn with_motion_off_nothing_glides_or_starts_by_itself() {
    let mut window = Window::on("eight-sprites");
    window.click("Menu");
    window.click("Turn motion off");
    window.press(Key::Num3, 1);
    assert_eq!(
        (window.mode(), window.0.ctx.global_style().animation_time),
        (Mode::Paused, 0.0)
    );
}

#[test]
fn after_being_hidden_the_game_goes_on_with_no_leap_and_no_key_held() {
    let mut window = Window::on("meteor-game");
    window.click_at(window.area("Stage").center());
    window.0.key_down(Key::ArrowLeft);
    window.wait(5);
    let frame = window.position().0;
    let mut hide = |is_hidden: bool, seconds: f64| {
        let viewport = window
            .0
            .input_mut()
            .viewports
            .entry(ViewportId::ROOT)
            .or_default();
        (viewport.occluded, viewport.minimized) = (Some(is_hidden), Some(is_hidden));
        window.0.input_mut().time = Some(seconds);
        window.wait(1);
    };
    (1..100).for_each(|minute| hide(true, 60.0 * f64::from(minute)));
    hide(false, 7200.0);
    assert!((frame..=frame + 6).contains(&window.position().0));
    assert_eq!(window.mode(), Mode::Playing);
    assert!(!window.says("Slowed"));
    assert_eq!(
        window.app().frame.keyboard.steering(),
        Some(crate::geometry::Vec2::ZERO)
    );
}

#[test]
fn a_key_held_after_a_long_rest_acts_once() {
    let mut window = Window::on("eight-sprites");
    window.0.input_mut().time = Some(60.0);
    for _ in 0..2 {
        window.0.key_down(Key::Space);
        window.wait(1);
        assert_eq!(window.mode(), Mode::Playing);
    }
}
