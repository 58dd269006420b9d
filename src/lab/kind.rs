//! What the rest of the program knows of a lab before it opens one of its scenes.

use serde::de::DeserializeOwned;
use toml::de::DeTable;
use toml::{Spanned, Table};

use super::topic::Topic;
use crate::formats::{Problem, ReadBeside, toml_text};
use crate::labs::Content;
use crate::language::{Phrase, t};

pub(crate) struct LabKind {
    /// The `kind` of its scene files.
    pub key: &'static str,
    pub command: &'static str,
    /// On its tab.
    pub title: Phrase,
    /// Without frames, it is one run of steps.
    pub has_frames: bool,
    /// Whether a PNG that is opened becomes a sprite, and not a map.
    pub takes_pictures: bool,
    /// Its own, and then those of any lab that it runs inside itself.
    pub step_names: &'static [&'static [&'static str]],
    /// What a slide can ask, each in a few words.
    pub topics: &'static [(Topic, Phrase)],
    pub read: fn(OwnKeys) -> Result<Content, Problem>,
}

/// A scene file without the keys that all kinds share.
pub(crate) struct OwnKeys<'a> {
    pub table: Spanned<DeTable<'a>>,
    pub text: &'a str,
    pub beside: ReadBeside<'a>,
    pub options: &'a crate::labs::search::MapOptions,
    pub warnings: &'a mut Vec<String>,
}

impl OwnKeys<'_> {
    pub fn take<T: DeserializeOwned>(&mut self) -> Result<T, Problem> {
        let empty = Spanned::new(self.table.span(), DeTable::new());
        toml_text::read(std::mem::replace(&mut self.table, empty), self.text)
    }
}

/// A lab's own part of a scene.
pub(crate) trait LabScene {
    fn kind(&self) -> &'static LabKind;

    fn own_keys(&self) -> Table;

    /// Roughly how much memory it takes.
    fn bytes(&self) -> usize;

    /// The frame that it was saved at.
    fn frame(&self) -> u64 {
        0
    }

    /// Whether the frames before a saved one can be played again.
    fn has_history(&self) -> bool {
        true
    }

    /// Refuses a scene that the window could only show in part.
    fn check_showable(&self) -> Result<(), Problem> {
        Ok(())
    }

    /// For a scene made from a file that is not ours.
    fn how_it_was_read(&self) -> Option<String> {
        None
    }

    /// Unless its view says otherwise.
    fn opens_playing(&self) -> bool;

    /// The same scene with no saved frame.
    fn at_its_start(&self) -> Option<Content> {
        None
    }

    /// Refuses one that is too large.
    fn by_hand(&self) -> Result<Box<dyn super::by_hand::ByHand>, Problem>;

    fn open(&self, view: &super::view_table::View) -> Box<dyn super::lab::Lab>;
}

impl dyn LabScene {
    /// The frame that it was saved at, unless that is the first.
    pub fn saved_frame(&self) -> Option<u64> {
        Some(self.frame()).filter(|&frame| frame > 0)
    }

    /// Says so if it will open as frame 0, although it was saved at a later one.
    pub fn lost_past(&self) -> Option<String> {
        let frame = self.saved_frame().filter(|_| !self.has_history())?;
        Some(t!("problem-lost-past", frame = frame.to_string()))
    }
}

impl LabKind {
    pub fn step_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.step_names.iter().copied().flatten().copied()
    }
}
