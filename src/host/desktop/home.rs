//! The folder in which preferences and unsaved work are kept.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use etcetera::BaseStrategy;

use super::disk::{self, WholeFile};
use crate::host::{Destination, Kept};

/// Each window keeps its unsaved work under a name of its own, and holds a lock beside it. Work
/// whose lock is free belongs to a window that has ended.
pub(super) struct Home {
    folder: PathBuf,
    own_work: PathBuf,
    own_lock: Option<File>,
    orphan: Option<(PathBuf, File)>,
}

impl Home {
    pub fn of_the_user() -> Option<Self> {
        Some(Self::at(
            etcetera::choose_base_strategy()
                .ok()?
                .config_dir()
                .join("sweepstar"),
        ))
    }

    fn at(folder: PathBuf) -> Self {
        let now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default();
        let own_work = folder.join(format!(
            "unsaved-{}-{}.json",
            now.as_nanos(),
            std::process::id()
        ));
        let paths = fs::read_dir(&folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let mut kept: Vec<PathBuf> = paths
            .filter(|path| path.extension().is_some_and(|end| end == "json"))
            .collect();
        kept.retain(|path| {
            path.file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with("unsaved-"))
        });
        kept.sort();
        let orphan = kept
            .into_iter()
            .rev()
            .find_map(|path| Some((lock(&path)?, path)));
        Self {
            folder,
            own_work,
            own_lock: None,
            orphan: orphan.map(|(lock, path)| (path, lock)),
        }
    }

    fn path(&self, what: Kept) -> Option<PathBuf> {
        match what {
            Kept::Preferences => Some(self.folder.join("settings.toml")),

            Kept::UnsavedWork => Some(self.own_work.clone()),
            Kept::OrphanedWork => self.orphan.as_ref().map(|(path, _)| path.clone()),
        }
    }

    pub fn load(&self, what: Kept) -> Option<Vec<u8>> {
        let path = self.path(what).filter(|path| path.is_file())?;
        if what == Kept::Preferences {
            disk::read(&path).ok()
        } else {
            fs::read(path).ok()
        }
    }

    pub fn store(&mut self, what: Kept, text: Option<&str>) -> Option<()> {
        let path = self.path(what)?;
        let Some(text) = text else {
            fs::remove_file(&path).ok()?;
            self.own_lock.take_if(|_| what == Kept::UnsavedWork);
            self.orphan.take_if(|_| what == Kept::OrphanedWork);
            return fs::remove_file(path.with_extension("lock")).ok();
        };
        fs::create_dir_all(&self.folder).ok()?;
        if what == Kept::UnsavedWork && self.own_lock.is_none() {
            self.own_lock = lock(&path);
        }
        write(&path, text.as_bytes())
    }

    pub fn set_aside(&self, work: &[u8]) -> Option<PathBuf> {
        let path = disk::unused_path(&self.folder, "damaged-work.txt");
        write(&path, work).map(|()| path)
    }
}

fn write(path: &std::path::Path, bytes: &[u8]) -> Option<()> {
    let mut file = WholeFile::create(path).ok()?;
    file.write_all(bytes).and_then(|()| file.commit()).ok()
}

fn lock(work: &std::path::Path) -> Option<File> {
    let file = File::create(work.with_extension("lock")).ok()?;
    file.try_lock().ok().map(|()| file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_an_orphan_only_once_its_window_has_ended() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Home::at(folder.path().join("sweepstar"));
        let mut first = open();
        first.store(Kept::UnsavedWork, Some("[]")).unwrap();
        assert_eq!(open().load(Kept::OrphanedWork), None);
        drop(first);
        let mut next = open();
        assert_eq!(next.load(Kept::OrphanedWork).unwrap(), b"[]");
        next.store(Kept::OrphanedWork, None).unwrap();
        assert_eq!(
            fs::read_dir(folder.path().join("sweepstar"))
                .unwrap()
                .count(),
            0
        );
    }
}
