//! The state of one frame's search for hits, and the order of its stages.

use super::merge_sort::Merge;
use super::{BroadPhase, Method, Sprite, Step};
use crate::geometry::Rect;
use crate::trace::Tracer;

/// Two sprites that touch, by index, the lower first.
pub type Hit = (usize, usize);

/// Finds every hit among `sprites`. The hits are sorted, and each pair appears once.
pub fn detect(
    sprites: &[Sprite],
    method: Method,
    tracer: &mut impl Tracer<Step, Detection>,
) -> Vec<Hit> {
    let mut detection = Detection::new(method);
    while detection.advance(sprites, tracer) {}
    detection.hits
}

/// A search for hits that can stop and go on between turns of its outer loop.
#[derive(Clone, Debug)]
pub struct Detection {
    pub(super) method: Method,
    pub(super) list: Vec<Entry>,
    pub(super) merge: Merge,
    pub(super) hits: Vec<Hit>,
    stage: Stage,
}

/// A sprite in the list. Its box is copied here, so that a scan reads memory in order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub sprite: usize,
    pub bounds: Rect,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    Gather,
    Sort,
    Scan { place: usize },
    Done,
}

impl Detection {
    pub fn new(method: Method) -> Self {
        Self {
            method,
            list: Vec::new(),
            merge: Merge::default(),
            hits: Vec::new(),
            stage: Stage::Gather,
        }
    }

    /// Does the next piece of work, or returns false if none is left.
    ///
    /// Pass the same sprites every time.
    pub fn advance(&mut self, sprites: &[Sprite], tracer: &mut impl Tracer<Step, Self>) -> bool {
        self.stage = match self.stage {
            Stage::Gather => {
                self.gather(sprites, tracer);
                if self.method.broad.sorts() {
                    Stage::Sort
                } else {
                    Stage::Scan { place: 0 }
                }
            }
            Stage::Sort => {
                self.merge_sort(0..self.list.len(), tracer);
                Stage::Scan { place: 0 }
            }
            Stage::Scan { place } if place < self.list.len() => {
                match self.method.broad {
                    BroadPhase::OrderedPairs => self.test_all_others(place, sprites, tracer),
                    BroadPhase::AllPairs => self.test_all_later(place, sprites, tracer),
                    BroadPhase::Sweep => self.sweep_from(place, sprites, tracer),
                }
                Stage::Scan { place: place + 1 }
            }
            Stage::Scan { .. } => {
                // Bounces depend on their order, which must not depend on the broad phase.
                self.hits.sort_unstable();
                Stage::Done
            }
            Stage::Done => return false,
        };
        true
    }

    /// The hits found so far. They are sorted once [`Self::advance`] has returned false.
    pub fn hits(&self) -> &[Hit] {
        &self.hits
    }

    pub(crate) fn method(&self) -> Method {
        self.method
    }

    fn gather(&mut self, sprites: &[Sprite], tracer: &mut impl Tracer<Step, Self>) {
        let boxes = sprites.iter().map(Sprite::bounds).enumerate();
        self.list = boxes
            .map(|(sprite, bounds)| Entry { sprite, bounds })
            .collect();
        tracer.record(Step::Gather, self);
    }

    pub(super) fn note_hit(&mut self, a: usize, b: usize, tracer: &mut impl Tracer<Step, Self>) {
        self.hits.push((a.min(b), a.max(b)));
        tracer.record(Step::Hit { a, b }, self);
    }
}
