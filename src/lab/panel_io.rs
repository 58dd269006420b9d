//! What a panel is told, and what it asks for.

use egui::{Pos2, Rect, Response, Ui};

use super::scene::Scene;
use super::term::Term;
use crate::formats::Problem;
use crate::geometry::Vec2;
use crate::kit::camera::Camera;
use crate::kit::touch::Hand;
use crate::kit::widgets::PlotView;
use crate::kit::zoom::{Framing, Zoom};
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

/// What a panel is told. It can change none of it.
#[derive(Clone, Copy)]
pub(crate) struct PanelContext<'a> {
    pub playback: Playback,
    /// The scene's.
    pub title: &'a str,
    pub audience: Audience,
    /// What the slide has not taught yet.
    pub hidden: &'a [Term],
    /// In the simple view, a tab leaves its own controls out.
    pub is_simple: bool,
    /// The controls that a figure asks for, in place of those of the simple view.
    pub named_controls: Option<&'a [String]>,

    /// On a slide, what the words are about matters more than seeing the whole scene.
    pub wants_detail: bool,
    pub hand: Hand,
    /// Whether the user has said that a finger edits.
    pub finger_edits: bool,
    /// Whether there is something on the stage that a finger can steer during play.
    pub has_frames: bool,
    pub zoom: &'a Zoom,
    pub plot: &'a PlotView,
}

impl PanelContext<'_> {
    pub fn is_playing(&self) -> bool {
        self.playback.mode == Mode::Playing
    }

    /// Whether the pointer may change the scene. `has_tool` is whether one of the lab's own is picked.
    pub fn may_edit(&self, has_tool: bool) -> bool {
        match self.hand {
            Hand::Mouse => true,
            Hand::Finger => self.finger_edits || has_tool,
            Hand::Fingers => false,
        }
    }

    fn has_a_users_finger(&self) -> bool {
        self.hand == Hand::Finger && self.audience == Audience::User
    }
}

/// What a panel asks for. Its session carries that out once the panel is drawn.
#[derive(Default)]
pub(crate) struct PanelOutput {
    pub commands: Vec<Command>,
    pub wants_to_steer: bool,
    /// The way that a finger on the stage asks the ship or the target to go.
    pub finger_steers: Option<Vec2>,
    pub wants_finger_edits: bool,
    pub problem: Option<Problem>,
    /// By its key.
    pub wanted_tab: Option<&'static str>,
    /// To play on to, and stop at.
    pub wanted_frame: Option<usize>,
    /// To restart, and play.
    pub wants_to_replay: bool,
    pub wanted_title: Option<String>,
    pub request: Option<Request>,
    pub wanted_zoom: Option<Zoom>,
    pub wanted_plot: Option<PlotView>,
    /// How the stage showed the pane that is followed.
    pub camera: Option<Camera>,
    /// Where a slide's ring belongs among its shapes, if not on top.
    pub ring_slot: Option<egui::layers::ShapeIdx>,
    /// Where it drew things that the camera does not place, by the names that slides use.
    pub landmarks: Vec<(String, Rect)>,
}

/// What only the window can do.
pub(crate) enum Request {
    /// With no title, it keeps that of the scene on show.
    Open(Box<Scene>),
    /// On the scene on show.
    OpenAChase,
    /// Between the simple view and all controls.
    SwitchLayout,
    SaveText {
        name: String,
        text: String,
    },
}

impl PanelOutput {
    pub fn zoom(&mut self, context: &PanelContext) -> &mut Zoom {
        self.wanted_zoom.get_or_insert_with(|| context.zoom.clone())
    }

    pub fn plot(&mut self, context: &PanelContext) -> &mut PlotView {
        self.wanted_plot.get_or_insert_with(|| context.plot.clone())
    }

    /// Zooms and pans. One finger pans if it neither edits nor steers.
    pub fn follow_pointer(
        &mut self,
        context: &PanelContext,
        may_edit: bool,
        ui: &Ui,
        response: &Response,
        framing: Framing,
    ) {
        let steers = context.is_playing() && context.has_frames;
        let finger_pans = context.has_a_users_finger() && !may_edit && !steers;
        self.zoom(context)
            .follow_pointer(ui, response, framing, finger_pans);
    }

    /// A finger that is held on the playing stage leads what is at `from` towards itself.
    pub fn steer_by_finger(&mut self, context: &PanelContext, response: &Response, from: Pos2) {
        let may_steer = context.has_a_users_finger() && context.is_playing();
        if let Some(finger) = response.interact_pointer_pos().filter(|_| may_steer) {
            // Without this, it would tremble under the finger.
            let way = if finger.distance(from) < 8.0 {
                egui::Vec2::ZERO
            } else {
                finger - from
            };
            self.finger_steers = Some(Vec2::new(way.x.into(), way.y.into()));
            self.wants_to_steer = true;
        }
    }
}
