//! The "Your code" tab: a student's function, run on the other labs' scenes, stepped and checked.

#[cfg(feature = "app")]
mod check;
mod exercise;
mod file;
#[cfg(feature = "app")]
mod lines;
#[cfg(feature = "app")]
mod marks;
#[cfg(feature = "app")]
mod model;
#[cfg(feature = "app")]
mod narration;
#[cfg(feature = "app")]
mod reply;
mod starters;
#[cfg(feature = "app")]
mod tasks;
#[cfg(all(test, feature = "app"))]
pub(crate) mod tests;
#[cfg(feature = "app")]
mod view;
#[cfg(feature = "app")]
mod wire;
mod wordings;
#[cfg(feature = "app")]
mod workbench;

use super::chase::CHASE_STEPS;
use super::kind::{LabKind, LabScene};
use super::search::SEARCH_STEPS;
use crate::formats::{Problem, table_of};
use crate::language::{phrase, t};
pub(crate) use exercise::Exercise;
pub(crate) use file::{CodeScene, check_length, is_python};
#[cfg(feature = "app")]
pub(crate) use model::{CodeModel, Wish};
#[cfg(feature = "app")]
pub(crate) use view::CodeLab;
#[cfg(feature = "app")]
pub(crate) use wire::{Heard, Launcher, Process, RUNNER};
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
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

    #[cfg(feature = "app")]
    fn by_hand(&self) -> Result<Box<dyn super::by_hand::ByHand>, Problem> {
        self.subject.by_hand()
    }

    #[cfg(feature = "app")]
    fn open(&self, _view: &super::view_table::View) -> Box<dyn super::lab::Lab> {
        Box::new(CodeLab::new(self))
    }
}
