//! `sweepstar worksheet`

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::opening::Opening;
use super::source::{self, Inputs};
use crate::export::Worksheet;
use crate::formats::Problem;
use crate::labs::by_hand::MOST_VARIANTS;
use crate::labs::{Console, Failure, Report};
use crate::language::t;
use crate::shell::{Paper, WorksheetOptions};

#[derive(Args)]
pub(super) struct WorksheetCommand {
    source: PathBuf,
    #[arg(long, value_name = "SHEET.pdf", value_parser = pdf_name)]
    out: PathBuf,
    #[arg(long, value_name = "KEY.pdf", value_parser = pdf_name)]
    key: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_VARIANTS as i64))]
    variants: Option<u16>,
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

pub(super) fn run(command: &WorksheetCommand, inputs: &mut Inputs) -> Result<Report, Failure> {
    let WorksheetCommand {
        paper,
        seed,
        out,
        key,
        ..
    } = command;
    if key
        .as_ref()
        .is_some_and(|key| std::path::absolute(key).ok() == std::path::absolute(out).ok())
    {
        return Err(Failure::BadUsage(t!("sheet-same-file").into()));
    }
    let name = |path: &PathBuf| path.display().to_string();
    let named = |problem: Problem| problem.at(source::name(&command.source));
    let (_, scene) = command.opening.open_a_scene(&command.source, inputs)?;
    let variants = command.variants.map(usize::from);
    let mut worksheet = Worksheet::new(
        &scene,
        WorksheetOptions {
            paper: *paper,
            variants,
            seed: *seed,
        },
    )
    .map_err(named)?;
    while worksheet.work().map_err(named)? {
        inputs.show_progress(&|| worksheet.progress());
    }
    let (scenes, rows) = (
        std::mem::take(&mut worksheet.scenes),
        std::mem::take(&mut worksheet.lengths),
    );
    let files = worksheet.finish()?;
    inputs.warn_of(&command.source, &files.warnings);

    let (mut outputs, mut scene_files) = (vec![(out.clone(), files.sheet)], Vec::new());
    outputs.extend(key.clone().zip(Some(files.key)));
    if let Some(folder) = &command.scenes {
        std::fs::create_dir_all(folder).map_err(|error| {
            Problem::of_io(error).at(t!("sheet-cannot-make-folder", folder = name(folder)))
        })?;
        let digits = scenes.len().to_string().len().max(2);
        scene_files.extend(
            (1..=scenes.len()).map(|number| folder.join(format!("version-{number:0digits$}.toml"))),
        );
        outputs.extend(
            scene_files
                .iter()
                .cloned()
                .zip(scenes.iter().map(|scene| scene.to_text().into_bytes())),
        );
    }
    inputs.write_all(&outputs)?;

    let lines = [
        Some(t!(
            "sheet-wrote-sheet",
            file = name(out),
            versions = scenes.len(),
            pages = files.pages
        )),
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
            "seed": seed,
            "pages": files.pages,
            "rows": rows,
            "scenes": scene_files.iter().map(name).collect::<Vec<String>>(),
        })
        .to_string(),
    })
}
