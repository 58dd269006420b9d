//! The open list: a priority queue that gives up its lowest [`Queued`] first.
//!
//! A binary heap does that for any search, but two other forms are often quicker. While few nodes
//! are open, a sorted list is enough. And on a grid of even cost, one move raises f by less than 4,
//! so all open nodes fit a short ring of buckets, and only the first bucket needs sorting.
//! The list starts in one of these forms, and turns into a heap as soon as an entry does not fit.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use super::{Cost, Node};

const BUCKETS: u64 = u128::BITS as u64;
const BUCKETS_PER_UNIT: u64 = BUCKETS / 4;

/// An entry that has to pass more others than this is better off in a heap. In a bucket, few
/// entries pass any.
const MOST_PASSED_IN_A_LIST: usize = 128;
const MOST_PASSED_IN_A_BUCKET: usize = 1000;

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
    /// The lowest last.
    Sorted(Vec<Queued>),
}

impl OpenList {
    pub fn new(may_fit_a_ring: bool) -> Self {
        if may_fit_a_ring {
            Self::Ring(Box::new(Ring::new()))
        } else {
            Self::Sorted(Vec::new())
        }
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Queued) {
        let fits = match self {
            Self::Heap(_) | Self::Sorted(_) => false,
            Self::Ring(ring) => ring.push(entry),
        };
        if !fits {
            self.push_outside_a_ring(entry.f, entry.tie, entry.node);
        }
    }

    /// It takes the fields one by one, which lets `push` keep them in registers.
    #[inline(never)]
    fn push_outside_a_ring(&mut self, f: Cost, tie: u64, node: Node) {
        let entry = Queued { f, tie, node };
        let fits = match self {
            Self::Heap(heap) => return heap.push(Reverse(entry)),
            Self::Ring(_) => false,
            Self::Sorted(sorted) => insert(sorted, entry, MOST_PASSED_IN_A_LIST),
        };
        if !fits {
            *self = Self::Heap(self.entries().chain([entry]).map(Reverse).collect());
        }
    }

    /// Takes the lowest entry that is not an old one.
    #[inline(always)]
    pub fn pop(&mut self, is_open: impl Fn(&Queued) -> bool) -> Option<Node> {
        loop {
            let entry = match self {
                Self::Heap(heap) => heap.pop()?.0,
                Self::Ring(ring) => ring.pop(&is_open)?,
                Self::Sorted(sorted) => sorted.pop()?,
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
            Self::Sorted(sorted) => Box::new(sorted.iter().copied()),
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Heap(heap) => heap.len(),
            Self::Ring(ring) => {
                ring.buckets.iter().map(Vec::len).sum::<usize>() + ring.sorted.len()
            }
            Self::Sorted(sorted) => sorted.len(),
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
            Self::Sorted(sorted) => sorted.clear(),
            Self::Heap(_) => *self = Self::new(may_fit_a_ring),
        }
    }
}

/// `sorted` has the lowest last, and a new entry mostly belongs near there. Returns false, and
/// changes nothing, if it would have to pass too many.
#[inline(always)]
fn insert(sorted: &mut Vec<Queued>, entry: Queued, most_passed: usize) -> bool {
    let lower = sorted.iter().rev().take_while(|other| **other <= entry);
    let lower = lower.count();
    if lower <= most_passed {
        sorted.insert(sorted.len() - lower, entry);
    }
    lower <= most_passed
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
            0 => return insert(&mut self.sorted, entry, MOST_PASSED_IN_A_BUCKET),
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
