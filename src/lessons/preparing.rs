//! Setting slides up, and checking a lesson's slides, as work that can be watched and cancelled.

use std::time::Duration;

use web_time::Instant;

use super::prepared::SlidePreparation;
use super::shown_slide::{ShownSlide, Vote};
use super::{Lessons, OpenLesson, Source};
use crate::documents::slide_name;
use crate::formats::Problem;
use crate::lab::Job;
use crate::language::t;

/// Most slides are ready within this, and so come up with no progress bar between.
const WAIT_AT_A_TURN: Duration = Duration::from_millis(200);

impl Lessons {
    /// Does a slice of the slide that is wanted. Returns whether there was one.
    pub fn prepare(&mut self) -> bool {
        let Some(OpenLesson {
            source,
            preparing,
            showing,
            page,
            ..
        }) = &mut self.open_lesson
        else {
            return false;
        };
        let Some((mut preparation, spot)) = preparing.take() else {
            return false;
        };
        match preparation.work() {
            Ok(None) => *preparing = Some((preparation, spot)),
            Ok(Some(prepared)) => {
                let mut shown = ShownSlide::new(*preparation, prepared, spot, self.has_motion);
                if let Source::Practice(practice) = source {
                    let pick = practice.wrong_picks.get(page);
                    shown.vote = (pick.zip(shown.prepared.question.as_ref()))
                        .and_then(|(&pick, question)| Vote::numbered(pick, question));
                }
                *showing = Some(Ok(shown));
            }
            Err(problem) => {
                *showing = Some(Err(problem
                    .in_a_file()
                    .at(slide_name(*page - 1, &preparation.slide.title))))
            }
        }
        true
    }

    pub(super) fn prepare_briefly(&mut self) {
        self.prepare_within(WAIT_AT_A_TURN);
    }

    pub fn finish_preparing(&mut self) {
        self.prepare_within(Duration::MAX);
    }

    fn prepare_within(&mut self, patience: Duration) {
        let began = Instant::now();
        while began.elapsed() < patience && self.prepare() {}
        if let Some(session) = self.session() {
            session.settle_within(patience.saturating_sub(began.elapsed()));
        }
    }

    /// Runs a slice of a slide ahead, so that a mistake shows before the lecture. Returns whether
    /// there was one to run.
    pub fn check(&mut self) -> bool {
        if self.is_editing() {
            return self.work_on_previews();
        }
        let Some(OpenLesson {
            source: Source::Lesson(lesson),
            checked,
            checking,
            ..
        }) = &mut self.open_lesson
        else {
            return false;
        };
        let Some(slide) = lesson.slides.get(*checked) else {
            return false;
        };
        match checking
            .get_or_insert_with(|| Box::new(SlidePreparation::new(slide.clone())))
            .work()
        {
            Ok(None) => {}
            Ok(Some(_)) => (*checked, *checking) = (*checked + 1, None),
            Err(problem) => {
                self.problem = Some(problem.in_a_file().at(slide_name(*checked, &slide.title)));
                (*checked, *checking) = (usize::MAX, None);
            }
        }
        true
    }
}

impl OpenLesson {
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
