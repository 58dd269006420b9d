//! Jump point search, for grids with 8 moves that cut no corners.
//!
//! On open ground many paths cost the same, and it is enough to try one of them: diagonal first,
//! then straight. So in place of opening neighbours, it scans in straight lines, and opens only
//! the cells where a best path may have to turn, which is just past the end of a wall.

use super::exits::{Cell, Exits, Way, sides};
use super::stops::Stops;
use super::{Cost, Grid, Node, Search, Step};
use crate::trace::Tracer;

#[derive(Clone, Debug, Default)]
pub(super) struct Scans {
    /// Passed over, in the whole search.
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
        let (here, goal, stops) = (grid.cell(node), grid.cell(self.goal), grid.stops());
        let ways = match self.parent(node).map(|parent| grid.cell(parent)) {
            Some((x, y)) => {
                let arrival = (here.0.cmp(&x) as isize, here.1.cmp(&y) as isize);
                worth_trying(grid.exits(node), arrival)
            }
            None => grid.exits(node),
        };
        for way in ways {
            let mut scanner = Scanner {
                grid,
                stops,
                goal,
                cells: 0,
                rays: T::LISTENS.then_some(&mut self.scans.rays),
            };
            let ((x, y), found) = scanner.scan(here, way);
            let (end, cells) = (grid.node(x, y), scanner.cells);
            self.scans.cells += cells;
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
                let moves = x.abs_diff(here.0).max(y.abs_diff(here.1));
                let each = if way.0 * way.1 == 0 {
                    Cost::ONE
                } else {
                    Cost::SQRT_2
                };
                try_move(self, end, each.times_whole(moves as u32), tracer);
            }
        }
    }
}

/// Any other direction is reached at least as cheaply without passing through this cell.
#[inline(always)]
fn worth_trying(exits: Exits, arrival: Way) -> Exits {
    exits.and(match arrival {
        (1, 0) => straight_on(exits, (1, 0)),
        (-1, 0) => straight_on(exits, (-1, 0)),
        (0, 1) => straight_on(exits, (0, 1)),
        (0, -1) => straight_on(exits, (0, -1)),
        (dx, dy) => Exits::of([(arrival, true), ((dx, 0), true), ((0, dy), true)]),
    })
}

#[inline(always)]
fn straight_on(exits: Exits, way @ (dx, dy): Way) -> Exits {
    let [left, right] = sides(way);
    let turn = |side @ (x, y): Way| {
        let has_opened_up = exits.open_up_at(way, side);
        Exits::of([(side, has_opened_up), ((x + dx, y + dy), has_opened_up)])
    };
    Exits::of([(way, true)]).or(turn(left)).or(turn(right))
}

struct Scanner<'a> {
    grid: &'a Grid,
    stops: &'a Stops,
    goal: Cell,
    cells: u64,
    rays: Option<&'a mut Vec<(Node, Node)>>,
}

/// Each scan returns its last cell, and whether that is a jump point.
impl Scanner<'_> {
    /// Written out, so that each direction is compiled for itself.
    #[inline(always)]
    fn scan(&mut self, from: Cell, way: Way) -> (Cell, bool) {
        match way {
            (1, 0) => self.scan_straight(from, (1, 0)),
            (-1, 0) => self.scan_straight(from, (-1, 0)),
            (0, 1) => self.scan_straight(from, (0, 1)),
            (0, -1) => self.scan_straight(from, (0, -1)),
            (1, 1) => self.scan_diagonally(from, (1, 1)),
            (-1, 1) => self.scan_diagonally(from, (-1, 1)),
            (1, -1) => self.scan_diagonally(from, (1, -1)),
            _ => self.scan_diagonally(from, (-1, -1)),
        }
    }

    /// It stops at the goal, just past the end of a wall, or in front of one.
    #[inline(always)]
    fn scan_straight(&mut self, from: Cell, way: Way) -> (Cell, bool) {
        let (moves, found) = self.stops.next_after(from, way, self.goal);
        let end = moved(from, way, moves);
        self.note(from, end, moves);
        (end, found)
    }

    /// It stops where one of its two straight parts would find something.
    #[inline(always)]
    fn scan_diagonally(&mut self, from: Cell, way @ (dx, dy): Way) -> (Cell, bool) {
        let (mut at, mut found) = (from, false);
        while !found && self.exits(at).allow(way) {
            at = moved(at, way, 1);
            found = at == self.goal
                || self.scan_straight(at, (dx, 0)).1
                || self.scan_straight(at, (0, dy)).1;
        }
        self.note(from, at, at.0.abs_diff(from.0));
        (at, found)
    }

    #[inline(always)]
    fn exits(&self, (x, y): Cell) -> Exits {
        self.grid.exits(self.grid.node(x, y))
    }

    #[inline(always)]
    fn note(&mut self, from: Cell, to: Cell, moves: usize) {
        self.cells += moves as u64;
        if let Some(rays) = self.rays.as_mut().filter(|_| moves > 0) {
            rays.push((self.grid.node(from.0, from.1), self.grid.node(to.0, to.1)));
        }
    }
}

#[inline(always)]
fn moved((x, y): Cell, (dx, dy): Way, moves: usize) -> Cell {
    let along = |at: usize, by: isize| at.wrapping_add_signed(by * moves as isize);
    (along(x, dx), along(y, dy))
}
