//! What a lab is, and the one list of them.
pub(crate) use command::{Console, Failure, Report, aligned, first_few, to_json, without_effect};
pub(crate) use kind::LabKind;
use kind::LabScene;
pub(crate) use lab::{Lab, Tab, pick, spell};
pub(crate) use lights::{Finding, Lights};
pub(crate) use model::{Changes, Job, Model, Quiz, Revision};
pub(crate) use panel::Panel;
pub(crate) use panel_io::{Audience, PanelContext, PanelOutput};
pub(crate) use panels::arrangement::{EVERY_PANEL, Layout, UNFOLDED_PANELS};
pub(crate) use panels::phone::{LOWEST_STAGE, Room, SPACE};
pub(crate) use question::{Choice, Question, YES_OR_NO, among, least};
pub(crate) use readout::{
    Code, Counter, Marks, Narration, Readout, TimeUnit, Track, code_line, narration, say,
};
pub(crate) use scene::Scene;
pub(crate) use seconds::SecondsFlag;
pub(crate) use session::LabSession;
pub(crate) use term::Term;
pub(crate) use topic::Topic;
pub(crate) use view_table::{GrowthChoices, LAST_FRAME, View, check_step};

pub(crate) mod by_hand;
pub(crate) mod chase;
pub(crate) mod code;
mod command;
mod kind;
mod lab;
mod lights;
pub(crate) mod meteors;
mod model;
mod panel;
mod panel_io;
pub(crate) mod panels;
#[cfg(test)]
mod preset_claims;
pub(crate) mod presets;
mod question;
mod readout;
pub(crate) mod released;
#[cfg(test)]
mod replay_tests;
mod scene;
pub(crate) mod search;
mod seconds;
mod session;
mod term;
mod topic;
mod view_table;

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
