//! A map of square cells.

use super::{Cost, Graph, Node};

/// A grid of cells. x is the column, y the row, and 0,0 is the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    height: usize,
    moves: Moves,
    uneven_cells: usize,
    cells: Vec<Terrain>,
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

    /// What entering this terrain from `from` multiplies a move's length by, if it is allowed.
    fn toll(self, from: Self) -> Option<usize> {
        match self {
            Self::Ground(cost) => Some(usize::from(cost.max(1))),
            Self::Water => (from == Self::Water).then_some(1),
            Self::Wall => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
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
        Self {
            width,
            height: cells.len().checked_div(width).unwrap_or(0),
            moves: Moves::default(),
            uneven_cells: cells.iter().filter(|cell| cell.is_uneven()).count(),
            cells,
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
    pub fn node(&self, x: usize, y: usize) -> Node {
        y * self.width + x
    }

    /// A node's column and row.
    pub fn cell(&self, node: Node) -> (usize, usize) {
        (node % self.width, node / self.width)
    }

    pub fn terrain(&self, node: Node) -> Terrain {
        self.cells[node]
    }

    /// Whether jump point search can run here: 8 moves, and nothing but free cells and walls.
    pub fn allows_jumps(&self) -> bool {
        self.moves == Moves::Eight && self.uneven_cells == 0
    }

    /// Cells outside the grid are not free.
    pub(super) fn is_free(&self, (x, y): (isize, isize)) -> bool {
        (x as usize) < self.width
            && (y as usize) < self.height
            && self.cells[self.node(x as usize, y as usize)] != Terrain::Wall
    }

    /// The cells strictly between two that share a row, a column or a diagonal.
    pub(super) fn cells_between(&self, from: Node, to: Node) -> impl Iterator<Item = Node> {
        let ((x1, y1), (x2, y2)) = (self.cell(from), self.cell(to));
        let moves = x1.abs_diff(x2).max(y1.abs_diff(y2));
        (1..moves).map(move |done| (from * (moves - done) + to * done) / moves)
    }

    pub fn set(&mut self, node: Node, terrain: Terrain) {
        self.uneven_cells += usize::from(terrain.is_uneven());
        self.uneven_cells -= usize::from(self.cells[node].is_uneven());
        self.cells[node] = terrain;
    }
}

impl Graph for Grid {
    fn node_count(&self) -> usize {
        self.cells.len()
    }

    fn for_each_neighbour(&self, node: Node, mut visit: impl FnMut(Node, Cost)) {
        let (x, y) = self.cell(node);
        let toll = |x: usize, y: usize| self.cells[self.node(x, y)].toll(self.cells[node]);

        for to_y in y.saturating_sub(1)..(y + 2).min(self.height) {
            for to_x in x.saturating_sub(1)..(x + 2).min(self.width) {
                let Some(factor) = toll(to_x, to_y) else {
                    continue;
                };
                let length = match (to_x != x, to_y != y) {
                    (false, false) => continue,
                    (true, true) if self.moves == Moves::Four => continue,
                    // A diagonal may not cut a corner.
                    (true, true) if toll(to_x, y).and(toll(x, to_y)).is_none() => continue,
                    (true, true) => Cost::SQRT_2,
                    _ => Cost::ONE,
                };
                visit(self.node(to_x, to_y), length * factor);
            }
        }
    }

    fn offset(&self, from: Node, to: Node) -> Option<(f64, f64)> {
        let (from, to) = (self.cell(from), self.cell(to));
        Some((from.0.abs_diff(to.0) as f64, from.1.abs_diff(to.1) as f64))
    }

    fn as_grid(&self) -> Option<&Grid> {
        Some(self)
    }

    /// The cost on an empty grid: octile distance for 8 moves, Manhattan distance for 4.
    fn estimate(&self, from: Node, to: Node) -> Cost {
        let (from, to) = (self.cell(from), self.cell(to));
        let (across, down) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        match self.moves {
            Moves::Eight => Cost::SQRT_2 * across.min(down) + Cost::ONE * across.abs_diff(down),
            Moves::Four => Cost::ONE * (across + down),
        }
    }
}
