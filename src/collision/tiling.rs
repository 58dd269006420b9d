//! Where the cells of a grid lie, chosen so that memory stays in step with the number of sprites.

use super::detection::Entry;
use crate::geometry::{Rect, Vec2};

/// The most cells, and the most places in cells, for each sprite.
const CELLS_PER_SPRITE: usize = 4;
const PLACES_PER_SPRITE: usize = 8;
/// On top of those, so that small scenes never meet the limits.
const SPARE_CELLS: usize = 65_536;
const SPARE_PLACES: usize = 4096;

/// Square cells in rows. A world too large for them wraps round, so that far-apart sprites may
/// share a cell. That costs checks, but misses no hit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tiling {
    pub side: f64,
    /// The first column and row, counted from the world's origin.
    first: Vec2,
    pub columns: usize,
    pub rows: usize,
    pub wraps: bool,
}

impl Tiling {
    /// Cells twice as large as the median sprite, or larger if giants would fill too many.
    pub(super) fn to_suit(list: &[Entry], as_bands: bool) -> Self {
        let boxes = || list.iter().map(|entry| entry.bounds);
        let reach = |size: Vec2| if as_bands { size.y } else { size.x.max(size.y) };
        let mut sizes: Vec<f64> = boxes().map(|bounds| reach(bounds.size())).collect();
        let median = match sizes.len() {
            0 => 0.0,
            count => *sizes.select_nth_unstable_by(count / 2, f64::total_cmp).1,
        };

        let world = boxes().reduce(Rect::union).unwrap_or_default();
        let cells = CELLS_PER_SPRITE * list.len() + SPARE_CELLS;
        let mut side = (2.0 * median).max(1.0);
        loop {
            let tiling = Self::over(world, side, as_bands, cells);
            let places: usize = boxes().map(|bounds| tiling.cells_covered(bounds)).sum();
            if places <= PLACES_PER_SPRITE * list.len() + SPARE_PLACES || side.is_infinite() {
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
    fn place_of(&self, x: f64, y: f64) -> (usize, usize) {
        let place = |at: f64, first: f64| ((at / self.side).floor() - first) as usize;
        (place(x, self.first.x), place(y, self.first.y))
    }

    pub fn cell_at(&self, x: f64, y: f64) -> usize {
        let (column, row) = self.place_of(x, y);
        row % self.rows * self.columns + column % self.columns
    }

    /// The first column and row of a box, and how many of each it covers.
    fn span(&self, bounds: Rect) -> ((usize, usize), (usize, usize)) {
        let (first, last) = (
            self.place_of(bounds.left, bounds.top),
            self.place_of(bounds.right, bounds.bottom),
        );
        let length =
            |first: usize, last: usize, most: usize| last.saturating_sub(first).min(most - 1) + 1;
        let size = (
            length(first.0, last.0, self.columns),
            length(first.1, last.1, self.rows),
        );
        ((first.0 % self.columns, first.1 % self.rows), size)
    }

    pub fn cells_covered(&self, bounds: Rect) -> usize {
        let (_, (wide, high)) = self.span(bounds);
        wide * high
    }

    pub fn for_each_cell(&self, bounds: Rect, mut visit: impl FnMut(usize)) {
        let ((left, top), (wide, high)) = self.span(bounds);
        for row in top..top + high {
            for column in left..left + wide {
                visit(row % self.rows * self.columns + column % self.columns);
            }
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
        let unwrap = |place: usize, from: usize, count: usize| {
            from as f64 + ((place + count - from % count) % count) as f64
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
