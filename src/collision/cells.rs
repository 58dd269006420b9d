//! The uniform grid, and bands, which are a grid with one column.
//!
//! Sprites that touch must share a cell, so only pairs inside a cell need a look.

use super::detection::Entry;
use super::tiling::{Span, Tiling};
use super::{BroadPhase, Detection, Sprite, Step};
use crate::trace::Tracer;

#[derive(Clone, Debug, Default)]
pub(crate) struct Cells {
    pub tiling: Tiling,
    /// How many sprites each cell has been dealt.
    pub counts: Vec<u32>,
    /// The cell being scanned.
    pub current: Option<usize>,
    /// By sprite.
    spans: Vec<Span>,
    /// Where each cell's sprites end in the dealt list.
    ends: Vec<u32>,
    /// The cells that hold a pair and are still to be scanned, the next one last.
    crowded: Vec<u32>,
    /// The whole list while the dealt one is scanned, and otherwise the dealt one.
    other_list: Vec<Entry>,
}

impl Cells {
    /// The second half of the counting sort.
    fn fill(&mut self, list: &[Entry]) {
        let mut total = 0;
        self.ends.clear();
        self.ends.extend(self.counts.iter().map(|&count| {
            total += count;
            total - count
        }));
        self.other_list.resize(total as usize, Entry::default());
        let (ends, dealt) = (&mut self.ends[..], &mut self.other_list[..]);
        for &entry in list {
            self.tiling.for_each_block(
                self.spans[entry.sprite()],
                #[inline(always)]
                |block| {
                    let places = block.map(|(cell, _)| ends[cell]);
                    for ((cell, starts_here), place) in block.into_iter().zip(places) {
                        dealt[place as usize] = Entry {
                            starts_here,
                            ..entry
                        };
                        ends[cell] = place + 1;
                    }
                },
            );
        }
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

    pub(super) fn forget(&mut self) {
        self.counts.clear();
        self.crowded.clear();
        self.current = None;
    }

    pub(super) fn bytes(&self) -> usize {
        3 * size_of_val(&self.counts[..])
            + size_of_val(&self.spans[..])
            + size_of_val(&self.other_list[..])
    }
}

impl Detection {
    /// A counting sort by cell. It keeps the list's order, so a sorted list gives sorted bands.
    pub(super) fn deal_into_cells(
        &mut self,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        let (method, cells) = (self.method, &mut self.cells);
        let boxes = sprites
            .iter()
            .map(move |sprite| method.oriented(sprite.bounds()));
        cells.tiling = Tiling::to_suit(boxes, method.broad == BroadPhase::Banded, &mut cells.spans);
        cells.counts.resize(cells.tiling.cell_count(), 0);
        for place in 0..self.list.len() {
            let (sprite, cells) = (self.list[place].sprite(), &mut self.cells);
            let counts = &mut cells.counts[..];
            cells.tiling.for_each_block(
                cells.spans[sprite],
                #[inline(always)]
                |block| {
                    // All are read before any is written, so that a cell named twice counts once.
                    for (cell, count) in block.map(|(cell, _)| (cell, counts[cell])) {
                        counts[cell] = count + 1;
                    }
                },
            );
            tracer.record(Step::Deal { sprite }, self);
        }
        self.cells.fill(&self.list);
        self.cells.find_crowded();
        std::mem::swap(&mut self.list, &mut self.cells.other_list);
        self.group = 0..0;
    }

    /// Goes on to the next cell that holds a pair, and returns where it starts in the list.
    #[inline(always)]
    pub(super) fn enter_next_cell(
        &mut self,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> Option<usize> {
        let cell = self.cells.crowded.pop()? as usize;
        let end = self.cells.ends[cell] as usize;
        self.group = end - self.cells.counts[cell] as usize..end;
        self.cells.current = Some(cell);
        tracer.record(Step::Enter { cell }, self);
        Some(self.group.start)
    }

    /// One turn of the grid: pairs the sprite at `place` with each later one in its cell.
    #[inline(always)]
    pub(super) fn pair_within_cell(
        &mut self,
        place: usize,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        for later in place + 1..self.group.end {
            let (first, second) = (self.list[place], self.list[later]);
            let (a, b) = (first.sprite(), second.sprite());
            tracer.record(Step::Meet { a, b }, self);
            let owns = self.cell_owns_pair(first, second, sprites, tracer);
            self.narrow_test_if(owns, a, b, sprites, tracer);
        }
    }

    /// A pair can share several cells, but must be tested once. It belongs to the first of them,
    /// which is the one that holds the larger left edge and the larger top edge.
    #[inline(always)]
    pub(super) fn cell_owns_pair(
        &self,
        first: Entry,
        second: Entry,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) -> bool {
        let (a, b) = (first.sprite(), second.sprite());
        let (ours, theirs) = (first.starts_here, second.starts_here);
        let owns = if self.cells.tiling.wraps {
            // A cell then stands for many squares, and the earlier box may start in another of them.
            let top = |sprite: usize| self.method.oriented(sprites[sprite].bounds()).top;
            let across = if first.left > second.left {
                ours
            } else {
                theirs
            };
            let down = if top(a) > top(b) { ours } else { theirs };
            across[0] & down[1]
        } else {
            (ours[0] | theirs[0]) & (ours[1] | theirs[1])
        };
        if !owns {
            tracer.record(Step::Repeat { a, b }, self);
        }
        owns
    }

    /// Puts the list back as it was before it was dealt.
    pub(super) fn leave_cells(&mut self) {
        if self.cells().is_some() {
            std::mem::swap(&mut self.list, &mut self.cells.other_list);
            self.group = 0..self.list.len();
            self.cells.current = None;
        }
    }

    /// `None` until the dealing starts.
    pub(crate) fn cells(&self) -> Option<&Cells> {
        (!self.cells.counts.is_empty()).then_some(&self.cells)
    }
}
