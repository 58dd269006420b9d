//! What the user says about a map file that the file cannot say itself.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub(crate) struct MapOptions {
    #[arg(
        long,
        value_name = "LIST",
        allow_hyphen_values = true,
        conflicts_with = "floor"
    )]
    pub walls: Option<String>,
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub floor: Option<String>,
    #[arg(long, value_name = "N")]
    pub threshold: Option<u8>,
    #[arg(long = "as", value_name = "SHAPE")]
    pub shape: Option<Shape>,
    #[arg(long)]
    pub directed: bool,
    /// The window opens an unclear map with a warning, since its legend can be put right there.
    #[arg(skip)]
    pub may_guess: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shape {
    Maze,
    Graph,
}

impl MapOptions {
    pub fn for_the_window() -> Self {
        Self {
            may_guess: true,
            ..Self::default()
        }
    }

    pub fn has_a_legend(&self) -> bool {
        self.walls.is_some() || self.floor.is_some()
    }

    pub fn says_anything(&self) -> bool {
        self.has_a_legend() || self.threshold.is_some() || self.shape.is_some() || self.directed
    }

    /// Flags win over a scene's keys.
    pub fn over(&self, keys: Self) -> Self {
        let legend = if self.has_a_legend() { self } else { &keys };
        Self {
            walls: legend.walls.clone(),
            floor: legend.floor.clone(),
            threshold: self.threshold.or(keys.threshold),
            shape: self.shape.or(keys.shape),
            directed: self.directed || keys.directed,
            may_guess: self.may_guess,
        }
    }
}
