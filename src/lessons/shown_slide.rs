//! The slide on show: a live lab, and whether it is still as it was prepared.

use super::challenge::Judge;
use super::prepared::{PreparedSlide, SlidePreparation};
use super::words_page::WordPlaces;
use crate::documents::{Slide, Spot};
use crate::formats::Aim;
use crate::lab::{LabSession, Question, Scene, View};
use crate::labs::chase::ChaseScene;
use crate::replay::{Mode, Moment, StepRef};

/// A reveal that is this many steps ahead, or fewer, is simply stepped to.
const MOST_STEPS_JUMPED: u64 = 4;
const SECONDS_OF_STEPS: f64 = 3.0;

pub(super) struct ShownSlide {
    pub slide: Slide,
    pub prepared: PreparedSlide,
    pub session: LabSession,
    pub state: SlideState,
    /// Where its title and its words were last drawn.
    pub places: Option<WordPlaces>,
    /// On a screen with room for the stage or its panel, whether the user has swapped them.
    pub is_flipped: bool,
    /// Whether it had edits by hand while it was not being presented.
    pub was_prepared: bool,
    /// Where the camera looked when the slide came up.
    pub first_aim: Aim,
    pub judge: Judge,
    /// How the lab was left when the slide came up: its view, and its count of changes.
    as_prepared: (View, u64),
    /// The frame and the step that a link asked for, until the lab has got there.
    sought: Option<(usize, StepRef)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum SlideState {
    /// If it has a question, that is being asked.
    AsOpened,
    Revealed,
    /// Revealed by a click on an answer.
    Answered(Vote),
}

/// What was clicked in answer to a question.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Vote {
    Choice(usize),
    /// Something on the stage, by its name.
    Place(String),
}

impl Vote {
    /// The choices are counted first, and then what is on the stage.
    fn all(question: &Question) -> impl Iterator<Item = Self> {
        let places = question.on_stage.keys().cloned().map(Self::Place);
        (0..question.choices.len()).map(Self::Choice).chain(places)
    }

    /// From 0, for the address bar.
    pub fn number(&self, question: &Question) -> Option<usize> {
        Self::all(question).position(|vote| vote == *self)
    }

    pub fn numbered(number: usize, question: &Question) -> Option<Self> {
        Self::all(question).nth(number)
    }

    pub fn is_right(&self, question: &Question) -> bool {
        match self {
            Self::Choice(choice) => *choice == question.answer,
            Self::Place(name) => question.on_stage.get(name) == Some(&None),
        }
    }

    pub fn why_not<'a>(&self, question: &'a Question) -> Option<&'a str> {
        match self {
            Self::Choice(choice) => question.choices.get(*choice)?.why_not.as_deref(),
            Self::Place(name) => question.on_stage.get(name)?.as_deref(),
        }
    }
}

impl ShownSlide {
    /// Takes over the lab that the slide was prepared in.
    pub fn new(
        SlidePreparation { slide, session, .. }: SlidePreparation,
        prepared: PreparedSlide,
        spot: Spot,
        has_motion: bool,
    ) -> Self {
        let mut showing = Self {
            session,
            state: match prepared.question {
                Some(_) if spot.is_revealed => SlideState::Revealed,
                _ => SlideState::AsOpened,
            },
            prepared,
            slide,

            places: None,
            is_flipped: false,
            was_prepared: false,
            first_aim: Aim::default(),
            as_prepared: Default::default(),
            sought: spot.moment,
            judge: Judge::default(),
        };

        showing.play(has_motion);
        if let Some((frame, step)) = spot.moment {
            showing.session.head_for(Moment { frame, step: 0 }, step);
        }
        showing
    }

    /// Sets the slide up again, exactly as it first came up.
    pub fn restore(&mut self, has_motion: bool) {
        (self.session, self.was_prepared) = (LabSession::new(&self.slide.scene, false), false);
        (self.sought, self.judge) = (None, Judge::default());
        self.play(has_motion);
    }

    fn play(&mut self, has_motion: bool) {
        let (from, to) = (self.start(), self.end());
        let steps = to.step.saturating_sub(from.step);
        // In a chase, the steps between a repath and its outcome are those of a whole search.
        let is_a_chase = self.slide.scene.content.is::<ChaseScene>();
        let is_near = self.is_revealed()
            && from.frame == to.frame
            && (is_a_chase || steps <= MOST_STEPS_JUMPED);
        let plays = has_motion && from < to && !is_near;
        let session = &mut self.session;
        if plays {
            session.play_between(from, to)
        } else {
            session.head_for_moment(to)
        }
        let closer = self
            .prepared
            .question
            .as_ref()
            .and_then(|question| question.aim.clone());
        if let Some(aim) = closer.filter(|_| self.slide.scene.view.camera == Aim::default()) {
            session.panels.zoom.aim = aim;
        }
        if self.slide.scene.view.steps_per_second.is_none() && plays {
            session.playback.steps_per_second =
                (steps as f64 / SECONDS_OF_STEPS).clamp(2.0, 100.0).round();
        }
        (self.as_prepared, self.first_aim) = (setting(session), session.panels.zoom.aim.clone());
    }

    pub fn is_revealed(&self) -> bool {
        self.state != SlideState::AsOpened
    }

    pub fn vote(&self) -> Option<&Vote> {
        match &self.state {
            SlideState::Answered(vote) => Some(vote),
            _ => None,
        }
    }

    pub fn first_pace(&self) -> Option<f64> {
        self.as_prepared.0.steps_per_second
    }

    /// `None` if the scene or its view has been changed, which a place in the lesson cannot say.
    pub fn spot(&mut self, page: usize) -> Option<Spot> {
        let has_moved = !self.is_as_prepared();
        self.sought.take_if(|_| self.session.job().is_none());
        let on_show = has_moved.then(|| (self.session.moment().frame, self.session.stop()));
        let moment = on_show.or(self.sought);
        (!self.is_changed()).then_some(Spot {
            page,
            is_revealed: self.is_revealed(),
            moment,
        })
    }

    pub fn is_changed(&self) -> bool {
        setting(&self.session) != self.as_prepared
    }

    /// The slide's scene with the user's changes, at the slide's own moment.
    pub fn changed_scene(&mut self) -> Scene {
        let (own, mut changed) = (&self.slide.scene, self.session.scene());
        let View {
            frame,
            step,
            steps_per_second,
            ..
        } = own.view;
        let begins_afresh = own.content.saved_frame().is_none();
        if begins_afresh {
            changed.view.step = StepRef::Number(0);
            let mut copy = LabSession::new(&changed, false);
            copy.restart();
            while copy.lab.work() {}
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
        if self.is_revealed() {
            self.prepared.end
        } else {
            self.prepared.start
        }
    }

    fn end(&self) -> Moment {
        let question = self
            .prepared
            .question
            .as_ref()
            .filter(|_| self.is_revealed());
        question.map_or(self.prepared.end, |question| question.shown_at)
    }

    pub fn open_question(&self) -> Option<&Question> {
        self.prepared
            .question
            .as_ref()
            .filter(|_| !self.is_revealed())
    }

    /// Whether the run has been changed, so that the question is no longer about it.
    pub fn is_edited(&self) -> bool {
        self.session.lab.stamps().last_edit != self.as_prepared.1
    }

    /// Whether the user has stepped on from the open question, to where its answer may be seen.
    pub fn has_looked_ahead(&self) -> bool {
        self.open_question().is_some()
            && self.slide.ask.is_some()
            && !self.is_edited()
            && self.session.job().is_none()
            && self.session.moment() > self.prepared.end
    }

    /// Whether the slide's words are still true of the picture.
    pub fn is_as_prepared(&self) -> bool {
        let session = &self.session;
        let rests = session.playback.mode == Mode::Paused && session.moment() == self.end();
        let is_on_its_way = session.playback.until.is_some() || session.job().is_some();
        (rests || is_on_its_way) && !self.is_changed()
    }

    /// `None` unless it is playing towards its end.
    pub fn share_played(&self) -> Option<f32> {
        let from = self.start();
        let to = self.session.playback.until?;
        let now = self.session.moment();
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
        self.session.moment() == self.end() && self.is_as_prepared()
    }
}

/// What a slide's words rely on. They stay true however closely the stage is looked at.
pub(super) fn setting(session: &LabSession) -> (View, u64) {
    (
        View {
            camera: Aim::default(),
            ..session.view()
        },
        session.lab.stamps().last_edit,
    )
}
