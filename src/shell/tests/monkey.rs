//! Random input through the real interface, which must neither panic nor lose work.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use rand::RngExt;

use super::{CONTROLS, Window};
use crate::action::{Action, Page};
use crate::documents::{Document, Lesson, link};
use crate::formats::no_files;
use crate::lab::LabSession;
use crate::labs::{presets, read_scene};
use crate::language::Language;
use crate::random::{self, Random};

const MOVING_KEYS: &str =
    "Space Right Right Right Left PageDown PageDown PageUp ] [ Home End Tab Enter Escape";
const OTHER_KEYS: &str =
    "1 2 3 4 5 Delete Backspace Up E R T C N M K L B F5 Plus Plus Minus 0 ? I J V V W D";
const COMMAND_KEYS: &str = "Z Z Z Y Y O S E";
const FILES: [(&str, &[u8]); 6] = [
    (
        "a.png",
        include_bytes!("../../../tests/samples/version-1/corner.png"),
    ),
    ("a.txt", b"S..#\n.9.#\n...G"),
    ("a.csv", b"0,1\n1,0"),
    ("a.map", b"type octile\nheight 2\nwidth 3\nmap\n.W.\n...\n"),
    ("a.scen", b"version 1\n0 a 3 2 0 0 2 1 2.5\n"),
    (
        "a.toml",
        include_bytes!("../../../tests/samples/version-1/lesson.toml"),
    ),
];

const EVENTS_PER_COMPARISON: u64 = 10;

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |number| number.parse().unwrap())
}

/// Where the events fell, and how long the slowest took.
#[derive(Debug, Default)]
struct Tally {
    on_each_page: [u64; Page::COUNT],
    in_each_language: [u64; Language::COUNT],
    on_a_phone: u64,
    comparisons: u64,
    slowest: Duration,
}

impl Tally {
    /// Only a long run sets `MONKEY_SECONDS`, since `cargo test` times nothing.
    fn watch(&mut self, window: &mut Window, random: &mut Random) {
        self.on_each_page[window.app().workspace.page.index()] += 1;
        self.in_each_language[Language::current().index()] += 1;
        self.on_a_phone += u64::from(window.app().frame.is_phone);
        let limit = Duration::from_secs(setting("MONKEY_SECONDS", u64::MAX));
        let (began, (done, finished)) = (Instant::now(), channel::<()>());
        let count: u64 = self.on_each_page.iter().sum();
        // An event that never ends could not fail by itself.
        std::thread::spawn(move || {
            if finished.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
                eprintln!("event {count} is over the limit of {limit:?}");
                std::process::abort();
            }
        });
        act(window, random);
        if count.is_multiple_of(EVENTS_PER_COMPARISON) {
            // A page of words has no lab, so the first lab stands in.
            let workspace = &mut window.app().workspace;
            let page = workspace.page;
            if workspace.session().is_none() {
                workspace.page = Page::Lab(0);
            }
            compare_restarts(workspace.session().unwrap());
            (workspace.page, self.comparisons) = (page, self.comparisons + 1);
        }
        drop(done);
        self.slowest = self.slowest.max(began.elapsed());
    }
}

/// `MONKEY_EVENTS` sets how many events each preset and lesson gets, and `MONKEY_SEED` which.
/// `MONKEY_SKIP` leaves out so many of the first, to come straight to one that failed.
#[test]
fn the_monkey_breaks_nothing() {
    let (events, seed) = (setting("MONKEY_EVENTS", 20), setting("MONKEY_SEED", 0));
    let lessons = Lesson::built_in().iter().filter_map(|lesson| lesson.name);
    let names: Vec<&str> = presets::all()
        .iter()
        .map(|preset| preset.name)
        .chain(lessons)
        .collect();
    let breaks = |&(number, name): &(u64, &str)| {
        let outcome = std::panic::catch_unwind(|| {
            let random = &mut random::stream(seed, number);
            any(&Vec::from_iter(Language::all()), random).make_current();
            let mut window = match random.random_bool(0.3) {
                true => Window::phone(name, vec2(390.0, 844.0)),
                false => Window::on(name),
            };
            let mut tally = Tally::default();
            (0..events).for_each(|_| tally.watch(&mut window, random));
            assert_eq!(tally.comparisons, events / EVENTS_PER_COMPARISON);
            tally
        });
        println!("{name}: {:?}", outcome.as_ref().ok());
        outcome.is_err()
    };
    let tried = (0..).zip(names).skip(setting("MONKEY_SKIP", 0) as usize);
    assert_eq!(Vec::from_iter(tried.filter(breaks)), []);
}

#[test]
fn whatever_the_monkey_makes_in_the_editor_opens_again() {
    let (events, seed) = (setting("MONKEY_EVENTS", 40), setting("MONKEY_SEED", 0));
    for (number, lesson) in (0..).zip(Lesson::built_in()) {
        let mut window = Window::on(lesson.name.unwrap());
        let random = &mut random::stream(seed, number);
        window.press(Key::PageDown, 3);
        window.act(Action::EditLesson);
        let mut tally = Tally::default();
        for _ in 0..events {
            tally.watch(&mut window, random);
            let Some(Document::Lesson(own, _)) = window.app().workspace.lessons.unsaved().pop()
            else {
                continue;
            };
            let Ok(Document::Lesson(read, _)) =
                Document::read("a.toml", own.to_text().as_bytes(), &no_files)
            else {
                panic!("what was saved does not open:\n{}", own.to_text())
            };
            let kept = |lesson: &Lesson| {
                Vec::from_iter(lesson.slides.iter().map(|slide| {
                    (
                        slide.say.trim().to_owned(),
                        slide.show.clone(),
                        slide.asks(),
                    )
                }))
            };
            assert_eq!(kept(&read), kept(&own));
            // It stays where it was put to work.
            if !window.app().workspace.lessons.is_editing() {
                window.app().workspace.lessons.start_editing();
            }
            window.app().workspace.page = Page::Lessons;
        }
        println!("{}: {tally:?}", lesson.name.unwrap());
    }
}

fn any<T: Copy>(items: &[T], random: &mut Random) -> T {
    items[random.random_range(0..items.len())]
}

fn any_key(names: &str, random: &mut Random) -> Key {
    Key::from_name(any(&Vec::from_iter(names.split(' ')), random)).unwrap()
}

fn act(window: &mut Window, random: &mut Random) {
    let size = window.0.ctx.content_rect().size();
    // The control panel is small, and gets more than its share.
    let width = if random.random_bool(0.3) {
        210.0
    } else {
        size.x
    };
    let [from, to] = [(); 2].map(|()| {
        pos2(
            width * random.random::<f32>(),
            size.y * random.random::<f32>(),
        )
    });
    match random.random_range(0..100) {
        0..25 => window.0.key_press(any_key(MOVING_KEYS, random)),
        25..31 => window.0.key_press(any_key(OTHER_KEYS, random)),
        31..35 => window
            .0
            .key_press_modifiers(Modifiers::COMMAND, any_key(COMMAND_KEYS, random)),
        35..37 => window
            .0
            .key_press_modifiers(Modifiers::SHIFT, any_key(MOVING_KEYS, random)),
        37..40 => {
            window.0.hover_at(from);
            window.0.event(Event::Zoom(random.random_range(0.2..8.0)));
        }
        40..48 => window.click_at(from),
        48..51 => window.stroke(from, to),
        51 => window.pinch(from),
        52..62 => window.drag(from, to),
        62..65 => window.right_click(from),
        65..67 => {
            window.0.hover_at(from);
            window.0.event(Event::Zoom(random.random_range(0.3..3.0)));
        }
        67..69 => {
            let usual = vec2(
                random.random_range(200.0..2000.0),
                random.random_range(200.0..1100.0),
            );
            let pixels = usual * any(&[1.0, 1.0, 1.0, 2.0], random);
            // The harness takes points, so each size would otherwise multiply the last zoom.
            window.0.set_size(pixels / window.0.ctx.zoom_factor());
        }
        69 => window.0.event(Event::Text(
            any(&["9", "{", "길", "https://a"], random).into(),
        )),
        70..73 => open_something(window, random),
        73 => window.act(Action::Speak(any(&Vec::from_iter(Language::all()), random))),
        _ => use_a_control(window, random),
    }
    window.wait(1);
}

/// Restart must play the same before and after Save and Open.
fn compare_restarts(session: &mut LabSession) {
    let saved = session.scene().to_text();
    let reopened = read_scene("a.toml", saved.as_bytes(), &no_files)
        .unwrap_or_else(|why| panic!("what was saved does not open: {why}\n{saved}"));
    let [own, other] = [session, &mut LabSession::new(&reopened, false)].map(|session| {
        session.restart();
        session.lab.steer(None);
        let first = session.lab.content();
        while session.lab.is_busy() {
            session.lab.work();
        }
        session.lab.next_frame();
        while session.lab.is_busy() {
            session.lab.work();
        }
        [first, session.lab.content()]
    });
    assert!(own == other, "{own:?}\nis not\n{other:?}");
}

/// Finds it by its role, as a screen reader does. A slider goes to one of its extremes.
fn use_a_control(window: &Window, random: &mut Random) {
    let controls: Vec<_> = window
        .0
        .query_all_by(|node| CONTROLS.contains(&node.role()))
        .collect();
    // A dialog's or a menu's own come last.
    let first = if random.random_bool(0.3) {
        controls.len().saturating_sub(3)
    } else {
        0
    };
    let Some(control) = controls.get(random.random_range(first..controls.len().max(1))) else {
        return;
    };
    match control.accesskit_node().role() {
        Role::Slider => {
            control.set_value_accesskit(any(&[-1e18, 0.0, 7.0, 1e18, f64::NAN], random))
        }
        _ => control.click(),
    }
}

fn open_something(window: &mut Window, random: &mut Random) {
    let own = window.app().workspace.document_on_show();
    let (name, mut bytes) = match (random.random_range(0..4), own) {
        (0, Some(own)) => ("own.toml", own.to_text().into_bytes()),
        (1, Some(own)) => {
            let link = link::write("https://example.org/", &own).unwrap_or_default();
            return window.0.event(Event::Paste(link));
        }
        (2, _) => (
            "preset.toml",
            presets::all()[random.random_range(0..presets::all().len())]
                .scene
                .to_text()
                .into_bytes(),
        ),
        _ => {
            let (name, bytes) = any(&FILES, random);
            (name, bytes.to_vec())
        }
    };
    if random.random_bool(0.4) {
        let place = random.random_range(0..bytes.len());
        // With a broken character, the file is read in another encoding, which can give any letter.
        if !bytes[place].is_ascii() {
            (window.0.ctx).set_missing_glyph_policy(egui::MissingGlyphPolicy::Tofu);
        }
        bytes[place] = any(b"09-e.\n", random);
    }
    window.drop_bytes(name, bytes);
    window.host().folder.borrow_mut().pop_last();
}
