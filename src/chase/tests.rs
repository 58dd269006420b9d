use std::sync::Arc;

use rand::RngExt;

use super::*;
use crate::geometry::{Rect, Vec2};
use crate::random::{self, Random};
use crate::search::{self, Edge, Search, Waypoints};
use crate::trace::{NoTrace, Tracer};

fn tuning(speed: f64, period: f64) -> Tuning {
    Tuning::stalking(speed, period)
}

fn random_tuning(random: &mut Random) -> Tuning {
    let period = [0.0, 0.1, random.random_range(0.0..3.0)][random.random_range(0..3)];
    tuning(random.random_range(30.0..400.0), period)
}

fn lattice_level(columns: usize, rows: usize, start: usize, route: Route) -> Level {
    let graph = Waypoints::lattice(Vec2::ZERO, columns, rows, 100.0);
    let mut level = Level::new(graph, start, route);
    level.catch_radius = 1.0;
    level
}

fn still(x: f64, y: f64) -> Route {
    Route::still(Vec2::new(x, y))
}

#[test]
fn edge_reaches_a_still_target_on_any_connected_graph() {
    for seed in 0..300 {
        let random = &mut random::stream(seed, 0);
        let count = random.random_range(1..14);
        // Coarse coordinates make nodes share spots and edges lie on each other.
        let mut coordinate = || f64::from(random.random_range(0..6)) * 60.0;
        let positions = (0..=count).map(|_| Vec2::new(coordinate(), coordinate()));
        let mut positions: Vec<Vec2> = positions.collect();
        let target = positions.remove(0) + Vec2::new(seed as f64 % 3.0 * 17.0, 0.0);

        let extra = random.random_range(0..count);
        let edges = (1..count).chain(1..=extra).map(|node| Edge {
            ends: [node, random.random_range(0..node)],
            cost: (random.random_bool(0.3)).then(|| random.random_range(1.0..600.0)),
        });
        let mut level = Level::new(Waypoints::new(positions, edges), 0, Route::still(target));
        level.catch_radius = 1.0;

        let outcome = Chase::run(&level, Policy::Edge, random_tuning(random), 300.0);
        assert!(outcome.arrived, "seed {seed}: {outcome:?}");
    }
}

#[test]
fn forced_reaches_a_still_target_on_an_open_square_lattice() {
    let mut forced_advances = 0;
    for seed in 0..300 {
        let random = &mut random::stream(seed, 1);
        let target = still(
            random.random_range(0.0..500.0),
            random.random_range(0.0..400.0),
        );
        let level = lattice_level(6, 5, random.random_range(0..30), target);
        let outcome = Chase::run(&level, Policy::Forced, random_tuning(random), 120.0);
        assert!(outcome.arrived, "seed {seed}: {outcome:?}");
        forced_advances += outcome.totals.forced_advances;
    }
    assert!(forced_advances > 100);
}

#[test]
fn at_the_default_tuning_only_the_diagonal_route_traps_nearest() {
    let arrives = |x, y| {
        let level = lattice_level(4, 4, 0, still(x, y));
        Chase::run(&level, Policy::Nearest, Tuning::default(), 60.0).arrived
    };
    assert!(arrives(300.0, 0.0));
    assert!(!arrives(300.0, 300.0));
}

#[test]
fn long_routes_behave_as_predicted() {
    let level = lattice_level(60, 1, 0, still(5900.0, 0.0));
    for speed in [10.0, 49.0, 57.0, 71.0, 93.0, 101.0, 130.0, 260.0] {
        let outcome = Chase::run(&level, Policy::Nearest, tuning(speed, 1.0), 400.0);
        let safe = Trapped::on_edge(100.0, speed) == Trapped::Never;
        assert_eq!(outcome.arrived, safe, "{speed} px/s");
    }
}

#[test]
fn forced_walks_away_from_a_target_that_doubles_back_and_edge_does_not() {
    let stops = [(0.0, 400.0), (0.3, 400.0), (0.3, 0.0)].map(|(at, x)| (at, Vec2::new(x, 0.0)));
    let level = lattice_level(5, 1, 2, Route::new(stops.to_vec()).unwrap());
    let walked = |policy| {
        Chase::run(&level, policy, tuning(60.0, 0.5), 60.0)
            .totals
            .walked
    };
    assert!((walked(Policy::Forced) - 399.0).abs() < 1.5);
    assert!((walked(Policy::Edge) - 259.0).abs() < 1.5);
}

#[test]
fn with_no_path_the_monster_stands_and_tries_again() {
    let graph = Waypoints::new(vec![Vec2::ZERO, Vec2::new(100.0, 0.0)], []);
    let level = Level::new(graph, 0, still(100.0, 0.0));
    let outcome = Chase::run(&level, Policy::Edge, Tuning::default(), 5.0);
    assert_eq!((outcome.arrived, outcome.seconds), (false, 5.0));
    assert_eq!((outcome.totals.walked, outcome.totals.searches), (0.0, 5));
}

#[test]
fn a_route_waits_glides_jumps_and_stays() {
    let stops = [(1.0, 0.0), (3.0, 10.0), (3.0, 50.0)].map(|(at, x)| (at, Vec2::new(x, 0.0)));
    let route = Route::new(stops.to_vec()).unwrap();
    let xs = [0.0, 2.0, 3.0, 9.0].map(|seconds| route.position_at(seconds).x);
    assert_eq!(xs, [0.0, 5.0, 50.0, 50.0]);
}

#[test]
fn the_share_trapped_on_one_edge_is_as_the_formula_says() {
    const PHASES: u32 = 200;
    for stride in [30.0, 49.0, 55.0, 70.0, 90.0, 101.0] {
        // A short first edge sets how far along the 100 px edge the monster is at its next repath.
        let is_trapped = |&phase: &u32| {
            let run_up = stride * (f64::from(phase) + 0.5) / f64::from(PHASES);
            let positions = [-run_up, 0.0, 100.0].map(|x| Vec2::new(x, 0.0)).to_vec();
            let edges = [[0, 1], [1, 2]].map(|ends| Edge { ends, cost: None });
            let level = Level::new(Waypoints::new(positions, edges), 0, still(100.0, 0.0));
            !Chase::run(&level, Policy::Nearest, tuning(stride, 1.0), 20.0).arrived
        };
        let share = (0..PHASES).filter(is_trapped).count() as f64 / f64::from(PHASES);
        let expected = match Trapped::on_edge(100.0, stride) {
            Trapped::Always => 1.0,
            Trapped::Sometimes(share) => share,
            Trapped::Never => 0.0,
        };
        assert!((share - expected).abs() < 0.011, "d = {stride}: {share}");
    }
}

fn random_walls(random: &mut Random) -> Vec<Rect> {
    let mut pair = |most: f64| {
        Vec2::new(
            random.random_range(0.0..most),
            random.random_range(0.0..most),
        )
    };
    (0..5)
        .map(|_| Rect::new(pair(500.0), pair(140.0)))
        .collect()
}

/// Looks at each leg of each walk, and at many points of it, to share no code with `Walls`.
#[derive(Default)]
struct WallWatch {
    walls: Vec<Rect>,
    before: Option<Monster>,
    walked: f64,
}

impl Tracer<Step, Monster> for WallWatch {
    fn record(&mut self, step: Step, monster: &Monster) {
        if let (
            Step::Walk {
                distance: distance @ 1e-6..,
                ..
            },
            Some(before),
        ) = (step, &self.before)
        {
            let passed = before
                .path
                .iter()
                .take(before.path.len() - monster.path.len());
            let corners = [before.position]
                .into_iter()
                .chain(passed.map(|point| point.position));
            let corners: Vec<Vec2> = corners.chain([monster.position]).collect();
            for point in corners
                .windows(2)
                .flat_map(|leg| (0..=20).map(|n| leg[0].lerp(leg[1], f64::from(n) / 20.0)))
            {
                assert!(
                    self.walls
                        .iter()
                        .all(|wall| wall.grown(-1e-6).clamp(point) != point),
                    "{monster:?}"
                );
            }
            self.walked += distance;
        }
        self.before = Some(monster.clone());
    }
}

impl Tracer<search::Step, Search> for WallWatch {
    fn record(&mut self, _: search::Step, _: &Search) {}
}

#[test]
fn no_monster_crosses_a_wall_even_as_the_level_is_edited() {
    let mut watch = WallWatch::default();
    for seed in 0..40 {
        let random = &mut random::stream(seed, 2);
        let open = lattice_level(6, 6, 0, still(500.0, 500.0));
        let mut chase = Chase::new(&open, &Policy::ALL);
        for _ in 0..4 {
            let layout = NodeLayout {
                spacing: random.random_range(40.0..120.0),
                scatter: (seed % 2 == 0).then_some(seed),
            };
            watch.walls = random_walls(random);
            let mut input = Input {
                tuning: Tuning {
                    sight: random.random_bool(0.5).then_some(250.0),
                    charge: random.random_bool(0.5).then_some(150.0),
                    ..random_tuning(random)
                },
                level: Some(Arc::new(
                    open.with_layout(layout).with_walls(watch.walls.clone()),
                )),
                crowd: Crowd {
                    extras: 3,
                    policy: Policy::Edge,
                    timers: Timers::Staggered,
                },
                ..Input::default()
            };
            for _ in 0..150 {
                chase.tick(&input, &mut watch);
                let anywhere = Vec2::new(
                    random.random_range(0.0..500.0),
                    random.random_range(0.0..500.0),
                );
                input = Input {
                    target: random
                        .random_bool(0.05)
                        .then_some(TargetMove::Place(anywhere)),
                    ..input.carried_on()
                };
            }
        }
    }
    assert!(watch.walked > 100_000.0);
}

/// A lattice, a scatter or a random graph among walls. On every second seed the numbers are round,
/// so that legs graze corners and lie along edges.
fn walled_level(seed: u64) -> Level {
    let random = &mut random::stream(seed, 3);
    let grain = if seed.is_multiple_of(2) { 25.0 } else { 0.001 };
    let point = |random: &mut Random, most: f64| {
        let [x, y] = [(); 2].map(|()| (random.random_range(0.0..most) / grain).round() * grain);
        Vec2::new(x, y)
    };
    let graph = if seed.is_multiple_of(3) {
        Waypoints::lattice(Vec2::ZERO, 4, 4, 100.0)
    } else {
        let count = random.random_range(2..14);
        let positions = (0..count).map(|_| point(random, 300.0)).collect();
        let edges = (0..2 * count).map(|_| Edge {
            ends: [(); 2].map(|()| random.random_range(0..count)),
            cost: random
                .random_bool(0.2)
                .then(|| random.random_range(1.0..600.0)),
        });
        Waypoints::new(positions, edges)
    };
    let start = random.random_range(0..graph.positions().len());
    let mut level = Level::new(graph, start, Route::still(point(random, 350.0)));
    level.catch_radius = 1.0;
    let wall = |_| {
        let thin = [Vec2::new(5.0, 0.0), Vec2::new(0.0, 5.0)][random.random_range(0..2)];
        let size = point(random, 150.0);
        Rect::new(
            point(random, 300.0),
            thin + Vec2::new(size.x * thin.y, size.y * thin.x) * 0.2,
        )
    };
    level.with_walls((0..2 + seed % 5).map(wall).collect())
}

#[test]
fn among_walls_edge_reaches_a_still_target_whose_node_can_be_reached() {
    let mut reachable = 0;
    for seed in 0..8000 {
        let level = walled_level(seed);
        let ends = [level.start, level.route.position_at(0.0)].map(|at| level.nearest_in_sight(at));
        let [Some(start), Some(goal)] = ends else {
            continue;
        };
        if search::find_path(&*level.graph, start, goal, &mut NoTrace)
            .cost()
            .is_none()
        {
            continue;
        }
        reachable += 1;
        let input = Input {
            tuning: random_tuning(&mut random::stream(seed, 4)),
            ..Input::default()
        };
        let mut chase = Chase::new(&level, &Policy::ALL);
        let cures = [Policy::Edge, Policy::Flow, Policy::Smoothed];
        while !cures
            .iter()
            .all(|cure| chase.monsters()[cure.slot()].caught)
        {
            chase.tick(&input, &mut NoTrace);
            assert!(chase.seconds() < 120.0, "seed {seed}");
            for at in chase.monsters().iter().map(Monster::position) {
                let is_inside = |wall: &Rect| {
                    wall.left < at.x && at.x < wall.right && wall.top < at.y && at.y < wall.bottom
                };
                assert!(!level.walls.0.iter().any(is_inside), "seed {seed}: {at:?}");
            }
        }
    }
    assert!(reachable > 3000, "{reachable}");
}

#[test]
fn a_flow_fields_routes_cost_what_astars_do() {
    let mut routes = 0;
    for seed in 0..300 {
        let (level, random) = (walled_level(seed), &mut random::stream(seed, 5));
        let graph = &*level.graph;
        // Every other level has costs that are not its lengths.
        let edges = graph.edges().map(|(a, b, _)| Edge {
            ends: [a, b],
            cost: (seed % 2 == 0).then(|| random.random_range(0..200).into()),
        });
        let graph = &Waypoints::new(graph.positions().to_vec(), edges.collect::<Vec<Edge>>());
        let goal = random.random_range(0..graph.positions().len());
        let field = FlowField::towards(graph, goal, |_, _| {});
        for start in 0..graph.positions().len() {
            let path: Vec<usize> = field.path_from(start).collect();
            let walked: f64 = path
                .windows(2)
                .map(|leg| f64::from(graph.edge_cost(leg[0], leg[1]).unwrap()))
                .sum();
            let best = search::find_path(graph, start, goal, &mut NoTrace).cost();
            assert_eq!(best.is_some(), path.last() == Some(&goal), "seed {seed}");
            assert!(
                best.is_none_or(|best| (f64::from(best) - walked).abs() < 1e-6),
                "seed {seed}"
            );
            routes += usize::from(path.len() > 2);
        }
    }
    assert!(routes > 1000, "{routes}");
}

#[test]
fn a_crowd_shares_one_field_in_each_frame_that_it_repaths_in() {
    let level = lattice_level(8, 8, 0, still(700.0, 700.0));
    for (timers, fields) in [(Timers::Shared, 1), (Timers::Staggered, 10)] {
        let (mut chase, policy) = (Chase::new(&level, &[Policy::Flow]), Policy::Flow);
        let crowd = Crowd {
            extras: 10,
            policy,
            timers,
        };
        (0..60).for_each(|_| {
            chase.tick(
                &Input {
                    crowd,
                    ..Input::default()
                },
                &mut NoTrace,
            )
        });
        let expanded: u64 = chase
            .monsters()
            .iter()
            .map(|monster| monster.totals.expanded)
            .sum();
        assert_eq!(expanded, fields * 64, "{timers:?}");
    }
}

#[test]
fn on_open_ground_a_smoothed_monster_walks_the_straight_line() {
    let level = lattice_level(5, 3, 0, still(400.0, 200.0));
    let walked = |policy| {
        Chase::run(&level, policy, Tuning::default(), 60.0)
            .totals
            .walked
            + level.catch_radius
    };
    assert!((walked(Policy::Smoothed) - 400_f64.hypot(200.0)).abs() < 2.0);
    assert!(walked(Policy::Edge) > 480.0);
}

#[test]
fn off_the_graph_edge_passes_over_a_nearer_node_that_leads_nowhere() {
    let positions = [10.0, -100.0, -200.0].map(|x| Vec2::new(x, 0.0)).to_vec();
    let graph = Waypoints::new(
        positions,
        [Edge {
            ends: [1, 2],
            cost: None,
        }],
    );
    let level = Level::starting_at(graph, Vec2::ZERO, still(-200.0, 0.0));
    let arrives = |policy| Chase::run(&level, policy, Tuning::default(), 10.0).arrived;
    assert_eq!(
        [Policy::Nearest, Policy::Forced, Policy::Edge].map(arrives),
        [false, false, true]
    );
}

#[test]
fn odd_levels_neither_crash_nor_hang() {
    let on_one_spot = Waypoints::lattice(Vec2::ZERO, 3, 3, 0.0);
    let walled_in = lattice_level(3, 3, 4, still(200.0, 200.0)).with_walls(vec![Rect::new(
        Vec2::new(90.0, 90.0),
        Vec2::new(20.0, 20.0),
    )]);
    for (level, arrives) in [
        (
            Level::new(Waypoints::new(Vec::new(), []), 0, still(50.0, 0.0)),
            false,
        ),
        (Level::new(on_one_spot, 4, still(50.0, 0.0)), true),
        (walled_in, false),
    ] {
        for (policy, sight) in Policy::ALL
            .into_iter()
            .flat_map(|policy| [(policy, None), (policy, Some(99.0))])
        {
            let mut run = Run::new(
                &level.with_random_route(1),
                policy,
                Tuning {
                    sight,
                    ..Tuning::default()
                },
                3.0,
            );
            run.input.crowd.extras = 2;
            while run.work().is_none() {}
            assert_eq!(
                Chase::run(
                    &level,
                    policy,
                    Tuning {
                        sight,
                        ..Tuning::default()
                    },
                    5.0
                )
                .arrived,
                arrives
            );
        }
    }
}

#[test]
fn every_remedy_frees_the_monster_on_a_lattice_and_on_a_drawn_graph() {
    let drawn = lattice_level(4, 4, 0, still(300.0, 300.0));
    for level in [
        drawn.with_layout(NodeLayout {
            spacing: 100.0,
            scatter: None,
        }),
        drawn,
    ]
    .map(Arc::new)
    {
        let arrives = Remedy::ALL.map(|remedy| {
            let (level, tuning) = remedy.apply(&level, Tuning::default());
            Chase::run(&level, remedy.policy(), tuning, 60.0).arrived
        });
        assert_eq!(arrives, [false, true, true, true, true]);
    }
}
