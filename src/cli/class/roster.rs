//! A class list: a student in each row, named by its first column.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use unicode_normalization::char::is_combining_mark;

use crate::cli::source::Inputs;
use crate::formats::{Problem, Records, quoted, records};
use crate::lab::Console;
use crate::lab::by_hand::{MOST_VARIANTS, are_alike, in_any_language};
use crate::language::t;

/// A title may stand above the headings, and Canvas has a row below them.
const MOST_HEADING_ROWS: usize = 5;
const LONGEST_FILE_NAME: usize = 60;

pub(in crate::cli) struct Roster {
    /// Empty if it has none.
    pub(super) headings: Vec<String>,
    pub students: Vec<Student>,
}

pub(in crate::cli) struct Student {
    pub name: String,
    /// From the column `version`, or else the place in the list.
    pub version: usize,
    pub(super) cells: Vec<String>,
}

impl Student {
    /// For the top of a sheet, where a number alone would not do.
    pub fn in_full(&self) -> String {
        let is_a_name = |cell: &&String| {
            cell.contains(char::is_alphabetic)
                && !cell.contains(|c: char| c.is_ascii_digit() || c == '@')
        };
        match self
            .cells
            .iter()
            .find(is_a_name)
            .filter(|_| !is_a_name(&&self.name))
        {
            Some(name) => format!("{name} ({})", self.name),
            None => self.name.clone(),
        }
    }

    /// One that every system takes, and that stays in its folder.
    pub fn file_stem(&self) -> String {
        let is_safe =
            |c: char| c.is_alphanumeric() || is_combining_mark(c) || " -_,'@+()".contains(c);
        let letters = self.name.chars().enumerate().take(LONGEST_FILE_NAME);
        let safe = |(place, c): (usize, char)| {
            if is_safe(c) || c == '.' && place > 0 {
                c
            } else {
                '_'
            }
        };
        let stem: String = letters.map(safe).collect();
        let is_a_device = ["con", "prn", "aux", "nul"].contains(&&*stem.to_lowercase());
        stem + if is_a_device { "_" } else { "" }
    }
}

impl Roster {
    pub fn read(path: &Path, inputs: &mut Inputs) -> Result<Self, Problem> {
        let mut warnings = Vec::new();
        let sheets = inputs
            .read(path)
            .and_then(|bytes| records(&bytes, &mut warnings));
        inputs.warn_of(path, &warnings);
        (sheets.and_then(|mut sheets| Self::of(sheets.remove(0))))
            .map_err(|problem| problem.at(path.display()))
    }

    fn of(mut readings: Vec<Records>) -> Result<Self, Problem> {
        // A name may hold a comma, so another separator wins if it splits most rows.
        let splits =
            |rows: &Records| 2 * rows.iter().filter(|row| row.len() > 1).count() > rows.len();
        let other = (1..readings.len()).find(|&index| splits(&readings[index]));
        let mut rows = readings.swap_remove(other.unwrap_or(0));
        // Also a Markdown table's rule and fence.
        rows.retain(|row| {
            row.concat().contains(char::is_alphanumeric) && !row[0].starts_with("```")
        });
        let margin = rows
            .iter()
            .map(|row| row.iter().take_while(|cell| cell.is_empty()).count())
            .min();
        rows.iter_mut()
            .for_each(|row| drop(row.drain(..margin.unwrap_or(0))));

        let (headings, rows) = without_headings(rows);
        // Moodle's lists begin with the first name, and the family name follows.
        let are_unique = BTreeSet::from_iter(rows.iter().map(|row| &row[0])).len() == rows.len();
        let is_a_name = |heading: &String| heading.to_lowercase().ends_with("name");
        let has_two_names = !are_unique
            && headings
                .get(..2)
                .is_some_and(|two| two.iter().all(is_a_name));
        let version_column = headings
            .iter()
            .position(|heading| are_alike("version", heading));
        let student = |(place, cells): (usize, Vec<String>)| {
            let name = cells[..cells.len().min(1 + usize::from(has_two_names))].join(" ");
            if cells[0].is_empty() {
                return Err(Problem::new(t!(
                    "roster-no-name",
                    row = quoted(&cells.join(","))
                )));
            }
            let given = version_column.map(|column| cells.get(column).map_or("", String::as_str));
            let version = given.map_or(Ok(place), |given| {
                let number = given
                    .parse()
                    .ok()
                    .filter(|number| (1..=MOST_VARIANTS).contains(number));
                let [name, version] = [&*name, given].map(quoted);
                number.ok_or(Problem::new(t!(
                    "roster-bad-version",
                    name,
                    version,
                    most = MOST_VARIANTS
                )))
            })?;
            Ok(Student {
                name,
                version,
                cells,
            })
        };
        let students = (1..).zip(rows).map(student);
        let students = students.collect::<Result<Vec<Student>, Problem>>()?;
        if students.is_empty() {
            return Err(Problem::new(t!("roster-is-empty")));
        }
        let mut seen = BTreeMap::new();
        for student in &students {
            if let Some(first) = seen.insert(student.file_stem().to_lowercase(), &student.name) {
                let [first, second] = [first, &student.name].map(|name| quoted(name));
                return Err(Problem::new(t!("roster-same-name", first, second)));
            }
        }
        Ok(Self { headings, students })
    }

    /// Refuses one that needs more versions than a worksheet can have.
    pub fn check_versions(&self) -> Result<(), Problem> {
        match self
            .students
            .iter()
            .any(|student| student.version > MOST_VARIANTS)
        {
            true => Err(Problem::new(t!(
                "roster-too-long",
                count = self.students.len(),
                most = MOST_VARIANTS
            ))),
            false => Ok(()),
        }
    }
}

/// The row of headings, which may be empty, and the students' rows.
fn without_headings(mut rows: Records) -> (Vec<String>, Records) {
    let is_a_heading = |cell: &String| {
        in_any_language(|| {
            t!("roster-headings")
                .split(',')
                .any(|word| are_alike(word, cell))
        })
    };
    // A column of student numbers or addresses has a word above it, in whatever language.
    let is_an_id = |cell: &String| cell.contains(|c: char| c.is_ascii_digit() || c == '@');
    let heads_a_column = |line: usize, (column, cell): (usize, &String)| {
        let (below, is_a_word) = (&rows[line + 1..], !cell.is_empty() && !is_an_id(cell));
        is_a_word
            && below.len() > 1
            && below
                .iter()
                .all(|row| row.get(column).is_some_and(is_an_id))
    };
    let has_headings = |&line: &usize| {
        let mut cells = rows[line].iter().enumerate();
        cells.any(|cell| is_a_heading(cell.1) || line == 0 && heads_a_column(line, cell))
    };
    let lines: Vec<usize> = (0..rows.len().min(MOST_HEADING_ROWS))
        .filter(has_headings)
        .collect();
    let headings = lines.first().map(|&line| rows[line].clone());
    (
        headings.unwrap_or_default(),
        rows.split_off(lines.last().map_or(0, |last| last + 1)),
    )
}
