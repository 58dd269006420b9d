//! Giving a lesson or practising: which page is up.

mod chooser;
mod marks;
mod own;
mod pages;
mod phone;
mod practice;
mod preparing;
mod script;
mod showing;

use std::rc::Rc;

use crate::documents::{Document, Drill, Lesson, PracticePlace, Spot};
use crate::formats::Problem;
use crate::labs::Station;
use crate::replay::Direction;
use crate::shell::Action;
use own::Own;
use practice::Practice;
use script::Rehearsal;
pub(crate) use script::Script;
use showing::Showing;

#[derive(Default)]
pub(super) struct Lessons {
    pub has_motion: bool,
    pub shows_notes: bool,
    pub problem: Option<Problem>,
    own: Own,
    /// `None` shows the list.
    talk: Option<Talk>,
}

struct Talk {
    source: Source,
    /// 0 is a lesson's aims, and the page after its last slide is its summary.
    page: usize,
    showing: Option<Result<Showing, Problem>>,
    /// The slide that will take that place.
    preparing: Option<(Box<Rehearsal>, Spot)>,
    /// How many slides have been run ahead, in search of mistakes, and the one being run.
    checked: usize,
    checking: Option<Box<Rehearsal>>,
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
    pub fn open(&mut self, lesson: Lesson, spot: Spot) {
        let built_in = lesson.name.and_then(Lesson::find);
        if built_in.is_none() {
            (self.own, self.talk) = (Own::of(lesson), None);
        }
        self.give(built_in, spot);
    }

    /// `None` is the user's own.
    pub fn give(&mut self, lesson: Option<&'static Lesson>, spot: Spot) {
        let Some(lesson) = lesson.cloned().map(Rc::new).or(self.own.lesson.clone()) else {
            return;
        };
        // The built-in ones are checked by a test.
        let checked = if lesson.name.is_some() { usize::MAX } else { 0 };
        self.begin(Source::Lesson(lesson), checked, spot);
    }

    pub fn practise(&mut self, drill: Drill, seed: u64) {
        self.resume_practice(PracticePlace {
            drill,
            seed,
            question: 1,
            marks: Default::default(),
        });
    }

    pub fn resume_practice(
        &mut self,
        PracticePlace {
            drill,
            seed,
            question,
            marks,
        }: PracticePlace,
    ) {
        let spot = Spot {
            is_revealed: marks.contains_key(&question),
            ..Spot::page(question)
        };
        self.begin(Source::Practice(Practice { drill, seed, marks }), 0, spot);
    }

    fn begin(&mut self, source: Source, checked: usize, spot: Spot) {
        self.close();
        self.talk = Some(Talk {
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
        self.talk.is_some()
    }

    pub fn close(&mut self) {
        self.set_edits_aside();
        self.talk = None;
    }

    pub fn go_to(&mut self, spot: Spot) {
        self.set_edits_aside();
        let (page, is_own) = (spot.page, self.shows_own());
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
        let mut edited = is_own.then(|| self.own.set_aside.remove(&page)).flatten();
        edited
            .iter_mut()
            .for_each(|showing| showing.is_revealed &= spot.is_revealed);
        talk.preparing = slide
            .filter(|_| edited.is_none())
            .map(|slide| (Box::new(Rehearsal::new(slide)), spot));
        (talk.page, talk.showing) = (page, edited.map(Ok));
        self.prepare_briefly();
    }

    /// A question takes two turns: one to ask, and one to answer. Returns whether anything changed.
    pub fn turn(&mut self, direction: Direction) -> bool {
        self.notice_a_look_ahead();
        let Some(page) = self.talk.as_ref().map(|talk| talk.page) else {
            // From the list, a clicker starts the first lesson.
            if direction == Direction::Forward {
                self.give(Lesson::built_in().first(), Spot::default());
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
            Direction::Forward => self.go_to(Spot::page(page + 1)),
            Direction::Back if is_revealed => self.go_to(Spot::page(page)),
            Direction::Back => {
                let is_practice = self.lesson().is_none();
                self.go_to(Spot {
                    page: page.saturating_sub(1),
                    is_revealed: !is_practice,
                    moment: None,
                });
                if is_practice && page > 1 {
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
        if !self.has_edits_on_show() {
            self.back_to_slide();
        }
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
        match (self.talk.as_ref().map(|talk| talk.page), self.showing()) {
            (_, Some(showing)) => showing.restore(has_motion),
            (Some(page), None) => self.go_to(Spot::page(page)),
            (None, None) => {}
        }
        self.prepare_briefly();
    }

    fn showing_ref(&self) -> Option<&Showing> {
        self.talk.as_ref()?.showing.as_ref()?.as_ref().ok()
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

/// What links and the address bar name.
impl Lessons {
    /// `None` if the slide on show has been changed, so that only its scene can say how it looks.
    pub fn document(&mut self) -> Option<Document> {
        let own = self.own.lesson.as_ref().filter(|_| self.talk.is_none());
        let lesson = Lesson::clone(self.lesson().or(own)?);
        let page = self.pages().map_or(0, |(page, _)| page);
        let spot = self
            .showing()
            .map_or(Some(Spot::page(page)), |showing| showing.spot(page))?;
        Some(Document::Lesson(Box::new(lesson), spot))
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn practice_place(&self) -> Option<PracticePlace> {
        let Talk {
            source: Source::Practice(Practice { drill, seed, marks }),
            page,
            ..
        } = self.talk.as_ref()?
        else {
            return None;
        };
        Some(PracticePlace {
            drill: *drill,
            seed: *seed,
            question: *page,
            marks: marks.clone(),
        })
    }

    /// The lesson on show, and the place to come back to after a reload.
    #[cfg(target_arch = "wasm32")]
    pub fn place(&self) -> Option<(Rc<Lesson>, Spot)> {
        let is_revealed = self
            .showing_ref()
            .is_some_and(|showing| showing.is_revealed);
        Some((
            self.lesson()?.clone(),
            Spot {
                page: self.pages()?.0,
                is_revealed,
                moment: None,
            },
        ))
    }
}
