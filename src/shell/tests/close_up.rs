use egui::Key;

use super::Window;
use super::chase::paused_at;

#[test]
fn the_close_up_shows_why_the_monster_is_stuck() {
    let window = paused_at("back-and-forth", 310);
    window.assert_shows(&[
        "midpoint, 71 px",
        "G is nearest",
        "D is nearest",
        "repath at 4 s",
        "turns back at 38 px",
        "turns back at 69 px",
        "turns back at 38 px again",
    ]);
}

#[test]
fn it_steps_both_ways_and_tells_nothing_before_its_step() {
    let mut window = paused_at("back-and-forth", 170);
    window.press(Key::V, 1);
    window.press(Key::PageDown, 1);
    let before = window.texts();
    window.assert_shows(&["38 px", "103 px"]);
    window.press(Key::End, 1);
    window.press(Key::ArrowLeft, 1);
    window.assert_shows(&["38 px", "new path", "turns back at 38 px"]);
    window.press(Key::Home, 1);
    assert_eq!(window.texts(), before);
}

#[test]
fn it_shows_the_lock_the_dropped_path_and_both_starting_costs() {
    let mut window = paused_at("back-and-forth", 190);
    window.click("Replan from edge");
    window.click("Stage: Forced advance");
    window.assert_shows(&["locked until D", "ignored path", "locks at 38 px"]);
    window.click("Stage: Replan from edge");
    window.assert_shows(&["via G: 38 + 141 = 179", "via D: 103"]);
}

#[test]
fn it_works_off_the_edge_and_gives_way_where_there_is_none() {
    let mut window = paused_at("third-node", 130);
    window.press(Key::V, 1);
    window.assert_shows(&["C is nearest", "Not on this edge: walking to C"]);

    let window = Window::of(
        "kind = 'chase'\ngraph.nodes = [[0, 0]]\ntarget.route = [{ at = 0, x = 90, y = 0 }]\nview.close_up = true",
    );
    assert!(window.says("Stage: Nearest node") && !window.says("The whole level"));
}

#[test]
fn a_slide_that_names_the_preset_still_shows_the_level() {
    let mut window =
        Window::of("kind = 'lesson'\n[[slides]]\nscene = 'back-and-forth'\npoint = 'G'");
    window.press(Key::PageDown, 1);
    assert!(window.says("Stage: Forced advance") && !window.says("The whole level"));
}
