//! The window: its frame, keys, dialogs and open documents. It needs an egui context, but no screen.

mod action;
mod app;
mod dialogs;
mod driver;
mod export_options;
mod keys;
mod opening;
mod presenter;
mod screen;
#[cfg(test)]
mod tests;
mod top_bar;
mod welcome;

pub(crate) use action::{Action, Page};
pub(crate) use app::App;
pub(crate) use driver::Bookmark;
pub(crate) use export_options::{ExportOptions, Format, Span, SpanUnit, Subject};
pub(crate) use opening::HostRequest;
pub(crate) use screen::Part;
