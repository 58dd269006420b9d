//! The chase lab: the policies side by side on one clock, and the steps inside any repath.

#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod command;
pub(crate) mod file;
#[cfg(feature = "app")]
mod narration;
mod notes;
#[cfg(feature = "app")]
mod panes;
#[cfg(feature = "app")]
mod quiz;
#[cfg(feature = "app")]
mod standings;
pub(crate) mod steps;
mod trace;
#[cfg(feature = "app")]
pub(crate) mod view;

#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
pub(crate) use command::{ChaseCommand, ChaseFlags, run_command};
pub(crate) use file::ChaseScene;
pub(crate) use steps::CHASE_STEPS;
#[cfg(feature = "app")]
pub(crate) use view::ChaseLab;
#[cfg(feature = "app")]
pub(crate) use view::level_editor::Tool;
