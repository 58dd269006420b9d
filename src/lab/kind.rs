//! What the rest of the program knows of a lab before it opens one of its scenes.

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::DeTable;

use super::topic::Topic;
use super::{Content, OptionKeys};
use crate::formats::{MapOptions, Problem, ReadBeside, toml_text};
use crate::language::Phrase;

pub(crate) struct LabKind {
    /// The `kind` of its scene files.
    pub key: &'static str,
    pub command: &'static str,
    /// On its tab.
    pub title: Phrase,
    /// The lesson that explains a scene which names none.
    pub lesson: &'static str,
    /// What a figure can have under it, by scene key.
    pub controls: &'static [(&'static str, Phrase)],
    /// The key of the tab that the simple view shows in place of the first.
    pub simple_tab: Option<&'static str>,
    /// Without frames, it is one run of steps.
    pub has_frames: bool,
    /// Whether a PNG that is opened becomes a sprite, and not a map.
    pub takes_pictures: bool,
    /// Whether its code is a student's, in an editor that takes the place of the controls.
    pub has_editor: bool,
    /// Its own, and then those of any lab that it runs inside itself.
    pub step_names: &'static [&'static [&'static str]],
    /// What a slide can ask, each in a few words.
    pub topics: &'static [(Topic, Phrase)],
    pub options: OptionKeys,
    pub read: fn(OwnKeys) -> Result<Content, Problem>,
}

/// A scene file without the keys that all kinds share.
pub(crate) struct OwnKeys<'a> {
    pub table: Spanned<DeTable<'a>>,
    pub text: &'a str,
    pub beside: ReadBeside<'a>,
    pub options: &'a MapOptions,
    pub warnings: &'a mut Vec<String>,
}

impl OwnKeys<'_> {
    pub fn take<T: DeserializeOwned>(&mut self) -> Result<T, Problem> {
        let empty = Spanned::new(self.table.span(), DeTable::new());
        toml_text::read(std::mem::replace(&mut self.table, empty), self.text)
    }
}

impl LabKind {
    pub fn step_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.step_names.iter().copied().flatten().copied()
    }
}
