use rand::RngExt;

use super::edit::Edit;
use super::model::MeteorModel;
use super::scene::MeteorScene;
use crate::formats::no_files;
use crate::geometry::Vec2;
use crate::lab::{Model, Scene};
use crate::labs::{presets, read_scene};
use crate::meteors::{Body, GameState, Settings};
use crate::random::{self, Random};
use crate::replay::Direction;

fn model(preset: &str) -> MeteorModel {
    MeteorModel::new(presets::find(preset).unwrap().content.get().unwrap())
}

impl MeteorModel {
    fn edit(&mut self, edit: Edit) {
        self.timeline.end_gesture();
        self.apply(edit).unwrap();
        while self.timeline.work() {}
    }

    fn play(&mut self, frames: usize) {
        for _ in 0..frames {
            self.play_new_frame(false);
            while self.timeline.work() {}
        }
    }

    fn text(&self) -> String {
        Scene::titled("", self.scene(self.settings()).into()).to_text()
    }

    fn reopened(&self) -> Self {
        let scene = read_scene("a.toml", self.text().as_bytes(), &no_files).unwrap();
        let mut model = Self::new(scene.content.get::<MeteorScene>().unwrap());
        while model.timeline.work() {}
        model
    }

    /// Without its ids, which a file may count again.
    fn shown(&self) -> GameState {
        GameState {
            ids: Default::default(),
            ..self.timeline.after().state()
        }
    }

    fn restarted(&mut self) -> GameState {
        self.edit(Edit::Restart(self.settings()));
        self.shown()
    }

    fn move_to(&mut self, sprite: usize, position: Vec2) {
        let body = self.timeline.after().bodies()[sprite].clone();
        self.edit(Edit::Replace(sprite, Body { position, ..body }));
    }
}

fn edit_at_random(model: &mut MeteorModel, random: &mut Random) {
    let (settings, game) = (model.settings(), model.timeline.after());
    let sprite = random.random_range(0..game.bodies().len());
    let is_counted = game.meteor_count().is_some();
    match random.random_range(0..6) {
        0 => model.move_to(sprite, Vec2::new(random.random_range(0.0..700.0), 90.0)),
        1 => model.edit(Edit::Add(Body::solid(Vec2::new(9.0, 9.0)))),
        2 if sprite > 0 && game.bodies().len() > 2 => model.edit(Edit::Remove(sprite)),
        3 if is_counted => {
            let meteors = random.random_range(1..25);
            model.edit(Edit::Settings(Settings {
                meteors,
                ..settings
            }));
            assert_eq!(model.settings().meteors, meteors);
        }
        4 if game.round().is_some() => model.edit(Edit::Settings(Settings {
            speed: random.random_range(20.0..200.0),
            ..settings
        })),
        5 if is_counted => model.edit(Edit::Settings(Settings {
            size: [20.0, 30.0][sprite % 2],
            ..settings
        })),
        _ => {}
    }
}

const PRESETS: [&str; 4] = ["meteor-game", "eight-sprites", "column", "tunnelling"];

#[test]
fn after_any_edits_in_any_frames_a_saved_file_shows_and_restarts_the_same() {
    for (seed, preset) in (0..24).zip(PRESETS.into_iter().cycle()) {
        let (mut model, random) = (model(preset), &mut random::stream(seed, 0));
        for _ in 0..12 {
            match random.random_range(0..9) {
                0 | 1 => model.play(random.random_range(1..6)),
                2 => model
                    .timeline
                    .seek(random.random_range(0..=model.timeline.frame())),
                3 => _ = model.timeline.travel(Direction::Back),
                4 => model = model.reopened(),
                _ => edit_at_random(&mut model, random),
            }
        }
        let mut reopened = model.reopened();
        assert!(
            model.shown().bodies == reopened.shown().bodies,
            "seed {seed}"
        );
        assert!(model.restarted() == reopened.restarted(), "seed {seed}");
    }
}

#[test]
fn what_is_made_in_the_first_frame_is_what_a_restart_shows() {
    for (seed, preset) in (0..12).zip(PRESETS.into_iter().cycle()) {
        let (mut model, random) = (model(preset), &mut random::stream(seed, 0));
        (0..8).for_each(|_| edit_at_random(&mut model, random));
        assert!(model.shown() == model.restarted(), "seed {seed}");
    }
}

#[test]
fn an_edit_follows_its_sprite_when_others_come_and_go() {
    let (mut model, place) = (model("meteor-game"), Vec2::new(11.0, 12.0));
    model.play(30);
    model.edit(Edit::Remove(2));
    model.timeline.seek(10);
    model.move_to(5, place);
    let mut model = model.reopened();
    let first = model.restarted();
    assert_eq!((first.bodies.len(), first.bodies[4].position), (18, place));
    assert!(model.text().len() < 600, "{}", model.text());
}

fn slide_to(model: &mut MeteorModel, meteors: usize) {
    let settings = model.settings();
    model.edit(Edit::Settings(Settings {
        meteors,
        ..settings
    }));
}

#[test]
fn the_slider_takes_meteors_before_what_was_added_by_hand() {
    let size = Vec2::new(9.0, 7.0);
    for frames in [0, 3] {
        let mut model = model("meteor-game");
        model.edit(Edit::Add(Body::solid(size)));
        for meteors in [52, 37, 2] {
            model.play(frames);
            slide_to(&mut model, meteors);
        }
        for state in [model.shown(), model.reopened().restarted()] {
            assert_eq!(state.bodies.len(), 3);
            assert!(state.bodies.iter().any(|body| body.size == size));
        }
    }
}

#[test]
fn a_meteor_that_came_later_is_no_extra_one_after_a_restart() {
    let (mut model, place) = (model("meteor-game"), Vec2::new(11.0, 12.0));
    model.edit(Edit::Remove(18));
    model.play(1);
    slide_to(&mut model, 18);
    model.move_to(18, place);
    let first = model.restarted();
    assert_eq!((first.bodies.len(), first.bodies[18].position), (19, place));
}

#[test]
fn a_slider_is_no_work_by_hand_even_where_it_acts_on_some() {
    let mut model = model("meteor-game");
    model.move_to(3, Vec2::ZERO);
    let (by_hand, settings) = (model.timeline.stamps().by_hand, model.settings());
    model.edit(Edit::Settings(Settings {
        speed: 77.0,
        ..settings
    }));
    assert_eq!(model.timeline.stamps().by_hand, by_hand);
}

#[test]
fn a_sprite_that_a_file_lists_and_removes_stays_away_when_it_is_saved() {
    let text = "version = 2\nkind = 'sweep'\n[by_hand]\nremoved = [1000001]\n\
        [start]\ngrowth = 1\nstreams = 0\nids = [3, 1000001]\n\
        sprites = [{ x = 0, y = 0, art = 'small' }, { x = 90, y = 0, art = 'small' }]";
    let read = |text: &str| read_scene("a.toml", text.as_bytes(), &no_files);
    let model = MeteorModel::new(read(text).unwrap().content.get().unwrap());
    assert_eq!(model.reopened().shown().bodies.len(), 1);

    let with_a_ship = format!("pattern = 'row'\n{}", text.replacen("small", "ship", 1));
    assert!(
        read(&with_a_ship)
            .unwrap_err()
            .to_string()
            .contains("has no ship")
    );
}

#[test]
fn the_size_slider_leaves_a_size_that_was_set_by_hand() {
    let mut model = model("meteor-game");
    let large = model.shown().bodies[3].resized(Vec2::new(220.0, 220.0));
    model.edit(Edit::Replace(3, large.clone()));
    model.play(2);
    let (before, settings) = (model.shown(), model.settings());
    model.edit(Edit::Settings(Settings {
        size: 30.0,
        ..settings
    }));
    for state in [model.shown(), model.reopened().restarted()] {
        assert_eq!(state.bodies[3].size, large.size);
        assert!(state.bodies[4].size.x < before.bodies[4].size.x);
    }
}
