//! Sweep and prune.
//!
//! The list is sorted by left edge. So once one sprite starts to the right of where `a` ends,
//! every later sprite does too, and none of them needs a look.

use super::detection::Entry;
use super::{BroadPhase, Contact, Detection, Sprite, Step};
use crate::geometry::Rect;
use crate::trace::Tracer;

impl Detection {
    /// One turn of the sweep: tests the sprite at `place` against those that can reach it.
    #[inline(always)]
    pub(super) fn sweep_from(
        &mut self,
        place: usize,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        let first = self.list[place];
        let a = first.sprite();
        let bounds = self.method.oriented(sprites[a].bounds());
        tracer.record(Step::Take { a }, self);

        if self.is_off_screen(bounds) {
            tracer.record(Step::Skip { a }, self);
            return;
        }

        for later in place + 1..self.group.end {
            let second = self.list[later];
            let b = second.sprite();

            let apart = bounds.right < second.left;
            tracer.record(Step::Check { a, b, apart }, self);
            if apart {
                tracer.record(Step::Prune { a, b }, self);
                break;
            }

            let is_needed = self.needs_narrow_test(first, second, sprites, tracer);
            self.narrow_test_if(is_needed, a, b, sprites, tracer);
        }
    }

    #[inline]
    fn is_off_screen(&self, bounds: Rect) -> bool {
        let screen = self
            .method
            .skip_outside
            .map(|screen| self.method.oriented(screen));
        screen.is_some_and(|screen| bounds.right < screen.left || bounds.left > screen.right)
    }

    /// The plain sweep tests every pair that overlaps on x. Its two variants drop some first.
    #[inline(always)]
    fn needs_narrow_test(
        &self,
        first: Entry,
        second: Entry,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) -> bool {
        match self.method.broad {
            BroadPhase::SweepXy => {
                let (a, b) = (first.sprite(), second.sprite());
                let [ours, theirs] =
                    [a, b].map(|sprite| self.method.oriented(sprites[sprite].bounds()));
                let apart = (ours.bottom < theirs.top) | (theirs.bottom < ours.top);
                tracer.record(Step::CheckAcross { a, b, apart }, self);
                !apart
            }
            BroadPhase::Banded => self.cell_owns_pair(first, second, sprites, tracer),
            _ => true,
        }
    }

    #[inline(always)]
    pub(super) fn narrow_test_if(
        &mut self,
        is_needed: bool,
        a: usize,
        b: usize,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        // With no tracer, this is the only branch for most pairs.
        let is_close = is_needed & sprites[a].bounds().overlaps(sprites[b].bounds());
        if is_close {
            let contact = self.method.narrow.test(&sprites[a], &sprites[b]);
            tracer.record(Step::NarrowTest { a, b, contact }, self);
            if contact == Contact::Hit {
                self.note_hit(a, b, tracer);
            }
        } else if is_needed {
            tracer.record(
                Step::NarrowTest {
                    a,
                    b,
                    contact: Contact::BoxesApart,
                },
                self,
            );
        }
    }
}
