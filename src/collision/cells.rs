//! The uniform grid, and bands, which are a grid with one column.
//!
//! Sprites that touch must share a cell, so only pairs inside a cell need a look.

use super::detection::Entry;
use super::tiling::Tiling;
use super::{BroadPhase, Detection, Sprite, Step};
use crate::trace::Tracer;

#[derive(Clone, Debug)]
pub(crate) struct Cells {
    pub tiling: Tiling,
    /// How many sprites each cell has been dealt.
    pub counts: Vec<u32>,
    /// The cell being scanned.
    pub current: Option<usize>,
    /// The list as it was before it was dealt.
    whole_list: Vec<Entry>,
}

impl Detection {
    /// A counting sort by cell. It keeps the list's order, so a sorted list gives sorted bands.
    pub(super) fn deal_into_cells(&mut self, tracer: &mut impl Tracer<Step, Self>) {
        let tiling = Tiling::to_suit(&self.list, self.method.broad == BroadPhase::Banded);
        self.cells = Some(Cells {
            tiling,
            counts: vec![0; tiling.cell_count()],
            current: None,
            whole_list: Vec::new(),
        });
        for place in 0..self.list.len() {
            let Entry { sprite, bounds } = self.list[place];
            if let Some(cells) = &mut self.cells {
                tiling.for_each_cell(bounds, |cell| cells.counts[cell] += 1);
            }
            tracer.record(Step::Deal { sprite }, self);
        }

        let Some(cells) = &mut self.cells else { return };
        let mut total = 0;
        let start_of_cell = |&count: &u32| {
            total += count as usize;
            total - count as usize
        };
        let mut next_free: Vec<usize> = cells.counts.iter().map(start_of_cell).collect();
        cells.whole_list = std::mem::replace(&mut self.list, vec![Entry::default(); total]);
        for &entry in &cells.whole_list {
            tiling.for_each_cell(entry.bounds, |cell| {
                self.list[next_free[cell]] = entry;
                next_free[cell] += 1;
            });
        }
        self.group = 0..0;
    }

    /// Goes on to the next cell that holds a pair, and returns where it starts in the list.
    pub(super) fn enter_next_cell(
        &mut self,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> Option<usize> {
        let cells = self.cells.as_mut()?;
        for cell in cells.current.map_or(0, |last| last + 1)..cells.counts.len() {
            self.group = self.group.end..self.group.end + cells.counts[cell] as usize;
            if self.group.len() >= 2 {
                cells.current = Some(cell);
                tracer.record(Step::Enter { cell }, self);
                return Some(self.group.start);
            }
        }
        None
    }

    /// One turn of the grid: pairs the sprite at `place` with each later one in its cell.
    pub(super) fn pair_within_cell(
        &mut self,
        place: usize,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        for later in place + 1..self.group.end {
            let (first, second) = (self.list[place], self.list[later]);
            let (a, b) = (first.sprite, second.sprite);
            tracer.record(Step::Meet { a, b }, self);
            if self.cell_owns_pair(first, second, tracer) {
                self.narrow_test(a, b, sprites, tracer);
            }
        }
    }

    /// A pair can share several cells, but must be tested once. It belongs to the first of them,
    /// which is the one that holds the larger left edge and the larger top edge.
    pub(super) fn cell_owns_pair(
        &self,
        first: Entry,
        second: Entry,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> bool {
        let left = first.bounds.left.max(second.bounds.left);
        let top = first.bounds.top.max(second.bounds.top);
        let is_current = |cells: &Cells| cells.current == Some(cells.tiling.cell_at(left, top));
        let owns = self.cells.as_ref().is_some_and(is_current);
        if !owns {
            let (a, b) = (first.sprite, second.sprite);
            tracer.record(Step::Repeat { a, b }, self);
        }
        owns
    }

    /// Puts the list back as it was before it was dealt.
    pub(super) fn leave_cells(&mut self) {
        if let Some(cells) = &mut self.cells {
            self.list = std::mem::take(&mut cells.whole_list);
            self.group = 0..self.list.len();
            cells.current = None;
        }
    }

    pub(crate) fn cells(&self) -> Option<&Cells> {
        self.cells.as_ref()
    }
}
