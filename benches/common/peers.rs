//! The peers of the broad phase benchmark.

use parry2d::bounding_volume::{Aabb, BoundingVolume};
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhLeafUpdateStatus, BvhWorkspace};
use sweepstar::collision::{Hit, Sprite};

use super::timed;

/// Takes a frame, and returns its pairs and the seconds that finding them took.
pub type Finder = Box<dyn FnMut(&[Sprite]) -> (Vec<Hit>, f64)>;

const FRAMES_BETWEEN_OPTIMISING: usize = 10;

/// Each peer gets its own `f32` boxes ready made, and need not sort its pairs.
fn edges(sprite: &Sprite) -> [f32; 4] {
    let bounds = sprite.bounds();
    [bounds.left, bounds.right, bounds.top, bounds.bottom].map(|edge| edge as f32)
}

fn aabbs(sprites: &[Sprite]) -> Vec<Aabb> {
    let aabb = |[left, right, top, bottom]: [f32; 4]| {
        Aabb::new(Vector::new(left, top), Vector::new(right, bottom))
    };
    sprites.iter().map(edges).map(aabb).collect()
}

fn pair(a: u32, b: u32) -> Hit {
    (a.min(b) as usize, a.max(b) as usize)
}

/// `find` is timed, and fills a list that keeps its memory.
fn finder<Input>(
    prepare: impl Fn(&[Sprite]) -> Input + 'static,
    mut find: impl FnMut(&mut Input, &mut Vec<Hit>) + 'static,
) -> Finder {
    let mut hits = Vec::new();
    Box::new(move |sprites| {
        let mut input = prepare(sprites);
        hits.clear();
        let ((), seconds) = timed(|| find(&mut input, &mut hits));
        (hits.clone(), seconds)
    })
}

/// A fresh tree in each frame, with small elements, as its guide advises.
pub fn broccoli() -> Finder {
    let element = |(index, [left, right, top, bottom]): (u32, [f32; 4])| {
        (broccoli::rect(left, right, top, bottom), index)
    };
    finder(
        move |sprites| Vec::from_iter((0..).zip(sprites.iter().map(edges)).map(element)),
        |elements, hits| {
            broccoli::Tree::new(elements).find_colliding_pairs(|a, b| hits.push(pair(a.1, b.1)))
        },
    )
}

/// A fresh tree, or as its docs advise, one that is refitted in each frame and optimised every few.
pub fn parry(first: &[Sprite], refits: bool) -> Finder {
    let mut tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &aabbs(first));
    let (mut workspace, mut frame) = (BvhWorkspace::default(), 0);
    finder(aabbs, move |boxes, hits| {
        frame += 1;
        if refits {
            for (index, &aabb) in (0..).zip(&*boxes) {
                tree.insert_or_update_partially(aabb, index, 0.0);
            }
            tree.refit(&mut workspace);
        } else {
            tree = Bvh::from_leaves(BvhBuildStrategy::Binned, boxes);
        }
        if refits && frame % FRAMES_BETWEEN_OPTIMISING == 0 {
            tree.optimize_incremental(&mut workspace);
        }
        tree.traverse_bvtt_single_tree::<false>(&mut workspace, &mut |a, b| hits.push(pair(a, b)));
    })
}

/// How a tree with fat boxes finds the pairs of its strays.
#[derive(Clone, Copy, Debug)]
pub enum LookUp {
    /// It marks them, and goes through the marked parts of the tree, as Rapier does.
    Marked,
    /// It takes each out, puts it in again and looks it up, as Box2D does.
    Singly,
}

/// With a margin, and a list of the pairs whose fat boxes overlap.
pub fn parry_with_kept_pairs(first: &[Sprite], margin: f32, look_up: LookUp) -> Finder {
    let mut fat: Vec<Aabb> = aabbs(first)
        .iter()
        .map(|own| own.loosened(margin))
        .collect();
    let (mut tree, mut workspace) = (
        Bvh::from_leaves(BvhBuildStrategy::Binned, &fat),
        BvhWorkspace::default(),
    );
    let (mut pairs, mut strays, mut is_stray, mut frame) =
        (Vec::new(), Vec::new(), vec![false; fat.len()], 0);
    tree.traverse_bvtt_single_tree::<false>(&mut workspace, &mut |a, b| pairs.push([a, b]));
    finder(aabbs, move |boxes, hits| {
        frame += 1;
        strays
            .drain(..)
            .for_each(|stray: u32| is_stray[stray as usize] = false);
        for (index, (own, fat)) in (0..).zip(boxes.iter().zip(&mut fat)) {
            if !fat.contains(own) {
                (*fat, is_stray[index as usize]) = (own.loosened(margin), true);
                strays.push(index);
                match look_up {
                    LookUp::Marked => assert_ne!(
                        tree.insert_or_update_partially(*own, index, margin),
                        BvhLeafUpdateStatus::Unchanged
                    ),
                    LookUp::Singly => {
                        tree.remove(index);
                        tree.insert(*fat, index);
                    }
                }
            }
        }
        let has_a_stray = |[a, b]: [u32; 2]| is_stray[a as usize] | is_stray[b as usize];
        pairs.retain(|&pair| !has_a_stray(pair));
        if let LookUp::Marked = look_up {
            tree.refit(&mut workspace);
            tree.traverse_bvtt_single_tree::<true>(&mut workspace, &mut |a, b| {
                pairs.extend(has_a_stray([a, b]).then_some([a, b]))
            });
        } else {
            for &a in &strays {
                let near = tree.intersect_aabb(&fat[a as usize]);
                pairs.extend(
                    near.filter(|&b| b > a || !is_stray[b as usize])
                        .map(|b| [a, b]),
                );
            }
        }
        if frame % FRAMES_BETWEEN_OPTIMISING == 0 {
            if let LookUp::Singly = look_up {
                tree.refit(&mut workspace);
            }
            tree.optimize_incremental(&mut workspace);
        }
        let touching = pairs
            .iter()
            .filter(|&&[a, b]| boxes[a as usize].intersects(&boxes[b as usize]));
        hits.extend(touching.map(|&[a, b]| pair(a, b)));
    })
}
