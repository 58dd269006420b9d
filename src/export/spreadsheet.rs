//! Sheets as CSV that a spreadsheet opens as plain values.

use std::io::Write;

use crate::formats::{Cell, Sheet};

/// Without it, Excel takes UTF-8 for a local encoding. Other programs prefer none.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) fn write(
    out: &mut impl Write,
    sheet: &Sheet,
    with_heading: bool,
    blank: bool,
) -> csv::Result<()> {
    if with_heading && sheet.columns.iter().any(|name| !name.is_ascii()) {
        out.write_all(BYTE_ORDER_MARK)?;
    }
    let mut writer = csv::Writer::from_writer(out);
    if with_heading {
        writer.write_record(sheet.columns.iter().map(|name| as_text(name)))?;
    }
    for row in &sheet.rows {
        writer.write_record(row.iter().enumerate().map(|(column, cell)| match cell {
            _ if blank && column >= sheet.first_answer => String::new(),
            Cell::Number(number) => as_number(*number),
            _ => as_text(&cell.spelt(as_number)),
        }))?;
    }
    Ok(writer.flush()?)
}

/// A whole sheet, for a spreadsheet to open.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn as_csv(sheet: &Sheet) -> Result<Vec<u8>, crate::formats::Problem> {
    let mut bytes = Vec::new();
    write(&mut bytes, sheet, true, false).map_err(crate::formats::Problem::new)?;
    let needs_a_mark = !bytes.is_ascii() && !bytes.starts_with(BYTE_ORDER_MARK);
    Ok([if needs_a_mark { BYTE_ORDER_MARK } else { &[] }, &bytes].concat())
}

/// Whether a CSV file with this first line is one that an export wrote.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn is_an_exported_table(heading: &str) -> bool {
    use crate::language::{Language, t};
    const TABLES: [&str; 12] = [
        "frame,row,event,",
        "frame,seconds,policy,",
        "expansion,",
        "step,expanded (",
        "step,line,",
        "search,",
        "remedy,",
        "broad phase,",
        "period,speed,",
        "fate,pairs",
        "a,b,fate",
        "depth,node,",
    ];
    let axes = Language::ENGLISH.speak(|| {
        [
            t!("widget-time-axis"),
            t!("search-axis-weight"),
            t!("meteors-trade-margin"),
            t!("chase-plot-monsters"),
            t!("chase-plot-nodes-per-second"),
            t!("meteors-growth-sprites"),
        ]
    });
    // A student's answers start with these columns too, but have more.
    heading == "node,g,h,f"
        || TABLES
            .iter()
            .chain(&axes)
            .any(|start| heading.starts_with(start))
}

fn as_number(number: f64) -> String {
    let rounded = if number.abs() < 1e9 {
        (number * 1e6).round() / 1e6
    } else {
        number
    };
    // Adding 0 turns −0 into 0.
    (rounded + 0.0).to_string()
}

/// A spreadsheet would run text that starts like a formula.
fn as_text(text: &str) -> String {
    let is_formula =
        text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}
