//! Sweep and prune.
//!
//! The list is sorted by left edge. So once one sprite starts to the right of where `a` ends,
//! every later sprite does too, and none of them needs a look.

use super::detection::Entry;
use super::{BroadPhase, Contact, Detection, Sprite, Step};
use crate::trace::Tracer;

impl Detection {
    /// One turn of the sweep: tests the sprite at `place` against those that can reach it.
    pub(super) fn sweep_from(
        &mut self,
        place: usize,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        let first = self.list[place];
        let a = first.sprite;
        tracer.record(Step::Take { a }, self);

        if self.is_off_screen(first) {
            tracer.record(Step::Skip { a }, self);
            return;
        }

        for later in place + 1..self.group.end {
            let second = self.list[later];
            let b = second.sprite;

            let apart = first.bounds.right < second.bounds.left;
            tracer.record(Step::Check { a, b, apart }, self);
            if apart {
                tracer.record(Step::Prune { a, b }, self);
                break;
            }

            if self.needs_narrow_test(first, second, tracer) {
                self.narrow_test(a, b, sprites, tracer);
            }
        }
    }

    fn is_off_screen(&self, Entry { bounds, .. }: Entry) -> bool {
        let screen = self
            .method
            .skip_outside
            .map(|screen| self.method.oriented(screen));
        screen.is_some_and(|screen| bounds.right < screen.left || bounds.left > screen.right)
    }

    /// The plain sweep tests every pair that overlaps on x. Its two variants drop some first.
    fn needs_narrow_test(
        &self,
        first: Entry,
        second: Entry,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> bool {
        match self.method.broad {
            BroadPhase::SweepXy => {
                let (a, b) = (first.sprite, second.sprite);
                let apart = first.bounds.bottom < second.bounds.top
                    || second.bounds.bottom < first.bounds.top;
                tracer.record(Step::CheckAcross { a, b, apart }, self);
                !apart
            }
            BroadPhase::Banded => self.cell_owns_pair(first, second, tracer),
            _ => true,
        }
    }

    pub(super) fn narrow_test(
        &mut self,
        a: usize,
        b: usize,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        let contact = self.method.narrow.test(&sprites[a], &sprites[b]);
        tracer.record(Step::NarrowTest { a, b, contact }, self);
        if contact == Contact::Hit {
            self.note_hit(a, b, tracer);
        }
    }
}
