//! The desktop: its window, its file dialogs and its file system.

pub(crate) mod disk;
mod home;
mod host;
mod window;

pub(crate) use disk::WholeFile;
pub(crate) use host::Desktop;
pub(crate) use window::open_window;
