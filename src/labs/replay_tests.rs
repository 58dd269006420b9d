use crate::chase::{self, Level, Route, TargetMove};
use crate::collision::{BroadPhase, Sort};
use crate::geometry::Vec2;
use crate::labs::chase::steps::ObservedChase;
use crate::meteors::{self, Game};
use crate::random::{self, Random};
use crate::replay::{Named, Stepped, Watcher, *};
use crate::search::Waypoints;
use rand::RngExt;

/// Appends, seeks, edits and undoes at random, beside a plain list of what the inputs should be.
fn assert_replay_equals_straight_play<S>(start: &S, input: impl Fn(&mut Random) -> S::Input)
where
    S: Simulation + PartialEq,
{
    for seed in 0..4 {
        let random = &mut random::stream(seed, 0);
        let mut inputs = vec![input(random)];
        let mut timeline = Timeline::new((), start.clone(), inputs[0].clone());
        let mut before_edit = None;
        for _ in 0..40 {
            let frame = timeline.frame();
            match random.random_range(0..7) {
                0 | 1 => {
                    let next = input(random);
                    for _ in 0..random.random_range(1..70) {
                        inputs.splice(timeline.frame() + 1.., [next.clone()]);
                        timeline.append(next.clone());
                    }
                    before_edit = None;
                }
                2 | 3 => timeline.seek(random.random_range(0..inputs.len())),
                4 => {
                    let changed = input(random);
                    timeline.end_gesture();
                    edit(&mut timeline, |input| *input = changed.clone());
                    before_edit = Some(inputs.clone());
                    inputs.splice(frame.., [changed]);
                }
                5 => timeline.keep_within(timeline.keyframe_bytes() / 2),
                _ => {
                    if let Some(old) = before_edit.take() {
                        assert!(
                            [Direction::Back, Direction::Forward, Direction::Back]
                                .map(|way| timeline.travel(way))
                                == [true; 3]
                        );
                        inputs = old;
                    }
                }
            }

            while timeline.work() {}
            let mut straight = start.clone();
            for input in &inputs[..=timeline.frame()] {
                straight.play(input);
            }
            assert!(straight == *timeline.after(), "seed {seed}");
            assert_eq!(timeline.summaries().len(), inputs.len());
        }
    }
}

fn edit<S: Simulation>(timeline: &mut Timeline<S>, change: impl FnOnce(&mut S::Input)) {
    let mut input = timeline.wanted_input().clone();
    change(&mut input);
    timeline.edit((), input, EditKind::Setting);
}

fn random_way(random: &mut Random) -> Vec2 {
    Vec2::from_angle(random.random_range(0.0..6.0))
}

#[test]
fn any_mix_of_scrubbing_and_editing_the_game_equals_straight_play() {
    let game = Game::new(meteors::Settings::default(), 5);
    assert_replay_equals_straight_play(&game, |random| meteors::Input {
        settings: meteors::Settings {
            meteors: random.random_range(1..40),
            speed: random.random_range(50.0..300.0),
            broad: BroadPhase::ALL[random.random_range(0..BroadPhase::ALL.len())],
            margin: [0.0, 8.0][random.random_range(0..2)],
            remedy: meteors::Remedy::ALL[random.random_range(0..4)],
            sort: [Sort::Merge, Sort::Insertion][random.random_range(0..2)],
            ..meteors::Settings::default()
        },
        steer: random.random_bool(0.7).then(|| random_way(random)),
        new_round: false,
        changes: (random.random_bool(0.3).then(|| {
            (
                meteors::FIRST_ADDED,
                Some(meteors::Body::solid(Vec2::new(9.0, 9.0))),
            )
        }))
        .into_iter()
        .collect(),
    });
}

#[test]
fn the_tree_and_kept_pairs_find_brute_forces_hits_through_bounces_edits_and_rewinds() {
    use crate::collision::Method;
    use crate::trace::NoTrace;
    let mut hits_seen = 0;
    for (seed, broad) in (0..16).zip(
        [BroadPhase::KeptPairs, BroadPhase::Tree]
            .into_iter()
            .cycle(),
    ) {
        let (random, mut input) = (&mut random::stream(seed, 0), meteors::Input::default());
        (
            input.settings.broad,
            input.settings.meteors,
            input.settings.speed,
        ) = (broad, 30, 200.0);
        let mut timeline = Timeline::new((), Game::new(input.settings, seed), input);
        for turn in 0..300 {
            let sprite = random.random_range(1..timeline.after().bodies().len());
            let mut body = timeline.after().bodies()[sprite].clone();
            body.position += random_way(random) * 60.0;
            let (id, fresh) = (timeline.after().ids()[sprite], meteors::FIRST_ADDED + turn);
            match random.random_range(0..40) {
                0 => timeline.seek(random.random_range(0..=timeline.frame())),
                1 => edit(&mut timeline, |input| {
                    input.changes.extend([(fresh, Some(body))])
                }),
                2 => edit(&mut timeline, |input| {
                    input.changes.extend([(id, Some(body))])
                }),
                3 => edit(&mut timeline, |input| input.changes.extend([(id, None)])),
                4 => edit(&mut timeline, |input| {
                    input.settings.margin = random.random_range(0.0..30.0)
                }),
                5 => edit(&mut timeline, |input| {
                    input.settings.size = random.random_range(20.0..70.0)
                }),
                _ => timeline.append(timeline.after().next_input()),
            }
            while timeline.work() {}
            let mut game = timeline.before().clone();
            let ours = game.begin_frame(timeline.input()).search(&mut NoTrace);
            let brute_force = Method {
                broad: BroadPhase::AllPairs,
                ..game.method()
            };
            assert_eq!(
                ours.hits(),
                meteors::Frame::new(&game, brute_force)
                    .search(&mut NoTrace)
                    .hits(),
                "seed {seed}"
            );
            hits_seen += ours.hits().len();
        }
    }
    assert!(hits_seen > 2000, "{hits_seen}");
}

#[test]
fn any_mix_of_scrubbing_and_editing_the_chase_equals_straight_play() {
    let graph = Waypoints::lattice(Vec2::ZERO, 5, 5, 100.0);
    let level = Level::new(graph, 0, Route::still(Vec2::new(400.0, 300.0)));
    assert_replay_equals_straight_play(&ObservedChase::new(&level), |random| {
        let (spacing, scatter) = (random.random_range(60.0..150.0), Some(1));
        let tuning = chase::Tuning::stalking(
            random.random_range(10.0..200.0),
            random.random_range(0.0..1.0),
        );
        let mut input = chase::Input {
            tuning,
            ..chase::Input::default()
        };
        input.tuning.sight = random.random_bool(0.5).then_some(200.0);
        input.crowd.extras = random.random_range(0..4);
        input.target = random
            .random_bool(0.3)
            .then(|| TargetMove::Steer(random_way(random)));
        input.level = random.random_bool(0.3).then(|| {
            level
                .with_layout(chase::NodeLayout { spacing, scatter })
                .into()
        });
        input
    });
}

#[test]
fn thinning_keyframes_frees_memory() {
    let input = meteors::Input::default();
    let mut timeline = Timeline::new((), Game::new(input.settings, 1), input.clone());
    (0..1000).for_each(|_| timeline.append(input.clone()));
    let budget = timeline.keyframe_bytes() / 5;
    timeline.keep_within(budget);
    assert!((1..=budget).contains(&timeline.keyframe_bytes()));
}

#[test]
fn a_slow_frame_changes_nothing_until_it_is_done_and_can_be_cancelled() {
    let mut input = meteors::Input::default();
    input.settings.meteors = 2500;
    let mut timeline = Timeline::new((), Game::new(input.settings, 1), input);
    let slow = |input: &mut meteors::Input| input.settings.broad = BroadPhase::OrderedPairs;

    edit(&mut timeline, slow);
    assert!(
        timeline
            .progress()
            .is_some_and(|share| share > 0.0 && share < 1.0)
    );
    assert_ne!(timeline.input(), timeline.wanted_input());
    timeline.cancel();
    assert!(!timeline.work() && !timeline.travel(Direction::Back));

    edit(&mut timeline, slow);
    while timeline.work() {}
    assert_eq!(timeline.summaries()[0].counts.checks, 2501 * 2500);
}

/// Counts up, three steps a turn.
#[derive(Clone)]
struct Counting {
    count: u64,
    limit: u64,
}

impl Named for u64 {
    fn name(self) -> &'static str {
        ["even", "odd"][self as usize % 2]
    }
}

impl Stepped for Counting {
    type Moment = u64;

    fn name(count: &u64) -> &'static str {
        count.name()
    }

    fn turn(&mut self, watcher: &mut Watcher<u64>) -> bool {
        for _ in 0..3 {
            self.count += 1;
            let phase = if self.count <= 4 { "early" } else { "late" };
            watcher.see(
                self.count,
                phase,
                self.count == 4 || self.count == 8,
                || self.count,
            );
        }
        self.count < self.limit
    }

    fn bytes(&self) -> usize {
        1
    }
}

fn counting_to(limit: u64) -> Recording<Counting> {
    Recording::new(Counting { count: 0, limit })
}

#[test]
fn a_very_long_run_can_be_stepped_while_it_is_still_being_listed() {
    let mut recording = Recording::begin(Counting {
        count: 0,
        limit: 45_000_000,
    });
    assert!(recording.outline().is_partial);
    assert_eq!(*recording.moment(77), 77);
    while recording.work() {}
    for step in [45_000_000, 44_999_999, 20_000_000, 20_000_001, 19_000_000] {
        assert_eq!(*recording.moment(step), step);
    }
}

#[test]
fn every_step_of_a_long_run_is_found_from_its_checkpoints() {
    let mut recording = counting_to(600_000);
    let random = &mut random::stream(1, 0);
    let steps = (0..200).map(|_| random.random_range(1..=600_000));
    for step in steps.chain(4090..4105).chain([1, 600_000]) {
        assert_eq!(*recording.moment(step), step);
    }
}

/// Every frame has nine steps, with events at 4 and 8 and phases from 1 and 5.
struct TestTape {
    frame: Option<usize>,
    recording: Recording<Counting>,
    /// Other steps, for the frames from the next one on.
    later: Option<Recording<Counting>>,
}

impl Playable for TestTape {
    fn frame(&self) -> Option<usize> {
        self.frame
    }

    fn seek(&mut self, frame: usize) {
        self.frame = Some(frame);
    }

    fn next_frame(&mut self) {
        self.frame = self.frame.map(|frame| frame + 1);
        if let Some(later) = self.later.take() {
            self.recording = later;
        }
    }

    fn steps(&mut self) -> &mut dyn Steps {
        &mut self.recording
    }
}

fn tape_at(frame: Option<usize>) -> TestTape {
    let recording = counting_to(9);
    TestTape {
        frame,
        recording,
        later: None,
    }
}

#[test]
fn no_move_skips_steps_that_are_yet_to_be_run() {
    use Direction::{Back, Forward};
    let (count, limit) = (9, 45_000_000);
    let mut tape = TestTape {
        later: Some(Recording::begin(Counting { count, limit })),
        ..tape_at(Some(2))
    };
    let go = |tape: &mut TestTape, step: u64, unit: Unit, direction: Direction| {
        let mut playback = Playback::new(Mode::Paused);
        playback.step = step;
        playback.apply(Command::Move(unit, direction), tape);
        (tape.frame.unwrap(), playback.step)
    };
    assert_eq!(go(&mut tape, 8, Unit::Event, Forward), (3, 0));
    let last_run = tape.recording.outline().steps;
    for unit in [Unit::Step, Unit::Event, Unit::Phase] {
        assert_eq!(go(&mut tape, last_run, unit, Forward), (3, last_run));
    }
    assert_eq!(go(&mut tape, 0, Unit::Event, Back), (2, 0));
    assert_eq!(go(&mut tape, 0, Unit::Frame, Forward), (3, 0));
    tape.recording.cancel();
    assert_eq!(go(&mut tape, last_run, Unit::Step, Forward), (4, 0));
}

#[test]
fn each_move_lands_where_it_should() {
    use Direction::{Back, Forward};
    for (from, unit, direction, to) in [
        ((Some(2), 0), Unit::Step, Forward, (Some(2), 1)),
        ((Some(2), 9), Unit::Step, Forward, (Some(3), 0)),
        ((Some(2), 1), Unit::Step, Back, (Some(2), 0)),
        ((Some(2), 0), Unit::Step, Back, (Some(1), 9)),
        ((Some(0), 0), Unit::Step, Back, (Some(0), 0)),
        ((Some(2), 4), Unit::Event, Forward, (Some(2), 8)),
        ((Some(2), 8), Unit::Event, Forward, (Some(3), 4)),
        ((Some(2), 4), Unit::Event, Back, (Some(1), 8)),
        ((Some(2), 2), Unit::Phase, Forward, (Some(2), 5)),
        ((Some(2), 0), Unit::Phase, Back, (Some(1), 5)),
        ((Some(2), 6), Unit::Frame, Forward, (Some(3), 0)),
        ((Some(2), 6), Unit::Frame, Back, (Some(1), 0)),
        ((None, 9), Unit::Step, Forward, (None, 9)),
        ((None, 1), Unit::Step, Back, (None, 1)),
        ((None, 5), Unit::Frame, Forward, (None, 8)),
        ((None, 8), Unit::Event, Forward, (None, 9)),
    ] {
        let (mut playable, mut playback) = (tape_at(from.0), Playback::new(Mode::Playing));
        playback.step = from.1;
        playback.apply(Command::Move(unit, direction), &mut playable);
        assert_eq!(
            (playable.frame, playback.step),
            to,
            "{from:?} {unit:?} {direction:?}"
        );
        assert_eq!(playback.mode, Mode::Paused);
    }
}

#[test]
fn play_keeps_the_chosen_speed_and_makes_no_leap_after_a_gap() {
    for (speed, frames) in [(0.1, 6), (1.0, 60), (8.0, 480)] {
        let (mut playable, mut playback) = (tape_at(Some(0)), Playback::new(Mode::Playing));
        playback.speed = speed;
        (0..50).for_each(|_| playback.pass(0.02, &mut playable, || true));
        assert_eq!(playable.frame, Some(frames));
        playback.pass(3600.0, &mut playable, || true);
        assert!(playable.frame <= Some(frames + frames / 10 + 1));
    }
}

#[test]
fn slow_play_stops_at_the_end_of_a_lone_run() {
    let (mut playable, mut playback) = (tape_at(None), Playback::new(Mode::Paused));
    playback.apply(Command::SeekStep(1), &mut playable);
    playback.apply(Command::TogglePlaySteps, &mut playable);
    (0..20).for_each(|_| playback.pass(0.1, &mut playable, || true));
    assert_eq!((playback.step, playback.mode), (5, Mode::PlayingSteps));
    (0..100).for_each(|_| playback.pass(0.1, &mut playable, || true));
    assert_eq!((playback.step, playback.mode), (9, Mode::Paused));
}

#[test]
fn steps_are_found_and_named_by_what_happens_in_them() {
    let mut recording = counting_to(9);
    assert_eq!(
        (recording.find("even", 3), recording.find("even", 5)),
        (Ok(6), Err(4))
    );
    assert_eq!(recording.next("odd", 3).unwrap(), 5);
    assert_eq!(
        recording.stop_at(7),
        StepRef::Named {
            name: "odd",
            nth: 4
        }
    );
}
