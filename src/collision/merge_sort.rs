//! Top-down merge sort by left edge. Equal edges keep their order.

use std::ops::{ControlFlow, Range};

use super::frame_context::FrameContext;
use super::sorting::{Entry, List};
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

/// After a pause, call it again. It skips the parts that it has already sorted.
pub(super) fn merge_sort(
    places: Range<usize>,
    frame: &mut FrameContext<impl Tracer<Step, Detection>>,
) -> ControlFlow<()> {
    if places.len() < 2 || frame.shown.list.merge.has_passed(&places) {
        return ControlFlow::Continue(());
    }
    let middle = places.start + places.len() / 2;
    merge_sort(places.start..middle, frame)?;
    merge_sort(middle..places.end, frame)?;
    merge_halves(places.clone(), middle, frame);
    if places.len() >= LONG_MERGE {
        ControlFlow::Break(())
    } else {
        ControlFlow::Continue(())
    }
}

fn merge_halves(
    places: Range<usize>,
    middle: usize,
    frame: &mut FrameContext<impl Tracer<Step, Detection>>,
) {
    let List { entries, merge } = &mut frame.shown.list;
    merge.begin(entries, places.clone(), middle);
    for place in places {
        let from_left = match frame.shown.list.merge.fronts() {
            (Some(left), Some(right)) => {
                let (a, b) = (left.sprite, right.sprite);
                frame.record(Step::Compare { a, b });
                left.key <= right.key
            }
            (left, _) => left.is_some(),
        };
        let List { entries, merge } = &mut frame.shown.list;
        entries[place] = merge.take_front(from_left);
        let sprite = entries[place].sprite;
        frame.record(Step::Move { sprite, place });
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
    /// Where `sprites` stand. In mid-merge, a place may hold both a merged sprite and a waiting one.
    pub(super) fn places_of(
        &self,
        sprites: impl Iterator<Item = usize>,
    ) -> impl Iterator<Item = Place> {
        let unfilled = self.places.end - self.left.len() - self.right.len()..self.places.end;
        let settled = sprites
            .enumerate()
            .filter(move |(place, _)| !unfilled.contains(place));
        let waiting = self
            .left
            .clone()
            .chain(self.right.clone())
            .map(|index| Place {
                sprite: self.halves[index].sprite,
                place: self.places.start + index,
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

    pub(super) fn forget(&mut self) {
        *self = Self {
            halves: std::mem::take(&mut self.halves),
            ..Self::default()
        };
    }

    #[inline(always)]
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

    #[inline(always)]
    fn fronts(&self) -> (Option<Entry>, Option<Entry>) {
        let front = |half: &Range<usize>| half.clone().next().map(|index| self.halves[index]);
        (front(&self.left), front(&self.right))
    }

    /// It does not branch on `from_left`, which no processor can predict.
    #[inline(always)]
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
