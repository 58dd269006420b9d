//! Sweep and prune, A*, and a monster's repathing, written to be read and stepped through.
//!
//! Each algorithm exists once. It reports its steps to a [`trace::Tracer`], which may ignore
//! them, count them or copy the state at one of them. [`collision`] has an example of the sweep,
//! [`search`] of A*, and [`trace`] of a tracer of your own.
//!
//! With `default-features = false`, the crate is only this library, and needs no GUI crate.

// Much that the algorithms keep is read only by the interface, and a browser has no command line.
#![cfg_attr(
    any(not(feature = "app"), target_arch = "wasm32"),
    allow(dead_code, unused_imports)
)]

pub mod chase;
pub mod collision;
pub mod geometry;
mod letters;
pub mod meteors;
mod random;
pub mod search;
pub mod trace;

#[cfg(feature = "app")]
mod action;
#[cfg(feature = "app")]
mod documents;
#[cfg(feature = "app")]
mod formats;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod internals;
#[cfg(feature = "app")]
mod lab;
#[cfg(feature = "app")]
mod labs;
#[cfg(feature = "app")]
mod language;
#[cfg(feature = "app")]
mod replay;

#[cfg(feature = "app")]
mod export;
#[cfg(feature = "app")]
mod host;
#[cfg(feature = "app")]
mod kit;
#[cfg(feature = "app")]
mod lessons;
#[cfg(feature = "app")]
mod shell;

#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod cli;

#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub use cli::run as run_command_line;

/// Both simulations run at this fixed rate.
pub const TICKS_PER_SECOND: f64 = 60.0;
