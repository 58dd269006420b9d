//! What a student's stray taps, and a phone's lack of room, do to a lesson.

use std::collections::BTreeSet;

use egui::{Vec2, vec2};

use egui_kittest::kittest::Queryable;

use super::Window;
use crate::action::Action;
use crate::documents::Lesson;
use crate::language::{Language, t};

const UPRIGHT: Vec2 = vec2(390.0, 844.0);

impl Window {
    fn phone_at_slide(lesson: &str, id: &str, size: Vec2) -> Self {
        Self::phone(lesson, size).turned_to(lesson, id)
    }

    fn tap_stage(&mut self, place: [f64; 2]) {
        let at = self.on_stage(place);
        self.stroke(at, at);
    }
}

#[test]
fn a_tap_that_leaves_a_slide_offers_the_way_back() {
    for language in Language::all() {
        language.make_current();
        let mut window = Window::phone_at_slide("astar-by-hand", "open-list", UPRIGHT);
        let before = window.texts();
        window.tap_stage([1.5, 1.5]);
        assert_ne!(window.texts(), before);
        assert_eq!(window.phone_faults(), [""; 0]);
        window.tap(t!("lesson-back-to-the-slide"));
        window.wait_for_work();
        assert_eq!(window.texts(), before);
    }
}

#[test]
fn a_tap_beside_the_choices_leaves_the_question_as_it_is() {
    let mut window = Window::phone_at_slide("astar-by-hand", "lowest-f", UPRIGHT);
    let before = window.texts();
    window.tap_stage([2.5, 2.5]);
    assert_eq!(window.texts(), before);
}

#[test]
fn exploring_keeps_the_values_until_the_whole_grid_is_needed_for_an_edit() {
    let mut window = Window::phone_at_slide("astar-by-hand", "open-list", UPRIGHT);
    window.tap("Explore");
    window.assert_shows(&["9.24"]);
    window.tap("Edit by touch");
    let goal = window.on_stage([7.5, 2.5]);
    assert!(goal.x < UPRIGHT.x);
}

#[test]
fn a_graphs_caption_is_clear_of_its_nodes_on_a_phone_held_sideways() {
    let mut window = Window::phone_at_slide("five-searches", "astar", vec2(844.0, 390.0));
    let caption = window.areas_of("g + h = f")[0];
    let nodes = &window.session().panels.landmarks;
    assert!(nodes.iter().any(|(name, _)| name == "Arcade"));
    assert!(!nodes.iter().any(|(_, node)| node.intersects(caption)));
}

#[test]
fn each_lesson_opens_from_its_question() {
    let mut titles = BTreeSet::new();
    for card in 0..Lesson::built_in().len() {
        let mut window = Window::phone("astar-by-hand", vec2(360.0, 3000.0));
        window.act(Action::ListLessons);
        window.wait(2);
        let read = window.0.get_all_by_label_contains("Read: ").nth(card);
        read.unwrap().click();
        window.wait(2);
        titles.insert(window.app().workspace.lessons.title().to_owned());
    }
    assert_eq!(titles.len(), Lesson::built_in().len());
}

#[test]
fn no_rows_number_stands_among_the_columns() {
    let mut window = Window::phone("around-the-wall", UPRIGHT);
    window.act(Action::TraceByHand);
    window.wait_for_work();
    let columns = window.areas_of("4")[0].y_range();
    let zeros = window.areas_of("0").into_iter();
    assert_eq!(
        zeros
            .filter(|zero| zero.y_range().intersects(columns))
            .count(),
        1
    );
}
