//! `sweepstar worksheet`

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::class::Roster;
use super::opening::Opening;
use super::outputs::{self, Claim, Kind, Outputs, VERSION_MARK};
use super::source::{self, Inputs};
use crate::export::{OwnSheet, Worksheet, as_csv};
use crate::formats::Problem;
use crate::lab::by_hand::MOST_VARIANTS;
use crate::lab::{Console, Failure, Report, first_few};
use crate::labs::meteors::MeteorScene;
use crate::language::t;
use crate::shell::{Paper, WorksheetOptions};

#[derive(Args)]
pub(super) struct WorksheetCommand {
    source: PathBuf,
    #[arg(long, value_name = "SHEET.pdf|FOLDER")]
    out: PathBuf,
    #[arg(long, value_name = "KEY.pdf", value_parser = pdf_name)]
    key: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_VARIANTS as i64))]
    variants: Option<u16>,
    #[arg(long, value_name = "NAMES.csv", conflicts_with = "variants")]
    roster: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "FOLDER")]
    scenes: Option<PathBuf>,
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    #[command(flatten)]
    opening: Opening,
}

fn pdf_name(text: &str) -> Result<PathBuf, String> {
    let is_pdf = Path::new(text)
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("pdf"));
    is_pdf
        .then(|| text.into())
        .ok_or(t!("sheet-needs-a-pdf-name").into())
}

fn make_folder(folder: &Path) -> Result<(), Problem> {
    std::fs::create_dir_all(folder).map_err(|error| {
        let folder = folder.display().to_string();
        Problem::of_io(error).at(t!("sheet-cannot-make-folder", folder))
    })
}

/// The one sheet, or else each student's sheet and table, in a folder that it makes.
fn handouts(out: &Path, roster: Option<&Roster>) -> Result<Vec<(PathBuf, Kind)>, Failure> {
    match (roster, pdf_name(&out.to_string_lossy())) {
        (None, Ok(path)) => Ok(vec![(path, Kind::Pdf)]),
        (None, Err(why)) => Err(Failure::BadUsage(format!("--out {}: {why}", out.display()))),
        (Some(_), Ok(_)) => Err(Failure::BadUsage(t!("sheet-roster-needs-a-folder").into())),
        (Some(roster), Err(_)) => {
            make_folder(out)?;
            let own = |stem: String| {
                [("pdf", Kind::Pdf), ("csv", Kind::EmptyAnswers)]
                    .map(|(ending, kind)| (out.join(format!("{stem}.{ending}")), kind))
            };
            Ok(roster
                .students
                .iter()
                .flat_map(|student| own(student.file_stem()))
                .collect())
        }
    }
}

/// Makes their folder too.
fn scene_files(folder: Option<&Path>, count: usize) -> Result<Vec<PathBuf>, Problem> {
    let Some(folder) = folder else {
        return Ok(Vec::new());
    };
    make_folder(folder)?;
    let digits = count.to_string().len().max(2);
    let path = |number: usize| folder.join(format!("version-{number:0digits$}.toml"));
    Ok((1..=count).map(path).collect())
}

/// The files in `folder` that are named like versions.
fn versions_in(folder: &Path) -> Vec<PathBuf> {
    let is_a_version = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let number = name
            .strip_prefix("version-")
            .and_then(|rest| rest.strip_suffix(".toml"));
        number.is_some_and(|number| number.len() >= 2 && number.parse::<u16>().is_ok())
    };
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .map(|entry| entry.path())
        .filter(is_a_version)
        .collect()
}

pub(super) fn run(command: &WorksheetCommand, inputs: &mut Inputs) -> Result<Report, Failure> {
    let WorksheetCommand {
        paper,
        seed,
        out,
        key,
        ..
    } = command;
    inputs.refuse(
        &["--present", "--by-hand", "--reveal"],
        t!("terminal-kind-worksheet"),
    )?;
    if command.variants.is_none() && command.roster.is_none() && inputs.was_given("--seed") {
        inputs.warn(t!("terminal-seed-without-variants").into());
    }
    let name = |path: &PathBuf| path.display().to_string();
    let named = |problem: Problem| problem.at(source::name(&command.source));
    let (_, scene) = command.opening.open_a_scene(&command.source, inputs)?;
    let roster = command
        .roster
        .as_ref()
        .map(|path| Roster::read(path, inputs))
        .transpose()?;
    roster.as_ref().map(Roster::check_versions).transpose()?;
    let students = || roster.iter().flat_map(|roster| &roster.students);
    let variants = students()
        .map(|student| student.version)
        .max()
        .or(command.variants.map(usize::from));
    let older = command
        .scenes
        .as_deref()
        .map(versions_in)
        .unwrap_or_default();
    if older.iter().any(|path| inputs.has_read(path)) {
        return Err(Failure::BadUsage(t!("terminal-source-is-a-version").into()));
    }
    let idle: &[&str] = match scene.content.is::<MeteorScene>() {
        _ if command.opening.slide.is_some() => &[],
        true => &["--step"],
        false => &["--step", "--frame", "--seconds", "--monsters", "--timers"],
    };
    inputs.warn_of_idle(idle, t!("terminal-kind-worksheet"));
    let mut destinations = handouts(out, roster.as_ref())?;
    let scene_files = scene_files(command.scenes.as_deref(), variants.unwrap_or(1))?;
    destinations.extend(key.iter().map(|path| (path.clone(), Kind::Pdf)));
    destinations.extend(scene_files.iter().map(|path| (path.clone(), Kind::Version)));
    let mut outputs = Outputs::default();
    let claims = (destinations.iter())
        .map(|(path, kind)| outputs.claim(path, *kind, inputs))
        .collect::<Result<Vec<Claim>, Failure>>()?;
    let mut worksheet = Worksheet::new(
        &scene,
        WorksheetOptions {
            paper: *paper,
            variants,
            seed: *seed,
        },
    )
    .map_err(named)?;
    worksheet
        .students
        .extend(students().map(|student| OwnSheet {
            name: student.in_full(),
            version: student.version,
            ..OwnSheet::default()
        }));
    while worksheet.work().map_err(named)? {
        inputs.show_progress(&|| worksheet.progress());
    }
    let own_sheets = std::mem::take(&mut worksheet.students);
    let scenes = std::mem::take(&mut worksheet.scenes);
    let rows = std::mem::take(&mut worksheet.lengths);
    let files = worksheet.finish()?;
    inputs.warn_of(&command.source, &files.warnings);

    let mut contents = Vec::from_iter(roster.is_none().then_some(files.sheet));
    for own in own_sheets {
        contents.extend([own.pdf, as_csv(&own.empty_table)?]);
    }
    let is_replaced = |((path, kind), new): &(&(PathBuf, Kind), &Vec<u8>)| {
        *kind == Kind::EmptyAnswers && std::fs::read(path).is_ok_and(|old| old != **new)
    };
    if let count @ 1.. = destinations
        .iter()
        .zip(&contents)
        .filter(is_replaced)
        .count()
    {
        inputs.warn(t!("sheet-versions-replaced", count));
    }
    contents.extend(key.as_ref().map(|_| files.key));
    let texts = scenes.iter().take(scene_files.len());
    contents.extend(texts.map(|scene| format!("{VERSION_MARK}{}", scene.to_text()).into_bytes()));
    outputs::write_all(
        claims
            .into_iter()
            .zip(contents.iter().map(Vec::as_slice))
            .collect(),
    )?;
    // Those that can still be claimed are left from a run with more versions.
    let mut removed = Vec::new();
    for path in &older {
        if let Ok(stale) = outputs.claim(path, Kind::Version, inputs) {
            stale.remove_stale()?;
            removed.push(name(path));
        }
    }
    removed.sort();

    let lines = [
        (!removed.is_empty()).then(|| {
            t!(
                "sheet-removed-scenes",
                files = first_few(removed.iter().cloned(), ", ")
            )
        }),
        Some(match students().count() {
            0 => t!(
                "sheet-wrote-sheet",
                file = name(out),
                versions = scenes.len(),
                pages = files.pages
            ),
            students => t!("sheet-wrote-own-sheets", folder = name(out), students),
        }),
        key.as_ref()
            .map(|key| t!("sheet-wrote-key", file = name(key))),
        command.scenes.as_ref().map(|folder| {
            t!(
                "sheet-wrote-scenes",
                count = scenes.len(),
                folder = name(folder)
            )
        }),
    ];
    Ok(Report {
        text: lines
            .into_iter()
            .flatten()
            .collect::<Vec<String>>()
            .join("\n"),
        json: json!({
            "out": name(out),
            "key": key.as_ref().map(name),
            "variants": scenes.len(),
            "students": Vec::from_iter(students().map(|student| json!({ "student": student.name, "version": student.version }))),
            "seed": seed,
            "pages": files.pages,
            "removed": removed,
            "rows": rows,
            "scenes": scene_files.iter().map(name).collect::<Vec<String>>(),
        })
        .to_string(),
    })
}
