use std::sync::Arc;

use rand::RngExt;

use super::*;
use crate::geometry::{Rect, Vec2};
use crate::random::{self, Random};
use crate::trace::NoTrace;

pub(super) fn method(broad: BroadPhase, narrow: NarrowPhase) -> Method {
    Method {
        broad,
        narrow,
        ..Method::default()
    }
}

fn boxes(lefts: &[f64]) -> Vec<Sprite> {
    let sprite = |&x: &f64| Sprite::solid(Vec2::new(x, 0.0), Vec2::new(50.0, 50.0));
    lefts.iter().map(sprite).collect()
}

pub(super) fn run(sprites: &[Sprite], method: Method) -> (Vec<Hit>, Counts) {
    let mut counts = Counts::default();
    (detect(sprites, method, &mut counts).unwrap(), counts)
}

pub(super) fn speckled_mask(random: &mut Random) -> Mask {
    let (width, height) = (random.random_range(1..150), random.random_range(1..20));
    let solid: Vec<bool> = (0..width * height)
        .map(|_| random.random_bool(0.03))
        .collect();
    Mask::from_alpha(width, height, |x, y| 255 * u8::from(solid[y * width + x]))
}

/// Coarse coordinates, so that equal and touching edges are common.
fn random_sprite(random: &mut Random) -> Sprite {
    let mut tens = |most: i32| f64::from(random.random_range(0..most)) * 10.0;
    let (at, size) = (Vec2::new(tens(40), tens(8)), Vec2::new(tens(6), tens(6)));
    if random.random_bool(0.5) {
        Sprite::solid(at, size)
    } else {
        Sprite::masked(at + Vec2::new(0.5, 0.25), Arc::new(speckled_mask(random)))
    }
}

/// Every broad phase, along each axis and with each sort.
fn every_method(narrow: NarrowPhase) -> impl Iterator<Item = Method> {
    let options = [
        (Axis::X, Sort::Merge),
        (Axis::Y, Sort::Merge),
        (Axis::X, Sort::Insertion),
        (Axis::Y, Sort::Insertion),
    ];
    let with_options = move |broad| {
        options.map(|(axis, sort)| Method {
            axis,
            sort,
            ..method(broad, narrow)
        })
    };
    BroadPhase::ALL.into_iter().flat_map(with_options)
}

/// Returns the number of hits.
fn assert_all_agree(sprites: &[Sprite], case: &str) -> usize {
    let mut hits_seen = 0;
    for narrow in [NarrowPhase::Mask, NarrowPhase::Box] {
        let (expected, _) = run(sprites, method(BroadPhase::AllPairs, narrow));
        hits_seen += expected.len();
        for method in every_method(narrow) {
            assert_eq!(run(sprites, method).0, expected, "{case}, {method:?}");
        }
    }
    hits_seen
}

#[test]
fn with_the_skip_off_every_broad_phase_finds_the_same_hits() {
    let hits = |seed: u64| {
        let random = &mut random::stream(seed, 0);
        let mut sprites: Vec<Sprite> = (0..seed % 40).map(|_| random_sprite(random)).collect();
        // A far-off pair makes the grid wrap, and a giant makes it coarse.
        let far = Vec2::new(-9e11, 3e9);
        match seed % 3 {
            0 => sprites.extend(
                [0.0, 5.0].map(|x| Sprite::solid(far + Vec2::new(x, x), Vec2::new(9.0, 9.0))),
            ),
            1 => sprites
                .extend([1.0, 0.5].map(|x| Sprite::solid(far * -x * 1e-3, Vec2::new(1e12, 1e12)))),
            _ => {}
        }
        assert_all_agree(&sprites, &format!("seed {seed}"))
    };
    assert!((0..150).map(hits).sum::<usize>() > 1000);
}

#[test]
fn they_agree_on_every_layout() {
    use crate::meteors::{Body, Gallery, Pattern};
    let (gallery, mut hits) = (Gallery::new(30.0), 0);
    for pattern in [
        Pattern::Uniform,
        Pattern::Column,
        Pattern::Row,
        Pattern::Clusters,
        Pattern::Giant,
    ] {
        for count in [1, 2, 8, 60, 250] {
            let random = &mut random::stream(count as u64, 0);
            let (bodies, _) = pattern.lay_out(count, &gallery, Vec2::new(800.0, 450.0), random);
            let sprites: Vec<Sprite> = bodies.iter().map(Body::sprite).collect();
            hits += assert_all_agree(&sprites, &format!("{count} in {pattern:?}"));
        }
    }
    assert!(hits > 500);
}

#[test]
fn only_every_ordered_pair_tests_a_pair_twice() {
    let random = &mut random::stream(7, 0);
    let sprites: Vec<Sprite> = (0..60).map(|_| random_sprite(random)).collect();
    for method in every_method(NarrowPhase::Mask) {
        let (mut pairs, mut tests) = (std::collections::BTreeSet::new(), 0);
        let mut tracer = |step: Step, _: &Detection| {
            if let Step::NarrowTest { a, b, .. } | Step::TestPair { a, b, .. } = step {
                pairs.insert((a.min(b), a.max(b)));
                tests += 1;
            }
        };
        detect(&sprites, method, &mut tracer).unwrap();
        let times = if method.broad == BroadPhase::OrderedPairs {
            2
        } else {
            1
        };
        assert!(tests > 0 && tests == times * pairs.len(), "{method:?}");
    }
}

#[test]
fn giants_and_far_off_sprites_keep_cells_in_step_with_the_sprites() {
    let dust = (0..5000).map(|n| {
        Sprite::solid(
            Vec2::new(f64::from(n) * 1e6, f64::from(n % 70) * 1e8),
            Vec2::new(2.0, 2.0),
        )
    });
    let poles = (0..500).map(|n| {
        Sprite::solid(
            Vec2::new(-9.0 * f64::from(n + 1), 0.0),
            Vec2::new(1.0, 1e12),
        )
    });
    let sprites: Vec<Sprite> = dust.chain(poles).collect();
    for broad in [BroadPhase::Banded, BroadPhase::Grid] {
        let mut most_bytes = 0;
        let mut tracer = |_: Step, state: &Detection| {
            let cells = state
                .cells()
                .map_or(0, |cells| size_of_val(&cells.counts[..]));
            most_bytes = most_bytes.max(state.bytes() + cells);
        };
        assert_eq!(
            detect(&sprites, method(broad, NarrowPhase::Box), &mut tracer),
            Ok(vec![])
        );
        assert!(most_bytes < 800 * sprites.len(), "{broad:?}: {most_bytes}");
    }
}

#[test]
fn hits_are_sorted_whatever_their_number() {
    let random = &mut random::stream(1, 0);
    for count in 0..40 {
        let hit = |_| (random.random_range(0..6), random.random_range(6..12));
        let mut hits: Vec<Hit> = (0..count).map(hit).collect();
        let mut expected = hits.clone();
        expected.sort_unstable();
        hit_order::sort_hits(&mut hits, 12);
        assert_eq!(hits, expected);
    }
}

#[test]
fn too_many_hits_end_the_search_early() {
    let pile = boxes(&vec![0.0; 30_000]);
    let error = detect(
        &pile,
        method(BroadPhase::Grid, NarrowPhase::Box),
        &mut NoTrace,
    )
    .unwrap_err();
    assert!((MOST_HITS..MOST_HITS + pile.len()).contains(&error.found));
}

#[test]
fn insertion_sort_pays_one_comparison_a_sprite_and_one_for_each_swap() {
    let insertion = Method {
        sort: Sort::Insertion,
        ..Method::default()
    };
    let sprites = boxes(&[300.0, 100.0, 400.0, 0.0, 200.0]);
    for (last_order, comparisons) in [
        (vec![3, 1, 4, 0, 2], 4),
        (vec![3, 1, 0, 4, 2], 5),
        (vec![3, 1, 5, 4, 0, 2], 4),
        (vec![3, 3], 8),
    ] {
        let mut detection = Detection::after(insertion, last_order);
        let mut counts = Counts::default();
        while detection.advance(&sprites, &mut counts) {}
        assert_eq!(
            (detection.order(), counts.sort_comparisons),
            (vec![3, 1, 4, 0, 2], comparisons)
        );
    }
}

#[test]
fn mask_tests_equal_a_comparison_pixel_by_pixel() {
    let mut outcomes = [0, 0];
    for seed in 0..600 {
        let random = &mut random::stream(seed, 1);
        let (a, b) = (speckled_mask(random), speckled_mask(random));
        let dx = random.random_range(-80..80_i32) as isize;
        let dy = random.random_range(-8..8_i32) as isize;
        let in_both = |x: usize, y: usize| {
            let theirs = x.checked_sub_signed(dx).zip(y.checked_sub_signed(dy));
            a.is_solid(x, y) && theirs.is_some_and(|(x, y)| b.is_solid(x, y))
        };
        let expected = (0..a.height()).any(|y| (0..a.width()).any(|x| in_both(x, y)));
        assert_eq!(a.overlaps(&b, dx, dy), expected, "seed {seed}");
        assert_eq!(b.overlaps(&a, -dx, -dy), expected, "seed {seed}");
        outcomes[usize::from(expected)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 30), "{outcomes:?}");
}

#[test]
fn a_box_hits_a_picture_only_over_a_solid_pixel() {
    let dot = Mask::from_alpha(100, 3, |x, y| if (x, y) == (70, 1) { 128 } else { 127 });
    let picture = Sprite::masked(Vec2::ZERO, Arc::new(dot));
    for (left, width, expected) in [
        (-5.0, 75.0, Contact::PixelsMiss),
        (-5.0, 75.5, Contact::Hit),
        (70.5, 1e9, Contact::Hit),
        (71.0, 10.0, Contact::PixelsMiss),
        (100.0, 10.0, Contact::BoxesApart),
    ] {
        let cover = Sprite::solid(Vec2::new(left, -1.0), Vec2::new(width, 9.0));
        assert_eq!(NarrowPhase::Mask.test(&picture, &cover), expected, "{left}");
        assert_eq!(NarrowPhase::Mask.test(&cover, &picture), expected, "{left}");
    }
}

#[test]
fn boxes_that_only_touch_are_tested_but_do_not_hit() {
    let (hits, counts) = run(&boxes(&[0.0, 50.0]), Method::default());
    assert_eq!((hits.len(), counts.narrow_tests), (0, 1));
}

#[test]
fn brute_force_counts_follow_their_formulas() {
    for n in 0..12_u64 {
        let sprites = boxes(&vec![0.0; n as usize]);
        let ordered = n * n.saturating_sub(1);
        for (broad, tests) in [
            (BroadPhase::OrderedPairs, ordered),
            (BroadPhase::AllPairs, ordered / 2),
        ] {
            let (hits, counts) = run(&sprites, method(broad, NarrowPhase::Box));
            assert_eq!((counts.checks, counts.narrow_tests), (tests, tests));
            assert_eq!(hits.len() as u64, ordered / 2);
        }
    }
}

#[test]
fn the_skip_is_lopsided() {
    let skipping = Method {
        skip_outside: Some(Rect::new(Vec2::ZERO, Vec2::new(400.0, 300.0))),
        ..Method::default()
    };
    // 0 and 3 are off screen, and each overlaps a sprite that is partly on it.
    let (hits, _) = run(&boxes(&[-70.0, -30.0, 380.0, 410.0]), skipping);
    assert_eq!(hits, [(2, 3)]);
}

#[test]
fn the_sort_is_stable_and_its_left_half_is_the_smaller() {
    let (mut compared, mut taken) = (Vec::new(), Vec::new());
    let mut tracer = |step: Step, _: &Detection| match step {
        Step::Compare { a, b } => compared.push((a, b)),
        Step::Take { a } => taken.push(a),
        _ => {}
    };
    detect(&boxes(&[5.0, 5.0, 1.0]), Method::default(), &mut tracer).unwrap();
    assert_eq!(compared, [(1, 2), (0, 2), (0, 1)]);
    assert_eq!(taken, [2, 0, 1]);
}

#[test]
fn every_sprite_has_one_place_at_every_step() {
    let sprites = boxes(&[9.0, 3.0, 7.0, 1.0, 8.0, 2.0, 5.0]);
    let mut tracer = |step: Step, state: &Detection| {
        let mut shown: Vec<usize> = state.places().map(|place| place.sprite).collect();
        shown.sort_unstable();
        assert_eq!(shown, [0, 1, 2, 3, 4, 5, 6], "{step:?}");
    };
    detect(&sprites, Method::default(), &mut tracer).unwrap();
}

#[test]
fn a_long_sort_pauses_and_still_does_each_merge_once() {
    let random = &mut random::stream(3, 0);
    let lefts: Vec<f64> = (0..1024).map(|_| random.random_range(0.0..1e6)).collect();
    let (sprites, mut moves) = (boxes(&lefts), 0);
    let mut detection = Detection::new(Method::default());
    while detection.advance(&sprites, &mut |step, _: &Detection| {
        moves += usize::from(matches!(step, Step::Move { .. }))
    }) {}
    assert_eq!(moves, 1024 * 10);
    assert!(detection.order().is_sorted_by_key(|&sprite| lefts[sprite]));
}

#[test]
fn a_restarted_search_takes_the_same_steps_as_a_new_one() {
    let random = &mut random::stream(9, 0);
    let frames =
        [30, 50, 0, 20].map(|count| Vec::from_iter((0..count).map(|_| random_sprite(random))));
    for method in every_method(NarrowPhase::Mask) {
        let (mut reused, mut order) = (Detection::new(method), Vec::new());
        let mut kept = Kept::default();
        for sprites in &frames {
            let mut fresh = Detection::after(method, order).carrying(kept.clone());
            let [ours, theirs] = [&mut reused, &mut fresh].map(|detection| {
                let mut steps = Vec::new();
                while detection.advance(sprites, &mut |step, _: &Detection| steps.push(step)) {}
                (steps, detection.hits().to_vec())
            });
            assert_eq!(ours, theirs, "{method:?}");
            order = fresh.order();
            kept = Kept::around(fresh.workings().map_or(&[], |kept: &Kept| kept.fat.boxes()));
            reused.restart();
        }
    }
}
