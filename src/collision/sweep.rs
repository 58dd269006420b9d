//! Sweep and prune.
//!
//! The list is sorted by left edge. So once one sprite starts to the right of where `a` ends,
//! every later sprite does too, and none of them needs a look.

use super::{Contact, Detection, Sprite, Step};
use crate::trace::Tracer;

impl Detection {
    /// One turn of the sweep: tests the sprite at `place` against those that can reach it.
    pub(super) fn sweep_from(
        &mut self,
        place: usize,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        let (a, a_box) = (self.list[place].sprite, self.list[place].bounds);
        tracer.record(Step::Take { a }, self);

        if let Some(screen) = self.method.skip_outside
            && (a_box.right < screen.left || a_box.left > screen.right)
        {
            tracer.record(Step::Skip { a }, self);
            return;
        }

        for later in place + 1..self.list.len() {
            let (b, b_box) = (self.list[later].sprite, self.list[later].bounds);

            let apart = a_box.right < b_box.left;
            tracer.record(Step::Check { a, b, apart }, self);
            if apart {
                tracer.record(Step::Prune { a, b }, self);
                break;
            }

            let contact = self.method.narrow.test(&sprites[a], &sprites[b]);
            tracer.record(Step::NarrowTest { a, b, contact }, self);
            if contact == Contact::Hit {
                self.note_hit(a, b, tracer);
            }
        }
    }
}
