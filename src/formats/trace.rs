//! One frame's events as rows, with the values that a student would work out by hand.

use super::sheet::{Row, Sheet};

/// Adds the next rows, and returns whether more may follow.
pub(crate) type Turn = Box<dyn FnMut(&mut Vec<Row>) -> bool>;

/// A sheet that is filled a turn at a time, so that its rows can be written out and let go.
pub(crate) struct Trace {
    pub sheet: Sheet,
    pub turn: Turn,
}

impl Trace {
    /// Returns whether more rows may follow.
    pub fn advance(&mut self) -> bool {
        (self.turn)(&mut self.sheet.rows)
    }
}
