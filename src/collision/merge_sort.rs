//! Top-down merge sort by left edge. Equal edges keep their order.

use std::ops::{ControlFlow, Range};

use super::detection::Entry;
use super::{Detection, Step};
use crate::trace::Tracer;

/// The sort pauses after a merge of this length, so that a long one can be stepped quickly.
const LONG_MERGE: usize = 256;

/// The merge under way, or else the last one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Merge {
    /// The places in the list that the merge fills.
    pub places: Range<usize>,
    /// Where the right half starts.
    pub middle: usize,
    /// A copy of both halves, since the merge writes over them.
    halves: Vec<Entry>,
    /// What is left of each half, as ranges of `halves`.
    left: Range<usize>,
    right: Range<usize>,
}

impl Detection {
    /// After a pause, call it again. It passes over the parts that it has already sorted.
    pub(super) fn merge_sort(
        &mut self,
        places: Range<usize>,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> ControlFlow<()> {
        if places.len() < 2 || self.merge.has_passed(&places) {
            return ControlFlow::Continue(());
        }
        let middle = places.start + places.len() / 2;
        self.merge_sort(places.start..middle, tracer)?;
        self.merge_sort(middle..places.end, tracer)?;
        self.merge_halves(places.clone(), middle, tracer);
        if places.len() >= LONG_MERGE {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn merge_halves(
        &mut self,
        places: Range<usize>,
        middle: usize,
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        self.merge.begin(&self.list, places.clone(), middle);
        for place in places {
            let from_left = match self.merge.fronts() {
                (Some(left), Some(right)) => {
                    let (a, b) = (left.sprite, right.sprite);
                    tracer.record(Step::Compare { a, b }, self);
                    left.left <= right.left
                }
                (left, _) => left.is_some(),
            };
            self.list[place] = self.merge.take_front(from_left);
            let sprite = self.list[place].sprite;
            tracer.record(Step::Move { sprite, place }, self);
        }
    }

    /// The sprites by place in the list, or in the current cell.
    ///
    /// In mid-merge, a place may hold both a merged sprite and a waiting one.
    pub(crate) fn places(&self) -> impl Iterator<Item = Place> {
        let merge = &self.merge;
        let unfilled = merge.places.end - merge.left.len() - merge.right.len()..merge.places.end;
        let (list, cell) = match self.cells.current {
            Some(_) => (&[][..], &self.tray[self.group.clone()]),
            None => (&self.list[..], &[][..]),
        };
        let sprites = list
            .iter()
            .map(|entry| entry.sprite)
            .chain(cell.iter().map(|member| member.sprite));
        let settled = sprites
            .enumerate()
            .filter(move |(place, _)| !unfilled.contains(place));
        let waiting = merge
            .left
            .clone()
            .chain(merge.right.clone())
            .map(|index| Place {
                sprite: merge.halves[index].sprite,
                place: merge.places.start + index,
                waiting: true,
            });
        settled
            .map(|(place, sprite)| Place {
                sprite,
                place,
                waiting: false,
            })
            .chain(waiting)
    }

    pub(crate) fn merge(&self) -> &Merge {
        &self.merge
    }
}

/// Where a sprite stands in the list.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub sprite: usize,
    pub place: usize,
    pub waiting: bool,
}

impl Merge {
    pub(super) fn forget(&mut self) {
        *self = Self {
            halves: std::mem::take(&mut self.halves),
            ..Self::default()
        };
    }

    #[inline]
    fn has_passed(&self, places: &Range<usize>) -> bool {
        places.end < self.places.end
            || places.end == self.places.end && places.start >= self.places.start
    }

    #[inline]
    fn begin(&mut self, list: &[Entry], places: Range<usize>, middle: usize) {
        self.halves.clear();
        self.halves.extend_from_slice(&list[places.clone()]);
        self.left = 0..middle - places.start;
        self.right = self.left.end..places.len();
        (self.places, self.middle) = (places, middle);
    }

    #[inline]
    fn fronts(&self) -> (Option<Entry>, Option<Entry>) {
        let front = |half: &Range<usize>| half.clone().next().map(|index| self.halves[index]);
        (front(&self.left), front(&self.right))
    }

    /// It does not branch on `from_left`, which no processor can predict.
    #[inline]
    fn take_front(&mut self, from_left: bool) -> Entry {
        let front = std::hint::select_unpredictable(from_left, self.left.start, self.right.start);
        self.left.start += usize::from(from_left);
        self.right.start += usize::from(!from_left);
        self.halves[front]
    }

    /// The front of the half that `sprite` did not come from, if that half has any left.
    pub fn rival_of(&self, sprite: usize) -> Option<usize> {
        let left_half = &self.halves[..self.middle - self.places.start];
        let (left, right) = self.fronts();
        let came_from_left = left_half.iter().any(|entry| entry.sprite == sprite);
        let rival = if came_from_left { right } else { left };
        rival.map(|entry| entry.sprite)
    }
}
