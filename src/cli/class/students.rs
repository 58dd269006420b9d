//! Tells whose each file is, from its name and its folder.

use std::collections::{BTreeMap, BTreeSet};

use super::files::{File, has_ending};

/// All that one student handed in.
pub(super) struct Submission {
    pub student: String,
    /// As Moodle or Canvas numbers the student, or else empty.
    pub id: String,
    /// Other names that it goes by, for a roster: those of its files and its folder.
    pub aliases: Vec<String>,
    /// Its answers, or else the one file that comes nearest to being one. Never none.
    pub files: Vec<File>,
}

/// How likely a file is to be an answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::cli) enum Promise {
    Stray,
    /// It is meant as one, but cannot be read, or lacks what an answer has.
    Flawed,
    Answer,
}

/// `Kim Min_123456_assignsubmission_file_`, as a folder or before a file's own name.
fn as_moodle_names_it(part: &str) -> Option<[String; 2]> {
    let (name, id) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
    is_a_number(id).then(|| [name.into(), format!("Participant {id}")])
}

/// `kimmin_LATE_12345_67890_answers.csv`: the name, perhaps `LATE`, the student's number and the file's.
fn as_canvas_names_it(part: &str) -> Option<[String; 2]> {
    let mut pieces = part
        .split('_')
        .filter(|piece| !piece.eq_ignore_ascii_case("late"));
    let [name, id, file, _] = [
        pieces.next()?,
        pieces.next()?,
        pieces.next()?,
        pieces.next()?,
    ];
    (is_a_number(id) && is_a_number(file)).then(|| [name.into(), id.into()])
}

fn is_a_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit())
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

type Judged = (File, Promise);

/// Also returns the names of the files that are part of no submission.
pub(super) fn sort_out(files: Vec<Judged>) -> (Vec<Submission>, Vec<String>) {
    // A student's own folders lie further in, and must not pass for a classmate's.
    let outermost = |file: &File, is_canvas: bool| {
        let named = |part: &String| {
            as_moodle_names_it(part).or(as_canvas_names_it(part).filter(|_| is_canvas))
        };
        file.parts.iter().find_map(named)
    };
    // A course may ask for names such as `hw_3_20271234_kim.py`, which all begin alike.
    let owners: Vec<[String; 2]> = files
        .iter()
        .filter_map(|(file, _)| outermost(file, true))
        .collect();
    let is_canvas =
        owners.len() == 1 || BTreeSet::from_iter(owners.iter().map(|[name, _]| name)).len() > 1;

    let (mut sorted, mut by_owner) = (
        Sorted::default(),
        BTreeMap::<[String; 2], Vec<Judged>>::new(),
    );
    let (mut named, mut found) = (Vec::new(), Vec::new());
    for judged in files {
        match outermost(&judged.0, is_canvas) {
            Some(owner) => by_owner.entry(owner).or_default().push(judged),
            None if judged.0.is_named => named.push(judged),
            None => found.push(judged),
        }
    }
    for ([student, id], files) in by_owner {
        sorted.add(student, id, files);
    }
    let stems: Vec<String> = named
        .iter()
        .map(|(file, _)| own_stem(file).into())
        .collect();
    for judged in named {
        let (own, folder) = (own_stem(&judged.0), judged.0.parts.iter().nth_back(1));
        let is_shared = stems.iter().filter(|other| *other == own).count() > 1;
        let student = folder
            .filter(|_| is_shared)
            .map_or(own, String::as_str)
            .to_owned();
        sorted.add(student, String::new(), vec![judged]);
    }
    sorted.add_by_folder(found, 0);
    (sorted.submissions, sorted.left_out)
}

fn own_stem(file: &File) -> &str {
    file.parts.last().map_or("", |name| stem(name))
}

#[derive(Default)]
struct Sorted {
    submissions: Vec<Submission>,
    left_out: Vec<String>,
}

impl Sorted {
    fn add(&mut self, student: String, id: String, files: Vec<Judged>) {
        let best = files.iter().map(|&(_, promise)| promise).max();
        let (mut kept, mut aliases) = (Vec::new(), Vec::new());
        for (file, promise) in files {
            if Some(promise) == best && (promise == Promise::Answer || kept.is_empty()) {
                aliases.extend(
                    file.parts
                        .iter()
                        .rev()
                        .take(2)
                        .enumerate()
                        .map(|(up, part)| if up == 0 { stem(part) } else { part }.to_owned()),
                );
                kept.push(file);
            } else {
                self.left_out.push(file.name);
            }
        }
        self.submissions.push(Submission {
            student,
            id,
            aliases,
            files: kept,
        });
    }

    /// A folder with one answer is one student's. One with more is a group of students.
    fn add_by_folder(&mut self, files: Vec<Judged>, depth: usize) {
        let mut entries = BTreeMap::<String, Vec<Judged>>::new();
        for judged in files {
            let part = judged.0.parts.get(depth).cloned().unwrap_or_default();
            entries.entry(part).or_default().push(judged);
        }
        let is_meant =
            |files: &Vec<Judged>| files.iter().any(|&(_, promise)| promise > Promise::Stray);
        let is_a_wrapper = entries.values().filter(|files| is_meant(files)).count() == 1;
        for (name, files) in entries {
            let answers = files
                .iter()
                .filter(|&&(_, promise)| promise == Promise::Answer)
                .count();
            let is_a_folder = files.iter().any(|(file, _)| file.parts.len() > depth + 1);
            if !is_meant(&files) {
                self.left_out
                    .extend(files.into_iter().map(|(file, _)| file.name));
            } else if is_a_folder && (is_a_wrapper || answers > 1) {
                self.add_by_folder(files, depth + 1);
            } else {
                let has_an_ending = !is_a_folder || has_ending(&name, &["zip"]);
                let student = if has_an_ending { stem(&name) } else { &name };
                self.add(student.into(), String::new(), files);
            }
        }
    }
}
