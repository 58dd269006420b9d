//! Everything that is drawn. It needs an egui context, but no window.

mod action;
mod app;
mod camera;
mod chase;
mod dialogs;
mod documents;
pub(crate) mod fonts;
mod help;
mod keys;
mod lab;
mod layout;
mod lessons;
mod level_editor;
mod meteors;
mod moments;
mod order;
mod pace;
mod paint;
mod panels;
mod phone;
mod presenter;
mod question;
mod rig;
mod screen;
mod scrubbers;
mod search;
mod station;
mod tags;
#[cfg(test)]
mod tests;
mod theme;
mod top_bar;
mod touch;
mod transport;
mod welcome;
mod widgets;
mod words;
mod zoom;

pub(crate) use action::Page;
pub(crate) use app::App;
pub(crate) use documents::Errand;
pub(crate) use layout::SMALLEST_WINDOW;
pub(crate) use lessons::Script;
pub(crate) use moments::Bookmark;
pub(crate) use order::{Format, Order, Span, SpanUnit, Subject};
pub(crate) use screen::Part;
pub(crate) use theme::install;
pub(crate) use widgets::collect_sheet;

#[cfg(target_arch = "wasm32")]
pub(crate) use {meteors::do_without_mipmaps, widgets::proclaimed};

pub use rig::Rig;
