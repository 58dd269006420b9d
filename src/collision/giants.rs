//! Sprites that would fill too many cells. Each is checked against every other sprite instead, which
//! costs n checks, and leaves the cells as small as the rest would like them.

use super::frame_context::{FINISHED, FrameContext, Turn, paused};
use super::{CellLists, Detection, Step};
use crate::trace::Tracer;

#[derive(Clone, Debug, Default)]
pub(super) struct Giants {
    /// In rising order.
    pub sprites: Vec<usize>,
    next: usize,
}

impl Giants {
    pub fn among(sprites: Vec<usize>) -> Self {
        Self { sprites, next: 0 }
    }

    #[inline]
    pub fn include(&self, sprite: usize) -> bool {
        self.sprites.binary_search(&sprite).is_ok()
    }

    pub fn take_turn(&mut self, frame: &mut FrameContext<impl Tracer<Step, Detection>>) -> Turn {
        let Some(&a) = self.sprites.get(self.next) else {
            return FINISHED;
        };
        frame.own::<CellLists>().current = None;
        // An earlier giant has met this one already.
        for b in (0..frame.sprites.len()).filter(|&b| b > a || !self.include(b)) {
            let apart = !frame.sprites[a]
                .bounds()
                .overlaps(frame.sprites[b].bounds());
            frame.record(Step::CheckGiant { a, b, apart });
            if !apart {
                frame.test(a, b);
            }
        }
        self.next += 1;
        paused(1.0)
    }
}
