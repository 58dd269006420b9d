//! The desktop: its window, its file dialogs and its file system.

mod desktop;
pub(crate) mod disk;
mod home;
mod window;

pub(crate) use desktop::Desktop;
pub(crate) use window::open_window;
