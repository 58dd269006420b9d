//! `sweepstar sweep`

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::progress::Progress;
use super::{Failure, Report, first_few, source, table, to_json};
use crate::collision::{Axis, BroadPhase, Counts, Detection, Hit, NarrowPhase, Sort};
use crate::files::{Content, MeteorScene, Problem};

#[derive(Args)]
pub(super) struct SweepCommand {
    /// A scene file of kind `sweep`, or a preset
    source: PathBuf,
    /// The broad phase [default: the scene's, or sweep]
    #[arg(long)]
    algorithm: Option<BroadPhase>,
    #[command(flatten)]
    flags: SweepFlags,
}

#[derive(Args, Default, PartialEq)]
pub(super) struct SweepFlags {
    /// The narrow phase [default: the scene's, or mask]
    #[arg(long)]
    narrow: Option<NarrowPhase>,
    /// The axis that a sweep runs along [default: the scene's, or x]
    #[arg(long)]
    axis: Option<Axis>,
    /// How a sweep sorts [default: the scene's, or merge]
    #[arg(long)]
    sort: Option<Sort>,
}

impl SweepFlags {
    pub fn apply(&self, algorithm: Option<BroadPhase>, scene: &mut MeteorScene) {
        let settings = &mut scene.settings;
        settings.broad = algorithm.unwrap_or(settings.broad);
        settings.narrow = self.narrow.unwrap_or(settings.narrow);
        settings.axis = self.axis.unwrap_or(settings.axis);
        settings.sort = self.sort.unwrap_or(settings.sort);
    }
}

/// A struct, since a million hits as `serde_json::Value`s would take 10 times the memory.
#[derive(Serialize)]
struct Answer {
    sprites: usize,
    checks: u64,
    narrow_tests: u64,
    sort_comparisons: u64,
    hits: Vec<Hit>,
}

pub(super) fn run(command: &SweepCommand) -> Result<Report, Failure> {
    let mut scene = match source::load(&command.source)?.content {
        Content::Meteors(scene) => scene,
        other => return Err(source::wrong_kind(&command.source, &other).into()),
    };
    command.flags.apply(command.algorithm, &mut scene);

    let game = scene.game();
    let sprites = game.sprites();
    let mut counts = Counts::default();
    let (mut detection, mut progress) = (
        Detection::after(game.method(), game.last_order().to_vec()),
        Progress::new(),
    );
    while detection.advance(&sprites, &mut counts) {
        progress.show(|| detection.progress());
    }
    let hits = detection.into_hits();
    let hits = hits.map_err(|excess| Problem::new(excess).at(source::name(&command.source)))?;

    let pairs = first_few(hits.iter().map(|(a, b)| format!("[{a}, {b}]")), " ");
    Ok(Report {
        text: table(&[
            ("broad phase", scene.settings.broad.title().to_lowercase()),
            ("sprites", sprites.len().to_string()),
            ("sort comparisons", counts.sort_comparisons.to_string()),
            ("checks", counts.checks.to_string()),
            ("narrow tests", counts.narrow_tests.to_string()),
            ("hits", format!("{}  {pairs}", hits.len()).trim_end().into()),
        ]),
        json: to_json(&Answer {
            sprites: sprites.len(),
            checks: counts.checks,
            narrow_tests: counts.narrow_tests,
            sort_comparisons: counts.sort_comparisons,
            hits,
        }),
    })
}
