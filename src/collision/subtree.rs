//! The shape of a tree that always halves its list. It follows from the number of sprites alone,
//! so the tree stores nothing but its boxes.

use std::ops::Range;

/// A run of places in the list, and the number of the box round it. Boxes are numbered depth first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Subtree {
    pub node: usize,
    pub first: usize,
    pub count: usize,
}

impl Subtree {
    pub fn root(count: usize) -> Option<Self> {
        (count > 0).then_some(Self {
            node: 0,
            first: 0,
            count,
        })
    }

    /// `None` for a single sprite.
    #[inline]
    pub fn halves(self) -> Option<[Self; 2]> {
        let half = self.count / 2;
        let earlier = Self {
            node: self.node + 1,
            count: half,
            ..self
        };
        let later = Self {
            node: self.node + 2 * half,
            first: self.first + half,
            count: self.count - half,
        };
        (half > 0).then_some([earlier, later])
    }

    #[inline]
    pub fn places(self) -> Range<usize> {
        self.first..self.first + self.count
    }

    /// Whether it holds a sprite that comes later in the list than `place`.
    #[inline]
    pub fn reaches_past(self, place: usize) -> bool {
        self.first + self.count > place + 1
    }

    pub fn holds(self, other: Self) -> bool {
        (self.node..self.node + 2 * self.count - 1).contains(&other.node)
    }

    /// From this one down to `node`, both included.
    pub fn way_to(self, node: usize) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |part| {
            let [earlier, later] = part.halves().filter(|_| part.node != node)?;
            Some(if node < later.node { earlier } else { later })
        })
    }
}
