//! The site reads no spreadsheet's own file, since the reader would make its first load larger.

use super::Problem;
use crate::language::t;

pub(super) fn sheets(_bytes: &[u8]) -> Result<Vec<(String, String)>, Problem> {
    Err(Problem::new(t!("problem-xlsx-in-a-browser")))
}
