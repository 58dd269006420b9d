//! The state of one frame's search for hits, and the order of its stages.

use crate::geometry::Rect;
use std::ops::{ControlFlow, Range};

use super::cell_lists::Cells;
use super::merge_sort::Merge;
use super::{BroadPhase, Method, Sort, Sprite, Step};

use crate::trace::Tracer;

/// Two sprites that touch, by index, the lower first.
pub type Hit = (usize, usize);

/// The search stops beyond this many hits. 2,000 sprites on one spot just stay under it.
pub const MOST_HITS: usize = 2_000_000;

/// A turn of the scan goes on to the next sprite until it may have looked at this many pairs.
const PAIRS_PER_TURN: usize = 1024;
const INSERTIONS_PER_TURN: usize = 8;

/// The search gave up after [`MOST_HITS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the frame has at least {found} hits, but the limit is {MOST_HITS}")]
#[non_exhaustive]
pub struct TooManyHits {
    pub found: usize,
}

/// Finds every hit among `sprites`. The hits are sorted, and each pair appears once.
pub fn detect(
    sprites: &[Sprite],
    method: Method,
    tracer: &mut impl Tracer<Step, Detection>,
) -> Result<Vec<Hit>, TooManyHits> {
    let mut detection = Detection::new(method);
    while detection.advance(sprites, tracer) {}
    detection.into_hits()
}

/// A search for hits that can stop and go on between turns of its outer loop.
#[derive(Clone, Debug)]
pub struct Detection {
    pub(super) method: Method,
    pub(super) list: Vec<Entry>,
    /// What is being scanned: the whole list, or the next few bands or cells.
    pub(super) tray: Vec<Member>,
    /// The part of the tray that is the current band or cell, or else all of it.
    pub(super) group: Range<usize>,
    pub(super) merge: Merge,
    pub(super) cells: Cells,
    pub(super) hits: Vec<Hit>,
    last_order: Vec<usize>,
    stage: Stage,
}

/// A sprite in the list. It is small, so that sorting moves little memory.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub sprite: usize,
    /// Its left edge, or its top in a sweep along y.
    pub left: f64,
}

/// A sprite on the tray. Its box is copied here, so that a scan reads memory in order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    pub sprite: usize,
    /// Turned so that the sweep's axis is x.
    pub bounds: Rect,
    /// In a cell: bits for whether its box starts in this column, and in this row.
    pub starts: u32,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    Gather,
    MergeSort,
    Insert { place: usize },
    Deal,
    LayOut,
    Scan { place: usize },
    Done,
}

impl Detection {
    pub fn new(method: Method) -> Self {
        Self::after(method, Vec::new())
    }

    /// A search whose insertion sort starts from the last frame's [`Self::order`]. That order is
    /// ignored unless it holds each index below its length once. Sprites may have come or gone.
    pub fn after(method: Method, last_order: Vec<usize>) -> Self {
        Self {
            method,
            list: Vec::new(),
            tray: Vec::new(),
            group: 0..0,
            merge: Merge::default(),
            cells: Cells::default(),
            hits: Vec::new(),
            last_order,
            stage: Stage::Gather,
        }
    }

    /// Gets ready for the next frame. It keeps its memory, and for insertion sort its order.
    pub fn restart(&mut self) {
        self.last_order.clear();
        if self.keeps_order() && matches!(self.stage, Stage::Done) {
            self.last_order
                .extend(self.list.iter().map(|entry| entry.sprite));
        }
        self.merge.forget();
        self.cells.forget();
        self.tray.clear();
        self.group = 0..0;
        self.hits.clear();
        self.stage = Stage::Gather;
    }

    fn keeps_order(&self) -> bool {
        self.method.broad.sweeps() && self.method.sort == Sort::Insertion
    }

    /// Does the next piece of work, or returns false if none is left.
    ///
    /// Pass the same sprites every time.
    pub fn advance(&mut self, sprites: &[Sprite], tracer: &mut impl Tracer<Step, Self>) -> bool {
        let broad = self.method.broad;
        let after_sort = match broad {
            BroadPhase::Banded | BroadPhase::Grid => Stage::Deal,
            _ => Stage::LayOut,
        };
        self.stage = match self.stage {
            Stage::Gather => {
                self.gather(sprites, tracer);
                match self.method.sort {
                    _ if !broad.sweeps() => after_sort,
                    Sort::Merge => Stage::MergeSort,
                    Sort::Insertion => Stage::Insert { place: 1 },
                }
            }
            Stage::MergeSort => match self.merge_sort(0..self.list.len(), tracer) {
                ControlFlow::Break(()) => Stage::MergeSort,
                ControlFlow::Continue(()) => after_sort,
            },
            Stage::Insert { place } if place < self.list.len() => {
                let end = self.list.len().min(place + INSERTIONS_PER_TURN);
                (place..end).for_each(|place| self.insert(place, tracer));
                Stage::Insert { place: end }
            }
            Stage::Insert { .. } => after_sort,
            Stage::Deal => {
                self.deal_into_cells(sprites, tracer);
                Stage::Scan { place: 0 }
            }
            Stage::LayOut => {
                let member = |&Entry { sprite, .. }: &Entry| Member {
                    sprite,
                    bounds: self.method.oriented(sprites[sprite].bounds()),
                    starts: 0,
                };
                self.tray.extend(self.list.iter().map(member));
                self.group = 0..self.tray.len();
                Stage::Scan { place: 0 }
            }
            Stage::Scan { .. } if self.hits.len() > MOST_HITS => self.finish(),
            Stage::Scan { place } => self.scan(place, sprites, tracer),
            Stage::Done => return false,
        };
        true
    }

    fn gather(&mut self, sprites: &[Sprite], tracer: &mut impl Tracer<Step, Self>) {
        if !(self.keeps_order() && is_permutation(&self.last_order)) {
            self.last_order.clear();
        }
        let (kept, method) = (self.last_order.len(), self.method);
        self.last_order.retain(|&sprite| sprite < sprites.len());
        let entry = move |sprite: usize| Entry {
            left: method.oriented(sprites[sprite].bounds()).left,
            sprite,
        };
        self.list.clear();
        self.list.extend(self.last_order.iter().copied().map(entry));
        self.list.extend((kept..sprites.len()).map(entry));
        self.last_order.clear();
        tracer.record(Step::Gather { reused: kept > 0 }, self);
    }

    /// Takes the sprites in turn from `place` on, and then those of the next band or cell.
    fn scan(
        &mut self,
        mut place: usize,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) -> Stage {
        let mut pairs = 0;
        while pairs < PAIRS_PER_TURN {
            if place == self.group.end {
                match self.enter_next_cell(sprites, tracer) {
                    Some(first) => place = first,
                    None => return self.finish(),
                }
            }
            match self.method.broad {
                BroadPhase::OrderedPairs => self.test_all_others(place, sprites, tracer),
                BroadPhase::AllPairs => self.test_all_later(place, sprites, tracer),
                BroadPhase::Sweep | BroadPhase::SweepXy | BroadPhase::Banded => {
                    self.sweep_from(place, sprites, tracer)
                }
                BroadPhase::Grid => self.pair_within_cell(place, sprites, tracer),
            }
            pairs += self.group.len();
            place += 1;
        }
        Stage::Scan { place }
    }

    fn finish(&mut self) -> Stage {
        self.cells.current = None;
        // Bounces depend on their order, which must not depend on the broad phase.
        // As one number each, they compare without a branch.
        let mut keys: Vec<u64> = self
            .hits
            .iter()
            .map(|&(a, b)| (a as u64) << 32 | b as u64)
            .collect();
        keys.sort_unstable();
        self.hits.clear();
        self.hits.extend(
            keys.iter()
                .map(|&key| ((key >> 32) as usize, key as u32 as usize)),
        );
        Stage::Done
    }

    #[inline]
    pub(super) fn note_hit(&mut self, a: usize, b: usize, tracer: &mut impl Tracer<Step, Self>) {
        self.hits.push((a.min(b), a.max(b)));
        tracer.record(Step::Hit { a, b }, self);
    }
}

/// What the search has found.
impl Detection {
    /// The hits found so far. They are sorted once [`Self::advance`] has returned false.
    pub fn hits(&self) -> &[Hit] {
        &self.hits
    }

    pub fn into_hits(self) -> Result<Vec<Hit>, TooManyHits> {
        match self.hits.len() {
            found if found > MOST_HITS => Err(TooManyHits { found }),
            _ => Ok(self.hits),
        }
    }

    /// The sprites in list order. After a finished sweep, that is sorted.
    pub fn order(&self) -> Vec<usize> {
        self.list.iter().map(|entry| entry.sprite).collect()
    }

    /// A rough share of the work done, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        match self.stage {
            Stage::Gather | Stage::MergeSort | Stage::Deal | Stage::LayOut => 0.0,
            Stage::Scan { place } if self.cells().is_some() => self.cells.share_before(place),
            Stage::Insert { place } | Stage::Scan { place } => {
                place as f32 / self.list.len().max(1) as f32
            }
            Stage::Done => 1.0,
        }
    }

    pub(crate) fn method(&self) -> Method {
        self.method
    }

    /// Roughly how much memory a copy takes.
    pub(crate) fn bytes(&self) -> usize {
        2 * size_of_val(&self.list[..])
            + size_of_val(&self.tray[..])
            + size_of_val(self.hits())
            + self.cells.bytes()
    }
}

fn is_permutation(order: &[usize]) -> bool {
    let mut seen = vec![false; order.len()];
    let is_new = |&index: &usize| {
        seen.get_mut(index)
            .is_some_and(|seen| !std::mem::replace(seen, true))
    };
    order.iter().all(is_new)
}
