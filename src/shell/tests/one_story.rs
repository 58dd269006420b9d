//! The stage, the sentence and every view tell of the same thing, whatever has been changed.

use egui::{Key, Shape, vec2};

use super::Window;
use super::chase::paused_at;
use super::chase_lab::editing_with;
use super::search::cell;
use crate::labs::search::SearchScene;
use crate::search::{Graph, Terrain};

#[test]
fn the_end_stays_the_end_for_56_28_and_8() {
    let mut window = Window::on("eight-sprites");
    window.press(Key::End, 1);
    for (broad, checks) in [
        ("Brute force", "56"),
        ("Every pair once", "28"),
        ("Sweep and prune", "8"),
    ] {
        window.pick_broad_phase(broad);
        assert_eq!(window.counter("checks"), checks);
    }
}

#[test]
fn a_setting_keeps_a_moment_in_the_middle() {
    let mut window = Window::on("eight-sprites");
    window.press(Key::PageDown, 2);
    let position = window.position();
    window.click("Insertion");
    window.assert_says("Prune: H needs");
    for setting in ["Uniform grid", "Sweep and prune"] {
        window.pick_broad_phase(setting);
    }
    window.click("Merge sort");
    assert_eq!(window.position(), position);

    let mut window = Window::on("around-the-wall");
    window.press(Key::PageDown, 5);
    window.click("Dijkstra");
    assert_eq!(window.counter("expanded"), "5");
}

#[test]
fn following_a_quicker_search_leaves_the_others_where_they_are() {
    let mut window = Window::of(
        "kind = 'search'\nalgorithm = 'greedy'\ngrid = \"....\\nS..G\\n....\"\nview.rivals = ['dijkstra']",
    );
    let headers = |window: &Window| {
        Vec::from_iter(
            window
                .texts()
                .into_iter()
                .filter(|(text, ..)| text.contains(" expanded, cost")),
        )
    };
    let before = headers(&window);
    window.click_at(window.area("Stage").center_top() - vec2(0.0, 10.0));
    window.wait(2);
    assert_eq!((window.counter("expanded"), before.len()), ("4".into(), 2));
    assert_eq!(headers(&window), before);
}

#[test]
fn the_time_plot_is_of_the_pane_that_is_followed() {
    let plotted = |keys: &str| {
        let mut window = Window::of(&format!(
            "kind = 'sweep'\nskip_offscreen = false\ngame.meteors = 30\n{keys}\nview.frame = 70\nview.paused = true"
        ));
        window.wait_for_work();
        window.session().tab_sheet().unwrap()
    };
    let followed = plotted("view.beside = 'grid'\nview.follow = 1");
    assert_eq!(
        (followed.rows.len(), &followed),
        (71, &plotted("algorithm = 'grid'"))
    );
    assert_ne!(followed.rows, plotted("view.beside = 'grid'").rows);
}

#[test]
fn the_remedies_and_the_bug_map_follow_a_dragged_target() {
    let mut window = paused_at("remedies", 400);
    window.wait_for_work();
    window.assert_says("Try none: stuck");
    let camera = window.session().panels.camera.unwrap();
    let at = |x, y| camera.point(crate::geometry::Vec2::new(x, y));
    window.drag(at(300.0, 0.0), at(200.0, 120.0));
    window.go_to_frame(600);
    window.wait_for_work();
    window.assert_says("monster has arrived");
    assert!(!window.says(": stuck"));
    window.click("Previous view");
    window.wait_for_work();
    let map = window.area("Bug map for Nearest node");
    window
        .0
        .hover_at(map.lerp_inside(vec2(9.5 / 30.0, 1.0 - 10.5 / 25.0)));
    window.wait(3);
    window.assert_says("every 1 s, at 110 px/s, arrives after");
    window.0.hover_at(egui::Pos2::ZERO);
    window.wait(3);
    window.assert_shows(&["Nearest node, after the edit at 6.7 s"]);
}

#[test]
fn a_wall_leaves_a_dragged_target_where_it_was_put_and_a_route_through_it_is_remarked() {
    let (mut window, at) = editing_with("Move the target");
    window.drag(at(300.0, 0.0), at(300.0, 300.0));
    window.click("Walls");
    window.drag(at(130.0, 20.0), at(160.0, 80.0));
    window.assert_shows(&["target, on P"]);
    window.click("Draw its route");
    window.drag(at(100.0, 50.0), at(200.0, 50.0));
    window.assert_shows(&["its route ignores this wall"]);
    window.go_to_frame(70);
    window.wait(1);
    window.assert_says("The target is inside a wall");
}

#[test]
fn clearing_the_map_clears_the_ground_under_its_ends() {
    let mut window = Window::of(
        "kind = 'search'\ngrid = '3.#9'\nfrom = [0, 0]\nto = [3, 0]\nview.controls = 'edit'",
    );
    window.click("Clear the map");
    let Some(scene) = window.session().lab.content().get::<SearchScene>().cloned() else {
        panic!("not a search")
    };
    assert!((0..4).all(|node| scene.map.as_grid().unwrap().terrain(node) == Terrain::FREE));
}

#[test]
fn an_edit_at_the_first_step_shows_its_result() {
    let mut window = Window::on("around-the-wall");
    window.drag(cell(&window, 2.0, 0.0), cell(&window, 3.0, 0.0));
    window.assert_says("path costs");
}

#[test]
fn a_small_graph_shows_every_cost_however_short_its_edges() {
    let window = Window::of(
        "kind = 'search'\ngraph.nodes = [[0, 0], [30, 20], [60, 0], [900, 400]]\ngraph.edges = [[0, 1, 61], [1, 2, 72], [0, 2, 1234], [2, 3, 950]]",
    );
    window.assert_shows(&["61", "72", "1234", "950", "A", "B", "C", "D"]);
}

#[test]
fn a_missed_hit_is_told_and_marked_at_the_skip_and_at_the_end() {
    let mut window = Window::on("off-screen");
    for (key, words) in [
        (Key::PageDown, "C and F touch, so the skip misses a hit."),
        (Key::End, "C and F touch too"),
    ] {
        window.press(key, 1);
        window.assert_says(words);
        window.assert_shows(&["missed hit"]);
    }
}

#[test]
fn a_lost_life_can_be_jumped_to_and_game_over_leaves_a_paused_stage_clear() {
    let mut window = Window::of(
        "kind = 'sweep'\ngame = { meteors = 30, speed = 300, size = 90 }\nview.paused = true",
    );
    let is_over = |window: &mut Window| window.session().lab.fact("lives", 0).unwrap() == "0";
    while !is_over(&mut window) {
        let frame = window.position().0;
        assert!(frame < 6000);
        window.go_to_frame(frame + 30);
    }
    window.wait(2);
    assert!(window.area("Play again").bottom() < window.area("Stage").top() + 40.0);
    window.press(Key::J, 1);
    window.assert_says("and loses a life.");
    window.press(Key::CloseBracket, 1);
    window.press(Key::PageUp, 1);
    window.assert_says("and loses a life.");
}

#[test]
fn a_difference_is_that_of_the_numbers_on_show() {
    let mut window = Window::of(
        "kind = 'lesson'\n[[slides]]\nscene = 'greedy-trap'\nview = {}\nask = 'cheapest'",
    );
    window.app().driver().turn_to(1, 1);
    window.wait_for_work();
    window.assert_says("costs 18.24, but the best path costs 17.66.");
    window.assert_says("costs 0.58 more");
}

#[test]
fn the_followed_pane_is_marked_in_a_lab_but_not_on_a_slide() {
    let is_marked = |window: &Window| {
        let titles = window.areas_of("Greedy").into_iter();
        let title = titles.min_by(|a, b| a.left().total_cmp(&b.left())).unwrap();
        let beside = title.translate(egui::vec2(-12.0, 0.0));
        window.shapes().any(|shape| {
            matches!(shape, Shape::Path(path) if path.points.len() == 3 && shape.visual_bounding_rect().intersects(beside))
        })
    };
    let scene = "kind = 'search'\ngrid = 'S..G'\nalgorithm = 'greedy'\nview = { rivals = ['astar'], follow = 0 }";
    assert!(is_marked(&Window::of(scene).simple()));
    let lesson = format!("kind = 'lesson'\n[[slides]]\n[slides.scene]\n{scene}");
    let mut window = Window::of(&lesson);
    window.press(Key::PageDown, 1);
    window.wait_for_work();
    assert!(!is_marked(&window));
}
