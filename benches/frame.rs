//! The 99th percentile of a pass at 1920×1080, over the time of a 60 Hz frame. Under 1, it fits.

mod common;

use common::{median, percentile, ratio, time, timed};
use rand::RngExt;
use sweepstar::internals::{HeadlessApp, generated_maps};
use sweepstar::search::{Graph, Terrain};

const PASSES: usize = 600;
/// The first passes build the fonts' atlas.
const PASSES_UNTIMED: usize = 10;

fn main() {
    let game = "version = 1\nkind = 'sweep'\ngame.meteors = 10000";
    let crowd = include_str!("../assets/presets/crowd.toml");
    let field = include_str!("../assets/presets/crowd-on-a-field.toml");
    // They move up to 35 px a frame, which is further than the small ones are wide.
    let fast = |keys: &str| format!("{game}\ngame.speed = 1500\n{keys}");
    for (label, scene) in [
        ("10000-meteors", game),
        ("10000-fast-meteors-tree", &fast("algorithm = 'tree'")),
        (
            "10000-fast-meteors-kept-pairs",
            &fast("algorithm = 'kept-pairs'"),
        ),
        (
            "10000-fast-meteors-swept",
            &fast("algorithm = 'grid'\ntunnelling = 'swept'"),
        ),
        ("500-monsters", crowd),
        ("500-monsters-flow-field", field),
    ] {
        let mut headless = HeadlessApp::new(scene).expect("a sound scene");
        measure(label, || headless.pass());
        assert!(
            headless.frame() >= PASSES,
            "{label}: the game fell behind, to frame {}",
            headless.frame()
        );
    }

    let [(_, grid), ..] = generated_maps(513);
    let cells = (0..grid.node_count()).map(|node| {
        if grid.terrain(node) == Terrain::Wall {
            '#'
        } else {
            '.'
        }
    });
    let rows: Vec<String> = cells
        .collect::<Vec<char>>()
        .chunks(grid.width())
        .map(String::from_iter)
        .collect();
    let scene = format!(
        "version = 1\nkind = 'search'\ngrid = '''\n{}'''",
        rows.join("\n")
    );
    let mut headless = HeadlessApp::new(&scene).expect("a sound scene");
    let random = &mut common::random();
    headless.scrub(1.0);
    assert!(headless.frame() > 50_000, "the search is too short to tell");
    measure("scrubbing-512", || {
        headless.scrub(random.random_range(0.0..1.0));
        headless.pass();
    });
}

fn measure(label: &str, mut pass: impl FnMut()) {
    let samples: Vec<f64> = (0..PASSES_UNTIMED + PASSES)
        .map(|_| timed(&mut pass).1)
        .collect();
    time(
        &format!("median-{label}"),
        median(&samples[PASSES_UNTIMED..]),
    );
    ratio(
        &format!("p99-{label}"),
        percentile(&samples[PASSES_UNTIMED..], 0.99) * 60.0,
    );
}
