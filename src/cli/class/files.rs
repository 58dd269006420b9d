//! Finds the files in folders and zips. A zip is read in memory, and nothing is ever unpacked.

use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use zip::ZipArchive;

use crate::cli::source::Inputs;
use crate::formats::{Problem, composed, decode};
use crate::lab::Console;
use crate::language::t;

/// A file that a student handed in.
#[derive(Clone)]
pub(in crate::cli) struct File {
    /// For people: its path, through any zip.
    pub name: String,
    /// Its folders and zips, and then its own name.
    pub(super) parts: Vec<String>,
    /// How many of those are folders of the argument's own path, which the teacher named.
    pub(super) teachers_parts: usize,
    /// Whether it was an argument itself.
    pub(super) is_named: bool,
    pub bytes: Result<Vec<u8>, Problem>,
}

/// What one folder or zip may hold.
#[derive(Clone, Copy)]
struct Limits {
    files: usize,
    megabytes: u64,
}

const OF_A_CLASS: Limits = Limits {
    files: 20_000,
    megabytes: 1024,
};
/// A zip inside the class's has limits of its own, so that it cannot use up those of the rest.
const OF_A_STUDENT: Limits = Limits {
    files: 1000,
    megabytes: 32,
};
const MEGABYTES_OF_A_FILE: u64 = 4;
const MOST_ZIPS_AROUND: usize = 2;

pub(super) fn has_ending(name: &str, endings: &[&str]) -> bool {
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    endings.iter().any(|own| own.eq_ignore_ascii_case(ending))
}

pub(in crate::cli) fn holds_several(path: &Path) -> bool {
    path.is_dir() || has_ending(&path.to_string_lossy(), &["zip"])
}

/// What a system, an editor or a package manager leaves beside a student's work.
fn is_clutter(part: &str) -> bool {
    const NAMES: [&str; 6] = [
        "__MACOSX",
        "__pycache__",
        "site-packages",
        "node_modules",
        "Thumbs.db",
        "desktop.ini",
    ];
    part.starts_with('.') || part.starts_with("~$") || NAMES.contains(&part)
}

/// Only those with one of `endings` are read. `results` is left out, since a second run finds the
/// first one's among the answers.
pub(super) fn find(
    paths: &[PathBuf],
    endings: &[&str],
    results: Option<&Path>,
    inputs: &mut Inputs,
) -> Result<Vec<File>, Problem> {
    let results = results.and_then(|path| path.canonicalize().ok());
    let is_the_results = |path: &Path| results.is_some() && path.canonicalize().ok() == results;
    let mut files = Vec::new();
    for path in paths
        .iter()
        .filter(|path| paths.len() == 1 || !is_the_results(path))
    {
        let name = path.display().to_string();
        let parts = path.iter().map(|part| composed(&part.to_string_lossy()));
        let mut root = File {
            name: composed(&name),
            parts: parts.collect(),
            teachers_parts: path
                .iter()
                .count()
                .saturating_sub(usize::from(!path.is_dir())),
            is_named: true,
            bytes: Ok(Vec::new()),
        };
        let mut found = Found::new(endings, OF_A_CLASS);
        let outcome = if path.is_dir() {
            found.add_folder(&root, path, &is_the_results, inputs)
        } else if holds_several(path) {
            inputs.will_read(path);
            let zip = std::fs::File::open(path).map_err(Problem::of_io);
            zip.and_then(|zip| found.add_zip(&root, std::io::BufReader::new(zip), 0))
        } else {
            root.bytes = inputs.read(path);
            files.push(root);
            continue;
        };
        match outcome {
            Ok(()) => files.append(&mut found.files),
            Err(problem) if paths.len() == 1 => return Err(problem.at(name)),
            Err(problem) => files.push(File {
                bytes: Err(problem),
                ..root
            }),
        }
    }
    Ok(files)
}

struct Found<'a> {
    endings: &'a [&'a str],
    limits: Limits,
    files: Vec<File>,
    bytes: u64,
}

impl File {
    fn inside(&self, parts: impl Iterator<Item = String>) -> Self {
        let parts: Vec<String> = parts.map(|part| composed(&part)).collect();
        Self {
            name: format!(
                "{}/{}",
                self.name.trim_end_matches(['/', '\\']),
                parts.join("/")
            ),
            parts: [&self.parts[..], &parts].concat(),
            teachers_parts: self.teachers_parts,
            is_named: false,
            bytes: Ok(Vec::new()),
        }
    }
}

impl<'a> Found<'a> {
    fn new(endings: &'a [&'a str], limits: Limits) -> Self {
        Self {
            endings,
            limits,
            files: Vec::new(),
            bytes: 0,
        }
    }

    fn add_folder(
        &mut self,
        root: &File,
        folder: &Path,
        is_the_results: &dyn Fn(&Path) -> bool,
        inputs: &mut Inputs,
    ) -> Result<(), Problem> {
        let entries = WalkDir::new(folder)
            .min_depth(1)
            .sort_by_file_name()
            .into_iter();
        for entry in entries.filter_entry(|entry| !is_clutter(&entry.file_name().to_string_lossy()))
        {
            let path = match &entry {
                Ok(entry) if entry.file_type().is_dir() => continue,
                Ok(entry) => entry.path().to_owned(),
                Err(error) => error.path().unwrap_or(folder).to_owned(),
            };
            // The scene and the roster may lie among the answers.
            if !path.is_symlink() && (is_the_results(&path) || inputs.has_read(&path)) {
                continue;
            }
            let below = path.strip_prefix(folder).unwrap_or(&path).iter();
            let file = root.inside(below.map(|part| part.to_string_lossy().into()));
            let content = match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    inputs.will_read(&path);
                    std::fs::File::open(&path)
                        .map(|file| Box::new(file) as Box<dyn Read>)
                        .map_err(Problem::of_io)
                }
                Ok(_) => Err(Problem::new(t!("class-is-a-link"))),
                Err(error) => Err(Problem::of_io(error.into())),
            };
            self.add(file, content, 0)?;
        }
        Ok(())
    }

    fn add_zip(
        &mut self,
        root: &File,
        zip: impl Read + Seek,
        zips_around: usize,
    ) -> Result<(), Problem> {
        let unreadable = |cause: zip::result::ZipError| {
            Problem::new(t!("class-not-a-zip", cause = cause.to_string()))
        };
        let mut archive = ZipArchive::new(zip).map_err(unreadable)?;
        let mut names: Vec<(String, usize)> = names_in(&archive).into_iter().zip(0..).collect();
        names.sort();
        for (name, index) in names {
            // Windows writes its own separator.
            let parts = || {
                name.split(['/', '\\'])
                    .filter(|part| !matches!(*part, "" | "." | ".."))
            };
            if name.ends_with(['/', '\\']) || parts().any(is_clutter) {
                continue;
            }
            let content = archive
                .by_index(index)
                .map_err(unreadable)
                .and_then(|entry| match entry.is_file() {
                    true => Ok(Box::new(entry) as Box<dyn Read>),
                    false => Err(Problem::new(t!("class-is-a-link"))),
                });
            self.add(
                root.inside(parts().map(String::from)),
                content,
                zips_around + 1,
            )?;
        }
        Ok(())
    }

    fn inside_a_zip(
        &self,
        file: &File,
        zip: impl Read,
        zips_around: usize,
    ) -> Result<Vec<File>, Problem> {
        if zips_around > MOST_ZIPS_AROUND {
            return Err(Problem::new(t!("class-too-deep", most = MOST_ZIPS_AROUND)));
        }
        let mut inner = Found::new(self.endings, OF_A_STUDENT);
        inner.add_zip(
            file,
            Cursor::new(read(zip, OF_A_STUDENT.megabytes)?),
            zips_around,
        )?;
        match inner.files.is_empty() {
            true => Err(Problem::new(t!("problem-empty-file"))),
            false => Ok(inner.files),
        }
    }

    /// An error means that the limits are passed. A fault of this one file stays with the file.
    fn add(
        &mut self,
        file: File,
        content: Result<Box<dyn Read + '_>, Problem>,
        zips_around: usize,
    ) -> Result<(), Problem> {
        let found = match content {
            content if has_ending(&file.name, &["zip"]) => {
                content.and_then(|zip| self.inside_a_zip(&file, zip, zips_around))
            }
            _ if !has_ending(&file.name, self.endings) => Err(Problem::new(t!(
                "class-other-kind",
                endings = listed(self.endings)
            ))),
            content => {
                let bytes = content.and_then(|content| read(content, MEGABYTES_OF_A_FILE));
                Ok(vec![File {
                    bytes,
                    ..file.clone()
                }])
            }
        };
        for file in found.unwrap_or_else(|problem| {
            vec![File {
                bytes: Err(problem),
                ..file
            }]
        }) {
            self.bytes += file.bytes.as_ref().map_or(0, Vec::len) as u64;
            self.files.push(file);
        }
        let Limits { files, megabytes } = self.limits;
        match (self.files.len() > files, self.bytes > megabytes << 20) {
            (true, _) => Err(Problem::new(t!("class-too-many-files", most = files))),
            (_, true) => Err(Problem::new(t!("class-too-many-bytes", most = megabytes))),
            _ => Ok(()),
        }
    }
}

pub(super) fn listed(endings: &[&str]) -> String {
    endings
        .iter()
        .map(|ending| format!(".{ending}"))
        .collect::<Vec<String>>()
        .join(", ")
}

/// The size that a zip states may be false, so the bytes are counted.
fn read(content: impl Read, megabytes: u64) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    content
        .take((megabytes << 20) + 1)
        .read_to_end(&mut bytes)
        .map_err(Problem::of_io)?;
    match bytes.len() as u64 > megabytes << 20 {
        true => Err(Problem::new(t!("problem-file-too-large", most = megabytes))),
        false => Ok(bytes),
    }
}

/// Windows writes them in its own encoding, which all of them together show better than one.
fn names_in(archive: &ZipArchive<impl Read + Seek>) -> Vec<String> {
    let names: Vec<&[u8]> = archive.file_names_raw().collect();
    let decoded = decode(&names.join(&b'\n'), &mut Vec::new()).unwrap_or_default();
    match decoded.split('\n').count() == names.len() && !decoded.is_empty() {
        true => decoded.split('\n').map(String::from).collect(),
        false => names
            .iter()
            .map(|name| String::from_utf8_lossy(name).into())
            .collect(),
    }
}
