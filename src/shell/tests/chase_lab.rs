use egui::{Key, Modifiers, Pos2, vec2};
use egui_kittest::kittest::Queryable;

use super::Window;
use super::chase::paused_at;
use crate::replay::Mode;

fn play_to(window: &mut Window, frame: usize) {
    window.go_to_frame(frame);
    window.wait(2);
}

#[test]
fn one_click_on_each_remedy_frees_the_stuck_monster() {
    for (remedy, policy) in [
        ("denser", "nearest-node"),
        ("faster", "nearest-node"),
        ("forced", "forced-advance"),
        ("the fix", "replan-from-edge"),
    ] {
        let mut window = paused_at("remedies", 400);
        window.wait_for_work();
        window
            .0
            .get_by_label_contains(&format!("Try {remedy}"))
            .click();
        window.wait(3);
        assert!(
            !window.says(&format!("The {policy} monster has arrived.")),
            "{remedy} starts from the stuck state"
        );
        let is_a_new_monster = policy != "nearest-node";
        assert_eq!(
            window.counter("reversals") == "0",
            is_a_new_monster,
            "{remedy}"
        );
        play_to(&mut window, 700);
        window.wait_for_work();
        window.assert_says(&format!("The {policy} monster has arrived."));
        window.assert_says("Try none: stuck");
    }
}

#[test]
fn the_bug_map_is_simulated_for_the_chosen_policy_and_a_click_sets_the_sliders() {
    let mut window = paused_at("faster-monster", 0);
    window.wait_for_work();
    assert!(window.0.query_by_label("stuck in 0 settings").is_none());
    let map = window.area("Bug map for Nearest node");
    window.click_at(map.lerp_inside(vec2(9.5 / 30.0, 1.0 - 3.5 / 25.0)));
    window.wait(2);
    window.assert_says("Always stuck");
    window.assert_says("The monster walks 40 px between repaths");

    window.click("Replan from edge");
    window.click("Nearest node");
    window.wait_for_work();
    window.assert_says("arrives in 750 settings");
}

#[test]
fn play_breaks_on_each_kind_of_event_at_its_own_step() {
    for (preset, event, words) in [
        ("back-and-forth", "repath", "It is time to repath."),
        ("back-and-forth", "reversal", "reversal number 1."),
        ("back-and-forth", "lock", "so the monster ignores it."),
        ("doubles-back", "unlock", "repathing is unlocked."),
        (
            "patrol",
            "state change",
            "The monster changes to the Stalking state.",
        ),
        ("back-and-forth", "catch", "The monster has arrived."),
    ] {
        let mut window = paused_at(preset, 5);
        window.click("Pause at");
        window.choose(event);
        window.session().playback.speed = 8.0;
        window.press(Key::Space, 1);
        window.wait(150);
        assert_eq!(window.mode(), Mode::Paused, "{event}");
        window.assert_says(words);
    }
}

#[test]
fn the_lists_drift_apart_and_the_switch_cures_the_facing() {
    let mut window = paused_at("facing-bug", 100);
    window.assert_says("the lists do not match");
    play_to(&mut window, 240);
    window.assert_says("is facing the wrong way");
    window.click("Movement");
    window.assert_says("runs straight at the target");
}

/// `back-and-forth` with one pane and a tool in hand, and where its level's points are.
pub(super) fn editing_with(tool: &str) -> (Window, impl Fn(f32, f32) -> Pos2 + use<>) {
    let mut window = paused_at("back-and-forth", 30);
    for policy in ["Replan from edge", "Forced advance", "Nearest node"] {
        window.click(policy);
    }
    window.click("Edit");
    window.click(tool);
    let stage = window.area("Stage: Replan from edge");
    let scale = (stage.height() - 130.0) / 300.0;
    (window, move |x, y| {
        stage.center() + vec2(0.0, 37.0) + vec2(x - 150.0, y - 150.0) * scale
    })
}

#[test]
fn a_wall_across_the_level_leaves_no_path_until_it_is_undone() {
    let (mut window, at) = editing_with("Walls");
    window.drag(at(240.0, -20.0), at(260.0, 320.0));
    window.assert_says("has no path, and waits");
    window.press_with(Modifiers::COMMAND, Key::Z);
    window.assert_says("is still chasing");
    window.press_with(Modifiers::COMMAND, Key::Y);
    window.right_click(at(250.0, 150.0));
    window.assert_says("is still chasing");
}

#[test]
fn nodes_and_edges_can_be_changed_in_mid_chase() {
    let (mut window, at) = editing_with("Edges");
    window.right_click(at(250.0, 0.0));
    window.right_click(at(300.0, 50.0));
    window.drag(at(200.0, 100.0), at(300.0, 0.0));
    window.assert_says("has no path");

    window.click("Nodes");
    window.click_at(at(255.0, 30.0));
    window.wait(2);
    window.assert_says("is still chasing");
    window.drag(at(255.0, 30.0), at(150.0, 50.0));
    window.right_click(at(150.0, 50.0));
    window.assert_says("has no path");
    window.click("Random nodes");
    window.assert_says("is still chasing");
}

#[test]
fn the_target_walks_a_route_that_is_drawn() {
    let (mut window, at) = editing_with("Draw its route");
    window.drag(at(300.0, 200.0), at(300.0, 300.0));
    play_to(&mut window, 150);
    window.press(Key::PageDown, 1);
    window.press(Key::ArrowRight, 1);
    window.assert_says("and P is nearest to the target");
}

#[test]
fn the_bug_map_refuses_a_huge_level_at_once() {
    let mut window = Window::of(
        "kind = 'chase'\nlattice = { columns = 100, rows = 100, spacing = 40 }\ntarget.route = [{ at = 0, x = 3960, y = 3960 }]\nview = { tab = 'bug-map', paused = true }",
    );
    window.assert_shows(&[
        "This view plays hundreds of chases, so it works only for levels with up to 2,500 nodes.",
    ]);
    assert!(!window.app().workspace.work());
}

#[test]
fn a_remedy_that_is_undone_and_redone_keeps_its_table() {
    let mut window = paused_at("remedies", 400);
    window.wait_for_work();
    window.0.get_by_label_contains("Try denser").click();
    window.wait(3);
    window.press(Key::Space, 1);
    for key in [Key::Z, Key::Y] {
        window.press_with(egui::Modifiers::COMMAND, key);
        window.wait_for_work();
        assert!(window.shows("stuck"), "{key:?}");
    }
}
