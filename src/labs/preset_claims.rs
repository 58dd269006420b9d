//! Holds each preset to the claim in its own note.

use super::chase::{ChaseScene, ChaseSetup};
use super::meteors::MeteorScene;
use super::presets;
use super::search::SearchScene;
use crate::chase::{Chase, CrowdWork, Facing, Outcome, Policy, Run, State, Timers, Tuning};
use crate::collision::{self, BroadPhase, Detection};
use crate::geometry::Vec2;
use crate::meteors::{self, Remedy, Settings};
use crate::search::{Algorithm, GoalTest, Revisits, Search, Strategy};
use crate::trace::NoTrace;

fn scene(name: &str) -> ChaseSetup {
    let scene: &ChaseScene = presets::find(name).unwrap().content.get().unwrap();
    scene.setup.clone()
}

fn outcome(name: &str, policy: Policy) -> Outcome {
    Chase::run(&scene(name).level, policy, scene(name).tuning, 60.0)
}

/// The chase after each of its first frames, with only the scene's own policy.
fn frames(name: &str, count: usize) -> Vec<Chase> {
    let scene = scene(name);
    let mut chase = Chase::new(&scene.level, &[scene.crowd.policy]);
    let play = |_| {
        chase.tick(&scene.quiet_input(), &mut NoTrace);
        chase.clone()
    };
    (0..count).map(play).collect()
}

#[test]
fn where_one_policy_sticks_the_other_arrives() {
    for (name, sticks, arrives) in [
        ("back-and-forth", Policy::Nearest, Policy::Forced),
        ("remedies", Policy::Nearest, Policy::Edge),
        ("every-frame", Policy::Nearest, Policy::Edge),
        ("third-node", Policy::Forced, Policy::Edge),
    ] {
        assert!(
            !outcome(name, sticks).arrived && outcome(name, arrives).arrived,
            "{name}"
        );
    }
    assert_eq!(
        outcome("third-node", Policy::Forced).totals.forced_advances,
        0
    );
}

#[test]
fn only_diagonals_trap() {
    let caught: Vec<bool> = frames("only-diagonals", 3600)
        .iter()
        .map(|chase| chase.monsters()[0].caught)
        .collect();
    assert!(caught[235] && !caught[245..].contains(&true));
}

#[test]
fn denser_nodes_arrive_at_the_cost_of_more_search() {
    let per_search =
        |outcome: Outcome| outcome.totals.expanded as f64 / outcome.totals.searches as f64;
    let dense = outcome("denser-nodes", Policy::Nearest);
    let sparse = outcome("back-and-forth", Policy::Edge);
    assert!(dense.arrived && per_search(dense) > 1.4 * per_search(sparse));
    let nodes = |name| scene(name).level.graph.positions().len();
    assert_eq!(nodes("denser-nodes") / nodes("back-and-forth"), 3);
}

#[test]
fn a_faster_monster_arrives_until_the_period_shrinks() {
    let ChaseSetup { level, tuning, .. } = scene("faster-monster");
    let arrives =
        |period| Chase::run(&level, Policy::Nearest, Tuning { period, ..tuning }, 60.0).arrived;
    assert!(arrives(tuning.period) && !arrives(0.5));
}

#[test]
fn repathing_every_frame_freezes_nearest() {
    let frames = frames("every-frame", 600);
    assert!(
        frames
            .iter()
            .all(|chase| chase.monsters()[0].position.distance(chase.level().start) < 2.0)
    );
}

#[test]
fn forced_advance_walks_away_from_a_target_that_doubled_back() {
    let frames = frames("doubles-back", 180);
    let distance = |frame: usize| {
        frames[frame].monsters()[0]
            .position
            .distance(frames[frame].target())
    };
    assert!(distance(179) > distance(120) + 60.0);
    assert!(
        outcome("doubles-back", Policy::Edge).seconds
            < outcome("doubles-back", Policy::Forced).seconds - 2.0
    );
}

#[test]
fn the_patrol_searches_once_a_goal_then_once_a_period_then_not_at_all() {
    let frames = frames("patrol", 1800);
    let chase = frames
        .iter()
        .map(|chase| &chase.monsters()[0])
        .take_while(|monster| !monster.caught);
    let chase: Vec<(State, u64)> = chase
        .map(|monster| (monster.state, monster.totals.repaths))
        .collect();
    let spells: Vec<&[(State, u64)]> = chase.chunk_by(|a, b| a.0 == b.0).collect();
    assert_eq!(
        spells
            .iter()
            .map(|spell| spell[0].0)
            .collect::<Vec<State>>(),
        State::ALL
    );

    let later_repaths = |spell: &[(State, u64)]| spell[spell.len() - 1].1 - spell[0].1;
    assert!(later_repaths(spells[0]) * 100 < spells[0].len() as u64);
    assert_eq!(later_repaths(spells[1]), (spells[1].len() as u64 - 1) / 60);
    assert_eq!(later_repaths(spells[2]), 0);
}

#[test]
fn the_facing_bug_needs_a_lock_and_the_flags() {
    let backwards_frames = |frames: &[Chase], rule| {
        frames
            .iter()
            .filter(|chase| chase.monsters()[0].faces_backwards(rule))
            .count()
    };
    let forced = frames("facing-bug", 600);
    assert!(backwards_frames(&forced, Facing::Flags) > 120);
    assert_eq!(backwards_frames(&forced, Facing::Movement), 0);

    // Replanning from the edge never locks, so on entering Direct its flags are fresh.
    let scene = scene("facing-bug");
    let mut chase = Chase::new(&scene.level, &[Policy::Edge]);
    for _ in 0..600 {
        chase.tick(&scene.quiet_input(), &mut NoTrace);
        assert_eq!(
            chase.monsters()[0].path.len(),
            chase.monsters()[0].turned.len()
        );
    }
}

#[test]
fn staggered_timers_fit_the_same_work_into_the_budget() {
    let scene = scene("crowd");
    let work = |timers| {
        let mut run = Run::new(&scene.level, scene.crowd.policy, scene.tuning, 3.0);
        run.input = scene.quiet_input();
        run.input.crowd.timers = timers;
        while run.work().is_none() {}
        (run.expanded as f64, run.most_expanded_in_a_frame)
    };
    let (shared, staggered) = (work(Timers::Shared), work(Timers::Staggered));
    assert!(
        shared.1 > 50_000 && staggered.1 < 5000,
        "{shared:?} {staggered:?}"
    );
    assert!(
        (staggered.0 / shared.0 - 1.0).abs() < 0.15,
        "{shared:?} {staggered:?}"
    );
}

#[test]
fn below_half_a_second_more_search_buys_almost_no_time() {
    let ChaseSetup { level, tuning, .. } = scene("how-often");
    let seconds = |period: f64| -> f64 {
        let run = |seed| {
            Chase::run(
                &level.with_random_route(seed),
                Policy::Edge,
                Tuning { period, ..tuning },
                60.0,
            )
        };
        (1..=40).map(|seed| run(seed).seconds).sum()
    };
    let [stale, usual, fresh] = [3.0, 0.5, 0.0].map(seconds);
    assert!(
        stale > 1.5 * usual && usual < 1.15 * fresh,
        "{stale} {usual} {fresh}"
    );
}

#[test]
fn the_textbook_graphs_cost_what_their_notes_say() {
    let costs = |name: &str, reopen: bool| {
        let Some(scene) = presets::find(name).unwrap().content.get::<SearchScene>() else {
            panic!("{name} is not a search")
        };
        let (query, mut offers) = (scene.query(), Vec::new());
        let mut search = Search::with_strategy(
            &query.map,
            query.goal,
            Strategy {
                reopen,
                ..scene.strategy
            },
        );
        search.run_from(&query.map, query.start, &mut |_, search: &Search| {
            offers.extend(
                search
                    .parent(query.goal)
                    .map(|_| f64::from(search.g(query.goal))),
            );
        });
        offers.dedup();
        offers
    };
    assert_eq!(costs("romania", false), [450.0, 418.0]);
    assert_eq!(
        [false, true].map(|reopen| costs("inconsistent-h", reopen).pop()),
        [Some(8.0), Some(6.0)]
    );
}

/// The steps of detection in the three seconds after a game's first frame, and the contacts missed.
fn played(name: &str, change: impl FnOnce(&mut Settings)) -> (Vec<collision::Step>, usize) {
    let Some(scene) = presets::find(name).unwrap().content.get::<MeteorScene>() else {
        panic!("{name} is not a sweep")
    };
    let (mut game, mut input) = (scene.game(), meteors::Input::default());
    input.settings = scene.setup.settings;
    change(&mut input.settings);
    game.tick(&input, &mut NoTrace);
    let (mut steps, mut missed) = (Vec::new(), 0);
    for _ in 0..180 {
        game.tick(&input, &mut |step, _: &Detection| {
            if let meteors::Step::Detect(step) = step {
                steps.push(step);
            }
        });
        missed += game.motion().fresh_misses().len();
    }
    (steps, missed)
}

fn counts(name: &str, broad: BroadPhase) -> collision::Counts {
    let mut counts = collision::Counts::default();
    for step in played(name, |settings| settings.broad = broad).0 {
        crate::trace::Tracer::record(&mut counts, step, &());
    }
    counts
}

#[test]
fn each_remedy_misses_fewer_contacts_than_the_one_before() {
    let missed =
        |name| Remedy::ALL.map(|remedy| played(name, |settings| settings.remedy = remedy).1);
    assert_eq!(missed("tunnelling"), [1, 0, 0, 0]);
    let [none, limit, steps, swept] = missed("fast-meteors");
    assert!(none > limit && limit > steps && steps > swept && swept == 0);
}

#[test]
fn the_tree_skips_branches_except_in_a_pile() {
    let skips = |name| {
        played(name, |_| {})
            .0
            .iter()
            .any(|step| matches!(step, collision::Step::SkipSubtree { .. }))
    };
    assert!(skips("box-tree") && !skips("pile"));
    assert!(counts("pile", BroadPhase::Tree).checks > counts("pile", BroadPhase::AllPairs).checks);
}

#[test]
fn kept_pairs_look_up_few_unless_the_sprites_are_fast() {
    assert!(counts("kept-pairs", BroadPhase::KeptPairs).look_ups < 2 * 180);
    let fast = counts("nothing-kept", BroadPhase::KeptPairs);
    assert!(
        fast.look_ups > 12 * 180 && fast.checks > counts("nothing-kept", BroadPhase::Grid).checks
    );
}

#[test]
fn the_floor_is_checked_once_against_each_other_sprite() {
    let (steps, _) = played("giant-floor", |_| {});
    let is_the_floors =
        |step: &&collision::Step| matches!(step, collision::Step::CheckGiant { a: 7, .. });
    assert_eq!(steps.iter().filter(is_the_floors).count(), 7 * 180);
}

#[test]
fn a_smoothed_path_is_shorter_but_not_always_the_shortest() {
    let walked = |name, policy| outcome(name, policy).totals.walked;
    assert!(walked("smoothing", Policy::Smoothed) < 0.95 * walked("smoothing", Policy::Edge));

    let level = scene("wide-turn").level;
    let round_the_wall = [
        level.start,
        Vec2::new(300.0, 225.0),
        level.route.position_at(0.0),
    ];
    assert!(
        round_the_wall
            .windows(2)
            .all(|leg| level.walls.leave_clear(leg[0], leg[1]))
    );
    let shorter: f64 = round_the_wall
        .windows(2)
        .map(|leg| leg[0].distance(leg[1]))
        .sum();
    assert!(walked("wide-turn", Policy::Smoothed) + level.catch_radius > shorter + 30.0);
}

#[test]
fn a_flow_field_loses_for_one_monster_and_keeps_a_crowd_within_the_budget() {
    let [alone, field] = [Policy::Edge, Policy::Flow].map(|policy| outcome("lone-monster", policy));
    assert!(
        field.totals.expanded > 3 * alone.totals.expanded
            && (field.seconds - alone.seconds).abs() < 0.05
    );

    let scene = scene("crowd-on-a-field");
    let mut run = Run::new(&scene.level, Policy::Flow, scene.tuning, 0.5);
    run.input = scene.quiet_input();
    while run.work().is_none() {}
    assert!(
        run.most_expanded_in_a_frame <= 1000 && run.expanded == 30 * run.most_expanded_in_a_frame
    );

    let mut work = CrowdWork::new(&frames("flow-field", 1)[0], Policy::Flow);
    while work.work() {}
    assert!(
        work.pays_from()
            .is_some_and(|count| (2..12).contains(&count))
    );
}

/// The game after so many frames, and the hits of the last.
fn bounced(name: &str, frames: usize) -> (meteors::Game, Vec<[usize; 2]>) {
    let scene: &MeteorScene = presets::find(name).unwrap().content.get().unwrap();
    let (mut game, mut hits) = (scene.game(), Vec::new());
    for _ in 0..frames {
        hits.clear();
        game.tick(
            &game.next_input(),
            &mut |step: meteors::Step, _: &Detection| {
                if let meteors::Step::Bounce(bounce) = step {
                    hits.push(bounce.sprites);
                }
            },
        );
    }
    (game, hits)
}

#[test]
fn each_bounce_does_what_its_note_says() {
    let velocities =
        |name, frames| [0, 1].map(|index| bounced(name, frames).0.bodies()[index].velocity);
    let [before, after] = [1, 120].map(|frames| velocities("one-bounce", frames));
    assert!(after[0].distance(before[0]) > 2.9 * after[1].distance(before[1]));
    let [before, after] = [1, 120].map(|frames| velocities("equal-meteors", frames));
    assert!(after[0].distance(before[1]) < 1e-9 && after[1].distance(before[0]) < 1e-9);
    assert_eq!(velocities("stuck-together", 120), [before[1]; 2]);
    let stuck = |name, frames| {
        Vec::from_iter(
            bounced(name, frames)
                .0
                .touching()
                .stuck()
                .map(|(_, touch)| touch.jitters()),
        )
    };
    assert_eq!(
        [stuck("stuck-together", 600), stuck("pulled-back", 600)],
        [[false], [true]]
    );
    assert!(stuck("sticky-game", 90).len() >= 2);
    assert_eq!(
        [1, 2].map(|frames| bounced("push-into-a-third", frames).1),
        [[[0, 1]], [[1, 2]]]
    );
}

fn finished_search(name: &str, change: impl Fn(&mut Strategy)) -> Search {
    let scene: &SearchScene = presets::find(name).unwrap().content.get().unwrap();
    let (query, mut strategy) = (scene.query(), scene.strategy);
    change(&mut strategy);
    let mut search = Search::with_strategy(&query.map, query.goal, strategy);
    search.run_from(&query.map, query.start, &mut NoTrace);
    search
}

#[test]
fn the_goal_test_on_generation_costs_the_best_path() {
    let cost = |goal_test| finished_search("goal-too-soon", |own| own.goal_test = goal_test).cost();
    let costs = [GoalTest::Generate, GoalTest::Expand].map(|test| cost(test).map(f64::from));
    assert_eq!(costs, [Some(7.0), Some(4.0)]);
}

#[test]
fn only_a_search_with_loops_is_endless() {
    let looping = finished_search("endless-loop", |_| {});
    assert!(looping.is_endless());
    assert_eq!(looping.last_loop(), Some(vec![4, 0, 4]));
    let without = finished_search("endless-loop", |own| own.revisits = Revisits::NoLoops);
    assert_eq!(without.cost().map(f64::from), Some(10.0));
}

#[test]
fn deepening_expands_more_than_breadth_first_search() {
    let expanded =
        |algorithm| finished_search("deepening", |own| own.algorithm = algorithm).expanded();
    assert_eq!(
        [Algorithm::IterativeDeepening, Algorithm::Bfs].map(expanded),
        [1 + 3 + 7 + 15, 15]
    );
}
