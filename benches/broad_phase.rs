//! All overlapping pairs among moving boxes, beside broccoli and parry2d. Above 1, ours is faster.

mod common;

use common::boxes::{Boxes, Layout};
use common::{median, ratio, time, timed};
use parry2d::bounding_volume::Aabb;
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use sweepstar::collision::{BroadPhase, Detection, Hit, Method, NarrowPhase, Sort, Sprite};
use sweepstar::trace::NoTrace;

/// Frames are timed in blocks, since parry2d does some of its work only once in each. The first
/// block only checks the answers.
const BLOCK: usize = 10;
const PEERS: usize = 3;
const OURS: [(&str, BroadPhase, Sort); 5] = [
    ("grid", BroadPhase::Grid, Sort::Merge),
    ("banded", BroadPhase::Banded, Sort::Insertion),
    ("banded-fresh-sort", BroadPhase::Banded, Sort::Merge),
    ("sweep", BroadPhase::Sweep, Sort::Insertion),
    ("sweep-fresh-sort", BroadPhase::Sweep, Sort::Merge),
];

/// Takes a frame, and returns its pairs and the seconds that finding them took.
type Finder = Box<dyn FnMut(&[Sprite]) -> (Vec<Hit>, f64)>;

fn main() {
    for (label, layout, count) in [
        ("1k", Layout::Uniform, 1_000),
        ("10k", Layout::Uniform, 10_000),
        ("100k", Layout::Uniform, 100_000),
        ("column-10k", Layout::Column, 10_000),
        ("clusters-10k", Layout::Clusters, 10_000),
        ("giant-10k", Layout::Giant, 10_000),
    ] {
        let blocks = if layout == Layout::Uniform {
            4 + 40_000 / count
        } else {
            2
        };
        let seconds = run(Boxes::new(layout, count), blocks);
        let (peers, ours) = seconds.split_at(PEERS);
        let least = |seconds: &[f64]| seconds.iter().copied().fold(f64::INFINITY, f64::min);
        for (name, seconds) in ["broccoli", "parry2d-rebuilt", "parry2d-refitted"]
            .iter()
            .zip(peers)
        {
            time(&format!("{name}-{label}"), *seconds);
        }
        time(&format!("best-{label}"), least(ours));
        ratio(&format!("best-{label}"), least(peers) / least(ours));
        ratio(
            &format!("grid-beside-rebuilt-trees-{label}"),
            least(&peers[..2]) / ours[0],
        );
        for ((name, ..), seconds) in OURS.iter().zip(ours) {
            ratio(&format!("{name}-{label}"), least(peers) / seconds);
        }
    }
}

/// The median seconds a frame of each peer, and then of each of ours.
fn run(mut boxes: Boxes, blocks: usize) -> Vec<f64> {
    let first = boxes.next_frame();
    let mut finders = vec![
        with_broccoli(),
        with_parry(&first, false),
        with_parry(&first, true),
    ];
    finders.extend(OURS.map(|(_, broad, sort)| with_ours(broad, sort, &first)));
    let mut samples = vec![Vec::new(); finders.len()];
    for block in 0..=blocks {
        let frames: Vec<Vec<Sprite>> = (0..BLOCK).map(|_| boxes.next_frame()).collect();
        let mut expected = Vec::new();
        for (finder, samples) in finders.iter_mut().zip(&mut samples) {
            // A game has just moved its boxes, so each side gets a copy that is warm in the cache.
            let (mut found, seconds): (Vec<Vec<Hit>>, Vec<f64>) = frames
                .iter()
                .map(|sprites| finder(&sprites.clone()))
                .unzip();
            found.iter_mut().for_each(|hits| hits.sort_unstable());
            assert!(expected.is_empty() || expected == found, "the pairs differ");
            expected = found;
            samples.extend((block > 0).then(|| seconds.iter().sum::<f64>() / BLOCK as f64));
        }
    }
    samples.iter().map(|samples| median(samples)).collect()
}

fn with_ours(broad: BroadPhase, sort: Sort, first: &[Sprite]) -> Finder {
    let mut method = Method::default();
    (method.broad, method.sort, method.narrow) = (broad, sort, NarrowPhase::Box);
    let mut order: Vec<usize> = (0..first.len()).collect();
    order.sort_by(|&a, &b| first[a].bounds().left.total_cmp(&first[b].bounds().left));
    let mut detection = Detection::after(method, order);
    Box::new(move |sprites| {
        let ((), finding) = timed(|| while detection.advance(sprites, &mut NoTrace) {});
        let hits = detection.hits().to_vec();
        (hits, finding + timed(|| detection.restart()).1)
    })
}

/// Each peer gets its own `f32` boxes ready made, and need not sort its pairs.
fn edges(sprite: &Sprite) -> [f32; 4] {
    let bounds = sprite.bounds();
    [bounds.left, bounds.right, bounds.top, bounds.bottom].map(|edge| edge as f32)
}

fn pair(a: u32, b: u32) -> Hit {
    (a.min(b) as usize, a.max(b) as usize)
}

/// A fresh tree in each frame, with small elements, as its guide advises.
fn with_broccoli() -> Finder {
    Box::new(|sprites| {
        let element = |(index, [left, right, top, bottom]): (u32, [f32; 4])| {
            (broccoli::rect(left, right, top, bottom), index)
        };
        let mut elements: Vec<_> = (0..).zip(sprites.iter().map(edges)).map(element).collect();
        timed(|| {
            let mut hits = Vec::new();
            broccoli::Tree::new(&mut elements)
                .find_colliding_pairs(|a, b| hits.push(pair(a.1, b.1)));
            hits
        })
    })
}

/// A fresh tree, or as its docs advise, one that is refitted in each frame and optimised every few.
fn with_parry(first: &[Sprite], refits: bool) -> Finder {
    let boxes = |sprites: &[Sprite]| -> Vec<Aabb> {
        let aabb = |[left, right, top, bottom]: [f32; 4]| {
            Aabb::new(Vector::new(left, top), Vector::new(right, bottom))
        };
        sprites.iter().map(edges).map(aabb).collect()
    };
    let mut tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &boxes(first));
    let (mut workspace, mut frame) = (BvhWorkspace::default(), 0);
    Box::new(move |sprites| {
        let boxes = boxes(sprites);
        frame += 1;
        timed(|| {
            if refits {
                for (index, &aabb) in (0..).zip(&boxes) {
                    tree.insert_or_update_partially(aabb, index, 0.0);
                }
                tree.refit(&mut workspace);
            } else {
                tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &boxes);
            }
            if refits && frame % BLOCK == 0 {
                tree.optimize_incremental(&mut workspace);
            }
            let mut hits = Vec::new();
            tree.traverse_bvtt_single_tree::<false>(&mut workspace, &mut |a, b| {
                hits.push(pair(a, b))
            });
            hits
        })
    })
}
