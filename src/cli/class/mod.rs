//! A whole class for `mark` and `check`: who handed in what, and one table of results.

mod files;
mod results;
mod roster;
mod students;

use std::path::{Path, PathBuf};

use super::source::Inputs;
use crate::formats::Problem;
use crate::labs::first_few;
use crate::language::t;
pub(super) use files::{File, holds_several};
pub(super) use results::{Grade, results};
pub(super) use roster::{Roster, Student};
use students::{Promise, Submission};

/// What a command takes for an answer.
pub(super) struct Wanted<'a> {
    /// Of files that are meant as answers, whatever they hold.
    pub endings: &'a [&'a str],
    /// Of files that may as well be notes.
    pub doubtful_endings: &'a [&'a str],
    pub is_an_answer: &'a dyn Fn(&[u8]) -> bool,
}

pub(super) struct Class {
    /// Each with its place on the roster.
    submissions: Vec<(Submission, Option<usize>)>,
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
        let (submissions, left_out) = students::sort_out(files.into_iter().map(judged).collect());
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
            roster,
        };
        submissions
            .into_iter()
            .for_each(|submission| class.enrol(submission));
        // In the roster's order, with strangers last.
        class
            .submissions
            .sort_by_key(|&(_, place)| place.unwrap_or(usize::MAX));
        Ok(class)
    }

    fn enrol(&mut self, mut submission: Submission) {
        let place = match self
            .roster
            .as_ref()
            .map(|roster| roster.place_of(&submission))
        {
            Some(Err(problem)) => {
                submission.files.truncate(1);
                submission.files[0].bytes = Err(problem);
                None
            }
            place => place.and_then(Result::ok),
        };
        match self
            .submissions
            .iter_mut()
            .find(|(_, own)| place.is_some() && *own == place)
        {
            Some((earlier, _)) => earlier.files.append(&mut submission.files),
            None => self.submissions.push((submission, place)),
        }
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
