//! The user's own lesson, and the changes to slides that saving it must keep.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::prepared::PreparedSlide;
use super::shown_slide::ShownSlide;
use super::{Lessons, Source};
use crate::documents::{Document, Lesson, Slide, Spot, as_a_slides, slide_name};
use crate::formats::Problem;
use crate::language::t;

#[derive(Default)]
pub(super) struct Own {
    /// Opened from a file or a link, or made in the window.
    pub lesson: Option<Rc<Lesson>>,
    is_unsaved: bool,
    /// By page, the slides that were edited by hand and then left.
    pub set_aside: BTreeMap<usize, ShownSlide>,
    /// What the file that is being written holds.
    being_saved: Option<Lesson>,
    /// How often it has been changed in the window.
    revision: u64,
    pub history: super::editor::History,
}

impl Own {
    pub fn of(lesson: Lesson) -> Self {
        Self {
            lesson: Some(Rc::new(lesson)),
            ..Self::default()
        }
    }

    pub fn is_made_here(&self) -> bool {
        self.revision > 0
    }
}

impl Lessons {
    pub fn own_title(&self) -> Option<&str> {
        self.own.lesson.as_ref().map(|lesson| &*lesson.title)
    }

    pub fn shows_own(&self) -> bool {
        self.lesson().is_some_and(|lesson| lesson.name.is_none())
    }

    /// Whether going back to the slide on show would drop what was made by hand.
    pub fn has_edits_on_show(&self) -> bool {
        self.shows_own()
            && self
                .showing_ref()
                .is_some_and(|showing| showing.session.has_unsaved_edits())
    }

    /// Call it on each pass outside a presentation.
    pub fn notice_preparation(&mut self) {
        let has_edits = self.has_edits_on_show();
        self.showing()
            .into_iter()
            .for_each(|showing| showing.was_prepared = has_edits);
    }

    /// What is drawn in front of the room is scratch, unlike what was drawn beforehand.
    pub fn has_prepared_edits_on_show(&self) -> bool {
        self.has_edits_on_show()
            && self
                .showing_ref()
                .is_some_and(|showing| showing.was_prepared)
    }

    /// Call it before the slide on show is replaced.
    pub(super) fn set_edits_aside(&mut self) {
        if self.has_edits_on_show()
            && let Some(open_lesson) = &mut self.open_lesson
            && let Some(Ok(showing)) = open_lesson.showing.take()
        {
            self.own.set_aside.insert(open_lesson.page, showing);
        }
    }

    /// Refuses a slide that could not be shown.
    pub fn check_new(slide: &Slide) -> Result<(), Problem> {
        PreparedSlide::or_flaw(slide)
            .map(drop)
            .map_err(|flaw| flaw.on_screen())
    }

    /// After the slide that is being edited, or else at the end. Returns its number.
    pub fn add(&mut self, title: &str, slide: Slide) -> Result<usize, Problem> {
        Self::check_new(&slide)?;
        if self.is_editing() {
            return self.insert_slide(slide);
        }
        let mut lesson = self
            .own
            .lesson
            .as_deref()
            .cloned()
            .unwrap_or_else(|| Lesson::empty(title));
        lesson.insert(usize::MAX, slide)?;
        let count = lesson.slides.len();
        self.own
            .history
            .remember(self.own.lesson.clone(), count - 1, None);
        self.revise_own(lesson.into());
        Ok(count)
    }

    pub(super) fn revise_own(&mut self, lesson: Rc<Lesson>) {
        self.adopt(lesson);
        (self.own.is_unsaved, self.own.revision) = (true, self.own.revision + 1);
    }

    fn adopt(&mut self, lesson: Rc<Lesson>) {
        let is_on_show = self.shows_own();
        if let Some(open_lesson) = self.open_lesson.as_mut().filter(|_| is_on_show) {
            open_lesson.source = Source::Lesson(lesson.clone());
        }
        self.own.lesson = Some(lesson);
    }

    /// The changed slides of the user's own lesson, or of the built-in one on show, by page.
    fn changed_slides(&mut self, of_own: bool) -> Vec<(usize, &mut ShownSlide)> {
        let is_on_show = of_own == self.shows_own();
        let on_show = self
            .open_lesson
            .as_mut()
            .filter(|_| is_on_show)
            .and_then(|open_lesson| {
                Some((
                    open_lesson.page,
                    open_lesson.showing.as_mut()?.as_mut().ok()?,
                ))
            });
        let aside = self
            .own
            .set_aside
            .iter_mut()
            .filter(|_| of_own)
            .map(|(&page, showing)| (page, showing));
        aside
            .chain(on_show.filter(|(_, showing)| showing.is_changed()))
            .collect()
    }

    /// The lesson on show, or else the user's own, with each changed slide in it. Also returns
    /// what the user should be told.
    pub fn document_to_save(&mut self) -> Result<(Document, String), Problem> {
        self.keep_the_changed_scene();
        if let Some(trace) = self.practice().and_then(super::Practice::trace) {
            return Ok((trace.source.clone().into(), String::new()));
        }
        let on_show = self.lesson().cloned();
        if let Some(session) = self.session().filter(|_| on_show.is_none()) {
            return Ok((session.scene().into(), String::new()));
        }
        let lesson = on_show
            .or(self.own.lesson.clone())
            .ok_or(Problem::new(t!("lesson-open-one-first")))?;
        let (mut lesson, mut remark) = (Lesson::clone(&lesson), String::new());
        let is_own = lesson.name.is_none();
        for (page, showing) in self.changed_slides(is_own) {
            let slide = Slide {
                scene: showing.changed_scene(),
                ..showing.slide.clone()
            };
            let name = slide_name(page - 1, &slide.title);
            remark.push(' ');
            remark += &match Self::check_new(&slide) {
                Ok(()) => {
                    (lesson.name, lesson.slides[page - 1].scene) = (None, slide.scene);
                    t!("lesson-saved-with-changes", name)
                }
                Err(why) => {
                    append(&mut lesson, showing)?;
                    t!(
                        "lesson-saved-as-new-slide",
                        number = lesson.slides.len(),
                        name,
                        why = why.to_string()
                    )
                }
            };
        }
        self.own.being_saved = is_own.then(|| lesson.clone());
        Ok((lesson.into(), remark))
    }

    /// For the rescue copy, which has no time to check that an edit suits its slide.
    pub fn unsaved(&mut self) -> Vec<Document> {
        let Some(own) = self
            .own
            .lesson
            .clone()
            .filter(|_| self.unsaved_edits().is_some())
        else {
            return Vec::new();
        };
        let (mut lesson, mut documents) = (Lesson::clone(&own), Vec::new());
        for (_, showing) in self.changed_slides(true) {
            if showing.session.has_unsaved_edits() && append(&mut lesson, showing).is_err() {
                documents.push(showing.session.scene().into());
            }
        }
        documents.push(lesson.into());
        documents
    }

    /// A number that changes with each edit.
    pub fn unsaved_edits(&self) -> Option<u64> {
        let on_show = self.showing_ref().filter(|_| self.has_edits_on_show());
        let edited = self.own.set_aside.values().chain(on_show);
        let edits: u64 = edited
            .map(|showing| showing.session.lab.stamps().by_hand)
            .sum();
        self.own.lesson.as_ref()?;
        (self.own.is_unsaved || edits > 0).then_some(self.own.revision + (edits << 32))
    }

    pub fn mark_as_saved(&mut self) {
        let Some(lesson) = self.own.being_saved.take() else {
            return;
        };
        self.adopt(lesson.into());
        self.own.is_unsaved = false;
        self.own.set_aside.clear();
        if self.shows_own()
            && let Some(open_lesson) = &mut self.open_lesson
            && open_lesson
                .showing
                .take_if(|showing| showing.as_ref().is_ok_and(ShownSlide::is_changed))
                .is_some()
        {
            let page = open_lesson.page;
            self.go_to(Spot::page(page));
        }
    }

    pub fn mark_as_unsaved(&mut self) {
        self.own.is_unsaved = true;
    }
}

/// Adds the moment on show as a last slide.
fn append(lesson: &mut Lesson, showing: &mut ShownSlide) -> Result<(), Problem> {
    let scene = as_a_slides(showing.session.scene());
    let slide = Slide {
        title: t!("lesson-changed-slide").into(),
        show: showing.slide.show.clone(),
        ..Slide::of(scene)
    };
    lesson.insert(usize::MAX, slide)
}
