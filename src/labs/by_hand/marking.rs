//! Finds the first wrong row of a table that a student has filled in.

use std::collections::BTreeSet;

use super::cells::{are_alike, is_right, says_nothing};
use super::words::{COLUMNS, column_in_words};
use super::{ByHand, answer_in_words, heading_of, written};
use crate::formats::{Cell, Problem, Sheet, composed, decode, quoted};
use crate::language::{Language, sentences, t};

/// A student's name and the like may stand above the headings.
const MOST_ROWS_ABOVE: usize = 20;

/// A table as a spreadsheet saved it.
pub(crate) struct FilledTable {
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
}

pub(crate) struct Marked {
    /// From 1, not counting the headings, with the reason.
    pub first_wrong: Option<(usize, String)>,
    /// Of those that had to be filled in, up to the first wrong one.
    pub right_rows: usize,
    pub rows: usize,
    pub warnings: Vec<String>,
}

impl FilledTable {
    /// The headings are the first row that has the column `needed`.
    pub fn read(bytes: &[u8], needed: &str, warnings: &mut Vec<String>) -> Result<Self, Problem> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(Problem::new(t!("mark-save-as-csv")));
        }
        let text = composed(&decode(bytes, warnings)?);
        let wanted = spellings(needed);
        let split_by = |separator: u8| {
            let mut reader = csv::ReaderBuilder::new()
                .delimiter(separator)
                .has_headers(false)
                .flexible(true)
                .trim(csv::Trim::All)
                .from_reader(text.as_bytes());
            let mut rows = reader
                .records()
                .flatten()
                .map(|record| record.iter().map(str::to_owned).collect::<Vec<String>>());
            let headings = rows
                .by_ref()
                .take(MOST_ROWS_ABOVE)
                .find(|row| row.iter().any(|cell| is_among(&wanted, cell)))?;
            let headings = with_lasting_names(headings);
            let list = headings.iter().position(|heading| {
                ["frontier", "path"]
                    .iter()
                    .any(|list| are_alike(list, heading))
            });
            Some(Self {
                rows: rows
                    .map(|row| rejoined(row, list, headings.len()))
                    .collect(),
                headings,
            })
        };
        b",;\t|"
            .iter()
            .copied()
            .find_map(split_by)
            .ok_or_else(|| Problem::new(t!("mark-no-such-column", column = quoted(needed))))
    }

    /// Refuses one that lacks most of a worksheet's columns, as one for another lab does.
    pub fn check_it_is_for(&self, scene: &dyn ByHand) -> Result<(), Problem> {
        let columns = &scene.working().table.columns;
        let is_enough = self.place_of("node").is_some()
            || columns
                .iter()
                .filter(|column| self.place_of(column).is_some())
                .count()
                >= 3;
        is_enough.then_some(()).ok_or(Problem::new(t!(
            "mark-other-columns",
            columns = columns.join(", ")
        )))
    }

    pub fn place_of(&self, column: &str) -> Option<usize> {
        self.headings
            .iter()
            .position(|heading| are_alike(column, heading))
    }

    fn cell(&self, row: usize, column: &str) -> &str {
        self.place_of(column)
            .and_then(|place| self.rows[row].get(place))
            .map_or("", String::as_str)
    }

    /// The first thing that is written in a column.
    pub fn first_in(&self, column: &str) -> Option<&str> {
        (0..self.rows.len())
            .map(|row| self.cell(row, column))
            .find(|cell| !cell.is_empty())
    }
}

/// A column may be headed in any language's words, alone or as a worksheet prints them.
fn spellings(column: &str) -> BTreeSet<String> {
    let both = || [column_in_words(column).into(), heading_of(column)];
    Language::all()
        .flat_map(|language| language.speak(both))
        .collect()
}

fn is_among(spellings: &BTreeSet<String>, heading: &str) -> bool {
    spellings.iter().any(|own| are_alike(own, heading))
}

fn with_lasting_names(headings: Vec<String>) -> Vec<String> {
    let columns = COLUMNS.map(|(name, _)| (name, spellings(name)));
    let lasting = |heading: String| {
        let column = columns.iter().find(|(_, all)| is_among(all, &heading));
        column.map_or(heading, |&(name, _)| name.into())
    };
    headings.into_iter().map(lasting).collect()
}

/// In a file that was typed, a cell such as (2, 3) or a `list` has no quotes, and so falls apart.
fn rejoined(pieces: Vec<String>, list: Option<usize>, columns: usize) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    let is_too_long = pieces.len() > columns;
    for piece in pieces {
        match cells
            .last_mut()
            .filter(|last| is_too_long && last.rfind('(') > last.rfind(')'))
        {
            Some(last) => *last += &format!(", {piece}"),
            None => cells.push(piece),
        }
    }
    let extra = cells
        .iter()
        .rposition(|cell| !cell.is_empty())
        .map_or(0, |last| (last + 1).saturating_sub(columns));
    if let Some(list) = list.filter(|_| extra > 0) {
        cells[list] = cells[list..=list + extra].join(", ");
        cells.drain(list + 1..=list + extra);
    }
    cells
}

/// `key` is the scene's own table, or the longer trace that an export writes.
pub(crate) fn mark(table: &FilledTable, key: &Sheet, scene: &dyn ByHand) -> Marked {
    let on_paper = |column: &&String| scene.working().table.columns.contains(column);
    let answers = &key.columns[key.first_answer..];
    let (present, absent): (Vec<&String>, Vec<&String>) = answers
        .iter()
        .partition(|column| table.place_of(column).is_some());
    // A class may be told to fill in only the columns that a worksheet has.
    let has_more = present
        .iter()
        .any(|column| !on_paper(column) && table.first_in(column).is_some());
    let (columns, left_blank): (Vec<&String>, Vec<&String>) = present
        .into_iter()
        .partition(|column| has_more || on_paper(column));
    let unmarked: Vec<String> = absent
        .into_iter()
        .filter(on_paper)
        .chain(left_blank)
        .map(|column| quoted(column))
        .collect();

    // Some rows only give a sprite's or a node's place.
    let is_given = |row: &usize| {
        key.rows[*row][key.first_answer..]
            .iter()
            .all(|cell| *cell == Cell::Empty)
    };
    let (givens, wanted): (Vec<usize>, Vec<usize>) = (0..key.rows.len()).partition(is_given);
    let events: Vec<String> = givens
        .iter()
        .filter_map(|&row| key.cell(row, "event"))
        .map(written)
        .collect();
    let is_blank = |row: usize| {
        columns
            .iter()
            .all(|column| says_nothing(table.cell(row, column)))
    };
    let is_passed_over = |row: usize| {
        table.rows[row].iter().all(String::is_empty)
            || is_blank(row)
                && events
                    .iter()
                    .any(|event| are_alike(event, table.cell(row, "event")))
    };
    let mut filled = (0..table.rows.len()).filter(|&row| !is_passed_over(row));

    let (mut right_rows, mut last, mut first_wrong) = (0, 0, None);
    for &answer in &wanted {
        let Some(row) = filled.next() else {
            let row = in_words(key, answer, &columns);
            first_wrong = Some((last + 1, t!("mark-stops-early", row)));
            break;
        };
        last = row + 1;
        let is_wrong = |column: &&&String| {
            key.cell(answer, column)
                .is_some_and(|cell| !is_right(column, cell, table.cell(row, column)))
        };
        if let Some(column) = columns.iter().find(is_wrong) {
            let why = match is_blank(row) {
                true => t!("mark-row-is-empty", row = in_words(key, answer, &columns)),
                false => why_wrong(scene, key, answer, column, table.cell(row, column)),
            };
            first_wrong = Some((last, why));
            break;
        }
        right_rows += 1;
    }
    let extra = filled.find(|&row| !is_blank(row)).map(|row| {
        let result = scene.instructions().result;
        (row + 1, sentences([t!("mark-row-too-many"), &result]))
    });
    Marked {
        first_wrong: first_wrong.or(extra),
        right_rows,
        rows: wanted.len(),
        warnings: Vec::from_iter(
            (!unmarked.is_empty())
                .then(|| t!("mark-columns-left-out", columns = unmarked.join(", "))),
        ),
    }
}

fn why_wrong(scene: &dyn ByHand, key: &Sheet, row: usize, column: &str, given: &str) -> String {
    scene.why_not(key, row, column, given).unwrap_or_else(|| {
        let answer = answer_at(key, row, column);
        let column = heading_of(column);
        match (&*answer, given) {
            ("", _) => t!("mark-cell-should-be-empty", column, given = quoted(given)),
            (_, "") => t!(
                "mark-cell-should-be-filled",
                column,
                answer = quoted(&answer)
            ),
            _ => t!(
                "mark-cell-should-be",
                column,
                answer = quoted(&answer),
                given = quoted(given)
            ),
        }
    })
}

fn answer_at(key: &Sheet, row: usize, column: &str) -> String {
    key.cell(row, column)
        .map(|cell| answer_in_words(column, cell))
        .unwrap_or_default()
}

fn in_words(key: &Sheet, row: usize, columns: &[&String]) -> String {
    let cell = |column: &&String| {
        let answer = answer_at(key, row, column);
        (!answer.is_empty()).then(|| format!("{} {answer}", column_in_words(column)))
    };
    columns
        .iter()
        .filter_map(cell)
        .take(5)
        .collect::<Vec<String>>()
        .join(", ")
}
