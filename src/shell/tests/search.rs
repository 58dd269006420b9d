use egui::{Key, Modifiers, Pos2, vec2};

use super::Window;
use crate::replay::Mode;

/// The middle of a cell of `around-the-wall`, which is 9 by 6.
pub(super) fn cell(window: &Window, x: f32, y: f32) -> Pos2 {
    let stage = window.area("Stage");
    stage.center() + vec2(6.5, 10.0) + vec2(x - 4.0, y - 2.5) * (stage.height() - 28.0) / 6.0
}

#[test]
fn keys_step_through_expansions_and_the_walk_back() {
    let mut window = Window::on("around-the-wall");
    assert_eq!(window.mode(), Mode::Paused);
    window.press(Key::ArrowRight, 2);
    window.assert_says("(0, 2) is new, so it joins the open list.");
    window.press(Key::PageDown, 1);
    window.assert_says("Expand (2, 3)");
    window.press(Key::CloseBracket, 2);
    window.assert_says("expanded: 4");
    window.press_with(Modifiers::SHIFT, Key::ArrowRight);
    window.assert_says("Go back from (7, 3) to its parent, (7, 2).");
    window.press(Key::End, 1);
    window.assert_says("The cheapest path costs 9.66, in 8 moves.");
    window.click("4 moves");
    window.assert_says("path cost: 12");
    window.slide("Expansion timeline", 3.0);
    window.assert_says("expanded: 3");
}

#[test]
fn dragging_and_painting_show_the_result_at_once_and_can_be_undone() {
    let mut window = Window::on("around-the-wall");
    window.drag(cell(&window, 7.0, 3.0), cell(&window, 4.0, 3.0));
    window.assert_says("path cost: 3");
    window.drag(cell(&window, 1.0, 3.0), cell(&window, 0.0, 3.0));
    window.assert_says("path cost: 4");
    window.drag(cell(&window, 2.0, 0.0), cell(&window, 2.0, 5.0));
    window.assert_says("there is no path");
    window.press_with(Modifiers::COMMAND, Key::Z);
    window.assert_says("path cost: 4");
    window.press_with(Modifiers::COMMAND, Key::Y);
    window.click("Edit");
    window.click("Clear the map");
    window.assert_says("path cost: 4");
}

#[test]
fn the_waypoint_preset_meets_a_dead_end_and_improves_the_goal() {
    let mut window = Window::on("waypoints");
    window.press(Key::PageDown, 3);
    window.assert_says("Expand E");
    window.press(Key::PageDown, 6);
    window.press(Key::ArrowLeft, 1);
    window.assert_says("I gets a cheaper route, so its parent is now H.");
}

#[test]
fn playing_the_walled_in_goal_expands_every_reachable_cell_and_stops() {
    let mut window = Window::on("walled-in");
    window.click("Speed of play");
    window.click("8×");
    window.press(Key::Space, 1);
    window.wait(150);
    assert_eq!(window.mode(), Mode::Paused);
    window.assert_says("no path");
    window.assert_says("expanded: 42");
}
