//! What a lab is, and the one list of them.

pub(crate) mod chase;
#[cfg(feature = "app")]
mod lab;
pub(crate) mod meteors;
mod panel;
#[cfg(feature = "app")]
pub(crate) mod panels;
#[cfg(test)]
mod preset_claims;
pub(crate) mod presets;
#[cfg(feature = "app")]
mod question;
pub(crate) mod released;
#[cfg(test)]
mod replay_tests;
mod scene;
pub(crate) mod search;
#[cfg(feature = "app")]
mod session;
mod term;
mod topic;
mod view_table;

#[cfg(feature = "app")]
pub(crate) use lab::{
    Audience, Changes, Code, Counter, Cue, Job, Lab, Marks, Narration, Quiz, Readout, Revision,
    Tab, Track, pick, say, spell,
};
pub(crate) use panel::Panel;
#[cfg(feature = "app")]
pub(crate) use panels::arrangement::{EVERY_PANEL, Layout, UNFOLDED_PANELS};
#[cfg(feature = "app")]
pub(crate) use panels::phone::{LOWEST_STAGE, Room, SPACE};
#[cfg(feature = "app")]
pub(crate) use question::{Choice, Question, YES_OR_NO, among, least};
pub(crate) use scene::{Content, Scene};
#[cfg(feature = "app")]
pub(crate) use session::LabSession;
pub(crate) use term::Term;
pub(crate) use topic::Topic;
pub(crate) use view_table::{GrowthChoices, LAST_FRAME, View, check_step};
