//! Labels say what they stand for, and hide nothing that a step is about.

use egui::{Event, Rect, Shape, vec2};

use super::Window;
use crate::lab::panels::phone::OpenPanel;
use crate::replay::Command;

impl Window {
    pub(super) fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.0.output().shapes.iter().map(|clipped| &clipped.shape)
    }

    /// Wherever these very words are painted.
    pub(super) fn areas_of(&self, words: &str) -> Vec<Rect> {
        let found = self.shapes().filter(|shape| is_text(shape, words));
        found.map(Shape::visual_bounding_rect).collect()
    }

    fn area_on_stage(&mut self, name: &str) -> Rect {
        let session = self.session();
        let place = session.lab.place_of(name).unwrap();
        session.panels.camera.unwrap().rect(place)
    }
}

fn is_text(shape: &Shape, words: &str) -> bool {
    matches!(shape, Shape::Text(text) if text.galley.text() == words)
}

#[test]
fn a_ring_lies_under_the_arrows_and_letters_that_its_slide_explains() {
    let is_the_ring = |shape: &Shape| {
        let Shape::Vec(parts) = shape else {
            return false;
        };
        match &parts[..] {
            [_, Shape::Rect(ring)] => ring.stroke.width == 3.5,
            [_, Shape::Ellipse(ring)] => ring.stroke.width == 3.5,
            _ => false,
        }
    };
    for (lesson, id, letter) in [
        ("astar-by-hand", "h", "S"),
        ("from-56-to-8", "overlap", "G"),
    ] {
        let window = Window::at_slide(lesson, id);
        let mut later = window.shapes().skip_while(|shape| !is_the_ring(shape));
        assert!(later.any(|shape| is_text(shape, letter)), "{lesson}");
    }
}

#[test]
fn a_cells_count_keeps_off_a_small_sprite() {
    let mut window = Window::at_slide("what-the-sweep-costs", "grid");
    let counts = ["1", "2", "3", "4"]
        .map(|count| window.areas_of(count))
        .concat();
    assert!(counts.len() > 30);
    for name in ["E", "U", "X"] {
        let sprite = window.area_on_stage(name);
        assert!(
            !counts.iter().any(|count| count.intersects(sprite)),
            "{name}"
        );
    }
}

#[test]
fn the_frontier_names_the_value_that_orders_it() {
    Window::at_slide("five-searches", "breadth-first").assert_shows(&["frontier, oldest first"]);
    for (id, key) in [("uniform-cost", 'g'), ("reopen", 'f')] {
        let window = Window::at_slide("five-searches", id);
        let heading = |word| window.shows(&format!("frontier, {word} {key}"));
        assert!(heading("sorted by") || heading("with"), "{id}");
    }
    let mut greedy = Window::of(
        "kind = 'lesson'\n[[slides]]\nscene = 'romania'\nset.algorithm = 'greedy'\nview.tab = 'frontier'\nshow = ['plot']\nat = 'result'",
    );
    greedy.app().driver().turn_to(1, 0);
    greedy.wait_for_work();
    greedy.assert_shows(&["frontier, sorted by h"]);
}

#[test]
fn a_cramped_graph_keeps_the_first_letters_of_its_names() {
    let mut window = Window::phone("romania", vec2(390.0, 844.0));
    window.session().panels.open_panel = Some(OpenPanel::Code);
    window.wait(3);
    window.assert_shows(&["Arad", "Sib", "Buc"]);
}

#[test]
fn a_cramped_graph_keeps_its_costs_on_the_stage() {
    let window = Window::phone("romania", vec2(740.0, 360.0));
    window.assert_shows(&["h 253"]);
    assert!(window.areas_of("118")[0].left() >= 4.0);
}

#[test]
fn log_axes_say_so_and_their_zoom_is_not_carried_to_linear_ones() {
    let mut window = Window::on("growth");
    window.wait_for_work();
    let is_marked =
        |window: &Window| (window.texts().iter()).any(|(text, ..)| text.ends_with("(log axes)"));
    assert!(is_marked(&window));
    window
        .0
        .hover_at(window.areas_of("n sprites")[0].center() - vec2(200.0, 80.0));
    window.wait(2);
    window.0.event(Event::Zoom(2.0));
    window.wait(2);
    assert!(window.shows("Fit"));
    window.click("Scale of the axes");
    window.choose("linear");
    window.wait(2);
    assert!(!is_marked(&window) && !window.shows("Fit"));
}

#[test]
fn a_search_with_no_h_breaks_no_tie_by_it() {
    let mut window = Window::on("romania");
    window.click("Breadth-first");
    window.click("More");
    window.click("Tie rule");
    window.choose("lower h");
    window.session().apply(Command::SeekStep(11));
    let said = window.readout().narration.detail;
    assert!(said.contains("Zerind has the same f, so"), "{said}");
}
