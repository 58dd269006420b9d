//! The commands and their flags.

use std::path::{Path, PathBuf};

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::chase::{ChaseCommand, ChaseFlags};
use super::export::ExportCommand;
use super::path::{PathCommand, PathFlags};
use super::sweep::{SweepCommand, SweepFlags};
use super::{Failure, source};
use crate::files::{Content, Scene};
use crate::ui::{App, Theme};

const EXAMPLES: &str = "\
Examples:
  sweepstar                                   play the meteor game
  sweepstar back-and-forth                    open a preset
  sweepstar sweep eight-sprites --json        count one frame's checks
  sweepstar path maze.txt --from 0,0 --to 9,4
  sweepstar export around-the-wall --step 30 --out slide.png";

/// Pause a real game on any frame, and step inside sweep and prune, A* and a monster's repathing.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A file or preset to open in the window
    pub source: Option<PathBuf>,
    #[command(flatten)]
    pub flags: SceneFlags,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// List the built-in scenes
    Presets {
        #[command(flatten)]
        output: Output,
    },
    /// Find the hits in one frame, and count the work
    Sweep {
        #[command(flatten)]
        command: SweepCommand,
        #[command(flatten)]
        output: Output,
    },
    /// Find a path with A*
    Path {
        #[command(flatten)]
        command: PathCommand,
        #[command(flatten)]
        output: Output,
    },
    /// Let a monster chase its target
    Chase {
        #[command(flatten)]
        command: ChaseCommand,
        #[command(flatten)]
        output: Output,
    },
    /// Draw any frame and step to a picture, with no display
    Export {
        #[command(flatten)]
        command: ExportCommand,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(Args)]
pub(super) struct Output {
    /// Print one JSON value in place of the report
    #[arg(long)]
    pub json: bool,
}

/// The flags of every kind of scene, for the commands that open any kind.
#[derive(Args)]
#[command(next_help_heading = "Flags of the scene's own command")]
pub(super) struct SceneFlags {
    /// The broad phase, or the search
    #[arg(long)]
    algorithm: Option<String>,
    /// A Moving AI scenario file, whose queries can then be picked
    #[arg(long, value_name = "FILE")]
    scen: Option<PathBuf>,
    #[command(flatten)]
    sweep: SweepFlags,
    #[command(flatten)]
    path: PathFlags,
    #[command(flatten)]
    pub chase: ChaseFlags,
}

impl SceneFlags {
    /// The interface, opened on a scene.
    pub fn open(&self, source: &Path, theme: Theme) -> Result<App, Failure> {
        let mut app = App::new(&self.load(source)?, theme);
        if let Some(scen) = &self.scen {
            let added = source::read(scen).and_then(|bytes| app.add_queries(&bytes));
            added.map_err(|problem| problem.at(scen.display()))?;
        }
        Ok(app)
    }

    /// Loads a scene, and lets the flags override it.
    fn load(&self, source: &Path) -> Result<Scene, Failure> {
        let mut scene = source::load_to_show(source)?;
        let own_command = scene.content.command();
        let given = [
            ("sweep", self.sweep != SweepFlags::default()),
            ("path", self.path != PathFlags::default()),
            ("chase", self.chase != ChaseFlags::default()),
        ];
        if let Some((other, _)) = given
            .iter()
            .find(|&&(name, given)| given && name != own_command)
        {
            return Err(Failure::BadUsage(format!(
                "{} takes the flags of `{own_command}`, not those of `{other}`",
                source.display()
            )));
        }

        if self.algorithm.is_some() || given.iter().any(|&(_, given)| given) {
            // The note was written for the scene's own settings.
            scene.note.clear();
        }

        match &mut scene.content {
            Content::Meteors(meteors) => self.sweep.apply(self.algorithm()?, meteors),
            Content::Search(search) => {
                let checked = self.path.apply(self.algorithm()?, search);
                checked.map_err(|problem| problem.at(source.display()))?;
            }
            Content::Chase(_) if self.algorithm.is_some() => {
                return Err(Failure::BadUsage(
                    "a chase takes --policy, not --algorithm".into(),
                ));
            }
            Content::Chase(chase) => {
                self.chase.apply(chase)?;
                if self.chase.policy.is_some() {
                    scene.view.compare.clear();
                }
            }
        }
        Ok(scene)
    }

    fn algorithm<T: ValueEnum>(&self) -> Result<Option<T>, Failure> {
        let parse = |name: &String| {
            T::from_str(name, true).map_err(|_| {
                let values = T::value_variants().iter().filter_map(T::to_possible_value);
                let names: Vec<String> = values.map(|value| value.get_name().into()).collect();
                let names = names.join(", ");
                Failure::BadUsage(format!(
                    "--algorithm is `{name}`, but this scene takes: {names}"
                ))
            })
        };
        self.algorithm.as_ref().map(parse).transpose()
    }
}
