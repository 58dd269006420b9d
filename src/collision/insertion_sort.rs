//! Insertion sort by left edge.
//!
//! On a shuffled list it takes about n²/4 comparisons. But little moves between two frames, so on
//! last frame's order it takes n − 1, and about one more for each pair that has changed places.

use super::{Detection, Step};
use crate::trace::Tracer;

impl Detection {
    /// Moves the sprite at `place` back through the sorted ones before it.
    pub(super) fn insert(&mut self, place: usize, tracer: &mut impl Tracer<Step, Self>) {
        for place in (1..=place).rev() {
            let (before, own) = (self.list[place - 1], self.list[place]);
            let (a, b) = (before.sprite, own.sprite);
            tracer.record(Step::Compare { a, b }, self);

            // Ties go by index, so that both sorts give the same list.
            if (before.left, a) < (own.left, b) {
                break;
            }
            self.list.swap(place - 1, place);
            tracer.record(Step::Swap { a, b }, self);
        }
    }
}
