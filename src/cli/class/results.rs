//! A class's results, with one row for each student: as CSV for a gradebook, as JSON, and in words.

use std::path::Path;

use serde_json::{Value, json};

use super::{Class, Student};
use crate::cli::outputs::Claim;
use crate::export::as_csv;
use crate::formats::{Cell, Problem, Row, Sheet};
use crate::lab::{Report, first_few};
use crate::language::t;

/// What one file earned.
#[derive(Clone)]
pub(in crate::cli) struct Grade {
    /// An object with `correct`, `score` and the command's other columns.
    pub json: Value,
    pub in_words: String,
}

/// For a flag.
pub(in crate::cli) fn parse_amount(text: &str) -> Result<f64, String> {
    let amount = text
        .parse()
        .ok()
        .filter(|amount: &f64| amount.is_finite() && *amount > 0.0);
    amount.ok_or(t!("terminal-write-a-factor").into())
}

/// `grades` follow [`Class::files`]. `columns` are the keys that the table shows, with `file` first.
/// `out_of` is what a right answer is worth, for a gradebook that wants points.
pub(in crate::cli) fn results(
    class: &Class,
    grades: Vec<Result<Grade, Problem>>,
    columns: &[&str],
    out_of: Option<f64>,
    out: Option<(Claim, &Path)>,
) -> Result<Report, Problem> {
    let (mut grades, mut entries, mut lines) = (grades.into_iter(), Vec::new(), Vec::new());
    let columns = [columns, out_of.map(|_| "points").as_slice()].concat();
    let mut table = Table::new(class, &columns);
    for (submission, place) in &class.submissions {
        let names = submission.files.iter().map(|file| &*file.name);
        let student = class.student_at(*place);
        let (file, grade) = one_of(names.zip(grades.by_ref()).collect());
        let Grade { mut json, in_words } = grade.unwrap_or_else(|problem| Grade {
            json: json!({ "correct": null, "score": null, "first_wrong_row": null, "why": problem.to_string() }),
            in_words: t!("class-not-marked", why = problem.to_string()),
        });
        json["file"] = file.into();
        json["student"] = student
            .map_or(&*submission.student, |student| &student.name)
            .into();
        json["id"] = Some(&*submission.id).filter(|id| !id.is_empty()).into();
        if let Some(most) = out_of {
            let points = |score: f64| (100.0 * score * most).round() / 100.0;
            json["points"] = json["score"].as_f64().map(points).into();
        }
        table.add(&json, "not marked", student);
        let others = submission
            .files
            .iter()
            .map(|other| &other.name)
            .filter(|name| *name != file);
        if json["correct"].is_boolean() {
            lines.extend(others.map(|other| t!("class-same-student", other, file)));
        }
        lines.push(format!("{file}: {in_words}"));
        entries.push(json);
    }
    let students = class
        .roster
        .iter()
        .flat_map(|roster| roster.students.iter().enumerate());
    let has_handed_in = |place: usize| {
        class.doubtful.contains(&place)
            || class.submissions.iter().any(|&(_, own)| own == Some(place))
    };
    let mut missing = Vec::new();
    for (_, student) in students.filter(|&(place, _)| !has_handed_in(place)) {
        table.add(
            &json!({ "student": student.name }),
            "missing",
            Some(student),
        );
        missing.push(&*student.name);
    }

    let bytes = as_csv(&table.sheet)?;
    let count = |verdict: Value| {
        entries
            .iter()
            .filter(|entry| entry["correct"] == verdict)
            .count()
    };
    let text = match out {
        Some((claim, path)) => {
            claim.write(&bytes)?;
            let [right, wrong, unmarked] = [true.into(), false.into(), Value::Null].map(count);
            lines.push(t!("class-summary", right, wrong, unmarked));
            lines.extend((!missing.is_empty()).then(|| {
                t!(
                    "class-missing",
                    count = missing.len(),
                    students = missing.join("; ")
                )
            }));
            lines.push(t!("class-wrote", file = path.display().to_string()));
            lines.join("\n")
        }
        None => String::from_utf8_lossy(&bytes).trim_end().into(),
    };
    Ok(Report {
        text,
        json: json!({ "results": entries, "missing": missing }).to_string(),
    })
}

/// A student with several answers gets no choice among them, unless they all score the same.
fn one_of(mut files: Vec<(&str, Result<Grade, Problem>)>) -> (&str, Result<Grade, Problem>) {
    if files.iter().any(|(_, grade)| grade.is_ok()) {
        files.retain(|(_, grade)| grade.is_ok());
    }
    let scores: Vec<&Value> = files
        .iter()
        .flat_map(|(_, grade)| grade)
        .map(|grade| &grade.json["score"])
        .collect();
    if scores.iter().all(|score| *score == scores[0]) {
        return files.swap_remove(0);
    }
    let names = first_few(files.iter().map(|&(name, _)| name.into()), ", ");
    (
        files[0].0,
        Err(Problem::new(t!("class-several-answers", files = names))),
    )
}

struct Table<'a> {
    sheet: Sheet,
    columns: &'a [&'a str],
    /// The roster's columns go along, since a gradebook needs its own ids or addresses.
    of_the_roster: Vec<usize>,
}

impl<'a> Table<'a> {
    fn new(class: &Class, columns: &'a [&'a str]) -> Self {
        let (mut sheet, mut of_the_roster) = (Sheet::new(columns, &[], []), Vec::new());
        if let Some(roster) = &class.roster {
            let width = roster
                .students
                .iter()
                .map(|student| student.cells.len())
                .max();
            for place in usize::from(roster.headings.is_empty())..width.unwrap_or(0) {
                let heading = roster
                    .headings
                    .get(place)
                    .filter(|heading| !heading.is_empty());
                sheet.columns.push(match heading {
                    Some(own) if columns.contains(&own.as_str()) => {
                        format!("roster {own}")
                    }
                    Some(own) => own.clone(),
                    None => format!("roster {}", place + 1),
                });
                of_the_roster.push(place);
            }
        }
        Self {
            sheet,
            columns,
            of_the_roster,
        }
    }

    /// `no_verdict` stands under `correct` where that is neither yes nor no.
    fn add(&mut self, entry: &Value, no_verdict: &str, student: Option<&Student>) {
        let cell = |column: &&str| match &entry[column] {
            Value::Null if *column == "correct" => no_verdict.into(),
            Value::Bool(holds) => if *holds { "yes" } else { "no" }.into(),
            Value::String(text) => text.clone().into(),
            other => Cell::from(other.as_f64()),
        };
        let theirs = |&place: &usize| {
            Cell::from(student.and_then(|student| student.cells.get(place).cloned()))
        };
        let row: Row = self
            .columns
            .iter()
            .map(cell)
            .chain(self.of_the_roster.iter().map(theirs))
            .collect();
        self.sheet.rows.push(row);
    }
}
