//! Which sprites each cell holds. A counting sort puts all the cells' lists in one array: count
//! each cell's members, make room, and add them.

use std::ops::Range;

use super::tiling::{StartsHere, Tiling};
use super::workings::Workings;

#[derive(Clone, Debug, Default)]
pub(crate) struct CellLists {
    pub tiling: Tiling,
    /// How many sprites each cell has been dealt. It is empty until the dealing starts.
    pub counts: Vec<u32>,
    /// The cell being scanned.
    pub current: Option<usize>,
    /// One cell after another: a sprite's index, above the two bits of its [`StartsHere`].
    members: Vec<u32>,
    /// Where each cell's members end.
    ends: Vec<u32>,
}

impl CellLists {
    pub(super) fn begin(&mut self, tiling: Tiling) {
        self.tiling = tiling;
        self.counts.resize(tiling.cell_count(), 0);
    }

    pub(super) fn make_room(&mut self) {
        let mut total = 0;
        self.ends.clear();
        self.ends.extend(self.counts.iter().map(|&count| {
            total += count;
            total - count
        }));
        self.members.resize(total as usize, 0);
    }

    #[inline(always)]
    pub(super) fn add(&mut self, cell: usize, sprite: usize, starts: StartsHere) {
        let end = &mut self.ends[cell];
        self.members[*end as usize] =
            (sprite as u32) << 2 | u32::from(starts.in_row) << 1 | u32::from(starts.in_column);
        *end += 1;
    }

    /// It writes every cell down and keeps only some, since a branch here could not be predicted.
    pub(super) fn crowded_from_last_to_first(&self) -> Vec<u32> {
        let (mut crowded, mut kept) = (vec![0; self.counts.len()], 0);
        for (cell, &count) in self.counts.iter().enumerate().rev() {
            crowded[kept] = cell as u32;
            kept += usize::from(count >= 2);
        }
        crowded.truncate(kept);
        crowded
    }

    #[inline]
    pub(super) fn places(&self) -> usize {
        self.members.len()
    }

    #[inline]
    pub(super) fn places_of(&self, cell: usize) -> Range<usize> {
        let end = self.ends[cell] as usize;
        end - self.counts[cell] as usize..end
    }

    #[inline]
    pub(super) fn members(
        &self,
        places: Range<usize>,
    ) -> impl Iterator<Item = (usize, StartsHere)> {
        self.members[places].iter().map(|&packed| {
            (
                (packed >> 2) as usize,
                StartsHere {
                    in_column: packed & 1 != 0,
                    in_row: packed & 2 != 0,
                },
            )
        })
    }
}

impl Workings for CellLists {
    fn bytes(&self) -> usize {
        3 * size_of_val(&self.counts[..]) + size_of_val(&self.members[..])
    }

    fn finish(&mut self, _is_complete: bool) {
        self.current = None;
    }

    fn restart(&mut self) {
        self.counts.clear();
    }
}
