use egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;

use super::Window;
use super::search::cell;
use crate::labs::presets;
use crate::labs::search::SearchScene;
use crate::labs::search::findings::SearchJob;
use crate::search::{Algorithm, Strategy};

/// The cost, the nodes expanded, the path's nodes and the improvements of a search on a preset.
fn run(preset: &str, algorithm: Option<Algorithm>) -> (f64, usize, usize, usize) {
    let Some(scene) = presets::find(preset).unwrap().content.get::<SearchScene>() else {
        panic!("{preset} is not a search");
    };
    let strategy = algorithm.map_or(scene.strategy, |algorithm| Strategy {
        algorithm,
        ..Strategy::default()
    });
    let job = SearchJob::new(&scene.query(), strategy, None);
    let found = job.finished().unwrap();
    (
        found.cost.unwrap().into(),
        found.expanded,
        found.path.len(),
        found.improvements.len(),
    )
}

#[test]
fn each_preset_bears_out_its_note() {
    let (astar, dijkstra) = (Some(Algorithm::Astar), Some(Algorithm::Dijkstra));
    for preset in ["greedy-trap", "mud", "manhattan"] {
        assert!(
            run(preset, None).0 > run(preset, dijkstra).0 + 0.5,
            "{preset}"
        );
    }
    assert!(run("greedy-trap", astar).1 > run("greedy-trap", None).1);
    assert!(run("improved", None).3 > 0);
    assert_eq!(run("tie-break", None).1, run("tie-break", None).2);
    assert!(run("maze", None).1 * 10 > run("maze", dijkstra).1 * 9);
    assert!(run("jump-points", None).1 * 3 < run("jump-points", astar).1);
}

#[test]
fn rivals_advance_one_expansion_each_and_the_table_compares_them() {
    let mut window = Window::on("mud");
    window.assert_says("Breadth-first: 32, ");
    window.assert_says("Dijkstra: 14, ");
    window.press(Key::Home, 1);
    window.press(Key::PageDown, 5);
    for stage in ["Stage", "Stage 2"] {
        window.click_at(window.area(stage).center_top() - vec2(0.0, 10.0));
        window.wait(2);
        window.assert_says("expanded: 5");
    }
}

#[test]
fn a_search_that_can_overestimate_says_so_and_shows_both_costs() {
    let mut window = Window::on("around-the-wall");
    window.press(Key::End, 1);
    window.slide("Weight on h", 5.0);
    window.assert_says("A weight above 1 can make h too high.");
    window.assert_says("but the best path costs 9.66.");
    window.click("Jump point");
    window.click("4 moves");
    window.assert_says("Jump point search needs 8 moves");
}

#[test]
fn a_clicked_node_tells_why_it_is_not_next_and_leads_to_its_history() {
    let mut window = Window::on("around-the-wall");
    window.slide("Step timeline", 62.0);
    window.click_at(cell(&window, 2.0, 1.0));
    window.wait(3);
    window.assert_says("It is number 7 in the open list. (2, 4) has a lower f, 6.83.");
    window
        .0
        .get_by_label_contains(": opened, with g = 3.83")
        .click();
    window.wait(2);
    window.assert_says("(2, 1) is new");

    window.click("Ask");
    for (button, words) in [
        ("Next improvement", "gets a cheaper route"),
        ("The chosen node", "Expand (2, 1)"),
        ("The goal", "is the goal"),
    ] {
        window.click(button);
        window.assert_says(words);
    }
}

#[test]
fn a_generated_map_can_be_zoomed_fitted_and_undone() {
    let mut window = Window::on("around-the-wall");
    window.click("Edit");
    window.click("Scattered walls");
    window.assert_says("The cheapest path costs");
    window.press_with(Modifiers::COMMAND, Key::Z);
    window.click("A maze");
    assert!(window.counter("path cost").parse::<f64>().unwrap() >= 48.0);
    window.0.hover_at(window.area("Stage").center());
    window.0.event(Event::Zoom(3.0));
    window.wait(2);
    window.click("Fit");
    assert!(window.0.query_by_label("Fit").is_none());
    window.press_with(Modifiers::COMMAND, Key::Z);
    window.assert_says("path cost: 9.66");
}

#[test]
fn a_graph_is_edited_with_the_chase_labs_tools() {
    let mut window = Window::on("waypoints");
    window.click("Edit");
    window.click("Edges");
    let stage = window.area("Stage");
    let at = |x: f32, y: f32| {
        stage.center() + vec2(x - 285.0, y - 180.0) * (stage.height() - 84.0) / 340.0
    };
    window.drag(at(335.0, 170.0), at(570.0, 210.0));
    window.assert_says("The cheapest path costs 588.38, in 3 moves.");
}

#[test]
fn a_dropped_map_and_its_queries_show_the_published_length_beside_ours() {
    let (mut window, folder) = (Window::on("eight-sprites"), tempfile::tempdir().unwrap());
    for (name, text) in [
        ("a.map", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n"),
        (
            "a.scen",
            "version 1\n0 a 3 2 0 0 1 0 1\n0 a 3 2 0 0 2 1 2.5\n",
        ),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
        window.drop_file(&folder.path().join(name));
    }
    window.wait(2);
    window.slide("Query", 2.0);
    window.assert_says("Published: 2.5. Ours: 2.41");
}
