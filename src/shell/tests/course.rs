//! A teacher's own graphs and mazes, in the window.

use egui::{Event, Key, Modifiers, vec2};

use super::Window;
use crate::geometry::Vec2;
use crate::labs::presets;
use crate::labs::search::SearchScene;

impl Window {
    fn type_and_enter(&mut self, texts: &[&str]) {
        for (index, text) in texts.iter().enumerate() {
            self.wait(2);
            // A key at a time, as a person types.
            for character in text.chars() {
                self.0
                    .input_mut()
                    .events
                    .push(Event::Text(character.into()));
                self.wait(1);
            }
            self.press(
                if index + 1 < texts.len() {
                    Key::Tab
                } else {
                    Key::Enter
                },
                1,
            );
        }
        self.wait(2);
    }

    fn paste(&mut self, text: &str) {
        self.0.input_mut().events.push(Event::Paste(text.into()));
        self.wait(3);
    }

    fn arcs(&mut self) -> String {
        let Some(scene) = self.session().scene().content.get::<SearchScene>().cloned() else {
            panic!("this is no search")
        };
        let graph = scene.map.as_graph().unwrap();
        let arc = |(a, b, cost)| format!("{}>{} {}", graph.name(a), graph.name(b), f64::from(cost));
        graph.arcs().map(arc).collect::<Vec<String>>().join(", ")
    }
}

#[test]
fn romania_shows_every_name_cost_and_h_in_a_small_window() {
    let scene = presets::find("romania").unwrap();
    let Some(search) = scene.content.get::<SearchScene>() else {
        unreachable!()
    };
    let graph = search.map.as_graph().unwrap();
    let mut window = Window::sized(scene, vec2(1024.0, 768.0));
    window.press(Key::End, 1);
    window.wait_for_work();
    let texts = window.texts();
    let is_legible = |is_it: &dyn Fn(&str) -> bool| {
        texts
            .iter()
            .any(|(text, size, is_cut)| is_it(text) && *size >= 12.0 && !is_cut)
    };
    for (node, h) in graph
        .labels()
        .h_for(search.goal.unwrap())
        .unwrap()
        .iter()
        .enumerate()
    {
        assert!(
            is_legible(&|text| text == graph.name(node)),
            "{}",
            graph.name(node)
        );
        assert!(
            is_legible(&|text| text == format!("h {h}") || text.contains(&format!("+{h}="))),
            "{h}"
        );
    }
    assert!(
        graph
            .edges()
            .all(|(.., cost)| is_legible(&|text| text == f64::from(cost).to_string()))
    );
    window.assert_says(
        "5  Pitesti: Bucharest 418, Timisoara 447, Zerind 449, Craiova 526, Oradea 671",
    );
}

#[test]
fn an_inconsistent_h_is_marked_and_reopening_wins_the_best_path_back() {
    let mut window = Window::on("inconsistent-h");
    window.press(Key::End, 1);
    window.wait_for_work();
    window.assert_shows(&["5 − 1 > 1", "best: 6"]);
    window.assert_says("A* finds a path that costs 8, but the best path costs 6.");
    window.click("More");
    window.click("Reopen closed nodes");
    window.wait_for_work();
    window.assert_says("The cheapest path costs 6");
    window.assert_says("The search tree, with 7 branches");
}

#[test]
fn an_exam_graph_is_made_with_no_file_and_undone_a_field_at_a_time() {
    let mut window = Window::on("around-the-wall");
    window.click("Edit");
    window.click("A new graph");
    window.wait(3);
    let camera = window.session().panels.camera.unwrap();
    let [start, middle, goal] =
        [(0.0, 330.0), (380.0, 150.0), (760.0, 330.0)].map(|(x, y)| camera.point(Vec2::new(x, y)));

    window.click_at(middle);
    window.type_and_enter(&["Sibiu", "12"]);
    window.click("Edges");
    window.drag(start, middle);
    window.type_and_enter(&["140"]);
    window.drag(goal, middle);
    window.type_and_enter(&["25"]);
    window.click("Both ways");
    window.click("Reverse it");
    window.wait_for_work();
    assert_eq!(window.arcs(), "S>Sibiu 140, Sibiu>G 25, Sibiu>S 140");
    window.assert_shows(&["140+12=152"]);
    for _ in 0..3 {
        window.0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
        window.wait(2);
    }
    assert_eq!(
        window.arcs(),
        "G>Sibiu 1, S>Sibiu 140, Sibiu>G 1, Sibiu>S 140"
    );
    window.click("Delete it");
    assert_eq!(window.arcs(), "S>Sibiu 140, Sibiu>S 140");
}

/// S, A and G in a row with h = 9, 4 and 0, and where they are in the window.
fn three_nodes_being_edited() -> (Window, [egui::Pos2; 3]) {
    let mut window = Window::of(
        "kind = 'search'\nfrom = 'S'\nto = 'G'\nview.controls = 'edit'\n[graph]\nnames = ['A', 'G', 'S']
        drawn_at = [[400, 0], [700, 300], [0, 300]]\ndirected = true
        edges = [['S', 'A', 1], ['A', 'G', 4], ['G', 'A', 4]]\nh = { S = 9, A = 4, G = 0 }",
    );
    let camera = window.session().panels.camera.unwrap();
    let places = [(0.0, 300.0), (400.0, 0.0), (700.0, 300.0)];
    (window, places.map(|(x, y)| camera.point(Vec2::new(x, y))))
}

#[test]
fn each_way_of_an_edge_can_have_its_own_cost() {
    let (mut window, [start, middle, goal]) = three_nodes_being_edited();
    window.click("Edges");
    window.click("New edges run one way");
    window.drag(middle, start);
    // On its way to 12, the cost passes that of the way there.
    window.type_and_enter(&["12"]);
    assert_eq!(window.arcs(), "A>G 4, A>S 12, G>A 4, S>A 1");
    window.drag(goal, middle);
    window.type_and_enter(&["7"]);
    assert_eq!(window.arcs(), "A>G 4, A>S 12, G>A 7, S>A 1");
    window.click("Cost back");
    window.type_and_enter(&["8"]);
    assert_eq!(window.arcs(), "A>G 8, A>S 12, G>A 7, S>A 1");
}

#[test]
fn a_refused_name_leaves_the_old_one_and_shows_why() {
    let (mut window, [start, middle, _]) = three_nodes_being_edited();
    window.click("Nodes");
    window.click_at(start);
    window.type_and_enter(&["Sun"]);
    window.click_at(middle);
    window.type_and_enter(&["Sun"]);
    window.assert_says("Another node is called `Sun`");
    assert!(
        !window.shows("The name of this node. Names decide ties, and the order of neighbours.")
    );
    assert_eq!(window.arcs(), "A>G 4, G>A 4, Sun>A 1");
}

#[test]
fn deleting_the_goal_keeps_every_other_h() {
    let (mut window, [.., goal]) = three_nodes_being_edited();
    window.click("Nodes");
    window.right_click(goal);
    let text = window.session().scene().to_text();
    assert!(
        text.contains("[graph.h]\nA = 4\nS = 9\n") && !text.contains("h_goal"),
        "{text}"
    );
}

#[test]
fn a_graph_can_be_given_a_title() {
    let (mut window, _) = three_nodes_being_edited();
    window.click("Map title");
    window.type_and_enter(&["Week 3"]);
    assert_eq!(window.session().scene().title, "Week 3");
    assert!(window.session().has_unsaved_edits());
}

#[test]
fn walls_that_are_written_like_an_end_can_be_put_right() {
    let mut window = Window::on("meteor-game");
    window.drop_bytes("a.txt", b"S.B.G\n..B..\n.....".to_vec());
    window.assert_says("Wall is “B”.");
    window.click("Meaning of B");
    window.click("floor");
    window.wait_for_work();
    window.assert_says("The cheapest path costs 4,");
}

#[test]
fn pasted_rows_are_a_graph_that_can_be_chased_on_unless_its_edges_run_one_way() {
    let mut window = Window::on("meteor-game");
    window.paste("S\tMill\t4\nMill\tG\t5\n");
    window.assert_says("An edge list. Nodes: 3.");
    window.click("Edges run one way");
    window.wait(3);
    assert_eq!(window.arcs(), "Mill>G 5, S>Mill 4");
    window.click("Edit");
    window.click("A chase on this map");
    window.assert_says("from “Mill” to “G” runs one way");
    window.click("File");
    window.click("Edges run one way");
    window.wait(3);
    window.click("Edit");
    window.click("A chase on this map");
    window.wait(3);
    window.assert_says("Stage: Nearest node");
    window.assert_shows(&["Mill"]);
}

#[test]
fn the_map_follows_its_legend_at_once_and_undo_takes_both_back() {
    let mut window = Window::on("meteor-game");
    window.drop_bytes("a.txt", b"S_X_G\n_____".to_vec());
    window.assert_says("Wall is “_”.");
    window.click("Swap wall and floor");
    window.wait_for_work();
    window.assert_says("Wall is “X”.");
    window.assert_says("The cheapest path costs 4.83");
    window.click("Meaning of X");
    window.click("floor");
    window.wait_for_work();
    window.assert_says("The cheapest path costs 4,");
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.wait(2);
    window.assert_says("Wall is “X”.");
}

#[test]
fn undoing_a_new_name_leaves_no_other_node_picked() {
    let (mut window, [_, middle, _]) = three_nodes_being_edited();
    window.click("Nodes");
    window.click_at(middle);
    window.type_and_enter(&["Z"]);
    window.press(Key::Escape, 1);
    window.assert_shows(&["Delete it"]);
    window.press_with(Modifiers::COMMAND, Key::Z);
    assert!(!window.shows("Delete it"));
}

#[test]
fn one_menu_sets_a_books_rules_and_the_stage_names_them() {
    let mut window = Window::on("romania");
    assert!(!window.shows("Tree search"));
    window.click("Follow the rules of…");
    window.choose("Poole and Mackworth");
    window.wait_for_work();
    window.assert_shows(&[
        "Rules: Poole and Mackworth  ·  Tree search, with loops  ·  Ties: last in",
    ]);
}

#[test]
fn a_table_of_h_is_dropped_on_its_graph_and_undone() {
    let mut window = Window::on("goal-too-soon");
    window.drop_bytes("h.csv", b"node,h\nS,1\nA,inf\nB,0\nG,0".into());
    window.wait_for_work();
    window.assert_shows(&["0+1=1"]);
    window.press_with(egui::Modifiers::COMMAND, Key::Z);
    window.wait_for_work();
    window.assert_shows(&["0+3=3"]);
}

#[test]
fn each_round_of_deepening_is_a_phase_and_keeps_its_place() {
    let mut window = Window::on("deepening");
    window.wait_for_work();
    window.assert_shows(&["limit 0", "limit 3"]);
    let outline = window.session().lab.steps().outline().clone();
    for step in 1..=outline.steps {
        assert_eq!(
            crate::replay::Place::of(step, &outline).step_in(&outline),
            step
        );
    }
}
