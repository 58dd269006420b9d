//! A map of square cells.

use std::ops::Range;

use super::exits::{Exits, STRAIGHT_WAYS, WAYS};
use super::stops::{Stops, StopsOnceNeeded};
use super::{Cost, Graph, Node};

/// A grid of cells. x is the column, y the row, and 0,0 is the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    /// With 64 fractional bits.
    inverse_width: u64,
    height: usize,
    moves: Moves,
    uneven_cells: usize,
    cells: Vec<Terrain>,
    exits: Vec<Exits>,
    stops: StopsOnceNeeded,
    pub(crate) other_goals: Vec<Node>,
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terrain {
    /// Entering costs the move's length times this number. 0 counts as 1.
    Ground(u8),
    /// Can be crossed at cost 1, but not entered from land.
    Water,
    Wall,
}

impl Terrain {
    pub const FREE: Self = Self::Ground(1);

    fn is_uneven(self) -> bool {
        !matches!(self, Self::Ground(0 | 1) | Self::Wall)
    }

    #[inline]
    fn can_be_entered_from(self, from: Self) -> bool {
        matches!(
            (self, from),
            (Self::Ground(_), _) | (Self::Water, Self::Water)
        )
    }

    /// What entering it multiplies a move's length by.
    #[inline]
    fn toll(self) -> u32 {
        if let Self::Ground(cost @ 1..) = self {
            cost.into()
        } else {
            1
        }
    }
}

/// The moves that a grid allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Moves {
    /// Straight and diagonal moves
    #[default]
    #[cfg_attr(feature = "app", value(name = "8"))]
    Eight,
    /// Straight moves only
    #[cfg_attr(feature = "app", value(name = "4"))]
    Four,
}

impl Grid {
    /// A grid of free cells.
    pub fn new(width: usize, height: usize, moves: Moves) -> Self {
        Self::from_cells(width, vec![Terrain::FREE; width * height]).with_moves(moves)
    }

    /// `cells` holds whole rows.
    pub(crate) fn from_cells(width: usize, cells: Vec<Terrain>) -> Self {
        let mut grid = Self {
            width,
            inverse_width: u64::MAX / width.max(1) as u64,
            height: cells.len().checked_div(width).unwrap_or(0),
            moves: Moves::default(),
            uneven_cells: cells.iter().filter(|cell| cell.is_uneven()).count(),
            exits: vec![Exits::default(); cells.len()],
            stops: StopsOnceNeeded::default(),
            other_goals: Vec::new(),
            cells,
        };
        grid.find_exits(0..width, 0..grid.height);
        grid
    }

    fn find_exits(&mut self, columns: Range<usize>, rows: Range<usize>) {
        for y in rows.clone() {
            for x in columns.clone() {
                let node = self.node(x, y);
                let is_open = |(dx, dy): (isize, isize)| {
                    let (x, y) = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
                    x < self.width
                        && y < self.height
                        && self.cells[self.node(x, y)].can_be_entered_from(self.cells[node])
                };
                self.exits[node] = Exits::given(is_open);
            }
        }
        if let Some(mut stops) = self.stops.0.take() {
            stops.renew(self, columns, rows);
            *self.stops.0 = stops.into();
        }
    }

    #[inline(always)]
    fn try_move(&self, way: usize, node: Node, exits: Exits, visit: &mut impl FnMut(Node, Cost)) {
        let (dx, dy) = WAYS[way];
        if exits.allow((dx, dy)) {
            let neighbour = node.wrapping_add_signed(dy * self.width as isize + dx);
            let length = if dx == 0 || dy == 0 {
                Cost::ONE
            } else {
                Cost::SQRT_2
            };
            let toll = if self.uneven_cells == 0 {
                1
            } else {
                self.cells[neighbour].toll()
            };
            visit(neighbour, length.times_whole(toll));
        }
    }

    pub fn with_moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// The node of a cell that lies inside the grid.
    #[inline]
    pub fn node(&self, x: usize, y: usize) -> Node {
        y * self.width + x
    }

    /// A node's column and row.
    #[inline]
    pub fn cell(&self, node: Node) -> (usize, usize) {
        // Dividing by the width would take a tenth of a search's time.
        let row = (((node as u128 + 1) * u128::from(self.inverse_width)) >> 64) as usize;
        (node - row * self.width, row)
    }

    /// # Panics
    /// If `node` is not in the grid.
    pub fn terrain(&self, node: Node) -> Terrain {
        self.cells[node]
    }

    /// Whether jump point search can run here: 8 moves, and nothing but free cells and walls.
    pub fn allows_jumps(&self) -> bool {
        self.moves == Moves::Eight && self.uneven_cells == 0 && self.other_goals.is_empty()
    }

    #[inline(always)]
    pub(super) fn exits(&self, node: Node) -> Exits {
        self.exits[node]
    }

    #[inline]
    pub(super) fn stops(&self) -> &Stops {
        self.stops.0.get_or_init(|| Stops::of(self))
    }

    /// The cells strictly between two that share a row, a column or a diagonal.
    pub(super) fn cells_between(&self, from: Node, to: Node) -> impl Iterator<Item = Node> {
        let ((x1, y1), (x2, y2)) = (self.cell(from), self.cell(to));
        let moves = x1.abs_diff(x2).max(y1.abs_diff(y2));
        let step = y2.cmp(&y1) as isize * self.width as isize + x2.cmp(&x1) as isize;
        (1..moves).map(move |done| from.wrapping_add_signed(step * done as isize))
    }

    /// # Panics
    /// If `node` is not in the grid.
    pub fn set(&mut self, node: Node, terrain: Terrain) {
        self.set_all(&[node], terrain);
    }

    /// It works out the moves once, for the box round all of them.
    pub(crate) fn set_all(&mut self, nodes: &[Node], terrain: Terrain) {
        let (mut columns, mut rows) = (self.width..0, self.height..0);
        let reaching = |range: Range<usize>, at: usize, count: usize| {
            range.start.min(at.saturating_sub(1))..range.end.max(at + 2).min(count)
        };
        for &node in nodes {
            self.uneven_cells += usize::from(terrain.is_uneven());
            self.uneven_cells -= usize::from(self.cells[node].is_uneven());
            self.cells[node] = terrain;
            let (x, y) = self.cell(node);
            columns = reaching(columns, x, self.width);
            rows = reaching(rows, y, self.height);
        }
        self.find_exits(columns, rows);
    }
}

impl Graph for Grid {
    #[inline(always)]
    fn other_goals(&self) -> &[Node] {
        &self.other_goals
    }

    fn node_count(&self) -> usize {
        self.cells.len()
    }

    #[inline(always)]
    fn for_each_neighbour(&self, node: Node, mut visit: impl FnMut(Node, Cost)) {
        let exits = match self.moves {
            Moves::Eight => self.exits[node],
            Moves::Four => self.exits[node].and(Exits::of(STRAIGHT_WAYS.map(|way| (way, true)))),
        };
        // Written out, so that each move has branches of its own to predict.
        self.try_move(0, node, exits, &mut visit);
        self.try_move(1, node, exits, &mut visit);
        self.try_move(2, node, exits, &mut visit);
        self.try_move(3, node, exits, &mut visit);
        self.try_move(4, node, exits, &mut visit);
        self.try_move(5, node, exits, &mut visit);
        self.try_move(6, node, exits, &mut visit);
        self.try_move(7, node, exits, &mut visit);
    }

    fn offset(&self, from: Node, to: Node) -> Option<(f64, f64)> {
        let (from, to) = (self.cell(from), self.cell(to));
        Some((from.0.abs_diff(to.0) as f64, from.1.abs_diff(to.1) as f64))
    }

    fn as_grid(&self) -> Option<&Grid> {
        Some(self)
    }

    /// The cost on an empty grid: octile distance for 8 moves, Manhattan distance for 4.
    #[inline(always)]
    fn estimate(&self, from: Node, to: Node) -> Cost {
        let (from, to) = (self.cell(from), self.cell(to));
        let (across, down) = (from.0.abs_diff(to.0) as u32, from.1.abs_diff(to.1) as u32);
        match self.moves {
            Moves::Eight => {
                Cost::SQRT_2.times_whole(across.min(down))
                    + Cost::ONE.times_whole(across.abs_diff(down))
            }
            Moves::Four => Cost::ONE.times_whole(across + down),
        }
    }
}
