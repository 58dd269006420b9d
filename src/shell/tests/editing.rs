//! A teacher's week in the window: the lesson editor, printing, and a student's trace by hand.

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::documents::{Document, Lesson, Slide, Until, as_a_slides, link};
use crate::formats::no_files;
use crate::lab::LabSession;
use crate::labs::presets;

impl Window {
    pub(super) fn in_a_new_lesson(entry: &str) -> Self {
        let mut window = Self::on("eight-sprites");
        window.press(Key::Num4, 1);
        window.click("New lesson");
        window.choose(entry);
        window
    }

    pub(super) fn type_into(&mut self, field: &str, text: &str) {
        self.0.get_by_label(field).focus();
        self.wait(3);
        self.press_with(Modifiers::COMMAND, Key::A);
        self.0.event(Event::Paste(text.into()));
        self.wait(2);
        self.press(Key::Escape, 1);
        self.wait_for_work();
    }

    pub(super) fn add_slide(&mut self, entry: &str) {
        self.click("Add a slide");
        self.0.get_by_label(entry).click_accesskit();
        self.wait(3);
        self.wait_for_work();
    }

    pub(super) fn saved_lesson(&mut self) -> (Lesson, String) {
        self.host().folder.borrow_mut().clear();
        self.press_with(Modifiers::COMMAND, Key::S);
        self.wait(3);
        let bytes = self.host().folder.borrow_mut().pop_first().unwrap().1;
        let Document::Lesson(lesson, _) = Document::read("a.toml", &bytes, &no_files).unwrap()
        else {
            panic!("not a lesson")
        };
        (*lesson, String::from_utf8(bytes).unwrap())
    }

    fn titles(&mut self) -> Vec<String> {
        self.saved_lesson()
            .0
            .slides
            .into_iter()
            .map(|slide| slide.title)
            .collect()
    }
}

#[test]
fn a_lesson_is_built_reordered_saved_short_and_presented() {
    let mut window = Window::in_a_new_lesson("A blank lesson");
    window.type_into("Title", "Week 1");
    window.click("Page 1");
    window.type_into("Title", "Why?");
    window.type_into("Words", "Pairs are many.\nTime is short.");

    window.add_slide("Eight sprites: 56 checks become 8");
    window.type_into("Title", "Sweep");
    window.click("Play from here until…");
    window.press(Key::End, 1);
    window.click("Stop here");
    window.app().driver().pause();
    window.wait_for_work();
    window.type_into("Words", "Checks: ");
    window.click("Insert a number");
    window.choose("Checks so far");
    window.0.event(Event::Text("!".into()));
    window.wait(2);
    window.press(Key::Escape, 1);
    window.wait_for_work();
    window.assert_shows(&["Checks: 8!"]);

    window.click("Question");
    window.click("Kind of question");
    window.choose("My own question");
    for (field, text) in [
        ("Your question", "Why so few?"),
        ("Choice 1", "Luck"),
        ("Choice 2", "The sort"),
        ("Reason", "It prunes."),
    ] {
        window.type_into(field, text);
    }
    window.click("Right answer 2");
    for kind in ["No question", "My own question"] {
        window.click("Kind of question");
        window.choose(kind);
    }
    window.click("Duplicate the slide");
    window.type_into("Title", "Copy");
    window.click("Move the slide up");
    assert_eq!(window.titles(), ["Why?", "Copy", "Sweep"]);
    window.click("Delete the slide");
    window.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.titles(), ["Why?", "Copy", "Sweep"]);
    window.press_with(Modifiers::COMMAND, Key::Y);

    let (lesson, text) = window.saved_lesson();
    assert!(
        text.contains("scene = \"eight-sprites\"") && text.lines().count() < 24,
        "{text}"
    );
    assert!(
        lesson.slides[0].is_only_words() && matches!(lesson.slides[1].until, Some(Until::Step(_)))
    );
    window.click("Page 1");
    window.press(Key::F5, 1);
    window.assert_shows(&["Why?", "Time is short."]);
    window.press(Key::PageDown, 1);
    window.assert_shows(&["Why so few?", "Luck"]);
    window.press(Key::PageDown, 1);
    window.assert_shows(&["It prunes.", "Sweep"]);
    window.assert_says("The sort right");
}

#[test]
fn mending_a_typo_in_a_copy_changes_two_lines_and_moving_a_slide_keeps_every_scene() {
    let ours = Lesson::find("astar-by-hand").unwrap();
    let mut window = Window::in_a_new_lesson("A copy of “A* by hand”");
    window.click("Page 2");
    window.type_into("Title", "Mended");
    let (_, text) = window.saved_lesson();
    assert_eq!(
        text.lines()
            .filter(|line| !ours.to_text().contains(line))
            .count(),
        2,
        "{text}"
    );

    for lesson in Lesson::built_in() {
        let mut turned = lesson.as_ones_own();
        turned.slides.reverse();
        let Ok(Document::Lesson(read, _)) =
            Document::read("a.toml", turned.to_text().as_bytes(), &no_files)
        else {
            panic!("{}", turned.to_text())
        };
        assert!(read.slides == turned.slides, "{}", lesson.title);
    }
}

#[test]
fn a_slide_of_an_unchanged_preset_names_it_at_any_frame() {
    for preset in presets::all()
        .iter()
        .filter(|preset| preset.name != "crowd")
    {
        let mut session = LabSession::new(&preset.scene, false);
        while session.job().is_some() && session.work() {}
        session.apply(crate::replay::Command::Move(
            crate::replay::Unit::Frame,
            crate::replay::Direction::Forward,
        ));
        let mut lesson = Lesson::empty("One");
        lesson.slides.push(Slide::of(as_a_slides(session.scene())));
        let text = lesson.to_text();
        assert!(
            text.contains("scene = \"") && text.len() < 400,
            "{}: {text}",
            preset.name
        );
    }
}

#[test]
fn flaws_and_words_that_will_not_fit_are_flagged_in_the_screens_own_terms() {
    let mut window = Window::in_a_new_lesson("A blank lesson");
    window.add_slide("Around the wall");
    for (field, text, words) in [
        ("Words", "word ".repeat(120), "The text will not fit"),
        ("Words", "{oops}".into(), "{oops} has no value"),
    ] {
        window.type_into(field, &text);
        window.assert_says(words);
    }
    window.type_into("Words", "Fine.");
    assert!(!window.says("no value") && !window.says("not fit"));
    window.click("Question");
    window.click("Kind of question");
    window.choose("Which expands fewest?");
    window.assert_says("The question: this compares searches, and only one is shown");
}

#[test]
fn a_wall_and_a_camera_stay_with_their_slide_and_a_new_name_starts_a_new_lesson() {
    let mut window = Window::in_a_new_lesson("A blank lesson");
    window.add_slide("Around the wall");
    window.drag_in_world([[3.5, 0.5], [3.5, 1.5]]);
    window.press(Key::Plus, 1);
    window.click("Move the slide up");
    let slide = window.saved_lesson().0.slides.remove(1);
    assert!(slide.is_only_words());
    let scene = window.saved_lesson().0.slides.remove(0).scene;
    assert!(
        scene.view.camera.zoom > 1.0
            && scene.content != presets::find("around-the-wall").unwrap().content
    );

    window.press(Key::Num1, 1);
    window.press(Key::M, 1);
    window.click("To a new lesson");
    window.click("Add");
    assert_eq!(window.titles().len(), 1);
}

#[test]
fn one_action_saves_a_worksheet_and_its_key_and_another_a_handout() {
    let mut window = Window::on("romania");
    for (entry, files) in [("Make a worksheet…", 2), ("Make a handout…", 3)] {
        window.click("Menu");
        window.choose(entry);
        window.click("Save PDF…");
        assert!((0..2000).any(|_| {
            window.wait(1);
            window.host().folder.borrow().len() == files
        }));
        window
            .app()
            .open(Lesson::find("five-searches").unwrap().clone().into());
        window.wait(2);
    }
    assert!(
        window
            .host()
            .folder
            .borrow()
            .values()
            .all(|bytes| bytes.starts_with(b"%PDF"))
    );
}

#[test]
fn a_student_picks_each_node_from_a_link_and_is_told_why_one_is_wrong() {
    let mut window = Window::on("romania");
    window.click("Menu");
    window.choose("Do the steps yourself");
    let link = link::write(
        "https://example.org/",
        &window.app().workspace.document_on_show().unwrap(),
    )
    .unwrap();
    let mut window = Window::open(
        link::read(&link).unwrap(),
        egui::vec2(1280.0, 720.0),
        Default::default(),
    );
    let mut pick = |node: &str, words: &str| {
        window.app().driver().pause();
        window.wait_for_work();
        let session = window.session();
        let at = session
            .panels
            .camera
            .unwrap()
            .point(session.lab.place_of(node).unwrap().centre());
        window.click_at(at);
        window.wait_for_work();
        window.assert_says(words);
        window.press(Key::PageDown, 1);
    };
    pick("Sibiu", "Score: 1 of 1");
    pick(
        "Fagaras",
        "Fagaras has f = 415, but Rimnicu Vilcea has 413.",
    );
    pick("Iasi", "Iasi is not open");
    pick("Arad", "Arad is already expanded");
    pick("Bucharest", "Score: 2 of 5");
    window.assert_says("costs 418.");
    window.assert_says("You were right in 2 of 5 steps.");
}

#[test]
fn every_lab_can_be_worked_through_on_a_phone() {
    for name in [
        "eight-sprites",
        "inconsistent-h",
        "back-and-forth",
        "doubles-back",
    ] {
        let mut window = Window::phone(name, egui::vec2(360.0, 640.0));
        let mut scene = window.session().scene();
        scene.view.by_hand = true;
        window.app().open(scene.into());
        let mut picks = 0;
        while !window.says("You have finished") {
            window.app().driver().pause();
            window.wait_for_work();
            window.app().workspace.lessons.vote_for(picks % 2);
            window.wait_for_work();
            assert!(
                window.phone_faults().is_empty() && !window.says("cannot be shown") && picks < 40,
                "{name}: {:?}",
                window.phone_faults()
            );
            window.press(Key::PageDown, 1);
            picks += 1;
        }
        assert!(picks >= 3, "{name}");
    }
}
