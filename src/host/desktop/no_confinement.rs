//! Only Linux can confine a student's program.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) enum Confinement {}

impl Confinement {
    pub fn new(_hidden: &[PathBuf]) -> Option<Self> {
        None
    }

    pub(super) fn apply(&self, _command: &mut Command, _scratch: &Path) -> io::Result<()> {
        match *self {}
    }
}
