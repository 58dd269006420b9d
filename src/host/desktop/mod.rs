//! The desktop: its window, its file dialogs, its file system and its Python.

pub(crate) mod child;
#[cfg_attr(not(target_os = "linux"), path = "no_confinement.rs")]
mod confinement;
pub(crate) mod disk;
mod followed;
mod home;
mod host;
mod python;
mod window;

pub(crate) use confinement::Confinement;
pub(crate) use disk::WholeFile;
pub(crate) use host::Desktop;
pub(crate) use python::python;
pub(crate) use window::open_window;
