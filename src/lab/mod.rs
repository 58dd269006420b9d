//! What any lab is, and the panels around its stage. It knows no particular lab.

pub(crate) mod by_hand;
mod choices;
mod command;
mod content;
mod figure;
mod kind;
mod lights;
mod measurement;
mod options;
mod panel;
mod panel_io;
pub(crate) mod panels;
mod parts;
pub(crate) mod preset_files;
mod question;
mod readout;
pub(crate) mod released;
mod run;
mod scene;
pub(crate) mod scene_file;
mod seconds;
mod session;
mod simple_controls;
mod tab;
mod term;
mod topic;
mod view_table;

pub(crate) use choices::{pick, spell};
pub(crate) use command::{Console, Failure, Report, aligned, first_few, to_json, without_effect};
pub(crate) use content::{Content, LabScene};
pub(crate) use figure::{Figure, FigurePart};
pub(crate) use kind::LabKind;
pub(crate) use lights::{Finding, Lights};
pub(crate) use measurement::Measurement;
pub(crate) use options::{OptionKeys, Options};
pub(crate) use panel::Panel;
pub(crate) use panel_io::{Audience, PanelContext, PanelOutput, Request};
pub(crate) use panels::arrangement::{Detail, EVERY_PANEL, Layout, UNFOLDED_PANELS};
pub(crate) use panels::phone::{LOWEST_STAGE, Room, SPACE};
pub(crate) use parts::{Lab, LabParts, LabView, Model, ViewParts};
pub(crate) use question::{Choice, Question, YES_OR_NO, among, least};
pub(crate) use readout::{
    Code, Counter, Marks, Narration, NextEvent, Readout, TimeUnit, Track, code_line, narration, say,
};
pub(crate) use run::{Job, Quiz, Run};
pub(crate) use scene::Scene;
pub(crate) use seconds::SecondsFlag;
pub(crate) use session::LabSession;
pub(crate) use simple_controls::SimpleControls;
pub(crate) use tab::{Tab, TabLabel};
pub(crate) use term::Term;
pub(crate) use topic::Topic;
pub(crate) use view_table::{LAST_FRAME, View, check_step};
