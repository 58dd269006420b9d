//! The words and numbers that a lab gives the panels around its stage.

use egui::Color32;

use super::term::Term;
use crate::language::{Phrase, Values};
use crate::trace::{CodeLine, LineCounts};

pub(crate) struct Readout {
    pub narration: Narration,
    pub code: Code,
    pub counters: Vec<Counter>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Narration {
    /// What happens.
    pub headline: String,
    /// Why, with the numbers.
    pub detail: String,
}

pub(crate) fn say(headline: impl Into<String>, detail: impl Into<String>) -> Narration {
    Narration {
        headline: headline.into(),
        detail: detail.into(),
    }
}

/// A phrase as the headline, and its `.why` as the detail: `narration!("id", name, count = list.len())`.
macro_rules! narration {
    ($id:literal $(, $($values:tt)*)?) => {
        $crate::lab::Narration::of([$id, concat!($id, ".why")], $crate::language::values!($($($values)*)?))
    };
}
pub(crate) use narration;

impl Narration {
    pub fn of(ids: [&'static str; 2], values: Values) -> Self {
        let [headline, detail] = ids.map(|id| Phrase(id).with(values));
        Self { headline, detail }
    }
}

/// A line of pseudocode, `indent` spaces in.
pub(crate) fn code_line<L>(line: L, indent: usize, text: &str) -> (L, String) {
    (line, " ".repeat(indent) + text)
}

pub(crate) struct Code {
    pub title: String,
    pub rows: Vec<CodeRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CodeRow {
    pub text: String,
    pub count: u64,
    pub lit: bool,
}

impl Code {
    pub fn new<L: CodeLine>(
        title: impl Into<String>,
        listing: &[(L, impl AsRef<str>)],
        counts: &LineCounts,
        lit: Option<L>,
    ) -> Self {
        let row = |(line, text): &(L, _)| CodeRow {
            text: AsRef::<str>::as_ref(text).into(),
            count: counts.of(*line),
            lit: lit == Some(*line),
        };
        Self {
            title: title.into(),
            rows: listing.iter().map(row).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Counter {
    pub term: Term,
    pub label: String,
    pub value: String,
    pub colour: Color32,
}

impl Counter {
    pub fn new(
        term: Term,
        label: impl Into<String>,
        value: impl Into<String>,
        colour: Color32,
    ) -> Self {
        Self {
            term,
            label: label.into(),
            value: value.into(),
            colour,
        }
    }
}

/// What a pair of buttons or a timeline moves by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TimeUnit {
    Frame,
    Step,
    Event,
    Expansion,
    Test,
}

/// The button of the simple view that goes on to the scene's next event.
pub(crate) struct NextEvent {
    pub label: &'static str,
    /// The name of its step, and what to say if none comes. With `None`, it is any event.
    pub step: Option<(&'static str, Phrase)>,
}

/// The frames of a simulation, or the events of a lone run.
pub(crate) struct Track {
    pub unit: TimeUnit,
    pub position: usize,
    pub last: usize,
    /// From the least to the most important.
    pub marks: Vec<Marks>,
    /// Colours for the rail, each from its position to the next one's. They may be left out.
    pub stretches: Vec<(usize, Color32)>,
}

pub(crate) struct Marks {
    pub name: &'static str,
    pub colour: Color32,
    pub positions: Vec<usize>,
}

impl Marks {
    /// After the last mark it goes back to that one, and from there to the first.
    pub fn next_after(&self, position: usize) -> Option<usize> {
        let later = self.positions.iter().find(|&&marked| marked > position);
        let latest = self.positions.last().filter(|&&marked| marked < position);
        later.or(latest).or(self.positions.first()).copied()
    }

    /// Marks the items that pass `test`.
    pub fn at<T>(
        name: &'static str,
        colour: Color32,
        items: &[T],
        test: impl Fn(&T) -> bool,
    ) -> Self {
        Self {
            name,
            colour,
            positions: (0..items.len())
                .filter(|&index| test(&items[index]))
                .collect(),
        }
    }
}
