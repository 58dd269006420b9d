use rand::RngExt;

use super::*;
use crate::geometry::Vec2;
use crate::random::{self, Random};
use crate::search::{Edge, Waypoints};
use crate::trace::NoTrace;

fn tuning(speed: f64, period: f64) -> Tuning {
    Tuning { speed, period }
}

fn random_tuning(random: &mut Random) -> Tuning {
    let period = [0.0, 0.1, random.random_range(0.0..3.0)][random.random_range(0..3)];
    tuning(random.random_range(30.0..400.0), period)
}

fn lattice_level(columns: usize, rows: usize, start: usize, route: Route) -> Level {
    let graph = Waypoints::lattice(Vec2::ZERO, columns, rows, 100.0);
    let mut level = Level::new(graph, start, route);
    (level.catch_radius, level.spacing) = (1.0, Some(100.0));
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
fn denser_nodes_free_a_stuck_monster() {
    let level = lattice_level(4, 4, 0, still(300.0, 300.0));
    let mut chase = Chase::new(&level, &[Policy::Nearest]);
    let mut play_ten_seconds = |spacing: f64| {
        let input = Input {
            spacing: Some(spacing),
            ..Input::default()
        };
        (0..600).for_each(|_| chase.tick(input, &mut NoTrace));
        chase.monsters()[0].caught
    };
    assert!(!play_ten_seconds(100.0));
    assert!(play_ten_seconds(50.0));
}
