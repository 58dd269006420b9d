use egui::{Key, Modifiers};

use super::Window;

pub(super) fn paused_at(preset: &str, frame: usize) -> Window {
    let mut window = Window::on(preset);
    window.go_to_frame(frame);
    window.wait(2);
    window
}

#[test]
fn one_monster_sticks_beside_one_that_arrives() {
    let mut window = paused_at("back-and-forth", 600);
    window.assert_says("The nearest-node monster has turned back.");
    assert!(window.counter("reversals").parse::<u32>().unwrap() > 1);
    window.assert_says("The forced-advance monster has arrived.");
}

#[test]
fn a_repath_can_be_stepped_from_nearest_node_to_decision_in_each_pane() {
    let mut window = paused_at("back-and-forth", 130);
    window.press(Key::PageDown, 1);
    assert_eq!(window.position(), (180, 1));
    window.press(Key::ArrowRight, 1);
    window.assert_says("It is before the midpoint");
    window.press(Key::ArrowRight, 3);
    window.assert_says("Current line: take n with lowest g + h");
    window.press_with(Modifiers::SHIFT, Key::ArrowRight);
    window.press(Key::ArrowRight, 1);
    window.assert_says("The bug: the new path leads back to G first.");
    let decision = window.position().1;

    window.click("Stage: Forced advance");
    window.slide("Step timeline", decision as f64);
    window.assert_says("The new path goes straight back, so the monster ignores it.");
    window.press(Key::Home, 1);
    window.click("Stage: Nearest node");
    assert_eq!(window.position(), (180, decision));
}

#[test]
fn the_card_follows_the_sliders_and_the_chase_bears_it_out() {
    for (slider, value, verdict, outcome) in [
        ("Monster speed", 40.0, "Always stuck", "has turned back"),
        ("Repath period", 0.7, "It can get stuck", "has turned back"),
        ("Monster speed", 150.0, "No edge traps it", "has arrived"),
        ("Node spacing", 75.0, "No edge traps it", "has arrived"),
    ] {
        let mut window = paused_at("back-and-forth", 300);
        window.assert_says("Diagonals can trap it");
        window.slide(slider, value);
        window.assert_says(verdict);
        window.press(Key::R, 1);
        window.go_to_frame(900);
        window.wait(1);
        window.assert_says(&format!("The nearest-node monster {outcome}"));
    }
}

#[test]
fn after_the_catch_there_is_no_next_event_to_leap_to() {
    let mut window = paused_at("back-and-forth", 181);
    window.click("Stage: Forced advance");
    window.press(Key::PageDown, 4);
    window.assert_says("The monster has arrived.");
}

#[test]
fn showing_another_policy_changes_no_history() {
    let mut window = paused_at("back-and-forth", 400);
    window.press(Key::OpenBracket, 20);
    window.click("Replan from edge");
    window.slide("Frame timeline", 1e6);
    assert_eq!(window.position().0, 400);
    window.assert_says("The replan-from-edge monster has arrived.");
}

#[test]
fn when_the_target_doubles_back_edge_arrives_first() {
    let mut window = paused_at("doubles-back", 300);
    window.assert_says("The replan-from-edge monster has arrived.");
    window.assert_says("The forced-advance monster has turned back.");
}

#[test]
fn the_target_can_be_dragged_and_steered() {
    let mut dragged = paused_at("back-and-forth", 10);
    let pane = dragged.area("Stage: Nearest node").shrink(20.0);
    dragged.drag(pane.right_top(), pane.right_bottom());

    let mut steered = Window::on("back-and-forth");
    steered.slide("Monster speed", 10.0);
    steered.click("Stage: Nearest node");
    steered.0.key_down(Key::S);
    steered.wait(130);

    for mut window in [dragged, steered] {
        window.press(Key::PageDown, 1);
        window.press(Key::ArrowRight, 1);
        window.assert_says("and P is nearest to the target");
    }
}
