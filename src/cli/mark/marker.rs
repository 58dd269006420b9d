//! Picks the key for each table, and notices when a class's tables do not fit the command.

use super::keys::Keys;
use crate::cli::class::Student;
use crate::formats::{Problem, within};
use crate::lab::by_hand::{FilledTable, MOST_VARIANTS, Marked, Version};
use crate::language::{sentences, t};

/// Fewer may have swapped sheets. So many mean that the roster has changed.
const SHIFTED_TABLES: usize = 5;

pub(super) struct Marker {
    keys: Keys,
    /// For a table that names no version.
    variant: Option<usize>,
    has_a_seed: bool,
    /// Whether the class has numbered sheets, so that the scene's own answer must not pass.
    needs_a_version: bool,
    /// The numbers that all the tables name.
    numbers: Vec<usize>,
    evidence: Evidence,
}

#[derive(Default)]
struct Evidence {
    right_codes: usize,
    wrong_codes: Vec<Problem>,
    /// Whether a wrong table was marked with nothing to show that the seed is the sheet's.
    has_trusted_the_seed: bool,
    /// Tables that name another version than the roster gives, which no classmate's table names.
    shifted: usize,
}

impl Marker {
    pub fn new<'a>(
        keys: Keys,
        variant: Option<usize>,
        has_a_seed: bool,
        tables: impl Iterator<Item = &'a FilledTable>,
    ) -> Self {
        let numbers: Vec<Option<usize>> =
            tables.map(|table| table.version().ok()?.number).collect();
        let count = numbers.len();
        let numbers: Vec<usize> = numbers.into_iter().flatten().collect();
        // One student who makes a version up must not stop the others' tables from being marked.
        let is_numbered = has_a_seed || 2 * numbers.len() >= count.max(1);
        Self {
            needs_a_version: is_numbered
                && !(1..=MOST_VARIANTS).any(|number| keys.is_version(number)),
            evidence: Evidence::default(),
            keys,
            variant,
            has_a_seed,
            numbers,
        }
    }

    /// Also returns the version that it was marked as.
    pub fn grade(
        &mut self,
        table: &FilledTable,
        student: Option<&Student>,
    ) -> Result<(Marked, Option<usize>), Problem> {
        let own = student.map(|student| student.version);
        let given = match table.version().and_then(in_range) {
            Err(_) if own.is_some() => Version::default(),
            given => given?,
        };
        let number = own.or(given.number).or(self.variant);
        let variant = number.filter(|&number| !self.keys.is_version(number));
        let mut marked = match variant {
            Some(number) => {
                self.keys
                    .mark_version(table, number, given.code.is_none() && own.is_none())?
            }
            None if number.is_none() && self.needs_a_version => {
                return Err(Problem::new(t!("mark-names-no-version")));
            }
            None => self.keys.mark_source(table)?,
        };
        let Some((_, why)) = &mut marked.first_wrong else {
            self.evidence.right_codes += 1;
            return Ok((marked, number));
        };
        match given.code {
            Some(_) => self.check_code(&given, number)?,
            None => self.evidence.has_trusted_the_seed |= variant.is_some(),
        }
        if let Some((given, own)) = given.number.zip(own).filter(|(given, own)| given != own) {
            *why = sentences([&t!("mark-another-version", given, own), &*why]);
            let copies = self
                .numbers
                .iter()
                .filter(|&&number| number == given)
                .count();
            self.evidence.shifted += usize::from(copies == 1);
        }
        Ok((marked, number))
    }

    fn check_code(&mut self, given: &Version, number: Option<usize>) -> Result<(), Problem> {
        let made = self.keys.version(given.number.or(number))?;
        if made.code == given.code {
            self.evidence.right_codes += 1;
            return Ok(());
        }
        let problem = Problem::new(t!(
            "mark-other-code",
            given = given.to_string(),
            made = made.to_string()
        ));
        self.evidence.wrong_codes.push(problem.clone());
        Err(problem)
    }

    /// Refuses marks that must be wrong for most of the class. Otherwise it returns its warnings.
    pub fn finish(self) -> Result<Vec<String>, Problem> {
        let Evidence {
            right_codes,
            wrong_codes,
            has_trusted_the_seed,
            shifted,
        } = self.evidence;
        if wrong_codes.len() > right_codes.max(1) {
            return Err(wrong_codes[0]
                .clone()
                .at(t!("mark-most-codes-differ", count = wrong_codes.len())));
        }
        let changed = t!("mark-roster-has-changed", count = shifted);
        if shifted >= SHIFTED_TABLES {
            return Err(Problem::new(changed));
        }
        let warnings = [
            (shifted > 0).then_some(changed),
            (has_trusted_the_seed && !self.has_a_seed)
                .then(|| t!("mark-seed-may-be-missing").into()),
        ];
        Ok(warnings.into_iter().flatten().collect())
    }
}

fn in_range(version: Version) -> Result<Version, Problem> {
    let number = version.number.unwrap_or(1) as f64;
    within(t!("mark-its-version"), number, 1.0..=MOST_VARIANTS as f64).map(|_| version)
}
