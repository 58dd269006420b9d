//! Undo and redo for a lesson, as whole copies of it.

use std::rc::Rc;

use super::Field;
use crate::documents::Lesson;
use crate::replay::Direction;

const MOST_KEPT: usize = 100;

/// A lesson, and the page that was on show.
type Snapshot = (Rc<Lesson>, usize);

#[derive(Default)]
pub(in crate::lessons) struct History {
    earlier: Vec<Snapshot>,
    later: Vec<Snapshot>,
    /// All that is typed into one field in one go is undone together.
    typing: Option<(usize, Field)>,
}

impl History {
    /// Call it before a change.
    pub fn remember(&mut self, lesson: Option<Rc<Lesson>>, page: usize, typed_into: Option<Field>) {
        let typing = typed_into.map(|field| (page, field));
        if typing.is_none() || typing != self.typing {
            self.earlier.extend(lesson.zip(Some(page)));
            self.earlier
                .drain(..self.earlier.len().saturating_sub(MOST_KEPT));
        }
        (self.typing, self.later) = (typing, Vec::new());
    }

    pub fn travel(&mut self, direction: Direction, now: Snapshot) -> Option<Snapshot> {
        let (from, to) = match direction {
            Direction::Back => (&mut self.earlier, &mut self.later),
            Direction::Forward => (&mut self.later, &mut self.earlier),
        };
        let other = from.pop()?;
        to.push(now);
        self.typing = None;
        Some(other)
    }
}
