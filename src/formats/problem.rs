//! What is wrong with a file, and where.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::ops::RangeInclusive;

use crate::language::{Phrase, t, values};

const LONGEST_QUOTE: usize = 60;

/// A message for the user. Whoever knows the file's name puts it in front.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    message: String,
    line: Option<usize>,
}

impl Display for Problem {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.line {
            Some(line) => out.write_str(&t!(
                "problem-on-line",
                line = line.to_string(),
                message = self.message
            )),
            None => out.write_str(&self.message),
        }
    }
}

impl std::error::Error for Problem {}

impl Problem {
    /// The system's own words are English, so only a rare cause keeps them.
    pub(crate) fn of_io(error: io::Error) -> Self {
        Self::new(match error.kind() {
            ErrorKind::NotFound => t!("file-missing"),
            ErrorKind::IsADirectory => t!("file-is-a-folder"),
            ErrorKind::PermissionDenied => t!("file-no-permission"),
            ErrorKind::StorageFull => t!("file-disk-is-full"),
            _ => return Self::new(error),
        })
    }

    pub fn new(message: impl Display) -> Self {
        Self {
            message: message.to_string(),
            line: None,
        }
    }

    /// Lines count from 1.
    pub fn on_line(line: usize, message: impl Display) -> Self {
        Self {
            line: Some(line),
            ..Self::new(message)
        }
    }

    /// For text that we put together ourselves, whose lines the user has never seen.
    pub fn without_line(self) -> Self {
        Self { line: None, ..self }
    }

    /// `what` is a sentence with `$name` and `$known`.
    pub fn not_one_of(
        name: &str,
        what: Phrase,
        known: impl IntoIterator<Item = impl Display>,
    ) -> Self {
        let known: Vec<String> = known.into_iter().map(|name| name.to_string()).collect();
        Self::new(what.with(values!(name = quoted(name), known = known.join(", "))))
    }

    /// Says where the problem is: in a file, at a key or in a flag.
    pub fn at(self, place: impl Display) -> Self {
        Self::new(format!("{place}: {self}"))
    }
}

/// Passes `value` if it is in `range`, which NaN never is.
pub(crate) fn within(
    key: impl Display,
    value: f64,
    range: RangeInclusive<f64>,
) -> Result<f64, Problem> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (least, most) = range.into_inner();
    let [shown, least, most] = [value, least, most].map(|number| match number.abs() {
        ..1e15 => number.to_string(),
        _ => format!("{number:e}"),
    });
    Err(Problem::new(t!(
        "problem-out-of-range",
        key = key.to_string(),
        shown,
        least,
        most
    )))
}

/// Text from a file, made short and safe enough to print.
pub(crate) fn quoted(text: &str) -> String {
    let visible = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let start: String = text.chars().take(LONGEST_QUOTE).map(visible).collect();
    let rest = if text.chars().nth(LONGEST_QUOTE).is_some() {
        "…"
    } else {
        ""
    };
    format!("`{start}{rest}`")
}
