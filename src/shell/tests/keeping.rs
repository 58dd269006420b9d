//! Saving, opening, links, preferences and rescued work.

use egui::{Event, Key, Modifiers, vec2};

use super::Window;
use crate::documents::{Document, Lesson, link};
use crate::formats::{Preferences, Theme, no_files};
use crate::host::Kept;
use crate::host::pretend::PretendHost;
use crate::kit::theme::DARK;
use crate::lab::{LabSession, Scene};
use crate::labs::{presets, read_scene};
use crate::replay::{Command, Moment, StepRef};

const SITE: &str = "https://example.org/class/";

fn reread(scene: &Scene) -> Scene {
    let text = scene.to_text();
    read_scene("saved.toml", text.as_bytes(), &no_files)
        .unwrap_or_else(|why| panic!("{why}\n{text}"))
}

fn settled(mut session: LabSession) -> LabSession {
    while session.work() {}
    assert_eq!(session.problem, None);
    session
}

#[test]
fn each_preset_survives_save_and_open_and_a_link_unchanged() {
    for preset in presets::all() {
        assert!(reread(&preset.scene) == preset.scene, "{}", preset.name);
        let saved = settled(LabSession::new(&preset.scene, false)).scene();
        assert!(saved.content == preset.scene.content, "{}", preset.name);
        assert_eq!(
            (&saved.title, &saved.note),
            (&preset.scene.title, &preset.scene.note)
        );
        let document = Document::from(saved);
        assert!(link::read(&link::write(SITE, &document).unwrap()).unwrap() == document);
    }
}

#[test]
fn a_scene_saved_in_mid_run_opens_at_its_moment_and_goes_on_the_same() {
    for preset in presets::all() {
        let mut first = settled(LabSession::new(&preset.scene, false));
        first.head_for(Moment { frame: 70, step: 0 }, StepRef::Number(3));
        let mut first = settled(first);
        let mut second = settled(LabSession::new(&reread(&first.scene()), false));
        // A file leaves out the marks of the last repath, which only playing it again brings back.
        let is_played_again = preset.name != "crowd-on-a-field";
        let look = |session: &mut LabSession| {
            let content = session.lab.content();
            let readout = session.lab_view().readout(&DARK);
            (
                session.playback.step,
                readout.narration,
                readout.counters,
                content.own_keys(),
                is_played_again.then_some(content),
            )
        };
        assert!(look(&mut first) == look(&mut second), "{}", preset.name);
        for session in [&mut first, &mut second] {
            session.head_for(
                Moment {
                    frame: session.moment().frame + 65,
                    step: 0,
                },
                StepRef::Last,
            );
            while session.work() {}
        }
        assert!(
            look(&mut first) == look(&mut second),
            "{} later",
            preset.name
        );
    }
}

#[test]
fn each_lesson_survives_being_written_out_afresh() {
    for lesson in Lesson::built_in() {
        let mut copy = Lesson::empty(&lesson.title);
        lesson
            .slides
            .iter()
            .for_each(|slide| copy.insert(usize::MAX, slide.clone()).unwrap());
        let Document::Lesson(mut read, _) =
            Document::read("a.toml", copy.to_text().as_bytes(), &no_files).unwrap()
        else {
            panic!("not a lesson")
        };
        // A slide never shows its scene's title, so it may name a preset that has another.
        (read.slides.iter_mut().zip(&lesson.slides))
            .for_each(|(read, own)| read.scene.title.clone_from(&own.scene.title));
        assert!(read.slides == lesson.slides, "{}", lesson.title);
    }
}

/// A window with a ninth sprite, which is not saved.
fn edited() -> Window {
    let mut window = Window::on("eight-sprites");
    window.drop_file("tests/samples/version-1/corner.png".as_ref());
    window
}

fn reopened(host: PretendHost) -> Window {
    Window::open(
        Document::built_in("eight-sprites").unwrap(),
        vec2(1280.0, 720.0),
        host,
    )
}

#[test]
fn edits_are_not_dropped_unasked_nor_by_a_failed_save() {
    let mut window = edited();
    let open_another = |window: &mut Window| {
        window.app().open(Document::built_in("near-miss").unwrap());
        window.wait(3);
        window.assert_says("Save your edits?");
    };
    open_another(&mut window);
    window.click("Cancel");
    assert_eq!(window.counter("brute force"), "72");

    window.host().disk_is_full = true;
    open_another(&mut window);
    window.click("Save…");
    window.assert_says("cannot save");
    assert_eq!(window.counter("brute force"), "72");
    assert!(window.host().folder.borrow().is_empty());

    window.host().disk_is_full = false;
    open_another(&mut window);
    window.click("Save…");
    assert_eq!(window.counter("brute force"), "6");
    window.press_with(Modifiers::COMMAND, Key::O);
    assert_eq!(window.counter("brute force"), "72");
}

#[test]
fn closing_waits_for_an_answer_and_leaves_nothing_to_rescue() {
    let mut window = edited();
    window.app().quit();
    window.wait(3);
    assert!(!window.0.state().may_close);
    window.click("Discard");
    assert!(window.0.state().may_close && window.host().kept.is_empty());
}

#[test]
fn after_a_crash_unsaved_work_is_offered_back() {
    let mut host = PretendHost::default();
    let left_behind = edited().host().kept[&Kept::UnsavedWork].clone();
    host.kept.insert(Kept::OrphanedWork, left_behind);
    let mut window = reopened(host);
    window.wait(3);
    window.click("Restore");
    assert_eq!(window.counter("brute force"), "72");
    assert_eq!(
        Vec::from_iter(window.host().kept.keys()),
        [&Kept::UnsavedWork]
    );
}

#[test]
fn theme_and_zoom_are_remembered_and_damaged_settings_give_the_defaults() {
    let mut window = Window::on("eight-sprites");
    window.press(Key::T, 1);
    window.press_with(Modifiers::COMMAND, Key::Minus);
    let mut next = reopened(std::mem::take(window.host()));
    next.wait(2);
    assert!(!next.0.ctx.global_style().visuals.dark_mode);
    assert_eq!(next.0.ctx.zoom_factor(), 0.91);

    for damaged in [
        &b"theme = \"li"[..],
        b"theme = 3",
        b"\xff\xfe\0",
        b"zoom = nan",
    ] {
        let mut host = PretendHost::default();
        host.kept.insert(Kept::Preferences, damaged.into());
        assert_eq!(crate::host::preferences(&host), Preferences::default());
    }
}

#[test]
fn a_pasted_link_opens_its_moment_and_a_damaged_one_changes_nothing() {
    let mut window = Window::on("around-the-wall");
    window.session().apply(Command::SeekStep(40));
    let link = link::write(SITE, &window.app().workspace.document_on_show().unwrap()).unwrap();
    let sentence = window.readout().narration;

    let mut other = Window::on("eight-sprites");
    for (text, words) in [
        (link[..link.len() - 9].to_owned(), "damaged or incomplete"),
        (link.replace("v=1", "v=7"), "version"),
        (
            format!("{SITE}#v=1&data={}", "A".repeat(70_000)),
            "too large",
        ),
        (format!("{SITE}#v=1&open=<b>"), "not a preset or a lesson"),
    ] {
        other.0.event(Event::Paste(text));
        other.wait(2);
        other.assert_says(words);
        assert_eq!(other.counter("brute force"), "56");
    }
    other.0.event(Event::Paste(link));
    other.wait_for_work();
    assert_eq!(
        (other.position(), other.readout().narration),
        ((0, 40), sentence)
    );
}

#[test]
fn an_export_from_the_window_comes_back_to_its_moment() {
    let mut window = Window::on("eight-sprites");
    window.session().apply(Command::SeekStep(60));
    window.press_with(Modifiers::COMMAND, Key::E);
    window.wait(2);
    window.click("Animated GIF");
    window.click("The plot");
    window.choose("Export");
    while window.host().folder.borrow().is_empty() {
        window.wait(1);
    }
    window.wait_for_work();
    window.assert_says("Exported");
    assert_eq!(window.position(), (0, 60));
    assert!(
        window
            .host()
            .folder
            .borrow()
            .values()
            .all(|bytes| bytes.starts_with(b"GIF89a"))
    );
}

#[test]
fn settings_of_each_format_version_open_whole() {
    for saved in [
        include_str!("../../../tests/samples/version-1/settings.toml"),
        include_str!("../../../tests/samples/version-2/settings.toml"),
    ] {
        let read = Preferences::read(saved.as_bytes()).unwrap();
        assert_eq!(
            (read.theme, read.zoom, read.motion, &*read.site),
            (
                Theme::Light,
                Some(1.21),
                false,
                "https://example.org/sweepstar/"
            )
        );
    }
}

#[test]
fn a_shrunk_picture_is_saved_with_its_original() {
    let mut window = edited();
    let original = window.session().scene().to_table()["pictures"].clone();
    window.slide("Its size", 4.0);
    window.wait_for_work();
    let saved = window.session().scene();
    assert_eq!(saved.to_table()["pictures"], original);
    assert!(saved.to_text().contains("size = 4"));
    let read = read_scene("a.toml", saved.to_text().as_bytes(), &no_files);
    assert_eq!(read.unwrap().content, saved.content);
}

#[test]
fn discarded_edits_stay_unsaved_if_closing_is_called_off() {
    let mut window = edited();
    window.press(Key::M, 1);
    window.app().quit();
    window.wait(2);
    window.assert_says("First add the new slide");
    window.click("Add");
    window.app().quit();
    for answer in ["Discard", "Cancel"] {
        window.wait(3);
        window.click(answer);
    }
    assert_eq!(window.app().workspace.unsaved_documents().len(), 2);
    assert!(!window.0.state().may_close);
}

#[test]
fn rescued_work_that_will_not_open_is_set_aside_or_left_where_it_is() {
    for (file, piece) in [
        (&br#"["version = 9"]"#[..], &b"version = 9"[..]),
        (b"[\"cut sh", b"[\"cut sh"),
    ] {
        for disk_is_full in [false, true] {
            let mut host = PretendHost {
                disk_is_full,
                ..PretendHost::default()
            };
            host.kept.insert(Kept::OrphanedWork, file.into());
            let mut window = reopened(host);
            window.wait(2);
            window.assert_says("would not open");
            assert_eq!(
                window.host().kept.contains_key(&Kept::OrphanedWork),
                disk_is_full
            );
            assert_eq!(window.host().set_aside == [piece], !disk_is_full);
        }
    }
}

#[test]
fn when_no_spare_copy_can_be_kept_it_says_so() {
    let mut window = Window::on("eight-sprites");
    window.host().disk_is_full = true;
    window.drop_file("tests/samples/version-1/corner.png".as_ref());
    window.assert_says("cannot keep a backup");
}

#[test]
fn small_files_that_ask_for_much_are_quick_or_refused() {
    let read = |text: &str| {
        Document::read(
            "a.toml",
            format!("version = 1\n{text}").as_bytes(),
            &no_files,
        )
    };
    let ancient = read(
        "kind = 'sweep'\nsprites = []\nstate = { frame = 1000000000000, growth = 1, streams = 0, sprites = [] }",
    );
    assert_eq!(
        Window::open(
            ancient.unwrap(),
            vec2(1280.0, 720.0),
            PretendHost::default()
        )
        .position()
        .0,
        0
    );

    let lesson = "kind = 'lesson'\n[[slides]]\n";
    let huge_step = read(&format!("{lesson}scene = 'maze'\nat = '{}'", u64::MAX));
    assert!(huge_step.unwrap_err().to_string().contains("is not a step"));
    let scene = "scene = { kind = 'chase', lattice = { columns = 100, rows = 100, spacing = 9 }, target.route = [{ at = 0, x = 0, y = 0 }] }\n";
    let many = read(&format!("{lesson}{scene}{}", "[[slides]]\n".repeat(199)));
    assert!(many.unwrap_err().to_string().contains("too large"));
}

#[test]
fn an_untitled_lesson_keeps_its_name_through_a_link() {
    let read = Document::read(
        "mine.toml",
        b"version = 1\nkind = 'lesson'\n[[slides]]\nscene = 'maze'",
        &no_files,
    );
    assert_eq!(
        link::read(&link::write(SITE, &read.unwrap()).unwrap())
            .unwrap()
            .title(),
        "mine.toml"
    );
}
