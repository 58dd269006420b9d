//! The list of sprites, and putting it in order a turn at a time.

use super::frame_context::{FINISHED, FrameContext, Turn, paused};
use super::insertion_sort::insert;
use super::merge_sort::{Merge, merge_sort};
use super::{Detection, Method, Sort, Sprite, Step};
use crate::trace::Tracer;

const INSERTIONS_PER_TURN: usize = 8;

#[derive(Clone, Debug, Default)]
pub(super) struct List {
    pub entries: Vec<Entry>,
    pub merge: Merge,
}

/// A sprite in the list. It is small, so that sorting moves little memory.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub sprite: usize,
    /// What it is ordered by: in a sweep, its left edge, or its top along y.
    pub key: f64,
}

impl List {
    /// Those of `last_order` that are still there come first, and then the new ones.
    pub fn gather(&mut self, sprites: &[Sprite], method: Method, last_order: &[usize]) {
        let entry = move |sprite: usize| Entry {
            key: method.oriented(sprites[sprite].bounds()).left,
            sprite,
        };
        self.entries.clear();
        self.entries.reserve(sprites.len());
        self.entries.extend(
            last_order
                .iter()
                .copied()
                .filter(|&sprite| sprite < sprites.len())
                .map(entry),
        );
        self.entries
            .extend((last_order.len()..sprites.len()).map(entry));
    }

    #[inline]
    pub fn sprites(&self) -> impl Iterator<Item = usize> {
        self.entries.iter().map(|entry| entry.sprite)
    }

    #[inline]
    pub fn sprite_at(&self, place: usize) -> usize {
        self.entries[place].sprite
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sorting {
    /// How much of the list is known to be in order.
    sorted: usize,
}

impl Sorting {
    /// Does a turn of the sort, unless it was finished already.
    pub fn sort_by_left_edge(
        &mut self,
        frame: &mut FrameContext<impl Tracer<Step, Detection>>,
    ) -> Turn {
        let count = frame.sprites.len();
        if self.sorted == count {
            return FINISHED;
        }
        match frame.method().sort {
            Sort::Merge => {
                if merge_sort(0..count, frame).is_continue() {
                    self.sorted = count;
                }
            }
            Sort::Insertion => {
                let end = count.min(self.sorted + INSERTIONS_PER_TURN);
                (self.sorted..end).for_each(|place| insert(place, frame));
                self.sorted = end;
            }
        }
        paused(self.sorted as f32 / count as f32)
    }
}
