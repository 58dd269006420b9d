//! What was made in the lesson editor reopens as it was shown.

use egui::Key;

use super::Window;
use crate::documents::{Document, Lesson, OwnQuestion, Slide, Spot};
use crate::formats::no_files;
use crate::lessons::PreparedSlide;
use crate::replay::Command;

impl Window {
    /// Saves the lesson, and opens that file in another window.
    fn reopened_at(&mut self, page: usize) -> Self {
        let (lesson, _) = self.saved_lesson();
        self.click("OK");
        let mut other = Self::on("eight-sprites");
        other
            .app()
            .open(Document::Lesson(lesson.into(), Spot::page(page)));
        // Its mistakes are reported too, which is no part of a slide.
        drop(other.app().driver().finish_work());
        other
    }

    /// The words of the slide on show, before and after its answer.
    fn presented(&mut self) -> [Vec<String>; 2] {
        [Key::F5, Key::PageDown].map(|key| {
            self.press(key, 1);
            self.app().driver().pause();
            self.wait_for_work();
            // Labels take a moment to move to their places.
            self.wait(20);
            Vec::from_iter(self.texts().into_iter().map(|(text, ..)| text))
        })
    }

    fn ask_ones_own_question(&mut self) {
        self.click("Question");
        self.click("Kind of question");
        self.choose("My own question");
    }
}

#[test]
fn braces_in_any_field_reopen_as_they_were_presented() {
    for (typed, shown) in [
        ("open = {S, A}", "open = {S, A}"),
        ("} {sprites} {", "} 8 {"),
        ("{oops} {sprites}", "{oops} 8"),
    ] {
        let mut window = Window::in_a_new_lesson("A blank lesson");
        window.add_slide("Eight sprites: 56 checks become 8");
        window.ask_ones_own_question();
        for field in [
            "Title",
            "Words",
            "Your question",
            "Choice 1",
            "Choice 2",
            "Reason",
        ] {
            window.type_into(field, typed);
        }
        let mut reopened = window.reopened_at(1);
        reopened.wait(2);
        assert_eq!(reopened.says("has no value"), typed.contains("oops"));
        let pages = window.presented();
        for page in &pages {
            let count = page
                .iter()
                .filter(|text| text.replace('\u{a0}', " ") == shown);
            assert!(count.count() >= 4, "{page:?}");
        }
        assert_eq!(reopened.presented(), pages);
    }
}

#[test]
fn a_slide_whose_question_cannot_be_asked_reopens_as_it_was_presented() {
    let mut window = Window::in_a_new_lesson("A blank lesson");
    window.add_slide("Around the wall");
    window.type_into("Words", "Watch this.");
    window.click("Question");
    window.click("Kind of question");
    window.choose("Which expands fewest?");
    let mut reopened = window.reopened_at(1);
    let pages = reopened.presented();
    assert!(pages[0].contains(&"Watch this.".into()));
    assert_eq!(pages, window.presented());
}

#[test]
fn any_text_in_any_field_is_saved_whole_and_is_no_mistake() {
    for text in [
        "open = {S, A}",
        "{",
        "a\"\"\"b'''c\\",
        "a\r\nb\n\n[[slides]]\n# c",
        "a\u{0}\u{7f}\u{1b}\u{feff}\tb",
        "def find_path(a):\n    pass",
        "길 😀 \u{202e}x",
        "7",
    ] {
        let own = || text.to_owned();
        let slide = Slide {
            say: own(),
            then: own(),
            notes: own(),
            question: Some(OwnQuestion {
                prompt: own(),
                choices: vec![own(); 2],
                right: 1,
            }),
            ..Slide::of_words(text)
        };
        PreparedSlide::of(&slide).unwrap();
        let mut lesson = Lesson::empty(text);
        (lesson.aims, lesson.summary) = (vec![own()], vec![own()]);
        (lesson.notes, lesson.slides) = (own(), vec![slide]);
        let file = lesson.to_text();
        let Ok(Document::Lesson(mut read, _)) =
            Document::read("a.toml", file.as_bytes(), &no_files)
        else {
            panic!("{file}")
        };
        read.slides[0].scene = lesson.slides[0].scene.clone();
        assert!(*read == lesson, "{file}");
    }
}

#[test]
fn stop_here_keeps_the_step_of_a_later_frame() {
    let mut window = Window::in_a_new_lesson("A blank lesson");
    window.add_slide("Eight sprites: 56 checks become 8");
    window.click("Play from here until…");
    window.go_to_frame(5);
    window.session().apply(Command::SeekStep(30));
    window.wait(2);
    window.click("Stop here");
    let mut reopened = window.reopened_at(1);
    for window in [&mut window, &mut reopened] {
        window.wait(60);
        assert_eq!(window.position(), (5, 30));
    }
    window.assert_says("to step 30 of frame 5");
}

#[test]
fn removing_a_choice_leaves_the_same_answer_right() {
    let mut window = Window::in_a_new_lesson("A blank lesson");
    window.click("Page 1");
    window.ask_ones_own_question();
    window.click("Add a choice");
    for (field, text) in [("Choice 1", "a"), ("Choice 2", "b"), ("Choice 3", "c")] {
        window.type_into(field, text);
    }
    window.click("Right answer 3");
    assert!(!window.says("Remove choice 3"));
    window.click("Remove choice 1");
    assert!(!window.says("Remove choice"));
    let question = window.saved_lesson().0.slides.remove(0).question.unwrap();
    assert_eq!(
        (question.choices, question.right),
        (vec!["b".into(), "c".into()], 1)
    );
}
