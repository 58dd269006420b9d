//! Sweep and prune.
//!
//! The list is sorted by left edge. So once one sprite starts to the right of where `a` ends,
//! every later sprite does too, and none of them needs a look.

use super::detection::Member;
use super::{BroadPhase, Contact, Detection, Sprite, Step};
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
        let first = self.tray[place];
        let a = first.sprite;
        tracer.record(Step::Take { a }, self);
        if self.is_off_screen(first) {
            tracer.record(Step::Skip { a }, self);
            return;
        }
        for later in place + 1..self.group.end {
            let second = self.tray[later];
            let b = second.sprite;
            let apart = first.bounds.right < second.bounds.left;
            tracer.record(Step::Check { a, b, apart }, self);
            if apart {
                tracer.record(Step::Prune { a, b }, self);
                break;
            }
            let is_needed = self.needs_narrow_test(first, second, tracer);
            self.narrow_test_if(is_needed, first, second, sprites, tracer);
        }
    }

    #[inline(always)]
    fn is_off_screen(&self, Member { bounds, .. }: Member) -> bool {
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
        first: Member,
        second: Member,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> bool {
        match self.method.broad {
            BroadPhase::SweepXy => {
                let (a, b) = (first.sprite, second.sprite);
                let apart = (first.bounds.bottom < second.bounds.top)
                    | (second.bounds.bottom < first.bounds.top);
                tracer.record(Step::CheckAcross { a, b, apart }, self);
                !apart
            }
            BroadPhase::Banded => self.cell_owns_pair(first, second, tracer),
            _ => true,
        }
    }

    #[inline(always)]
    pub(super) fn narrow_test_if(
        &mut self,
        is_needed: bool,
        first: Member,
        second: Member,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        let (a, b) = (first.sprite, second.sprite);
        // With no tracer, this is the only branch that most pairs meet.
        if is_needed & first.bounds.overlaps(second.bounds) {
            let contact = self
                .method
                .narrow
                .test_overlapping(&sprites[a], &sprites[b], &mut 0);
            tracer.record(Step::NarrowTest { a, b, contact }, self);
            if contact == Contact::Hit {
                self.note_hit(a, b, tracer);
            }
        } else if is_needed {
            let contact = Contact::BoxesApart;
            tracer.record(Step::NarrowTest { a, b, contact }, self);
        }
    }
}
