//! One frame's search for hits: it gathers the sprites, and gives a broad phase its turns.

use std::sync::Arc;

use super::broad::{AnyWorkings, Running};
use super::cell_lists::CellLists;
use super::frame_context::{FrameContext, SpriteBox, Turn};
use super::hit_order::sort_hits;
use super::merge_sort::{Merge, Place};
use super::sorting::List;
use super::workings::{Held, Workings};
use super::{Method, Mover, Sort, Sprite, Step, Swept};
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
    pub(super) workings: AnyWorkings,
    pub(super) swept: Option<Swept>,
    pub(super) hits: Vec<Hit>,
    last_order: Vec<usize>,
    stage: Stage,
    progress: f32,
}

#[derive(Clone, Debug)]
enum Stage {
    Gather,
    BroadPhase(Running),
    /// The broad phase has been lent its state for a turn.
    InATurn,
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
            list: List::default(),
            workings: AnyWorkings::None,
            swept: None,
            hits: Vec::new(),
            last_order,
            stage: Stage::Gather,
            progress: 0.0,
        }
    }

    /// With the workings that an earlier frame has left.
    pub(crate) fn carrying<W: Held>(mut self, workings: W) -> Self {
        *W::within_mut(&mut self.workings) = workings;
        self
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
    /// for the pair cache those pairs.
    pub fn restart(&mut self) {
        if let Some(workings) = self.workings.as_dyn_mut() {
            workings.finish(matches!(self.stage, Stage::Gather | Stage::Done));
            workings.restart();
        }
        self.last_order.clear();
        if self.keeps_order() && matches!(self.stage, Stage::Done) {
            self.last_order.extend(self.list.sprites());
        }
        self.list.merge.forget();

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
            Stage::Done | Stage::InATurn => {
                self.stage = Stage::Done;
                return false;
            }
            Stage::Gather => {
                self.gather(sprites, tracer);
                Stage::BroadPhase(Running::of(self.method.broad))
            }
            _ if self.hits.len() > MOST_HITS => self.finish(false),
            Stage::BroadPhase(mut broad_phase) => match broad_phase.take_turn(&mut FrameContext {
                sprites,
                shown: self,
                tracer,
                pairs_seen: 0,
            }) {
                Turn::Break(share) => {
                    self.progress = share;
                    Stage::BroadPhase(broad_phase)
                }
                Turn::Continue(()) => self.finish(true),
            },
        };
        true
    }

    fn gather(&mut self, sprites: &[Sprite], tracer: &mut impl Tracer<Step, Self>) {
        if !(self.keeps_order() && is_permutation(&self.last_order)) {
            self.last_order.clear();
        }
        let is_carried_over = self
            .workings
            .as_dyn()
            .is_some_and(Workings::is_carried_over);
        // A broad phase that carries its workings over has no use for a fresh list.
        if !is_carried_over || self.list.entries.len() != sprites.len() {
            self.list.gather(sprites, self.method, &self.last_order);
        }
        let reused = !self.last_order.is_empty() || is_carried_over && !sprites.is_empty();
        self.last_order.clear();
        tracer.record(Step::Gather { reused }, self);
    }

    fn finish(&mut self, is_complete: bool) -> Stage {
        self.progress = 1.0;
        if let Some(workings) = self.workings.as_dyn_mut() {
            workings.finish(is_complete);
        }
        self.swept.iter_mut().for_each(Swept::sort_by_time);
        // Bounces depend on their order, which must not depend on the broad phase.
        sort_hits(&mut self.hits, self.list.entries.len());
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
        let cell = self.cells().and_then(|cells| Some((cells, cells.current?)));
        let in_cell = cell
            .into_iter()
            .flat_map(|(cells, cell)| cells.members(cells.places_of(cell)));
        let in_list = self.list.sprites().take_while(move |_| cell.is_none());
        self.list
            .merge
            .places_of(in_list.chain(in_cell.map(|(sprite, _)| sprite)))
    }

    pub(crate) fn merge(&self) -> &Merge {
        &self.list.merge
    }

    /// `None` until the dealing starts.
    pub(crate) fn cells(&self) -> Option<&CellLists> {
        self.workings()
            .filter(|cells: &&CellLists| !cells.counts.is_empty())
    }

    /// `None` until the broad phase has made them, and for any other.
    pub(crate) fn workings<W: Held>(&self) -> Option<&W> {
        W::within(&self.workings)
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
            + self.workings.as_dyn().map_or(0, Workings::bytes)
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
