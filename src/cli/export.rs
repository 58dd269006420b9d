//! `sweepstar export`

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::arguments::SceneFlags;
use super::{Failure, Report};
use crate::export;
use crate::files::Problem;
use crate::ui::{Part, Theme};

const SIDE: std::ops::RangeInclusive<usize> = 64..=8192;
/// One hour.
const LAST_FRAME: i64 = 216_000;

#[derive(Args)]
pub(super) struct ExportCommand {
    /// A file or a preset
    source: PathBuf,
    /// The PNG file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The frame, from 0. In a search, the expansion
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=LAST_FRAME))]
    frame: Option<u32>,
    /// The step inside the frame, from 1. At 0, the frame as a whole. Past the end, the last
    #[arg(long, value_name = "N")]
    step: Option<u64>,
    /// The size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    size: [usize; 2],
    #[arg(long, default_value = "dark")]
    theme: Theme,
    /// What to draw
    #[arg(long, default_value = "window")]
    view: Part,
    #[command(flatten)]
    flags: SceneFlags,
}

fn parse_size(text: &str) -> Result<[usize; 2], String> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|pixels| SIDE.contains(pixels))
    };
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(w, h)| Some([side(w)?, side(h)?]));
    let (least, most) = SIDE.into_inner();
    sides.ok_or(format!(
        "write it like 1920x1080, with each side from {least} to {most}"
    ))
}

pub(super) fn run(command: &ExportCommand) -> Result<Report, Failure> {
    let out = command.out.display();
    if !command
        .out
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("png"))
    {
        return Err(Failure::BadUsage(format!(
            "--out is {out}, but must end in .png"
        )));
    }
    let mut app = command.flags.open(&command.source, command.theme)?;
    let frame = command.frame.map(|frame| frame as usize);
    app.pause_at(frame.or(command.flags.chase.frame()), command.step);

    let canvas = export::draw(&mut app, command.view, command.theme, command.size);
    let bytes = canvas
        .to_png()
        .map_err(|error| Problem::new(error).at(&out))?;
    write_whole(&command.out, &bytes).map_err(|error| {
        let cause = match error.kind() {
            std::io::ErrorKind::NotFound => Problem::new("its folder does not exist"),
            _ => Problem::new(error),
        };
        cause.at(format!("cannot write {out}"))
    })?;

    let ([width, height], (frame, step, steps)) = (command.size, app.position());
    Ok(Report {
        text: format!("wrote {out}: {width}×{height}, frame {frame}, step {step} of {steps}"),
        json: json!({ "out": out.to_string(), "frame": frame, "step": step, "steps": steps })
            .to_string(),
    })
}

/// A failure part-way leaves any older file as it was.
fn write_whole(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
