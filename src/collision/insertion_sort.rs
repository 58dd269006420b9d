//! Insertion sort by left edge.
//!
//! On a shuffled list it takes about n²/4 comparisons. But little moves between two frames, so on
//! last frame's order it takes n − 1, and about one more for each pair that has changed places.

use super::frame_context::FrameContext;
use super::{Detection, Step};
use crate::trace::Tracer;

/// Moves the sprite at `place` back through the sorted ones before it.
#[inline]
pub(super) fn insert(place: usize, frame: &mut FrameContext<impl Tracer<Step, Detection>>) {
    for place in (1..=place).rev() {
        let list = &frame.shown.list.entries;
        let (before, own) = (list[place - 1], list[place]);
        let (a, b) = (before.sprite, own.sprite);
        frame.record(Step::Compare { a, b });

        // Ties go by index, so that both sorts give the same list.
        if (before.key, a) < (own.key, b) {
            break;
        }
        frame.shown.list.entries.swap(place - 1, place);
        frame.record(Step::Swap { a, b });
    }
}
