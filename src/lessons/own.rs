//! The user's own lesson, and the changes to slides that saving it must keep.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Lessons;
use super::editor::Field;
use super::open_lesson::{OpenLesson, Source};
use super::prepared::PreparedSlide;
use super::shown_slide::ShownSlide;
use crate::documents::{Document, Lesson, Slide, Spot, as_a_slides, slide_name};
use crate::formats::Problem;
use crate::language::t;
use crate::replay::{Direction, UndoStack};

const MOST_UNDONE: usize = 100;

pub(super) struct Own {
    /// Opened from a file or a link, or made in the window.
    pub lesson: Rc<Lesson>,
    is_unsaved: bool,
    /// By page, the slides that were edited by hand and then left.
    pub set_aside: BTreeMap<usize, ShownSlide>,
    /// What the file that is being written holds.
    being_saved: Option<Lesson>,
    /// How often it has been changed in the window.
    pub revision: u64,
    /// Whole copies, each with the page that was on show.
    history: UndoStack<(Rc<Lesson>, usize)>,
    /// All that is typed into one field in one go is undone together.
    typing: Option<(usize, Field)>,
}

impl Own {
    pub fn of(lesson: Lesson) -> Self {
        Self {
            lesson: Rc::new(lesson),
            is_unsaved: false,
            set_aside: BTreeMap::new(),
            being_saved: None,
            revision: 0,
            history: UndoStack::default(),
            typing: None,
        }
    }

    pub fn is_made_here(&self) -> bool {
        self.revision > 0
    }

    /// Every change to the lesson comes through here. `page` is the one that Undo shows.
    pub fn change(
        &mut self,
        page: usize,
        typed_into: Option<Field>,
        change: impl FnOnce(&mut Lesson),
    ) {
        let mut lesson = Lesson::clone(&self.lesson);
        change(&mut lesson);
        if lesson != *self.lesson {
            let typing = typed_into.map(|field| (page, field));
            let goes_on = typing.is_some() && self.typing == typing;
            let old = std::mem::replace(&mut self.lesson, lesson.into());
            self.history.keep((old, page), MOST_UNDONE, |_, _| goes_on);
            self.history.forget_redo();
            (self.typing, self.is_unsaved, self.revision) = (typing, true, self.revision + 1);
        }
    }

    /// Undoes or redoes a change. Returns the page to show.
    pub fn revise(&mut self, direction: Direction, page: usize) -> Option<usize> {
        let mut now = (self.lesson.clone(), page);
        self.history.travel(direction, &mut now).then(|| {
            (self.lesson, self.is_unsaved, self.revision) = (now.0, true, self.revision + 1);
            now.1
        })
    }

    /// Call it before the slide on show is replaced.
    pub fn set_edits_aside(&mut self, open: &mut OpenLesson) {
        if open.has_edits_on_show()
            && let Some(Ok(shown)) = open.showing.take()
        {
            self.set_aside.insert(open.page, shown);
        }
    }

    /// Shows a page of the lesson as it now is.
    pub fn go_to(&mut self, open: &mut OpenLesson, spot: Spot) {
        self.set_edits_aside(open);
        open.source = Source::Lesson(self.lesson.clone());
        open.go_to(spot, self.set_aside.remove(&spot.page));
    }
}

impl Lessons {
    pub fn own_lesson(&self) -> Option<&Lesson> {
        self.own.as_ref().map(|own| &*own.lesson)
    }

    pub fn own_title(&self) -> Option<&str> {
        self.own_lesson().map(|lesson| &*lesson.title)
    }

    pub(super) fn own_on_show(&mut self) -> Option<(&mut Own, &mut OpenLesson)> {
        let open = self.open_lesson.as_mut().filter(|open| open.is_own());
        self.own.as_mut().zip(open)
    }

    pub fn shows_own(&self) -> bool {
        self.open_lesson.as_ref().is_some_and(OpenLesson::is_own)
    }

    pub fn has_edits_on_show(&self) -> bool {
        self.open_lesson.iter().any(OpenLesson::has_edits_on_show)
    }

    /// Call it on each pass outside a presentation.
    pub fn notice_preparation(&mut self) {
        let has_edits = self.has_edits_on_show();
        if let Some(shown) = self.open_lesson.as_mut().and_then(OpenLesson::shown_mut) {
            shown.was_prepared = has_edits;
        }
    }

    /// What is drawn in front of the room is scratch, unlike what was drawn beforehand.
    pub fn has_prepared_edits_on_show(&self) -> bool {
        self.has_edits_on_show() && self.shown().is_some_and(|showing| showing.was_prepared)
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
        if let Some(mut editor) = self.editor() {
            return editor.insert_slide(slide);
        }
        let mut lesson = self.own_lesson().cloned().unwrap_or(Lesson::empty(title));
        lesson.insert(usize::MAX, slide)?;
        let count = lesson.slides.len();
        match &mut self.own {
            Some(own) => own.change(count - 1, None, |old| *old = lesson),
            // Undo stops at the first slide, since a lesson needs one.
            None => {
                self.own = Some(Own {
                    is_unsaved: true,
                    revision: 1,
                    ..Own::of(lesson)
                })
            }
        }
        if let Some((own, open)) = self.own_on_show() {
            open.source = Source::Lesson(own.lesson.clone());
        }
        Ok(count)
    }

    /// The changed slides of the user's own lesson, or of the built-in one on show, by page.
    fn changed_slides(&mut self, of_own: bool) -> Vec<(usize, &mut ShownSlide)> {
        let own = self.own.iter_mut().filter(|_| of_own);
        let aside = own.flat_map(|own| &mut own.set_aside);
        let open = self
            .open_lesson
            .as_mut()
            .filter(|open| open.is_own() == of_own);
        let on_show = open.and_then(|open| Some((open.page, open.shown_mut()?)));
        (aside.map(|(&page, shown)| (page, shown)))
            .chain(on_show.filter(|(_, shown)| shown.is_changed()))
            .collect()
    }

    /// The lesson on show, or else the user's own, with each changed slide in it. Also returns
    /// what the user should be told.
    pub fn document_to_save(&mut self) -> Result<(Document, String), Problem> {
        self.keep_the_changed_scene();
        if let Some(trace) = self.practice().and_then(super::Practice::trace) {
            return Ok((trace.source.clone().into(), String::new()));
        }
        let on_show = self.lesson().map(|lesson| Lesson::clone(lesson));
        if let Some(session) = self.session().filter(|_| on_show.is_none()) {
            return Ok((session.scene().into(), String::new()));
        }
        let lesson = on_show.or_else(|| self.own_lesson().cloned());
        let mut lesson = lesson.ok_or(Problem::new(t!("lesson-open-one-first")))?;
        let mut remark = String::new();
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
        if let Some(own) = &mut self.own {
            own.being_saved = is_own.then(|| lesson.clone());
        }
        Ok((lesson.into(), remark))
    }

    /// For the rescue copy, which has no time to check that an edit suits its slide.
    pub fn unsaved(&mut self) -> Vec<Document> {
        let Some(mut lesson) = self.unsaved_edits().and(self.own_lesson()).cloned() else {
            return Vec::new();
        };
        let mut documents = Vec::new();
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
        let own = self.own.as_ref()?;
        let on_show = self.shown().filter(|_| self.has_edits_on_show());
        let edited = own.set_aside.values().chain(on_show);
        let edits: u64 = edited
            .map(|showing| showing.session.lab.stamps().by_hand)
            .sum();
        (own.is_unsaved || edits > 0).then_some(own.revision + (edits << 32))
    }

    pub fn mark_as_saved(&mut self) {
        if let Some(own) = &mut self.own
            && let Some(lesson) = own.being_saved.take()
        {
            (own.lesson, own.is_unsaved) = (lesson.into(), false);
            own.set_aside.clear();
            if let Some((own, open)) = self.own_on_show() {
                open.source = Source::Lesson(own.lesson.clone());
                if open.shown().is_some_and(ShownSlide::is_changed) {
                    open.go_to(Spot::page(open.page), None);
                }
            }
        }
    }

    pub fn mark_as_unsaved(&mut self) {
        if let Some(own) = &mut self.own {
            own.is_unsaved = true;
        }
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
