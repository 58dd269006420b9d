//! The stored beginning of a game.

use crate::geometry::Vec2;
use crate::meteors::{Cast, Game, GameState, Input, Settings, SpriteChanges};

/// A scatter is kept as its seed and what has been done to it, so that links stay short.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub settings: Settings,
    pub seed: u64,
    pub screen: Vec2,
    pub cast: Cast,
    /// Where the sliders stood when the cast was made, if they have moved since.
    pub made_with: Option<Sliders>,
    pub changes: SpriteChanges,
}

/// The settings that change the sprites themselves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sliders {
    pub meteors: usize,
    pub speed: f64,
    pub size: f64,
}

impl Sliders {
    pub fn of(
        Settings {
            meteors,
            speed,
            size,
            ..
        }: Settings,
    ) -> Self {
        Self {
            meteors,
            speed,
            size,
        }
    }
}

impl Setup {
    pub fn new(settings: Settings, seed: u64, screen: Vec2, cast: Cast) -> Self {
        Self {
            settings,
            seed,
            screen,
            cast,
            made_with: None,
            changes: SpriteChanges::new(),
        }
    }

    /// Whether its cast is all there is to it.
    pub fn is_plain(&self) -> bool {
        self.made_with.is_none() && self.changes.is_empty()
    }

    /// The cast as it was made. [`Self::first_input`] brings the sliders and the changes.
    pub fn first_game(&self) -> Game {
        let Sliders {
            meteors,
            speed,
            size,
        } = self.sliders_of_the_cast();
        let settings = Settings {
            meteors,
            speed,
            size,
            ..self.settings
        };
        Game::arranged(settings, self.seed, self.screen, self.cast.clone())
    }

    pub fn first_input(&self) -> Input {
        Input {
            settings: self.settings,
            changes: self.changes.clone(),
            ..Input::default()
        }
    }

    pub fn set_first_input(&mut self, input: Input) {
        // A pattern is laid out again whenever a slider moves.
        let is_adjusted = |old: &Sliders| {
            *old != Sliders::of(input.settings) && !matches!(self.cast, Cast::Pattern(_))
        };
        self.made_with = Some(self.sliders_of_the_cast()).filter(is_adjusted);
        (self.settings, self.changes) = (input.settings, input.changes);
    }

    fn sliders_of_the_cast(&self) -> Sliders {
        self.made_with.unwrap_or(Sliders::of(self.settings))
    }

    /// The first frame, before anything has bounced.
    pub fn first_state(&self) -> GameState {
        let mut game = self.first_game();
        game.begin_frame(&self.first_input());
        game.state()
    }

    /// A game of this scene whose first frame is `state`.
    pub fn resumed(&self, state: GameState) -> Game {
        let cast = Cast::Saved(Box::new(state), self.cast.pattern());
        Game::arranged(self.settings, self.seed, self.screen, cast)
    }
}
