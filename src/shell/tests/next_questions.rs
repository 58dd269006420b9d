//! Fast sprites, the tree, kept pairs, smoothing and flow fields, in the window.

use egui::Key;

use super::Window;
use crate::formats::no_files;
use crate::labs::{presets, read_scene};

#[test]
fn a_shot_through_a_wall_is_marked_and_a_remedy_stops_it() {
    let mut window = Window::on("tunnelling");
    window.go_to_frame(4);
    window.wait_for_work();
    window.assert_says("A and B met between two frames");
    window.assert_shows(&["before", "missed"]);
    assert_eq!(window.counter("missed"), "1");

    window.click("Method for fast sprites");
    window.choose("CCD");
    window.wait_for_work();
    assert_eq!(
        [window.counter("missed"), window.counter("CCD tests")],
        ["0", "1"]
    );
}

#[test]
fn a_remedy_that_is_chosen_after_the_miss_shows_the_same_frame_without_it() {
    let mut window = Window::on("tunnelling");
    window.go_to_frame(5);
    for (remedy, missed) in [("CCD", "0"), ("No fix", "1")] {
        window.click("Method for fast sprites");
        window.choose(remedy);
        window.wait_for_work();
        assert_eq!(
            (window.position().0, &*window.counter("missed")),
            (5, missed)
        );
    }
    for (remedy, missed) in [("CCD", "0"), ("No fix", "1")] {
        window.press_with(egui::Modifiers::COMMAND, Key::Z);
        window.wait_for_work();
        assert!(
            window.shows(remedy) && window.counter("missed") == missed,
            "{remedy}"
        );
        assert_eq!(window.position().0, 5);
    }
}

#[test]
fn under_smaller_steps_the_table_counts_what_the_counter_does() {
    for (algorithm, title) in [("sweep", "Sweep and prune"), ("kept-pairs", "Pair cache")] {
        let mut window = Window::of(&format!(
            "kind = 'sweep'\nalgorithm = '{algorithm}'\ntunnelling = 'smaller-steps'\ngame.seed = 1
            view = {{ frame = 20, paused = true, tab = 'table' }}"
        ));
        window.wait_for_work();
        let compares = if algorithm == "sweep" {
            window.counter("compares")
        } else {
            "–".into()
        };
        let row = format!("{title}: {compares}, {}, ", window.counter("checks"));
        window.assert_says(&row);
        window.assert_says(&format!("Brute force: –, {}, ", "1,368"));
    }
}

#[test]
fn the_line_that_keeps_pairs_counts_those_that_it_kept() {
    let mut window = Window::of(
        "kind = 'sweep'\nalgorithm = 'kept-pairs'\ngame.meteors = 60\nview.paused = true",
    );
    let rows = window.readout().code.rows;
    let keep = rows
        .iter()
        .find(|row| row.text.ends_with("cache overlapping boxes"))
        .unwrap();
    assert_eq!(keep.count.to_string(), window.counter("mask tests"));
}

#[test]
fn the_remedies_and_their_tab_wait_until_something_is_fast() {
    let mut window = Window::of("kind = 'sweep'\ngame.seed = 1\nview.paused = true");
    assert!(!window.shows("FAST SPRITES") && window.session().tab_titles().len() == 6);
    window.slide("Speed", 3000.0);
    window.wait_for_work();
    assert!(window.shows("FAST SPRITES") && window.session().tab_titles().len() == 9);
}

#[test]
fn choosing_the_tree_brings_up_its_diagram_and_a_skip_is_an_event() {
    let mut window = Window::on("eight-sprites");
    window.pick_broad_phase("Tree (BVH)");
    window.press(Key::PageDown, 1);
    window.assert_says("needs no check with");
    window.assert_shows(&["skipped"]);
}

/// The frames before it cannot be played again, since a slider moved in one of them.
#[test]
fn a_saved_frame_keeps_its_fat_boxes_and_its_moves() {
    for (preset, slider, value) in [
        ("kept-pairs", "Margin", 11.0),
        ("fast-meteors", "Speed", 3000.0),
    ] {
        let mut window = Window::on(preset);
        window.app().driver().pause();
        window.go_to_frame(20);
        window.slide(slider, value);
        window.go_to_frame(41);
        let saved = window.session().scene().to_text();
        let reopened = read_scene("a.toml", saved.as_bytes(), &no_files).unwrap();
        let mut other = Window::sized(&reopened, egui::vec2(1280.0, 720.0));
        other.wait_for_work();
        assert_eq!(
            other.readout().counters[..3],
            window.readout().counters[..3],
            "{preset}"
        );
    }
}

#[test]
fn the_other_ways_to_repath_are_folded_away_until_asked_for() {
    let mut window = Window::on("back-and-forth");
    assert!(!window.shows("Flow field"));
    window.click("More ways to repath");
    window.click("Smoothed path");
    window.assert_shows(&["Flow field"]);
}

#[test]
fn a_crowd_can_share_a_field_and_the_plot_says_from_when_that_pays() {
    let mut window = Window::on("crowd");
    window.app().driver().pause();
    window.go_to_frame(10);
    window.click("Share a flow field");
    window.wait_for_work();
    window.assert_says("500 monsters read a flow field");
    // The searches of frame 0 were not the field's.
    window.assert_says("expanded 956 nodes, within the budget");
    window.press(Key::E, 1);
    window.click("View");
    window.choose("Field or A*?");
    window.wait_for_work();
    window.assert_shows(&["cheaper with 5 or more"]);
}

fn at_step(preset: &str, step: &str) -> Window {
    let text = &presets::all()
        .iter()
        .find(|own| own.name == preset)
        .unwrap()
        .text;
    let (keys, _) = text.split_once("[view]").unwrap();
    // A note would take the place of the step's own words.
    let keys = keys
        .replace("note =", "# note =")
        .replace("version =", "# version =");
    let mut window = Window::of(&format!("{keys}[view]\npaused = true\nstep = '{step}'"));
    window.wait_for_work();
    window
}

#[test]
fn smoothing_counts_no_waypoint_that_lies_under_the_monster_or_the_target() {
    at_step("smoothing", "sight-line").assert_says("is clear, so P is removed");
    at_step("smoothing", "smoothed").assert_says("It removed 4 waypoints");
}

#[test]
fn each_arrow_of_a_field_counts_as_it_is_given() {
    assert_eq!(at_step("flow-field", "arrow 6").counter("expanded"), "6");
    assert_eq!(at_step("flow-field", "field").counter("expanded"), "28");
}

#[test]
fn a_floor_far_larger_than_the_screen_does_not_shrink_the_rest() {
    let window = at_step("giant-floor", "giant 5");
    // The cells' counts are drawn only where a cell is large enough to read.
    assert!(
        window
            .texts()
            .iter()
            .filter(|(text, ..)| text == "1")
            .count()
            > 8
    );
}
