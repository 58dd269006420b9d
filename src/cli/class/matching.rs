//! Finds each submission's student on a roster.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::roster::Roster;
use super::students::Submission;
use crate::lab::by_hand::are_alike;

/// For each submission, the places of the students whose it may be.
pub(super) struct Matches {
    pub places: Vec<Vec<usize>>,
    /// Whether the roster has none of the LMS's names, so that students' own file names had to do.
    pub ignores_the_lms: bool,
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

/// With each word first in turn, since Canvas puts the family name first and Moodle last.
fn turns_of(words: &[String]) -> impl Iterator<Item = String> {
    (0..words.len()).map(|first| [&words[first..], &words[..first]].concat().concat())
}

fn has_in_a_row(words: &[String], part: &[String]) -> bool {
    !part.is_empty() && words.windows(part.len()).any(|own| own == part)
}

/// The ways in which one student can be known.
struct Known<'a> {
    file_stem: String,
    name: Vec<String>,
    /// Each cell, and each two in a row.
    spellings: Vec<String>,
    turned: Vec<String>,
    ids: Vec<&'a String>,
}

struct Register<'a>(Vec<Known<'a>>);

impl<'a> Register<'a> {
    fn of(roster: &'a Roster) -> Self {
        let is_headed = |column: usize, names: &[&str]| {
            let heading = roster.headings.get(column);
            heading.is_some_and(|heading| names.iter().any(|name| are_alike(name, heading)))
        };
        let known = roster.students.iter().map(|student| {
            let cells = || {
                student
                    .cells
                    .iter()
                    .enumerate()
                    .filter(|&(column, _)| !is_headed(column, &["version"]))
            };
            let pairs = student
                .cells
                .array_windows()
                .map(|[a, b]| format!("{a} {b}"));
            let texts = cells().map(|(_, cell)| cell.clone()).chain(pairs);
            let words: Vec<Vec<String>> = texts
                .map(|text| words_of(&text))
                .filter(|words| !words.is_empty())
                .collect();
            let ids = cells().filter(|&(column, _)| is_headed(column, &["id", "identifier"]));
            Known {
                file_stem: student.file_stem(),
                name: words_of(&student.name),
                spellings: words.iter().map(|words| words.concat()).collect(),
                turned: words.iter().flat_map(|words| turns_of(words)).collect(),
                ids: ids.map(|(_, cell)| cell).collect(),
            }
        });
        Self(known.collect())
    }

    fn those(&self, is_meant: impl Fn(&Known) -> bool) -> Vec<usize> {
        (0..self.0.len())
            .filter(|&place| is_meant(&self.0[place]))
            .collect()
    }

    /// The nearest spelling wins, so `Wei Li` is not `Li Wei` where both are on the roster.
    fn called(&self, name: &str) -> Vec<usize> {
        let words = words_of(name);
        let (joined, turns) = (words.concat(), Vec::from_iter(turns_of(&words)));
        first_of([
            self.those(|known| known.file_stem == name),
            self.those(|known| known.spellings.contains(&joined)),
            self.those(|known| turns.iter().any(|turn| known.turned.contains(turn))),
        ])
    }

    /// As in `Kim Min (1)` and `20271234_homework`.
    fn named_in(&self, text: &str) -> Vec<usize> {
        let words = words_of(text);
        let all = self.those(|known| has_in_a_row(&words, &known.name));
        // `Kim` is part of `Kim Min`, which is meant.
        let is_part_of = |place: usize, other: usize| {
            other != place && has_in_a_row(&self.0[other].name, &self.0[place].name)
        };
        let longest = all
            .iter()
            .filter(|&&place| !all.iter().any(|&other| is_part_of(place, other)));
        longest.copied().collect()
    }

    fn by_the_lms(&self, submission: &Submission) -> Vec<usize> {
        if submission.id.is_empty() {
            return Vec::new();
        }
        let called = self.called(&submission.student);
        let numbered = self.those(|known| known.ids.contains(&&submission.id));
        let both = |others: &[usize]| {
            Vec::from_iter(
                called
                    .iter()
                    .copied()
                    .filter(|place| others.contains(place)),
            )
        };
        // Two students of one name are told apart by the names of their files.
        first_of([
            both(&numbered),
            numbered.clone(),
            both(&self.by_names(&submission.aliases)),
            called.clone(),
        ])
    }

    fn by_names(&self, names: &[String]) -> Vec<usize> {
        let whole = names.iter().map(|name| self.called(name));
        first_of(whole.chain(names.iter().map(|name| self.named_in(name))))
    }
}

fn first_of(tries: impl IntoIterator<Item = Vec<usize>>) -> Vec<usize> {
    tries
        .into_iter()
        .find(|places| !places.is_empty())
        .unwrap_or_default()
}

/// A student can give a file any name, so that counts only where the LMS's own name cannot.
pub(super) fn matches(roster: &Roster, submissions: &[Submission]) -> Matches {
    let register = Register::of(roster);
    let by_the_lms: Vec<Vec<usize>> = submissions
        .iter()
        .map(|own| register.by_the_lms(own))
        .collect();
    let knows_the_lms = by_the_lms.iter().any(|places| !places.is_empty());
    let is_named_by_it =
        |submission: &Submission| !submission.id.is_empty() && !submission.student.is_empty();
    let places = submissions
        .iter()
        .zip(by_the_lms)
        .map(|(submission, places)| {
            match !places.is_empty() || knows_the_lms && is_named_by_it(submission) {
                true => places,
                false => register.by_names(
                    &[
                        std::slice::from_ref(&submission.student),
                        &submission.aliases,
                    ]
                    .concat(),
                ),
            }
        });
    Matches {
        places: places.collect(),
        ignores_the_lms: !knows_the_lms && submissions.iter().any(is_named_by_it),
    }
}
