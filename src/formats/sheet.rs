//! Rows and columns, on their way to a spreadsheet.

use crate::language::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Empty,
    Number(f64),
    Text(String),
    /// Names, and what a file has between them.
    List(Vec<String>, &'static str),
    /// With the node that it leads to, if it has one.
    Outcome(Outcome, Option<String>),
}

/// How a check or a repath can end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outcome {
    /// In files, where it never changes.
    pub name: &'static str,
    /// On paper, where it may quote a `node`. With none, it is only in traces.
    pub words: Option<Phrase>,
    /// What else students write for it, with commas between.
    pub synonyms: Option<Phrase>,
}

impl Outcome {
    pub const fn named(name: &'static str) -> Self {
        Self {
            name,
            words: None,
            synonyms: None,
        }
    }

    pub const fn new(name: &'static str, words: Phrase) -> Self {
        Self {
            words: Some(words),
            ..Self::named(name)
        }
    }

    pub const fn or(mut self, synonyms: Phrase) -> Self {
        self.synonyms = Some(synonyms);
        self
    }
}

impl Cell {
    /// As a file has it, with any number spelt by `number`.
    pub fn spelt(&self, number: impl FnOnce(f64) -> String) -> String {
        match self {
            Self::Empty => String::new(),
            &Self::Number(own) => number(own),
            Self::Text(text) => text.clone(),
            Self::List(names, gap) => names.join(gap),
            Self::Outcome(outcome, None) => outcome.name.into(),
            Self::Outcome(outcome, Some(node)) => format!("{} {node}", outcome.name),
        }
    }
}

impl From<Outcome> for Cell {
    fn from(outcome: Outcome) -> Self {
        Self::Outcome(outcome, None)
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<u64> for Cell {
    fn from(number: u64) -> Self {
        Self::Number(number as f64)
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, T::into)
    }
}

pub(crate) type Row = Vec<Cell>;

/// A row of anything that can be a [`Cell`].
macro_rules! row {
    ($($value:expr),* $(,)?) => { vec![$($crate::formats::Cell::from($value)),*] };
}
pub(crate) use row;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sheet {
    pub columns: Vec<String>,
    /// The columns from this one on are the answers, which a homework sheet leaves empty.
    pub first_answer: usize,
    pub rows: Vec<Row>,
}

impl Sheet {
    pub fn new(givens: &[&str], answers: &[&str], rows: impl IntoIterator<Item = Row>) -> Self {
        Self {
            columns: givens
                .iter()
                .chain(answers)
                .map(|&name| name.into())
                .collect(),
            first_answer: givens.len(),
            rows: rows.into_iter().collect(),
        }
    }

    pub fn cell(&self, row: usize, column: &str) -> Option<&Cell> {
        let place = self.columns.iter().position(|own| own == column)?;
        self.rows.get(row)?.get(place)
    }

    /// Some of a row's cells.
    pub fn cells(&self, row: usize, columns: &[&str]) -> Row {
        let cells = columns.iter().filter_map(|column| self.cell(row, column));
        cells.cloned().collect()
    }

    pub fn outcome(&self, row: usize) -> Option<Outcome> {
        self.rows.get(row)?.iter().find_map(|cell| match cell {
            &Cell::Outcome(outcome, _) => Some(outcome),
            _ => None,
        })
    }
}
