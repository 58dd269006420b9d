//! A search's setup, and those that undo brings back. `edit.rs` changes it.

use super::setup::Setup;
use super::steps::Query;
use crate::replay::{Stamped, UndoStack};
use crate::search::Strategy;

pub(crate) struct SearchModel {
    pub(super) setup: Stamped<Setup>,
    pub(super) others: UndoStack<Stamped<Setup>>,
}

impl SearchModel {
    pub(super) fn new(setup: Setup) -> Self {
        Self {
            setup: Stamped::as_opened(setup),
            others: UndoStack::default(),
        }
    }

    pub(super) fn query(&self) -> &Query {
        &self.setup.value.query
    }

    pub(super) fn strategy(&self) -> Strategy {
        self.setup.value.strategy
    }
}
