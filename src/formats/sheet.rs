//! Rows and columns, on their way to a spreadsheet.

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Empty,
    Number(f64),
    Text(String),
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
}
