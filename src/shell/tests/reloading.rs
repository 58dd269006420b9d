//! A browser's tab comes back as it was, from its address and what is kept with that.

use egui::Key;

use super::Window;
use super::sharing::{SITE, TEACHERS_LESSON, unpacked};
use crate::action::{Action, Page};
use crate::documents::{Drill, link};
use crate::formats::no_files;
use crate::language::Language;
use crate::shell::address_bar::AddressBar;

struct Tab {
    window: Window,
    bar: AddressBar,
    address: String,
    kept: String,
    writes: usize,
}

impl Tab {
    fn at(fragment: &str) -> Self {
        Self::load(format!("{SITE}{fragment}"), String::new())
    }

    fn load(address: String, kept: String) -> Self {
        let mut window = Window::on("meteor-game");
        window.app().preferences.motion = false;
        let bar = AddressBar::open(window.app(), &address, &kept);
        let mut tab = Self {
            window,
            bar,
            address,
            kept,
            writes: 0,
        };
        tab.follow();
        tab.settle();
        tab
    }

    fn follow(&mut self) {
        let context = self.window.0.ctx.clone();
        let address = || self.address.clone();
        if let Some(new) = self.bar.follow(self.window.app(), &context, address) {
            ((self.address, self.kept), self.writes) = (new, self.writes + 1);
        }
    }

    fn settle(&mut self) {
        self.window.wait_for_work();
        self.window.wait(31);
        self.follow();
    }

    fn press(&mut self, key: Key) {
        self.window.press(key, 1);
        self.settle();
    }

    fn reload(self) -> Self {
        Self::load(self.address, self.kept)
    }
}

#[test]
fn a_reload_keeps_a_slide_links_step_and_any_step_after_it() {
    let fragment = "#v=1&slide=task&frame=0&step=expand+3&open=astar-by-hand";
    let mut tab = Tab::at(fragment);
    let (_, step) = tab.window.position();
    assert_eq!(tab.window.session().stop().to_string(), "expand 3");
    let mut tab = tab.reload();
    assert_eq!(tab.address, format!("{SITE}{fragment}"));
    assert_eq!(tab.window.position(), (0, step));
    tab.press(Key::ArrowRight);
    assert_eq!(tab.reload().window.position(), (0, step + 1));
}

#[test]
fn a_held_key_changes_the_address_twice_a_second_and_ends_on_the_last_step() {
    let mut tab = Tab::at("#v=1&slide=task&frame=0&step=1&open=astar-by-hand");
    tab.writes = 0;
    for _ in 0..20 {
        tab.window.press(Key::ArrowRight, 1);
        tab.follow();
    }
    tab.settle();
    assert!((2..=5).contains(&tab.writes), "{}", tab.writes);
    assert_eq!(tab.reload().window.position(), (0, 21));
}

#[test]
fn a_linked_scene_and_a_lesson_both_outlast_a_reload_from_either_tab() {
    let mut tab = Tab::at("#v=1&open=romania");
    tab.press(Key::Num4);
    tab.press(Key::PageDown);
    tab.press(Key::PageDown);
    assert!(tab.address.ends_with("&open=from-56-to-8"));

    let mut tab = tab.reload();
    assert_eq!(tab.window.app().driver().lesson_pages().unwrap().0, 1);
    tab.press(Key::Num2);
    assert_eq!(tab.address, format!("{SITE}#v=1&open=romania"));

    let mut tab = tab.reload();
    assert!(tab.window.app().workspace.title().contains("Romania"));
    tab.press(Key::Num4);
    assert_eq!(tab.window.app().driver().lesson_pages().unwrap().0, 1);
}

#[test]
fn the_address_has_no_speaker_notes_but_the_teachers_own_reload_keeps_them() {
    let mut tab = Tab::at("");
    tab.window.drop_bytes("week.toml", TEACHERS_LESSON.into());
    tab.press(Key::PageDown);
    assert!(!unpacked(&tab.address).contains("SECRET"));

    let file = |mut tab: Tab| {
        tab.window
            .app()
            .workspace
            .document_on_show()
            .unwrap()
            .to_text()
    };
    let tab = tab.reload();
    let student = Tab::load(tab.address.clone(), String::new());
    let other = TEACHERS_LESSON.replace("Week 4", "Week 5");
    let other = crate::documents::Document::read("a.toml", other.as_bytes(), &no_files);
    let elsewhere = Tab::load(
        link::write(SITE, &other.unwrap()).unwrap(),
        tab.kept.clone(),
    );
    assert_eq!(file(tab), TEACHERS_LESSON);
    assert!(!file(student).contains("SECRET"));
    assert!(file(elsewhere).contains("Week 5"));
}

#[test]
fn a_link_to_a_presentation_is_one_until_it_is_left() {
    for what in ["open=romania", "slide=task&open=astar-by-hand"] {
        let mut tab = Tab::at(&format!("#v=1&present=1&{what}")).reload();
        assert!(tab.window.app().frame.is_presenting());
        tab.press(Key::Escape);
        assert_eq!(tab.address, format!("{SITE}#v=1&{what}"));
    }
}

#[test]
fn a_switch_of_language_keeps_the_linked_scene() {
    let mut tab = Tab::at("#v=1&lang=ko&open=romania");
    tab.window.act(Action::Speak(Language::ENGLISH));
    tab.settle();
    assert_eq!(tab.address, format!("{SITE}#v=1&lang=en&open=romania"));
}

#[test]
fn the_first_screen_and_a_damaged_link_keep_their_addresses() {
    for fragment in ["", "#v=1&data=AAAA"] {
        let mut tab = Tab::at(fragment);
        assert_eq!(tab.address, format!("{SITE}{fragment}"));
        assert_eq!(tab.window.app().workspace.page, Page::Lab(0));
        assert_eq!(tab.window.says("damaged"), !fragment.is_empty());
    }
}

#[test]
fn a_reload_keeps_ones_own_wrong_answer() {
    let mut tab = Tab::at("#v=1&open=astar-by-hand");
    tab.window.app().workspace.lessons.practise(Drill::Sweep, 7);
    let picked = tab.window.answer_wrongly();
    tab.settle();
    tab.reload().window.assert_says(&picked);
}

#[test]
fn a_link_typed_over_a_lessons_address_stays_there() {
    let mut tab = Tab::at("#v=1&slide=task&open=astar-by-hand");
    let typed = format!("{SITE}#v=1&open=romania");
    tab.address.clone_from(&typed);
    tab.window.app().take_pasted(&typed);
    tab.bar.notice_a_new_address();
    tab.settle();
    assert_eq!(tab.address, typed);
}
