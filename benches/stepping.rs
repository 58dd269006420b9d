//! The time to show a step, over the time of one plain run. Also the time to jump to a frame.

mod common;

use std::hint::black_box;
use std::sync::Arc;

use common::{median, percentile, race, ratio, timed};
use rand::RngExt;
use sweepstar::collision::Counts;
use sweepstar::internals::{History, Stepper, generated_maps};
use sweepstar::meteors::{Game, Input};
use sweepstar::search::{Graph, find_path};
use sweepstar::trace::NoTrace;

const JUMPS: usize = 300;

fn main() {
    let (game, input) = game_of(9_999);
    let mut counts = Counts::default();
    game.clone().tick(&input, &mut counts);
    let mut playing = game.clone();
    compare(
        "frame",
        counts,
        || playing.tick(&input, &mut NoTrace),
        || Stepper::of_frame(&game, &input),
    );

    let [(_, grid), ..] = generated_maps(513);
    let (ends, grid) = ([0, grid.node_count() - 1], Arc::new(grid));
    let search = || black_box(find_path(&*grid, ends[0], ends[1], &mut NoTrace));
    compare(
        "search",
        search().expanded(),
        || drop(search()),
        || Stepper::of_search(&grid, ends),
    );

    an_hour_of_play();
}

fn game_of(meteors: usize) -> (Game, Input) {
    let mut input = Input::default();
    input.settings.meteors = meteors;
    (Game::new(input.settings, 1), input)
}

fn compare<T: PartialEq>(
    label: &str,
    expected: T,
    mut plain: impl FnMut(),
    open: impl Fn() -> Stepper<T>,
) {
    let Stepper { steps, mut jump } = open();
    assert!(
        jump(steps) == expected,
        "the last step differs from a plain run"
    );
    let [plain, opening] = race(15, [&mut plain, &mut || drop(open())]);
    let (random, mut samples) = (&mut common::random(), [const { Vec::new() }; 3]);
    for _ in 0..JUMPS {
        let step = random.random_range(2..steps);
        for (samples, step) in samples.iter_mut().zip([step, step - 1, step]) {
            samples.push(timed(|| jump(step)).1 / plain);
        }
    }
    let [jumps, backs, forwards] = samples;
    common::time(&format!("plain-{label}"), plain);
    ratio(&format!("jump-p99-{label}"), percentile(&jumps, 0.99));
    ratio(&format!("back-{label}"), median(&backs));
    ratio(&format!("forward-{label}"), median(&forwards));
    ratio(&format!("outline-{label}"), opening / plain);
}

/// The slowest jumps are to the frames just before a kept state, so it takes a run of them.
fn an_hour_of_play() {
    const FRAMES: usize = 216_000;
    let (mut game, input) = game_of(500);
    let mut history = History::new(&game, &input, FRAMES);
    (0..=1000).for_each(|_| game.tick(&input, &mut NoTrace));
    assert!(
        *history.seek(1000) == game,
        "the replay differs from straight play"
    );
    let mut seek_from_afar = |frame: usize| {
        history.seek(0);
        timed(|| history.seek(frame).score()).1
    };
    let fastest = |frame: &usize| {
        (0..3)
            .map(|_| seek_from_afar(*frame))
            .fold(f64::INFINITY, f64::min)
            .to_bits()
    };
    let slowest = (1000..1120).max_by_key(fastest).expect("a run of frames");
    let start = history.seek(slowest - 60).clone();
    let ratios = [(); 31].map(|()| {
        let mut game = start.clone();
        history.seek(0);
        timed(|| history.seek(slowest).score()).1
            / timed(|| (0..60).for_each(|_| game.tick(&input, &mut NoTrace))).1
    });
    ratio("slowest-seek-over-60-frames", median(&ratios));
    ratio("history-over-256-mb", history.bytes() as f64 / 256e6);
}
