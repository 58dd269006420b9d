//! Makes zips, and the least that an .xlsx file holds.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each sheet's name, and its cells as CSV.
pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    const SCHEMA: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let cell = |text: &str| match text.parse::<f64>() {
        _ if text.is_empty() => "<c/>".into(),
        Ok(number) => format!("<c><v>{number}</v></c>"),
        Err(_) => format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>"),
    };
    let row = |line: &str| {
        format!(
            "<row>{}</row>",
            line.split(',').map(cell).collect::<String>()
        )
    };
    let (mut names, mut links, mut files) = (String::new(), String::new(), Vec::new());
    for (number, (name, table)) in (1..).zip(sheets) {
        names += &format!("<sheet name=\"{name}\" sheetId=\"{number}\" r:id=\"r{number}\"/>");
        links += &format!(
            "<Relationship Id=\"r{number}\" Type=\"{SCHEMA}/worksheet\" Target=\"worksheets/{number}.xml\"/>"
        );
        let rows: String = table.lines().map(row).collect();
        files.push((
            format!("xl/worksheets/{number}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let root = format!(
        "<Relationship Id=\"r\" Type=\"{SCHEMA}/officeDocument\" Target=\"xl/workbook.xml\"/>"
    );
    files.extend([
        (
            "_rels/.rels".into(),
            format!("<Relationships>{root}</Relationships>"),
        ),
        (
            "xl/_rels/workbook.xml.rels".into(),
            format!("<Relationships>{links}</Relationships>"),
        ),
        (
            "xl/workbook.xml".into(),
            format!("<workbook xmlns:r=\"{SCHEMA}\"><sheets>{names}</sheets></workbook>"),
        ),
    ]);
    zip_of(&Vec::from_iter(
        files.iter().map(|(name, text)| (&**name, text.as_bytes())),
    ))
}
