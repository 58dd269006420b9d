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
    /// Of those files.
    pub promise: Promise,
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
fn as_canvas_names_it(file: &File) -> Option<(&[String], [&str; 3])> {
    (file.teachers_parts..file.parts.len()).find_map(|depth| {
        let mut pieces = file.parts[depth]
            .split('_')
            .filter(|piece| !piece.eq_ignore_ascii_case("late"));
        let [name, id, number, _] = [
            pieces.next()?,
            pieces.next()?,
            pieces.next()?,
            pieces.next()?,
        ];
        let is_a_name = !name.contains(|c: char| c.is_uppercase() || c.is_whitespace());
        let are_numbers = [id, number]
            .iter()
            .all(|digits| is_a_number(digits) && digits.len() > 1);
        (is_a_name && are_numbers).then(|| (&file.parts[..=depth], [name, id, number]))
    })
}

/// A course may ask for names such as `hw_10_20271234_kim.py`. But Canvas gives each file a number of
/// its own, puts them all in one folder, and has about as many students as answers.
fn is_from_canvas(files: &[Judged]) -> bool {
    let meant = files
        .iter()
        .filter(|(_, promise)| *promise == Promise::Answer);
    let named = BTreeMap::from_iter(meant.filter_map(|(file, _)| as_canvas_names_it(file)));
    let folders = BTreeSet::from_iter(named.keys().map(|parts| &parts[..parts.len() - 1]));
    let numbers = BTreeSet::from_iter(named.values().map(|[.., number]| number));
    let students = BTreeSet::from_iter(named.values().map(|[name, id, _]| [name, id]));
    folders.len() == 1 && numbers.len() == named.len() && 2 * students.len() > named.len()
}

fn is_a_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit())
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

type Judged = (File, Promise);

/// Also returns the names of the files that are part of no submission. With `has_helpers`, an answer
/// may have other files of its kind beside it.
pub(super) fn sort_out(files: Vec<Judged>, has_helpers: bool) -> (Vec<Submission>, Vec<String>) {
    let is_canvas = is_from_canvas(&files);
    // The outermost name counts, so a student's own folders cannot pass for a classmate's.
    let owner_of = |file: &File| {
        let by_canvas = as_canvas_names_it(file).filter(|_| is_canvas);
        let outer = by_canvas.map_or(&file.parts[..], |(parts, _)| parts);
        let by_moodle = outer.iter().find_map(|part| as_moodle_names_it(part));
        by_moodle.or(by_canvas.map(|(_, [name, id, _])| [name, id].map(String::from)))
    };
    let mut sorted = Sorted::default();
    let mut by_owner = BTreeMap::<[String; 2], Vec<Judged>>::new();
    let (mut named, mut found) = (Vec::new(), Vec::new());
    for judged in files {
        match owner_of(&judged.0) {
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
    let least = if has_helpers {
        Promise::Answer
    } else {
        Promise::Flawed
    };
    sorted.add_by_folder(found, 0, "", least);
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
        let best = files
            .iter()
            .map(|&(_, promise)| promise)
            .max()
            .unwrap_or(Promise::Stray);
        let (mut kept, mut aliases) = (Vec::new(), Vec::new());
        for (file, promise) in files {
            if promise == best && (promise == Promise::Answer || kept.is_empty()) {
                aliases.push(own_stem(&file).into());
                aliases.extend(file.parts.iter().nth_back(1).cloned());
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
            promise: best,
        });
    }

    /// A folder is one student's, unless several of its files have the `least` promise. It is then a
    /// `group`, whose name goes before its students'.
    fn add_by_folder(&mut self, files: Vec<Judged>, depth: usize, group: &str, least: Promise) {
        let mut entries = BTreeMap::<String, Vec<Judged>>::new();
        for judged in files {
            let part = judged.0.parts.get(depth).cloned().unwrap_or_default();
            entries.entry(part).or_default().push(judged);
        }
        let count = |files: &[Judged], least: Promise| {
            files.iter().filter(|&&(_, own)| own >= least).count()
        };
        let meant = entries
            .values()
            .filter(|files| count(files, Promise::Flawed) > 0)
            .count();
        for (name, files) in entries {
            let is_a_folder = files.iter().any(|(file, _)| file.parts.len() > depth + 1);
            let has_an_ending = !is_a_folder || has_ending(&name, &["zip"]);
            let student = format!("{group}{}", if has_an_ending { stem(&name) } else { &name });
            if count(&files, Promise::Flawed) == 0 {
                self.left_out
                    .extend(files.into_iter().map(|(file, _)| file.name));
            } else if is_a_folder && meant == 1 {
                self.add_by_folder(files, depth + 1, group, least);
            } else if is_a_folder && count(&files, least) > 1 {
                self.add_by_folder(files, depth + 1, &format!("{student}/"), least);
            } else {
                self.add(student, String::new(), files);
            }
        }
    }
}
