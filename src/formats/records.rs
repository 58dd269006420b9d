//! A table that people filled in, as rows of cells.

use super::{Problem, composed, decode_sheets};

/// No table of answers or roster is nearly so long.
const MOST_ROWS: usize = 50_000;

pub(crate) type Records = Vec<Vec<String>>;

/// For each sheet, its rows as each separator splits them, the comma first. The caller knows which
/// reading makes sense.
pub(crate) fn records(
    bytes: &[u8],
    warnings: &mut Vec<String>,
) -> Result<Vec<Vec<Records>>, Problem> {
    let readings = |(_, text): (String, String)| {
        let text = composed(&text);
        let is_used = |separator: &&u8| **separator == b',' || text.as_bytes().contains(separator);
        let separators = b",;\t|".iter().filter(is_used);
        separators
            .map(|&separator| split(&text, separator))
            .collect()
    };
    Ok(decode_sheets(bytes, warnings)?
        .into_iter()
        .map(readings)
        .collect())
}

fn split(text: &str, separator: u8) -> Records {
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let cells = |record: csv::StringRecord| record.iter().map(|cell| cell.trim().into()).collect();
    reader
        .into_records()
        .flatten()
        .take(MOST_ROWS)
        .map(cells)
        .collect()
}
