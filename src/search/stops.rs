//! Where a straight scan must stop, as bits, so that one read covers many cells.
//!
//! There is a bitmap for each of the four ways. Each is turned so that its way runs towards higher
//! bits. A cell has two: whether it is a jump point, and then whether the way on from it is blocked.

use std::ops::Range;
use std::sync::OnceLock;

use super::Grid;
use super::exits::{Cell, STRAIGHT_WAYS, Way};

/// Eight bytes hold at least this many bits from any first bit on.
const BITS_PER_READ: usize = 56;

#[derive(Clone, Debug)]
pub(super) struct Stops {
    width: usize,
    height: usize,
    bitmaps: [Vec<u8>; 4],
}

impl Stops {
    pub fn of(grid: &Grid) -> Self {
        let (width, height) = (grid.width(), grid.height());
        let mut stops = Self {
            width,
            height,
            bitmaps: std::array::from_fn(|_| vec![0; 2 * width * height / 8 + size_of::<u64>()]),
        };
        stops.renew(grid, 0..width, 0..height);
        stops
    }

    pub fn renew(&mut self, grid: &Grid, columns: Range<usize>, rows: Range<usize>) {
        for y in rows {
            for x in columns.clone() {
                let exits = grid.exits(grid.node(x, y));
                for way in STRAIGHT_WAYS {
                    let both = u8::from(exits.open_up(way)) | u8::from(!exits.allow(way)) << 1;
                    let (bitmap, bit) = self.place((x, y), way);
                    let byte = &mut self.bitmaps[bitmap][bit / 8];
                    *byte = *byte & !(0b11 << (bit % 8)) | both << (bit % 8);
                }
            }
        }
    }

    /// The number of moves from `cell` to the next stop, and whether that is a jump point. The goal
    /// is one.
    #[inline(always)]
    pub fn next_after(&self, cell: Cell, way: Way, goal: Cell) -> (usize, bool) {
        let (bitmap, own) = self.place(cell, way);
        let mut bit = own + 1;
        // Each line is blocked at its end.
        let stop = loop {
            let bytes = self.bitmaps[bitmap][bit / 8..].first_chunk();
            match u64::from_le_bytes(*bytes.expect("a bitmap has spare bytes")) >> (bit % 8) {
                0 => bit += BITS_PER_READ,
                bits => break bit + bits.trailing_zeros() as usize,
            }
        };
        let before_the_goal = self.place(goal, way).1.wrapping_sub(own + 1);
        // The count starts at a cell's second bit, so an even one ends at a first bit.
        let bits = (stop - own - 1).min(before_the_goal) + 1;
        (bits / 2, bits.is_multiple_of(2))
    }

    /// Which bitmap, and the first of the cell's bits in it.
    #[inline(always)]
    fn place(&self, (x, y): Cell, way: Way) -> (usize, usize) {
        let last = self.width * self.height - 1;
        let (bitmap, place) = match way {
            (1, 0) => (0, y * self.width + x),
            (-1, 0) => (1, last - (y * self.width + x)),
            (0, 1) => (2, x * self.height + y),
            _ => (3, last - (x * self.height + y)),
        };
        (bitmap, 2 * place)
    }
}

/// Only jump point search needs them. They follow from the cells, so they never tell grids apart.
/// The box keeps a grid `Freeze`, as it was released.
#[derive(Clone, Debug, Default)]
pub(super) struct StopsOnceNeeded(pub Box<OnceLock<Stops>>);

impl PartialEq for StopsOnceNeeded {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for StopsOnceNeeded {}
