//! The slide on show: a live station, and whether it is still where the script put it.

use super::script::Script;
use crate::documents::{Slide, Spot};
use crate::formats::Aim;
use crate::labs::{Content, Question, Scene, Station, View};
use crate::replay::{Mode, Moment, Stop};

/// A reveal that is this many steps ahead, or fewer, is simply stepped to.
const MOST_STEPS_JUMPED: u64 = 4;
const SECONDS_OF_STEPS: f64 = 3.0;

pub(super) struct Showing {
    pub slide: Slide,
    pub script: Script,
    pub station: Station,
    pub is_revealed: bool,
    /// The choice that was clicked.
    pub vote: Option<usize>,
    /// On a screen with room for the stage or its panel, whether the user has swapped them.
    pub is_flipped: bool,
    /// Whether it had edits by hand while it was not being presented.
    pub was_prepared: bool,
    /// How the script left the station: its view, and its count of changes.
    as_scripted: (View, u64),
}

impl Showing {
    pub fn new(slide: Slide, script: Script, spot: Spot, has_motion: bool) -> Self {
        let mut showing = Self {
            station: Station::new(&slide.scene, false),
            is_revealed: spot.is_revealed && script.question.is_some(),
            script,
            slide,
            vote: None,
            is_flipped: false,
            was_prepared: false,
            as_scripted: Default::default(),
        };
        showing.play(has_motion);
        if let Some((frame, step)) = spot.moment {
            showing.station.head_for(Moment { frame, step: 0 }, step);
        }
        showing
    }

    /// Sets the slide up afresh, exactly as it first came up.
    pub fn restore(&mut self, has_motion: bool) {
        (self.station, self.was_prepared) = (Station::new(&self.slide.scene, false), false);
        self.play(has_motion);
    }

    fn play(&mut self, has_motion: bool) {
        let (from, to) = (self.start(), self.end());
        let steps = to.step.saturating_sub(from.step);
        // In a chase, the steps between a repath and its outcome are those of a whole search.
        let is_a_chase = matches!(self.slide.scene.content, Content::Chase(_));
        let is_near = self.is_revealed
            && from.frame == to.frame
            && (is_a_chase || steps <= MOST_STEPS_JUMPED);
        let plays = has_motion && from < to && !is_near;
        let station = &mut self.station;
        if plays {
            station.play_between(from, to)
        } else {
            station.head_for_moment(to)
        }
        let closer = self
            .script
            .question
            .as_ref()
            .and_then(|question| question.aim.clone());
        if let Some(aim) = closer.filter(|_| self.slide.scene.view.camera == Aim::default()) {
            station.panels.zoom.aim = aim;
        }
        if self.slide.scene.view.steps_per_second.is_none() && plays {
            station.playback.steps_per_second =
                (steps as f64 / SECONDS_OF_STEPS).clamp(2.0, 100.0).round();
        }
        self.as_scripted = setting(station);
    }

    /// `None` if the scene or its view has been changed, which a place in the lesson cannot say.
    pub fn spot(&mut self, page: usize) -> Option<Spot> {
        let has_moved = !self.is_on_script();
        let moment = has_moved.then(|| (self.station.moment().frame, self.station.stop()));
        (!self.is_changed()).then_some(Spot {
            page,
            is_revealed: self.is_revealed,
            moment,
        })
    }

    pub fn is_changed(&self) -> bool {
        setting(&self.station) != self.as_scripted
    }

    /// The slide's scene with the user's changes, at the slide's own moment.
    pub fn changed_scene(&mut self) -> Scene {
        let (own, mut changed) = (&self.slide.scene, self.station.scene_to_save());
        let View {
            frame,
            step,
            steps_per_second,
            ..
        } = own.view;
        let begins_afresh = own.content.saved_frame().is_none();
        if begins_afresh {
            changed.view.step = Stop::Number(0);
            let mut copy = Station::new(&changed, false);
            copy.restart();
            while copy.lab.work(None) {}
            changed.content = copy.lab.content();
        }
        let view = View {
            frame: if begins_afresh { frame } else { 0 },
            step,
            steps_per_second,
            paused: Some(true),
            camera: own.view.camera.clone(),
            ..changed.view
        };
        Scene {
            view,
            content: changed.content,
            ..own.clone()
        }
    }

    fn start(&self) -> Moment {
        if self.is_revealed {
            self.script.end
        } else {
            self.script.start
        }
    }

    fn end(&self) -> Moment {
        let question = self.script.question.as_ref().filter(|_| self.is_revealed);
        question.map_or(self.script.end, |question| question.shown_at)
    }

    pub fn open_question(&self) -> Option<&Question> {
        self.script.question.as_ref().filter(|_| !self.is_revealed)
    }

    /// Whether the run has been changed, so that the question is no longer about it.
    pub fn is_edited(&self) -> bool {
        self.station.lab.changes().all != self.as_scripted.1
    }

    /// Whether the user has stepped on from the open question, to where its answer may be seen.
    pub fn has_looked_ahead(&self) -> bool {
        self.open_question().is_some()
            && !self.is_edited()
            && self.station.job().is_none()
            && self.station.moment() > self.script.end
    }

    /// Whether the slide's words are still true of the picture.
    pub fn is_on_script(&self) -> bool {
        let station = &self.station;
        let rests = station.playback.mode == Mode::Paused && station.moment() == self.end();
        let is_on_its_way = station.playback.until.is_some() || station.job().is_some();
        (rests || is_on_its_way) && !self.is_changed()
    }

    /// `None` unless it is playing towards its end.
    pub fn share_played(&self) -> Option<f32> {
        let (from, to, now) = (
            self.start(),
            self.station.playback.until?,
            self.station.moment(),
        );
        let along = |moment: Moment| {
            if from.frame == to.frame {
                moment.step as f32
            } else {
                moment.frame as f32
            }
        };
        Some(((along(now) - along(from)) / (along(to) - along(from)).max(1.0)).clamp(0.0, 1.0))
    }

    pub fn is_at_rest(&self) -> bool {
        self.station.moment() == self.end() && self.is_on_script()
    }
}

/// What a slide's words rely on. They stay true however closely the stage is looked at.
fn setting(station: &Station) -> (View, u64) {
    (
        View {
            camera: Aim::default(),
            ..station.view()
        },
        station.lab.changes().all,
    )
}
