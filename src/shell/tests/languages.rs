//! The whole window in each language but English, whose pictures the other tests look at.

use std::collections::{BTreeMap, BTreeSet};

use egui::accesskit::Action as Access;
use egui::epaint::text::Glyph;
use egui::{Event, Key, Shape, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{Window, is_a_measured_time};
use crate::action::Action;
use crate::documents::{Document, Drill, Lesson, link};
use crate::formats::Preferences;
use crate::host::pretend::PretendHost;
use crate::host::{self, Host, Kept};
use crate::kit::theme::DARK;
use crate::lab::panels::phone::OpenPanel;
use crate::lab::{LabSession, preset_files};
use crate::labs::presets;
use crate::language::{Language, t};
use crate::replay::{Command, Direction, Unit};

const SMALL_WINDOW: Vec2 = vec2(1024.0, 768.0);
const UPRIGHT: Vec2 = vec2(360.0, 640.0);
const SIDEWAYS: Vec2 = vec2(640.0, 360.0);
/// A short frame is followed into the next ones.
const FEWEST_STEPS: u64 = 600;

fn korean() -> Language {
    Language::of_tag("ko").unwrap()
}

fn translations() -> impl Iterator<Item = Language> {
    Language::all().filter(|&language| language != Language::ENGLISH)
}

/// Each, with the first place where it was seen. A character that no font has panics the harness.
#[derive(Default)]
struct Faults(BTreeMap<String, String>);

impl Faults {
    fn look(&mut self, window: &mut Window, place: &str) {
        window.wait(1);
        let mut faults = match window.app().frame.is_phone {
            true => window.phone_faults(),
            false => Vec::from_iter(
                (window.texts().into_iter())
                    .filter(|&(_, size, is_cut)| size < 12.0 || is_cut)
                    .map(|text| format!("{text:?}")),
            ),
        };
        faults.extend(words_broken_in_two(window));
        let texts = window.texts().into_iter().map(|(text, ..)| text);
        faults.extend(texts.filter(|text| is_unfinished_korean(text)));
        let size = window.0.ctx.content_rect().size();
        for fault in faults {
            (self.0.entry(fault)).or_insert_with(|| format!("{place} at {size:?}"));
        }
    }

    #[track_caller]
    fn assert_none(self) {
        assert!(self.0.is_empty(), "{:#?}", self.0);
    }
}

/// Where a line ends between two syllables of one Korean word.
fn words_broken_in_two(window: &Window) -> Vec<String> {
    let is_syllable =
        |glyph: Option<&Glyph>| glyph.is_some_and(|glyph| ('가'..='힣').contains(&glyph.chr));
    let galleys = window
        .0
        .output()
        .shapes
        .iter()
        .filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some(&text.galley),
            _ => None,
        });
    let broken = galleys.filter(|galley| {
        galley.rows.windows(2).any(|rows| {
            !rows[0].ends_with_newline
                && is_syllable(rows[0].glyphs.last())
                && is_syllable(rows[1].glyphs.first())
        })
    });
    broken
        .map(|galley| format!("a word is broken in {:?}", galley.text()))
        .collect()
}

/// English words are left in it, or both forms of a particle.
fn is_unfinished_korean(text: &str) -> bool {
    const KEPT: [&str; 6] = ["and", "px", "ms", "ns", "log", "repath"];
    let words = text
        .split([' ', '\u{a0}'])
        .map(|word| word.trim_end_matches([',', '.', ':']));
    let is_english = |word: &str| {
        word.len() > 1 && word.chars().all(|c| c.is_ascii_lowercase()) && !KEPT.contains(&word)
    };
    let has_both_forms =
        ["(는)", "(가)", "(를)", "(와)", "(으)", "(이)"].map(|form| text.contains(form));
    let is_code = text.contains(['_', '`']) || text.contains("def ");
    Language::current() == korean()
        && (has_both_forms.contains(&true) || !is_code && words.clone().any(is_english))
}

/// A small window, and a phone.
fn screens(name: &str) -> [Window; 2] {
    let document = Document::built_in(name).unwrap();
    let mut window = Window::open(document, SMALL_WINDOW, PretendHost::default());
    window.app().preferences.motion = false;
    window.wait(2);
    [window, Window::phone(name, UPRIGHT)]
}

/// What a step says, with each digit and capital masked. Steps that agree in it take the same room.
fn wording(session: &mut LabSession) -> String {
    let readout = session.lab_view().readout(&DARK);
    let lit = readout.code.rows.iter().position(|row| row.lit);
    let said = readout.narration.headline + &readout.narration.detail;
    let masked = said.chars().map(|letter| match letter {
        '0'..='9' | 'A'..='Z' => '0',
        '은' | '는' | '이' | '가' | '을' | '를' | '과' | '와' => '가',
        other => other,
    });
    format!("{lit:?}{}", String::from_iter(masked))
}

#[test]
fn every_step_of_every_preset_can_be_read() {
    let mut faults = Faults::default();
    for (language, preset) in translations()
        .flat_map(|language| presets::all().iter().map(move |preset| (language, preset)))
    {
        language.make_current();
        let (mut windows, mut drawn) = (screens(preset.name), BTreeSet::new());
        for window in &mut windows {
            faults.look(window, preset.name);
            window.session().apply(Command::SeekStep(1));
        }
        let steps = windows[0].app().driver().position().steps;
        for step in 1..=steps.max(FEWEST_STEPS) {
            let is_new = drawn.insert(wording(windows[0].session()));
            for window in &mut windows {
                if is_new {
                    faults.look(window, &format!("{}, step {step}", preset.name));
                }
                (window.session()).apply(Command::Move(Unit::Step, Direction::Forward));
            }
        }
    }
    faults.assert_none();
}

#[test]
fn every_tab_and_panel_can_be_read() {
    let mut faults = Faults::default();
    for language in translations() {
        language.make_current();
        for preset in presets::all() {
            let [mut window, mut phone] = screens(preset.name);
            faults.look(&mut window, preset.name);
            phone.assert_shows(&[preset_files::in_current_language(&preset.scene.title)]);
            phone.press(Key::ArrowRight, 3);
            for size in [UPRIGHT, SIDEWAYS] {
                phone.0.set_size(size);
                for (panel, _) in OpenPanel::ALL {
                    phone.session().panels.open_panel = Some(panel);
                    // On a slow machine, a progress bar would take some of this table's room.
                    if preset.name == "remedies" {
                        phone.wait_for_work();
                    }
                    faults.look(&mut phone, &format!("{}, {panel:?}", preset.name));
                }
            }
        }
        for name in [
            "eight-sprites",
            "around-the-wall",
            "romania",
            "back-and-forth",
        ] {
            let [mut window, _] = screens(name);
            window.press(Key::ArrowRight, 3);
            for tab in 0..window.session().lab.tabs().len() {
                window.session().tab = tab;
                window.wait(2);
                faults.look(&mut window, &format!("{name}, tab {tab}"));
            }
        }
    }
    faults.assert_none();
}

#[test]
fn every_slide_can_be_read() {
    let mut faults = Faults::default();
    for language in translations() {
        language.make_current();
        for name in Lesson::built_in().iter().filter_map(|lesson| lesson.name) {
            let [mut window, mut phone] = screens(name);
            let [mut presented, _] = screens(name);
            presented.press(Key::F5, 1);
            for _ in 0..=window.app().driver().lesson_presses() {
                let place = format!("{name} {}", window.app().driver().lesson_pages().unwrap().0);
                for size in [UPRIGHT, SIDEWAYS] {
                    phone.0.set_size(size);
                    faults.look(&mut phone, &place);
                }
                faults.look(&mut window, &place);
                faults.look(&mut presented, &format!("{place}, presented"));
                for window in [&mut window, &mut phone, &mut presented] {
                    window.app().driver().press_on(1);
                }
            }
        }
    }
    faults.assert_none();
}

#[test]
fn the_opening_screen_practice_and_each_dialog_can_be_read() {
    let mut faults = Faults::default();
    let drills = [Drill::Sweep, Drill::Search, Drill::Chase].map(Action::Practise);
    let others = [
        Action::Export,
        Action::Worksheet,
        Action::TraceByHand,
        Action::CopyLink,
        Action::AddSlide,
        Action::ListLessons,
        Action::NewLesson(None),
    ];
    for language in translations() {
        language.make_current();
        for window in screens("meteor-game") {
            let mut window = window.simple();
            window.session().is_welcoming = true;
            faults.look(&mut window, "the opening screen");
            window.click(t!("window-menu"));
            faults.look(&mut window, "the menu");
        }
        for action in others.into_iter().chain(drills) {
            for mut window in screens("eight-sprites") {
                window.act(action);
                window.wait_for_work();
                faults.look(&mut window, &format!("{action:?}"));
            }
        }
    }
    faults.assert_none();
}

#[test]
fn a_control_that_explains_itself_in_english_does_so_in_every_language() {
    for name in [
        "meteor-game",
        "around-the-wall",
        "back-and-forth",
        "find-the-bug",
    ] {
        let controls = || {
            let window = &mut Window::on(name);
            window.press(Key::ArrowRight, 1);
            let all = (window.0).query_all_by(|node| node.data().supports_action(Access::Click));
            let nodes = all.map(|control| control.accesskit_node());
            Vec::from_iter(
                nodes
                    .filter(|node| node.description().is_none())
                    .filter_map(|node| node.label()),
            )
        };
        for language in translations() {
            let (unexplained, in_english) = (language.speak(controls), controls());
            assert_eq!(unexplained.len(), in_english.len(), "{unexplained:?}");
        }
    }
}

#[test]
fn a_switch_keeps_the_moment_and_leaves_no_old_words() {
    let lessons = Lesson::built_in().iter().filter_map(|lesson| lesson.name);
    for name in presets::all()
        .iter()
        .map(|preset| preset.name)
        .chain(lessons)
    {
        let stepped = || {
            let [mut window, _] = screens(name);
            window.press(Key::PageDown, 2);
            window.press(Key::ArrowRight, 2);
            window.wait(30);
            window.wait_for_work();
            window
        };
        let saved = |window: &mut Window| window.session().scene().to_text();
        let mut switched = Language::ENGLISH.speak(stepped);
        let before = Language::ENGLISH.speak(|| saved(&mut switched));
        Language::ENGLISH.make_current();
        switched.act(Action::Speak(korean()));
        switched.wait(2);
        let all_along = stepped();
        // A student's starter has comments, which follow the language.
        assert!(
            name == "find-the-bug" || saved(&mut switched) == before,
            "{name}"
        );
        let words = |window: &Window| {
            let texts = window.texts().into_iter();
            let texts = texts.filter(|(text, ..)| !is_a_measured_time(text));
            BTreeSet::from_iter(
                // A measured time has whichever unit it needs on the day.
                texts.map(|(text, ..)| {
                    text.replace(" ms", " µs")
                        .replace(|c: char| !c.is_alphabetic(), "")
                }),
            )
        };
        let stale = Vec::from_iter(words(&switched).difference(&words(&all_along)).cloned());
        assert_eq!(stale, [""; 0], "{name}");
    }
}

#[test]
fn the_menu_switches_the_language_and_the_choice_is_remembered() {
    let mut window = Window::on("eight-sprites");
    window.click("Menu");
    window.click("한국어");
    window.assert_shows(&["메뉴"]);
    let system = || ["fr-FR", "en-GB", "ko-KR"].map(String::from);
    assert_eq!(
        host::preferences(window.host()).language_among(system()),
        korean()
    );
    assert_eq!(
        Preferences::default().language_among(system()),
        Language::ENGLISH
    );
    assert_eq!(
        Preferences::default().language_among(["ko_KR".into()]),
        korean()
    );
    assert_eq!(Preferences::default().language_among([]), Language::ENGLISH);
}

#[test]
fn a_link_can_carry_a_language_which_is_not_remembered() {
    let mut window = Window::at_slide("from-56-to-8", "boxes");
    window.app().preferences.site = "https://example.org/".into();
    window.host().clipboard = Some(String::new());
    korean().speak(|| {
        window.act(Action::CopyLink);
        window.click(t!("dialog-link-language"));
        window.click(t!("dialog-copy"));
    });
    let link = window.host().clipboard.clone().unwrap();
    assert_eq!(
        link,
        "https://example.org/#v=1&lang=ko&slide=boxes&open=from-56-to-8"
    );

    let mut other = Window::on("eight-sprites");
    other.0.event(Event::Paste(link));
    other.wait_for_work();
    other.assert_shows(&[
        "메뉴",
        &Lesson::find("from-56-to-8").unwrap().slides[1].title,
    ]);
    assert_eq!(other.host().load(Kept::Preferences), None);

    let (bare, unknown) = ("https://example.org/#lang=ko", "#v=1&lang=tlh&open=mud");
    assert_eq!(link::with_language("https://example.org/"), bare);
    assert_eq!([bare, unknown].map(link::language), [Some(korean()), None]);
    assert!(link::read(bare).is_ok() && link::read(unknown).is_ok());

    Language::ENGLISH.make_current();
    let mut lab = Window::on("eight-sprites");
    lab.press(Key::ArrowRight, 3);
    let before = (lab.session().scene(), lab.position());
    lab.0.event(Event::Paste(bare.into()));
    lab.wait(2);
    lab.assert_shows(&["메뉴"]);
    assert!((lab.session().scene(), lab.position()) == before);
}

#[test]
fn a_starter_is_saved_in_the_language_that_it_is_shown_in() {
    let mut window = Window::on("eight-sprites");
    window.press(Key::Num5, 1);
    window.act(Action::Speak(korean()));
    assert!(!window.session().scene().to_text().is_ascii());
}
