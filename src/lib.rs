//! Sweep and prune, A*, and a monster's repathing, written to be read and stepped through.
//!
//! Each algorithm exists once. It reports its steps to a [`trace::Tracer`], which may ignore
//! them, count them or copy the state at one of them. Start with [`collision`] or [`search`].

pub mod chase;
mod cli;
pub mod collision;
mod desk;
mod export;
mod files;
pub mod geometry;
mod letters;
pub mod meteors;
mod native;
mod random;
mod replay;
pub mod search;
pub mod trace;
mod ui;

#[doc(hidden)]
pub use cli::run as run_command_line;

/// Both simulations run at this fixed rate.
pub const TICKS_PER_SECOND: f64 = 60.0;
