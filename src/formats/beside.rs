//! Other files that a file names.

use super::problem::Problem;
use crate::language::t;

/// Fetches a file that a scene names, by its path relative to the scene.
pub(crate) type ReadBeside<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, Problem>;

/// For text that has no folder around it.
pub(crate) fn no_files(_path: &str) -> Result<Vec<u8>, Problem> {
    Err(Problem::new(t!("problem-no-other-files")))
}
