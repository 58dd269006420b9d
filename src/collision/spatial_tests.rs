//! The tree, kept pairs, and giants in a grid.

use rand::RngExt;

use super::tests::{method, run};
use super::*;
use crate::geometry::Vec2;
use crate::random;

/// 1,000 squares of 20 px, in rows 40 px apart.
fn dust() -> Vec<Sprite> {
    let at = |n: u32| Vec2::new(f64::from(n % 40), f64::from(n / 40)) * 40.0;
    (0..1000)
        .map(|n| Sprite::solid(at(n), Vec2::new(20.0, 20.0)))
        .collect()
}

fn next_frame(detection: &mut Detection, sprites: &[Sprite]) -> Counts {
    let mut counts = Counts::default();
    detection.restart();
    while detection.advance(sprites, &mut counts) {}
    counts
}

#[test]
fn one_giant_costs_about_one_check_for_each_sprite() {
    for broad in [BroadPhase::Grid, BroadPhase::Banded, BroadPhase::KeptPairs] {
        let (mut sprites, method) = (dust(), method(broad, NarrowPhase::Box));
        let (_, without) = run(&sprites, method);
        sprites.push(Sprite::solid(Vec2::new(-5e5, 970.0), Vec2::new(1e6, 5e5)));
        let (hits, with) = run(&sprites, method);
        assert_eq!(hits.len(), 40, "{broad:?}");
        assert!(
            (1000..=1001).contains(&(with.checks - without.checks)),
            "{broad:?}: {without:?} {with:?}"
        );
    }
}

#[test]
fn the_tree_takes_a_few_checks_for_each_level_and_a_giant_adds_few() {
    let (mut sprites, tree) = (dust(), method(BroadPhase::Tree, NarrowPhase::Box));
    assert!(run(&sprites, tree).1.checks < 20 * 1000);
    sprites.push(Sprite::solid(Vec2::new(-5e5, 970.0), Vec2::new(1e6, 5e5)));
    assert!(run(&sprites, tree).1.checks < 25 * 1000);
}

#[test]
fn every_box_of_the_tree_is_the_smallest_that_holds_its_halves() {
    let sprites = &dust()[..37];
    let mut detection = Detection::new(method(BroadPhase::Tree, NarrowPhase::Box));
    next_frame(&mut detection, sprites);
    let root = detection.tree().unwrap();
    for part in (0..2 * 37 - 1).filter_map(|node| root.way_to(node).last()) {
        let expected = match part.halves() {
            Some(halves) => halves
                .map(|half| detection.box_of(half).unwrap())
                .into_iter()
                .reduce(|a, b| a.union(b)),
            None => detection
                .sprites_of(part)
                .map(|sprite| sprites[sprite].bounds())
                .next(),
        };
        assert_eq!(detection.box_of(part), expected);
    }
}

#[test]
fn one_stray_costs_one_look_up() {
    let mut sprites = dust();
    let mut detection = Detection::new(method(BroadPhase::KeptPairs, NarrowPhase::Box));
    assert_eq!(next_frame(&mut detection, &sprites).look_ups, 1000);
    let still = next_frame(&mut detection, &sprites);
    assert_eq!((still.look_ups, still.checks), (0, 1000));

    sprites[7] = Sprite::solid(Vec2::new(410.0, 410.0), Vec2::new(20.0, 20.0));
    let jumped = next_frame(&mut detection, &sprites);
    assert_eq!((jumped.look_ups, detection.hits()), (1, &[(7, 410)][..]));
    assert!(jumped.checks < 1020, "{jumped:?}");
}

#[test]
fn what_is_kept_follows_from_the_fat_boxes_however_sprites_come_go_jump_and_grow() {
    for seed in 0..40 {
        let random = &mut random::stream(seed, 0);
        let kept_pairs = Method {
            margin: (seed % 5 * 4) as f64,
            ..method(BroadPhase::KeptPairs, NarrowPhase::Box)
        };
        let (mut detection, mut boxes) = (Detection::new(kept_pairs), Vec::<[Vec2; 2]>::new());
        for frame in 0..60 {
            let chance = random.random_range(0..10);
            let place = random.random_range(0..boxes.len().max(1));
            let mut pair = |most: f64| {
                Vec2::new(
                    random.random_range(-most..most),
                    random.random_range(-most..most),
                )
            };
            boxes.iter_mut().for_each(|[at, _]| *at += pair(3.0));
            match chance {
                _ if boxes.is_empty() => {
                    boxes.extend((0..30).map(|_| [pair(150.0), pair(15.0) + Vec2::new(15.0, 15.0)]))
                }
                0 => drop(boxes.remove(place)),
                1 => boxes[place][0] = pair(150.0),
                2 => boxes[place][1] = boxes[place][1] * 7.0,
                3 => boxes.push([pair(1e9), Vec2::new(9.0, 9.0)]),
                4 if frame % 7 == 0 => boxes.clear(),
                _ => {}
            }
            let sprites: Vec<Sprite> = boxes
                .iter()
                .map(|&[at, size]| Sprite::solid(at, size))
                .collect();
            next_frame(&mut detection, &sprites);
            let (expected, _) = run(&sprites, method(BroadPhase::AllPairs, NarrowPhase::Box));
            assert_eq!(detection.hits(), expected, "seed {seed}, frame {frame}");
            let kept = detection.workings::<Kept>().unwrap();
            assert!(
                sprites.is_empty() || *kept == Kept::around(kept.fat.boxes()),
                "seed {seed}, frame {frame}"
            );
        }
    }
}

#[test]
fn a_list_that_would_fill_the_memory_is_not_kept_and_loses_no_hit() {
    let at = |n: u32| Vec2::new(f64::from(n % 50), f64::from(n / 50)) * 0.1;
    let mut sprites: Vec<Sprite> = (0..2100)
        .map(|n| Sprite::solid(at(n), Vec2::new(0.05, 0.05)))
        .collect();
    sprites.push(sprites[2099].clone());
    let mut detection = Detection::new(method(BroadPhase::KeptPairs, NarrowPhase::Box));
    next_frame(&mut detection, &sprites);
    assert_eq!(
        (detection.hits(), detection.workings::<Kept>().unwrap()),
        (&[(2099, 2100)][..], &Kept::default())
    );
}
