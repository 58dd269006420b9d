//! Turns a SOURCE argument into a scene.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use crate::files::{Content, Problem, Scene, presets};

const MOST_MEGABYTES: u64 = 64;

/// A file wins over a preset of the same name.
pub(super) fn load(source: &Path) -> Result<Scene, Problem> {
    if !source.is_file()
        && let Some(preset) = source.to_str().and_then(presets::find)
    {
        return Ok(preset.clone());
    }
    if !source.exists() && source.extension().is_none() {
        let hint = "no such file or preset; `sweepstar presets` lists the presets";
        return Err(Problem::new(hint).at(source.display()));
    }
    let folder = source.parent().unwrap_or(Path::new(""));
    let name = source.file_name().unwrap_or_default().to_string_lossy();
    read(source)
        .and_then(|bytes| Scene::read(&name, &bytes, &|path| read(&folder.join(path))))
        .map_err(|problem| problem.at(source.display()))
}

/// Also refuses a scene that the window could only show in part.
pub(super) fn load_to_show(source: &Path) -> Result<Scene, Problem> {
    let scene = load(source)?;
    if let Content::Meteors(meteors) = &scene.content {
        meteors
            .check_hits()
            .map_err(|problem| problem.at(source.display()))?;
    }
    Ok(scene)
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    let limit = MOST_MEGABYTES << 20;
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    match read {
        Ok(length) if length as u64 <= limit => Ok(bytes),
        Ok(_) => Err(Problem::new(format!(
            "the file is over the limit of {MOST_MEGABYTES} MB"
        ))),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(Problem::new("no such file")),
        Err(error) => Err(Problem::new(error)),
    }
}

pub(super) fn wrong_kind(source: &Path, content: &Content) -> Problem {
    let message = format!("this scene is for `sweepstar {}`", content.command());
    Problem::new(message).at(source.display())
}
