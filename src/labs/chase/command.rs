//! `sweepstar chase`

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::file::{PERIOD, SPEED};
use super::scene::ChaseScene;
use crate::chase::{Chase, Outcome, Policy, Run, Timers};
use crate::formats::{Problem, within};
use crate::lab::{Console, Failure, Report, SecondsFlag, aligned};
use crate::labs::search::MapFlags;
use crate::language::t;

#[derive(Args)]
pub(crate) struct ChaseCommand {
    source: PathBuf,
    #[arg(long)]
    resume: bool,
    #[command(flatten)]
    flags: ChaseFlags,
    #[command(flatten)]
    limit: SecondsFlag,
    #[command(flatten, next_help_heading = "For a map or a graph")]
    map: MapFlags,
}

#[derive(Args, Default, PartialEq)]
pub(crate) struct ChaseFlags {
    #[arg(long)]
    pub policy: Option<Policy>,
    #[arg(long, value_name = "PX_PER_S", allow_hyphen_values = true)]
    speed: Option<f64>,
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    period: Option<f64>,
    #[arg(long, value_name = "N")]
    monsters: Option<u32>,
    #[arg(long)]
    timers: Option<Timers>,
}

impl ChaseFlags {
    pub fn apply(&self, scene: &mut ChaseScene) -> Result<(), Problem> {
        let tuning = &mut scene.setup.tuning;
        tuning.speed = within("--speed", self.speed.unwrap_or(tuning.speed), SPEED)?;
        tuning.period = within("--period", self.period.unwrap_or(tuning.period), PERIOD)?;
        scene.setup.crowd.policy = self.policy.unwrap_or(scene.setup.crowd.policy);
        scene.setup.crowd.timers = self.timers.unwrap_or(scene.setup.crowd.timers);
        if let Some(count) = self.monsters {
            scene.set_monster_count("--monsters", count)?;
        }
        Ok(())
    }
}

pub(crate) fn run_command(
    command: &ChaseCommand,
    console: &mut dyn Console,
) -> Result<Report, Failure> {
    console.read_maps_with(&command.map.options);
    let name = console.name_of(&command.source);
    let mut scene: ChaseScene = match console.load(&command.source)?.content.take() {
        Ok(_) if command.map != MapFlags::default() => {
            return Err(Failure::BadUsage(t!("chase-takes-no-map-flags", name)));
        }
        Ok(scene) => scene,
        Err(other) => {
            let mut map =
                (other.take()).map_err(|other| console.wrong_kind(&command.source, &other))?;
            command
                .map
                .apply(&mut map)
                .map_err(|problem| problem.at(&name))?;
            if map.start.zip(map.goal).is_none() {
                return Err(Failure::BadUsage(t!("chase-needs-start-and-goal", name)));
            }
            ChaseScene::on_a_map(&map).map_err(|problem| problem.at(&name))?
        }
    };
    command.flags.apply(&mut scene)?;

    let limit = command.limit.seconds()?.unwrap_or(60.0);
    let saved = scene.state.as_deref().map(|state| &state.chase);
    let warning = match (saved, command.resume) {
        (Some(chase), false) => Some(t!("chase-not-resumed", frame = chase.ticks().to_string())),
        (None, true) => Some(t!("chase-nothing-to-resume").into()),
        _ => None,
    };
    console.warn_of(&command.source, warning.as_slice());
    let (policy, resumed) = (scene.setup.crowd.policy, saved.filter(|_| command.resume));
    let mut run = match resumed {
        Some(chase) => Run::with_its_crowd(chase, policy, limit),
        None => {
            let level = scene.setup.clone().afresh().level;
            Run::new(&level, policy, scene.setup.tuning, limit)
        }
    };
    run.input = scene.setup.quiet_input();

    let Outcome {
        arrived,
        seconds,
        totals,
    } = loop {
        match run.work() {
            Some(outcome) => break outcome,
            None => console.show_progress(&|| run.progress()),
        }
    };

    Ok(Report {
        text: aligned(&[
            (
                t!("chase-report-policy"),
                scene.setup.crowd.policy.title().to_lowercase(),
            ),
            (
                t!("chase-report-arrived"),
                t!(
                    "chase-report-arrival",
                    arrived,
                    seconds = format!("{seconds:.2}")
                ),
            ),
            (
                t!("chase-report-walked"),
                format!("{:.1} px", totals.walked),
            ),
            (t!("chase-report-reversals"), totals.reversals.to_string()),
            (
                t!("chase-report-forced"),
                totals.forced_advances.to_string(),
            ),
            (t!("chase-report-searches"), totals.searches.to_string()),
            (t!("chase-report-expanded"), totals.expanded.to_string()),
            (
                t!("chase-report-monsters"),
                (scene.setup.crowd.extras + 1).to_string(),
            ),
            (t!("chase-report-expanded-by-all"), run.expanded.to_string()),
            (
                t!("chase-report-most-in-a-frame"),
                run.most_expanded_in_a_frame.to_string(),
            ),
        ]),
        json: json!({
            "arrived": arrived,
            "seconds": seconds,
            "walked": totals.walked,
            "reversals": totals.reversals,
            "forced_advances": totals.forced_advances,
            "searches": totals.searches,
            "expanded": totals.expanded,
            "monsters": scene.setup.crowd.extras + 1, "from_frame": resumed.map_or(0, Chase::ticks),
            "expanded_by_all": run.expanded,
            "most_expanded_in_a_frame": run.most_expanded_in_a_frame,
        })
        .to_string(),
    })
}
