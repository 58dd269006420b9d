//! A question keeps its answer to itself, and links keep their slides.

use egui::Key;

use super::Window;
use crate::documents::{Document, Drill, Lesson, link};
use crate::formats::no_files;

#[test]
fn a_slider_on_an_open_question_shows_no_result_and_the_choices_stay() {
    let mut window =
        Window::of("kind = 'lesson'\n[[slides]]\nscene = 'manhattan'\nask = 'cheapest'");
    window.press(Key::PageDown, 1);
    window.press(Key::C, 1);
    window.slide("Weight on h", 3.0);
    assert_eq!(
        (window.position(), window.counter("path cost")),
        ((0, 1), "?".into())
    );
    window.assert_says("A: Yes");
}

#[test]
fn in_practice_an_answer_that_was_stepped_to_scores_nothing() {
    let mut window = Window::on("from-56-to-8");
    window.app().workspace.lessons.practise(Drill::Sweep, 7);
    window.wait_for_work();
    window.press(Key::ArrowRight, 1);
    window.click_at(window.0.ctx.content_rect().right_top() + egui::vec2(-100.0, 140.0));
    window.assert_says("Score: 0 of 0");
    window.assert_says(" right");
}

#[test]
fn the_title_comes_with_the_answer() {
    let mut window = Window::at_slide("from-56-to-8", "false-hit");
    assert!(!window.shows("Boxes give a false hit"));
    window.press(Key::PageDown, 1);
    window.assert_shows(&[
        "Boxes give a false hit",
        "What will the box test of A and B report?",
    ]);
}

#[test]
fn a_prune_that_turns_on_a_few_pixels_comes_with_its_numbers() {
    let sprites =
        "[{ x = 0, y = 0, width = 50, height = 9 }, { x = 52, y = 200, width = 9, height = 9 }]";
    let mut window = Window::of(&format!(
        "kind = 'lesson'\n[[slides]]\nscene = {{ kind = 'sweep', sprites = {sprites} }}\nask = 'prune'"
    ));
    window.press(Key::PageDown, 1);
    window.assert_says("A ends at 50, and B starts at 52.");
}

#[test]
fn a_slide_hides_what_it_has_not_taught() {
    assert!(!Window::at_slide("more-monster-bugs", "states").shows("Replan from edge"));
    let window = Window::at_slide("astar-by-hand", "g");
    assert!(window.shows("g") && !window.shows("h") && !window.shows("closed"));
}

fn title_at(fragment: &str) -> Option<String> {
    let Document::Lesson(lesson, spot) = link::read(&format!("#v=1&{fragment}")).unwrap() else {
        panic!("not a lesson")
    };
    lesson
        .slides
        .get(spot.page - 1)
        .map(|slide| slide.title.clone())
}

#[test]
fn a_number_in_a_link_names_the_slide_that_it_named_when_released() {
    for (lesson, count, number, title) in [
        ("from-56-to-8", 18, 12, "Another prune"),
        (
            "what-the-sweep-costs",
            17,
            16,
            "Bands: several small sweeps",
        ),
        (
            "astar-by-hand",
            18,
            18,
            "Games often make h too high on purpose",
        ),
        (
            "indecisive-monster",
            19,
            15,
            "The fix: start from both ends of the edge",
        ),
    ] {
        let at = |number: usize| title_at(&format!("slide={number}&open={lesson}"));
        assert_eq!(at(number).as_deref(), Some(title));
        assert!((1..=count).all(|number| at(number).is_some()) && at(count + 1).is_none());
    }
}

#[test]
fn a_link_to_any_page_opens_that_page() {
    for lesson in Lesson::built_in() {
        for page in 0..=lesson.slides.len() + 1 {
            let document =
                Document::Lesson(lesson.clone().into(), crate::documents::Spot::page(page));
            assert!(
                link::read(&link::write("https://example.org", &document).unwrap()).unwrap()
                    == document
            );
        }
    }
}

#[test]
fn an_id_must_be_plain_and_the_only_one() {
    for ids in [["a", "a"], ["a", "7"], ["a", "summary"], ["a", "b&c"]] {
        let slides = ids
            .map(|id| format!("[[slides]]\nid = '{id}'\nscene = 'maze'\n"))
            .concat();
        let text = format!("version = 1\nkind = 'lesson'\n{slides}");
        let problem = Document::read("a.toml", text.as_bytes(), &no_files).unwrap_err();
        assert!(problem.to_string().contains("slide 2: `id`"), "{problem}");
    }
}
