//! Turns a SOURCE argument into a scene or a lesson.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use super::progress::Progress;
use super::terminal;
use crate::documents::{Document, link};
use crate::formats::{MapOptions, Problem, no_files};
use crate::host::desktop::disk;
use crate::lab::{Console, Content, Failure, Scene};
use crate::labs::code::CodeScene;
use crate::language::t;

/// What a command has read, and what it has warned of.
#[derive(Default)]
pub(crate) struct Inputs {
    pub warnings: Vec<String>,
    pub map_options: MapOptions,
    /// Those that were typed, with their dashes.
    pub flags: Vec<String>,
    files: Vec<PathBuf>,
    progress: Option<Progress>,
}

impl Inputs {
    pub fn warn(&mut self, warning: String) {
        terminal::complain(t!("terminal-warning"), &warning);
        self.warnings.push(warning);
    }

    pub fn clear_progress(&mut self) {
        self.progress = None;
    }

    pub fn has_read(&self, path: &Path) -> bool {
        path.canonicalize()
            .is_ok_and(|path| self.files.contains(&path))
    }

    /// By their canonical paths.
    pub fn files_read(&self) -> &[PathBuf] {
        &self.files
    }

    /// For a file that is read only after the outputs have been claimed.
    pub fn will_read(&mut self, path: &Path) {
        self.files.extend(path.canonicalize());
    }

    /// Refuses any of `flags` that was typed, since it would change nothing in `what`.
    pub fn refuse(&self, flags: &[&str], what: &str) -> Result<(), Failure> {
        match flags.iter().find(|flag| self.was_given(flag)) {
            Some(&flag) => Err(Failure::BadUsage(t!(
                "terminal-flag-is-not-for",
                flag,
                what
            ))),
            None => Ok(()),
        }
    }

    /// The same as a warning, for flags that a script may give to every kind of scene.
    pub fn warn_of_idle(&mut self, flags: &[&str], what: &str) {
        for &flag in flags {
            if self.was_given(flag) {
                self.warn(t!("terminal-flag-is-not-for", flag, what));
            }
        }
    }

    pub fn was_given(&self, flag: &str) -> bool {
        self.flags.iter().any(|given| given == flag)
    }

    pub fn load_any(&mut self, source: &Path) -> Result<Document, Problem> {
        let document = self.find(source)?;
        self.warn_of(source, document.warnings());
        Ok(document)
    }

    /// A file wins over a preset or a lesson of the same name.
    fn find(&mut self, source: &Path) -> Result<Document, Problem> {
        if let Some(text) = source.to_str().filter(|_| !source.is_file()) {
            let document = link::looks_like_one(text)
                .then(|| link::read(text))
                .transpose()?;
            match document.or_else(|| Document::built_in(text)) {
                Some(Document::Scene(scene)) if self.map_options.says_anything() => {
                    return Document::read_with(
                        "a.toml",
                        scene.to_text().as_bytes(),
                        &no_files,
                        &self.map_options,
                    );
                }
                Some(document) => return Ok(document),
                None => {}
            }
        }
        if !source.exists() && source.extension().is_none() {
            let hint = t!("terminal-no-such-source");
            return Err(Problem::new(hint).at(source.display()));
        }
        let files = RefCell::new(vec![source.to_owned()]);
        let document = disk::read_with(source, |name, bytes, beside| {
            let noting = |named: &str| {
                files.borrow_mut().push(source.with_file_name(named));
                beside(named)
            };
            Document::read_with(name, &bytes, &noting, &self.map_options)
        });
        self.files
            .extend(files.take().iter().flat_map(|file| file.canonicalize()));
        document.map_err(|problem| problem.at(source.display()))
    }
}

impl Console for Inputs {
    fn load(&mut self, source: &Path) -> Result<Scene, Problem> {
        match self.load_any(source)? {
            Document::Scene(scene) => match scene.content.get::<CodeScene>() {
                Some(code) if !code.brings_its_scene => {
                    Err(Problem::new(t!("terminal-source-is-code")).at(name(source)))
                }
                Some(code) => Ok(Scene {
                    content: Content::clone(&code.subject),
                    ..*scene
                }),
                _ => Ok(*scene),
            },
            Document::Lesson(..) => {
                let hint = t!("terminal-source-is-a-lesson");
                Err(Problem::new(hint).at(name(source)))
            }
        }
    }

    fn read_maps_with(&mut self, options: &MapOptions) {
        self.map_options = MapOptions {
            may_guess: self.map_options.may_guess,
            ..options.clone()
        };
    }

    fn read(&mut self, path: &Path) -> Result<Vec<u8>, Problem> {
        self.will_read(path);
        disk::read(path)
    }

    fn name_of(&self, source: &Path) -> String {
        name(source)
    }

    fn warn_of(&mut self, source: &Path, warnings: &[String]) {
        for warning in warnings {
            self.warn(format!("{}: {warning}", name(source)));
        }
    }

    fn show_progress(&mut self, share: &dyn Fn() -> f32) {
        self.progress.get_or_insert_with(Progress::new).show(share);
    }
}

/// How messages name a source. A link is too long to repeat.
pub(crate) fn name(source: &Path) -> String {
    let text = source.to_string_lossy();
    if link::looks_like_one(&text) {
        t!("link-as-a-source").into()
    } else {
        text.into()
    }
}
