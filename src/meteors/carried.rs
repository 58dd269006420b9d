//! What one frame's search for hits leaves to the next.

use std::sync::Arc;

use super::{Frame, Game, Settings};
use crate::collision::{BroadPhase, Detection, Kept, Method, NarrowPhase, Workings};
use crate::geometry::Rect;
use crate::trace::NoTrace;

/// Up to so many sprites, pairs are kept whatever plays, so that a comparison with them is fair.
const MOST_KEPT_FOR_COMPARISON: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Carried {
    /// The list as the last sweep left it.
    pub order: Vec<usize>,
    pub kept: Arc<Kept>,
}

impl Carried {
    /// From what a saved frame holds.
    pub fn resumed(order: Vec<usize>, fat_boxes: &[Rect]) -> Self {
        let kept = (!fat_boxes.is_empty()).then(|| Kept::around(fat_boxes));
        Self {
            order,
            kept: Arc::new(kept.unwrap_or_default()),
        }
    }

    pub fn fat_boxes_to_save(&self, broad: BroadPhase) -> Vec<Rect> {
        match broad.lives_on_earlier_frames() {
            true => self.kept.fat.boxes().to_vec(),
            false => Vec::new(),
        }
    }

    pub fn follow_the_sliders(&mut self, old: Settings, new: Settings) {
        if old.margin != new.margin {
            self.kept = Arc::default();
        }
    }

    pub fn begin(&self, method: Method) -> Detection {
        let detection = Detection::after(method, self.order.clone());
        match method.broad.lives_on_earlier_frames() {
            true => detection.carrying(Kept::clone(&self.kept)),
            false => detection,
        }
    }

    /// After the frame that `detection` belongs to.
    pub fn after(game: &Game, detection: &Detection) -> Self {
        let broad = detection.method().broad;
        let for_comparison = || {
            let method = Method {
                broad: BroadPhase::KeptPairs,
                narrow: NarrowPhase::Box,
                ..game.method()
            };
            Frame::new(game, method)
                .search(&mut NoTrace)
                .workings()
                .cloned()
        };
        let kept = match detection.workings().cloned() {
            None if game.bodies().len() <= MOST_KEPT_FOR_COMPARISON => for_comparison(),
            own => own,
        };
        Self {
            order: if broad.sweeps() {
                detection.order()
            } else {
                game.carried().order.clone()
            },
            kept: Arc::new(kept.unwrap_or_default()),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.order[..]) + self.kept.bytes()
    }
}
