//! All overlapping pairs among moving boxes, beside broccoli and parry2d. Above 1, ours is faster.

mod common;

use common::boxes::{Boxes, Layout};
use common::peers::{self, Finder, LookUp};
use common::{median, ratio, time, timed};
use sweepstar::collision::{BroadPhase, Detection, Hit, Method, NarrowPhase, Sort, Sprite};
use sweepstar::trace::NoTrace;

/// A sample is the mean of a block of frames, so that frames which rebuild or optimise count too.
const BLOCK: usize = 20;
/// In the first blocks, the boxes have yet to reach their margins.
const BLOCKS_UNTIMED: usize = 2;
const BLOCKS: usize = 9;
/// One that is this many times slower than the best is timed on a single block.
const HOPELESS: f64 = 40.0;
/// Each side may use whichever of these suits it best.
const MARGINS: [f64; 3] = [8.0, 16.0, 32.0];

struct Entrant {
    name: String,
    is_ours: bool,
    finder: Finder,
    samples: Vec<f64>,
}

fn main() {
    let only = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    for (label, layout, count) in [
        ("1k", Layout::Uniform, 1_000),
        ("10k", Layout::Uniform, 10_000),
        ("100k", Layout::Uniform, 100_000),
        ("column-10k", Layout::Column, 10_000),
        ("clusters-10k", Layout::Clusters, 10_000),
        ("giant-10k", Layout::Giant, 10_000),
        ("jumping-10k", Layout::Jumping, 10_000),
    ] {
        if only.as_ref().is_none_or(|only| only == label) {
            report(label, &run(Boxes::new(layout, count)));
        }
    }
}

fn report(label: &str, entrants: &[Entrant]) {
    let least = |is_wanted: &dyn Fn(&Entrant) -> bool| {
        let wanted = entrants.iter().filter(|entrant| is_wanted(entrant));
        wanted
            .map(|entrant| median(&entrant.samples))
            .fold(f64::INFINITY, f64::min)
    };
    let ours = least(&|entrant| entrant.is_ours);
    let peers = least(&|entrant| !entrant.is_ours);
    for Entrant {
        name,
        is_ours,
        samples,
        ..
    } in entrants
    {
        time(&format!("{name}-{label}"), median(samples));
        if *is_ours {
            ratio(&format!("{name}-{label}"), peers / median(samples));
        }
    }
    ratio(&format!("best-{label}"), peers / ours);
    let plain_peers = least(&|entrant| !entrant.is_ours && !entrant.name.contains("kept"));
    ratio(
        &format!("best-beside-peers-with-no-kept-pairs-{label}"),
        plain_peers / ours,
    );
}

fn entrants(first: &[Sprite]) -> Vec<Entrant> {
    let mut theirs = vec![
        ("broccoli".to_owned(), peers::broccoli()),
        ("parry2d-rebuilt".into(), peers::parry(first, false)),
        ("parry2d-refitted".into(), peers::parry(first, true)),
    ];
    let mut ours = Vec::from(
        [
            ("grid", BroadPhase::Grid, Sort::Merge),
            ("tree", BroadPhase::Tree, Sort::Merge),
            ("banded", BroadPhase::Banded, Sort::Insertion),
            ("banded-fresh-sort", BroadPhase::Banded, Sort::Merge),
            ("sweep", BroadPhase::Sweep, Sort::Insertion),
            ("sweep-fresh-sort", BroadPhase::Sweep, Sort::Merge),
        ]
        .map(|(name, broad, sort)| (name.to_owned(), with_ours(broad, sort, 0.0, first))),
    );
    for margin in MARGINS {
        ours.push((
            format!("kept-pairs-{margin}px"),
            with_ours(BroadPhase::KeptPairs, Sort::Merge, margin, first),
        ));
        for (name, look_up) in [("marked", LookUp::Marked), ("singly", LookUp::Singly)] {
            theirs.push((
                format!("parry2d-kept-{name}-{margin}px"),
                peers::parry_with_kept_pairs(first, margin as f32, look_up),
            ));
        }
    }
    let side = |finders: Vec<(String, Finder)>, is_ours: bool| {
        finders.into_iter().map(move |(name, finder)| Entrant {
            name,
            is_ours,
            finder,
            samples: Vec::new(),
        })
    };
    side(theirs, false).chain(side(ours, true)).collect()
}

fn run(mut boxes: Boxes) -> Vec<Entrant> {
    let (mut entrants, mut best) = (entrants(&boxes.next_frame()), f64::INFINITY);
    for block in 0..BLOCKS_UNTIMED + BLOCKS {
        let frames: Vec<Vec<Sprite>> = (0..BLOCK).map(|_| boxes.next_frame()).collect();
        let mut expected = Vec::new();
        for Entrant {
            name,
            finder,
            samples,
            ..
        } in &mut entrants
        {
            if samples.iter().all(|&seconds| seconds > HOPELESS * best) && !samples.is_empty() {
                continue;
            }
            // A game has just moved its boxes, so each side gets a copy that is warm in the cache.
            let (mut found, seconds): (Vec<Vec<Hit>>, Vec<f64>) = frames
                .iter()
                .map(|sprites| finder(&sprites.clone()))
                .unzip();
            found.iter_mut().for_each(|hits| hits.sort_unstable());
            assert!(
                expected.is_empty() || expected == found,
                "{name}: the pairs differ"
            );
            expected = found;
            let mean = seconds.iter().sum::<f64>() / BLOCK as f64;
            if block >= BLOCKS_UNTIMED {
                best = best.min(mean);
                samples.push(mean);
            }
        }
    }
    entrants
}

fn with_ours(broad: BroadPhase, sort: Sort, margin: f64, first: &[Sprite]) -> Finder {
    let mut method = Method::default();
    (method.broad, method.sort, method.narrow, method.margin) =
        (broad, sort, NarrowPhase::Box, margin);
    let mut order: Vec<usize> = (0..first.len()).collect();
    order.sort_by(|&a, &b| first[a].bounds().left.total_cmp(&first[b].bounds().left));
    let mut detection = Detection::after(method, order);
    Box::new(move |sprites| {
        let ((), finding) = timed(|| while detection.advance(sprites, &mut NoTrace) {});
        let hits = detection.hits().to_vec();
        (hits, finding + timed(|| detection.restart()).1)
    })
}
