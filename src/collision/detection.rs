//! One frame's search for hits: it gathers the sprites, and gives a broad phase its turns.

use std::sync::Arc;

use super::bands::Bands;
use super::brute_force::BruteForce;
use super::cell_lists::CellLists;
use super::frame::{Frame, SpriteBox, Turn};
use super::grid::Grid;
use super::kept_pairs::{Kept, KeptPairs};
use super::merge_sort::{Merge, Place};
use super::sorting::List;
use super::sweep::{Sweep, overlap_across};
use super::tree::Tree;
use super::{BroadPhase, Method, Mover, Sort, Sprite, Step, Subtree, Swept};
use crate::geometry::Rect;
use crate::trace::Tracer;

/// Two sprites that touch, by index, the lower first.
pub type Hit = (usize, usize);

/// The search stops beyond this many hits. 2,000 sprites on one spot just stay under it.
pub const MOST_HITS: usize = 2_000_000;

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
    pub(super) list: List,
    pub(super) cells: CellLists,
    /// The tree's boxes so far, by their numbers.
    pub(super) tree: Vec<Rect>,
    pub(super) kept: Kept,
    pub(super) swept: Option<Swept>,
    pub(super) hits: Vec<Hit>,
    last_order: Vec<usize>,
    stage: Stage,
    progress: f32,
}

/// Between gathering and the end, the broad phase with its own state.
#[derive(Clone, Debug)]
enum Stage {
    Gather,
    OrderedPairs(BruteForce),
    AllPairs(BruteForce),
    Sweep(Sweep),
    SweepXy(Sweep),
    Bands(Bands),
    Grid(Grid),
    Tree(Tree),
    KeptPairs(KeptPairs),
    /// The broad phase has been lent its state for a turn.
    InATurn,
    Done,
}

impl Stage {
    fn of(broad: BroadPhase) -> Self {
        match broad {
            BroadPhase::OrderedPairs => Self::OrderedPairs(BruteForce::default()),
            BroadPhase::AllPairs => Self::AllPairs(BruteForce::default()),
            BroadPhase::Sweep => Self::Sweep(Sweep::default()),
            BroadPhase::SweepXy => Self::SweepXy(Sweep::default()),
            BroadPhase::Banded => Self::Bands(Bands::default()),
            BroadPhase::Grid => Self::Grid(Grid::default()),
            BroadPhase::Tree => Self::Tree(Tree::default()),
            BroadPhase::KeptPairs => Self::KeptPairs(KeptPairs::default()),
        }
    }

    fn take_turn(&mut self, frame: &mut Frame<impl Tracer<Step, Detection>>) -> Turn {
        match self {
            Self::OrderedPairs(pairs) => pairs.test_all_others(frame),
            Self::AllPairs(pairs) => pairs.test_all_later(frame),
            Self::Sweep(sweep) => sweep.take_turn(frame, |_, _, _| true),
            Self::SweepXy(sweep) => sweep.take_turn(frame, overlap_across),
            Self::Bands(bands) => bands.take_turn(frame),
            Self::Grid(grid) => grid.take_turn(frame),
            Self::Tree(tree) => tree.take_turn(frame),
            Self::KeptPairs(kept) => kept.take_turn(frame),
            Self::Gather | Self::InATurn | Self::Done => Turn::Finished,
        }
    }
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
            list: List::default(),
            cells: CellLists::default(),
            tree: Vec::new(),
            kept: Kept::default(),
            swept: None,
            hits: Vec::new(),
            last_order,
            stage: Stage::Gather,
            progress: 0.0,
        }
    }

    /// With what an earlier frame has left for kept pairs.
    pub(crate) fn keeping(self, kept: &Kept) -> Self {
        match self.method.broad == BroadPhase::KeptPairs && kept.margin == self.method.margin {
            true => Self {
                kept: kept.clone(),
                ..self
            },
            false => self,
        }
    }

    /// With the swept test. Its sprites must then be the movers' stretched boxes.
    pub(crate) fn sweeping_over(self, movers: Arc<[Mover]>) -> Self {
        let (close_pairs, contacts) = (Vec::new(), Vec::new());
        Self {
            swept: Some(Swept {
                movers,
                close_pairs,
                contacts,
            }),
            ..self
        }
    }

    /// Gets ready for the next frame. It keeps most of its memory, for insertion sort its order, and
    /// for kept pairs those pairs.
    pub fn restart(&mut self) {
        if !matches!(self.stage, Stage::Gather | Stage::Done) {
            self.kept = Kept::default();
        }
        self.tree.clear();
        self.last_order.clear();
        if self.keeps_order() && matches!(self.stage, Stage::Done) {
            self.last_order.extend(self.list.sprites());
        }
        self.list.merge.forget();
        self.cells.forget();
        self.hits.clear();
        (self.stage, self.progress) = (Stage::Gather, 0.0);
    }

    fn keeps_order(&self) -> bool {
        self.method.broad.sweeps() && self.method.sort == Sort::Insertion
    }

    /// Does the next piece of work, or returns false if none is left.
    ///
    /// Pass the same sprites every time.
    pub fn advance(&mut self, sprites: &[Sprite], tracer: &mut impl Tracer<Step, Self>) -> bool {
        self.stage = match std::mem::replace(&mut self.stage, Stage::InATurn) {
            Stage::Done => {
                self.stage = Stage::Done;
                return false;
            }
            Stage::Gather => {
                self.gather(sprites, tracer);
                Stage::of(self.method.broad)
            }
            _ if self.hits.len() > MOST_HITS => {
                // It is only partly brought up to date.
                self.kept = Kept::default();
                self.finish()
            }
            mut broad_phase => match broad_phase.take_turn(&mut Frame {
                sprites,
                shown: self,
                tracer,
                pairs_seen: 0,
            }) {
                Turn::Paused(share) => {
                    self.progress = share;
                    broad_phase
                }
                Turn::Finished => self.finish(),
            },
        };
        true
    }

    fn gather(&mut self, sprites: &[Sprite], tracer: &mut impl Tracer<Step, Self>) {
        if !(self.keeps_order() && is_permutation(&self.last_order)) {
            self.last_order.clear();
        }
        // Kept pairs never reorder the list, so the last frame's may still do.
        if self.method.broad != BroadPhase::KeptPairs || self.list.entries.len() != sprites.len() {
            self.list.gather(sprites, self.method, &self.last_order);
        }
        if sprites.is_empty() {
            self.kept = Kept::default();
        }
        self.kept.margin = self.method.margin;
        let reused = !self.last_order.is_empty() || !self.kept.fat.boxes().is_empty();
        self.last_order.clear();
        tracer.record(Step::Gather { reused }, self);
    }

    fn finish(&mut self) -> Stage {
        self.progress = 1.0;
        self.cells.current = None;
        self.swept.iter_mut().for_each(Swept::sort_by_time);
        // Bounces depend on their order, which must not depend on the broad phase.
        if self.hits.is_sorted() {
            return Stage::Done;
        }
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
        self.list.sprites().collect()
    }

    /// The sprites by place in the list, or in the current cell.
    pub(crate) fn places(&self) -> impl Iterator<Item = Place> {
        let in_cell = self
            .cells
            .current
            .into_iter()
            .flat_map(|cell| self.cells.members(self.cells.places_of(cell)));
        let in_list = self
            .list
            .sprites()
            .take_while(|_| self.cells.current.is_none());
        self.list
            .merge
            .places_of(in_list.chain(in_cell.map(|(sprite, _)| sprite)))
    }

    pub(crate) fn merge(&self) -> &Merge {
        &self.list.merge
    }

    /// `None` until the dealing starts.
    pub(crate) fn cells(&self) -> Option<&CellLists> {
        (!self.cells.counts.is_empty()).then_some(&self.cells)
    }

    /// Its root, once it has a box.
    pub(crate) fn tree(&self) -> Option<Subtree> {
        Subtree::root(self.list.entries.len()).filter(|_| !self.tree.is_empty())
    }

    pub(crate) fn subtree(&self, node: usize) -> Option<Subtree> {
        self.tree()?.way_to(node).last()
    }

    /// `None` until the tree has put that box round its sprites.
    pub(crate) fn box_of(&self, part: Subtree) -> Option<Rect> {
        self.tree.get(part.node).copied()
    }

    pub(crate) fn sprites_of(&self, part: Subtree) -> impl Iterator<Item = usize> {
        part.places().map(|place| self.list.sprite_at(place))
    }

    pub(crate) fn kept(&self) -> &Kept {
        &self.kept
    }

    pub(crate) fn into_kept(self) -> Kept {
        self.kept
    }

    pub(crate) fn swept(&self) -> Option<&Swept> {
        self.swept.as_ref()
    }

    /// For a contact that an earlier bounce has prevented, or brought about.
    pub(crate) fn correct_hit(&mut self, hit: Hit, has_happened: bool) {
        match (self.hits.binary_search(&hit), has_happened) {
            (Ok(place), false) => drop(self.hits.remove(place)),
            (Err(place), true) => self.hits.insert(place, hit),
            _ => {}
        }
    }

    /// A rough share of the work done, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.progress
    }

    pub(crate) fn method(&self) -> Method {
        self.method
    }

    /// Roughly how much memory a copy takes.
    pub(crate) fn bytes(&self) -> usize {
        2 * size_of_val(&self.list.entries[..])
            + self.list.entries.len() * size_of::<SpriteBox>()
            + size_of_val(self.hits())
            + self.cells.bytes()
            + size_of_val(&self.tree[..])
            + self.kept.bytes()
            + self.swept().map_or(0, |swept| {
                size_of_val(&swept.contacts[..]) + size_of_val(&swept.close_pairs[..])
            })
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
