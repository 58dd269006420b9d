//! Everything that is drawn. It needs an egui context, but no window.

mod app;
mod camera;
mod chase;
mod help;
mod keys;
mod lab;
mod layout;
mod level_editor;
mod meteors;
mod pace;
mod paint;
mod scrubbers;
mod search;
mod station;
mod tags;
#[cfg(test)]
mod tests;
mod theme;
mod top_bar;
mod transport;
mod widgets;
mod words;

pub(crate) use app::{App, Part};
pub(crate) use layout::{SMALLEST_WINDOW, zoom_to_fill};
pub(crate) use theme::{Theme, install};
