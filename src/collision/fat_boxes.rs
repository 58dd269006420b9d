//! The fat boxes of kept pairs, filed so that one can be moved or looked up without touching the rest.
//!
//! Each is filed under the one cell that its top left corner is in. No box is larger than a cell,
//! so whatever overlaps it is filed at most one cell away. The few that would make the cells too
//! large are *giants*, and have a list of their own.

use crate::geometry::Rect;

/// Sizes count in whole steps of so many pixels, so that a small change does not move the cells.
const SIZE_STEP: f64 = 8.0;
/// A giant is more than so many times as large as the median box.
const GIANT: u64 = 4;
const CHAINS_PER_BOX: usize = 2;
const FEWEST_CHAINS: usize = 256;
const END: u32 = u32::MAX;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FatBoxes {
    boxes: Vec<Rect>,
    /// A cell's side, in steps.
    side: u64,
    cells_per_pixel: f64,
    /// The first box of each chain, and the next of each box. The last chain is the giants'. A chain
    /// runs from the highest sprite down, so that its order does not depend on its past.
    first: Vec<u32>,
    next: Vec<u32>,
    /// Whether a box has come or changed its size since the cells were chosen.
    is_unsettled: bool,
}

fn steps_across(bounds: Rect) -> u64 {
    let size = bounds.size();
    // The extra pixel is more than rounding can take away.
    (((size.x.max(size.y) + 1.0) / SIZE_STEP) as u64).saturating_add(1)
}

impl FatBoxes {
    #[inline]
    pub fn boxes(&self) -> &[Rect] {
        &self.boxes
    }

    #[inline]
    pub(super) fn holds(&self, sprite: usize, bounds: Rect) -> bool {
        self.boxes.get(sprite).is_some_and(|fat| fat.holds(bounds))
    }

    /// A new sprite must be the next in number. Call [`Self::settle`] before any look-up.
    pub(super) fn replace(&mut self, sprite: usize, fat: Rect) {
        let Some(&old) = self.boxes.get(sprite) else {
            self.is_unsettled = true;
            return self.boxes.push(fat);
        };
        self.boxes[sprite] = fat;
        self.is_unsettled |= steps_across(old) != steps_across(fat);
        if !self.is_unsettled {
            let [from, to] = [old, fat].map(|bounds| self.chain_of(bounds));
            if from != to {
                *self.link_to(from, sprite) = self.next[sprite];
                self.file(to, sprite);
            }
        }
    }

    /// Forgets all but `count` boxes. If their sizes have changed, it chooses the cells again.
    pub(super) fn settle(&mut self, count: usize) {
        if !std::mem::take(&mut self.is_unsettled) && count == self.boxes.len() {
            return;
        }
        self.boxes.truncate(count);
        self.side = self.side_to_suit();
        self.cells_per_pixel = 1.0 / (self.side as f64 * SIZE_STEP);
        let chains = (CHAINS_PER_BOX * count).max(FEWEST_CHAINS);
        self.first = vec![END; chains.next_power_of_two() + 1];
        self.next = vec![END; count];
        (0..count).for_each(|sprite| self.file(self.chain_of(self.boxes[sprite]), sprite));
    }

    /// The size of the largest box that is no giant. Every look-up meets every giant, so they are few.
    fn side_to_suit(&self) -> u64 {
        let mut sizes: Vec<u64> = self.boxes.iter().copied().map(steps_across).collect();
        let (count, most_giants) = (sizes.len(), 4 * sizes.len().isqrt());
        let mut nth = |place: usize| match count {
            0 => 1,
            _ => *sizes.select_nth_unstable(place).1,
        };
        let limit = nth(count / 2)
            .saturating_mul(GIANT)
            .max(nth(count.saturating_sub(most_giants + 1)));
        let ordinary = sizes.into_iter().filter(|&size| size <= limit);
        ordinary.max().unwrap_or(1)
    }

    fn file(&mut self, chain: usize, sprite: usize) {
        self.next[sprite] = std::mem::replace(self.link_to(chain, sprite), sprite as u32);
    }

    /// The link in `chain` that leads to `sprite`, or would.
    fn link_to(&mut self, chain: usize, sprite: usize) -> &mut u32 {
        let (mut before, mut at) = (None, self.first[chain]);
        while at != END && at as usize > sprite {
            (before, at) = (Some(at as usize), self.next[at as usize]);
        }
        match before {
            Some(before) => &mut self.next[before],
            None => &mut self.first[chain],
        }
    }

    fn giants(&self) -> usize {
        self.first.len() - 1
    }

    fn chain_of(&self, bounds: Rect) -> usize {
        match steps_across(bounds) > self.side {
            true => self.giants(),
            false => self.chain_at(self.cell(bounds.left), self.cell(bounds.top)),
        }
    }

    fn cell(&self, at: f64) -> i64 {
        (at * self.cells_per_pixel) as i64
    }

    /// Cells share chains, so that a world of any size fits. Rows lie a golden section of the chains
    /// apart, which keeps near rows from sharing.
    fn chain_at(&self, column: i64, row: i64) -> usize {
        let chains = self.giants() as i64;
        let stride = (chains * 158) >> 8 | 1;
        (row.wrapping_mul(stride).wrapping_add(column) & (chains - 1)) as usize
    }

    /// Fills `near` with the boxes that may overlap that of `sprite`, its own among them.
    #[inline]
    pub(super) fn list_near(&self, sprite: usize, near: &mut Vec<u32>) {
        let bounds = self.boxes[sprite];
        near.clear();
        if steps_across(bounds) > self.side {
            return near.extend(0..self.boxes.len() as u32);
        }
        let [left, top, right, bottom] =
            [bounds.left, bounds.top, bounds.right, bounds.bottom].map(|at| self.cell(at));
        // It writes every link down and keeps only some, since a branch could not be predicted.
        let giants = self.first[self.giants()];
        let (mut links, mut count) = ([giants; 10], usize::from(giants != END));
        for down in -1..=1 {
            for across in -1..=1 {
                let (column, row) = (left.wrapping_add(across), top.wrapping_add(down));
                let link = self.first[self.chain_at(column, row)];
                links[count] = link;
                count += usize::from((link != END) & (column <= right) & (row <= bottom));
            }
        }
        near.extend(links);
        // The list is its own queue, which lets the waits for several chains overlap.
        let mut place = 0;
        while place < count {
            if count == near.len() {
                near.resize(2 * count, END);
            }
            let link = self.next[near[place] as usize];
            near[count] = link;
            count += usize::from(link != END);
            place += 1;
        }
        near.truncate(count);
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.boxes[..]) + size_of_val(&self.first[..]) + size_of_val(&self.next[..])
    }
}
