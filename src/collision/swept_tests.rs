use std::sync::Arc;

use rand::RngExt;

use super::tests::speckled_mask;
use super::*;
use crate::geometry::Vec2;
use crate::random::{self, Random};

const SMALL_STEPS: u32 = 1000;

/// The sprite at any time of its move, and that move.
fn random_mover(random: &mut Random) -> (impl Fn(f64) -> Sprite + use<>, Mover) {
    let mut pair = |most: f64| {
        Vec2::new(
            random.random_range(0.0..most),
            random.random_range(0.0..most / 2.0),
        )
    };
    let (from, mut to, size) = (pair(260.0), pair(260.0), pair(40.0));
    match random.random_range(0..6) {
        0 => to.x = from.x,
        1 => to = from,
        _ => {}
    }
    let mask = random
        .random_bool(0.6)
        .then(|| Arc::new(speckled_mask(random)));
    let at = move |time: f64| match &mask {
        Some(mask) => Sprite::masked(from.lerp(to, time), mask.clone()),
        None => Sprite::solid(from.lerp(to, time), size),
    };
    let mover = Mover {
        sprite: at(1.0),
        moved: to - from,
    };
    (at, mover)
}

#[test]
fn the_swept_test_finds_every_contact_that_a_thousand_small_steps_find_and_no_later() {
    let (mut contacts, mut unseen_at_the_ends) = (0, 0);
    for seed in 0..1500 {
        let random = &mut random::stream(seed, 0);
        let [(a_at, a), (b_at, b)] = [(); 2].map(|()| random_mover(random));
        for narrow in [NarrowPhase::Mask, NarrowPhase::Box] {
            let touch_at = |time: &f64| narrow.test(&a_at(*time), &b_at(*time)) == Contact::Hit;
            let stepped = (0..=SMALL_STEPS)
                .map(|step| f64::from(step) / f64::from(SMALL_STEPS))
                .find(touch_at);
            let swept = narrow.first_contact(&a, &b);
            assert!(
                stepped.is_none_or(|stepped| swept.is_some_and(|swept| swept <= stepped + 1e-9)),
                "seed {seed}: {swept:?}, {stepped:?}"
            );
            if let Some(time) = swept {
                assert!(
                    touch_at(&(time + 1e-8)) && (time == 0.0 || !touch_at(&(time - 1e-8))),
                    "seed {seed} invents a contact"
                );
                assert!(a.stretched().bounds().overlaps(b.stretched().bounds()));
                contacts += 1;
                unseen_at_the_ends += usize::from(!touch_at(&0.0) && !touch_at(&1.0));
            }
        }
    }
    assert!(
        contacts > 500 && unseen_at_the_ends > 200,
        "{contacts}, {unseen_at_the_ends}"
    );
}

#[test]
fn an_endless_wall_sliding_past_clear_pixels_is_tested_at_once() {
    let dot = Mask::from_alpha(20, 20, |_, y| if y > 15 { 255 } else { 0 });
    let picture = Mover {
        sprite: Sprite::masked(Vec2::ZERO, Arc::new(dot)),
        moved: Vec2::ZERO,
    };
    let wall = Mover {
        sprite: Sprite::solid(Vec2::new(-1e3, 0.0), Vec2::new(1e12, 5.0)),
        moved: Vec2::new(1e11, 0.0),
    };
    assert_eq!(NarrowPhase::Mask.first_contact(&picture, &wall), None);
}
