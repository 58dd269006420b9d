//! Setting slides up, and checking a lesson's slides, as work that can be watched and cancelled.

use std::time::Duration;

use web_time::Instant;

use super::script::Rehearsal;
use super::showing::Showing;
use super::{Lessons, Source, Talk};
use crate::documents::slide_name;
use crate::formats::Problem;
use crate::labs::Job;

/// Most slides are ready within this, and so come up with no progress bar between.
const WAIT_AT_A_TURN: Duration = Duration::from_millis(200);

impl Lessons {
    /// Does a slice of the slide that is wanted. Returns whether there was one.
    pub fn prepare(&mut self) -> bool {
        let Some(Talk {
            preparing,
            showing,
            page,
            ..
        }) = &mut self.talk
        else {
            return false;
        };
        let Some((mut rehearsal, spot)) = preparing.take() else {
            return false;
        };
        match rehearsal.work() {
            Ok(None) => *preparing = Some((rehearsal, spot)),
            Ok(Some(script)) => {
                *showing = Some(Ok(Showing::new(
                    rehearsal.slide,
                    script,
                    spot,
                    self.has_motion,
                )))
            }
            Err(problem) => {
                *showing = Some(Err(
                    problem.at(slide_name(*page - 1, &rehearsal.slide.title))
                ))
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
        if let Some(station) = self.station() {
            station.settle_within(patience.saturating_sub(began.elapsed()));
        }
    }

    /// Runs a slice of a slide ahead, so that a mistake shows before the lecture. Returns whether
    /// there was one to run.
    pub fn check(&mut self) -> bool {
        let Some(Talk {
            source: Source::Lesson(lesson),
            checked,
            checking,
            ..
        }) = &mut self.talk
        else {
            return false;
        };
        let Some(slide) = lesson.slides.get(*checked) else {
            return false;
        };
        match checking
            .get_or_insert_with(|| Box::new(Rehearsal::new(slide.clone())))
            .work()
        {
            Ok(None) => {}
            Ok(Some(_)) => (*checked, *checking) = (*checked + 1, None),
            Err(problem) => {
                self.problem = Some(problem.at(slide_name(*checked, &slide.title)));
                (*checked, *checking) = (usize::MAX, None);
            }
        }
        true
    }
}

impl Talk {
    /// A slide on show has banners of its own, and is not covered by the check's.
    pub fn job(&self) -> Option<Job> {
        if let Some((rehearsal, _)) = &self.preparing {
            return Some(Job {
                name: "Setting the slide up",
                share: rehearsal.share(),
            });
        }
        let Source::Lesson(lesson) = &self.source else {
            return None;
        };
        let done = self.checked as f32
            + self
                .checking
                .as_ref()
                .map_or(0.0, |rehearsal| rehearsal.share());
        (self.checked < lesson.slides.len() && self.showing.is_none()).then(|| Job {
            name: "Checking the slides",
            share: done / lesson.slides.len() as f32,
        })
    }

    pub fn cancel(&mut self) {
        (self.checked, self.checking) = (usize::MAX, None);
        if self.preparing.take().is_some() {
            self.showing = Some(Err(Problem::new(
                "Its setting up was cancelled. R tries again.",
            )));
        }
    }
}
