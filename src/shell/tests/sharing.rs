//! A link holds only what was chosen, and its dialog says what that is.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use egui::{Event, Key, vec2};

use super::Window;
use crate::action::Action;
use crate::documents::{Document, Lesson, link};
use crate::lessons::PreparedSlide;

pub(super) const SITE: &str = "https://example.org/";

/// Everything that the room must not get has the word SECRET in it.
pub(super) const TEACHERS_LESSON: &str = r#"
# SECRET comment
version = 1
kind = "lesson"
title = "Week 4"
notes = "SECRET opening"

[scenes.SECRET-unused]
kind = "search"
grid = "S.#G"

[scenes.SECRET-name]
kind = "search"
title = "SECRET title"
note = "SECRET note"
grid = "S..G"

[[slides]]
title = "One" # SECRET remark
scene = "SECRET-name"
say = "The path costs {all.cost}."
notes = "SECRET notes"
expect = { "all.cost" = 3 }

[[slides]]
title = "Two"
scene = "eight-sprites"
question = "Why?"
choices = ["Luck", "The sort"]
right_choice = 2

[[slides]]
scene = { kind = "search", grid = "SG", code = { find_path = "shown = 1", repath = "SECRET = 1" } }
"#;

/// The file in a link.
pub(super) fn unpacked(link: &str) -> String {
    let packed = BASE64_URL_SAFE_NO_PAD.decode(link::data(link).unwrap());
    String::from_utf8(miniz_oxide::inflate::decompress_to_vec_zlib(&packed.unwrap()).unwrap())
        .unwrap()
}

impl Window {
    fn with_the_link_dialog(mut self) -> Self {
        self.app().preferences.site = SITE.into();
        self.host().clipboard = Some(String::new());
        self.act(Action::CopyLink);
        self
    }

    fn copied_link(&mut self) -> String {
        self.click("Copy");
        self.host().clipboard.clone().unwrap()
    }
}

#[test]
fn a_link_and_a_qr_code_of_a_lesson_hold_nothing_that_the_room_never_sees() {
    let text = format!("{TEACHERS_LESSON}[[slides]]\nscene = 'SECRET/SECRET.txt'");
    let document = Document::read("a.toml", text.as_bytes(), &|_| Ok(b"S.\n.G".into()));
    let mut window = Window::open(document.unwrap(), vec2(1280.0, 720.0), Default::default());
    window.press(Key::PageDown, 1);
    let mut window = window.with_the_link_dialog();
    window.assert_shows(&[
        "•  The whole lesson “Week 4”: 4 slides",
        "•  1 question, with its answer",
        "•  The code for find_path, with its comments",
        "•  The place to open: slide 1",
        "It leaves out the speaker notes and the file's comments.",
    ]);
    let link = window.copied_link();
    let file = unpacked(&link);
    assert!(
        !file.contains("SECRET") && !file.contains("expect"),
        "{file}"
    );
    assert!(file.contains("shown = 1"));

    window.press(Key::F5, 1);
    window.press(Key::Q, 1);
    assert_eq!(window.app().frame.presenter.code.as_ref().unwrap().1, link);
    assert!(
        window
            .app()
            .workspace
            .document_on_show()
            .unwrap()
            .to_text()
            .contains("SECRET notes")
    );

    let mut student = Window::on("eight-sprites");
    student.0.event(Event::Paste(link));
    student.wait_for_work();
    student.assert_says("The path costs 3.");
}

#[test]
fn a_map_beside_a_lesson_is_titled_without_its_folder() {
    let text = b"version = 1\nkind = 'lesson'\n[[slides]]\nscene = '/home/kim/exam/maze.txt'";
    let read = Document::read("a.toml", text, &|_| Ok(b"S.\n.G".into()));
    let Ok(Document::Lesson(lesson, _)) = read else {
        panic!("not a lesson")
    };
    assert_eq!(lesson.slides[0].scene.title, "maze.txt");
}

#[test]
fn a_copy_of_each_built_in_lesson_shows_the_same_through_a_link() {
    for lesson in Lesson::built_in() {
        let link = link::write(SITE, &lesson.as_ones_own().into()).unwrap();
        let Ok(Document::Lesson(linked, _)) = link::read(&link) else {
            panic!("not a lesson")
        };
        assert_eq!(
            (&linked.aims, &linked.summary),
            (&lesson.aims, &lesson.summary)
        );
        assert_eq!(linked.slides.len(), lesson.slides.len());
        for (own, linked) in lesson.slides.iter().zip(&linked.slides) {
            assert_eq!((&own.id, &own.scene.view), (&linked.id, &linked.scene.view));
            let mut without_notes = PreparedSlide::of(own).unwrap();
            without_notes.notes.clear();
            assert_eq!(PreparedSlide::of(linked).unwrap(), without_notes);
        }
    }
}

#[test]
fn a_link_from_one_exercise_holds_no_other_and_a_trace_by_hand_holds_none() {
    let keys = "kind = 'search'\ngrid = '''S...\n.#.G'''\n[code]\n\
        find_pairs = 'SECRET = 1'\nfind_path = 'mine = 2'\nrepath = 'SECRET = 3'";
    let mut window = Window::of(keys).with_the_link_dialog();
    window.assert_says("The code for find_path");
    window.assert_says("It leaves out the code for the other exercises.");
    let file = unpacked(&window.copied_link());
    assert!(
        file.contains("mine = 2") && !file.contains("SECRET"),
        "{file}"
    );
    assert!(window.session().scene().to_text().contains("SECRET = 3"));

    window.act(Action::TraceByHand);
    let mut window = window.with_the_link_dialog();
    window.assert_says("as an exercise in which the student chooses");
    assert!(!unpacked(&window.copied_link()).contains("[code]"));
}

#[test]
fn a_link_opens_as_a_presentation_only_if_that_was_chosen_and_it_is_whole() {
    let plain = Window::on("romania").with_the_link_dialog().copied_link();
    let mut window = Window::on("romania").with_the_link_dialog();
    window.click("Open it as a presentation");
    let chosen = window.copied_link();
    assert_eq!(chosen, plain.replace("#v=1", "#v=1&present=1"));
    let cut_short = &chosen[..chosen.len() - 9];
    for (link, presents) in [(&*plain, false), (&chosen, true), (cut_short, false)] {
        let mut other = Window::on("eight-sprites");
        other.0.event(Event::Paste(link.into()));
        other.wait(3);
        assert_eq!(other.app().frame.is_presenting(), presents);
    }
}
