//! `sweepstar check` and `sweepstar starter`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use serde_json::json;

use super::outputs::{Claim, Kind, Outputs};
use super::source::{self, Inputs};
use crate::documents::{Document, link};
use crate::formats::{Problem, decode};
use crate::host::desktop::{child, python};
use crate::labs::code::{self, Exercise, Wire, Work, check_length};
use crate::labs::{Console, Content, Failure, Report, aligned};
use crate::language::t;

#[derive(Clone, Copy, Default, ValueEnum)]
pub(super) enum WrittenIn {
    #[default]
    Python,
    Cpp,
}

pub(super) fn starter(exercise: Exercise, written_in: WrittenIn) -> String {
    match written_in {
        WrittenIn::Python => exercise.starter().trim_end().into(),
        WrittenIn::Cpp => exercise.starter_in_cpp().trim_end().into(),
    }
}

#[derive(Args)]
pub(super) struct CheckCommand {
    exercise: Exercise,
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "SCENE.toml")]
    out: Option<PathBuf>,
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// Also returns whether the code is right.
pub(super) fn run(command: &CheckCommand, inputs: &mut Inputs) -> Result<(Report, bool), Failure> {
    let CheckCommand { exercise, seed, .. } = *command;
    // What follows `--` may name the program's files.
    let words = command.command.iter().map(Path::new);
    words
        .chain(command.file.as_deref())
        .for_each(|path| inputs.will_read(path));
    let claim = |out: &PathBuf| Outputs::default().claim(out, Kind::Counterexample, inputs);
    let mut out = command.out.as_ref().map(claim).transpose()?;

    let read = command
        .file
        .as_ref()
        .map(|file| read_code(file, exercise, inputs));
    let source = read.transpose();
    out.take_if(|_| source.is_err())
        .map(Claim::remove_stale)
        .transpose()?;
    let source = source?;
    let (launcher, name) = match &command.file {
        Some(file) => (python(), source::name(file)),
        None => (
            child::program(command.command.clone()),
            command.command[0].to_string_lossy().into(),
        ),
    };
    let wire = Wire::new(launcher, exercise, source.as_deref());
    let mut work = Work::new(wire, async move |wire: &mut Wire| {
        code::check(exercise, wire, seed).await
    });
    let checked = loop {
        match work.advance() {
            Some(checked) => break checked,
            None => inputs.show_progress(&|| work.progress().share),
        }
    };
    let has_a_scene = checked
        .as_ref()
        .is_ok_and(|report| report.counterexample.is_some());
    out.take_if(|_| !has_a_scene)
        .map(Claim::remove_stale)
        .transpose()?;
    let report = checked.map_err(|fault| fault.as_problem(exercise).at(&name))?;

    let mut rows = vec![
        (t!("terminal-row-result"), report.tally()),
        (t!("terminal-row-work"), report.work()),
    ];
    let mut json = json!({
        "exercise": exercise.key(),
        "correct": report.failed == 0,
        "cases": report.cases,
        "failed": report.failed,
        "seed": seed,
        "work": { "yours": report.calls, "ours": report.our_calls },
    });
    if let Some(found) = &report.counterexample {
        let (verdict, printed) = (&found.attempt.verdict, found.attempt.printed());
        let (task, narration) = (found.task(), verdict.narration());
        json["counterexample"] = json!({
            "size": task.size(),
            "expected": verdict.expected,
            "got": verdict.got,
            "why": narration.headline,
            "detail": narration.detail,
            "line": found.attempt.fault.as_ref().and_then(|fault| fault.line),
            "printed": printed,
            "scene": task.in_words(),
        });
        rows.extend([
            (t!("terminal-row-why"), narration.headline.clone()),
            ("", narration.detail.clone()),
        ]);
        let labelled = |label: &'static str, lines: Vec<String>| {
            std::iter::once(label)
                .chain(std::iter::repeat(""))
                .zip(lines)
        };
        rows.extend(labelled(t!("terminal-row-scene"), task.in_words()));
        rows.extend(labelled(
            t!("terminal-row-printed"),
            printed.lines().take(20).map(str::to_owned).collect(),
        ));
        if let Some((out, path)) = out.zip(command.out.as_ref()) {
            out.write(found.scene(source.as_deref()).to_text().as_bytes())?;
            let name = path.display().to_string();
            rows.push((t!("terminal-row-saved"), t!("terminal-saved-as", name)));
        }
    }
    Ok((
        Report {
            text: aligned(&rows),
            json: json.to_string(),
        },
        report.failed == 0,
    ))
}

fn read_code(file: &Path, exercise: Exercise, inputs: &mut Inputs) -> Result<String, Problem> {
    let is_a_scene = file
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("toml"))
        || !file.exists()
            && (link::looks_like_one(&file.to_string_lossy()) || file.extension().is_none());
    if is_a_scene {
        return match &inputs.load_any(file)? {
            Document::Scene(scene) if let Content::Code(code) = &scene.content => {
                Ok(code.drafts[exercise as usize].clone())
            }
            _ => Err(Problem::new(t!("terminal-holds-no-code")).at(source::name(file))),
        };
    }
    let mut warnings = Vec::new();
    let text = inputs
        .read(file)
        .and_then(|bytes| decode(&bytes, &mut warnings));
    inputs.warn_of(file, &warnings);
    text.and_then(|text| check_length(&text).map(|()| text))
        .map_err(|problem| problem.at(file.display()))
}
