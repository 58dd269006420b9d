//! A* and jump point search, beside the A* of `pathfinding`. Above 1, ours is faster.

mod common;

use std::hint::black_box;

use common::maps::{self, Benchmark};
use common::{race, ratio, time};
use sweepstar::search::{Algorithm, Graph, Grid, Node, Search, Strategy};
use sweepstar::trace::NoTrace;

/// Their ratio is √2 to nine digits, and a path through a large maze still fits `u32`.
const ONE: u32 = 13_860;
const SQRT_2: u32 = 19_601;
const MOVES: [(i16, i16); 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];

fn main() {
    let mut totals = [0.0; 3];
    for Benchmark {
        name,
        grid,
        queries,
    } in maps::load()
    {
        let peer = Peer::new(&grid);
        let [mut astar, mut jps] =
            [Algorithm::Astar, Algorithm::Jps].map(|algorithm| ours(&grid, algorithm));
        for &ends in &queries {
            let expected = peer.cost(ends);
            for found in [astar(ends), jps(ends)] {
                let gap = expected
                    .zip(found)
                    .map_or(0.0, |(a, b)| (a - b).abs() / a.max(1.0));
                assert!(
                    expected.is_some() == found.is_some() && gap < 1e-5,
                    "{name} {ends:?}: the costs differ"
                );
            }
        }
        let all = |cost: &mut dyn FnMut([Node; 2]) -> Option<f64>| {
            black_box(queries.iter().filter_map(|&ends| cost(ends)).count());
        };
        let seconds = race(
            3,
            [
                &mut || all(&mut |ends| peer.cost(ends)),
                &mut || all(&mut astar),
                &mut || all(&mut jps),
            ],
        );
        report(&name, seconds);
        totals = std::array::from_fn(|index| totals[index] + seconds[index]);
    }
    report("all", totals);
}

fn report(name: &str, [peer, astar, jps]: [f64; 3]) {
    time(&format!("pathfinding-{name}"), peer);
    ratio(&format!("astar-{name}"), peer / astar);
    ratio(&format!("jps-{name}"), peer / jps);
}

/// One search serves every query, as it would in a game. It rebuilds each path.
fn ours(grid: &Grid, algorithm: Algorithm) -> impl FnMut([Node; 2]) -> Option<f64> {
    let mut strategy = Strategy::default();
    strategy.algorithm = algorithm;
    let mut search = Search::with_strategy(grid, 0, strategy);
    move |[start, goal]| {
        search.reset(goal);
        search.run_from(grid, start, &mut NoTrace);
        black_box(search.path());
        search.cost().map(f64::from)
    }
}

/// It too has each cell's moves worked out beforehand, as a bit for each.
struct Peer<'a> {
    grid: &'a Grid,
    exits: Vec<u8>,
}

impl<'a> Peer<'a> {
    fn new(grid: &'a Grid) -> Self {
        let exits_of = |node: Node| {
            let (mut exits, (x, y)) = (0, grid.cell(node));
            grid.for_each_neighbour(node, |next, _| {
                let (to_x, to_y) = grid.cell(next);
                let way = (to_x as i16 - x as i16, to_y as i16 - y as i16);
                exits |= 1
                    << MOVES
                        .iter()
                        .position(|&own| own == way)
                        .expect("a single move");
            });
            exits
        };
        Self {
            grid,
            exits: (0..grid.node_count()).map(exits_of).collect(),
        }
    }

    fn cost(&self, ends: [Node; 2]) -> Option<f64> {
        let [start, goal] = ends
            .map(|end| self.grid.cell(end))
            .map(|(x, y)| (x as i16, y as i16));
        let successors = |&(x, y): &(i16, i16)| {
            let exits = self.exits[self.grid.node(x as usize, y as usize)];
            let allowed = (0..8)
                .filter(move |way| exits >> way & 1 == 1)
                .map(|way| MOVES[way]);
            allowed.map(move |(dx, dy)| ((x + dx, y + dy), if dx * dy == 0 { ONE } else { SQRT_2 }))
        };
        let octile = |&(x, y): &(i16, i16)| {
            let (across, down) = (u32::from(x.abs_diff(goal.0)), u32::from(y.abs_diff(goal.1)));
            SQRT_2 * across.min(down) + ONE * across.abs_diff(down)
        };
        let found =
            pathfinding::directed::astar::astar(&start, successors, octile, |&at| at == goal);
        black_box(found).map(|(_, cost)| f64::from(cost) / f64::from(ONE))
    }
}
