//! Tables of 0 and 1, as spreadsheets save them. 1 is a wall.

use super::text_grid::read_rows;
use crate::formats::{Problem, filled_lines, quoted};
use crate::search::{Grid, Terrain};

/// A text grid has neither zeros nor gaps between its cells.
pub(crate) fn looks_like_a_table(text: &str) -> bool {
    filled_lines(text).take(100).any(|(_, line)| {
        let is_row = fields(line).all(|field| bit(field).is_some());
        is_row && (fields(line).count() > 1 || line.contains('0'))
            || is_packed(line) && line.contains('0')
    })
}

pub(crate) fn read(text: &str) -> Result<Grid, Problem> {
    let filled = (1..)
        .zip(text.lines())
        .filter(|(_, line)| fields(line).next().is_some());
    let body = filled.skip_while(|(_, line)| is_title(line));
    let margin = body.clone().map(|(_, line)| blanks_before(line)).min();
    let rows = body.map(|(line, text)| {
        if Some(blanks_before(text)) != margin {
            return Err(Problem::on_line(
                line,
                "this row starts with an empty cell, which is neither 0 nor 1",
            ));
        }
        let text = text.trim();
        if is_packed(text) {
            return Ok((line, text.to_owned()));
        }
        let cell = |field: &str| {
            let what = if field.is_empty() {
                "an empty cell".into()
            } else {
                quoted(field)
            };
            bit(field).ok_or_else(|| Problem::on_line(line, format!("{what} is neither 0 nor 1")))
        };
        Ok((
            line,
            fields(text)
                .map(cell)
                .collect::<Result<String, Problem>>()?,
        ))
    });
    let rows = rows.collect::<Result<Vec<(usize, String)>, Problem>>()?;
    let terrain = |symbol: char, _| {
        Ok(if symbol == '1' {
            Terrain::Wall
        } else {
            Terrain::FREE
        })
    };
    read_rows(
        rows.iter().map(|(line, row)| (*line, row.as_str())),
        None,
        terrain,
    )
}

fn separator(line: &str) -> Option<char> {
    [',', ';', '\t']
        .into_iter()
        .find(|&mark| line.trim().contains(mark))
}

/// Blank columns beside the whole table are a margin. In one row alone, they would shift it.
fn blanks_before(line: &str) -> usize {
    let is_blank = |field: &&str| field.trim().trim_matches('"').is_empty();
    separator(line).map_or(0, |mark| line.split(mark).take_while(is_blank).count())
}

/// Empty cells at the ends of a row are a spreadsheet's padding, but one in the middle is kept.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    let separator = separator(line);
    let is_padding = move |c: char| c.is_whitespace() || c == '"' || Some(c) == separator;
    let line = line.trim_matches(is_padding);
    let parts = line.split(move |c: char| separator.map_or(c.is_whitespace(), |mark| c == mark));
    let trimmed = parts.map(|field| field.trim().trim_matches('"').trim());
    trimmed.filter(move |field| !line.is_empty() && (separator.is_some() || !field.is_empty()))
}

fn bit(field: &str) -> Option<char> {
    match field.parse::<f64>() {
        Ok(0.0) if !is_packed(field) => Some('0'),
        Ok(1.0) if !is_packed(field) => Some('1'),
        _ => None,
    }
}

/// Cells with nothing between them.
fn is_packed(line: &str) -> bool {
    line.len() > 1 && line.bytes().all(|byte| matches!(byte, b'0' | b'1'))
}

/// Words, and not a row with a slip in it.
fn is_title(line: &str) -> bool {
    let bits = fields(line).filter(|field| bit(field).is_some()).count();
    line.chars().filter(|c| c.is_alphabetic()).count() >= 2 && 2 * bits <= fields(line).count()
}
