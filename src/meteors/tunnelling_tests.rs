use super::*;
use crate::collision::{BroadPhase, Counts};
use crate::geometry::Vec2;
use crate::trace::NoTrace;

fn with(remedy: Remedy) -> Input {
    let mut input = Input::default();
    input.settings.remedy = remedy;
    input
}

/// A 6 px shot at 30 px a frame, and a 6 px wall at x = 320.
fn shot_at_a_wall(height: f64) -> Game {
    let (mut shot, mut wall) = (
        Body::solid(Vec2::new(6.0, 6.0)),
        Body::solid(Vec2::new(6.0, 200.0)),
    );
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
            edits: vec![Edit::Add(behind)],
            ..input.clone()
        },
        &mut NoTrace,
    );
    play(&mut game, &input, 20);
    assert!(game.bodies()[1].velocity.x > 0.0);
    assert_eq!(game.bodies()[2].velocity, Vec2::ZERO);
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
