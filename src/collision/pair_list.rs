//! The list of kept pairs. Which pairs come and go cannot be predicted, so its loops have no branch
//! on that.

use std::hint::select_unpredictable;

use super::MOST_HITS;

/// The lower sprite in the upper half, so that pairs sort as numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Pair(u64);

impl Pair {
    #[inline(always)]
    fn sprites(self) -> [usize; 2] {
        [(self.0 >> 32) as usize, self.0 as u32 as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PairList {
    sorted: Vec<Pair>,
    /// Those added since the last [`Self::sort`].
    fresh: Vec<Pair>,
}

impl PairList {
    #[inline]
    pub fn len(&self) -> usize {
        self.sorted.len() + self.fresh.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = [usize; 2]> {
        self.sorted
            .iter()
            .chain(&self.fresh)
            .map(|pair| pair.sprites())
    }

    /// Of a sorted list.
    #[inline(always)]
    pub(super) fn at(&self, place: usize) -> [usize; 2] {
        self.sorted[place].sprites()
    }

    /// More would fill the memory.
    #[inline(always)]
    pub(super) fn is_full(&self) -> bool {
        self.len() > MOST_HITS
    }

    /// Returns false if it is full, and so took nothing.
    #[inline(always)]
    pub(super) fn add_if(&mut self, is_wanted: bool, a: usize, b: usize) -> bool {
        if self.is_full() {
            return false;
        }
        self.fresh
            .push(Pair((a.min(b) as u64) << 32 | a.max(b) as u64));
        self.fresh
            .truncate(self.fresh.len() - usize::from(!is_wanted));
        true
    }

    /// Drops each pair with a sprite that is marked, and returns how many those were.
    pub(super) fn drop_those_of(&mut self, is_marked: &[bool]) -> usize {
        let (all, mut kept) = (self.sorted.len(), 0);
        for place in 0..all {
            let pair = self.sorted[place];
            self.sorted[kept] = pair;
            let [a, b] = pair.sprites();
            kept += usize::from(!(is_marked[a] | is_marked[b]));
        }
        self.sorted.truncate(kept);
        all - kept
    }

    /// Merges the fresh pairs in, from the end.
    pub(super) fn sort(&mut self) {
        self.fresh.sort_unstable();
        let (mut old, mut fresh) = (self.sorted.len(), self.fresh.len());
        self.sorted.extend(&self.fresh);
        while old > 0 && fresh > 0 {
            let (one, other) = (self.sorted[old - 1], self.fresh[fresh - 1]);
            self.sorted[old + fresh - 1] = select_unpredictable(one > other, one, other);
            old -= usize::from(one > other);
            fresh -= usize::from(one <= other);
        }
        self.sorted[..fresh].copy_from_slice(&self.fresh[..fresh]);
        self.fresh.clear();
    }

    pub(super) fn bytes(&self) -> usize {
        self.len() * size_of::<Pair>()
    }
}
