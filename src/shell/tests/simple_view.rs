//! The view that every scene opens in.

use egui::accesskit::Role;
use egui::{Key, ViewportId, vec2};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::action::{Action, Page};
use crate::documents::{Document, Lesson, link};
use crate::formats::{Preferences, no_files};
use crate::lab::Layout;
use crate::labs::presets;
use crate::language::Language;
use crate::replay::Mode;

impl Window {
    pub(super) fn simple(mut self) -> Self {
        self.app().preferences.all_controls = false;
        self.wait_for_work();
        self
    }
}

#[test]
fn the_stage_fills_half_of_any_window() {
    for size in [
        vec2(1024.0, 680.0),
        vec2(1024.0, 768.0),
        vec2(1280.0, 720.0),
        vec2(1720.0, 720.0),
    ] {
        let under_the_bar = egui::Rect::from_min_max(egui::pos2(0.0, 48.0), size.to_pos2());
        let stage = Layout::simple(under_the_bar, false).stage.unwrap();
        assert!(stage.area() >= size.x * size.y / 2.0, "{size}: {stage}");
    }
}

#[test]
fn every_scene_has_few_controls_and_leads_to_its_own_slide() {
    let mut cut_short = Vec::new();
    for language in Language::all() {
        language.make_current();
        for preset in presets::all()
            .iter()
            .filter(|preset| !preset.scene.content.kind().has_editor)
        {
            let (name, view) = (preset.name, &preset.scene.view);
            let mut window = Window::sized(&preset.scene, vec2(1024.0, 680.0)).simple();
            assert!(!view.enlarged, "{name}");
            // One of them is the timeline.
            assert!(
                window.0.query_all_by_role(Role::Slider).count() <= 4,
                "{name}"
            );
            let cut = window.texts().into_iter().filter(|text| text.2);
            cut_short.extend(cut.map(|(text, ..)| format!("{name}: {text}")));
            let path = view
                .lesson
                .as_deref()
                .unwrap_or(preset.scene.content.lesson());
            let (lesson, page) = Lesson::at_path(path).expect(name);
            window.click(crate::language::t!("window-read-the-lesson"));
            let lessons = &window.app().workspace.lessons;
            assert_eq!(
                (lessons.title(), lessons.pages().unwrap().0),
                (&*lesson.title, page)
            );
        }
    }
    assert_eq!(cut_short, [""; 0]);
}

#[test]
fn the_plot_gives_way_to_the_pseudocode_while_stepping() {
    let mut window = Window::on("meteor-game").simple();
    assert!(window.says("Plot of") && !window.says("Current line"));
    window.click("Next prune");
    window.wait_for_work();
    assert!(!window.says("Plot of") && window.says("Current line: prune the rest"));
    window.slide("Step timeline", 0.0);
    assert_eq!(window.position().1, 1);
    window.click("Play");
    assert!(window.says("Plot of") && window.says("Frame timeline"));
}

#[test]
fn an_event_that_never_comes_leaves_the_moment_as_it_was() {
    let mut window = Window::on("tunnelling").simple();
    window.go_to_frame(2);
    window.click("Next hit");
    while window.session().job().is_some() {
        window.wait(1);
    }
    window.wait(2);
    window.assert_says("The game finds no hit in the next minute.");
    assert_eq!(window.position(), (2, 0));
}

#[test]
fn all_controls_holds_for_every_lab_and_is_remembered() {
    let mut window = Window::on("around-the-wall").simple();
    assert!(!window.says("Next phase"));
    window.click("All controls");
    window.press(Key::Num3, 1);
    assert!(window.says("Next phase"));
    assert!(crate::host::preferences(window.host()).all_controls);
    window.click("Simple view");
    assert!(!crate::host::preferences(window.host()).all_controls);
    assert!(!Preferences::read(b"version = 1").unwrap().all_controls);
}

#[test]
fn the_chase_goes_to_its_close_up_when_a_monster_turns_back() {
    let mut window = Window::on("back-and-forth").simple();
    for (frame, is_close) in [(179, false), (181, true), (100, false)] {
        window.go_to_frame(frame);
        window.wait(2);
        assert_eq!(window.shows("the whole level"), is_close, "{frame}");
    }
    window.go_to_frame(200);
    window.click("Replan from edge (the fix)");
    window.assert_shows(&["via G: 38 + 141 = 179", "via D: 103"]);
    window.press(Key::V, 1);
    assert!(!window.shows("the whole level"));
}

#[test]
fn a_change_to_a_monster_that_has_arrived_plays_its_walk_again() {
    let mut window = Window::on("back-and-forth").simple();
    let changes: [fn(&mut Window); 2] = [
        |window| window.click("Forced advance (a workaround)"),
        |window| window.slide("Monster speed", 200.0),
    ];
    for change in changes {
        window.go_to_frame(600);
        window.wait(2);
        change(&mut window);
        assert!(window.position().0 < 10 && window.mode() == Mode::Playing);
    }
}

#[test]
fn the_end_of_a_searchs_timeline_is_its_result() {
    let mut window = Window::on("around-the-wall").simple();
    window.slide("Expansion timeline", 9_999.0);
    window.assert_says("The cheapest path costs 9.66");
}

#[test]
fn the_sentence_follows_a_choice_at_once() {
    let mut window = Window::on("meteor-game").simple();
    window.wait(5);
    window.click("Brute force");
    window.wait(2);
    window.assert_says("Brute force: about");
}

#[test]
fn a_scene_that_names_the_first_tab_gets_it_and_keeps_it() {
    let mut window = Window::of("kind = 'search'\ngrid = 'S..G'\nview.tab = 'open'").simple();
    assert!(!window.says("Plot of"));
    assert_eq!(window.session().view().tab.as_deref(), Some("open"));
}

#[test]
fn the_lessons_tab_leads_from_a_lesson_to_the_list() {
    let mut window = Window::on("astar-by-hand");
    window.click("Lessons");
    window.assert_says("What do you want to understand?");
}

#[test]
fn an_arrow_turns_a_page_of_words() {
    let mut window = Window::on("astar-by-hand");
    window.press(Key::ArrowRight, 1);
    window.assert_says("Find the cheapest path from S to G");
}

#[test]
fn a_tie_is_called_alphabetical_only_if_the_names_are_in_that_order() {
    for (names, words) in [
        ("'A', 'G', 'S', 'Z'", "alphabetical"),
        ("'S', 'Z', 'A', 'G'", "lists first"),
    ] {
        let graph = format!(
            "graph = {{ names = [{names}], edges = [['S', 'Z'], ['S', 'A'], ['A', 'G']] }}"
        );
        let mut window = Window::of(&format!("kind = 'search'\nfrom = 'S'\nto = 'G'\n{graph}"));
        window.act(Action::TraceByHand);
        window.wait_for_work();
        window.assert_says(words);
    }
}

#[test]
fn a_scenes_own_controls_are_saved_and_checked() {
    let mut window = Window::on("crowd").simple();
    let saved = window.session().scene();
    let Ok(Document::Scene(reopened)) =
        Document::read("a.toml", saved.to_text().as_bytes(), &no_files)
    else {
        panic!("it opens")
    };
    assert_eq!(
        reopened.view.lesson.as_deref(),
        Some("more-monster-bugs/shared-timer")
    );
    Window::sized(&reopened, vec2(1280.0, 720.0))
        .simple()
        .assert_says("Staggered timers");

    let text = presets::all()[0].text.replace(
        "[\"meteors\"]",
        "[\"meteors\", \"speed\", \"size\", \"steps\"]",
    );
    let refusal = Document::read("a.toml", text.as_bytes(), &no_files)
        .unwrap_err()
        .to_string();
    assert!(refusal.contains("view.simple.sliders is 4"), "{refusal}");
}

#[test]
fn the_menu_offers_every_scene() {
    for page in Page::all().into_iter().filter(|page| page.lab().is_some()) {
        let mut window =
            Window::sized(page.presets().next().unwrap(), vec2(1280.0, 720.0)).simple();
        window.click("Presets");
        for scene in page.presets() {
            assert!(
                window.0.query_all_by_label(&scene.title).next().is_some(),
                "{}",
                scene.title
            );
        }
    }
}

#[test]
fn the_list_of_keys_leads_with_eight() {
    let mut window = Window::on("eight-sprites").simple();
    window.press(Key::F1, 1);
    assert!(window.says("play or pause") && !window.says("speaker notes"));
    window.click("More keys");
    window.assert_says("speaker notes");
}

#[test]
fn every_lesson_has_a_card_with_four_ways_in() {
    let mut window = Window::on("eight-sprites");
    window.press(Key::Num4, 1);
    assert_eq!(
        window.0.query_all_by_label_contains("Read: ").count(),
        Lesson::built_in().len()
    );
    window.click("Try it: Why does my monster jitter?");
    assert_eq!(window.app().workspace.title(), "The back-and-forth bug");
    window.press(Key::Num4, 1);
    window.click("Present: How does A* find a path?");
    assert!(window.app().frame.is_presenting());
    assert_eq!(window.app().workspace.title(), "A* by hand");
}

#[test]
fn a_released_link_opens_its_slide_in_the_lesson_that_it_moved_to() {
    for (slide, name, id) in [
        ("facing", "more-monster-bugs", "facing"),
        ("1", "more-monster-bugs", "states"),
        ("5", "indecisive-monster", "bug"),
    ] {
        let Ok(Document::Lesson(lesson, spot)) =
            link::read(&format!("#v=1&slide={slide}&open=indecisive-monster"))
        else {
            panic!("{slide} opens")
        };
        assert_eq!(
            (lesson.name, lesson.id_of(spot.page)),
            (Some(name), Some(id))
        );
    }
}

#[test]
fn a_lessons_picture_fits_a_texture_on_the_finest_screen() {
    let mut window = Window::on("eight-sprites");
    let screen = window.0.input_mut().viewports.get_mut(&ViewportId::ROOT);
    screen.unwrap().native_pixels_per_point = Some(8.0);
    window.app().workspace.page = Page::Lessons;
    window.wait(3);
    let textures = window.0.ctx.tex_manager();
    let longest = (textures.read().allocated())
        .filter(|(_, texture)| texture.name == "thumbnail")
        .map(|(_, texture)| texture.resolution[0].max(texture.resolution[1]))
        .max();
    assert_eq!(longest, Some(1024));
}
