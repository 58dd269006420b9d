//! Korean is typed through an input method, which rewrites a syllable until it is whole.

use egui::{Event, ImeEvent, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::replay::Mode;

fn preedit(text: &str) -> Event {
    Event::Ime(ImeEvent::Preedit {
        text: text.into(),
        active_range_chars: None,
    })
}

fn commit(text: &str) -> Event {
    Event::Ime(ImeEvent::Commit(text.into()))
}

fn key(key: Key, pressed: bool) -> Event {
    Event::Key {
        key,
        physical_key: Some(key),
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    }
}

impl Window {
    /// The harness's own queue would give each event a pass.
    fn send_together(&mut self, events: impl IntoIterator<Item = Event>) {
        self.0.input_mut().events.extend(events);
        self.wait(2);
    }

    /// Types 한글, with a slip that Backspace takes back. `last` ends the second syllable, and the
    /// input method then passes it on.
    fn compose(&mut self, last: Key) {
        for syllable in ["ㅎ", "하", "할", "하", "한"] {
            self.send_together([preedit(syllable)]);
        }
        self.send_together([preedit(""), commit("한"), preedit("ㄱ")]);
        for syllable in ["그", "글"] {
            self.send_together([preedit(syllable)]);
        }
        self.send_together([preedit(""), commit("글"), key(last, true)]);
        self.send_together([key(last, false)]);
    }

    fn enter_field(&mut self, name: &str) {
        self.0.get_all_by_label(name).last().unwrap().focus();
        self.wait(3);
    }

    fn text_being_typed(&self) -> String {
        self.0
            .get_by(|node| node.is_focused())
            .value()
            .unwrap_or_default()
    }

    fn at_a_blank_slide() -> Self {
        let mut window = Self::on("eight-sprites");
        window.press(Key::Num4, 1);
        window.click("New lesson");
        window.choose("A blank lesson");
        window.click("Page 1");
        window
    }
}

#[test]
fn a_slides_words_are_composed_after_a_space_and_undone_in_one_go() {
    let mut window = Window::at_a_blank_slide();
    window.enter_field("Words");
    window.send_together([Event::Text("{open}: ".into())]);
    window.compose(Key::Enter);
    window.compose(Key::ArrowLeft);
    window.send_together([Event::Text("-".into())]);
    assert_eq!(window.text_being_typed(), "{open}: 한글\n한-글");
    window.press(Key::Escape, 1);
    window.press_with(Modifiers::COMMAND, Key::Z);
    window.enter_field("Words");
    assert_eq!(window.text_being_typed(), "");
}

#[test]
fn escape_keeps_the_syllable_that_it_ends() {
    let mut window = Window::at_a_blank_slide();
    window.enter_field("Title");
    window.compose(Key::Escape);
    window.enter_field("Title");
    assert_eq!(window.text_being_typed(), "한글");
}

#[test]
fn a_syllable_that_arrives_as_its_letters_leaves_the_text_after_it() {
    let mut window = Window::at_a_blank_slide();
    // No bundled font has the loose letters, which last only until the syllable is whole.
    (window.0.ctx).set_missing_glyph_policy(egui::MissingGlyphPolicy::Tofu);
    window.enter_field("Title");
    window.send_together([Event::Text("!".into())]);
    window.press(Key::ArrowLeft, 1);
    for letters in ["\u{1112}", "\u{1112}\u{1161}", "\u{1112}\u{1161}\u{11ab}"] {
        window.send_together([preedit(letters)]);
    }
    window.send_together([commit("한")]);
    assert_eq!(window.text_being_typed(), "한!");
}

#[test]
fn a_dialogs_field_takes_enter_once() {
    let mut window = Window::on("eight-sprites");
    window.press(Key::M, 1);
    window.wait(2);
    window.enter_field("Speaker notes");
    window.compose(Key::Enter);
    assert_eq!(window.text_being_typed(), "한글\n");
}

#[test]
fn a_new_node_is_named_over_the_name_that_is_selected() {
    let mut window = Window::on("around-the-wall");
    window.click("Edit");
    window.click("A new graph");
    window.wait(3);
    let middle = window.on_stage([380.0, 150.0]);
    window.click_at(middle);
    window.wait(3);
    window.compose(Key::Enter);
    assert!(window.session().lab.place_of("한글").is_some());
}

#[test]
fn a_typed_value_may_have_a_korean_unit() {
    let mut window = Window::on("back-and-forth");
    window.app().driver().pause();
    window.click("Type monster speed");
    window.wait(1);
    window.send_together([Event::Text("142".into())]);
    window.compose(Key::Enter);
    let speed = window.session().lab.fact("speed", 0);
    assert_eq!(speed.unwrap(), "142");
}

#[test]
fn in_code_tab_and_enter_act_after_the_syllable_that_they_end() {
    let mut window = Window::on("eight-sprites");
    window.press(Key::Num5, 1);
    window.enter_field("Python code");
    window.press_with(Modifiers::COMMAND, Key::A);
    window.send_together([Event::Text("    #".into())]);
    window.compose(Key::Tab);
    window.compose(Key::Enter);
    assert_eq!(window.text_being_typed(), "    #한글 한글\n    ");
}

/// A browser says nothing of a key that is let go once the next syllable has begun.
#[test]
fn a_key_that_is_let_go_during_a_syllable_works_afterwards() {
    let mut window = Window::on("eight-sprites");
    window.press(Key::M, 1);
    window.wait(2);
    window.enter_field("Speaker notes");
    window.send_together([key(Key::Space, true), Event::Text(" ".into())]);
    window.compose(Key::Escape);
    assert!(window.app().dialog.is_none());
    window.press(Key::Space, 1);
    assert_eq!(window.mode(), Mode::Playing);
}
