//! Every change that a user can make to a game. Each is written twice: into the input of the frame on
//! show, and into that of the setup's first frame.

use std::collections::BTreeSet;

use super::file::sprite_table::MOST_SPRITES;
use super::model::{MeteorModel, timeline_of};
use super::setup::Setup;
use crate::formats::Problem;
use crate::lab::Model;
use crate::language::t;
use crate::meteors::{Body, FIRST_ADDED, Gallery, Game, Input, Settings, SpriteId};
use crate::replay::EditKind;

/// A sprite is named by its place in the frame on show.
pub(crate) enum Edit {
    Add(Body),
    Replace(usize, Body),
    Remove(usize),
    Settings(Settings),
    /// Plays the setup from its start, with these settings.
    Restart(Settings),
    /// Plays it from its start with another seed.
    Seed(u64),
    NewRound,
}

impl Model for MeteorModel {
    type Edit = Edit;

    fn apply(&mut self, edit: Edit) -> Result<(), Problem> {
        let game = self.timeline.after();
        match edit {
            Edit::Add(body) => self.change_sprite(self.id_for_a_new_sprite()?, Some(body)),
            Edit::Replace(sprite, body) => self.change_sprite(game.ids()[sprite], Some(body)),
            Edit::Remove(sprite) => self.change_sprite(game.ids()[sprite], None),
            Edit::Settings(settings) => self.change_settings(settings),
            Edit::Restart(settings) => self.restart(self.setup_with(settings)),
            Edit::Seed(seed) => self.restart(Setup {
                seed,
                ..self.setup_with(self.settings())
            }),
            Edit::NewRound => self.play_new_frame(true),
        }
        Ok(())
    }
}

impl MeteorModel {
    fn change_sprite(&mut self, id: SpriteId, body: Option<Body>) {
        let mut setup = self.setup_with(self.settings());
        let (mut first, mut now) = (setup.first_input(), self.timeline.wanted_input().clone());
        now.changes.insert(id, body.clone());
        let was_changed = matches!(first.changes.insert(id, body), Some(Some(_)));
        // A meteor that came later, as in a new round, takes the place of one of the first frame's.
        if id < FIRST_ADDED && !was_changed && self.timeline.after().round().is_some() {
            let game = setup.first_game();
            let spare = game
                .meteor_count_after(&setup.first_input())
                .saturating_sub(self.settings().meteors);
            let most = self.timeline.before().meteor_count_after(&now) + spare;
            if game.meteor_count_after(&first) > most {
                set_count(&mut first, most, &BTreeSet::new(), &game);
            }
        }
        setup.set_first_input(first);
        self.timeline.edit(setup, now, EditKind::ByHand);
    }

    fn change_settings(&mut self, settings: Settings) {
        let (shown, game) = (self.settings(), self.timeline.after());
        let mut setup = self.setup_with(shown);
        let (mut first, mut now) = (setup.first_input(), self.timeline.wanted_input().clone());
        set_controls(&mut first, settings, game);
        set_controls(&mut now, settings, game);
        if settings.meteors != shown.meteors {
            let (count, dropped) = (settings.meteors, game.surplus(settings.meteors));
            set_count(&mut first, count, &dropped, &setup.first_game());
            set_count(&mut now, count, &dropped, self.timeline.before());
        }
        setup.set_first_input(first);
        self.timeline.edit(setup, now, EditKind::Setting);
    }

    /// The setup with the controls at `settings`. It keeps its own sprites.
    pub(super) fn setup_with(&self, settings: Settings) -> Setup {
        let mut setup = self.timeline.setup().clone();
        let mut first = setup.first_input();
        set_controls(&mut first, settings, self.timeline.after());
        setup.set_first_input(first);
        setup
    }

    pub(super) fn restart(&mut self, setup: Setup) {
        self.timeline.restart(timeline_of(setup), EditKind::Setting);
    }

    /// Refuses if the frame on show is full, or the first one.
    fn id_for_a_new_sprite(&self) -> Result<SpriteId, Problem> {
        let (setup, game) = (self.timeline.setup(), self.timeline.after());
        let most = match game.meteor_count() {
            Some(_) => *Settings::METEORS.end(),
            None => MOST_SPRITES,
        };
        let first = setup.first_state();
        let sprites = game.bodies().len().max(first.bodies.len());
        if sprites - usize::from(game.round().is_some()) >= most {
            return Err(Problem::new(t!("meteors-scene-is-full", most)));
        }
        let taken = game
            .ids()
            .iter()
            .chain(&*first.ids)
            .chain(setup.changes.keys());
        Ok(taken.map(|id| id + 1).fold(FIRST_ADDED, SpriteId::max))
    }
}

/// All but the number of meteors. In a game, the sliders act on what was made by hand too.
fn set_controls(input: &mut Input, new: Settings, game: &Game) {
    let old = input.settings;
    input.settings = Settings {
        meteors: old.meteors,
        ..new
    };
    if game.round().is_some()
        && (old.size, old.speed) != (new.size, new.speed)
        && !input.changes.is_empty()
    {
        let galleries = [old.size, new.size].map(Gallery::new);
        for body in input.changes.values_mut().flatten() {
            body.follow_the_sliders(old, new, galleries.each_ref());
        }
    }
}

/// Makes `input` leave `game` with `count` meteors, and without the `dropped` ones.
fn set_count(input: &mut Input, count: usize, dropped: &BTreeSet<SpriteId>, game: &Game) {
    for &id in dropped {
        match id < FIRST_ADDED {
            true => input.changes.remove(&id),
            false => input.changes.insert(id, None),
        };
    }
    // The changes come after the slider, and each may add a sprite or take one away.
    let (fewest, most) = Settings::METEORS.into_inner();
    for _ in 0..=input.changes.len() {
        let wanted = (input.settings.meteors + count)
            .saturating_sub(game.meteor_count_after(input))
            .clamp(fewest, most);
        if wanted == std::mem::replace(&mut input.settings.meteors, wanted) {
            break;
        }
    }
}
