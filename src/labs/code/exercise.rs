//! The three functions that a student can write.

use crate::lab::{LabKind, Scene};
use crate::labs::{Content, LABS, presets};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Exercise {
    Sweep,
    Path,
    Repath,
}

impl Exercise {
    /// In the order of their labs.
    pub const ALL: [Self; 3] = [Self::Sweep, Self::Path, Self::Repath];

    pub fn on(subject: &Content) -> Self {
        match subject {
            Content::Meteors(_) => Self::Sweep,
            Content::Search(_) => Self::Path,
            Content::Chase(_) => Self::Repath,
            Content::Code(scene) => Self::on(&scene.subject),
        }
    }

    /// A `repath` may have a `find_path` to help it, so the later exercise wins.
    pub fn solved_by(source: &str) -> Option<Self> {
        (Self::ALL.into_iter()).rfind(|exercise| exercise.is_defined_in(source))
    }

    pub fn is_defined_in(self, source: &str) -> bool {
        source.lines().any(|line| {
            let rest = line.strip_prefix("def ").map_or(line, str::trim_start);
            rest.strip_prefix(self.function())
                .is_some_and(|rest| rest.trim_start().starts_with(['(', '=']))
        })
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Sweep => "sweep",
            Self::Path => "path",
            Self::Repath => "repath",
        }
    }

    pub fn function(self) -> &'static str {
        match self {
            Self::Sweep => "find_pairs",
            Self::Path => "find_path",
            Self::Repath => "repath",
        }
    }

    pub fn lab(self) -> &'static LabKind {
        LABS[self as usize]
    }

    /// What it runs on until its lab has a scene open.
    pub fn first_scene(self) -> &'static Scene {
        let name = match self {
            Self::Sweep => "eight-sprites",
            Self::Path => "waypoints",
            Self::Repath => "back-and-forth",
        };
        presets::find(name).expect("these are presets")
    }
}
