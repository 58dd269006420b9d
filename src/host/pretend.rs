//! A host for tests, whose files are in memory and whose dialogs are answered at once.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Write};
use std::rc::Rc;

use super::interface::{Arrival, Destination, Host, Incoming, Kept};
use crate::formats::no_files;

type Folder = Rc<RefCell<BTreeMap<String, Vec<u8>>>>;

#[derive(Default)]
pub(crate) struct PretendHost {
    pub folder: Folder,
    pub kept: BTreeMap<Kept, Vec<u8>>,
    pub disk_is_full: bool,
    pub set_aside: Vec<Vec<u8>>,
    /// `None` refuses to copy.
    pub clipboard: Option<String>,
    pub python: crate::labs::code::tests::Pretender,
    pub arrivals: VecDeque<Arrival>,
}

impl PretendHost {
    pub fn drop_file(&mut self, name: &str, bytes: Vec<u8>, wants_pictures: bool) {
        let incoming = Incoming::read(name, bytes, wants_pictures, &no_files);
        self.arrivals
            .push_back(Arrival::Read(name.into(), incoming));
    }
}

impl Host for PretendHost {
    /// Picks the first file, if there is one.
    fn ask_to_open(&mut self, wants_pictures: bool) {
        let first = self.folder.borrow().clone().pop_first();
        first
            .into_iter()
            .for_each(|(name, bytes)| self.drop_file(&name, bytes, wants_pictures));
    }

    fn ask_where_to_save(&mut self, name: &str) {
        let draft = Draft {
            name: name.into(),
            bytes: Vec::new(),
            folder: self.folder.clone(),
            has_room: !self.disk_is_full,
        };
        self.arrivals
            .push_back(Arrival::Destination(Ok(Some(Box::new(draft)))));
    }

    fn is_asking(&self) -> bool {
        false
    }

    fn cancel_reading(&mut self) {}

    fn poll(&mut self) -> Option<Arrival> {
        self.arrivals.pop_front()
    }

    fn load(&self, what: Kept) -> Option<Vec<u8>> {
        self.kept.get(&what).cloned()
    }

    fn store(&mut self, what: Kept, text: Option<&str>) -> bool {
        if self.disk_is_full && text.is_some() {
            return false;
        }
        self.kept.remove(&what);
        self.kept.extend(text.map(|text| (what, text.into())));
        true
    }

    fn set_aside(&mut self, work: &[u8]) -> Option<String> {
        (!self.disk_is_full).then(|| {
            self.set_aside.push(work.into());
            "unsaved work would not open, and is kept aside".into()
        })
    }

    fn python(&self) -> crate::labs::code::Launcher {
        self.python.launcher()
    }

    fn copy(&mut self, text: &str) {
        self.clipboard
            .iter_mut()
            .for_each(|held| *held = text.into());
        self.arrivals
            .push_back(Arrival::Copied(self.clipboard.is_some()));
    }
}

struct Draft {
    name: String,
    bytes: Vec<u8>,
    folder: Folder,
    has_room: bool,
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.has_room {
            self.bytes.write(bytes)
        } else {
            Err(io::ErrorKind::StorageFull.into())
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Destination for Draft {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn commit(self: Box<Self>) -> io::Result<()> {
        self.folder.borrow_mut().insert(self.name, self.bytes);
        Ok(())
    }
}
