//! The open list: a priority queue that gives up its lowest [`Queued`] first.
//!
//! A binary heap does that for any search. But on a grid of even cost, one move raises f by less
//! than 4, so all open nodes fit a short ring of buckets, and only the first bucket needs sorting.
//! The list starts as a ring, and turns into a heap as soon as an entry does not fit.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use super::{Cost, Node};

const BUCKETS: u64 = u128::BITS as u64;
const BUCKETS_PER_UNIT: u64 = BUCKETS / 4;

/// An entry that has to pass more than this in the current bucket is better off in a heap.
const MOST_PASSED: usize = 1000;

/// Entries sort by these fields in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Queued {
    pub f: Cost,
    /// What the tie rule makes of the node. By default, its h.
    pub tie: u64,
    pub node: Node,
}

impl Queued {
    /// As one number, two fields compare without a branch.
    #[inline(always)]
    fn rank(&self) -> u128 {
        u128::from(self.f.to_bits()) << 64 | u128::from(self.tie)
    }
}

impl Ord for Queued {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        (self.rank(), self.node).cmp(&(other.rank(), other.node))
    }
}

impl PartialOrd for Queued {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    /// A heap's only question, whose answer cannot be predicted.
    #[inline(always)]
    fn le(&self, other: &Self) -> bool {
        (self.rank() < other.rank()) | (self.rank() == other.rank()) & (self.node <= other.node)
    }
}

/// An improved node is pushed again. Its old entry stays, and is dropped when it surfaces.
#[derive(Clone, Debug)]
pub(super) enum OpenList {
    Heap(BinaryHeap<Reverse<Queued>>),
    Ring(Box<Ring>),
}

impl OpenList {
    pub fn new(may_fit_a_ring: bool) -> Self {
        if may_fit_a_ring {
            Self::Ring(Box::new(Ring::new()))
        } else {
            Self::Heap(BinaryHeap::new())
        }
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Queued) {
        let fits = match self {
            Self::Heap(_) => false,
            Self::Ring(ring) => ring.push(entry),
        };
        if !fits {
            self.push_on_a_heap(entry.f, entry.tie, entry.node);
        }
    }

    /// It takes the fields one by one, which lets `push` keep them in registers.
    #[inline(never)]
    fn push_on_a_heap(&mut self, f: Cost, tie: u64, node: Node) {
        let entry = Queued { f, tie, node };
        match self {
            Self::Heap(heap) => heap.push(Reverse(entry)),
            Self::Ring(_) => {
                *self = Self::Heap(self.entries().chain([entry]).map(Reverse).collect())
            }
        }
    }

    /// Takes the lowest entry that is not an old one.
    #[inline(always)]
    pub fn pop(&mut self, is_open: impl Fn(&Queued) -> bool) -> Option<Node> {
        loop {
            let entry = match self {
                Self::Heap(heap) => heap.pop()?.0,
                Self::Ring(ring) => ring.pop(&is_open)?,
            };
            if is_open(&entry) {
                return Some(entry.node);
            }
        }
    }

    /// In no order, and with old entries among them.
    pub fn entries(&self) -> Box<dyn Iterator<Item = Queued> + '_> {
        match self {
            Self::Heap(heap) => Box::new(heap.iter().map(|entry| entry.0)),
            Self::Ring(ring) => {
                Box::new(ring.buckets.iter().flatten().chain(&ring.sorted).copied())
            }
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Heap(heap) => heap.len(),
            Self::Ring(ring) => {
                ring.buckets.iter().map(Vec::len).sum::<usize>() + ring.sorted.len()
            }
        }
    }

    pub fn clear(&mut self, may_fit_a_ring: bool) {
        match self {
            Self::Ring(ring) => {
                ring.buckets
                    .iter_mut()
                    .chain([&mut ring.sorted])
                    .for_each(Vec::clear);
                (ring.current, ring.filled) = (None, 0);
            }
            Self::Heap(_) if may_fit_a_ring => *self = Self::new(true),
            Self::Heap(heap) => heap.clear(),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Ring {
    /// The current bucket's entries, the lowest last.
    sorted: Vec<Queued>,
    /// Its number, counted from f = 0.
    current: Option<u64>,
    buckets: [Vec<Queued>; BUCKETS as usize],
    /// A bit for each bucket that holds anything.
    filled: u128,
}

impl Ring {
    fn new() -> Self {
        Self {
            sorted: Vec::new(),
            current: None,
            buckets: [const { Vec::new() }; _],
            filled: 0,
        }
    }

    /// Returns false if the entry does not fit.
    #[inline(always)]
    fn push(&mut self, entry: Queued) -> bool {
        let number = entry.f.in_parts(BUCKETS_PER_UNIT);
        match number.wrapping_sub(*self.current.get_or_insert(number)) {
            0 => {
                // It nearly always belongs at the very end.
                let lower = self
                    .sorted
                    .iter()
                    .rev()
                    .take_while(|other| **other <= entry)
                    .count();
                if lower > MOST_PASSED {
                    return false;
                }
                self.sorted.insert(self.sorted.len() - lower, entry);
            }
            1..BUCKETS => {
                self.buckets[(number % BUCKETS) as usize].push(entry);
                self.filled |= 1 << (number % BUCKETS);
            }
            _ => return false,
        }
        true
    }

    #[inline(always)]
    fn pop(&mut self, is_open: impl Fn(&Queued) -> bool) -> Option<Queued> {
        while self.sorted.is_empty() && self.filled != 0 {
            let current = self.current.as_mut()?;
            *current += u64::from(self.filled.rotate_right(*current as u32).trailing_zeros());
            self.filled &= !(1 << (*current % BUCKETS));
            std::mem::swap(
                &mut self.sorted,
                &mut self.buckets[(*current % BUCKETS) as usize],
            );
            // With no branch on each node's record, the waits for them overlap.
            let mut kept = 0;
            for place in 0..self.sorted.len() {
                self.sorted[kept] = self.sorted[place];
                kept += usize::from(is_open(&self.sorted[kept]));
            }
            self.sorted.truncate(kept);
            self.sorted.sort_unstable_by(|a, b| b.cmp(a));
        }
        self.sorted.pop()
    }
}
