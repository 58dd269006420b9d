//! A spreadsheet's own file, as the CSV text that it would save.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use super::{MOST_MEGABYTES, Problem, check_file_size};
use crate::language::t;

fn unreadable(_cause: impl std::error::Error) -> Problem {
    Problem::new(t!("problem-not-xlsx"))
}

/// The name and the text of each sheet that is on show and holds anything.
pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<(String, String)>, Problem> {
    check_unpacked_size(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = Vec::new();
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.visible != SheetVisible::Visible || sheet.typ != SheetType::WorkSheet {
            continue;
        }
        // One far cell would make a whole range too large to hold.
        let mut reader = book
            .worksheet_cells_reader(&sheet.name)
            .map_err(unreadable)?;
        let mut cells = Vec::new();
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            let text = as_text(cell.get_value().clone().into());
            cells.extend((!text.is_empty()).then_some(([row as usize, column as usize], text)));
        }
        if !cells.is_empty() {
            sheets.push((sheet.name, as_csv(cells)?));
        }
    }
    match sheets.is_empty() {
        true => Err(Problem::new(t!("problem-empty-file"))),
        false => Ok(sheets),
    }
}

/// The sizes that a zip states may be false, so its bytes are counted.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Problem> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut total = 0;
    for index in 0..archive.len() {
        let mut part = archive
            .by_index(index)
            .map_err(unreadable)?
            .take((MOST_MEGABYTES << 20) + 1);
        total += io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
        check_file_size(total)?;
    }
    Ok(())
}

fn as_text(value: Data) -> String {
    match value {
        // A formula's 0.1 + 0.2 is on show as 0.3.
        Data::Float(number) if number.abs() < 1e6 => ((number * 1e9).round() / 1e9).to_string(),
        other => other.to_string(),
    }
}

/// Rows keep their numbers, for messages. Empty columns on the left are dropped.
fn as_csv(mut cells: Vec<([usize; 2], String)>) -> Result<String, Problem> {
    cells.sort();
    let columns = || cells.iter().map(|&([_, column], _)| column);
    let first = columns().min().unwrap_or(0);
    let width = columns().max().unwrap_or(0) - first + 1;
    let (mut text, mut lines) = (Vec::new(), 0);
    for row in cells.chunk_by(|a, b| a.0[0] == b.0[0]) {
        let [number, _] = row[0].0;
        check_file_size((text.len() + number + width) as u64)?;
        text.resize(text.len() + number - lines, b'\n');
        let mut record = vec![""; width];
        row.iter()
            .for_each(|([_, column], cell)| record[column - first] = cell);
        (csv::Writer::from_writer(&mut text).write_record(record)).map_err(Problem::new)?;
        lines = number + 1;
    }
    Ok(String::from_utf8_lossy(&text).into())
}
