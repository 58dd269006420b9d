//! The time with a counting tracer, over the time with none.

mod common;

use std::hint::black_box;

use common::boxes::{Boxes, Layout};
use common::maps::{self, Benchmark};
use common::{race, ratio};
use sweepstar::collision::{BroadPhase, Counts, Method, detect};
use sweepstar::search::{Cost, Search, Step, Verdict};
use sweepstar::trace::{NoTrace, Tracer};

#[derive(Default)]
struct SearchCounts {
    expanded: u64,
    offered: u64,
    improved: u64,
}

impl Tracer<Step, Search> for SearchCounts {
    fn record(&mut self, step: Step, _: &Search) {
        match step {
            Step::Expand { .. } => self.expanded += 1,
            Step::Neighbour { verdict, .. } => {
                self.offered += 1;
                self.improved += u64::from(matches!(verdict, Verdict::Improved { .. }));
            }
            _ => {}
        }
    }
}

fn main() {
    let sprites = Boxes::new(Layout::Uniform, 10_000).next_frame();
    for (label, broad) in [
        ("sweep", BroadPhase::Sweep),
        ("banded", BroadPhase::Banded),
        ("grid", BroadPhase::Grid),
    ] {
        let (mut method, mut counts) = (Method::default(), Counts::default());
        method.broad = broad;
        assert_eq!(
            detect(&sprites, method, &mut counts),
            detect(&sprites, method, &mut NoTrace)
        );
        let [counted, plain] = race(
            101,
            [
                &mut || drop(black_box(detect(&sprites, black_box(method), &mut counts))),
                &mut || drop(black_box(detect(&sprites, black_box(method), &mut NoTrace))),
            ],
        );
        black_box(counts);
        ratio(label, counted / plain);
    }

    let (maps, mut counts) = (maps::load(), SearchCounts::default());
    assert_eq!(costs(&maps, &mut counts), costs(&maps, &mut NoTrace));
    let [counted, plain] = race(
        5,
        [&mut || drop(costs(&maps, &mut counts)), &mut || {
            drop(costs(&maps, &mut NoTrace))
        }],
    );
    black_box((counts.expanded, counts.offered, counts.improved));
    ratio("astar", counted / plain);
}

fn costs(maps: &[Benchmark], tracer: &mut impl Tracer<Step, Search>) -> Vec<Option<Cost>> {
    let mut costs = Vec::new();
    for Benchmark { grid, queries, .. } in maps {
        let mut search = Search::new(grid, 0);
        for &[start, goal] in queries {
            search.reset(goal);
            search.run_from(grid, start, tracer);
            costs.push(search.cost());
        }
    }
    black_box(costs)
}
