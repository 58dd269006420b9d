//! A setup, and perhaps the state of one frame.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::file::sprite_table::Reach;
use super::setup::Setup;
use super::steps::MeteorFrame;
use crate::collision::{BroadPhase, MOST_HITS, detect};
use crate::formats::Problem;
use crate::language::t;
use crate::meteors::{Cast, FIRST_ADDED, Game, GameState, SpriteId};
use crate::replay::Timeline;
use crate::trace::NoTrace;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MeteorScene {
    pub setup: Setup,
    /// A frame to open at in place of the first, and its number.
    pub state: Option<(usize, GameState)>,
}

impl From<Setup> for MeteorScene {
    fn from(setup: Setup) -> Self {
        Self { setup, state: None }
    }
}

impl MeteorScene {
    /// Without what is of use only to undo.
    pub fn tidied(mut self) -> Self {
        if matches!(self.setup.cast, Cast::Given(_) | Cast::Saved(..)) && !self.setup.is_plain() {
            self.list_anew();
        }
        let changes = &mut self.setup.changes;
        changes.retain(|&id, body| body.is_some() || id < FIRST_ADDED);
        self
    }

    /// Works the changes into a list, which is then plain to read and holds nothing that was removed.
    fn list_anew(&mut self) {
        let mut first = self.setup.first_state();
        let mut new_ids: BTreeMap<SpriteId, SpriteId> =
            first.ids.iter().copied().zip(0..).collect();
        for state in self
            .state
            .iter_mut()
            .map(|(_, state)| state)
            .chain([&mut first])
        {
            for id in Arc::make_mut(&mut state.ids) {
                let unused = new_ids.len() as SpriteId;
                *id = *new_ids.entry(*id).or_insert(unused);
            }
        }
        let settings = self.setup.resumed(first.clone()).next_input().settings;
        let with = |cast| Setup::new(settings, self.setup.seed, self.setup.screen, cast);
        let listed = with(Cast::Given(first.bodies.clone()));
        self.setup = match self.setup.cast.pattern() {
            None if listed.first_state() == first
                && first
                    .bodies
                    .iter()
                    .all(|body| Reach::AT_THE_START.holds(body)) =>
            {
                listed
            }
            pattern => with(Cast::Saved(Box::new(first), pattern)),
        };
    }

    /// The game as the scene opens. [`Game::next_input`] plays that frame.
    pub fn game(&self) -> Game {
        match &self.state {
            Some((_, state)) => self.setup.resumed(state.clone()),
            None if self.setup.is_plain() => self.setup.first_game(),
            None => self.setup.resumed(self.setup.first_state()),
        }
    }

    /// The frames before a saved one, if playing them again is quick and leads to the same state.
    pub fn history(&self) -> Option<Timeline<Game, Setup>> {
        let ((frame, state), setup) = (self.state.as_ref()?, &self.setup);
        let timeline = Timeline::replayed(
            setup.clone(),
            setup.first_game(),
            &setup.first_input(),
            *frame,
        )?;
        let moved = MeteorFrame::new(timeline.before(), timeline.input());
        // Files of version 1 need not say that their sprites have moved.
        let reached = GameState {
            has_moved: state.has_moved,
            ids: state.ids.clone(),
            ..moved.game().state()
        };
        (reached == *state).then_some(timeline)
    }

    /// Refuses a first frame with more hits than the limit. The grid finds that out the soonest.
    pub fn check_hits(&self) -> Result<(), Problem> {
        let game = self.game();
        let mut method = game.method();
        method.broad = BroadPhase::QUICKEST;
        detect(&game.sprites(), method, &mut NoTrace)
            .map(drop)
            .map_err(|error| {
                let [found, most] = [error.found, MOST_HITS].map(|hits| hits.to_string());
                Problem::new(t!("scene-file-too-many-hits", found, most))
            })
    }
}
