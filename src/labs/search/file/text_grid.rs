//! Grids written as one character a cell.

use std::collections::BTreeSet;
use std::iter::repeat_n;

use super::cells::{BLANK, Cells, Form, characters};
use super::legend::{is_a_wall, is_an_end};
use crate::formats::Problem;
use crate::language::t;
use crate::search::{Grid, Terrain};

/// `lines` are numbered.
pub(super) fn read<'a>(
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> Result<Cells, Problem> {
    let mut cells = Cells::new(Form::Text);
    let filled = lines.clone().filter(|(_, row)| !row.trim().is_empty());
    let trimmed = filled.clone().map(|(line, row)| (line, row.trim()));
    let mut widths = trimmed.clone().map(|(_, row)| row.chars().count());
    let rows = || trimmed.clone().map(|(_, row)| row);
    let first_width = widths.next();
    let is_ragged = widths.any(|width| Some(width) != first_width);
    let numbers = filled.clone().map(|(line, _)| line);
    let body = numbers.clone().next().unwrap_or(0)..=numbers.clone().last().unwrap_or(0);
    let has_gaps = numbers.clone().count() < body.clone().count();
    let is_wall_or_end = |cell: &str| is_a_wall(cell) || is_an_end(cell);
    let has_blank_floor = rows().any(|row| row.contains(' '))
        || has_gaps && rows().flat_map(characters).all(is_wall_or_end)
        || is_ragged && !rows().any(|row| row.contains(['.', '_', '0', '1']));
    if !has_blank_floor {
        trimmed
            .into_iter()
            .try_for_each(|(line, row)| cells.push_row(line, characters(row)))?;
        return Ok(cells);
    }
    // Editors strip spaces from the end of a row, and leave extra ones there, so those say nothing.
    // But where ragged rows have all been padded to one length, the padding is meant.
    let length = |row: &str| row.chars().count();
    let is_even = |length: &dyn Fn(&str) -> usize| {
        filled
            .clone()
            .map(|(_, row)| length(row))
            .collect::<BTreeSet<usize>>()
            .len()
            == 1
    };
    let is_padded = is_even(&length) && !is_even(&|row| length(row.trim_end()));
    let kept = |row: &'a str| {
        if is_padded && !row.trim().is_empty() {
            row
        } else {
            row.trim_end()
        }
    };
    let width_of = |row: &'a str| length(kept(row));
    let width = filled
        .clone()
        .map(|(_, row)| width_of(row))
        .max()
        .unwrap_or(0);
    // An empty line is a row of floor that was stripped, unless none was, or it would cut a fence.
    let is_fence = |cell: &str| cell != BLANK && !is_an_end(cell);
    let is_fenced = filled.clone().all(|(_, row)| {
        width_of(row) == width && characters(row).take(1).all(|cell| cell != BLANK)
    }) && [rows().next(), rows().last()]
        .into_iter()
        .flatten()
        .all(|row| characters(row).filter(|cell| !is_fence(cell)).count() * 4 <= width);
    let are_gaps_rows = !is_fenced && !filled.clone().any(|(_, row)| row.ends_with(' '));
    let mut steps = numbers.clone().zip(numbers.clone().skip(1));
    if are_gaps_rows && numbers.count() > 2 && steps.all(|(line, next)| next == line + 2) {
        return Err(Problem::on_line(
            body.start() + 1,
            t!("map-file-double-spaced"),
        ));
    }
    let is_a_row = |row: &'a str| are_gaps_rows || width_of(row) > 0 || row.len() >= width;
    for (line, row) in lines.filter(|(line, row)| body.contains(line) && is_a_row(row)) {
        cells.push_row(
            line,
            characters(kept(row)).chain(repeat_n(BLANK, width - width_of(row))),
        )?;
    }
    Ok(cells)
}

/// Where a cost takes more than one digit, a comma follows each cell.
pub(super) fn write(grid: &Grid) -> String {
    let terrains = || (0..grid.width() * grid.height()).map(|node| grid.terrain(node));
    let has_commas = terrains().any(|terrain| matches!(terrain, Terrain::Ground(10..)));
    let mut text = String::new();
    for (node, terrain) in terrains().enumerate() {
        match terrain {
            Terrain::Wall => text.push('#'),
            Terrain::Water => text.push('~'),
            Terrain::Ground(0 | 1) => text.push('.'),
            Terrain::Ground(cost) => text += &cost.to_string(),
        }
        text.extend(has_commas.then_some(','));
        text.extend(((node + 1) % grid.width() == 0).then_some('\n'));
    }
    text
}
