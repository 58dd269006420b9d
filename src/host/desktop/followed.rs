//! Notices when another editor saves a Python file.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Weak};
use std::time::Duration;

use egui::Context;

use super::disk;
use crate::formats::decode;
use crate::host::Arrival;
use crate::labs::code::check_length;

const BETWEEN_LOOKS: Duration = Duration::from_millis(300);

pub(super) struct FollowedFile {
    /// The thread that looks at it ends once this is dropped.
    path: Arc<PathBuf>,
    saves: Receiver<()>,
}

impl FollowedFile {
    pub fn new(path: &Path, context: Context) -> Self {
        let (path, (sender, saves)) = (Arc::new(path.to_owned()), channel());
        let followed: Weak<PathBuf> = Arc::downgrade(&path);
        // An editor may empty or remove the file on the way to saving it.
        let stamp = |path: &Path| {
            let file = path
                .metadata()
                .ok()
                .filter(|file| file.is_file() && file.len() > 0)?;
            Some((file.modified().ok()?, file.len()))
        };
        let mut last = stamp(&path);
        std::thread::spawn(move || {
            while let Some(path) = followed.upgrade().map(|path| PathBuf::clone(&path)) {
                if let Some(now) = stamp(&path).filter(|&now| Some(now) != last) {
                    last = Some(now);
                    if sender.send(()).is_ok() {
                        context.request_repaint();
                    }
                }
                std::thread::sleep(BETWEEN_LOOKS);
            }
        });
        Self { path, saves }
    }

    pub fn poll(&self) -> Option<Arrival> {
        let name = self.path.file_name()?.to_string_lossy();
        self.saves.try_iter().last()?;
        let text = disk::read(&self.path).and_then(|bytes| decode(&bytes, &mut Vec::new()));
        let text = text.and_then(|text| check_length(&text).map(|()| text));
        Some(Arrival::Saved(name.into(), text))
    }
}
