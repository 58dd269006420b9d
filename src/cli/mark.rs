//! `sweepstar mark`

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use super::export::{parse_range, usual_frames_of_a_chase};
use super::opening::Opening;
use super::outputs::{Kind, Outputs};
use super::source::{self, Inputs};
use crate::export::as_csv;
use crate::formats::{Problem, Row, Sheet, quoted, row, within};
use crate::labs::by_hand::{
    ByHand, FilledTable, MOST_VARIANTS, Marked, Variants, in_any_language, mark,
};
use crate::labs::{Console, Failure, LAST_FRAME, Report, Scene};
use crate::language::t;
use crate::shell::App;

#[derive(Args)]
pub(super) struct MarkCommand {
    source: PathBuf,
    #[arg(required = true, value_name = "ANSWERS.csv")]
    answers: Vec<PathBuf>,
    #[arg(long, value_name = "RESULTS.csv")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_VARIANTS as i64))]
    variant: Option<u16>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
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

/// With the version that it was marked as.
type Outcome = Result<(Marked, Option<usize>), Problem>;

impl Keys<'_> {
    fn mark(&mut self, file: &[u8]) -> Outcome {
        let mut warnings = Vec::new();
        let needed = &self
            .source
            .working()
            .table
            .columns
            .iter()
            .find(|column| ["node", "result"].contains(&column.as_str()));
        let table = FilledTable::read(file, needed.map_or("", String::as_str), &mut warnings)?;
        table.check_it_is_for(&*self.source)?;
        let version = self.version_of(&table)?;
        let mut marked = match version {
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
        marked.warnings = [warnings, marked.warnings].concat();
        Ok((marked, version))
    }

    fn version_of(&self, table: &FilledTable) -> Result<Option<usize>, Problem> {
        let Some(number) = table.first_in("version") else {
            return Ok(self.command.variant.map(usize::from));
        };
        // The scene file of one version is its own source.
        let title = &self.scene.title;
        if in_any_language(|| title.ends_with(&t!("sheet-version-title", title = "", number))) {
            return Ok(None);
        }
        let number = number
            .parse()
            .map_err(|_| Problem::new(t!("mark-version-is-no-number", version = quoted(number))))?;
        let number = within(t!("mark-its-version"), number, 1.0..=MOST_VARIANTS as f64)?;
        Ok(Some(number as usize))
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

fn result_row(file: String, outcome: Outcome) -> Row {
    let (marked, version) = match outcome {
        Ok(marked) => marked,
        Err(problem) => return row![file, "", "not marked", "", "", "", problem.to_string()],
    };
    let (wrong_row, why) = marked.first_wrong.unzip();
    let [version, wrong_row] =
        [version, wrong_row].map(|number| number.map(|number| number as u64));
    row![
        file,
        version,
        if why.is_none() { "yes" } else { "no" },
        marked.right_rows as u64,
        marked.rows as u64,
        wrong_row,
        why
    ]
}

pub(super) fn run(command: &MarkCommand, inputs: &mut Inputs) -> Result<Report, Failure> {
    inputs.refuse(
        &["--present", "--by-hand", "--reveal"],
        t!("terminal-kind-marks"),
    )?;
    let (mut app, scene) = command.opening.open_a_scene(&command.source, inputs)?;
    // On a second run, `*.csv` takes in the results too. The claim refuses a student's file.
    let results_file = command.out.as_ref().and_then(|out| out.canonicalize().ok());
    let is_an_answer =
        |file: &&PathBuf| results_file.is_none() || file.canonicalize().ok() != results_file;
    let answers: Vec<&PathBuf> = command.answers.iter().filter(is_an_answer).collect();
    let claim = |out: &PathBuf| Outputs::default().claim(out, Kind::Marks, inputs);
    let out = command.out.as_ref().map(claim).transpose()?;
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
    for file in answers {
        let name = file.display().to_string();
        let outcome = inputs.read(file).and_then(|bytes| keys.mark(&bytes));
        match &outcome {
            Ok((marked, version)) => {
                let Marked {
                    first_wrong,
                    right_rows,
                    rows,
                    warnings,
                } = marked;
                inputs.warn_of(file, warnings);
                let (wrong_row, why) = first_wrong.clone().unzip();
                lines.push(match first_wrong {
                    Some((row, why)) => {
                        t!("mark-file-wrong", file = name, row = row.to_string(), why)
                    }
                    None => t!("mark-file-right", file = name, rows = rows.to_string()),
                });
                entries.push(json!({ "file": name, "version": version, "correct": why.is_none(), "right_rows": right_rows, "rows": rows, "first_wrong_row": wrong_row, "why": why }));
            }
            Err(problem) if command.answers.len() == 1 => {
                // An earlier run's marks must not pass for this one's.
                if let Some(out) =
                    out.filter(|_| command.out.as_ref().is_some_and(|out| out.exists()))
                {
                    results
                        .rows
                        .push(result_row(name.clone(), Err(problem.clone())));
                    out.write(&as_csv(&results)?)?;
                }
                return Err(problem.clone().at(name).into());
            }
            // One student's stray file must not hold up the class.
            Err(problem) => {
                inputs.warn(format!("{name}: {problem}"));
                lines.push(t!("mark-file-not-marked", file = name));
                entries.push(json!({ "file": name, "correct": null, "first_wrong_row": null, "why": problem.to_string() }));
            }
        }
        results.rows.push(result_row(name, outcome));
    }
    let table = as_csv(&results)?;
    if let Some((out, path)) = out.zip(command.out.as_ref()) {
        out.write(&table)?;
        lines.push(t!("mark-wrote", file = path.display().to_string()));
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
