//! The opening screen, and what a newcomer tries first.

use egui::accesskit::{Action, Role};
use egui::{Event, Key, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Window;
use super::chase::paused_at;
use crate::lab::LabSession;
use crate::labs::presets;
use crate::replay::Mode;

fn opening() -> Window {
    let mut window = Window::on("meteor-game");
    *window.session() = LabSession::new(&presets::all()[0].scene, true);
    window.app().preferences.all_controls = false;
    window.wait_for_work();
    window
}

#[test]
fn the_first_screen_plays_with_few_controls_and_leads_to_lesson_1() {
    let mut window = opening();
    let is_control = |role: Role| {
        ![
            Role::Canvas,
            Role::Unknown,
            Role::GenericContainer,
            Role::ScrollBar,
        ]
        .contains(&role)
    };
    let controls = window
        .0
        .query_all_by(|node| node.data().supports_action(Action::Click) && is_control(node.role()));
    let names: Vec<_> = controls
        .map(|control| {
            (
                control.accesskit_node().role(),
                control.accesskit_node().label(),
            )
        })
        .collect();
    assert!(names.len() <= 22, "{names:?}");
    assert_eq!(window.mode(), Mode::Playing);
    window.click("New here? Start a lesson");
    window.assert_says("By the end, you will be able to");
    window.press(Key::Num1, 1);
    window.click("All controls");
    window.assert_says("Next phase");
}

#[test]
fn the_sort_is_one_step_until_the_user_goes_inside() {
    let mut window = Window::on("eight-sprites");
    window.press(Key::ArrowRight, 1);
    window.assert_says("The list is sorted by each sprite's left edge. That took 16 comparisons.");
    window.press(Key::ArrowRight, 1);
    window.assert_says("The sweep reaches E");
    window.press(Key::ArrowLeft, 1);
    window.click("Step through the sort");
    window.press(Key::ArrowRight, 1);
    assert_eq!(window.position(), (0, 3));
    window.click("Finish the sort");
    window.press(Key::ArrowLeft, 1);
    assert_eq!(window.position(), (0, 1));

    // By its number, the sort's last step is still the move that it was.
    window.slide("Step timeline", 41.0);
    window.assert_says("C moves to place 8.");
}

#[test]
fn counters_explain_themselves_under_the_pointer_and_the_focus() {
    let mut window = Window::on("eight-sprites");
    window.0.hover_at(window.area("checks: 0").center());
    window.wait(90);
    window.assert_says("How many pairs the broad phase has looked at");
    window.0.get_by_label("compares: 0").focus();
    window.wait(3);
    window.assert_says("How many times the sort has compared");
}

#[test]
fn a_sliders_value_can_be_typed_and_a_wrong_one_is_refused() {
    let mut window = paused_at("back-and-forth", 5);
    let mut type_in = |text: &str, key: Key| {
        window.click("Type monster speed");
        window.wait(1);
        window.0.event(Event::Text(text.into()));
        window.press(Key::Enter, 1);
        let complains = window.says("Type a number from 10 to 400.");
        window.press(key, 1);
        (window.session().lab.fact("speed", 0).unwrap(), complains)
    };
    assert_eq!(type_in("142", Key::Escape), ("142".into(), false));
    assert_eq!(type_in("9000", Key::Escape), ("142".into(), true));
}

#[test]
fn a_plot_gives_its_values_zooms_and_goes_to_the_frame_that_is_clicked() {
    let mut window = paused_at("back-and-forth", 500);
    let plot = window.0.get_by_label_contains("Plot of distance").rect();
    let at_four_seconds = plot.lerp_inside(vec2(4.12 / 10.14, 0.5));
    window.0.hover_at(at_four_seconds);
    window.wait(3);
    window.assert_says("time, s: 4\nNearest node: 74");
    window.0.event(Event::Zoom(4.0));
    window.wait(2);
    window.click_at(at_four_seconds + vec2(plot.width() / 10.14, 0.0));
    assert_eq!(window.position(), (255, 0));
    window.click("Fit the plot");
    window.click_at(at_four_seconds);
    assert_eq!(window.position(), (240, 0));
}
