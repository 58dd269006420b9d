//! `sweepstar sweep`

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{Failure, Report, first_few, source, table};
use crate::collision::{BroadPhase, Counts, NarrowPhase, detect};
use crate::files::{Content, MeteorScene};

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
}

impl SweepFlags {
    pub fn apply(&self, algorithm: Option<BroadPhase>, scene: &mut MeteorScene) {
        let settings = &mut scene.settings;
        settings.broad = algorithm.unwrap_or(settings.broad);
        settings.narrow = self.narrow.unwrap_or(settings.narrow);
    }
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
    let hits = detect(&sprites, game.method(), &mut counts);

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
        json: json!({
            "sprites": sprites.len(),
            "checks": counts.checks,
            "narrow_tests": counts.narrow_tests,
            "sort_comparisons": counts.sort_comparisons,
            "hits": hits,
        }),
    })
}
