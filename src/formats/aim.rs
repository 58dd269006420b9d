//! A camera's aim, as a file gives it.

use serde::{Deserialize, Serialize};

/// Where the stage's camera looks. With neither `centre` nor `on`, it follows what each step is about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Aim {
    /// 1 fits the whole scene.
    pub zoom: f64,
    pub centre: Option<[f64; 2]>,
    /// Something that a slide could point at.
    pub on: Option<String>,
}

impl Aim {
    pub const MOST_ZOOM: f64 = 100_000.0;
}

impl Default for Aim {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            centre: None,
            on: None,
        }
    }
}
