//! Sweep and prune.
//!
//! The list is sorted by left edge. So once one sprite starts to the right of where `a` ends,
//! every later sprite does too, and none of them needs a look.

use crate::collision::frame_context::{FrameContext, SpriteBox, Turn, paused_or_finished};
use crate::collision::sorting::Sorting;
use crate::collision::{Detection, Step};
use crate::trace::Tracer;

#[derive(Clone, Debug, Default)]
pub(in crate::collision) struct Sweep {
    sorting: Sorting,
    sorted: Vec<SpriteBox>,
    next: usize,
}

impl Sweep {
    /// `may_touch` can rule out a pair that overlaps on x, before the narrow phase.
    pub fn take_turn<T: Tracer<Step, Detection>>(
        &mut self,
        frame: &mut FrameContext<T>,
        may_touch: impl Fn(&mut FrameContext<T>, &SpriteBox, &SpriteBox) -> bool,
    ) -> Turn {
        // A turn ends after a few sprites, and the next one goes on from there.
        self.sorting.sort_by_left_edge(frame)?;
        if self.sorted.is_empty() {
            self.sorted.extend(
                frame
                    .shown
                    .list
                    .sprites()
                    .map(|sprite| frame.box_of(sprite)),
            );
        }
        while self.next < self.sorted.len() && frame.take_time_for(self.sorted.len()) {
            sweep_from(
                &self.sorted[self.next],
                &self.sorted[self.next + 1..],
                frame,
                &may_touch,
            );
            self.next += 1;
        }
        paused_or_finished(self.next, self.sorted.len())
    }
}

/// Checks `first` against the `later` sprites, until one starts too late.
#[inline(always)]
pub(super) fn sweep_from<T: Tracer<Step, Detection>>(
    first: &SpriteBox,
    later: &[SpriteBox],
    frame: &mut FrameContext<T>,
    may_touch: impl Fn(&mut FrameContext<T>, &SpriteBox, &SpriteBox) -> bool,
) {
    let a = first.sprite;
    frame.record(Step::Take { a });
    if is_off_screen(first, frame) {
        return frame.record(Step::Skip { a });
    }
    for second in later {
        let b = second.sprite;
        let apart = first.bounds.right < second.bounds.left;
        frame.record(Step::Check { a, b, apart });
        if apart {
            return frame.record(Step::Prune { a, b });
        }
        let is_wanted = may_touch(frame, first, second);
        frame.test_if(is_wanted, first, second);
    }
}

#[inline(always)]
fn is_off_screen(
    SpriteBox { bounds, .. }: &SpriteBox,
    frame: &FrameContext<impl Tracer<Step, Detection>>,
) -> bool {
    let screen = frame
        .method()
        .skip_outside
        .map(|screen| frame.method().oriented(screen));
    screen.is_some_and(|screen| bounds.right < screen.left || bounds.left > screen.right)
}

/// The sweep on both axes takes this cheap look at y.
#[inline(always)]
pub(super) fn overlap_across(
    frame: &mut FrameContext<impl Tracer<Step, Detection>>,
    first: &SpriteBox,
    second: &SpriteBox,
) -> bool {
    let apart =
        (first.bounds.bottom < second.bounds.top) | (second.bounds.bottom < first.bounds.top);
    frame.record(Step::CheckAcross {
        a: first.sprite,
        b: second.sprite,
        apart,
    });
    !apart
}
