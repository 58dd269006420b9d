//! The game that follows from a setup, with its history. `edit.rs` changes it.

use super::scene::MeteorScene;
use super::setup::Setup;
use crate::geometry::Vec2;
use crate::meteors::{Game, Input, Settings};
use crate::replay::Timeline;

pub(super) type MeteorTimeline = Timeline<Game, Setup>;

pub(crate) struct MeteorModel {
    pub(super) timeline: MeteorTimeline,
    /// The way that the player steers.
    pub(super) held: Option<Vec2>,
    /// A saved frame whose past is lost opens as frame 0, and is saved with this number again.
    opened_at: usize,
}

impl MeteorModel {
    pub(super) fn new(scene: &MeteorScene) -> Self {
        let timeline = scene.history().unwrap_or_else(|| match &scene.state {
            None => timeline_of(scene.setup.clone()),
            Some(_) => {
                let game = scene.game();
                let input = game.next_input();
                Timeline::begin(scene.setup.clone(), game, input)
            }
        });
        Self {
            timeline,
            held: None,
            opened_at: scene.state.as_ref().map_or(0, |&(frame, _)| frame),
        }
    }

    /// As the controls show them, with sprites added by hand counted in.
    pub(super) fn settings(&self) -> Settings {
        match self.timeline.pending_edit() {
            Some(input) => Settings {
                meteors: self.timeline.before().meteor_count_after(input),
                ..input.settings
            },
            None => self.timeline.next_input().settings,
        }
    }

    pub(super) fn play_new_frame(&mut self, new_round: bool) {
        self.timeline.append(Input {
            settings: self.settings(),
            steer: self.held,
            new_round,
            ..Input::default()
        });
    }

    /// The scene at the current frame.
    pub(super) fn scene(&self, settings: Settings) -> MeteorScene {
        let mut moved = self.timeline.before().clone();
        let mut input = self.timeline.wanted_input().clone();
        input.settings = Settings {
            meteors: input.settings.meteors,
            ..settings
        };
        moved.begin_frame(&input);
        let (setup, state) = (self.setup_with(settings), moved.state());
        let frame = match self.timeline.frame() {
            0 if state == setup.first_state() => None,
            // In a file, a state of frame 0 is the beginning.
            0 => Some(self.opened_at.max(1)),
            frame => Some(frame),
        };
        MeteorScene {
            setup,
            state: frame.zip(Some(state)),
        }
        .tidied()
    }
}

pub(super) fn timeline_of(setup: Setup) -> MeteorTimeline {
    let (game, input) = (setup.first_game(), setup.first_input());
    Timeline::begin(setup, game, input)
}
