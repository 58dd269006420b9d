//! The commands and their flags.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;

use super::check::{CheckCommand, Language};
use super::export::ExportCommand;
use super::mark::MarkCommand;
use super::opening::Opening;
use super::worksheet::WorksheetCommand;
use crate::labs::chase::ChaseCommand;
use crate::labs::code::Exercise;
use crate::labs::meteors::SweepCommand;
use crate::labs::search::PathCommand;

const EXAMPLES: &str = "\
Examples:
  sweepstar                                   play the meteor game
  sweepstar back-and-forth                    open a preset
  sweepstar astar-by-hand --present           give a lesson
  sweepstar sweep eight-sprites --json        count one frame's checks
  sweepstar path maze.txt --from 0,0 --to 9,4
  sweepstar export around-the-wall --step 30 --out slide.png
  sweepstar export around-the-wall --blank --out homework.csv";

const SWEEP_EXAMPLES: &str = "\
Examples:
  sweepstar sweep eight-sprites --algorithm ordered-pairs
  sweepstar sweep column --axis y --json";

const PATH_EXAMPLES: &str = "\
Examples:
  sweepstar path around-the-wall --algorithm dijkstra
  sweepstar path maze.txt --from 0,0 --to 9,4 --moves 4
  sweepstar path arena.map --scen arena.map.scen";

const CHASE_EXAMPLES: &str = "\
Examples:
  sweepstar chase back-and-forth --policy forced
  sweepstar chase crowd --timers staggered --seconds 10";

const CHECK_EXAMPLES: &str = "\
Examples:
  sweepstar starter sweep > mine.py
  sweepstar check sweep mine.py --out smallest.toml
  sweepstar check path --json -- ./my-astar";

const WORKSHEET_EXAMPLES: &str = "\
Examples:
  sweepstar worksheet romania --out sheet.pdf --key key.pdf
  sweepstar worksheet eight-sprites --variants 30 --out sheets.pdf --key keys.pdf
  sweepstar mark romania handed-in/*.csv --out results.csv";

const EXPORT_EXAMPLES: &str = "\
Examples:
  sweepstar export eight-sprites --step \"prune 2\" --view stage --out prune.svg
  sweepstar export back-and-forth --frames 0..360 --every 3 --out bug.gif
  sweepstar export around-the-wall --view trace --blank --out homework.csv
  sweepstar export from-56-to-8 --slide 3 --size 1920x1080 --out slide.png";

/// Pause a real game on any frame, and step inside sweep and prune, A* and a monster's repathing.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A file, a link, a preset or a lesson to open in the window. A Python file runs only on Run
    pub source: Option<PathBuf>,
    #[command(flatten)]
    pub opening: Opening,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// List the built-in scenes
    Presets {
        #[command(flatten)]
        output: Output,
    },
    /// List the built-in lessons, or check one and print its script
    Lessons {
        /// A lesson's name or file
        source: Option<PathBuf>,
        #[command(flatten)]
        output: Output,
    },
    /// Find the hits in one frame, and count the work
    #[command(after_help = SWEEP_EXAMPLES)]
    Sweep {
        #[command(flatten)]
        command: SweepCommand,
        #[command(flatten)]
        output: Output,
    },
    /// Find a path with A*
    #[command(after_help = PATH_EXAMPLES)]
    Path {
        #[command(flatten)]
        command: PathCommand,
        #[command(flatten)]
        output: Output,
    },
    /// Let a monster chase its target
    #[command(after_help = CHASE_EXAMPLES)]
    Chase {
        #[command(flatten)]
        command: ChaseCommand,
        #[command(flatten)]
        output: Output,
    },
    /// Print a file to start an exercise from
    Starter {
        exercise: Exercise,
        /// The language
        #[arg(long = "in", value_name = "LANGUAGE", default_value = "python")]
        language: Language,
    },
    /// Run a student's code on hundreds of scenes. Exits 0 if it is right, and 3 if it is wrong
    #[command(after_help = CHECK_EXAMPLES)]
    Check {
        #[command(flatten)]
        command: CheckCommand,
        #[command(flatten)]
        output: Output,
    },
    /// Write a picture, an animation or a table, with no display
    #[command(after_help = EXPORT_EXAMPLES)]
    Export {
        #[command(flatten)]
        command: ExportCommand,
        #[command(flatten)]
        output: Output,
    },
    /// Turn a small scene into pages to work by hand, and their key
    #[command(after_help = WORKSHEET_EXAMPLES)]
    Worksheet {
        #[command(flatten)]
        command: WorksheetCommand,
        #[command(flatten)]
        output: Output,
    },
    /// Find the first wrong row in tables that students have filled in
    #[command(after_help = WORKSHEET_EXAMPLES)]
    Mark {
        #[command(flatten)]
        command: MarkCommand,
        #[command(flatten)]
        output: Output,
    },
    /// Print a link that opens a scene or a lesson in the browser
    Link {
        /// A file, a preset or a lesson
        source: PathBuf,
        /// The address at which the web build is served
        #[arg(long, value_name = "URL")]
        site: String,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        opening: Opening,
    },
    /// Print a script that completes commands and flags in a shell
    Completions { shell: Shell },
}

#[derive(Args)]
pub(super) struct Output {
    /// Print one JSON value in place of the report
    #[arg(long)]
    pub json: bool,
}
