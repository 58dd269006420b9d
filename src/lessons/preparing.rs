//! Setting slides up, and checking a lesson's slides, as work that can be watched and cancelled.

use std::time::Duration;

use web_time::Instant;

use super::open_lesson::{OpenLesson, Source};
use super::prepared::SlidePreparation;
use super::shown_slide::{ShownSlide, SlideState, Vote};
use crate::documents::slide_name;
use crate::formats::Problem;
use crate::lab::Job;
use crate::language::t;

/// Most slides are ready within this, and so come up with no progress bar between.
const WAIT_AT_A_TURN: Duration = Duration::from_millis(200);

impl OpenLesson {
    /// Does a slice of the slide that is wanted. Returns whether there was one.
    pub fn prepare(&mut self) -> bool {
        let Some((mut preparation, spot)) = self.preparing.take() else {
            return false;
        };
        match preparation.work() {
            Ok(None) => self.preparing = Some((preparation, spot)),
            Ok(Some(prepared)) => {
                let mut shown = ShownSlide::new(*preparation, prepared, spot, self.has_motion);
                if let Some(practice) = self.practice()
                    && let Some(&pick) = practice.wrong_picks.get(&self.page)
                    && let Some(question) = &shown.prepared.question
                    && let Some(vote) = Vote::numbered(pick, question).filter(|_| spot.is_revealed)
                {
                    shown.state = SlideState::Answered(vote);
                }
                self.showing = Some(Ok(shown));
            }
            Err(problem) => {
                let name = slide_name(self.page - 1, &preparation.slide.title);
                self.showing = Some(Err(problem.in_a_file().at(name)));
            }
        }
        true
    }

    pub fn prepare_briefly(&mut self) {
        self.prepare_within(WAIT_AT_A_TURN);
    }

    pub fn prepare_within(&mut self, patience: Duration) {
        let began = Instant::now();
        while began.elapsed() < patience && self.prepare() {}
        if let Some(session) = self.session() {
            session.settle_within(patience.saturating_sub(began.elapsed()));
        }
    }

    /// Runs a slice of a slide ahead, so that a mistake shows before the lecture. Returns whether
    /// there was one to run.
    pub fn check(&mut self) -> Result<bool, Problem> {
        let Source::Lesson(lesson) = &self.source else {
            return Ok(false);
        };
        let Some(slide) = lesson.slides.get(self.checked) else {
            return Ok(false);
        };
        let fresh = || Box::new(SlidePreparation::new(slide.clone()));
        match self.checking.get_or_insert_with(fresh).work() {
            Ok(None) => {}
            Ok(Some(_)) => (self.checked, self.checking) = (self.checked + 1, None),
            Err(problem) => {
                let name = slide_name(self.checked, &slide.title);
                (self.checked, self.checking) = (usize::MAX, None);
                return Err(problem.in_a_file().at(name));
            }
        }
        Ok(true)
    }

    /// A slide on show has banners of its own, and is not covered by the check's.
    pub fn job(&self) -> Option<Job> {
        if let Some((preparation, _)) = &self.preparing {
            return Some(Job {
                name: t!("lesson-setting-up"),
                share: preparation.share(),
            });
        }
        let Source::Lesson(lesson) = &self.source else {
            return None;
        };
        let done = self.checked as f32
            + self
                .checking
                .as_ref()
                .map_or(0.0, |preparation| preparation.share());
        (self.checked < lesson.slides.len() && self.showing.is_none()).then(|| Job {
            name: t!("lesson-checking"),
            share: done / lesson.slides.len() as f32,
        })
    }

    pub fn cancel(&mut self) {
        (self.checked, self.checking) = (usize::MAX, None);
        if self.preparing.take().is_some() {
            self.showing = Some(Err(Problem::new(t!("lesson-setting-up-cancelled"))));
        }
    }
}
