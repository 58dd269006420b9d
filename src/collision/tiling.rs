//! Where the cells of a grid lie, chosen so that memory stays in step with the number of sprites.

use crate::geometry::{Rect, Vec2};

/// The most cells, and the most places in cells, for each sprite.
const CELLS_PER_SPRITE: usize = 4;
const PLACES_PER_SPRITE: usize = 8;
/// On top of those, so that small scenes never meet the limits.
const SPARE_CELLS: usize = 65_536;
const SPARE_PLACES: usize = 4096;

/// Square cells in rows. A world too large for them wraps round, so that far-apart sprites may
/// share a cell. That costs checks, but misses no hit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tiling {
    pub side: f64,
    /// The first column and row, counted from the world's origin.
    first: Vec2,
    pub columns: usize,
    pub rows: usize,
    pub wraps: bool,
}

/// The first column and row of a box, and how many of each it covers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    column: u32,
    row: u32,
    wide: u32,
    high: u32,
}

impl Span {
    #[inline]
    fn cells(self) -> usize {
        self.wide as usize * self.high as usize
    }
}

impl Tiling {
    /// Cells twice as large as the median sprite, or larger if giants would fill too many.
    /// It leaves each box's span in `spans`.
    pub(super) fn to_suit(
        boxes: impl ExactSizeIterator<Item = Rect> + Clone,
        as_bands: bool,
        spans: &mut Vec<Span>,
    ) -> Self {
        let count = boxes.len();
        let reach = |size: Vec2| if as_bands { size.y } else { size.x.max(size.y) };
        // Positive floats have the same order as their bits, which are quicker to compare.
        let mut sizes: Vec<u64> = boxes
            .clone()
            .map(|bounds| reach(bounds.size()).abs().to_bits())
            .collect();
        let median = if count == 0 {
            0.0
        } else {
            f64::from_bits(*sizes.select_nth_unstable(count / 2).1)
        };
        let world = boxes.clone().reduce(Rect::union).unwrap_or_default();
        let cells = CELLS_PER_SPRITE * count + SPARE_CELLS;
        let mut side = (2.0 * median).max(1.0);
        loop {
            let tiling = Self::over(world, side, as_bands, cells);
            spans.clear();
            spans.extend(boxes.clone().map(|bounds| tiling.span(bounds)));
            let places: usize = spans.iter().map(|span| span.cells()).sum();
            if places <= PLACES_PER_SPRITE * count + SPARE_PLACES || side.is_infinite() {
                return tiling;
            }
            side *= 2.0;
        }
    }

    fn over(world: Rect, side: f64, as_bands: bool, most_cells: usize) -> Self {
        let first = Vec2::new((world.left / side).floor(), (world.top / side).floor());
        let needed =
            |end: f64, first: f64| (((end / side).floor() - first) as usize).saturating_add(1);
        let wide = if as_bands {
            1
        } else {
            needed(world.right, first.x)
        };
        let high = needed(world.bottom, first.y);
        let columns = wide.min(most_cells.isqrt().max(most_cells / high));
        let rows = high.min(most_cells / columns);
        Self {
            side,
            first,
            columns,
            rows,
            wraps: (columns, rows) != (wide, high),
        }
    }

    pub fn cell_count(&self) -> usize {
        self.columns * self.rows
    }

    /// The column and the row, before they wrap.
    #[inline]
    fn place_of(&self, x: f64, y: f64) -> (u64, u64) {
        let place = |at: f64, first: f64| ((at / self.side - first) as i64).max(0) as u64;
        (place(x, self.first.x), place(y, self.first.y))
    }

    #[inline(always)]
    fn span(&self, bounds: Rect) -> Span {
        let (first, last) = (
            self.place_of(bounds.left, bounds.top),
            self.place_of(bounds.right, bounds.bottom),
        );
        let (columns, rows) = (self.columns as u64, self.rows as u64);
        let wrapped = |place: u64, count: u64| match count {
            1 => 0,
            _ if place < count => place,
            _ => place % count,
        } as u32;
        let length =
            |first: u64, last: u64, most: u64| last.saturating_sub(first).min(most - 1) as u32 + 1;
        Span {
            column: wrapped(first.0, columns),
            row: wrapped(first.1, rows),
            wide: length(first.0, last.0, columns),
            high: length(first.1, last.1, rows),
        }
    }

    pub fn cells_covered(&self, bounds: Rect) -> usize {
        self.span(bounds).cells()
    }

    /// Visits a span's cells four at a time, since nearly every box fits two by two. A cell may be
    /// named several times in one block, which costs less than a branch on the span's size.
    ///
    /// Each cell comes with whether it is in the span's first column, and in its first row.
    #[inline(always)]
    pub(super) fn for_each_block(
        &self,
        span: Span,
        mut visit: impl FnMut([(usize, [bool; 2]); 4]),
    ) {
        let wrapped =
            |place: u32, count: usize| (place as usize).min((place as usize).wrapping_sub(count));
        let cell = |across: u32, down: u32| {
            let (column, row) = (
                wrapped(span.column + across, self.columns),
                wrapped(span.row + down, self.rows),
            );
            (row * self.columns + column, [across == 0, down == 0])
        };
        if span.wide <= 2 && span.high <= 2 {
            let (right, bottom) = (span.wide - 1, span.high - 1);
            return visit([
                cell(0, 0),
                cell(right, 0),
                cell(0, bottom),
                cell(right, bottom),
            ]);
        }
        for down in 0..span.high {
            (0..span.wide).for_each(|across| visit([cell(across, down); 4]));
        }
    }

    /// The squares that a box reaches into, as one box.
    pub fn squares_under(&self, bounds: Rect) -> Rect {
        let start = |at: f64| (at / self.side).floor() * self.side;
        Rect {
            left: start(bounds.left),
            top: start(bounds.top),
            right: start(bounds.right) + self.side,
            bottom: start(bounds.bottom) + self.side,
        }
    }

    /// The square of the world at a cell. Where the grid wraps, it is the one that `member` reaches.
    pub fn square(&self, cell: usize, member: Option<Rect>) -> Rect {
        let from = member.map_or((0, 0), |bounds| self.place_of(bounds.left, bounds.top));
        let unwrap = |place: usize, from: u64, count: usize| {
            from as f64 + ((place + count - (from % count as u64) as usize) % count) as f64
        };
        let place = Vec2::new(
            unwrap(cell % self.columns, from.0, self.columns),
            unwrap(cell / self.columns, from.1, self.rows),
        );
        Rect::new(
            (self.first + place) * self.side,
            Vec2::new(self.side, self.side),
        )
    }
}
