//! What the app needs from a desktop or a browser.

use std::io::{self, Write};

use crate::documents::Document;
use crate::formats::{MapOptions, Problem, ReadBeside, png_picture};
use crate::labs::code::Launcher;
use crate::labs::search::HTable;
use crate::meteors::Picture;
use crate::shell::App;

/// Asking never blocks. The answers come from [`Host::poll`].
pub(crate) trait Host {
    /// `wants_pictures` makes a PNG a sprite, and not a map.
    fn ask_to_open(&mut self, wants_pictures: bool);

    fn ask_where_to_save(&mut self, name: &str);

    /// Whether a file dialog is open.
    fn is_asking(&self) -> bool;

    fn cancel_reading(&mut self);

    fn poll(&mut self) -> Option<Arrival>;

    fn load(&self, what: Kept) -> Option<Vec<u8>>;

    /// `None` removes it. Returns whether that worked.
    fn store(&mut self, what: Kept, text: Option<&str>) -> bool;

    /// Keeps work that would not open, under a name of its own. Returns the message that says where.
    fn set_aside(&mut self, work: &[u8]) -> Option<String>;

    fn copy(&mut self, text: &str);

    /// Asks for any fonts that it lacks. Returns whether they are still on their way.
    fn awaits_fonts(&self) -> bool {
        false
    }

    /// Asking for it starts nothing.
    fn python(&self) -> Launcher;
}

/// What is kept from one start to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kept {
    Preferences,
    /// This window's own.
    UnsavedWork,
    /// That of a window which ended without closing.
    OrphanedWork,
}

pub(crate) enum Arrival {
    /// A file is taking a while.
    Reading(String),
    Read(String, Result<Incoming, Problem>),
    /// `None` if the user called it off.
    Destination(Result<Option<Box<dyn Destination>>, Problem>),
    Copied(bool),
    /// Another editor has saved the Python file of this name, with this text.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    Saved(String, Result<String, Problem>),
    Problem(Problem),
}

/// Nothing takes the place of an older file until it is committed.
pub(crate) trait Destination: Write {
    fn name(&self) -> String;

    fn commit(self: Box<Self>) -> io::Result<()>;
}

/// A file that was picked or dropped.
pub(crate) enum Incoming {
    Document(Document),
    /// With any warning about it.
    Sprite(Picture, Option<String>),
    /// They can only be read against their map.
    Queries(Vec<u8>),
    /// It is h if it names the open graph's nodes. Otherwise it is whatever else it can be read as.
    MaybeH(HTable, Box<Result<Self, Problem>>),
}

impl Incoming {
    pub fn read(
        name: &str,
        bytes: Vec<u8>,
        wants_pictures: bool,
        beside: ReadBeside,
    ) -> Result<Self, Problem> {
        match name.to_lowercase().rsplit('.').next() {
            Some("png") if wants_pictures => png_picture::read(&bytes, None)
                .map(|(picture, warning)| Self::Sprite(picture, warning)),
            Some("scen") => Ok(Self::Queries(bytes)),
            _ => {
                let document =
                    Document::read_with(name, &bytes, beside, &MapOptions::for_the_window());
                let document = document.and_then(Document::showable).map(Self::Document);
                match HTable::read(&bytes, &mut Vec::new()) {
                    Ok(table) => Ok(Self::MaybeH(table, Box::new(document))),
                    Err(_) => document,
                }
            }
        }
    }

    pub fn hand_to(self, app: &mut App) -> Result<(), Problem> {
        match self {
            Self::Sprite(picture, warning) => {
                app.workspace.add_picture(picture)?;
                app.notices.warn(warning.as_slice());
            }
            Self::Queries(scen) => return app.add_queries(&scen).map(drop),
            Self::MaybeH(table, otherwise) => {
                return app
                    .take_h(&table)
                    .unwrap_or_else(|| (*otherwise)?.hand_to(app));
            }
            Self::Document(document) => app.open(document),
        }
        Ok(())
    }
}
