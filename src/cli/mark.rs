//! `sweepstar mark`

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};

use super::export::{parse_range, usual_frames_of_a_chase};
use super::opening::Opening;
use super::source::{self, Inputs};
use crate::export::as_csv;
use crate::formats::{Problem, Sheet, quoted, row, within};
use crate::labs::by_hand::{ByHand, FilledTable, MOST_VARIANTS, Marked, Variants, mark};
use crate::labs::{Console, Failure, LAST_FRAME, Report, Scene};
use crate::shell::App;

#[derive(Args)]
pub(super) struct MarkCommand {
    /// The scene that the worksheet or the trace was made from
    source: PathBuf,
    /// Tables that students have filled in
    #[arg(required = true, value_name = "ANSWERS.csv")]
    answers: Vec<PathBuf>,
    /// Write the table of results to this file
    #[arg(long, value_name = "RESULTS.csv")]
    out: Option<PathBuf>,
    /// The worksheet's version, for a table with no column `version`
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_VARIANTS as i64))]
    variant: Option<u16>,
    /// The seed of the worksheet's variants
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The frames that the trace was exported with
    #[arg(long, value_name = "A..B", value_parser = parse_range, conflicts_with_all = ["frame", "step"])]
    frames: Option<[u64; 2]>,
    #[command(flatten)]
    opening: Opening,
}

/// The right answers, each worked out when a table first needs it.
struct Keys<'a> {
    command: &'a MarkCommand,
    app: App,
    scene: Scene,
    source: Box<dyn ByHand>,
    /// Where several panes are on show, an export may be of another than the scene's own.
    followed: Option<Box<dyn ByHand>>,
    exported: Option<Sheet>,
    variants: Option<Variants>,
    versions: Vec<Box<dyn ByHand>>,
}

impl Keys<'_> {
    /// Also returns the version that it was marked as.
    fn mark(
        &mut self,
        file: &Path,
        inputs: &mut Inputs,
    ) -> Result<(Marked, Option<usize>), Problem> {
        let mut warnings = Vec::new();
        let needed = &self
            .source
            .working()
            .table
            .columns
            .iter()
            .find(|column| ["node", "result"].contains(&column.as_str()));
        let table = FilledTable::read(
            &inputs.read(file)?,
            needed.map_or("", String::as_str),
            &mut warnings,
        )?;
        table.check_it_is_for(&*self.source)?;
        let version = match table.first_in("version") {
            // The scene file of one version is its own source.
            Some(number) if self.scene.title.ends_with(&format!(", version {number}")) => None,
            Some(number) => {
                let number = number.parse().map_err(|_| {
                    Problem::new(format!(
                        "its version is {}, and must be a number",
                        quoted(number)
                    ))
                })?;
                Some(within("its version", number, 1.0..=MOST_VARIANTS as f64)? as usize)
            }
            None => self.command.variant.map(usize::from),
        };
        let marked = match version {
            Some(number) => {
                let version = self.version(number)?;
                mark(&table, version.widest_table(), version)
            }
            None if table.place_of("event").is_some() && self.scene.content.kind().has_frames => {
                self.export()?;
                let scene = self.followed.as_deref().unwrap_or(&*self.source);
                mark(
                    &table,
                    self.exported.as_ref().unwrap_or(scene.widest_table()),
                    scene,
                )
            }
            None => {
                let scenes = self
                    .followed
                    .as_deref()
                    .filter(|_| table.place_of("expansion").is_some());
                let [own, exported] = [Some(&*self.source), scenes]
                    .map(|scene| scene.map(|scene| mark(&table, scene.widest_table(), scene)));
                exported
                    .into_iter()
                    .chain(own)
                    .max_by_key(|marked| (marked.first_wrong.is_none(), marked.right_rows))
                    .expect("its own is always there")
            }
        };
        inputs.warn_of(file, &[warnings, marked.warnings.clone()].concat());
        Ok((marked, version))
    }

    fn version(&mut self, number: usize) -> Result<&dyn ByHand, Problem> {
        let source = self.scene.content.by_hand()?;
        let variants = self
            .variants
            .get_or_insert_with(|| Variants::new(source, self.command.seed));
        while self.versions.len() < number {
            self.versions.extend(variants.work()?);
        }
        Ok(&*self.versions[number - 1])
    }

    /// What `export --view trace` writes.
    fn export(&mut self) -> Result<(), Problem> {
        let (mut driver, mut rows) = (self.app.driver(), Vec::new());
        let at = driver.position();
        let usual = driver
            .is_in_a_chase()
            .then(|| usual_frames_of_a_chase(at.frame as u64));
        let frames = self.command.frames.or(usual).filter(|_| at.has_frames);
        let [first, last] = frames
            .unwrap_or([0; 2])
            .map(|frame| (frame as usize).min(LAST_FRAME));
        for frame in (first..=last)
            .filter(|_| self.exported.is_none())
            .collect::<Vec<usize>>()
        {
            frames
                .into_iter()
                .for_each(|_| driver.head_for_frame(frame));
            driver.finish_work()?;
            let Some(mut trace) = driver.trace() else {
                break;
            };
            while trace.advance() {}
            rows.append(&mut trace.sheet.rows);
            self.exported = (frame == last).then(|| Sheet {
                rows: std::mem::take(&mut rows),
                ..trace.sheet
            });
        }
        Ok(())
    }
}

pub(super) fn run(command: &MarkCommand, inputs: &mut Inputs) -> Result<Report, Failure> {
    let (mut app, scene) = command.opening.open_a_scene(&command.source, inputs)?;
    let source = scene
        .content
        .by_hand()
        .map_err(|problem| problem.at(source::name(&command.source)))?;
    let followed = app
        .workspace
        .session()
        .and_then(|session| session.lab.model_mut().followed_content().by_hand().ok());
    let mut keys = Keys {
        followed,
        command,
        app,
        scene,
        source,
        exported: None,
        variants: None,
        versions: Vec::new(),
    };
    let columns = [
        "file",
        "version",
        "correct",
        "right_rows",
        "rows",
        "first_wrong_row",
        "why",
    ];
    let (mut results, mut entries, mut lines) = (
        Sheet::new(&columns, &[], []),
        Vec::<Value>::new(),
        Vec::new(),
    );
    for file in &command.answers {
        let name = file.display().to_string();
        match keys.mark(file, inputs) {
            Ok((
                Marked {
                    first_wrong,
                    right_rows,
                    rows,
                    ..
                },
                version,
            )) => {
                let (is_right, (wrong_row, why)) = (first_wrong.is_none(), first_wrong.unzip());
                lines.push(match wrong_row.zip(why.as_ref()) {
                    Some((row, why)) => format!("{name}: row {row} is wrong. {why}"),
                    None => format!("{name}: right, in all {rows} rows"),
                });
                entries.push(json!({ "file": name, "version": version, "correct": is_right, "right_rows": right_rows, "rows": rows, "first_wrong_row": wrong_row, "why": why }));
                let [version, wrong_row] =
                    [version, wrong_row].map(|number| number.map(|number| number as u64));
                results.rows.push(row![
                    name,
                    version,
                    if is_right { "yes" } else { "no" },
                    right_rows as u64,
                    rows as u64,
                    wrong_row,
                    why
                ]);
            }
            Err(problem) if command.answers.len() == 1 => return Err(problem.at(name).into()),
            // One student's stray file must not hold up the class.
            Err(problem) => {
                inputs.warn(format!("{name}: {problem}"));
                lines.push(format!("{name}: not marked"));
                entries.push(json!({ "file": name, "correct": null, "first_wrong_row": null, "why": problem.to_string() }));
                results.rows.push(row![
                    name,
                    "",
                    "not marked",
                    "",
                    "",
                    "",
                    problem.to_string()
                ]);
            }
        }
    }
    let table = as_csv(&results)?;
    if let Some(out) = &command.out {
        inputs.write_all(&[(out.clone(), table.clone())])?;
        lines.push(format!("wrote {}", out.display()));
    }
    Ok(match &entries[..] {
        [only] => Report {
            text: lines.join("\n"),
            json: only.to_string(),
        },
        _ => Report {
            text: if command.out.is_some() {
                lines.join("\n")
            } else {
                String::from_utf8_lossy(&table).trim_end().into()
            },
            json: json!({ "results": entries }).to_string(),
        },
    })
}
