//! Giving a lesson or practising: which page is up, and the user's own lesson.

mod chooser;
mod marks;
mod pages;
mod practice;
mod script;
mod showing;

use std::rc::Rc;
use std::time::Duration;

use super::action::Action;
use super::station::Station;
use crate::files::{Document, Lesson, Problem, Slide, slide_name};
use crate::replay::Direction;
pub(crate) use practice::Drill;
use practice::Practice;
pub(crate) use script::Script;
use showing::Showing;

#[derive(Default)]
pub(super) struct Lessons {
    pub has_motion: bool,
    pub shows_notes: bool,
    pub problem: Option<Problem>,
    /// Opened from a file or a link, or made in the window.
    own: Option<Rc<Lesson>>,
    own_is_unsaved: bool,
    /// `None` shows the list.
    talk: Option<Talk>,
}

struct Talk {
    source: Source,
    /// 0 is a lesson's aims, and the page after its last slide is its summary.
    page: usize,
    showing: Option<Result<Showing, Problem>>,
    /// How many slides have been run ahead, in search of mistakes.
    rehearsed: usize,
}

enum Source {
    Lesson(Rc<Lesson>),
    Practice(Practice),
}

#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub is_presenting: bool,
    pub is_unfolded: bool,
}

#[derive(Default)]
pub(super) struct Reply {
    pub action: Option<Action>,
    pub wants_to_steer: bool,
}

/// Moving through a lesson.
impl Lessons {
    pub fn open(&mut self, lesson: Lesson, page: usize) {
        let built_in = lesson.name.and_then(Lesson::find);
        if built_in.is_none() {
            (self.own, self.own_is_unsaved) = (Some(Rc::new(lesson)), false);
        }
        self.give(built_in, page);
    }

    /// `None` is the user's own.
    pub fn give(&mut self, lesson: Option<&'static Lesson>, page: usize) {
        let Some(lesson) = lesson.cloned().map(Rc::new).or(self.own.clone()) else {
            return;
        };
        // The built-in ones are rehearsed by a test.
        let rehearsed = if lesson.name.is_some() {
            lesson.slides.len()
        } else {
            0
        };
        self.talk = Some(Talk {
            source: Source::Lesson(lesson),
            page,
            showing: None,
            rehearsed,
        });
        self.go_to(page);
    }

    pub fn practise(&mut self, drill: Drill, seed: u64) {
        let source = Source::Practice(Practice {
            drill,
            seed,
            marks: Default::default(),
        });
        self.talk = Some(Talk {
            source,
            page: 1,
            showing: None,
            rehearsed: 0,
        });
        self.go_to(1);
    }

    pub fn close(&mut self) {
        self.talk = None;
    }

    pub fn go_to(&mut self, page: usize) {
        let Some(talk) = &mut self.talk else { return };
        let (page, slide) = match &talk.source {
            Source::Practice(practice) => (page.max(1), Some(practice.slide(page.max(1)))),
            Source::Lesson(lesson) => (
                page.min(lesson.slides.len() + 1),
                page.checked_sub(1)
                    .and_then(|index| lesson.slides.get(index))
                    .cloned(),
            ),
        };
        let show = |slide: Slide| {
            let name = slide_name(page - 1, &slide.title);
            Showing::new(slide, self.has_motion).map_err(|problem| problem.at(name))
        };
        (talk.page, talk.showing) = (page, slide.map(show));
    }

    /// A question takes two turns: one to ask, and one to answer. Returns whether anything changed.
    pub fn turn(&mut self, direction: Direction) -> bool {
        self.notice_a_look_ahead();
        let Some(page) = self.talk.as_ref().map(|talk| talk.page) else {
            // From the list, a clicker starts the first lesson.
            if direction == Direction::Forward {
                self.give(Lesson::built_in().first(), 0);
            }
            return self.talk.is_some();
        };
        let showing = self.showing();
        let (asks, is_revealed) = showing.map_or((false, false), |showing| {
            (showing.open_question().is_some(), showing.is_revealed)
        });
        match direction {
            Direction::Forward if asks => self.reveal(None),
            Direction::Forward if self.pages().is_some_and(|(_, last)| page == last) => {
                return false;
            }
            Direction::Forward => self.go_to(page + 1),
            Direction::Back if is_revealed => self.go_to(page),
            Direction::Back => {
                self.go_to(page.saturating_sub(1));
                if self.talk.as_ref().is_some_and(|talk| talk.page < page) {
                    self.reveal(None);
                }
            }
        }
        true
    }

    pub fn reveal(&mut self, vote: Option<usize>) {
        self.notice_a_look_ahead();
        let Some(Talk {
            source,
            page,
            showing: Some(Ok(showing)),
            ..
        }) = &mut self.talk
        else {
            return;
        };
        let Some(answer) = showing.open_question().map(|question| question.answer) else {
            return;
        };
        if let Source::Practice(practice) = source {
            practice
                .marks
                .entry(*page)
                .or_insert(vote.map(|vote| vote == answer));
        }
        (showing.is_revealed, showing.vote) = (true, vote);
        self.back_to_slide();
    }

    /// Stepping past a question gives its answer away, and trying other settings may. Neither scores.
    pub fn notice_a_look_ahead(&mut self) {
        let Some(Talk {
            source,
            page,
            showing: Some(Ok(showing)),
            ..
        }) = &mut self.talk
        else {
            return;
        };
        let has_looked = showing.has_looked_ahead();
        if let Source::Practice(practice) = source
            && (has_looked || showing.is_edited())
        {
            practice.marks.entry(*page).or_insert(None);
        }
        showing.is_revealed |= has_looked;
    }

    pub fn back_to_slide(&mut self) {
        self.notice_a_look_ahead();
        let has_motion = self.has_motion;
        self.problem = self
            .showing()
            .and_then(|showing| showing.restore(has_motion).err());
    }

    /// Runs one more slide ahead, so that a mistake shows before the lecture. Returns whether there was one to run.
    pub fn rehearse(&mut self) -> bool {
        let Some(Talk {
            source: Source::Lesson(lesson),
            rehearsed,
            ..
        }) = &mut self.talk
        else {
            return false;
        };
        let Some(slide) = lesson.slides.get(*rehearsed) else {
            return false;
        };
        // A heavy slide would hold the window up, so it waits for its turn.
        let is_light = Station::new(&slide.scene, false).settle_within(Duration::ZERO);
        if let Some(Err(problem)) = is_light.then(|| Script::of(slide)) {
            self.problem = Some(problem.at(slide_name(*rehearsed, &slide.title)));
            *rehearsed = lesson.slides.len();
        }
        *rehearsed += 1;
        true
    }

    fn showing(&mut self) -> Option<&mut Showing> {
        self.talk.as_mut()?.showing.as_mut()?.as_mut().ok()
    }

    pub fn station(&mut self) -> Option<&mut Station> {
        self.showing().map(|showing| &mut showing.station)
    }

    fn lesson(&self) -> Option<&Rc<Lesson>> {
        match &self.talk.as_ref()?.source {
            Source::Lesson(lesson) => Some(lesson),
            Source::Practice(_) => None,
        }
    }

    /// The page on show, and the last one.
    pub fn pages(&self) -> Option<(usize, usize)> {
        Some((self.talk.as_ref()?.page, self.lesson()?.slides.len() + 1))
    }

    pub fn presses(&self) -> u64 {
        self.lesson().map_or(0, |lesson| {
            lesson.slides.len() + lesson.question_count() + 1
        }) as u64
    }

    /// A title might answer the question that is up.
    pub fn title_on_show(&mut self) -> &str {
        let asks = self
            .showing()
            .is_some_and(|showing| showing.open_question().is_some());
        if asks { "A question" } else { self.title() }
    }

    pub fn title(&self) -> &str {
        match self.lesson() {
            Some(lesson) => &lesson.title,
            None if self.talk.is_some() => "Practice",
            None => "All lessons, and practice",
        }
    }
}

/// The user's own lesson.
impl Lessons {
    pub fn own_title(&self) -> Option<&str> {
        self.own.as_ref().map(|lesson| &*lesson.title)
    }

    /// Refuses a slide that could not be shown. Returns how many the lesson now has.
    pub fn add(&mut self, title: &str, slide: Slide) -> Result<usize, Problem> {
        Script::of(&slide)?;
        let is_on_show = self.lesson().is_some_and(|lesson| lesson.name.is_none());
        let own = self
            .own
            .get_or_insert_with(|| Rc::new(Lesson::empty(title)));
        Rc::make_mut(own).add(title, slide)?;
        self.own_is_unsaved = true;
        if let Some(talk) = self.talk.as_mut().filter(|_| is_on_show) {
            talk.source = Source::Lesson(own.clone());
        }
        Ok(own.slides.len())
    }

    pub fn document(&self) -> Option<Document> {
        let own = self.own.as_ref().filter(|_| self.talk.is_none());
        let page = self.pages().map_or(0, |(page, _)| page);
        Some(Document::Lesson(
            Lesson::clone(self.lesson().or(own)?),
            page,
        ))
    }

    pub fn unsaved(&self) -> Option<Document> {
        let own = self.own.as_deref().filter(|_| self.own_is_unsaved)?;
        Some(Document::Lesson(own.clone(), 0))
    }

    pub fn unsaved_edits(&self) -> Option<u64> {
        let own = self.own.as_ref().filter(|_| self.own_is_unsaved)?;
        Some(own.slides.len() as u64)
    }

    pub fn mark_as_saved(&mut self) {
        self.own_is_unsaved = false;
    }

    pub fn mark_as_unsaved(&mut self) {
        self.own_is_unsaved = true;
    }
}
