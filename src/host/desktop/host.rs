//! The desktop as a host. Dialogs and reading run on threads, so that the window goes on drawing.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use egui::Context;
use rfd::FileDialog;

use super::disk::{self, WholeFile};
use super::followed::FollowedFile;
use super::home::Home;
use crate::formats::Problem;
use crate::host::{Arrival, Destination, Host, Incoming, Kept};
use crate::labs::code::{Launcher, is_python};
use crate::language::{Language, address_the_window, t};

/// A file that takes longer to read shows its progress.
const PATIENCE: Duration = Duration::from_millis(200);
/// Nobody cancels a dialog this soon, so it never came up. rfd does not tell the two apart.
const TOO_SOON: Duration = Duration::from_millis(250);

pub(crate) struct Desktop {
    /// Threads wake the window through this, once there is one.
    pub context: Context,
    /// Every dialog starts as this one, whose parent is the window, so that none can be buried.
    pub blank_dialog: FileDialog,
    home: Option<Home>,
    has_copied: bool,
    /// Where the last file was, and so where the next dialog starts.
    folder: Option<PathBuf>,
    dialog: Option<(Purpose, Instant, Receiver<Option<PathBuf>>)>,
    /// They arrive in this order, since a map must come before its queries.
    readings: Vec<Reading>,
    /// By name, the Python files that were opened.
    followed: BTreeMap<OsString, FollowedFile>,
}

enum Purpose {
    Open { wants_pictures: bool },
    Save { name: String },
}

struct Reading {
    name: String,
    /// Until its progress is shown.
    began: Option<Instant>,
    result: Receiver<Result<Incoming, Problem>>,
}

impl Desktop {
    pub fn new() -> Self {
        Self {
            context: Context::default(),
            blank_dialog: FileDialog::new(),
            home: Home::of_the_user(),
            has_copied: false,
            folder: None,
            dialog: None,
            readings: Vec::new(),
            followed: BTreeMap::new(),
        }
    }

    fn in_the_background<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Receiver<T> {
        let ((sender, receiver), context) = (channel(), self.context.clone());
        let language = Language::current();
        std::thread::spawn(move || {
            language.make_current();
            address_the_window();
            // If the job was cancelled, nobody is waiting for the answer.
            let _ = sender.send(job());
            context.request_repaint();
        });
        receiver
    }

    pub fn follow_if_python(&mut self, path: &Path) {
        if let Some(name) = path
            .file_name()
            .filter(|name| is_python(&name.to_string_lossy()))
        {
            let file = FollowedFile::new(path, self.context.clone());
            self.followed.insert(name.into(), file);
        }
    }

    pub fn read(&mut self, path: &Path, wants_pictures: bool) {
        self.follow_if_python(path);
        let (name, path) = (path.display().to_string(), path.to_owned());
        self.folder = path.parent().map(Path::to_owned);
        let result = self.in_the_background(move || {
            disk::read_with(&path, |name, bytes, beside| {
                Incoming::read(name, bytes, wants_pictures, beside)
            })
        });
        self.context.request_repaint_after(PATIENCE);
        self.readings.push(Reading {
            name,
            began: Some(Instant::now()),
            result,
        });
    }

    fn ask(
        &mut self,
        purpose: Purpose,
        show: impl FnOnce(FileDialog) -> Option<PathBuf> + Send + 'static,
    ) {
        let folder = self.folder.clone().or_else(|| std::env::current_dir().ok());
        let dialog = folder
            .into_iter()
            .fold(self.blank_dialog.clone(), FileDialog::set_directory);
        let answer = self.in_the_background(move || show(dialog));
        self.dialog = Some((purpose, Instant::now(), answer));
    }

    fn poll_dialog(&mut self) -> Option<Arrival> {
        let path = match self.dialog.as_ref()?.2.try_recv() {
            Err(TryRecvError::Empty) => return None,
            answer => answer.ok().flatten(),
        };
        let (purpose, began, _) = self.dialog.take()?;
        let never_came_up = began.elapsed() < TOO_SOON;
        match (purpose, path) {
            (Purpose::Open { wants_pictures }, Some(path)) => {
                self.read(&path, wants_pictures);
                None
            }
            (Purpose::Open { .. }, None) => {
                never_came_up.then(|| Arrival::Problem(Problem::new(t!("file-no-dialog"))))
            }
            (Purpose::Save { name }, path) => {
                // With no dialog to ask through, a file goes to the current folder, and replaces nothing.
                let here = std::env::current_dir().unwrap_or_default();
                let path = path.or_else(|| never_came_up.then(|| disk::unused_path(&here, &name)));
                self.folder = path
                    .as_deref()
                    .and_then(Path::parent)
                    .map(Path::to_owned)
                    .or(self.folder.take());
                let create = |path: PathBuf| {
                    WholeFile::create(&path).map(|file| file as Box<dyn Destination>)
                };
                Some(Arrival::Destination(path.map(create).transpose()))
            }
        }
    }

    fn poll_readings(&mut self) -> Option<Arrival> {
        let first = self.readings.first_mut()?;
        let result = match first.result.try_recv() {
            Ok(result) => result,
            Err(TryRecvError::Disconnected) => Err(Problem::new(t!("file-unreadable"))),
            Err(TryRecvError::Empty) => {
                let is_slow = first
                    .began
                    .take_if(|began| began.elapsed() >= PATIENCE)
                    .is_some();
                return is_slow.then(|| Arrival::Reading(first.name.clone()));
            }
        };
        Some(Arrival::Read(self.readings.remove(0).name, result))
    }
}

impl Host for Desktop {
    fn ask_to_open(&mut self, wants_pictures: bool) {
        self.ask(Purpose::Open { wants_pictures }, |dialog| {
            dialog
                .set_title(t!("file-dialog-open"))
                .add_filter(
                    t!("file-dialog-ours"),
                    &[
                        "toml", "txt", "csv", "tsv", "xlsx", "map", "scen", "png", "pgm", "json",
                        "py",
                    ],
                )
                .add_filter(t!("file-dialog-all"), &["*"])
                .pick_file()
        });
    }

    fn ask_where_to_save(&mut self, name: &str) {
        let (purpose, name) = (Purpose::Save { name: name.into() }, name.to_owned());
        // Windows adds an extension only if a filter names one.
        let extension = name.rsplit('.').next().unwrap_or_default().to_owned();
        self.ask(purpose, move |dialog| {
            dialog
                .set_title(t!("file-dialog-save"))
                .add_filter(extension.to_uppercase(), &[&extension])
                .set_file_name(name)
                .save_file()
        });
    }

    fn is_asking(&self) -> bool {
        self.dialog.is_some()
    }

    fn cancel_reading(&mut self) {
        self.readings.clear();
    }

    fn poll(&mut self) -> Option<Arrival> {
        let copied = std::mem::take(&mut self.has_copied).then_some(Arrival::Copied(true));
        copied
            .or_else(|| self.poll_dialog())
            .or_else(|| self.poll_readings())
            .or_else(|| self.followed.values().find_map(FollowedFile::poll))
    }

    fn load(&self, what: Kept) -> Option<Vec<u8>> {
        self.home.as_ref()?.load(what)
    }

    fn store(&mut self, what: Kept, text: Option<&str>) -> bool {
        self.home
            .as_mut()
            .and_then(|home| home.store(what, text))
            .is_some()
    }

    fn set_aside(&mut self, work: &[u8]) -> Option<String> {
        let file = self.home.as_ref()?.set_aside(work)?.display().to_string();
        Some(t!("file-damaged-work-in-a-file", file))
    }

    fn python(&self) -> Launcher {
        super::python(None)
    }

    fn copy(&mut self, text: &str) {
        self.context.copy_text(text.into());
        self.has_copied = true;
    }
}
