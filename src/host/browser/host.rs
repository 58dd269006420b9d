//! A browser as a host: files come from a picker or a drop, and go out as downloads.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::io::{self, Write};

use wasm_bindgen::prelude::*;

use super::python::{self, Python};
use crate::documents::link;
use crate::formats::{Problem, check_file_size};
use crate::host::interface::{Arrival, Destination, Host, Incoming, Kept};
use crate::labs::code::Launcher;
use crate::language::t;

#[wasm_bindgen]
extern "C" {
    /// The `Page` of `web/page.js`.
    #[derive(Clone)]
    pub type WebPage;
    #[wasm_bindgen(method)]
    pub fn address(this: &WebPage) -> String;
    #[wasm_bindgen(method, js_name = wantsStillness)]
    pub fn wants_stillness(this: &WebPage) -> bool;
    #[wasm_bindgen(method)]
    pub fn languages(this: &WebPage) -> Vec<String>;
    #[wasm_bindgen(method)]
    pub fn follow(this: &WebPage, narration: &str, language: &str, is_presenting: bool);
    #[wasm_bindgen(method, js_name = shareInput)]
    pub fn share_input(this: &WebPage, turns_back: bool, turns_forward: bool, holds_touches: bool);
    /// Returns whether they are still on their way.
    #[wasm_bindgen(method, js_name = fetchFonts)]
    pub fn fetch_fonts(this: &WebPage) -> bool;
    #[wasm_bindgen(method, js_name = isGuest)]
    pub fn is_guest(this: &WebPage) -> bool;
    #[wasm_bindgen(method, js_name = isHandheld)]
    pub fn is_handheld(this: &WebPage) -> bool;
    #[wasm_bindgen(method, js_name = hasMipmaps)]
    pub fn has_mipmaps(this: &WebPage) -> bool;
    #[wasm_bindgen(method, js_name = showAddress)]
    pub fn show_address(this: &WebPage, address: &str, kept: &str);
    #[wasm_bindgen(method, js_name = keptWithAddress)]
    pub fn kept_with_address(this: &WebPage) -> String;
    #[wasm_bindgen(method)]
    pub fn python(this: &WebPage, runner: &str) -> Python;
    #[wasm_bindgen(method)]
    fn copy(this: &WebPage, text: &str);
    #[wasm_bindgen(method, js_name = setAside)]
    fn set_aside(this: &WebPage, work: &str) -> bool;
    #[wasm_bindgen(method, js_name = pickFiles)]
    fn pick_files(this: &WebPage);
    #[wasm_bindgen(method)]
    fn download(this: &WebPage, name: &str, pieces: &js_sys::Array);
    #[wasm_bindgen(method)]
    fn load(this: &WebPage, what: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn store(this: &WebPage, what: &str, text: Option<&str>) -> bool;
}

pub(super) struct Browser {
    pub page: WebPage,
    pub arrivals: VecDeque<Arrival>,
}

impl Browser {
    pub fn new(page: WebPage) -> Self {
        Self {
            page,
            arrivals: VecDeque::new(),
        }
    }

    pub fn read_link(&mut self, address: &str) {
        let incoming = link::read(address).map(Incoming::Document);
        self.arrivals.push_back(Arrival::Read(
            t!("link-in-the-address-bar").into(),
            incoming,
        ));
    }

    /// A page sees no folders, so a file that a scene or a lesson names must come along with it.
    pub fn read(&mut self, files: &[(String, Vec<u8>)], wants_pictures: bool) {
        let named = RefCell::new(BTreeSet::new());
        let beside = |path: &str| {
            let wanted = path.rsplit(['/', '\\']).next();
            let found = files.iter().find(|(name, _)| Some(&**name) == wanted);
            let (name, bytes) = found.ok_or(Problem::new(t!("file-not-dropped-along")))?;
            named.borrow_mut().insert(name);
            check_file_size(bytes.len() as u64).map(|()| bytes.clone())
        };
        let mut read: Vec<(&String, Result<Incoming, Problem>)> = Vec::new();
        for (name, bytes) in files {
            let fits = check_file_size(bytes.len() as u64);
            read.push((
                name,
                fits.and_then(|()| Incoming::read(name, bytes.clone(), wants_pictures, &beside)),
            ));
        }
        read.retain(|(name, _)| !named.borrow().contains(name) || files.len() == 1);
        // A map must come before its queries or its h.
        read.sort_by_key(|(_, incoming)| {
            matches!(incoming, Ok(Incoming::Queries(_) | Incoming::MaybeH(..)))
        });
        self.arrivals.extend(
            read.into_iter()
                .map(|(name, incoming)| Arrival::Read(name.clone(), incoming)),
        );
    }
}

fn key(what: Kept) -> &'static str {
    match what {
        Kept::Preferences => "settings",
        Kept::UnsavedWork => "unsaved",
        Kept::OrphanedWork => "orphan",
    }
}

impl Host for Browser {
    fn ask_to_open(&mut self, _wants_pictures: bool) {
        self.page.pick_files();
    }

    fn ask_where_to_save(&mut self, name: &str) {
        let download = Download {
            page: self.page.clone(),
            name: name.into(),
            pieces: js_sys::Array::new(),
        };
        self.arrivals
            .push_back(Arrival::Destination(Ok(Some(Box::new(download)))));
    }

    fn is_asking(&self) -> bool {
        false
    }

    fn cancel_reading(&mut self) {
        self.arrivals.clear();
    }

    fn poll(&mut self) -> Option<Arrival> {
        self.arrivals.pop_front()
    }

    fn load(&self, what: Kept) -> Option<Vec<u8>> {
        self.page.load(key(what)).map(String::into_bytes)
    }

    fn store(&mut self, what: Kept, text: Option<&str>) -> bool {
        self.page.store(key(what), text)
    }

    fn set_aside(&mut self, work: &[u8]) -> Option<String> {
        self.page
            .set_aside(&String::from_utf8_lossy(work))
            .then(|| t!("file-damaged-work-in-a-browser").into())
    }

    fn awaits_fonts(&self) -> bool {
        self.page.fetch_fonts()
    }

    fn python(&self) -> Launcher {
        python::launcher(self.page.clone())
    }

    fn copy(&mut self, text: &str) {
        self.page.copy(text);
    }
}

struct Download {
    page: WebPage,
    name: String,
    /// The browser holds these, since the program's own memory never shrinks.
    pieces: js_sys::Array,
}

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pieces.push(&js_sys::Uint8Array::from(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Destination for Download {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn commit(self: Box<Self>) -> io::Result<()> {
        self.page.download(&self.name, &self.pieces);
        Ok(())
    }
}
