//! A whole class for `mark` and `check`: who handed in what, and one table of results.

mod files;
mod matching;
mod results;
mod roster;
mod students;

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use super::source::Inputs;
use crate::formats::{Problem, quoted};
use crate::lab::first_few;
use crate::language::t;
pub(super) use files::{File, holds_several};
pub(super) use results::{Grade, parse_amount, results};
pub(super) use roster::{Roster, Student};
use students::{Promise, Submission};

/// What a command takes for an answer.
pub(super) struct Wanted<'a> {
    /// Of files that are meant as answers, whatever they hold.
    pub endings: &'a [&'a str],
    /// Of files that may as well be notes.
    pub doubtful_endings: &'a [&'a str],
    /// Whether an answer may come with other files of its kind, as a program may.
    pub has_helpers: bool,
    pub is_an_answer: &'a dyn Fn(&[u8]) -> bool,
}

pub(super) struct Class {
    /// Each with its place on the roster.
    submissions: Vec<(Submission, Option<usize>)>,
    /// The places of those who may have handed in one of the submissions that have none.
    doubtful: Vec<usize>,
    roster: Option<Roster>,
}

impl Class {
    /// `results` is where the table of results will go.
    pub fn gather(
        paths: &[PathBuf],
        wanted: &Wanted,
        roster: Option<Roster>,
        results: Option<&Path>,
        inputs: &mut Inputs,
    ) -> Result<Self, Problem> {
        let endings = [wanted.endings, wanted.doubtful_endings].concat();
        let judged = |file: File| {
            let is_meant = [wanted.endings, &["zip"]]
                .iter()
                .any(|endings| files::has_ending(&file.name, endings));
            let promise = match &file.bytes {
                Ok(bytes) if (wanted.is_an_answer)(bytes) => Promise::Answer,
                _ if is_meant => Promise::Flawed,
                _ => Promise::Stray,
            };
            (file, promise)
        };
        let files = files::find(paths, &endings, results, inputs)?;
        let (submissions, left_out) =
            students::sort_out(files.into_iter().map(judged).collect(), wanted.has_helpers);
        if submissions.is_empty() {
            return Err(Problem::new(t!(
                "class-has-nothing",
                endings = files::listed(&endings)
            )));
        }
        if !left_out.is_empty() {
            inputs.warn(t!(
                "class-left-out",
                files = first_few(left_out.into_iter(), ", ")
            ));
        }
        let mut class = Self {
            submissions: Vec::new(),
            doubtful: Vec::new(),
            roster: None,
        };
        match &roster {
            Some(roster) => class.enrol(submissions, roster, inputs),
            None => class
                .submissions
                .extend(submissions.into_iter().map(|own| (own, None))),
        }
        class.roster = roster;
        // In the roster's order, with strangers last.
        class
            .submissions
            .sort_by_key(|&(_, place)| place.unwrap_or(usize::MAX));
        Ok(class)
    }

    fn enrol(&mut self, submissions: Vec<Submission>, roster: &Roster, inputs: &mut Inputs) {
        let matches = matching::matches(roster, &submissions);
        if matches.ignores_the_lms {
            inputs.warn(t!("roster-lacks-the-names").into());
        }
        let ids: Vec<String> = submissions.iter().map(|own| own.id.clone()).collect();
        for (mut submission, places) in submissions.into_iter().zip(&matches.places) {
            let name = quoted(if submission.student.is_empty() {
                &submission.id
            } else {
                &submission.student
            });
            let students = first_few(
                places
                    .iter()
                    .map(|&place| quoted(&roster.students[place].name)),
                ", ",
            );
            let is_a_rival = |(id, own): (&String, &Vec<usize>)| {
                own == places && !id.is_empty() && *id != submission.id
            };
            let is_disputed =
                !submission.id.is_empty() && ids.iter().zip(&matches.places).any(is_a_rival);
            let why = match places[..] {
                [place] if !is_disputed => {
                    self.add(submission, place);
                    continue;
                }
                [] => t!("roster-has-no-such-student", name),
                [_] => t!("roster-has-a-rival", name, student = students),
                _ => t!("roster-has-several", name, students),
            };
            self.doubtful.extend(places);
            submission.files.truncate(1);
            submission.files[0].bytes = Err(Problem::new(why));
            self.submissions.push((submission, None));
        }
    }

    /// An answer takes the place of a file that is none, such as the table that was handed out.
    fn add(&mut self, mut submission: Submission, place: usize) {
        let mut earlier = self.submissions.iter_mut();
        match earlier.find(|(_, own)| *own == Some(place)) {
            None => self.submissions.push((submission, Some(place))),
            Some((earlier, _)) => match submission.promise.cmp(&earlier.promise) {
                Ordering::Greater => *earlier = submission,
                Ordering::Equal => earlier.files.append(&mut submission.files),
                Ordering::Less => {}
            },
        }
    }

    pub fn has_an_answer(&self) -> bool {
        self.submissions
            .iter()
            .any(|(submission, _)| submission.promise == Promise::Answer)
    }

    /// Each file to be marked, with its student if there is a roster.
    pub fn files(&self) -> Vec<(&File, Option<&Student>)> {
        let files = self.submissions.iter().flat_map(|(submission, place)| {
            let student = self.student_at(*place);
            submission.files.iter().map(move |file| (file, student))
        });
        files.collect()
    }

    fn student_at(&self, place: Option<usize>) -> Option<&Student> {
        self.roster.as_ref()?.students.get(place?)
    }
}
