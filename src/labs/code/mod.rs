//! The "Your code" tab: a student's function, run on the other labs' scenes, stepped and checked.

mod check;
mod exercise;
mod file;
mod lines;
mod marks;
mod model;
mod narration;
mod reply;
mod starters;
mod tasks;
#[cfg(test)]
pub(crate) mod tests;
mod view;
mod wire;
mod wordings;
mod workbench;

use super::chase::CHASE_STEPS;
use super::search::SEARCH_STEPS;
use crate::formats::{Problem, table_of};
use crate::lab::{LabKind, LabScene};
use crate::language::{phrase, t};
pub(crate) use exercise::Exercise;
pub(crate) use file::{CodeScene, check_length, is_python};
pub(crate) use model::{CodeModel, Wish};
pub(crate) use view::CodeLab;
pub(crate) use wire::{Heard, Launcher, Process, RUNNER};
pub(crate) use {
    check::{Plan, Report as CheckReport, check},
    reply::{Fault, FaultKind},
    wire::{Wire, Work},
};

pub(crate) const KIND: LabKind = LabKind {
    key: "code",
    command: "check",
    title: phrase!("window-your-code"),
    has_frames: false,
    takes_pictures: false,
    step_names: &[&[], CHASE_STEPS, SEARCH_STEPS],
    topics: &[],
    read: |_| Err(Problem::new(t!("code-is-no-kind"))),
};

impl LabScene for CodeScene {
    fn kind(&self) -> &'static LabKind {
        &KIND
    }

    fn own_keys(&self) -> toml::Table {
        let mut keys = self.subject.own_keys();
        keys.insert("code".into(), table_of(self.table()).into());
        keys
    }

    fn bytes(&self) -> usize {
        self.subject.bytes() + self.drafts.iter().map(String::len).sum::<usize>()
    }

    fn check_showable(&self) -> Result<(), Problem> {
        self.subject.check_showable()
    }

    fn opens_playing(&self) -> bool {
        false
    }

    fn by_hand(&self) -> Result<Box<dyn crate::lab::by_hand::ByHand>, Problem> {
        self.subject.by_hand()
    }

    fn open(&self, _view: &crate::lab::View) -> Box<dyn crate::lab::Lab> {
        Box::new(CodeLab::new(self))
    }
}
