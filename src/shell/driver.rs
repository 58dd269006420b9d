//! Moving the interface to a moment from outside, as the command line and exports do.

use super::workspace::Workspace;
use crate::action::Page;
use crate::documents::Spot;
use crate::formats::{Problem, Sheet, Trace};
use crate::kit::theme::DARK;
use crate::lab::LabSession;
use crate::labs::chase::ChaseOptions;
use crate::replay::{Command, Direction, Moment, Playback, StepRef};

/// Where a lab or a slide stands. In a search, frames are expansions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Position {
    pub frame: usize,
    pub step: u64,
    /// In this frame.
    pub steps: u64,
    /// The last frame played, or the last expansion.
    pub last_frame: usize,
    pub has_frames: bool,
}

/// A moment to come back to.
pub(crate) struct Bookmark(Moment, Playback);

pub(crate) struct Driver<'a>(pub(super) &'a mut Workspace);

impl Driver<'_> {
    pub fn position(&mut self) -> Position {
        self.0.session().map_or_else(Position::default, |session| {
            let track = session.lab_view().track(&DARK);
            Position {
                frame: track.position,
                step: session.playback.step,
                steps: session.lab.outline().steps,
                last_frame: track.last,
                has_frames: session.lab.frame().is_some(),
            }
        })
    }

    /// [`Workspace::work`] gets there. In a search, the frame is an expansion.
    pub fn head_for_frame(&mut self, frame: usize) {
        match self.0.session() {
            Some(session) if session.lab.frame().is_some() => {
                session.head_for(Moment { frame, step: 0 }, StepRef::Number(0));
            }
            _ => self.0.apply(Command::SeekFrame(frame)),
        }
    }

    /// [`Workspace::work`] gets there.
    pub fn head_for_step(&mut self, stop: StepRef) {
        if let Some(session) = self.0.session() {
            session.head_for(
                Moment {
                    step: 0,
                    ..session.moment()
                },
                stop,
            );
        }
    }

    /// Does all long work now, and returns whatever went wrong on the way.
    pub fn finish_work(&mut self) -> Result<(), Problem> {
        while self.0.work() {}
        self.0.take_problem().map_or(Ok(()), Err)
    }

    /// Stops time. A slide that plays goes to where it would have stopped.
    pub fn pause(&mut self) {
        self.0.session().into_iter().for_each(LabSession::pause);
    }

    pub fn bookmark(&mut self) -> Option<Bookmark> {
        self.0
            .session()
            .map(|session| Bookmark(session.moment(), session.playback))
    }

    pub fn return_to(&mut self, Bookmark(moment, playback): Bookmark) {
        if let Some(session) = self.0.session() {
            session.playback = playback;
            session.head_for_moment(moment);
        }
    }

    pub fn check_it_has_an_answer(&mut self) -> Result<(), Problem> {
        self.0
            .session()
            .map_or(Ok(()), |session| session.lab.check_it_has_an_answer())
    }

    /// The events of the current frame.
    pub fn trace(&mut self) -> Option<Trace> {
        Some(self.0.session()?.lab.trace())
    }

    /// The numbers behind the view in the tabbed slot.
    pub fn tab_sheet(&mut self) -> Option<Sheet> {
        self.0.session()?.tab_sheet()
    }

    pub fn state_hash(&mut self) -> Option<String> {
        Some(self.0.session()?.scene().state_hash())
    }

    pub fn has_a_scene(&mut self) -> bool {
        self.0.session().is_some()
    }

    pub fn is_in_a_lesson(&self) -> bool {
        self.0.page == Page::Lessons
    }

    pub fn is_in_a_chase(&mut self) -> bool {
        self.0
            .session()
            .is_some_and(|session| !session.view().options::<ChaseOptions>().compare.is_empty())
    }

    /// The page of the lesson on show, and its last page. 0 is its aims.
    pub fn lesson_pages(&self) -> Option<(usize, usize)> {
        self.0.lessons.pages().filter(|_| self.is_in_a_lesson())
    }

    /// Goes to a page of the lesson, and presses PageDown so many times.
    pub fn turn_to(&mut self, page: usize, presses: u64) {
        self.0.lessons.go_to(Spot::page(page));
        self.press_on(presses);
    }

    pub fn press_on(&mut self, presses: u64) {
        self.0.lessons.finish_preparing();
        for _ in 0..presses {
            if !self.0.lessons.turn(Direction::Forward) {
                break;
            }
            self.0.lessons.finish_preparing();
        }
        self.pause();
    }

    /// How many presses of PageDown the lesson on show takes.
    pub fn lesson_presses(&self) -> u64 {
        self.0.lessons.presses()
    }

    /// Returns whether the page on show has a question.
    pub fn reveal(&mut self) -> bool {
        self.0.lessons.finish_preparing();
        self.0.lessons.show_the_answer();
        self.pause();
        self.0.lessons.may_ask()
    }
}
