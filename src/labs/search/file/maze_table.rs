//! A maze whose cells are the fields of a table.

use super::cells::{Cells, Form, number};
use super::legend::{is_a_wall, is_an_end};
use super::rows::Row;
use crate::formats::Problem;
use crate::language::t;

/// Also returns the titles above it.
pub(super) fn read(rows: Vec<Row>) -> Result<(Cells, Vec<Row>), Problem> {
    let mut rows: Vec<Row> = rows.into_iter().map(Row::parted).collect();
    while rows.pop_if(|row| row.len() == 0).is_some() {}
    let is_above =
        |row: &&Row| row.len() == 0 || rows.last().is_some_and(|last| is_title(row, last));
    let mut body = rows.split_off(rows.iter().take_while(is_above).count());
    rows.retain(|row| row.len() > 0);

    let has = |wanted: fn(&str) -> bool| body.iter().any(|row| row.filled().any(wanted));
    let has_other_floor = has(|field| number(field) == Some(0.0) || field == ".");
    let is_all_costs = has(|field| number(field) > Some(1.0))
        && !has(|field| !field.is_empty() && number(field).is_none() && !is_an_end(field));
    let has_blank_floor = !has_other_floor
        && !is_all_costs
        && body
            .iter()
            .any(|row| (0..row.width()).any(|index| row.get(index).is_empty()));
    let filled = || body.iter().filter(|row| row.len() > 0);
    let margin = filled()
        .map(Row::margin)
        .min()
        .filter(|_| !has_blank_floor)
        .unwrap_or(0);
    let widest = filled().map(Row::width).max().unwrap_or(0);
    body.retain(|row| has_blank_floor && row.width() > 1 || row.len() > 0);

    let mut cells = Cells::new(Form::Table);
    for row in &body {
        if !has_blank_floor {
            if row.margin() != margin {
                return Err(Problem::on_line(row.line, t!("map-file-row-starts-empty")));
            }
            if row.filled().any(str::is_empty) {
                return Err(Problem::on_line(row.line, t!("map-file-empty-cell")));
            }
        }
        let end = if has_blank_floor { widest } else { row.len() };
        cells.push_row(row.line, (margin..end).map(|index| row.get(index)))?;
    }
    Ok((cells, rows))
}

/// Words, and not a row of cells or one with a slip in it.
fn is_title(row: &Row, last: &Row) -> bool {
    let is_word = |field: &&str| field.contains(char::is_alphabetic) && number(field).is_none();
    let letters = row
        .filled()
        .flat_map(str::chars)
        .filter(|c| c.is_alphabetic())
        .count();
    let numbers = row
        .filled()
        .filter(|field| matches!(number(field), Some(0.0 | 1.0)))
        .count();
    let is_cell = |field: &str| !is_word(&field) || is_an_end(field) || is_a_wall(field);
    let is_a_row = row.filled().all(is_cell) && !row.filled().all(|field| is_word(&field));
    let comes_again = row
        .filled()
        .filter(is_word)
        .any(|word| last.filled().any(|other| other == word));
    let costs = |row: &Row| {
        row.filled()
            .filter(|field| number(field) > Some(1.0))
            .count()
    };
    let has_a_slip =
        row.len() == last.len() && 2 * costs(row) >= row.filled().len() && costs(last) > 0;
    // Single letters are a heading only over numbers.
    let may_be_words = row
        .filled()
        .any(|field| is_word(&field) && field.chars().count() > 1)
        || last.filled().all(|field| number(field).is_some());
    may_be_words
        && letters >= 2
        && !has_a_slip
        && 2 * numbers <= row.filled().len()
        && !is_a_row
        && !comes_again
}
