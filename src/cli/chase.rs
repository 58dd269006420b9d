//! `sweepstar chase`

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{Failure, Report, source, table};
use crate::TICKS_PER_SECOND;
use crate::chase::{Chase, Outcome, Policy};
use crate::files::{ChaseScene, Content, PERIOD, Problem, SPEED, within};

#[derive(Args)]
pub(super) struct ChaseCommand {
    /// A scene file of kind `chase`, or a preset
    source: PathBuf,
    #[command(flatten)]
    flags: ChaseFlags,
}

#[derive(Args, Default, PartialEq)]
pub(super) struct ChaseFlags {
    /// How the monster joins a fresh path [default: the scene's, or nearest]
    #[arg(long)]
    pub policy: Option<Policy>,
    /// The monster's speed [default: the scene's, or 107]
    #[arg(long, value_name = "PX_PER_S", allow_hyphen_values = true)]
    speed: Option<f64>,
    /// The time between repaths, where 0 is every frame [default: the scene's, or 1]
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    period: Option<f64>,
    /// How long to chase at most [default: 60]. The window and `export` open at this time
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seconds: Option<f64>,
}

impl ChaseFlags {
    pub fn apply(&self, scene: &mut ChaseScene) -> Result<(), Problem> {
        let tuning = &mut scene.tuning;
        tuning.speed = within("--speed", self.speed.unwrap_or(tuning.speed), SPEED)?;
        tuning.period = within("--period", self.period.unwrap_or(tuning.period), PERIOD)?;
        scene.policy = self.policy.unwrap_or(scene.policy);
        within("--seconds", self.seconds.unwrap_or(0.0), 0.0..=3600.0).map(drop)
    }

    /// The frame at `--seconds`.
    pub fn frame(&self) -> Option<usize> {
        self.seconds
            .map(|seconds| (seconds * TICKS_PER_SECOND).round() as usize)
    }
}

pub(super) fn run(command: &ChaseCommand) -> Result<Report, Failure> {
    let mut scene = match source::load(&command.source)?.content {
        Content::Chase(scene) => scene,
        other => return Err(source::wrong_kind(&command.source, &other).into()),
    };
    command.flags.apply(&mut scene)?;

    let limit = command.flags.seconds.unwrap_or(60.0);
    let Outcome {
        arrived,
        seconds,
        totals,
    } = Chase::run(&scene.level, scene.policy, scene.tuning, limit);
    let verdict = if arrived { "yes, after" } else { "no, not in" };
    Ok(Report {
        text: table(&[
            ("policy", scene.policy.title().to_lowercase()),
            ("arrived", format!("{verdict} {seconds:.2} s")),
            ("walked", format!("{:.1} px", totals.walked)),
            ("reversals", totals.reversals.to_string()),
            ("forced advances", totals.forced_advances.to_string()),
            ("searches", totals.searches.to_string()),
            ("nodes expanded", totals.expanded.to_string()),
        ]),
        json: json!({
            "arrived": arrived,
            "seconds": seconds,
            "walked": totals.walked,
            "reversals": totals.reversals,
            "forced_advances": totals.forced_advances,
            "searches": totals.searches,
            "expanded": totals.expanded,
        })
        .to_string(),
    })
}
