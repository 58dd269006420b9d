//! The uniform grid, and bands, which are a grid with one column.
//!
//! Sprites that touch must share a cell, so only pairs inside a cell need a look.

use super::cell_lists::Cells;
use super::detection::Member;
use super::tiling::{FIRST_COLUMN, FIRST_ROW, Tiling};
use super::{BroadPhase, Detection, Sprite, Step};
use crate::trace::Tracer;

impl Detection {
    /// Lists each sprite in every cell that its box reaches. A sorted list gives sorted bands.
    pub(super) fn deal_into_cells(
        &mut self,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        let method = self.method;
        let boxes = sprites
            .iter()
            .map(move |sprite| method.oriented(sprite.bounds()));
        self.cells.tiling = Tiling::to_suit(
            boxes,
            method.broad == BroadPhase::Banded,
            &mut self.cells.spans,
        );
        self.cells.counts.resize(self.cells.tiling.cell_count(), 0);
        for place in 0..self.list.len() {
            let sprite = self.list[place].sprite;
            self.cells.count(sprite);
            tracer.record(Step::Deal { sprite }, self);
        }
        self.cells.fill(self.list.iter().map(|entry| entry.sprite));
    }

    /// Goes on to the next cell that holds a pair, and returns where it starts on the tray.
    #[inline(always)]
    pub(super) fn enter_next_cell(
        &mut self,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) -> Option<usize> {
        let method = self.method;
        let bounds = |sprite: usize| method.oriented(sprites[sprite].bounds());
        let cell;
        (cell, self.group) = self.cells.next_crowded(&mut self.tray, bounds)?;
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
        let first = self.tray[place];
        for later in place + 1..self.group.end {
            let second = self.tray[later];
            let (a, b) = (first.sprite, second.sprite);
            tracer.record(Step::Meet { a, b }, self);
            let owns = self.cell_owns_pair(first, second, tracer);
            self.narrow_test_if(owns, first, second, sprites, tracer);
        }
    }

    /// A pair can share several cells, but must be tested once. It belongs to the first of them,
    /// which is the one that holds the larger left edge and the larger top edge.
    #[inline(always)]
    pub(super) fn cell_owns_pair(
        &self,
        first: Member,
        second: Member,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> bool {
        let starts = if self.cells.tiling.wraps {
            // A cell then stands for many squares, and the earlier box may start in another of them.
            let across = if first.bounds.left > second.bounds.left {
                first
            } else {
                second
            };
            let down = if first.bounds.top > second.bounds.top {
                first
            } else {
                second
            };
            across.starts & FIRST_COLUMN | down.starts & FIRST_ROW
        } else {
            first.starts | second.starts
        };
        let owns = starts == FIRST_COLUMN | FIRST_ROW;
        if !owns {
            let (a, b) = (first.sprite, second.sprite);
            tracer.record(Step::Repeat { a, b }, self);
        }
        owns
    }

    /// `None` until the dealing starts.
    pub(crate) fn cells(&self) -> Option<&Cells> {
        (!self.cells.counts.is_empty()).then_some(&self.cells)
    }
}
