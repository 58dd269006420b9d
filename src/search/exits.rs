//! The moves that a cell of a grid allows.

/// A column and a row.
pub(super) type Cell = (usize, usize);

/// One move, across and down.
pub(super) type Way = (isize, isize);

/// In the order of the cells that they lead to.
pub(super) const WAYS: [Way; 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];
pub(super) const STRAIGHT_WAYS: [Way; 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];

/// A bit for each of [`WAYS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Exits(u8);

impl Exits {
    /// A diagonal may not cut a corner.
    #[inline(always)]
    pub fn given(is_open: impl Fn(Way) -> bool) -> Self {
        // `array::map` is not inlined here, which makes a new grid five times as slow.
        let mut exits = Self::default();
        for way in STRAIGHT_WAYS {
            exits = exits.or(Self::of([(way, is_open(way))]));
        }
        for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
            let is_allowed = exits.allow((dx, 0)) & exits.allow((0, dy)) & is_open((dx, dy));
            exits = exits.or(Self::of([((dx, dy), is_allowed)]));
        }
        exits
    }

    #[inline(always)]
    pub fn of<const N: usize>(ways: [(Way, bool); N]) -> Self {
        let mut bits = 0;
        for (way, is_allowed) in ways {
            bits |= u8::from(is_allowed) << bit_of(way);
        }
        Self(bits)
    }

    #[inline(always)]
    pub fn allow(self, way: Way) -> bool {
        self.0 >> bit_of(way) & 1 == 1
    }

    #[inline(always)]
    pub fn and(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    #[inline(always)]
    pub fn or(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// Whether a wall that ran along `side` has just ended, for one who has come here by `way`.
    #[inline(always)]
    pub fn open_up_at(self, way: Way, side: Way) -> bool {
        self.allow(side) & !self.allow((side.0 - way.0, side.1 - way.1))
    }

    /// The same, on either side.
    #[inline(always)]
    pub fn open_up(self, way: Way) -> bool {
        let [left, right] = sides(way);
        self.open_up_at(way, left) | self.open_up_at(way, right)
    }
}

impl Iterator for Exits {
    type Item = Way;

    #[inline(always)]
    fn next(&mut self) -> Option<Way> {
        let way = WAYS.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(*way)
    }
}

#[inline(always)]
fn bit_of((dx, dy): Way) -> isize {
    let place_among_nine = 3 * dy + dx + 4;
    place_among_nine - isize::from(place_among_nine > 4)
}

#[inline(always)]
pub(super) fn sides((dx, dy): Way) -> [Way; 2] {
    [(dy, dx), (-dy, -dx)]
}
