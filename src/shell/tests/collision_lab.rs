use egui::{Key, Modifiers, Pos2, vec2};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::collision::{Axis, BroadPhase, Counts, detect};
use crate::labs::meteors::MeteorScene;
use crate::labs::presets;

fn counts(preset: &str, broad: BroadPhase, axis: Axis) -> Counts {
    let Some(scene) = presets::find(preset).unwrap().content.get::<MeteorScene>() else {
        panic!("{preset} is not a sweep scene");
    };
    let game = scene.game();
    let (mut method, mut counts) = (game.method(), Counts::default());
    (method.broad, method.axis) = (broad, axis);
    detect(&game.sprites(), method, &mut counts).unwrap();
    counts
}

#[test]
fn each_layout_bears_out_its_note() {
    let sweep = |preset| counts(preset, BroadPhase::Sweep, Axis::X);
    let grid = |preset| counts(preset, BroadPhase::Grid, Axis::X);
    let near_on_both = counts("uniform", BroadPhase::SweepXy, Axis::X).narrow_tests;
    assert!(sweep("uniform").narrow_tests > 4 * near_on_both);
    assert!(sweep("uniform").narrow_tests > grid("uniform").narrow_tests);

    assert_eq!(sweep("column").narrow_tests, 12 * 11 / 2);
    assert_eq!(counts("column", BroadPhase::Sweep, Axis::Y).narrow_tests, 0);
    assert_eq!((sweep("row").checks, sweep("row").narrow_tests), (9, 0));
    assert!(grid("row").narrow_tests > 0);
    assert!(grid("clusters").checks > 2 * grid("uniform").checks);
    assert!(sweep("giant").narrow_tests > 25);
}

#[test]
fn a_prune_clears_the_rest_of_its_row_and_a_click_jumps_to_a_pair() {
    let mut window = Window::on("eight-sprites");
    window.click("Pairs");
    window.assert_says("28 not reached yet");
    window.press(Key::PageDown, 1);
    window.assert_says("6 never checked");
    window.assert_says("1 needed no test");

    let matrix = window.area("Pair matrix");
    window.click_at(matrix.lerp_inside(vec2(4.5, 3.5) / 8.0));
    window.wait(2);
    window.assert_says("G and D are recorded as a hit.");
    window.press(Key::End, 1);
    window.assert_says("20 never checked");

    window.slide("Meteors", 64.0);
    window.assert_says("2,080 pairs in total");
}

#[test]
fn the_lens_tells_a_false_hit_and_counts_it_under_either_narrow_phase() {
    let mut window = Window::on("near-miss");
    window.press(Key::End, 1);
    window.assert_says("Box test: hit");
    window.assert_says("Mask test: no hit");
    window.assert_says("1 false box hit in 1 frame");
    window.click("Boxes");
    window.press(Key::End, 1);
    window.assert_says("Mask test: no hit");
    window.assert_says("1 false box hit in 1 frame");
}

#[test]
fn insertion_sort_on_last_frames_order_takes_about_n_comparisons() {
    let mut window = Window::on("last-frames-order");
    window.go_to_frame(30);
    let comparisons = |window: &mut Window| window.counter("compares").parse::<u32>().unwrap();
    assert!((14..20).contains(&comparisons(&mut window)));
    window.click("Merge sort");
    assert!(comparisons(&mut window) > 35);
}

#[test]
fn each_pane_of_a_comparison_has_its_own_step_and_changes_no_history() {
    let mut window = Window::on("eight-sprites");
    window.go_to_frame(9);
    window.slide("Frame timeline", 0.0);
    window.slide("Step timeline", 7.0);
    window.click("Compare with");
    window.choose("Brute force");
    window.click_at(window.area("Second stage").center_top() + vec2(0.0, 9.0));
    window.wait(2);
    window.assert_says("took 56 checks");
    window.click_at(window.area("Stage").center_top() + vec2(0.0, 9.0));
    window.wait(2);
    assert_eq!(window.position(), (0, 7));
    window.slide("Frame timeline", 99.0);
    assert_eq!(window.position().0, 9);
}

#[test]
fn the_table_and_the_growth_plot_hold_measured_values() {
    let mut window = Window::on("eight-sprites");
    window.click("Most sprites");
    window.choose("to 200");
    window.wait_for_work();
    window.assert_says("brute force n²");
    window.click("Table");
    window.wait_for_work();
    window.assert_says("Every pair once: –, 28, 28, 1, ");
    window.assert_says("Sweep and prune: 16, 8, 1, 1, ");
}

/// `eight-sprites` as a whole frame, and where a point of its field is in the window.
fn whole_eight_sprites() -> (Window, impl Fn(f32, f32) -> Pos2) {
    let mut window = Window::on("eight-sprites");
    window.press(Key::ArrowLeft, 1);
    window.wait(20);
    let stage = window.area("Stage");
    (window, move |x, y| {
        stage.center() + (vec2(x, y) - vec2(400.0, 225.0)) * (stage.width() - 12.0) / 800.0
    })
}

#[test]
fn counts_follow_a_dragged_sprite_and_undo_puts_it_back() {
    let (mut window, at) = whole_eight_sprites();
    window.drag(at(58.0, 100.0), at(255.0, 180.0));
    window.assert_says("It found 2 hits.");
    window.assert_says("Its mass");
    window.press_with(Modifiers::COMMAND, Key::Z);
    window.assert_says("took 8 checks and 1 mask test");
    window.press_with(Modifiers::COMMAND, Key::Y);
    window.assert_says("It found 2 hits.");
}

#[test]
fn a_sprite_can_be_resized_weighed_aimed_deleted_and_added() {
    let (mut window, at) = whole_eight_sprites();
    window.click_at(at(340.0, 230.0));
    window.wait(40);
    window.slide("Its mass", 500.0);
    window.slide("Its speed", 100.0);
    window.slide("Its direction", 0.0);
    window.press(Key::End, 1);
    window.press(Key::ArrowLeft, 1);
    // D adds about (−2,500, −1,200) to G's 500 × 100.
    window.assert_says("total momentum is (47");

    window.slide("Its size", 20.0);
    window.press(Key::End, 1);
    window.assert_says("It found 0 hits.");
    window.press(Key::Delete, 1);
    assert_eq!(window.counter("brute force"), "42");
    window.press(Key::CloseBracket, 3);
    assert_eq!(window.counter("brute force"), "42");

    window.click_at(at(500.0, 400.0));
    window.click_at(at(500.0, 400.0));
    window.wait(2);
    assert_eq!(window.counter("brute force"), "56");
}

#[test]
fn a_dropped_picture_becomes_a_sprite_and_a_bad_file_changes_nothing() {
    let picture = "tests/samples/version-1/corner.png";
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::on("eight-sprites");
    window.drop_file(picture.as_ref());
    assert_eq!(window.counter("brute force"), "72");

    let scene =
        "version = 1\nkind = 'sweep'\nsprites = [{ x = inf, y = 0, width = 1, height = 1 }]";
    for (name, bytes, words) in [
        (
            "cut.png",
            &std::fs::read(picture).unwrap()[..50],
            "cut.png: the picture is cut off",
        ),
        ("bad.toml", scene.as_bytes(), "sprites[0]: x is inf"),
    ] {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        window.drop_file(&folder.path().join(name));
        window.wait(2);
        window.assert_says(words);
        window.click("OK");
        assert_eq!(window.counter("brute force"), "72");
    }
}

#[test]
fn a_long_brute_force_frame_shows_progress_and_can_be_cancelled() {
    let mut window = Window::on("uniform");
    window.click("Time");
    window.slide("Meteors", 10_000.0);
    let checks = window.counter("checks");
    window.click("All pairs");
    // Time passes in a leap, so that a fast machine cannot finish first.
    window.0.input_mut().time = Some(100.0);
    window.wait(1);
    window.assert_says("Playing the frame");
    window.0.get_by_label("Cancel").click_accesskit();
    window.wait(2);
    window.wait_for_work();
    assert_eq!(window.counter("checks"), checks);
}
