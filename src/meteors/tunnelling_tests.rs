use rand::RngExt;

use super::*;
use crate::collision::{BroadPhase, Counts, Mover, NarrowPhase};
use crate::geometry::Vec2;
use crate::random;
use crate::trace::NoTrace;

fn with(remedy: Remedy) -> Input {
    let mut input = Input::default();
    input.settings.remedy = remedy;
    input
}

/// A 6 px shot at 30 px a frame, and a 6 px wall at x = 320.
fn shot_at_a_wall(height: f64) -> Game {
    let mut shot = Body::solid(Vec2::new(6.0, 6.0));
    let mut wall = Body::solid(Vec2::new(6.0, 200.0));
    (shot.position, shot.velocity.x) = (Vec2::new(100.0, height), 1800.0);
    (wall.position, wall.mass) = (Vec2::new(320.0, 100.0), 1e9);
    Game::arranged(
        Settings::default(),
        0,
        Game::SCREEN,
        Cast::Given(vec![shot, wall]),
    )
}

/// The contacts missed, and the hits.
fn play(game: &mut Game, input: &Input, frames: usize) -> (usize, u64) {
    let (mut missed, mut counts) = (0, Counts::default());
    for _ in 0..frames {
        game.tick(input, &mut counts);
        missed += game.motion().fresh_misses().len();
        counts.hits += game.motion().earlier_steps.hits;
    }
    (missed, counts.hits)
}

#[test]
fn a_shot_that_passes_through_a_wall_is_marked_where_it_first_touched() {
    let mut game = shot_at_a_wall(197.0);
    assert_eq!(play(&mut game, &with(Remedy::None), 9), (1, 0));
    let [miss] = game.motion().fresh_misses() else {
        panic!("frame 8 goes from 310 to 340")
    };
    assert!((miss.time - 4.0 / 30.0).abs() < 1e-9 && (miss.boxes[0].right - 320.0).abs() < 1e-9);
    assert_eq!(game.box_at(0, 0.0).left, 310.0);
}

#[test]
fn each_remedy_sends_the_shot_back() {
    for remedy in &Remedy::ALL[1..] {
        let mut game = shot_at_a_wall(197.0);
        let (missed, hits) = play(&mut game, &with(*remedy), 60);
        let shot = &game.bodies()[0];
        assert!(
            missed == 0 && hits > 0 && shot.position.x < 320.0,
            "{remedy:?}"
        );
        let speed = if *remedy == Remedy::SpeedLimit {
            360.0
        } else {
            1800.0
        };
        assert!(
            (shot.velocity.x + speed).abs() < 0.01,
            "{remedy:?}: {shot:?}"
        );
    }
}

#[test]
fn under_the_swept_test_a_wall_holds_along_its_whole_length() {
    for height in [95.0, 120.0, 197.0, 299.0] {
        let mut game = shot_at_a_wall(height);
        play(&mut game, &with(Remedy::Swept), 20);
        let shot = &game.bodies()[0];
        assert!(
            shot.velocity.x < -1799.0 && shot.velocity.y == 0.0,
            "{height}"
        );
    }
}

#[test]
fn a_contact_that_an_earlier_bounce_prevents_is_no_hit() {
    let mut game = shot_at_a_wall(197.0);
    let mut behind = game.bodies()[1].clone();
    behind.position.x += 8.0;
    let input = with(Remedy::Swept);
    game.tick(
        &Input {
            changes: [(FIRST_ADDED, Some(behind))].into(),
            ..input.clone()
        },
        &mut NoTrace,
    );
    play(&mut game, &input, 20);
    assert!(game.bodies()[1].velocity.x > 0.0);
    assert_eq!(game.bodies()[2].velocity, Vec2::ZERO);
}

fn flying(x: f64, y: f64, velocity: Vec2) -> Body {
    let mut body = Body::solid(Vec2::new(6.0, 6.0));
    (body.position, body.velocity) = (Vec2::new(x, y), velocity);
    body
}

fn among(bodies: Vec<Body>) -> Game {
    Game::arranged(Settings::default(), 0, Game::SCREEN, Cast::Given(bodies))
}

#[test]
fn under_the_swept_test_no_shot_of_a_swarm_gets_through_a_wall() {
    for seed in 0..60 {
        let random = &mut random::stream(seed, 0);
        let mut wall = Body::solid(Vec2::new(4.0, 1e5));
        (wall.position, wall.mass) = (Vec2::new(0.0, -5e4), 1e15);
        let shot = |place: u32| {
            let side = if place.is_multiple_of(2) { 1.0 } else { -1.0 };
            let velocity = Vec2::new(
                -side * random.random_range(500.0..4000.0),
                random.random_range(-900.0..900.0),
            );
            flying(
                side * f64::from(20 + 8 * place),
                random.random_range(0.0..25.0),
                velocity,
            )
        };
        let mut game = among((0..16).map(shot).chain([wall]).collect());
        let sides = |game: &Game| {
            Vec::from_iter(game.bodies()[..16].iter().map(|shot| shot.centre().x > 2.0))
        };
        let before = sides(&game);
        assert!(play(&mut game, &with(Remedy::Swept), 40).1 >= 16);
        assert_eq!(sides(&game), before, "seed {seed}");
    }
}

#[test]
fn a_sprite_that_has_stopped_at_a_contact_can_be_hit_there() {
    let wall = shot_at_a_wall(0.0).bodies()[1].clone();
    let crossing = flying(314.0, 140.0, Vec2::new(0.0, 4200.0));
    let mut game = among(vec![
        flying(310.0, 200.0, Vec2::new(2400.0, 0.0)),
        wall,
        crossing,
    ]);
    play(&mut game, &with(Remedy::Swept), 2);
    assert!(game.bodies()[0].velocity.y > 4199.0 && game.bodies()[2].position.y < 195.0);
}

#[test]
fn a_shot_that_starts_edge_to_edge_with_the_wall_is_missed_too() {
    let wall = shot_at_a_wall(0.0).bodies()[1].clone();
    let mut game = among(vec![flying(284.0, 200.0, Vec2::new(1800.0, 0.0)), wall]);
    assert_eq!(play(&mut game, &with(Remedy::None), 5), (1, 0));
}

#[test]
fn many_sprites_keep_their_pairs_through_smaller_steps() {
    let mut input = with(Remedy::SmallerSteps);
    input.settings.broad = BroadPhase::KeptPairs;
    let mut game = among(
        (0..2001)
            .map(|n| flying(f64::from(n) * 40.0, 0.0, Vec2::ZERO))
            .collect(),
    );
    play(&mut game, &input, 2);
    let mut counts = Counts::default();
    game.tick(&input, &mut counts);
    assert_eq!(counts.look_ups + game.motion().earlier_steps.look_ups, 0);
}

#[test]
fn under_every_remedy_the_broad_phase_does_not_change_a_fast_game() {
    for remedy in Remedy::ALL {
        let [first, rest @ ..] = BroadPhase::ALL.map(|broad| {
            let mut input = with(remedy);
            let settings = &mut input.settings;
            (settings.broad, settings.speed, settings.skip_offscreen) = (broad, 2500.0, false);
            let mut game = Game::new(input.settings, 2);
            (play(&mut game, &input, 60), game.bodies().to_vec())
        });
        assert!(
            first.0.1 > 20 && rest.iter().all(|other| *other == first),
            "{remedy:?}"
        );
    }
}

#[test]
fn a_game_at_the_usual_speed_is_not_watched() {
    let mut game = Game::new(Settings::default(), 0);
    play(&mut game, &Input::default(), 1200);
    assert!(!game.motion().is_watched);
}

#[test]
fn every_miss_of_a_very_busy_frame_is_counted() {
    const EACH: usize = 520;
    let mover = |position: Vec2, size: Vec2, moved: Vec2| {
        let mut body = Body::solid(size);
        body.position = position;
        let sprite = body.sprite();
        Mover { sprite, moved }
    };
    let movers = (0..EACH).flat_map(|index| {
        let (place, flight) = (index as f64 * 8.0, Vec2::new(6000.0, 0.0));
        let shot = mover(Vec2::new(5000.0, place), Vec2::new(6.0, 6.0), flight);
        let wall = mover(Vec2::new(place, 0.0), Vec2::new(6.0, 5000.0), Vec2::ZERO);
        [shot, wall]
    });
    let misses = tunnelling::misses_among(&movers.collect(), NarrowPhase::Box);
    assert_eq!(misses.len(), EACH * EACH);
}
