//! The meteors lab: the game, and the search for hits inside any frame.

#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod command;
mod file;
#[cfg(feature = "app")]
mod narration;
#[cfg(feature = "app")]
mod panes;
#[cfg(feature = "app")]
mod quiz;
#[cfg(feature = "app")]
mod readout;
mod steps;
mod trace;
#[cfg(feature = "app")]
mod view;

#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
pub(crate) use command::{SweepCommand, SweepFlags, run_command};
pub(crate) use file::MeteorScene;
pub(crate) use steps::{METEOR_STEPS, MeteorFrame};
#[cfg(feature = "app")]
pub(crate) use view::MeteorLab;
#[cfg(feature = "app")]
#[cfg(target_arch = "wasm32")]
pub(crate) use view::sprites::do_without_mipmaps;
