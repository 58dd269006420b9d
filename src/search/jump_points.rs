//! Jump point search, for grids with 8 moves that cut no corners.
//!
//! On open ground many paths cost the same, and it is enough to try one of them: diagonal first,
//! then straight. So in place of opening neighbours, it scans in straight lines, and opens only
//! the cells where a best path may have to turn, which is just past the end of a wall.

use super::grid::DIRECTIONS;
use super::{Cost, Graph, Grid, Node, Search, Step};
use crate::trace::Tracer;

/// A position, or a direction, in cells.
type Pair = (isize, isize);

#[derive(Clone, Debug, Default)]
pub(super) struct Scans {
    /// Stepped on, over the whole search.
    pub cells: u64,
    pub rays: Vec<(Node, Node)>,
}

impl Search {
    pub(super) fn for_each_jump<T: Tracer<Step, Self>>(
        &mut self,
        grid: &Grid,
        node: Node,
        tracer: &mut T,
        mut try_move: impl FnMut(&mut Self, Node, Cost, &mut T),
    ) {
        let here = position(grid, node);
        let arrival = self.parent(node).map(|parent| {
            let from = position(grid, parent);
            ((here.0 - from.0).signum(), (here.1 - from.1).signum())
        });
        for way in DIRECTIONS {
            if !can_move(grid, here, way)
                || !arrival.is_none_or(|arrival| is_worth_trying(grid, here, arrival, way))
            {
                continue;
            }
            let cells_before = self.scans.cells;
            let (end, found) = self.scan(grid, here, way);
            let cells = self.scans.cells - cells_before;
            tracer.record(
                Step::Scan {
                    node,
                    end,
                    cells,
                    found,
                },
                self,
            );
            if found {
                try_move(self, end, grid.estimate(node, end), tracer);
            }
        }
    }

    /// Walks in one direction. Returns the last cell, and whether it is a jump point.
    fn scan(&mut self, grid: &Grid, from: Pair, way: Pair) -> (Node, bool) {
        let (mut at, mut found) = (from, false);
        while !found && can_move(grid, at, way) {
            at = (at.0 + way.0, at.1 + way.1);
            self.scans.cells += 1;
            found = node_at(grid, at) == self.goal
                || match way {
                    (0, _) | (_, 0) => sides(way)
                        .into_iter()
                        .any(|side| opens_up(grid, at, way, side)),
                    // A diagonal stops where one of its two straight parts would find something.
                    (dx, dy) => self.scan(grid, at, (dx, 0)).1 || self.scan(grid, at, (0, dy)).1,
                };
        }
        if at != from {
            self.scans
                .rays
                .push((node_at(grid, from), node_at(grid, at)));
        }
        (node_at(grid, at), found)
    }
}

/// Any other direction is reached at least as cheaply without passing through this cell.
fn is_worth_trying(grid: &Grid, at: Pair, arrival: Pair, way: Pair) -> bool {
    match arrival {
        _ if way == arrival => true,
        (0, _) | (_, 0) => sides(arrival).into_iter().any(|side| {
            (way == side || way == (side.0 + arrival.0, side.1 + arrival.1))
                && opens_up(grid, at, arrival, side)
        }),
        (dx, dy) => way == (dx, 0) || way == (0, dy),
    }
}

fn sides((dx, dy): Pair) -> [Pair; 2] {
    [(dy, dx), (-dy, -dx)]
}

/// Whether a wall that ran along `side` has just ended.
fn opens_up(grid: &Grid, at: Pair, way: Pair, side: Pair) -> bool {
    let beside = (at.0 + side.0, at.1 + side.1);
    grid.is_free(beside) && !grid.is_free((beside.0 - way.0, beside.1 - way.1))
}

fn can_move(grid: &Grid, (x, y): Pair, (dx, dy): Pair) -> bool {
    grid.is_free((x + dx, y + dy)) && grid.is_free((x + dx, y)) && grid.is_free((x, y + dy))
}

fn position(grid: &Grid, node: Node) -> Pair {
    let (x, y) = grid.cell(node);
    (x as isize, y as isize)
}

fn node_at(grid: &Grid, (x, y): Pair) -> Node {
    grid.node(x as usize, y as usize)
}
