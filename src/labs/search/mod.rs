//! The search lab: one to four searches on a map that can be edited and questioned.

#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod command;
pub(crate) mod file;
pub(crate) mod findings;
mod map;
#[cfg(feature = "app")]
mod narration;
#[cfg(feature = "app")]
mod quiz;
#[cfg(feature = "app")]
mod race;
mod steps;
mod trace;
#[cfg(feature = "app")]
pub(crate) mod view;

#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
pub(crate) use command::{PathCommand, PathFlags, run_command};
pub(crate) use file::SearchScene;
pub(crate) use file::moving_ai::read_scen;
pub(crate) use map::Map;
pub(crate) use steps::{Query, SEARCH_STEPS, SearchMoment, SearchRun};
#[cfg(feature = "app")]
pub(crate) use view::SearchLab;
#[cfg(feature = "app")]
pub(crate) use view::marks::Look;
