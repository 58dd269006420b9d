//! What a panel is told, and what it asks for.

use egui::{Pos2, Rect, Response};

use super::term::Term;
use crate::formats::Problem;
use crate::geometry::Vec2;
use crate::kit::camera::Camera;
use crate::kit::touch::Hand;
use crate::kit::widgets::PlotView;
use crate::kit::zoom::Zoom;
use crate::replay::{Command, Mode, Playback};

/// Who is looking, which decides what is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Audience {
    #[default]
    User,
    /// They have no mouse or keys, so advice on those is left out.
    Room,
    /// The room has been asked a question, so whatever would answer it is left out too.
    Guessing,
}

/// What a panel is told about time, and what it asks for in return.
pub(crate) struct Cue {
    pub playback: Playback,
    pub commands: Vec<Command>,
    pub wants_to_steer: bool,
    pub hand: Hand,
    /// Whether the user has said that a finger edits.
    pub finger_edits: bool,
    /// The way that a finger on the stage asks the ship or the target to go.
    pub finger_steers: Option<Vec2>,
    pub problem: Option<Problem>,
    /// By its key.
    pub wanted_tab: Option<&'static str>,
    pub audience: Audience,
    /// What the slide has not taught yet.
    pub hidden: Vec<Term>,
    pub wants_few_controls: bool,
    pub zoom: Zoom,
    pub plot: PlotView,
    /// The stage's answer: how it showed the pane that is followed.
    pub camera: Option<Camera>,
    /// Where it drew things that the camera does not place, by the names that slides use.
    pub landmarks: Vec<(String, Rect)>,
}

impl Cue {
    pub fn new(playback: Playback, audience: Audience) -> Self {
        Self {
            playback,
            audience,
            hidden: Vec::new(),
            wants_few_controls: false,
            zoom: Zoom::default(),
            plot: PlotView::default(),
            landmarks: Vec::new(),
            camera: None,
            commands: Vec::new(),
            wants_to_steer: false,
            hand: Hand::Mouse,
            finger_edits: false,
            finger_steers: None,
            problem: None,
            wanted_tab: None,
        }
    }

    /// Whether the pointer may change the scene. `has_tool` is whether one of the lab's own is picked.
    pub fn may_edit(&mut self, has_tool: bool) -> bool {
        let may_edit = match self.hand {
            Hand::Mouse => true,
            Hand::Finger => self.finger_edits || has_tool,
            Hand::Fingers => false,
        };
        self.zoom.finger_pans &= !may_edit;
        may_edit
    }

    /// A finger that is held on the playing stage leads what is at `from` towards itself.
    pub fn steer_by_finger(&mut self, response: &Response, from: Pos2) {
        let may_steer =
            self.hand == Hand::Finger && self.audience == Audience::User && self.is_playing();
        if let Some(finger) = response.interact_pointer_pos().filter(|_| may_steer) {
            // Without this, it would tremble under the finger.
            let way = if finger.distance(from) < 8.0 {
                egui::Vec2::ZERO
            } else {
                finger - from
            };
            (self.finger_steers, self.wants_to_steer) =
                (Some(Vec2::new(way.x.into(), way.y.into())), true);
        }
    }

    pub fn is_playing(&self) -> bool {
        self.playback.mode == Mode::Playing
    }
}
