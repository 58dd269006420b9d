//! What is wrong with a file, and where.

use std::fmt::Display;
use std::ops::RangeInclusive;

const LONGEST_QUOTE: usize = 60;

/// A message for the user. Whoever knows the file's name puts it in front.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Problem(String);

impl Problem {
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    /// Lines count from 1.
    pub fn on_line(line: usize, message: impl Display) -> Self {
        Self(format!("line {line}: {message}"))
    }

    /// Says where the problem is: in a file, at a key or in a flag.
    pub fn at(self, place: impl Display) -> Self {
        Self(format!("{place}: {}", self.0))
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
    Err(Problem(format!(
        "{key} is {shown}, but must be a number from {least} to {most}"
    )))
}

/// Text from a file, made short and safe enough to print.
pub(super) fn quoted(text: &str) -> String {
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
