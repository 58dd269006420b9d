//! `sweepstar mark`

mod keys;
mod marker;

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::class::{self, Class, File, Grade, Roster, Wanted};
use super::export::parse_range;
use super::opening::Opening;
use super::outputs::{Kind, Outputs};
use super::source::{self, Inputs};
use crate::formats::Problem;
use crate::lab::by_hand::{FilledTable, MOST_VARIANTS, Marked};
use crate::lab::{Console, Failure, Report};
use crate::language::{phrase, t};
use keys::Keys;
use marker::Marker;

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
    #[arg(long, value_name = "POINTS", value_parser = class::parse_amount)]
    out_of: Option<f64>,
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
            let percent = ((score * 100.0).round() as u32).min(99);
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
        has_helpers: false,
        is_an_answer: &|bytes| keys.read(bytes).is_ok_and(|table| table.is_filled_in()),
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
    let (variant, has_a_seed) = (command.variant.map(usize::from), inputs.was_given("--seed"));
    let mut marker = Marker::new(keys, variant, has_a_seed, tables.iter().flatten());
    let mut outcomes = Vec::new();
    for ((_, student), table) in files.iter().zip(tables) {
        inputs.show_progress(&|| outcomes.len() as f32 / files.len() as f32);
        outcomes.push(table.and_then(|table| marker.grade(&table, *student)));
    }
    inputs.clear_progress();
    marker
        .finish()?
        .into_iter()
        .for_each(|warning| inputs.warn(warning));
    let mut grades = Vec::new();
    for ((file, _), outcome) in files.iter().zip(outcomes) {
        match &outcome {
            Ok((marked, _)) => inputs.warn_of(file.name.as_ref(), &marked.warnings),
            Err(problem) if !is_alone => inputs.warn(format!("{}: {problem}", file.name)),
            Err(_) => {}
        }
        grades.push(outcome.map(|(marked, version)| as_a_grade(marked, version)));
    }
    if !is_alone {
        return Ok(class::results(
            &class,
            grades,
            &COLUMNS,
            command.out_of,
            out,
        )?);
    }

    let (name, grade) = (&files[0].0.name, grades[0].clone());
    // An earlier run's marks must not pass for this one's.
    let out = out.filter(|(_, path)| grade.is_ok() || path.exists());
    let wrote = out
        .as_ref()
        .map(|(_, path)| t!("class-wrote", file = path.display().to_string()));
    class::results(&class, grades, &COLUMNS, command.out_of, out)?;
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
