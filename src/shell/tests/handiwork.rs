//! Whatever was made by hand is in what Save wrote, and is still there after a restart.

use egui::{Key, Modifiers, vec2};

use super::Window;
use crate::action::Page;
use crate::documents::{Document, Lesson};
use crate::formats::no_files;
use crate::labs::chase::ChaseScene;
use crate::labs::meteors::MeteorScene;
use crate::replay::Command;

const OWN_LESSON: &str = r#"kind = 'lesson'
title = 'Mine'

[[slides]]
# The author's remark.
scene = { kind = 'search', grid = "S....\n.....\n....G" }
say = 'It costs {all.cost}.'

[[slides]]
expect = { "all.cost" = 4.83 }
"#;

impl Window {
    fn save(&mut self) -> (Document, String) {
        self.host().folder.borrow_mut().clear();
        self.press_with(Modifiers::COMMAND, Key::S);
        let (_, bytes) = self.host().folder.borrow_mut().pop_first().unwrap();
        (
            Document::read("a.toml", &bytes, &no_files).unwrap(),
            String::from_utf8(bytes).unwrap(),
        )
    }

    fn save_and_reopen(&mut self) -> Self {
        Self::open(self.save().0, vec2(1280.0, 720.0), Default::default())
    }

    /// Drags between two points of the stage's world.
    pub(super) fn drag_in_world(&mut self, ends: [[f64; 2]; 2]) {
        let [from, to] = ends.map(|at| self.on_stage(at));
        self.drag(from, to);
    }

    pub(super) fn on_stage(&mut self, [x, y]: [f64; 2]) -> egui::Pos2 {
        self.session()
            .panels
            .camera
            .unwrap()
            .point(crate::geometry::Vec2::new(x, y))
    }

    fn walls(&mut self) -> usize {
        let Some(scene) = self.session().lab.content().get::<ChaseScene>().cloned() else {
            panic!("not a chase")
        };
        let on_show = scene
            .state
            .as_ref()
            .map_or(&scene.setup.level, |state| state.chase.level());
        on_show.walls.0.len()
    }

    fn restart(&mut self) {
        self.press(Key::R, 1);
        self.wait_for_work();
    }
}

/// With a wall that was drawn at frame 100, and paused at frame 20.
fn before_a_wall() -> Window {
    let mut window = Window::on("only-diagonals");
    window.go_to_frame(100);
    window.click("Edit");
    window.click("Walls");
    window.drag_in_world([[20.0, 20.0], [60.0, 60.0]]);
    window.go_to_frame(20);
    assert_eq!(window.walls(), 0);
    window
}

#[test]
fn a_wall_from_a_later_frame_is_saved_and_survives_a_restart_or_an_earlier_edit() {
    let mut window = before_a_wall();
    let mut reopened = window.save_and_reopen();
    assert_eq!(
        reopened.app().driver().state_hash(),
        window.app().driver().state_hash()
    );
    reopened.go_to_frame(1);
    assert_eq!(reopened.walls(), 1);
    for window in [&mut window, &mut reopened] {
        window.restart();
        assert_eq!(window.walls(), 1);
    }

    let mut window = before_a_wall();
    window.click("Timing");
    window.slide("Monster speed", 50.0);
    assert_eq!((window.position().0, window.walls()), (20, 1));

    let mut window = before_a_wall();
    window.drag_in_world([[220.0, 220.0], [260.0, 260.0]]);
    assert_eq!(window.walls(), 2);
}

#[test]
fn a_placed_target_stays_until_it_is_sent_back() {
    let is_placed = |window: &mut Window| {
        window
            .session()
            .lab
            .place_of("target")
            .unwrap()
            .centre()
            .distance(crate::geometry::Vec2::new(50.0, 50.0))
            < 2.0
    };
    let mut window = Window::on("only-diagonals");
    window.go_to_frame(40);
    window.drag_in_world([[150.0, 150.0], [50.0, 50.0]]);
    assert!(window.session().has_unsaved_edits());
    let mut reopened = window.save_and_reopen();
    window.go_to_frame(0);
    let mut from_before = window.save_and_reopen();
    assert!(!is_placed(&mut from_before));
    for window in [&mut window, &mut reopened, &mut from_before] {
        window.restart();
        window.restart();
        assert!(is_placed(window) && window.position().0 == 0);
        window.click("Edit");
        window.click("Restart on its route");
        assert!(!is_placed(window));
    }
}

#[test]
fn a_run_that_is_saved_midway_twice_still_restarts_from_its_beginning() {
    let mut window = Window::on("meteor-game");
    window.go_to_frame(30);
    window.slide("Speed", 200.0);
    window.go_to_frame(60);
    let mut once = window.save_and_reopen();
    assert_eq!(once.position().0, 0);
    let mut twice = once.save_and_reopen();
    let [once, twice] = [&mut once, &mut twice].map(|window| {
        let opened = window.app().driver().state_hash();
        window.restart();
        [opened, window.app().driver().state_hash()]
    });
    assert!(once == twice && once[0] != once[1]);

    let mut still = Window::on("pile");
    still.go_to_frame(3);
    let mut reopened = still.save_and_reopen();
    reopened.restart();
    assert_eq!(reopened.session().scene().content.saved_frame(), None);
}

#[test]
fn sprites_keep_what_the_sliders_did_to_them_in_a_file_saved_at_any_frame() {
    let moves = [
        ("eight-sprites", "Size", 100.0),
        ("eight-sprites", "Speed", 200.0),
        ("eight-sprites", "Meteors", 12.0),
        ("eight-sprites", "Meteors", 3.0),
        ("column", "Size", 30.0),
        ("column", "Meteors", 12.0),
    ];
    for (preset, slider, value) in moves {
        for frame in [0, 30] {
            let mut window = Window::on(preset);
            window.go_to_frame(frame);
            window.slide(slider, value);
            let mut reopened = window.save_and_reopen();
            let [own, other] = [&mut window, &mut reopened].map(|window| {
                window.restart();
                window.app().driver().state_hash()
            });
            assert_eq!(own, other, "{preset}: {slider} in frame {frame}");
        }
    }
}

#[test]
fn added_sprites_that_the_slider_took_away_stay_away_after_a_restart() {
    for preset in ["meteor-game", "column"] {
        let mut window = Window::on(preset);
        window.go_to_frame(10);
        window.drop_file("tests/samples/version-1/corner.png".as_ref());
        window.drop_file("tests/samples/version-1/corner.png".as_ref());
        window.go_to_frame(20);
        window.press(Key::Escape, 1);
        window.slide("Meteors", 1.0);
        let mut reopened = window.save_and_reopen();
        for window in [&mut window, &mut reopened] {
            window.restart();
            let Some(scene) = window.session().lab.content().get::<MeteorScene>().cloned() else {
                panic!("not meteors")
            };
            assert_eq!(scene.game().meteor_count(), Some(1), "{preset}");
        }
    }
}

#[test]
fn a_sprite_that_was_added_is_there_after_a_restart_and_in_a_file_saved_at_any_frame() {
    for preset in ["eight-sprites", "meteor-game", "column"] {
        for frame in [0, 10, 60] {
            let mut window = Window::on(preset);
            window.go_to_frame(30);
            window.drop_file("tests/samples/version-1/corner.png".as_ref());
            window.go_to_frame(frame);
            let mut reopened = window.save_and_reopen();
            let [own, other] = [&mut window, &mut reopened].map(|window| {
                window.restart();
                assert!(
                    window.session().scene().to_text().contains("[pictures]"),
                    "{preset} at {frame}"
                );
                window.counter("brute force")
            });
            assert_eq!(own, other, "{preset} at {frame}");
        }
    }
}

fn on_a_painted_slide(page: usize) -> Window {
    let mut window = Window::of(OWN_LESSON);
    window.press(Key::PageDown, page);
    window.drag_in_world([[2.5, 0.5], [2.5, 1.5]]);
    assert!(window.app().workspace.is_unsaved(Page::Lessons));
    window
}

fn walled_slides(document: &Document) -> Vec<bool> {
    let Document::Lesson(lesson, _) = document else {
        panic!("not a lesson")
    };
    lesson
        .slides
        .iter()
        .map(|slide| slide.scene.to_text().contains('#'))
        .collect()
}

#[test]
fn an_edit_to_a_slide_is_saved_in_that_slide_even_from_another_page() {
    let mut window = on_a_painted_slide(1);
    window.press(Key::PageDown, 2);
    let (document, text) = window.save();
    assert_eq!(walled_slides(&document), [true, false]);
    assert!(text.contains("# The author's remark."), "{text}");
    assert_eq!(window.app().workspace.unsaved_edits(), [None; Page::COUNT]);
    window.press(Key::PageUp, 2);
    window.assert_says("It costs 5.41");
}

#[test]
fn an_edit_that_its_slide_contradicts_is_saved_as_a_new_slide() {
    let mut window = on_a_painted_slide(2);
    window.drag_in_world([[3.5, 0.5], [3.5, 2.5]]);
    assert_eq!(walled_slides(&window.save().0), [false, false, true]);
    window.assert_says("the new slide 3");
}

#[test]
fn going_back_to_an_edited_slide_of_ones_own_asks_first() {
    let mut window = on_a_painted_slide(1);
    window.press(Key::R, 1);
    window.click("Cancel");
    assert_eq!(
        walled_slides(&window.app().workspace.unsaved_documents()[0]),
        [false, false, true]
    );
    window.press(Key::R, 1);
    window.click("Discard");
    assert_eq!(window.app().workspace.unsaved_edits(), [None; Page::COUNT]);
}

/// Opens what the link dialog puts on the clipboard.
fn through_a_link(window: &mut Window) -> Window {
    window.app().preferences.site = "https://example.org/".into();
    window.host().clipboard = Some(String::new());
    window.press(Key::K, 1);
    window.assert_says("QR code");
    window.click("Copy");
    window.assert_says("The link was copied.");
    let link = window.host().clipboard.take().unwrap();
    let document = crate::documents::link::read(&format!("{link}).")).unwrap();
    let mut other = Window::open(document, vec2(1280.0, 720.0), Default::default());
    other.wait_for_work();
    other
}

#[test]
fn a_link_to_a_slide_keeps_the_reveal_the_step_and_an_edit() {
    let mut window = Window::at_slide("astar-by-hand", "lowest-f");
    window.press(Key::PageDown, 1);
    through_a_link(&mut window).assert_says("right");
    window.session().apply(Command::SeekStep(31));
    let mut other = through_a_link(&mut window);
    let page = Lesson::find("astar-by-hand")
        .unwrap()
        .page_with_id("lowest-f")
        .unwrap();
    assert_eq!(
        (
            other.position(),
            other.app().driver().lesson_pages().unwrap().0
        ),
        ((0, 31), page)
    );
    window.drag_in_world([[6.5, 0.5], [6.5, 1.5]]);
    assert_eq!(
        through_a_link(&mut window).app().driver().state_hash(),
        window.app().driver().state_hash()
    );
}

#[test]
fn the_link_dialog_owns_up_to_a_lost_past_a_long_link_and_a_failed_copy() {
    let mut window = before_a_wall();
    window.go_to_frame(130);
    window.app().preferences.site = format!("https://example.org/{}", "a".repeat(1500));
    window.press(Key::K, 1);
    window.wait(2);
    window.click("Copy");
    for words in [
        "Frame 130 opens as frame 0",
        "some chat tools cut",
        "could not be copied",
    ] {
        assert!(
            window.texts().iter().any(|(text, ..)| text.contains(words)),
            "{words}"
        );
    }
    assert!(!window.says("The link was copied."));
}

#[test]
fn homework_and_its_key_get_different_names() {
    let mut window = Window::on("around-the-wall");
    for is_homework in [false, true] {
        window.press_with(Modifiers::COMMAND, Key::E);
        window.wait(2);
        window.click("CSV");
        if is_homework {
            window.click("Leave the answers blank, for homework");
        }
        window.choose("Export");
        window.wait(20);
    }
    assert_eq!(window.host().folder.borrow().len(), 2);
}

#[test]
fn a_presentation_drops_its_own_scribbles_but_asks_about_edits_made_beforehand() {
    let mut window = on_a_painted_slide(1);
    window.press(Key::F5, 1);
    window.press(Key::Backspace, 1);
    window.click("Discard");
    window.drag_in_world([[2.5, 0.5], [2.5, 1.5]]);
    assert!(window.app().workspace.is_unsaved(Page::Lessons));
    window.press(Key::Backspace, 1);
    assert_eq!(window.app().workspace.unsaved_edits(), [None; Page::COUNT]);
}

#[test]
fn save_offers_the_name_of_the_file_that_was_opened() {
    let mut window = Window::on("eight-sprites");
    window.drop_bytes("Week 2.toml", format!("version = 1\n{OWN_LESSON}").into());
    window.press_with(Modifiers::COMMAND, Key::S);
    assert!(window.host().folder.borrow().contains_key("Week 2.toml"));
}

#[test]
fn undo_takes_back_any_control_of_any_lab_and_redo_brings_it_again() {
    type Edit = fn(&mut Window);
    let edits: [(&str, Edit); 8] = [
        ("meteor-game", |window| window.slide("Speed", 200.0)),
        ("meteor-game", |window| {
            window.click("More");
            window.click("Next seed");
        }),
        ("around-the-wall", |window| window.slide("Weight on h", 2.0)),
        ("around-the-wall", |window| window.click("Dijkstra")),
        ("around-the-wall", |window| window.click("4 moves")),
        ("only-diagonals", |window| {
            window.slide("Monster speed", 50.0)
        }),
        ("only-diagonals", |window| {
            window.click("Sight");
            window.click("Flags (the bug)");
        }),
        ("only-diagonals", |window| {
            window.drag_in_world([[150.0, 150.0], [50.0, 50.0]])
        }),
    ];
    for (number, (preset, edit)) in edits.into_iter().enumerate() {
        let mut window = Window::on(preset);
        window.go_to_frame(5);
        let before = window.session().lab.content();
        edit(&mut window);
        let after = window.session().lab.content();
        assert!(before != after, "edit {number}");
        window.press_with(Modifiers::COMMAND, Key::Z);
        assert!(window.session().lab.content() == before, "edit {number}");
        assert!(!window.session().has_unsaved_edits());
        window.press_with(Modifiers::COMMAND, Key::Y);
        assert!(window.session().lab.content() == after, "edit {number}");
    }
}
