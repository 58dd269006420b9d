//! The states that undo and redo bring back.

use super::playback::Direction;

pub(crate) struct UndoStack<T> {
    undo: Vec<T>,
    redo: Vec<T>,
    /// While a gesture lasts, its edits are undone as one.
    in_gesture: bool,
    stamps_used: u64,
}

impl<T> Default for UndoStack<T> {
    fn default() -> Self {
        Self {
            undo: Vec::new(),
            redo: Vec::new(),
            in_gesture: false,
            stamps_used: 0,
        }
    }
}

impl<T> UndoStack<T> {
    /// Keeps the state before an edit, and at `most` so many. Within a gesture, it is left out if
    /// the last one kept `covers` it.
    pub fn keep(&mut self, state: T, most: usize, covers: impl FnOnce(&T, &T) -> bool) {
        let is_covered = self.undo.last().is_some_and(|last| covers(last, &state));
        if !(std::mem::replace(&mut self.in_gesture, true) && is_covered) {
            self.undo.push(state);
            self.undo.drain(..self.undo.len().saturating_sub(most));
        }
    }

    /// Lets the oldest go until the rest fit, but never the newest.
    pub fn fit_within(&mut self, budget: usize, bytes: impl Fn(&T) -> usize) {
        while self.undo.len() > 1 && self.undo.iter().map(&bytes).sum::<usize>() > budget {
            self.undo.remove(0);
        }
    }

    /// A number for an edit, which no other has had.
    pub fn fresh_stamp(&mut self) -> u64 {
        self.stamps_used += 1;
        self.stamps_used
    }

    pub fn end_gesture(&mut self) {
        self.in_gesture = false;
    }

    /// The state to go back or forward to. The one that it replaces goes to [`Self::left`].
    pub fn take(&mut self, direction: Direction) -> Option<T> {
        match direction {
            Direction::Back => self.undo.pop(),
            Direction::Forward => self.redo.pop(),
        }
    }

    /// Keeps the state that was left by going in `direction`.
    pub fn left(&mut self, direction: Direction, state: T) {
        match direction {
            Direction::Back => self.redo.push(state),
            Direction::Forward => self.undo.push(state),
        }
    }

    /// Swaps `now` for the state that lies in `direction`. Returns false if there is none.
    pub fn travel(&mut self, direction: Direction, now: &mut T) -> bool {
        self.end_gesture();
        let left = self
            .take(direction)
            .map(|other| std::mem::replace(now, other));
        left.map(|left| self.left(direction, left)).is_some()
    }

    pub fn forget_redo(&mut self) {
        self.redo.clear();
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.undo.iter().chain(&self.redo)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.undo.iter_mut().chain(&mut self.redo)
    }
}
