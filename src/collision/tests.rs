use std::sync::Arc;

use rand::RngExt;

use super::*;
use crate::geometry::{Rect, Vec2};
use crate::random::{self, Random};
use crate::trace::NoTrace;

fn method(broad: BroadPhase, narrow: NarrowPhase) -> Method {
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

fn run(sprites: &[Sprite], method: Method) -> (Vec<Hit>, Counts) {
    let mut counts = Counts::default();
    (detect(sprites, method, &mut counts), counts)
}

fn speckled_mask(random: &mut Random) -> Mask {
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

#[test]
fn with_the_skip_off_every_broad_phase_finds_the_same_hits() {
    let mut hits_seen = 0;
    for seed in 0..150 {
        let random = &mut random::stream(seed, 0);
        let sprites: Vec<Sprite> = (0..seed % 40).map(|_| random_sprite(random)).collect();
        for narrow in [NarrowPhase::Mask, NarrowPhase::Box] {
            let expected = detect(&sprites, method(BroadPhase::AllPairs, narrow), &mut NoTrace);
            hits_seen += expected.len();
            for broad in BroadPhase::ALL {
                let hits = detect(&sprites, method(broad, narrow), &mut NoTrace);
                assert_eq!(hits, expected, "seed {seed}, {broad:?}, {narrow:?}");
            }
        }
    }
    assert!(hits_seen > 1000);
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
    detect(&boxes(&[5.0, 5.0, 1.0]), Method::default(), &mut tracer);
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
    detect(&sprites, Method::default(), &mut tracer);
}
