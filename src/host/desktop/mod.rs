//! The desktop: its window, its file dialogs, its file system and its Python.

pub(crate) mod child;
pub(crate) mod disk;
mod followed;
mod home;
mod host;
mod python;
mod window;

pub(crate) use disk::WholeFile;
pub(crate) use host::Desktop;
pub(crate) use python::python;
pub(crate) use window::open_window;
