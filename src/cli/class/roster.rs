//! A class list: a student in each row, named by its first column.

use std::collections::BTreeMap;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::students::Submission;
use crate::cli::source::Inputs;
use crate::formats::{Problem, Records, quoted, records};
use crate::labs::by_hand::{MOST_VARIANTS, are_alike, in_any_language};
use crate::labs::{Console, first_few};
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
    /// Each cell, and each two in a row, with their words in any turn of the order.
    spellings: Vec<String>,
}

/// In small letters, with no accents.
fn words_of(text: &str) -> Vec<String> {
    let plain: String = text.nfkd().filter(|&c| !is_combining_mark(c)).collect();
    let plain = plain.to_lowercase();
    let words = plain
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words.map(String::from).collect()
}

/// Canvas puts the family name first, and Moodle last.
fn turns_of(text: &str) -> Vec<String> {
    let words = words_of(text);
    (0..words.len())
        .map(|first| [&words[first..], &words[..first]].concat().concat())
        .collect()
}

impl Student {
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
        rows.retain(|row| !row.concat().is_empty());
        let margin = rows
            .iter()
            .map(|row| row.iter().take_while(|cell| cell.is_empty()).count())
            .min();
        rows.iter_mut()
            .for_each(|row| drop(row.drain(..margin.unwrap_or(0))));

        let is_a_heading = |row: &Vec<String>| {
            in_any_language(|| {
                t!("roster-headings")
                    .split(',')
                    .any(|word| are_alike(word, &row[0]))
            })
        };
        let top = &rows[..rows.len().min(MOST_HEADING_ROWS)];
        let headings = top
            .iter()
            .find(|row| is_a_heading(row))
            .cloned()
            .unwrap_or_default();
        let first = top
            .iter()
            .rposition(is_a_heading)
            .map_or(0, |last| last + 1);
        let version_column = headings
            .iter()
            .position(|heading| are_alike("version", heading));
        let student = |(place, cells): (usize, Vec<String>)| {
            let name = cells[0].clone();
            if name.is_empty() {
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
            let pairs = cells.array_windows().map(|[a, b]| format!("{a} {b}"));
            let spellings = cells
                .iter()
                .cloned()
                .chain(pairs)
                .flat_map(|text| turns_of(&text));
            Ok(Student {
                spellings: spellings.collect(),
                name,
                version,
                cells,
            })
        };
        let students = (1..).zip(rows.split_off(first)).map(student);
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

    /// What the LMS calls a student comes before what the student calls a file.
    pub(super) fn place_of(&self, submission: &Submission) -> Result<usize, Problem> {
        let those = |is_meant: &dyn Fn(&Student) -> bool| -> Vec<usize> {
            (0..self.students.len())
                .filter(|&place| is_meant(&self.students[place]))
                .collect()
        };
        let is_called =
            |student: &Student, name: &str| student.spellings.contains(&words_of(name).concat());
        let has_the_id =
            |student: &Student| !submission.id.is_empty() && student.cells.contains(&submission.id);
        let names = || [&submission.student].into_iter().chain(&submission.aliases);
        // As in `Kim Min (1)` and `20271234_homework`.
        let is_part_of = |student: &Student, name: &str| {
            let own = words_of(&student.name);
            !own.is_empty() && words_of(name).windows(own.len()).any(|words| words == own)
        };
        let by_name = |name: &String| {
            [
                those(&|student| student.file_stem() == *name),
                those(&|student| is_called(student, name)),
            ]
        };
        let by_id = [
            those(&|student| has_the_id(student) && is_called(student, &submission.student)),
            those(&has_the_id),
        ];
        let by_part = |name: &String| {
            let mut places = those(&|student| is_part_of(student, name));
            let all = places.clone();
            let name_at = |place: usize| &self.students[place].name;
            // `Kim` is part of `Kim Min`, which is meant.
            places.retain(|&place| {
                !all.iter().any(|&other| {
                    other != place && is_part_of(&self.students[place], name_at(other))
                })
            });
            places
        };
        let mut matches = by_id
            .into_iter()
            .chain(names().flat_map(by_name))
            .chain(names().map(by_part));
        let name = quoted(&submission.student);
        match matches.find(|places| !places.is_empty()).as_deref() {
            Some(&[place]) => Ok(place),
            Some(places) => {
                let students = first_few(
                    places
                        .iter()
                        .map(|&place| quoted(&self.students[place].name)),
                    ", ",
                );
                Err(Problem::new(t!("roster-has-several", name, students)))
            }
            None => Err(Problem::new(t!("roster-has-no-such-student", name))),
        }
    }
}
