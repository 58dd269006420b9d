//! Changing the window's language, which leaves every moment and edit as it is.

use super::app::App;
use crate::documents::link;
use crate::language::Language;

impl App {
    pub fn speak(&mut self, language: Language) {
        if language != Language::current() {
            language.make_current();
            self.workspace.lessons.reword();
        }
    }

    /// For when fonts have arrived.
    #[cfg(target_arch = "wasm32")]
    pub fn redraw_previews(&mut self) {
        self.workspace.lessons.reword();
    }

    /// A link's language lasts for this visit, and is not remembered.
    pub(super) fn take_language_of(&mut self, link: &str) {
        if let Some(language) = link::language(link) {
            self.links_carry_language = true;
            self.speak(language);
        }
    }

    pub fn to_share(&self, link: String) -> String {
        match self.links_carry_language {
            true => link::with_language(&link),
            false => link,
        }
    }
}
