//! The window: its frame, keys, dialogs and open documents. It needs an egui context, but no screen.

#[cfg(any(test, target_arch = "wasm32"))]
mod address_bar;
mod app;
mod dialogs;
mod driver;
mod embedded;
mod export_options;
mod keys;
mod lesson_link;
mod notices;
mod opening;
mod presenter;
mod print_options;
mod scene_menu;
mod speaking;
#[cfg(test)]
mod tests;
mod top_bar;

mod window_frame;
mod workspace;

#[cfg(target_arch = "wasm32")]
pub(crate) use address_bar::AddressBar;
pub(crate) use app::App;
pub(crate) use dialogs::print_form::Printing;
pub(crate) use driver::Bookmark;
pub(crate) use export_options::{ExportOptions, Format, Span, SpanUnit, Subject};
pub(crate) use opening::HostRequest;
pub(crate) use print_options::{HandoutOptions, Paper, WorksheetOptions};
pub(crate) use window_frame::Part;
