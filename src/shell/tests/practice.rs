//! Moving through practice gives no answer away, and forgets none.

use egui::{Key, vec2};

use super::Window;
use crate::documents::Drill;
use crate::labs::presets;

impl Window {
    fn practising(mut self) -> Self {
        self.app().preferences.motion = false;
        self.app().workspace.lessons.practise(Drill::Sweep, 7);
        self.wait_for_work();
        self
    }

    /// Takes the first choice until that is wrong. Returns what a screen reader then calls it.
    pub(super) fn answer_wrongly(&mut self) -> String {
        use egui_kittest::kittest::{NodeT, Queryable};
        for _ in 0..20 {
            self.wait_for_work();
            self.app().workspace.lessons.vote_for(0);
            self.wait_for_work();
            if let Some(choice) = self.0.query_by_label_contains("your pick") {
                return choice.accesskit_node().label().unwrap();
            }
            self.press(Key::PageDown, 1);
        }
        panic!("the first choice is always right")
    }

    /// The question on show, and how many have a mark.
    fn practice_progress(&mut self) -> (usize, usize) {
        let place = self.app().workspace.lessons.practice_place().unwrap();
        (place.question, place.marks.len())
    }

    fn double_click(&mut self, name: &str) {
        let at = self.area(name).center();
        self.click_at(at);
        self.wait(8);
        self.click_at(at);
        self.wait(40);
    }
}

#[test]
fn a_double_click_on_next_or_reveal_is_one_click() {
    let lesson = "from-56-to-8";
    for window in [
        Window::on(lesson),
        Window::phone(lesson, vec2(390.0, 844.0)),
    ] {
        let mut window = window.practising();
        window.double_click("Reveal");
        assert_eq!(window.practice_progress(), (1, 1));
        window.double_click("Next");
        assert_eq!(window.practice_progress(), (2, 1));
        window.click("Reveal");
        assert_eq!(window.practice_progress(), (2, 2));
    }
}

#[test]
fn ones_own_wrong_answer_is_still_marked_after_going_on_and_back() {
    let mut window = Window::on("from-56-to-8").practising();
    window.press(Key::PageDown, 2);
    let picked = window.answer_wrongly();
    let (question, _) = window.practice_progress();
    for keys in [[Key::PageDown, Key::PageUp], [Key::PageUp, Key::PageDown]] {
        for key in keys {
            window.press(key, 1);
        }
        assert_eq!(window.practice_progress(), (question, question));
        window.assert_says(&picked);
    }
}

#[test]
fn a_wrong_node_on_the_stage_keeps_its_reason_after_going_back() {
    let mut window = Window::on("from-56-to-8").practising();
    let romania = presets::find("romania").unwrap();
    window
        .app()
        .workspace
        .lessons
        .trace_by_hand(romania)
        .unwrap();
    window.wait_for_work();
    let session = window.session();
    let place = session.lab.place_of("Iasi").unwrap();
    let at = session.panels.camera.unwrap().point(place.centre());
    window.click_at(at);
    for key in [Key::PageDown, Key::PageUp] {
        window.press(key, 1);
    }
    window.assert_says("Iasi is not open");
}
