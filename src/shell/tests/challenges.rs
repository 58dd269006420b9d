use egui::Key;

use super::Window;
use crate::action::Action;
use crate::documents::{Document, Lesson};
use crate::formats::no_files;
use crate::geometry::Vec2;

const SOLVED: &str = "Solved!";

impl Window {
    fn on_the_stage(&mut self, place: Vec2) -> egui::Pos2 {
        self.session().panels.camera.unwrap().point(place)
    }

    /// `to` is in the scene's own units.
    fn drag_thing(&mut self, name: &str, [x, y]: [f64; 2]) {
        let from = self.session().lab.place_of(name).unwrap().centre();
        let [from, to] = [from, Vec2::new(x, y)].map(|place| self.on_the_stage(place));
        self.drag(from, to);
        self.wait_for_work();
    }

    fn line_up(&mut self, count: usize, place: impl Fn(f64) -> [f64; 2]) {
        for index in 0..count {
            self.drag_thing(&crate::letters::letters(index), place(index as f64));
        }
    }
}

/// Each with the controls that its slide shows.
fn solve(lesson: &str, window: &mut Window) {
    match lesson {
        "from-56-to-8" => window.line_up(8, |row| [100.0, 28.0 + 49.0 * row]),
        "what-the-sweep-costs" => window.line_up(6, |column| [220.0 + 46.0 * column, 120.0]),
        "fast-and-many" => window.slide("Margin", 25.0),
        "sticky-meteors" => window.drag_thing("B", [135.0, 105.0]),
        "astar-by-hand" => {
            window.drag_thing("start", [1.5, 2.5]);
            window.drag_thing("goal", [7.5, 2.5]);
        }
        "five-searches" => window.slide("Weight on h", 2.5),
        "indecisive-monster" => window.slide("Repath period", 0.5),
        "more-monster-bugs" => {
            window.slide("Repath period", 0.5);
            window.click("When the monsters repath");
            window.choose("Staggered timers");
        }
        "corners-and-crowds" => window.drag_thing("target", [400.0, 200.0]),
        _ => panic!("{lesson} has no solution here"),
    }
    window.wait_for_work();
}

#[test]
fn each_lesson_ends_with_a_challenge_that_can_be_solved_and_is_not_at_first() {
    for lesson in Lesson::built_in() {
        let name = lesson.name.unwrap();
        assert!(lesson.slides.last().unwrap().is_a_challenge(), "{name}");
        let mut window = Window::at_slide(name, "challenge");
        assert!(window.says(", not met") && !window.says(SOLVED), "{name}");
        solve(name, &mut window);
        assert!(
            window.says(SOLVED) && !window.says(", not met"),
            "{name}: {:?}",
            window.texts()
        );
        window.click("Reset");
        window.wait_for_work();
        assert!(window.says(", not met") && !window.says(SOLVED), "{name}");
    }
}

#[test]
fn the_verdict_is_on_the_scene_and_not_on_the_moment_that_is_looked_at() {
    let mut window = Window::at_slide("indecisive-monster", "challenge");
    window.assert_says("Has it arrived: no, yours: yes, not met");
    window.slide("Repath period", 0.5);
    window.go_to_frame(30);
    window.wait_for_work();
    window.assert_says(SOLVED);
    window.act(Action::Revise(crate::replay::Direction::Back));
    window.wait_for_work();
    assert!(!window.says(SOLVED));
}

#[test]
fn after_an_edit_the_run_on_show_is_the_one_that_is_judged() {
    let mut margin = Window::at_slide("fast-and-many", "challenge");
    solve("fast-and-many", &mut margin);
    let (frame, step) = margin.position();
    let updates = margin.session().lab.fact("look_ups", step);
    assert_eq!((frame, updates.as_deref()), (1, Some("0")));

    let mut chase = Window::at_slide("corners-and-crowds", "challenge");
    chase.go_to_frame(60);
    chase.wait(2);
    solve("corners-and-crowds", &mut chase);
    chase.assert_shows(&["smoothed: 647 px", "yours: 647"]);
}

#[test]
fn a_path_that_costs_nothing_does_not_solve_the_greedy_challenge() {
    let mut window = Window::at_slide("astar-by-hand", "challenge");
    window.drag_thing("start", [8.5, 0.5]);
    assert!(!window.says(SOLVED));
}

#[test]
fn a_goal_that_is_typed_in_the_editor_is_judged_saved_and_shared() {
    let mut window =
        Window::of("kind = 'lesson'\n[[slides]]\nscene = 'eight-sprites'\nat = 'draw'");
    window.press(Key::PageDown, 1);
    window.act(Action::EditLesson);
    window.click("Challenge");
    window.click("The goal");
    window.0.event(egui::Event::Text("checks >= 28".into()));
    window.wait(2);
    window.press(Key::Escape, 1);
    window.wait_for_work();
    window.assert_says("at least 28, yours: 8, not met");
    let document = window.app().workspace.document_on_show().unwrap();
    let link = crate::documents::link::write("https://example.org/", &document).unwrap();
    let saved = Document::read("a.toml", document.to_text().as_bytes(), &no_files);
    for reopened in [saved, crate::documents::link::read(&link)] {
        assert!(
            matches!(reopened, Ok(Document::Lesson(lesson, _)) if lesson.slides[0].goal == "checks >= 28")
        );
    }
}

#[test]
fn a_mistake_in_a_goal_is_named() {
    for (keys, words) in [
        ("goal = ['cheques > 1']", "cheques"),
        ("goal = ['checks']", "not a condition"),
        (&format!("goal = {:?}", ["checks > 1"; 7]), "conditions"),
        ("goal = ['checks > 1']\nask = 'prune'", "question"),
    ] {
        let text =
            format!("version = 2\nkind = 'lesson'\n[[slides]]\nscene = 'eight-sprites'\n{keys}");
        let Ok(Document::Lesson(lesson, _)) = Document::read("a.toml", text.as_bytes(), &no_files)
        else {
            panic!("{keys}")
        };
        let problem = crate::lessons::PreparedSlide::of(&lesson.slides[0])
            .unwrap_err()
            .to_string();
        assert!(
            problem.contains("`goal`") && problem.contains(words),
            "{problem}"
        );
    }
}

#[test]
fn a_challenge_is_still_there_after_the_screen_has_left_it_no_room() {
    for lesson in Lesson::built_in() {
        let mut window = Window::at_slide(lesson.name.unwrap(), "challenge");
        window.app().frame.expect_fingers();
        for (x, y) in [
            (390.0, 844.0),
            (60.0, 50.0),
            (2.0, 720.0),
            (720.0, 2.0),
            (390.0, 844.0),
        ] {
            window
                .0
                .set_size(egui::vec2(x, y) / window.0.ctx.zoom_factor());
            window.wait(3);
        }
        assert!(window.says(", not met"), "{:?}", window.texts());
    }
}
