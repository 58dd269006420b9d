//! Turns a SOURCE argument into a scene or a lesson.

use std::io::Write;
use std::path::Path;

use crate::files::{Content, Document, Problem, Scene, link};
use crate::native::disk;

/// Also prints a scene's warnings.
pub(super) fn load_any(source: &Path) -> Result<Document, Problem> {
    let document = find(source)?;
    if let Document::Scene(scene) = &document {
        for warning in &scene.warnings {
            // With standard error closed there is nobody left to tell.
            let _ = writeln!(std::io::stderr(), "warning: {}: {warning}", name(source));
        }
    }
    Ok(document)
}

/// A file wins over a preset or a lesson of the same name.
fn find(source: &Path) -> Result<Document, Problem> {
    if let Some(text) = source.to_str().filter(|_| !source.is_file()) {
        if link::looks_like_one(text) {
            return link::read(text);
        }
        if let Some(document) = Document::built_in(text) {
            return Ok(document);
        }
    }
    if !source.exists() && source.extension().is_none() {
        let hint = "no such file, preset or lesson; `sweepstar presets` and `sweepstar lessons` list those";
        return Err(Problem::new(hint).at(source.display()));
    }
    disk::read_with(source, |name, bytes, beside| {
        Document::read(name, &bytes, beside)
    })
    .map_err(|problem| problem.at(source.display()))
}

pub(super) fn load(source: &Path) -> Result<Scene, Problem> {
    match load_any(source)? {
        Document::Scene(scene) => Ok(*scene),
        Document::Lesson(..) => {
            let hint = "this is a lesson, which is for the window, `export` and `lessons`";
            Err(Problem::new(hint).at(name(source)))
        }
    }
}

/// How messages name a source. A link is too long to repeat.
pub(super) fn name(source: &Path) -> String {
    let text = source.to_string_lossy();
    if link::looks_like_one(&text) {
        "the link".into()
    } else {
        text.into()
    }
}

pub(super) fn wrong_kind(source: &Path, content: &Content) -> Problem {
    let message = format!("this scene is for `sweepstar {}`", content.command());
    Problem::new(message).at(name(source))
}
