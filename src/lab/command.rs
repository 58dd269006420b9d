//! What the labs' commands have in common.

use std::path::Path;

use unicode_width::UnicodeWidthStr;

use super::Content;
use super::scene::Scene;
use crate::formats::{MapOptions, Problem};
use crate::language::t;

/// A command's way to files and to the terminal.
pub(crate) trait Console {
    /// `source` is a file, a link or a preset.
    fn load(&mut self, source: &Path) -> Result<Scene, Problem>;

    fn read_maps_with(&mut self, options: &MapOptions);

    fn read(&mut self, path: &Path) -> Result<Vec<u8>, Problem>;

    /// How messages name a source.
    fn name_of(&self, source: &Path) -> String;

    fn warn_of(&mut self, source: &Path, warnings: &[String]);

    /// `share` is called only a few times a second.
    fn show_progress(&mut self, share: &dyn Fn() -> f32);

    fn wrong_kind(&self, source: &Path, content: &Content) -> Failure {
        let message = t!("problem-other-command", command = content.kind().command);
        Problem::new(message).at(self.name_of(source)).into()
    }
}

/// A command's answer, for people and for programs.
pub(crate) struct Report {
    pub text: String,
    pub json: String,
}

pub(crate) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a report has only text for keys")
}

pub(crate) enum Failure {
    BadInput(Problem),
    BadUsage(String),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::BadInput(problem)
    }
}

/// Lines of `label  value`, with the values aligned.
pub(crate) fn aligned(rows: &[(&str, String)]) -> String {
    let width = rows
        .iter()
        .map(|(label, _)| label.width())
        .max()
        .unwrap_or(0);
    let lines = rows
        .iter()
        .map(|(label, value)| format!("{}  {value}", padded(label, width)));
    lines.collect::<Vec<String>>().join("\n")
}

/// With spaces after it, so that it takes `width` columns of a terminal.
fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

/// The first few items, and how many more there are.
pub(crate) fn first_few(items: impl ExactSizeIterator<Item = String>, separator: &str) -> String {
    const SHOWN: usize = 20;
    let hidden = items.len().saturating_sub(SHOWN);
    let more = (hidden > 0).then(|| t!("report-and-more", hidden));
    items
        .take(SHOWN)
        .chain(more)
        .collect::<Vec<String>>()
        .join(separator)
}

/// Each flag comes with whether it was given to an `algorithm` that has no use for it.
pub(crate) fn without_effect(
    flags: &[(&str, bool)],
    algorithm: impl serde::Serialize,
) -> Vec<String> {
    let algorithm = crate::formats::key_of(algorithm);
    let idle = flags.iter().filter(|(_, is_idle)| *is_idle);
    idle.map(|&(flag, _)| t!("terminal-flag-without-effect", flag, algorithm))
        .collect()
}
