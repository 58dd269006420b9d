//! Every change that a user can make to a game. Each is written twice: into the input of the frame on
//! show, and into that of the setup's first frame.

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
        let (shown, game) = (self.settings(), self.timeline.after());
        let mut setup = self.setup_with(shown);
        let (mut first, mut now) = (setup.first_input(), self.timeline.wanted_input().clone());
        let mut change = |id: SpriteId, body: Option<Body>| {
            first.changes.insert(id, body.clone());
            now.changes.insert(id, body);
        };
        match edit {
            Edit::Add(body) => change(self.id_for_a_new_sprite()?, Some(body)),
            Edit::Replace(sprite, body) => change(game.ids()[sprite], Some(body)),
            Edit::Remove(sprite) => change(game.ids()[sprite], None),
            Edit::Settings(settings) => {
                set_controls(&mut first, settings, game);
                set_controls(&mut now, settings, game);
                if settings.meteors != shown.meteors {
                    let ids = game
                        .ids()
                        .iter()
                        .skip(settings.meteors + usize::from(game.round().is_some()));
                    set_count(
                        &mut first,
                        settings.meteors,
                        ids.clone(),
                        &setup.first_game(),
                    );
                    set_count(&mut now, settings.meteors, ids, self.timeline.before());
                }
            }
            Edit::Restart(settings) => {
                self.restart(self.setup_with(settings));
                return Ok(());
            }
            Edit::Seed(seed) => {
                self.restart(Setup { seed, ..setup });
                return Ok(());
            }
            Edit::NewRound => {
                self.play_new_frame(true);
                return Ok(());
            }
        }
        let kind = match first.changes == setup.changes {
            true => EditKind::Setting,
            false => EditKind::ByHand,
        };
        setup.set_first_input(first);
        self.timeline.edit(setup, now, kind);
        Ok(())
    }
}

impl MeteorModel {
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
        let gallery = Gallery::new(new.size);
        for body in input.changes.values_mut().flatten() {
            body.follow_the_sliders(old, new, &gallery);
        }
    }
}

/// Makes `input` leave `game` with `count` meteors, and without the `dropped` ones.
fn set_count<'a>(
    input: &mut Input,
    count: usize,
    dropped: impl Iterator<Item = &'a SpriteId>,
    game: &Game,
) {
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
