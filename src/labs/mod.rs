//! The labs, and the one list of them.

pub(crate) mod chase;
pub(crate) mod code;
pub(crate) mod meteors;
#[cfg(test)]
mod preset_claims;
pub(crate) mod presets;
#[cfg(test)]
mod replay_tests;
pub(crate) mod search;

use crate::lab::{LabKind, LabScene};

/// In the order of their tabs. The last runs a student's code on the scenes of the others.
pub(crate) const LABS: [&LabKind; 4] = [&meteors::KIND, &search::KIND, &chase::KIND, &code::KIND];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Content {
    Meteors(meteors::MeteorScene),
    Search(search::SearchScene),
    Chase(chase::ChaseScene),
    Code(code::CodeScene),
}

impl Content {
    /// Without any code that came with it.
    pub fn subject(&self) -> &Self {
        match self {
            Self::Code(scene) => &scene.subject,
            own => own,
        }
    }
}

impl std::ops::Deref for Content {
    type Target = dyn LabScene;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Meteors(scene) => scene,
            Self::Search(scene) => scene,
            Self::Chase(scene) => scene,
            Self::Code(scene) => scene,
        }
    }
}

/// Every name that a step has in some lab.
pub(crate) fn every_step_name() -> impl Iterator<Item = &'static str> {
    LABS.into_iter().flat_map(|lab| lab.step_names[0]).copied()
}
