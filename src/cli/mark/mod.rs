//! `sweepstar mark`

mod keys;

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::class::{self, Class, File, Grade, Roster, Student, Wanted};
use super::export::parse_range;
use super::opening::Opening;
use super::outputs::{Kind, Outputs};
use super::source::{self, Inputs};
use crate::formats::{Problem, within};
use crate::labs::by_hand::{FilledTable, MOST_VARIANTS, Marked, Version};
use crate::labs::{Console, Failure, Report};
use crate::language::{phrase, sentences, t};
use keys::Keys;

const COLUMNS: [&str; 10] = [
    "file",
    "version",
    "correct",
    "right_rows",
    "rows",
    "first_wrong_row",
    "why",
    "score",
    "student",
    "id",
];

#[derive(Args)]
pub(super) struct MarkCommand {
    source: PathBuf,
    #[arg(required = true, value_name = "ANSWERS")]
    answers: Vec<PathBuf>,
    #[arg(long, value_name = "RESULTS.csv")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "NAMES.csv", conflicts_with = "variant")]
    roster: Option<PathBuf>,
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    columns: Option<Vec<String>>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_VARIANTS as i64))]
    variant: Option<u16>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "A..B", value_parser = parse_range, conflicts_with_all = ["frame", "step"])]
    frames: Option<[u64; 2]>,
    #[command(flatten)]
    opening: Opening,
}

struct Marker {
    keys: Keys,
    /// For a table that names no version.
    variant: Option<usize>,
    /// Whether the class has numbered sheets, so that the scene's own answer must not pass.
    needs_a_version: bool,
    /// Whether a wrong table was marked with nothing to show that the seed is the sheet's.
    has_trusted_the_seed: bool,
}

impl Marker {
    fn grade(
        &mut self,
        table: &FilledTable,
        student: Option<&Student>,
    ) -> Result<(Marked, Option<usize>), Problem> {
        let own = student.map(|student| student.version);
        let given = table
            .version()
            .and_then(in_range)
            .or_else(|problem| own.map(|_| Version::default()).ok_or(problem))?;
        let number = own.or(given.number).or(self.variant);
        let mut marked = match number.filter(|&number| !self.keys.is_version(number)) {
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
            return Ok((marked, number));
        };
        if given.code.is_some() {
            let made = self.keys.version(given.number.or(number))?;
            if made.code != given.code {
                let [given, made] = [given, made].map(|version| version.to_string());
                return Err(Problem::new(t!("mark-other-code", given, made)));
            }
        }
        self.has_trusted_the_seed |=
            given.code.is_none() && number.is_some_and(|number| !self.keys.is_version(number));
        if let Some((given, own)) = given.number.zip(own).filter(|(given, own)| given != own) {
            *why = sentences([&t!("mark-another-version", given, own), &*why]);
        }
        Ok((marked, number))
    }
}

fn in_range(version: Version) -> Result<Version, Problem> {
    let number = version.number.unwrap_or(1) as f64;
    within(t!("mark-its-version"), number, 1.0..=MOST_VARIANTS as f64).map(|_| version)
}

fn as_a_grade(marked: Marked, version: Option<usize>) -> Grade {
    let Marked {
        first_wrong,
        right_rows,
        rows,
        score,
        ..
    } = marked;
    let in_words = match &first_wrong {
        Some((row, why)) => {
            let percent = (score * 100.0 + 1e-9) as u32;
            t!("mark-file-wrong", row = row.to_string(), percent, why)
        }
        None => t!("mark-file-right", rows = rows.to_string()),
    };
    let (wrong_row, why) = first_wrong.unzip();
    let json = json!({
        "version": version,
        "correct": why.is_none(),
        "score": score,
        "right_rows": right_rows,
        "rows": rows,
        "first_wrong_row": wrong_row,
        "why": why,
    });
    Grade { json, in_words }
}

fn chosen_columns(given: &[String], keys: &Keys) -> Result<Vec<String>, Failure> {
    let table = keys.source.widest_table();
    let known = &table.columns[table.first_answer..];
    let column = |name: &String| {
        let found = known
            .iter()
            .find(|own| own.eq_ignore_ascii_case(name.trim()));
        let refusal = || Problem::not_one_of(name, phrase!("mark-no-such-column"), known);
        found
            .cloned()
            .ok_or_else(|| Failure::BadUsage(refusal().to_string()))
    };
    given.iter().map(column).collect()
}

pub(super) fn run(command: &MarkCommand, inputs: &mut Inputs) -> Result<Report, Failure> {
    inputs.refuse(
        &["--present", "--by-hand", "--reveal"],
        t!("terminal-kind-marks"),
    )?;
    let (app, scene) = command.opening.open_a_scene(&command.source, inputs)?;
    let named = |problem: Problem| problem.at(source::name(&command.source));
    let mut keys = Keys::new(app, scene, command.seed).map_err(named)?;
    keys.columns = command
        .columns
        .as_ref()
        .map(|given| chosen_columns(given, &keys))
        .transpose()?;
    keys.frames = command.frames;

    let roster = command
        .roster
        .as_ref()
        .map(|path| Roster::read(path, inputs))
        .transpose()?;
    roster.as_ref().map(Roster::check_versions).transpose()?;
    let is_alone =
        roster.is_none() && matches!(&command.answers[..], [only] if !class::holds_several(only));
    let wanted = Wanted {
        endings: &["csv", "xlsx", "tsv"],
        doubtful_endings: &["txt", "md"],
        is_an_answer: &|bytes| keys.read(bytes).is_ok(),
    };
    let class = Class::gather(
        &command.answers,
        &wanted,
        roster,
        command.out.as_deref(),
        inputs,
    )?;
    let claim = |out| {
        Outputs::default()
            .claim(out, Kind::Marks, inputs)
            .map(|claim| (claim, out))
    };
    let out = command.out.as_deref().map(claim).transpose()?;

    let files = class.files();
    let read = |(file, _): &(&File, _)| keys.read(file.bytes.as_ref().map_err(Problem::clone)?);
    let tables: Vec<Result<FilledTable, Problem>> = files.iter().map(read).collect();
    let is_numbered = |table: &FilledTable| {
        let number = table.version().ok().and_then(|version| version.number);
        number.is_some_and(|number| !keys.is_version(number))
    };
    let numbered = tables
        .iter()
        .flatten()
        .filter(|table| is_numbered(table))
        .count();
    let mut marker = Marker {
        // One student who makes a version up must not stop the others' tables from being marked.
        needs_a_version: inputs.was_given("--seed")
            && !(1..=MOST_VARIANTS).any(|number| keys.is_version(number))
            || 2 * numbered >= tables.iter().flatten().count().max(1),
        variant: command.variant.map(usize::from),
        has_trusted_the_seed: false,
        keys,
    };
    let mut grades = Vec::new();
    for ((file, student), table) in files.iter().zip(tables) {
        inputs.show_progress(&|| grades.len() as f32 / files.len() as f32);
        let outcome = table.and_then(|table| marker.grade(&table, *student));
        match &outcome {
            Ok((marked, _)) => inputs.warn_of(file.name.as_ref(), &marked.warnings),
            Err(problem) if !is_alone => inputs.warn(format!("{}: {problem}", file.name)),
            Err(_) => {}
        }
        grades.push(outcome.map(|(marked, version)| as_a_grade(marked, version)));
    }
    if marker.has_trusted_the_seed && !inputs.was_given("--seed") {
        inputs.warn(t!("mark-seed-may-be-missing").into());
    }
    if !is_alone {
        return Ok(class::results(&class, grades, &COLUMNS, out)?);
    }

    let (name, grade) = (&files[0].0.name, grades[0].clone());
    // An earlier run's marks must not pass for this one's.
    let out = out.filter(|(_, path)| grade.is_ok() || path.exists());
    let wrote = out
        .as_ref()
        .map(|(_, path)| t!("class-wrote", file = path.display().to_string()));
    class::results(&class, grades, &COLUMNS, out)?;
    let Grade { mut json, in_words } = grade.map_err(|problem| problem.at(name))?;
    json["file"] = name.as_str().into();
    Ok(Report {
        text: [format!("{name}: {in_words}")]
            .into_iter()
            .chain(wrote)
            .collect::<Vec<String>>()
            .join("\n"),
        json: json.to_string(),
    })
}
