//! Which sprites each cell holds. A counting sort puts all the cells' lists in one array.

use std::ops::Range;

use super::detection::Member;
use super::tiling::{Span, Tiling};
use crate::geometry::Rect;

/// Fetching many boxes in one loop lets the waits for memory overlap.
const MEMBERS_PER_TRAY: usize = 512;
const START_BITS: u32 = 2;

#[derive(Clone, Debug, Default)]
pub(crate) struct Cells {
    pub tiling: Tiling,
    /// How many sprites each cell has been dealt.
    pub counts: Vec<u32>,
    /// The cell being scanned.
    pub current: Option<usize>,
    /// By sprite.
    pub(super) spans: Vec<Span>,
    /// One cell after another: a sprite's index, above the bits of [`Member::starts`].
    members: Vec<u32>,
    /// Where each cell's members end.
    ends: Vec<u32>,
    /// The cells that hold a pair and are still to be scanned, the next one last.
    crowded: Vec<u32>,
    /// The members that are on the tray.
    on_tray: Range<usize>,
}

impl Cells {
    #[inline(always)]
    pub(super) fn count(&mut self, sprite: usize) {
        let counts = &mut self.counts[..];
        self.tiling.for_each_block(
            self.spans[sprite],
            #[inline(always)]
            |block| {
                // All are read before any is written, so that a cell named twice counts once.
                for (cell, count) in block.map(|(cell, _)| (cell, counts[cell])) {
                    counts[cell] = count + 1;
                }
            },
        );
    }

    /// Once all are counted, gives each cell its stretch of the array, and fills it in order.
    pub(super) fn fill(&mut self, sprites: impl Iterator<Item = usize>) {
        let mut total = 0;
        self.ends.clear();
        self.ends.extend(self.counts.iter().map(|&count| {
            total += count;
            total - count
        }));
        self.members.resize(total as usize, 0);
        let (ends, members) = (&mut self.ends[..], &mut self.members[..]);
        for sprite in sprites {
            self.tiling.for_each_block(
                self.spans[sprite],
                #[inline(always)]
                |block| {
                    for (cell, starts, place) in
                        block.map(|(cell, starts)| (cell, starts, ends[cell]))
                    {
                        members[place as usize] = (sprite as u32) << START_BITS | starts;
                        ends[cell] = place + 1;
                    }
                },
            );
        }
        self.find_crowded();
    }

    /// It writes every cell down and keeps only some, since a branch here could not be predicted.
    fn find_crowded(&mut self) {
        self.crowded.resize(self.counts.len(), 0);
        let (crowded, mut kept) = (&mut self.crowded[..], 0);
        for (cell, &count) in self.counts.iter().enumerate().rev() {
            crowded[kept] = cell as u32;
            kept += usize::from(count >= 2);
        }
        self.crowded.truncate(kept);
    }

    /// Returns the next cell that holds a pair, and where its members are on the tray.
    #[inline(always)]
    pub(super) fn next_crowded(
        &mut self,
        tray: &mut Vec<Member>,
        bounds: impl Fn(usize) -> Rect,
    ) -> Option<(usize, Range<usize>)> {
        let cell = self.crowded.pop()? as usize;
        let end = self.ends[cell] as usize;
        let start = end - self.counts[cell] as usize;
        if end > self.on_tray.end {
            self.on_tray = start..(start + MEMBERS_PER_TRAY).clamp(end, self.members.len());
            let unpack = |&packed: &u32| {
                let sprite = (packed >> START_BITS) as usize;
                Member {
                    sprite,
                    bounds: bounds(sprite),
                    starts: packed % (1 << START_BITS),
                }
            };
            tray.clear();
            tray.extend(self.members[self.on_tray.clone()].iter().map(unpack));
        }
        self.current = Some(cell);
        Some((cell, start - self.on_tray.start..end - self.on_tray.start))
    }

    /// The share of all members that come before this place on the tray.
    pub(super) fn share_before(&self, place: usize) -> f32 {
        (self.on_tray.start + place) as f32 / self.members.len().max(1) as f32
    }

    pub(super) fn forget(&mut self) {
        self.counts.clear();
        self.crowded.clear();
        (self.current, self.on_tray) = (None, 0..0);
    }

    pub(super) fn bytes(&self) -> usize {
        3 * size_of_val(&self.counts[..])
            + size_of_val(&self.spans[..])
            + size_of_val(&self.members[..])
    }
}
