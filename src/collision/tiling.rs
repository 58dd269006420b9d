//! Where the cells of a grid lie, chosen so that memory stays in step with the number of sprites.

use super::giants::Giants;
use crate::geometry::{Rect, Vec2};

/// The most cells, and the most places in cells, for each sprite.
const CELLS_PER_SPRITE: usize = 4;
const PLACES_PER_SPRITE: usize = 8;
/// On top of those, so that small scenes never meet the limits.
const SPARE_CELLS: usize = 65_536;
const SPARE_PLACES: usize = 4096;
/// Where there are too many places, a box that covers more cells than this is a giant.
const GIANT_CELLS: f64 = 64.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Squares,
    Bands,
}

/// Whether a box starts in a cell's column, and in its row.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StartsHere {
    pub in_column: bool,
    pub in_row: bool,
}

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
    /// Cells twice as large as the median sprite. If the boxes would fill too many, a few giants are
    /// left out, and failing that the cells grow. It also returns each box's span, and the giants.
    pub(super) fn to_suit(
        boxes: impl ExactSizeIterator<Item = Rect> + Clone,
        shape: Shape,
    ) -> (Self, Vec<Span>, Giants) {
        let (count, as_bands) = (boxes.len(), shape == Shape::Bands);
        let reach = |size: Vec2| if as_bands { size.y } else { size.x.max(size.y) };
        // Positive floats have the same order as their bits, which are quicker to compare.
        let (mut sizes, mut world) = (vec![0; count], boxes.clone().next().unwrap_or_default());
        for (size, bounds) in sizes.iter_mut().zip(boxes.clone()) {
            *size = reach(bounds.size()).abs().to_bits();
            world = world.union(bounds);
        }
        let median = if count == 0 {
            0.0
        } else {
            f64::from_bits(*sizes.select_nth_unstable(count / 2).1)
        };

        let cells = CELLS_PER_SPRITE * count + SPARE_CELLS;
        let fitting = |world: Rect, side: f64, giants: Giants| {
            let tiling = Self::over(world, side, as_bands, cells);
            let spans: Vec<Span> = boxes.clone().map(|bounds| tiling.span(bounds)).collect();
            let places = spans.iter().map(|span| span.cells()).sum::<usize>()
                - giants
                    .sprites
                    .iter()
                    .map(|&giant| spans[giant].cells())
                    .sum::<usize>();
            let fits = places <= PLACES_PER_SPRITE * count + SPARE_PLACES || side.is_infinite();
            fits.then_some((tiling, spans, giants))
        };
        let without_giants = |side: f64| {
            let is_giant = |size: Vec2| {
                let columns = if as_bands { 1.0 } else { size.x / side + 1.0 };
                columns * (size.y / side + 1.0) > GIANT_CELLS
            };
            let (giants, rest): (Vec<_>, Vec<_>) = boxes
                .clone()
                .enumerate()
                .partition(|(_, bounds)| is_giant(bounds.size()));
            // Each costs n checks.
            let world = rest
                .into_iter()
                .map(|(_, bounds)| bounds)
                .reduce(Rect::union);
            let world = world.filter(|_| giants.len() <= count.isqrt())?;
            fitting(
                world,
                side,
                Giants::among(giants.into_iter().map(|(sprite, _)| sprite).collect()),
            )
        };
        let mut side = (2.0 * median).max(1.0);
        loop {
            if let Some(found) =
                fitting(world, side, Giants::default()).or_else(|| without_giants(side))
            {
                return found;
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
    fn place_of(&self, x: f64, y: f64) -> (u64, u64) {
        (
            (x / self.side - self.first.x) as u64,
            (y / self.side - self.first.y) as u64,
        )
    }

    #[inline(always)]
    fn span(&self, bounds: Rect) -> Span {
        let along = |ends: [f64; 2], origin: f64, count: usize| {
            let (ends, most) = (ends.map(|at| at / self.side - origin), count as u32 - 1);
            if self.wraps {
                let [first, last] = ends.map(|place| place as u64);
                (
                    (first % count as u64) as u32,
                    last.saturating_sub(first).min(most.into()) as u32 + 1,
                )
            } else {
                let [first, last] = ends.map(|place| (place as u32).min(most));
                (first, last.saturating_sub(first) + 1)
            }
        };
        let (column, wide) = along([bounds.left, bounds.right], self.first.x, self.columns);
        let (row, high) = along([bounds.top, bounds.bottom], self.first.y, self.rows);
        Span {
            column,
            row,
            wide,
            high,
        }
    }

    pub fn cells_covered(&self, bounds: Rect) -> usize {
        self.span(bounds).cells()
    }

    #[inline(always)]
    pub(super) fn for_each_cell(&self, span: Span, mut visit: impl FnMut(usize, StartsHere)) {
        // Nearly every box fits two by two, and needs no loop.
        if span.wide <= 2 && span.high <= 2 && !self.wraps {
            let corner = span.row as usize * self.columns + span.column as usize;
            let mut visit_row = |first: usize, in_row: bool| {
                visit(
                    first,
                    StartsHere {
                        in_column: true,
                        in_row,
                    },
                );
                if span.wide == 2 {
                    visit(
                        first + 1,
                        StartsHere {
                            in_column: false,
                            in_row,
                        },
                    );
                }
            };
            visit_row(corner, true);
            if span.high == 2 {
                visit_row(corner + self.columns, false);
            }
            return;
        }
        // No span is longer than the grid, so one subtraction wraps it.
        let wrapped = |place: u32, count: usize| {
            (place as usize)
                .checked_sub(count)
                .unwrap_or(place as usize)
        };
        for down in 0..span.high {
            let row = wrapped(span.row + down, self.rows) * self.columns;
            for across in 0..span.wide {
                visit(
                    row + wrapped(span.column + across, self.columns),
                    StartsHere {
                        in_column: across == 0,
                        in_row: down == 0,
                    },
                );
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
