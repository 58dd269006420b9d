//! The functions that a student can write.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::subject::Subject;
use crate::formats::{MapOptions, no_files, toml_text};
use crate::lab::scene_file::SceneReader;
use crate::lab::{Content, LabKind, Scene, preset_files};
use crate::labs::search::{Map, SearchScene};
use crate::labs::{chase, meteors, search};
use crate::search::{Graph, Grid, Moves, Terrain};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Exercise {
    Bounce,
    Grid,
    Sweep,
    Path,
    Repath,
}

impl Exercise {
    /// A file may have a function of one exercise to help that of a later one.
    pub const ALL: [Self; 5] = [
        Self::Bounce,
        Self::Grid,
        Self::Sweep,
        Self::Path,
        Self::Repath,
    ];
    /// Those of `grid`, unless the student says otherwise.
    pub const USUAL_MOVES: Moves = Moves::Four;

    /// The first exercise of the scene's lab.
    pub fn on(subject: &Content) -> Self {
        match Subject::of(subject) {
            Subject::Meteors(_) => Self::Sweep,
            Subject::Search(_) => Self::Path,
            Subject::Chase(_) => Self::Repath,
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Sweep => "sweep",
            Self::Path => "path",
            Self::Repath => "repath",
            Self::Grid => "grid",
            Self::Bounce => "bounce",
        }
    }

    /// What its starter calls it.
    pub fn function(self) -> &'static str {
        match self {
            Self::Sweep => "find_pairs",
            Self::Path => "find_path",
            Self::Repath => "repath",
            Self::Grid => "astar",
            Self::Bounce => "bounce",
        }
    }

    pub(super) fn parameters(self) -> usize {
        match self {
            Self::Sweep => 1,
            Self::Bounce => 2,
            Self::Path | Self::Repath | Self::Grid => 3,
        }
    }

    pub fn lab(self) -> &'static LabKind {
        match self {
            Self::Sweep | Self::Bounce => &meteors::KIND,
            Self::Path | Self::Grid => &search::KIND,
            Self::Repath => &chase::KIND,
        }
    }

    /// The scene as this exercise runs on it, if it can.
    pub fn fitted(self, scene: &Content, moves: Moves) -> Option<Content> {
        let scene = scene.subject();
        match self {
            _ if scene.kind().key != self.lab().key => None,
            Self::Grid => with_only_walls_and_floor(scene.get()?, moves).map(Content::from),
            // The function is given one goal.
            Self::Path => {
                let mut scene: SearchScene = scene.get().cloned()?;
                scene.map.set_other_goals(Vec::new());
                Some(scene.into())
            }
            _ => Some(scene.clone()),
        }
    }

    /// What it runs on until its lab has a scene open.
    pub fn first_scene(self) -> &'static Scene {
        static SCENES: LazyLock<[Scene; Exercise::ALL.len()]> =
            LazyLock::new(|| Exercise::ALL.map(Exercise::read_first_scene));
        &SCENES[self as usize]
    }

    fn read_first_scene(self) -> Scene {
        let name = match self {
            Self::Sweep => "eight-sprites",
            Self::Path => "waypoints",
            Self::Repath => "back-and-forth",
            Self::Grid => "around-the-wall",
            Self::Bounce => "equal-meteors",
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

/// Water cannot be entered, so it becomes a wall.
fn with_only_walls_and_floor(scene: &SearchScene, moves: Moves) -> Option<SearchScene> {
    let (query, grid) = (scene.query(), scene.map.as_grid()?);
    let cell = |node| match grid.terrain(node) {
        Terrain::Ground(_) => Terrain::FREE,
        _ if [query.start, query.goal].contains(&node) => Terrain::FREE,
        _ => Terrain::Wall,
    };
    let cells = (0..grid.node_count()).map(cell).collect();
    let grid = Grid::from_cells(grid.width(), cells).with_moves(moves);
    Some(SearchScene {
        start: Some(query.start),
        goal: Some(query.goal),
        ..SearchScene::on(Map::Grid(Arc::new(grid)))
    })
}
