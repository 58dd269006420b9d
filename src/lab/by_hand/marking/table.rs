//! A table as a student handed it in: where its headings are, what they mean, and its version.

use std::collections::BTreeMap;

use super::synonyms::{other_headings, spellings};
use crate::formats::{Problem, quoted, records};
use crate::lab::by_hand::names::{Names, Symbol, are_alike, plain};
use crate::lab::by_hand::{ByHand, Version};
use crate::language::t;

/// A student's name and the like may stand above the headings.
const MOST_ROWS_ABOVE: usize = 20;

type Record = Vec<String>;

pub(crate) struct FilledTable {
    /// Each column that was recognised has its lasting name.
    headings: Record,
    headings_as_written: Record,
    above: Vec<Record>,
    pub(super) rows: Vec<Record>,
    pub warnings: Vec<String>,
}

/// The ways of writing each of a sheet's headings, with how far each is from the printed one.
struct Glossary<'a>(BTreeMap<Vec<Symbol>, (usize, &'a str)>);

impl<'a> Glossary<'a> {
    fn of(columns: &'a [String]) -> Self {
        let (mut known, names) = (BTreeMap::new(), Names::default());
        for column in columns.iter().map(String::as_str).chain(["version"]) {
            let exact = spellings(column).into_iter().map(|words| (0, words));
            for (distance, words) in other_headings(column)
                .map(|words| (2, words.into()))
                .chain(exact)
            {
                known.insert(names.symbols(&words), (distance, column));
            }
        }
        Self(known)
    }

    /// Each column with its place. One that is headed twice has the nearer heading, or else the first.
    fn columns_in(&self, row: &[String]) -> BTreeMap<&'a str, usize> {
        let meaning = |heading: &str| self.0.get(&Names::default().symbols(heading)).copied();
        let mut found = Vec::new();
        for (place, heading) in row.iter().enumerate() {
            // Such as `g(n)`, `f = g + h`, or a heading with the sheet's second line.
            let text = plain(heading);
            let start = text
                .split(['(', '[', '=', ':', '\n'])
                .next()
                .and_then(meaning);
            let known = meaning(heading).or(start.map(|(distance, column)| (distance + 1, column)));
            found.extend(known.map(|(distance, column)| (distance, place, column)));
        }
        found.sort_unstable();
        found
            .iter()
            .rev()
            .map(|&(_, place, column)| (column, place))
            .collect()
    }
}

impl FilledTable {
    /// The headings are the row that has the most of the scene's columns, by any separator and on
    /// any sheet. `wanted` are the columns that will be marked.
    pub fn read(bytes: &[u8], scene: &dyn ByHand, wanted: &[String]) -> Result<Self, Problem> {
        let (columns, mut warnings) = (&scene.working().table.columns, Vec::new());
        let glossary = Glossary::of(columns);
        let mut readings = records(bytes, &mut warnings)?.concat();
        let mut best = (0, 0, BTreeMap::new());
        for (reading, rows) in readings.iter().enumerate() {
            for (line, row) in rows.iter().enumerate().take(MOST_ROWS_ABOVE) {
                let found = glossary.columns_in(row);
                let count = |found: &BTreeMap<&str, usize>| {
                    found.keys().filter(|name| **name != "version").count()
                };
                if count(&found) > count(&best.2) {
                    best = (reading, line, found);
                }
            }
        }
        let (reading, line, found) = best;
        let count = columns
            .iter()
            .filter(|column| found.contains_key(column.as_str()))
            .count();
        // A row of answers may hold the names G and H.
        let has_a_number = || {
            readings[reading][line]
                .iter()
                .any(|cell| cell.parse::<f64>().is_ok())
        };
        if !found.contains_key("node") && (count < wanted.len().min(2) || has_a_number()) {
            return Err(Problem::new(t!(
                "mark-other-columns",
                columns = columns.join(", ")
            )));
        }
        let mut above = readings.swap_remove(reading);
        let rows = above.split_off(line + 1);
        let headings_as_written = above.pop().unwrap_or_default();
        let mut headings = headings_as_written.clone();
        for (&column, &place) in &found {
            headings[place] = column.into();
        }
        let list = found.get("frontier").or(found.get("path")).copied();
        let rows = rows
            .into_iter()
            .map(|row| rejoined(row, list, headings.len()));
        Ok(Self {
            rows: rows.collect(),
            above,
            headings,
            headings_as_written,
            warnings,
        })
    }

    /// Whether it holds more than its version, as the table that was handed out does not.
    pub fn is_filled_in(&self) -> bool {
        (0..self.rows.len()).any(|row| !self.text_of(row).is_empty())
    }

    /// All of a row but its version.
    pub(super) fn text_of(&self, row: usize) -> String {
        let version = self
            .headings
            .iter()
            .position(|heading| heading == "version");
        let cells = self.rows[row]
            .iter()
            .enumerate()
            .filter(|&(place, _)| Some(place) != version);
        cells.map(|(_, cell)| cell.as_str()).collect()
    }

    pub fn place_of(&self, column: &str) -> Option<usize> {
        let is_exact = |heading: &String| heading == column;
        let is_alike = |heading: &String| are_alike(column, heading);
        (self.headings.iter().position(is_exact))
            .or_else(|| self.headings.iter().position(is_alike))
    }

    pub(super) fn cell(&self, row: usize, place: Option<usize>) -> &str {
        let cell = place.and_then(|place| self.rows[row].get(place));
        cell.map_or("", String::as_str)
    }

    pub(super) fn repeats_its_headings(&self, row: usize) -> bool {
        self.rows[row] == self.headings_as_written
    }

    /// The headings that are none of `known`.
    pub(super) fn other_headings(&self, known: &[String]) -> Vec<String> {
        let is_other = |heading: &&String| {
            let mut columns = known.iter().map(String::as_str).chain(["version", ""]);
            !columns.any(|column| are_alike(column, heading))
        };
        self.headings
            .iter()
            .filter(is_other)
            .map(|heading| quoted(heading))
            .collect()
    }

    /// From its column, or from a line above or below the answers.
    pub fn version(&self) -> Result<Version, Problem> {
        let place = self.place_of("version");
        let mut cells = (0..self.rows.len()).map(|row| self.cell(row, place));
        if let Some(version) = cells.clone().find_map(version_in) {
            return Ok(version);
        }
        let lines = (self.above.iter())
            .chain([&self.headings_as_written])
            .chain(&self.rows);
        let beside = lines
            .map(|row| row.join(" "))
            .find_map(|line| after_its_label(&line));
        let below = self.above.array_windows().find_map(|[labels, values]| {
            let is_the_label =
                |cell: &String| spellings("version").iter().any(|own| are_alike(own, cell));
            version_in(values.get(labels.iter().position(is_the_label)?)?)
        });
        match (
            beside.or(below),
            cells.find(|cell| cell.contains(char::is_alphanumeric)),
        ) {
            (None, Some(cell)) => Err(Problem::new(t!(
                "mark-version-is-no-number",
                version = quoted(cell)
            ))),
            (version, _) => Ok(version.unwrap_or_default()),
        }
    }
}

fn version_in(cell: &str) -> Option<Version> {
    after_its_label(cell).or_else(|| Version::read(&plain(cell)))
}

fn after_its_label(line: &str) -> Option<Version> {
    let line = plain(line).to_lowercase();
    let after = |label: &String| Version::read(line.split_once(&plain(label))?.1);
    spellings("version").iter().find_map(after)
}

/// In a file that was typed, a cell such as (2, 3) or a `list` has no quotes, and so falls apart.
fn rejoined(pieces: Vec<String>, list: Option<usize>, columns: usize) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    let is_too_long = pieces.len() > columns;
    for piece in pieces {
        match cells
            .last_mut()
            .filter(|last| is_too_long && last.rfind(['(', '[']) > last.rfind([')', ']']))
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
