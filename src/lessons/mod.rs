//! Giving a lesson or practising: which page is up.

mod by_hand;
mod chooser;
mod editor;
mod facts;
mod flaw;
mod marks;
mod own;
mod pages;
mod phone;
mod place;
mod practice;
mod prepared;
mod preparing;
mod rewording;
mod shown_slide;
mod slide_page;
mod words_page;

use std::rc::Rc;

use crate::action::Action;
use crate::documents::{Drill, Lesson, PracticePlace, Practised, Slide, Spot};
use crate::formats::Problem;
use crate::lab::{LabSession, Scene, preset_files};
use crate::language::t;
use crate::replay::Direction;
use own::Own;
#[cfg(any(test, target_arch = "wasm32"))]
pub(super) use place::Place;
use practice::{Practice, Questions};
pub(crate) use prepared::PreparedSlide;
use prepared::SlidePreparation;
use shown_slide::{ShownSlide, Vote};

#[derive(Default)]
pub(super) struct Lessons {
    pub has_motion: bool,
    pub shows_notes: bool,
    pub problem: Option<Problem>,
    own: Own,
    /// While the user's own lesson is being edited.
    editor: Option<editor::Editor>,
    /// `None` shows the list.
    open_lesson: Option<OpenLesson>,
}

struct OpenLesson {
    source: Source,
    /// 0 is a lesson's aims, and the page after its last slide is its summary.
    page: usize,
    showing: Option<Result<ShownSlide, Problem>>,
    /// The slide that will take that place.
    preparing: Option<(Box<SlidePreparation>, Spot)>,
    /// How many slides have been run ahead, in search of mistakes, and the one being run.
    checked: usize,
    checking: Option<Box<SlidePreparation>>,
}

enum Source {
    Lesson(Rc<Lesson>),
    Practice(Practice),
}

impl Source {
    fn slide(&self, page: usize) -> Option<Slide> {
        match self {
            Self::Lesson(lesson) => lesson.slides.get(page.checked_sub(1)?).cloned(),
            Self::Practice(practice) => Some(practice.slide(page)),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub is_presenting: bool,
    pub is_unfolded: bool,
    pub is_editing: bool,
}

#[derive(Default)]
pub(super) struct Reply {
    pub action: Option<Action>,
    pub wants_to_steer: bool,
}

/// Moving through a lesson.
impl Lessons {
    pub fn open(&mut self, lesson: Lesson, spot: Spot) {
        let built_in = lesson.name.and_then(Lesson::find);
        if built_in.is_none() {
            (self.own, self.open_lesson, self.editor) = (Own::of(lesson), None, None);
        }
        self.give(built_in, spot);
    }

    /// `None` is the user's own.
    pub fn give(&mut self, lesson: Option<&'static Lesson>, spot: Spot) {
        let Some(lesson) = lesson.cloned().map(Rc::new).or(self.own.lesson.clone()) else {
            return;
        };
        // The built-in ones are checked by a test, and the editor flags its own.
        let checked = if lesson.name.is_some() || self.own.is_made_here() {
            usize::MAX
        } else {
            0
        };
        self.begin(Source::Lesson(lesson), checked, spot);
    }

    pub fn practise(&mut self, drill: Drill, seed: u64) {
        self.begin_practice(Practice::new(Questions::Fresh { drill, seed }), 1);
    }

    pub fn trace_by_hand(&mut self, scene: &Scene) -> Result<(), Problem> {
        self.begin_practice(Practice::new(Questions::tracing(scene)?), 1);
        Ok(())
    }

    pub fn resume_practice(&mut self, place: PracticePlace) -> Result<(), Problem> {
        let questions = match place.practised {
            Practised::Fresh { drill, seed } => Questions::Fresh { drill, seed },
            Practised::ByHand(scene) => Questions::tracing(&scene)?,
        };
        let practice = Practice {
            questions,
            marks: place.marks,
            wrong_picks: place.wrong_picks,
        };
        self.begin_practice(practice, place.question);
        Ok(())
    }

    fn begin_practice(&mut self, mut practice: Practice, page: usize) {
        let last = practice.last_page();
        practice.marks.retain(|&question, _| question < last);
        self.begin(Source::Practice(practice), 0, Spot::page(page));
    }

    fn practice(&self) -> Option<&Practice> {
        match &self.open_lesson.as_ref()?.source {
            Source::Lesson(_) => None,
            Source::Practice(practice) => Some(practice),
        }
    }

    fn begin(&mut self, source: Source, checked: usize, spot: Spot) {
        self.close();
        self.open_lesson = Some(OpenLesson {
            source,
            page: 0,
            showing: None,
            preparing: None,
            checked,
            checking: None,
        });
        self.go_to(spot);
    }

    pub fn is_under_way(&self) -> bool {
        self.open_lesson.is_some()
    }

    pub fn close(&mut self) {
        self.stop_editing();
        self.set_edits_aside();
        self.open_lesson = None;
    }

    pub fn go_to(&mut self, mut spot: Spot) {
        self.leave_the_edited_page();
        self.set_edits_aside();
        let (page, is_own) = (spot.page, self.shows_own());
        // A slide looks the same in the editor, in front of the room and once it is reopened.
        let is_lenient = self.lesson().is_some();
        let Some(open_lesson) = &mut self.open_lesson else {
            return;
        };
        let page = match &open_lesson.source {
            Source::Practice(practice) => page.clamp(1, practice.last_page()),
            Source::Lesson(lesson) => page.min(lesson.slides.len() + 1),
        };
        if let Source::Practice(practice) = &open_lesson.source {
            spot.is_revealed = practice.marks.contains_key(&page);
        }
        let slide = open_lesson.source.slide(page);
        let mut edited = is_own.then(|| self.own.set_aside.remove(&page)).flatten();
        edited
            .iter_mut()
            .for_each(|showing| showing.is_revealed &= spot.is_revealed);
        open_lesson.preparing = slide.filter(|_| edited.is_none()).map(|slide| {
            (
                Box::new(SlidePreparation::new(slide).lenient(is_lenient)),
                spot,
            )
        });
        (open_lesson.page, open_lesson.showing) = (page, edited.map(Ok));
        self.prepare_briefly();
    }

    /// A question takes two turns: one to ask, and one to answer. Returns whether anything changed.
    pub fn turn(&mut self, direction: Direction) -> bool {
        self.notice_a_look_ahead();
        let Some(page) = self
            .open_lesson
            .as_ref()
            .map(|open_lesson| open_lesson.page)
        else {
            // From the list, a clicker starts the first lesson.
            if direction == Direction::Forward {
                self.give(Lesson::built_in().first(), Spot::default());
            }
            return self.open_lesson.is_some();
        };
        let (is_editing, is_over) = (self.is_editing_on_show(), self.is_on_its_last_page());
        let is_practice = self.practice().is_some();
        let showing = self.showing().filter(|_| !is_editing);
        let (asks, is_revealed) = showing.map_or((false, false), |showing| {
            (showing.open_question().is_some(), showing.is_revealed)
        });
        match direction {
            Direction::Forward if asks => self.reveal(None),
            Direction::Forward if is_over => return false,
            Direction::Forward => self.go_to(Spot::page(page + 1)),
            // In practice, a question stays as it was answered.
            Direction::Back if is_revealed && !is_practice => self.go_to(Spot::page(page)),
            Direction::Back => self.go_to(Spot {
                is_revealed: !is_editing,
                ..Spot::page(page.saturating_sub(1))
            }),
        }
        true
    }

    fn is_on_its_last_page(&self) -> bool {
        let last = self
            .pages()
            .map(|(_, last)| last)
            .or(self.practice().map(Practice::last_page));
        self.open_lesson
            .as_ref()
            .is_some_and(|open_lesson| Some(open_lesson.page) == last)
    }

    /// Whether the page has a question, or is still being set up and may turn out to have one.
    pub fn may_ask(&self) -> bool {
        let is_preparing = |open_lesson: &OpenLesson| open_lesson.preparing.is_some();
        let asks = |showing: &ShownSlide| showing.prepared.question.is_some();
        self.open_lesson.as_ref().is_some_and(is_preparing) || self.showing_ref().is_some_and(asks)
    }

    pub fn show_the_answer(&mut self) {
        self.reveal(None);
    }

    #[cfg(test)]
    pub fn vote_for(&mut self, choice: usize) {
        self.reveal(Some(Vote::Choice(choice)));
    }

    fn reveal(&mut self, vote: Option<Vote>) {
        self.notice_a_look_ahead();
        let Some(OpenLesson {
            source,
            page,
            showing: Some(Ok(showing)),
            ..
        }) = &mut self.open_lesson
        else {
            return;
        };
        let Some(question) = showing.open_question() else {
            return;
        };
        if let Source::Practice(practice) = source {
            practice.mark(*page, question, vote.as_ref());
        }
        (showing.is_revealed, showing.vote) = (true, vote);
        if !self.has_edits_on_show() {
            self.back_to_slide();
        }
    }

    /// Stepping past a question gives its answer away, and trying other settings may. Neither scores.
    pub fn notice_a_look_ahead(&mut self) {
        if self.is_editing_on_show() {
            return;
        }
        let Some(OpenLesson {
            source,
            page,
            showing: Some(Ok(showing)),
            ..
        }) = &mut self.open_lesson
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
        showing.takes_any_pick = matches!(source, Source::Practice(_));
    }

    pub fn back_to_slide(&mut self) {
        self.notice_a_look_ahead();
        let has_motion = self.has_motion;
        match (
            self.open_lesson
                .as_ref()
                .map(|open_lesson| open_lesson.page),
            self.showing(),
        ) {
            (_, Some(showing)) => showing.restore(has_motion),
            (Some(page), None) => self.go_to(Spot::page(page)),
            (None, None) => {}
        }
        self.prepare_briefly();
    }

    fn showing_ref(&self) -> Option<&ShownSlide> {
        self.open_lesson.as_ref()?.showing.as_ref()?.as_ref().ok()
    }

    fn showing(&mut self) -> Option<&mut ShownSlide> {
        self.open_lesson.as_mut()?.showing.as_mut()?.as_mut().ok()
    }

    pub fn session(&mut self) -> Option<&mut LabSession> {
        self.showing()
            .filter(|showing| !showing.slide.is_only_words())
            .map(|showing| &mut showing.session)
    }

    fn lesson(&self) -> Option<&Rc<Lesson>> {
        match &self.open_lesson.as_ref()?.source {
            Source::Lesson(lesson) => Some(lesson),
            Source::Practice(_) => None,
        }
    }

    /// The page on show, and the last one.
    pub fn pages(&self) -> Option<(usize, usize)> {
        Some((
            self.open_lesson.as_ref()?.page,
            self.lesson()?.slides.len() + 1,
        ))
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
        if asks && !self.is_editing() && self.practice().and_then(Practice::trace).is_none() {
            t!("lesson-title-of-a-question")
        } else {
            self.title()
        }
    }

    pub fn title(&self) -> &str {
        match self.lesson() {
            Some(lesson) => &lesson.title,
            None if let Some(trace) = self.practice().and_then(Practice::trace) => {
                preset_files::in_current_language(&trace.source.title)
            }
            None if self.open_lesson.is_some() => t!("lesson-title-of-practice"),
            None => t!("lesson-title-of-the-list"),
        }
    }
}
