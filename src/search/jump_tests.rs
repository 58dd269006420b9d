//! Jump point search's scans, held against one that steps on every cell.

use rand::RngExt;

use super::*;
use crate::random;

/// Returns its last cell, whether that is a jump point, and how many cells it passed.
fn walk(grid: &Grid, from: Node, (dx, dy): (isize, isize), goal: Node) -> (Node, bool, u64) {
    let is_free = |x: isize, y: isize| {
        (x as usize) < grid.width()
            && (y as usize) < grid.height()
            && grid.terrain(grid.node(x as usize, y as usize)) != Terrain::Wall
    };
    let (mut at, mut cells) = (from, 0);
    loop {
        let (x, y) = (grid.cell(at).0 as isize, grid.cell(at).1 as isize);
        if !(is_free(x + dx, y + dy) && is_free(x + dx, y) && is_free(x, y + dy)) {
            return (at, false, cells);
        }
        (at, cells) = (grid.node((x + dx) as usize, (y + dy) as usize), cells + 1);
        let mut finds = |way| {
            let (_, found, passed) = walk(grid, at, way, goal);
            cells += passed;
            found
        };
        let opens = |side: isize| {
            is_free(x + dx + side * dy, y + dy + side * dx)
                && !is_free(x + side * dy, y + side * dx)
        };
        let is_diagonal = dx * dy != 0;
        if at == goal
            || if is_diagonal {
                finds((dx, 0)) || finds((0, dy))
            } else {
                opens(1) || opens(-1)
            }
        {
            return (at, true, cells);
        }
    }
}

#[test]
fn each_scan_ends_where_a_walk_does_also_after_an_edit() {
    let (random, mut scans) = (&mut random::stream(5, 0), 0);
    for (width, height) in [(1, 9), (9, 1), (7, 7), (150, 6), (6, 150), (70, 64)] {
        let mut grid = Grid::new(width, height, Moves::Eight);
        for _ in 0..40 {
            let [wall, start, goal] = [(); 3].map(|()| random.random_range(0..width * height));
            grid.set(wall, Terrain::Wall);
            [start, goal]
                .into_iter()
                .for_each(|end| grid.set(end, Terrain::Ground(1)));
            let strategy = Strategy {
                algorithm: Algorithm::Jps,
                ..Strategy::default()
            };
            let mut check = |step: Step, _: &Search| {
                if let Step::Scan {
                    node,
                    end,
                    cells,
                    found,
                } = step
                {
                    let (from, to) = (grid.cell(node), grid.cell(end));
                    let way = (to.0.cmp(&from.0) as isize, to.1.cmp(&from.1) as isize);
                    assert_eq!((end, found, cells), walk(&grid, node, way, goal));
                    scans += 1;
                }
            };
            Search::with_strategy(&grid, goal, strategy).run_from(&grid, start, &mut check);
        }
    }
    assert!(scans > 1000, "{scans}");
}
