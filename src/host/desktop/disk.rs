//! Reading files within a limit, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::formats::{MOST_MEGABYTES, Problem, ReadBeside, check_file_size};
use crate::host::Destination;
use crate::language::t;

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let limit = (MOST_MEGABYTES << 20) + 1;
    match File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
        Ok(length) => check_file_size(length as u64).map(|()| bytes),
        Err(error) => Err(Problem::of_io(error)),
    }
}

/// Gives `understand` a file's name, its bytes and the files beside it.
pub(crate) fn read_with<T>(
    path: &Path,
    understand: impl FnOnce(&str, Vec<u8>, ReadBeside) -> Result<T, Problem>,
) -> Result<T, Problem> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let beside = |name: &str| match folder.join(name) {
        // A pipe or a terminal would never end.
        other if other.exists() && !other.is_file() => {
            Err(Problem::new(t!("file-named-is-not-plain")))
        }
        other => read(&other),
    };
    understand(
        &path.file_name().unwrap_or_default().to_string_lossy(),
        read(path)?,
        &beside,
    )
}

/// `name`, with a number in it if that is taken.
pub(super) fn unused_path(folder: &Path, name: &str) -> PathBuf {
    let mut paths = (1_u32..).map(|number| match number {
        1 => folder.join(name),
        _ => folder.join(name.replacen('.', &format!("-{number}."), 1)),
    });
    paths
        .find(|path| path.symlink_metadata().is_err())
        .unwrap_or_default()
}

/// A failure or a kill part-way leaves any older file as it was.
pub(crate) struct WholeFile {
    file: AtomicWriteFile,
    path: PathBuf,
    /// Where any link leads.
    target: PathBuf,
    /// Files that looked like its drafts before it had one.
    strangers: Vec<PathBuf>,
}

impl WholeFile {
    pub fn create(path: &Path) -> Result<Box<Self>, Problem> {
        // Through a symbolic link, the file is replaced and the link stays.
        let target = path.canonicalize().unwrap_or(path.into());
        let strangers = drafts(&target);
        let file = check_replaceable(&target).and_then(|()| {
            AtomicWriteFile::open(&target).map_err(|error| match error.kind() {
                ErrorKind::NotFound => Problem::new(t!("file-no-folder")),
                _ => Problem::of_io(error),
            })
        });
        let file = file.map_err(|cause| {
            cause.at(t!(
                "terminal-cannot-write",
                file = path.display().to_string()
            ))
        })?;
        Ok(Box::new(Self {
            file,
            path: path.into(),
            target,
            strangers,
        }))
    }
}

/// A rename would replace any of these without a word.
fn check_replaceable(path: &Path) -> Result<(), Problem> {
    let Ok(found) = fs::symlink_metadata(path) else {
        return Ok(());
    };
    Err(Problem::new(match found.file_type() {
        kind if kind.is_symlink() => t!("file-is-a-broken-link"),
        kind if kind.is_dir() => t!("file-is-a-folder"),
        kind if !kind.is_file() => t!("file-is-not-plain"),
        _ if found.permissions().readonly() => t!("file-is-read-only"),
        _ => return Ok(()),
    }))
}

/// The hidden files that could be drafts of `target`: a dot, its name, a dot and six letters.
fn drafts(target: &Path) -> Vec<PathBuf> {
    let start = format!(
        ".{}.",
        target.file_name().unwrap_or_default().to_string_lossy()
    );
    let entries = fs::read_dir(target.with_file_name("."))
        .into_iter()
        .flatten()
        .flatten();
    let is_draft = |entry: &fs::DirEntry| {
        entry
            .file_name()
            .to_string_lossy()
            .strip_prefix(&start)
            .is_some_and(|end| end.len() == 6)
    };
    entries.filter(is_draft).map(|entry| entry.path()).collect()
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Destination for WholeFile {
    fn name(&self) -> String {
        self.path.display().to_string()
    }

    fn commit(self: Box<Self>) -> io::Result<()> {
        // The crate leaves its draft behind if the rename fails.
        self.file.commit().inspect_err(|_| {
            for draft in drafts(&self.target)
                .iter()
                .filter(|draft| !self.strangers.contains(draft))
            {
                let _ = fs::remove_file(draft);
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_rename_leaves_no_draft_and_removes_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.png");
        fs::write(folder.path().join(".a.png.backup"), "").unwrap();
        let file = WholeFile::create(&path).unwrap();
        fs::create_dir(&path).unwrap();
        assert!(file.commit().is_err());
        assert_eq!(drafts(&path), [folder.path().join("./.a.png.backup")]);
    }
}
