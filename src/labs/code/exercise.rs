//! The three functions that a student can write.

use std::sync::LazyLock;

use super::subject::Subject;
use crate::formats::{MapOptions, no_files, toml_text};
use crate::lab::scene_file::SceneReader;
use crate::lab::{Content, LabKind, Scene, preset_files};
use crate::labs::{chase, meteors, search};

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
        match Subject::of(subject) {
            Subject::Meteors(_) => Self::Sweep,
            Subject::Search(_) => Self::Path,
            Subject::Chase(_) => Self::Repath,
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
        match self {
            Self::Sweep => &meteors::KIND,
            Self::Path => &search::KIND,
            Self::Repath => &chase::KIND,
        }
    }

    /// What it runs on until its lab has a scene open.
    pub fn first_scene(self) -> &'static Scene {
        static SCENES: LazyLock<[Scene; 3]> =
            LazyLock::new(|| Exercise::ALL.map(Exercise::read_first_scene));
        &SCENES[self as usize]
    }

    fn read_first_scene(self) -> Scene {
        let name = match self {
            Self::Sweep => "eight-sprites",
            Self::Path => "waypoints",
            Self::Repath => "back-and-forth",
        };
        let (text, options) = (preset_files::text_of(name), &MapOptions::default());
        let reader = SceneReader {
            kinds: &[self.lab()],
            beside: &no_files,
            options,
        };
        let scene = toml_text::parse(&text).and_then(|table| reader.read(name, table, &text));
        scene.expect("a test reads each preset")
    }
}
