use super::open_list::{OpenList, Queued};
use rand::RngExt;

use super::*;
use crate::geometry::Vec2;
use crate::random::{self, Random};
use crate::trace::NoTrace;

/// Dijkstra's algorithm with no heap and no heuristic, so that it shares no code with A*.
fn dijkstra(graph: &impl Graph, start: Node, goal: Node) -> Option<Cost> {
    let mut best = vec![None; graph.node_count()];
    let mut unsettled: Vec<Node> = (0..graph.node_count()).collect();
    best[start] = Some(Cost::ZERO);
    loop {
        let reached = unsettled.iter().filter_map(|&n| Some((best[n]?, n)));
        let (cost, node) = reached.min()?;
        if node == goal {
            return Some(cost);
        }
        unsettled.retain(|&other| other != node);
        graph.for_each_neighbour(node, |next, step| {
            best[next] = Some(best[next].map_or(cost + step, |old| old.min(cost + step)));
        });
    }
}

/// Returns whether there was a path.
fn assert_optimal(graph: &impl Graph, random: &mut Random) -> bool {
    let [start, goal] = [(); 2].map(|()| random.random_range(0..graph.node_count()));
    let search = find_path(graph, start, goal, &mut NoTrace);
    let Some(best) = dijkstra(graph, start, goal) else {
        assert_eq!((search.cost(), search.path()), (None, &[][..]));
        return false;
    };
    let mut walked = Cost::ZERO;
    for leg in search.path().windows(2) {
        graph.for_each_neighbour(leg[0], |next, step| {
            walked = walked + step * usize::from(next == leg[1]);
        });
    }
    assert_eq!(search.cost(), Some(walked));
    assert_eq!(search.path().first(), Some(&start));
    assert_eq!(search.path().last(), Some(&goal));
    assert!((f64::from(walked) - f64::from(best)).abs() < 1e-7);
    true
}

#[test]
fn costs_equal_dijkstras_on_grids() {
    let found = (0..300).filter(|&seed| {
        let random = &mut random::stream(seed, 0);
        let moves = [Moves::Eight, Moves::Four][seed as usize % 2];
        let mut grid = Grid::new(
            random.random_range(1..12),
            random.random_range(1..12),
            moves,
        );
        for node in 0..grid.node_count() {
            match random.random_range(0..10) {
                0 | 1 => grid.set(node, Terrain::Wall),
                2 | 3 => grid.set(node, Terrain::Ground(random.random_range(2..10))),
                _ => {}
            }
        }
        assert_optimal(&grid, random)
    });
    assert!((150..300).contains(&found.count()));
}

#[test]
fn costs_equal_dijkstras_on_graphs_with_cheap_and_dear_edges() {
    let found = (0..300).filter(|&seed| {
        let random = &mut random::stream(seed, 1);
        let count = random.random_range(1..25);
        let mut coordinate = || random.random_range(0.0..500.0);
        let positions = (0..count).map(|_| Vec2::new(coordinate(), coordinate()));
        let positions: Vec<Vec2> = positions.collect();
        let edges = (0..count * 3 / 2).map(|_| Edge {
            ends: [(); 2].map(|()| random.random_range(0..count)),
            cost: (random.random_bool(0.2)).then(|| random.random_range(0.0..900.0)),
        });
        let graph = Waypoints::new(positions, edges);
        assert_optimal(&graph, random)
    });
    assert!((150..300).contains(&found.count()));
}

#[test]
fn the_tie_break_crosses_an_open_field_without_a_wasted_expansion() {
    let grid = Grid::new(40, 20, Moves::Eight);
    let search = find_path(&grid, 0, grid.node(39, 19), &mut NoTrace);
    assert_eq!((search.expanded(), search.path().len()), (40, 40));
}

#[test]
fn a_search_for_its_own_start_costs_nothing() {
    let search = find_path(&Grid::new(2, 2, Moves::Eight), 3, 3, &mut NoTrace);
    assert_eq!((search.cost(), search.expanded()), (Some(Cost::ZERO), 1));
    assert_eq!(search.path(), [3]);
}

#[test]
fn a_diagonal_cuts_no_corner() {
    let mut grid = Grid::new(2, 2, Moves::Eight);
    grid.set(1, Terrain::Wall);
    assert_eq!(find_path(&grid, 0, 3, &mut NoTrace).path(), [0, 2, 3]);
}

#[test]
fn water_can_be_left_but_not_entered() {
    let grid = Grid::from_cells(3, vec![Terrain::Water, Terrain::Water, Terrain::FREE]);
    assert_eq!(find_path(&grid, 0, 2, &mut NoTrace).path(), [0, 1, 2]);
    assert_eq!(find_path(&grid, 2, 0, &mut NoTrace).cost(), None);
}

#[test]
fn the_open_list_shows_each_open_node_once_with_the_next_one_first() {
    let mut grid = Grid::new(9, 9, Moves::Eight);
    for y in 1..9 {
        grid.set(grid.node(5, y), Terrain::Wall);
    }
    let (mut promised, mut improvements) = (None, 0);
    let mut tracer = |step: Step, search: &Search| {
        if let Step::Expand { node } = step {
            assert_eq!(Some(node), promised);
        }
        improvements += usize::from(step.line() == Line::Improve);
        assert_eq!(search.open_list(&grid).len(), search.open_count());
        promised = search.open_list(&grid).first().map(|entry| entry.node);
    };
    find_path(&grid, grid.node(1, 6), grid.node(8, 6), &mut tracer);
    assert!(improvements > 0);
}

#[test]
fn a_reset_search_behaves_like_a_new_one() {
    let grid = Grid::new(8, 8, Moves::Eight);
    let mut reused = find_path(&grid, 0, 63, &mut NoTrace);
    reused.reset(5);
    reused.add_start(&grid, 60, Cost::ZERO, &mut NoTrace);
    while reused.expand_next(&grid, &mut NoTrace) {}
    let fresh = find_path(&grid, 60, 5, &mut NoTrace);
    assert_eq!(reused.path(), fresh.path());
    assert_eq!(reused.expanded(), fresh.expanded());
}

fn search_with(graph: &impl Graph, [start, goal]: [Node; 2], strategy: Strategy) -> Search {
    let mut search = Search::with_strategy(graph, goal, strategy);
    search.run_from(graph, start, &mut NoTrace);
    search
}

/// The cost of walking the path one move at a time, which fails on any move that is not allowed.
fn walked(graph: &impl Graph, path: &[Node]) -> Cost {
    let step = |leg: &[Node]| {
        let mut found = None;
        graph.for_each_neighbour(leg[0], |next, cost| {
            found = found.or((next == leg[1]).then_some(cost))
        });
        found.expect("a move between neighbours")
    };
    path.windows(2)
        .map(step)
        .fold(Cost::ZERO, |sum, cost| sum + cost)
}

#[test]
fn optimal_searches_match_dijkstra_and_weighted_ones_stay_within_their_weight() {
    use Heuristic::{Auto, Chebyshev, Euclidean, Manhattan, Octile, Zero};
    let mut jumps = 0;
    for seed in 0..240 {
        let random = &mut random::stream(seed, 2);
        let moves = if seed % 4 == 0 {
            Moves::Four
        } else {
            Moves::Eight
        };
        let kind = [Landscape::Scatter, Landscape::Rooms, Landscape::Maze][seed as usize % 3];
        let mut grid = kind.generate(15, 13, seed).with_moves(moves);
        for _ in 0..seed % 30 {
            let terrain = if seed % 5 == 0 {
                Terrain::Ground(7)
            } else {
                Terrain::FREE
            };
            grid.set(random.random_range(0..grid.node_count()), terrain);
        }
        let ends = [(); 2].map(|()| random.random_range(0..grid.node_count()));
        ends.into_iter()
            .for_each(|end| grid.set(end, Terrain::FREE));
        let best = dijkstra(&grid, ends[0], ends[1]).map(f64::from);

        for (algorithm, heuristic) in Algorithm::ALL
            .into_iter()
            .flat_map(|a| [Auto, Octile, Euclidean, Manhattan, Chebyshev, Zero].map(|h| (a, h)))
            // On a grid it has too many paths to try. `convention_tests` has it on graphs.
            .filter(|(algorithm, _)| !algorithm.deepens())
        {
            let weight = [1.0, 1.0, 1.5, 3.0][random.random_range(0..4)];
            let search = search_with(
                &grid,
                ends,
                Strategy {
                    algorithm,
                    heuristic,
                    weight,
                    ..Strategy::default()
                },
            );
            let case = format!("seed {seed}, {algorithm:?}, {heuristic:?}, weight {weight}");
            assert_eq!(search.cost().is_some(), best.is_some(), "{case}");
            let Some((cost, best)) = search.cost().zip(best) else {
                continue;
            };
            assert_eq!(walked(&grid, search.path()), cost, "{case}");
            jumps += search.scanned();

            let allowed = match algorithm {
                Algorithm::Dijkstra => 1.0,
                Algorithm::Astar | Algorithm::Jps
                    if heuristic != Manhattan || moves == Moves::Four =>
                {
                    weight
                }
                _ => f64::INFINITY,
            };
            assert!(f64::from(cost) <= (best + 1e-9) * allowed, "{case}");
        }
    }
    assert!(jumps > 10_000);
}

#[test]
fn mazes_and_rooms_join_their_corners() {
    for (seed, kind) in (0..20).flat_map(|seed| [(seed, Landscape::Maze), (seed, Landscape::Rooms)])
    {
        let grid = kind.generate(9 + 2 * seed as usize, 15, seed);
        assert!(
            find_path(&grid, 0, grid.node_count() - 1, &mut NoTrace)
                .cost()
                .is_some(),
            "{kind:?} {seed}"
        );
    }
}

#[test]
fn a_short_search_on_a_huge_map_takes_little_memory() {
    let grid = Grid::new(4096, 4096, Moves::Eight);
    assert!(find_path(&grid, 0, grid.node(50, 30), &mut NoTrace).bytes() < 1 << 20);
}

#[test]
fn setting_many_cells_at_once_gives_the_grid_of_those_cells() {
    let random = &mut random::stream(2, 0);
    let mut grid = Grid::new(13, 9, Moves::Eight);
    for round in 0..200 {
        let terrain = [
            Terrain::Wall,
            Terrain::FREE,
            Terrain::Ground(3),
            Terrain::Water,
        ][round % 4];
        let nodes = Vec::from_iter((0..round % 5).map(|_| random.random_range(0..13 * 9)));
        grid.set_all(&nodes, terrain);
        assert!(nodes.iter().all(|&node| grid.terrain(node) == terrain));
        let cells = (0..13 * 9).map(|node| grid.terrain(node)).collect();
        assert_eq!(grid, Grid::from_cells(13, cells));
    }
}

#[test]
fn every_form_of_the_open_list_gives_the_same_steps() {
    let (mut rings_kept, mut lists_kept) = (0, 0);
    for seed in 0..120 {
        let random = &mut random::stream(seed, 3);
        let kind = [Landscape::Scatter, Landscape::Rooms, Landscape::Maze][seed as usize % 3];
        let mut grid = kind
            .generate(41, 31, seed)
            .with_moves([Moves::Eight, Moves::Four][seed as usize % 2]);
        if seed % 7 == 0 {
            (0..40).for_each(|_| {
                grid.set(
                    random.random_range(0..grid.node_count()),
                    Terrain::Ground(5),
                )
            });
        }
        for algorithm in Algorithm::ALL {
            let strategy = Strategy {
                algorithm,
                heuristic: [Heuristic::Auto, Heuristic::Euclidean, Heuristic::Manhattan]
                    [random.random_range(0..3)],
                weight: [1.0, 1.0, 0.5, 2.0][random.random_range(0..4)],
                ties: [Ties::H, Ties::H, Ties::Index, Ties::FirstIn, Ties::LastIn]
                    [random.random_range(0..5)],
                reopen: random.random_bool(0.3),
                ..Strategy::default()
            };
            let forms = [
                OpenList::Heap(Default::default()),
                OpenList::new(true),
                OpenList::new(false),
            ];
            let [heap, ring, list] = forms.map(|form| {
                let mut search = Search::with_strategy(&grid, grid.node_count() - 1, strategy);
                let mut steps = Vec::new();
                search.open = form;
                search.run_from(&grid, 0, &mut |step, _: &Search| steps.push(step));
                rings_kept += usize::from(matches!(search.open, OpenList::Ring(_)));
                lists_kept += usize::from(matches!(search.open, OpenList::Sorted(_)));
                steps
            });
            assert_eq!(heap, ring, "seed {seed}, {strategy:?}");
            assert_eq!(heap, list, "seed {seed}, {strategy:?}");
        }
    }
    assert!((200..500).contains(&rings_kept), "{rings_kept}");
    assert!(lists_kept > 200, "{lists_kept}");
}

#[test]
fn a_sorted_list_that_grows_long_turns_into_a_heap_and_loses_nothing() {
    let mut open = OpenList::new(false);
    for node in 0..500 {
        open.push(Queued {
            f: Cost::ONE * (node / 3),
            tie: 0,
            node,
        });
    }
    assert!(matches!(open, OpenList::Heap(_)));
    assert!(std::iter::from_fn(|| open.pop(|_| true)).eq(0..500));
}

#[test]
fn many_equal_starts_leave_the_ring() {
    let grid = Grid::new(50, 50, Moves::Eight);
    let mut search = Search::with_strategy(
        &grid,
        0,
        Strategy {
            algorithm: Algorithm::Dijkstra,
            ..Strategy::default()
        },
    );
    (0..grid.node_count()).for_each(|node| search.add_start(&grid, node, Cost::ZERO, &mut NoTrace));
    assert!(matches!(search.open, OpenList::Heap(_)) && search.open_list(&grid).len() == 2500);
}
