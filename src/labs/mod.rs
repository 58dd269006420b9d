//! The labs, and the one list of them.

pub(crate) mod chase;
pub(crate) mod code;
pub(crate) mod meteors;
#[cfg(test)]
mod preset_claims;
pub(crate) mod presets;
mod reading;
#[cfg(test)]
mod replay_tests;
pub(crate) mod search;

use crate::lab::LabKind;
pub(crate) use reading::{AnyStep, read_parsed, read_scene, read_scene_with, read_toml};

/// In the order of their tabs. The last runs a student's code on the scenes of the others.
pub(crate) const LABS: [&LabKind; 4] = [&meteors::KIND, &search::KIND, &chase::KIND, &code::KIND];
