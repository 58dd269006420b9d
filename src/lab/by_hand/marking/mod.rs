//! Marks a table that a student has filled in: its first wrong row, and its share of right cells.

mod key;
mod lists;
mod rows;
mod score;
mod synonyms;
mod table;
#[cfg(test)]
mod tests;

use super::words::column_in_words;
use super::{ByHand, heading_of, written};
use crate::formats::{Sheet, quoted};
use crate::language::{sentences, t};
use key::Key;
pub(crate) use table::FilledTable;

pub(crate) struct Marked {
    /// From 1, not counting the headings, with the reason.
    pub first_wrong: Option<(usize, String)>,
    /// Of those that had to be filled in, up to the first wrong one.
    pub right_rows: usize,
    pub rows: usize,
    /// From 0 to 1.
    pub score: f64,
    pub warnings: Vec<String>,
}

/// Where a column is in the key, and in the student's table if that has it.
#[derive(Clone, Copy)]
struct Column {
    in_key: usize,
    in_table: Option<usize>,
}

/// A table beside its key, in the columns that are marked.
struct Comparison<'a> {
    table: &'a FilledTable,
    key: &'a Key<'a>,
    columns: Vec<Column>,
}

/// `key` is the scene's own table, or the longer trace that an export writes. `asked` are the
/// teacher's columns, if those are not the worksheet's.
pub(crate) fn mark(
    table: &FilledTable,
    key: &Sheet,
    scene: &dyn ByHand,
    asked: Option<&[String]>,
) -> Marked {
    let wanted = asked.unwrap_or(&scene.working().table.columns);
    let key = &Key::new(key, scene);
    let names = &key.sheet.columns;
    let all = (key.sheet.first_answer..names.len()).map(|in_key| Column {
        in_key,
        in_table: table.place_of(&names[in_key]),
    });
    let (required, mut further): (Vec<Column>, Vec<Column>) =
        all.partition(|column| wanted.contains(&names[column.in_key]));
    further.retain(|column| column.in_table.is_some() && asked.is_none());
    let compare = |columns: Vec<Column>| Comparison {
        table,
        key,
        columns,
    };
    let (required, further) = (compare(required), compare(further));

    // An exported trace has more columns than a worksheet, and a class may be told to leave those out.
    let is_filled = |column: &&Column| {
        (0..table.rows.len()).any(|row| !key.says_nothing(table.cell(row, column.in_table)))
    };
    let mut marked = required.mark(scene);
    if further.columns.iter().any(|column| is_filled(&column)) {
        let mut columns = [required.columns, further.columns].concat();
        columns.sort_by_key(|column| column.in_key);
        let whole = compare(columns).mark(scene);
        // They can cost marks, but cannot make up for the sheet's own.
        marked = Marked {
            score: whole.score.min(marked.score),
            ..whole
        };
    } else if !further.columns.is_empty() {
        let columns: Vec<String> = further.names().into_iter().map(quoted).collect();
        marked
            .warnings
            .push(t!("mark-columns-left-out", columns = columns.join(", ")));
    }
    marked
}

impl Comparison<'_> {
    fn names(&self) -> Vec<&str> {
        let name = |column: &Column| self.key.sheet.columns[column.in_key].as_str();
        self.columns.iter().map(name).collect()
    }

    fn is_right(&self, row: usize, answer: usize, column: Column) -> bool {
        let given = self.table.cell(row, column.in_table);
        column.in_table.is_some() && self.key.is_right(answer, column.in_key, given)
    }

    /// The rows of the key that are to be filled in, and the events of the others, which only give
    /// a sprite's or a node's place.
    fn answers(&self) -> (Vec<usize>, Vec<String>) {
        let sheet = self.key.sheet;
        let is_asked = |row: &usize| {
            self.columns
                .iter()
                .any(|column| !self.key.is_empty(*row, column.in_key))
        };
        let (asked, given): (Vec<usize>, Vec<usize>) = (0..sheet.rows.len()).partition(is_asked);
        let mut events: Vec<String> = given
            .iter()
            .filter_map(|&row| sheet.cell(row, "event"))
            .map(written)
            .collect();
        events.dedup();
        (asked, events)
    }

    fn mark(&self, scene: &dyn ByHand) -> Marked {
        let (answers, given_events) = self.answers();
        let (rows, heading_lines) = self.attempts(&given_events, answers.len());
        let first_wrong_in = |(&row, &answer): (&usize, &usize)| {
            self.columns
                .iter()
                .find(|&&column| !self.is_right(row, answer, column))
        };
        let pairs = || rows.iter().zip(&answers);
        let right_rows = pairs()
            .take_while(|&pair| first_wrong_in(pair).is_none())
            .count();
        let (sheet, number) = (self.key.sheet, |row: usize| row + 1 - heading_lines);
        let should_be = |answer: usize| in_words(sheet, answer, &self.names());
        let first_wrong = match (rows.get(right_rows), answers.get(right_rows)) {
            _ if let Some(why) = self.what_it_lacks() => Some((1, why)),
            (Some(&row), Some(&answer)) if self.is_blank(row) => Some((
                number(row),
                t!("mark-row-is-empty", row = should_be(answer)),
            )),
            (Some(row), Some(answer)) => first_wrong_in((row, answer)).map(|column| {
                let name = &sheet.columns[column.in_key];
                let given = self.table.cell(*row, column.in_table);
                (number(*row), why_wrong(scene, sheet, *answer, name, given))
            }),
            (None, Some(&answer)) => {
                let next = rows.last().map_or(answer + 1, |&row| number(row) + 1);
                Some((next, t!("mark-stops-early", row = should_be(answer))))
            }
            (Some(&row), None) => {
                let result = scene.instructions().result;
                Some((number(row), sentences([t!("mark-row-too-many"), &result])))
            }
            (None, None) => None,
        };
        Marked {
            score: first_wrong
                .as_ref()
                .map_or(1.0, |_| score::of(self, &rows, &answers)),
            first_wrong,
            right_rows,
            rows: answers.len(),
            warnings: self.table.warnings.clone(),
        }
    }

    fn what_it_lacks(&self) -> Option<String> {
        let named = self.columns.iter().zip(self.names());
        let lacking = named.filter(|(column, _)| column.in_table.is_none());
        let columns: Vec<String> = lacking.map(|(_, name)| quoted(&heading_of(name))).collect();
        let others = self.table.other_headings(&self.key.sheet.columns);
        let unknown =
            (!others.is_empty()).then(|| t!("mark-unknown-headings", headings = others.join(", ")));
        let why = t!(
            "mark-lacks-columns",
            count = columns.len(),
            columns = columns.join(", ")
        );
        (!columns.is_empty()).then(|| sentences([why, unknown.unwrap_or_default()]))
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
    key.cell(row, column).map(written).unwrap_or_default()
}

fn in_words(key: &Sheet, row: usize, columns: &[&str]) -> String {
    let cell = |column: &&str| {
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
