//! A lesson or practice that is under way: which page is up, and whether its question is answered.

use std::rc::Rc;

use super::practice::Practice;
use super::prepared::SlidePreparation;
use super::shown_slide::{ShownSlide, SlideState, Vote};
use crate::documents::{Lesson, Slide, Spot};
use crate::formats::Problem;
use crate::lab::LabSession;

pub(super) struct OpenLesson {
    pub source: Source,
    pub has_motion: bool,
    /// 0 is a lesson's aims, and the page after its last slide is its summary.
    pub page: usize,
    pub showing: Option<Result<ShownSlide, Problem>>,
    /// The slide that will take that place.
    pub preparing: Option<(Box<SlidePreparation>, Spot)>,
    /// How many slides have been run ahead, in search of mistakes, and the one being run.
    pub checked: usize,
    pub checking: Option<Box<SlidePreparation>>,
}

pub(super) enum Source {
    Lesson(Rc<Lesson>),
    Practice(Practice),
}

impl Source {
    pub fn slide(&self, page: usize) -> Option<Slide> {
        match self {
            Self::Lesson(lesson) => lesson.slides.get(page.checked_sub(1)?).cloned(),
            Self::Practice(practice) => Some(practice.slide(page)),
        }
    }
}

impl OpenLesson {
    pub fn lesson(&self) -> Option<&Rc<Lesson>> {
        match &self.source {
            Source::Lesson(lesson) => Some(lesson),
            Source::Practice(_) => None,
        }
    }

    pub fn practice(&self) -> Option<&Practice> {
        match &self.source {
            Source::Lesson(_) => None,
            Source::Practice(practice) => Some(practice),
        }
    }

    pub fn is_own(&self) -> bool {
        self.lesson().is_some_and(|lesson| lesson.name.is_none())
    }

    pub fn last_page(&self) -> usize {
        match &self.source {
            Source::Lesson(lesson) => lesson.slides.len() + 1,
            Source::Practice(practice) => practice.last_page(),
        }
    }

    pub fn shown(&self) -> Option<&ShownSlide> {
        self.showing.as_ref()?.as_ref().ok()
    }

    pub fn shown_mut(&mut self) -> Option<&mut ShownSlide> {
        self.showing.as_mut()?.as_mut().ok()
    }

    pub fn session(&mut self) -> Option<&mut LabSession> {
        let shown = self.shown_mut()?;
        (!shown.slide.is_only_words()).then_some(&mut shown.session)
    }

    pub fn asks(&self) -> bool {
        self.shown().and_then(ShownSlide::open_question).is_some()
    }

    /// Whether going back to the slide on show would drop what was made by hand.
    pub fn has_edits_on_show(&self) -> bool {
        let has_edits = |shown: &ShownSlide| shown.session.has_unsaved_edits();
        self.is_own() && self.shown().is_some_and(has_edits)
    }

    /// `edited` is the page's slide as it was left, which comes back in place of a fresh one.
    pub fn go_to(&mut self, mut spot: Spot, mut edited: Option<ShownSlide>) {
        self.page = spot.page.min(self.last_page());
        if let Source::Practice(practice) = &self.source {
            self.page = self.page.max(1);
            spot.is_revealed = practice.marks.contains_key(&self.page);
        }
        if let Some(edited) = edited.as_mut().filter(|_| !spot.is_revealed) {
            edited.state = SlideState::AsOpened;
        }
        // A slide looks the same in the editor, in front of the room and once it is reopened.
        let is_lenient = self.lesson().is_some();
        let prepare = |slide| Box::new(SlidePreparation::new(slide).lenient(is_lenient));
        let fresh = self.source.slide(self.page).filter(|_| edited.is_none());
        (self.preparing, self.showing) = (fresh.map(prepare).zip(Some(spot)), edited.map(Ok));
        self.prepare_briefly();
    }

    pub fn reveal(&mut self, vote: Option<Vote>) {
        self.notice_a_look_ahead();
        if let Some(Ok(shown)) = &mut self.showing
            && let Some(question) = shown.open_question()
        {
            if let Source::Practice(practice) = &mut self.source {
                practice.mark(self.page, question, vote.as_ref());
            }
            shown.state = vote.map_or(SlideState::Revealed, SlideState::Answered);
            if !self.has_edits_on_show() {
                self.back_to_slide();
            }
        }
    }

    /// Stepping past a question gives its answer away, and trying other settings may. Neither scores.
    pub fn notice_a_look_ahead(&mut self) {
        let Some(Ok(shown)) = &mut self.showing else {
            return;
        };
        let has_looked = shown.has_looked_ahead();
        if let Source::Practice(practice) = &mut self.source
            && (has_looked || shown.is_edited())
        {
            practice.marks.entry(self.page).or_insert(None);
        }
        if has_looked {
            shown.state = SlideState::Revealed;
        }
    }

    pub fn back_to_slide(&mut self) {
        match &mut self.showing {
            Some(Ok(shown)) => shown.restore(self.has_motion),
            _ => self.go_to(Spot::page(self.page), None),
        }
        self.prepare_briefly();
    }
}
