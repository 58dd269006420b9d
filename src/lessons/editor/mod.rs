//! Editing the user's own lesson where it is shown. This file has the edits, and draws nothing.

mod drawer;
mod fields;
mod fit;
mod history;
mod page;
mod previews;
mod scene_changes;
mod slide_list;
mod toolbar;

use std::rc::Rc;

use super::Lessons;
use super::prepared::PreparedSlide;
use super::shown_slide::ShownSlide;
use crate::documents::{Lesson, MOST_POINTS, OwnQuestion, Slide, Spot};
use crate::formats::{Problem, composed};
use crate::lab::Scene;
use crate::language::{fit_particles, t};
use crate::replay::{Direction, Moment};
use drawer::Drawer;
pub(super) use history::History;
use previews::Previews;

#[derive(Default)]
pub(super) struct Editor {
    /// It is not while the lesson is presented, or on a narrow screen.
    pub is_on_show: bool,
    drawer: Drawer,
    previews: Previews,
    /// While the end of a moving slide is being chosen: the scene at its start, and that moment.
    plays_from: Option<(Scene, Moment)>,
    /// Whether the next click on the stage says what the slide points at.
    is_pointing: bool,
    /// Thumbnails wait meanwhile, so that the keys are answered at once.
    is_typing: bool,
    /// The field that gets the focus, once the click that asked for that is over.
    wants_focus: Option<Field>,
    /// The teacher's own question and its reason, while another kind is being tried on this page.
    spare_question: Option<(usize, OwnQuestion, String)>,
    /// Where a number is inserted.
    last_field: Field,
    /// Rises with each page, so that a field's own undo never brings back another slide's words.
    visit: u64,
    /// The page that the list last scrolled to.
    scrolled_to: Option<usize>,
}

/// A text of the page on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Field {
    Title,
    /// Or the aims, or the summary, with a point on each line.
    #[default]
    Words,
    Notes,
    Prompt,
    Choice(usize),
    Reason,
}

impl Field {
    fn of_prepared(self, prepared: &mut PreparedSlide) -> Option<&mut String> {
        let question = prepared.question.as_mut();
        Some(match self {
            Self::Title => &mut prepared.title,
            Self::Words => &mut prepared.say,
            Self::Notes => &mut prepared.notes,
            Self::Prompt => &mut question?.prompt,
            // The reason that stands in for none quotes the right one.
            Self::Choice(index) => {
                &mut question
                    .filter(|question| question.answer != index)?
                    .choices
                    .get_mut(index)?
                    .text
            }
            Self::Reason => &mut question?.reason,
        })
    }
    fn of_slide(self, slide: &mut Slide) -> Option<&mut String> {
        let asks = slide.asks();
        match self {
            Self::Title => Some(&mut slide.title),
            Self::Words => Some(&mut slide.say),
            Self::Notes => Some(&mut slide.notes),
            Self::Prompt => Some(&mut slide.question.as_mut()?.prompt),
            Self::Choice(index) => slide.question.as_mut()?.choices.get_mut(index),
            Self::Reason => asks.then_some(&mut slide.then),
        }
    }
}

impl Lessons {
    pub fn is_editing(&self) -> bool {
        self.editor.is_some()
    }

    pub fn start_editing(&mut self) {
        let page = self
            .pages()
            .filter(|_| self.shows_own())
            .map_or(1, |(page, _)| page);
        self.set_edits_aside();
        self.give(None, Spot::page(0));
        if self.shows_own() {
            self.editor = Some(Editor {
                is_on_show: true,
                ..Editor::default()
            });
            // Slides may come to be moved, and these are known only by their pages.
            for (page, mut showing) in std::mem::take(&mut self.own.set_aside) {
                self.change(page, None, |lesson| {
                    lesson.slides[page - 1].scene = showing.changed_scene()
                });
            }
            self.open_lesson
                .iter_mut()
                .for_each(|open_lesson| open_lesson.checked = usize::MAX);
            self.go_to(Spot::page(page));
        }
    }

    pub fn stop_editing(&mut self) {
        self.keep_the_changed_scene();
        self.editor = None;
    }

    /// What is tried in front of the room is no edit.
    pub fn show_or_hide_the_editor(&mut self, is_on_show: bool) {
        if self
            .editor
            .as_ref()
            .is_some_and(|editor| editor.is_on_show != is_on_show)
        {
            self.keep_the_changed_scene();
            self.editor
                .iter_mut()
                .for_each(|editor| editor.is_on_show = is_on_show);
            self.show_afresh(self.page());
        }
    }

    /// The lesson on show as a start for one's own.
    pub fn copy_to_edit(&self) -> Option<(Lesson, Spot)> {
        let lesson = self.lesson().filter(|lesson| lesson.name.is_some())?;
        Some((lesson.as_ones_own(), Spot::page(self.page())))
    }

    /// With all that has been changed, for a handout.
    pub fn lesson_to_print(&mut self) -> Option<Lesson> {
        self.keep_the_changed_scene();
        self.lesson().map(|lesson| Lesson::clone(lesson))
    }

    fn page(&self) -> usize {
        self.open_lesson
            .as_ref()
            .map_or(0, |open_lesson| open_lesson.page)
    }

    fn slide(&self) -> Option<&Slide> {
        self.own
            .lesson
            .as_ref()?
            .slides
            .get(self.page().checked_sub(1)?)
    }

    fn change(&mut self, page: usize, typed_into: Option<Field>, change: impl FnOnce(&mut Lesson)) {
        let Some(old) = self.own.lesson.clone() else {
            return;
        };
        let mut lesson = Lesson::clone(&old);
        change(&mut lesson);
        if lesson != *old {
            self.own.history.remember(Some(old), page, typed_into);
            self.revise_own(Rc::new(lesson));
        }
    }

    /// Drops whatever was tried on the slide on show.
    fn show_afresh(&mut self, page: usize) {
        self.open_lesson
            .iter_mut()
            .for_each(|open_lesson| open_lesson.showing = None);
        self.go_to(Spot::page(page));
    }

    /// For anything but its words.
    fn change_slide(&mut self, change: impl FnOnce(&mut Slide)) {
        self.keep_the_changed_scene();
        let page = self.page();
        if self.slide().is_some() {
            self.change(page, None, |lesson| change(&mut lesson.slides[page - 1]));
            self.show_afresh(page);
        }
    }

    fn text(&self, field: Field) -> Option<String> {
        let (lesson, is_first) = (self.own.lesson.as_ref()?, self.page() == 0);
        match (self.slide(), field) {
            (Some(slide), _) => field.of_slide(&mut slide.clone()).cloned(),
            (None, Field::Title) if is_first => Some(lesson.title.clone()),
            (None, Field::Notes) if is_first => Some(lesson.notes.clone()),
            (None, Field::Words) => Some(
                if is_first {
                    &lesson.aims
                } else {
                    &lesson.summary
                }
                .join("\n"),
            ),
            (None, _) => None,
        }
    }

    fn set_text(&mut self, field: Field, text: &str) {
        let (page, text) = (self.page(), composed(text));
        let points = || {
            text.splitn(MOST_POINTS, '\n')
                .map(str::to_owned)
                .filter(|_| !text.is_empty())
                .collect()
        };
        self.change(page, Some(field), |lesson| {
            match (lesson.slides.get_mut(page.wrapping_sub(1)), field) {
                (Some(slide), _) => field
                    .of_slide(slide)
                    .into_iter()
                    .for_each(|own| own.clone_from(&text)),
                (None, Field::Title) => lesson.title.clone_from(&text),
                (None, Field::Notes) => lesson.notes.clone_from(&text),
                (None, _) if page == 0 => lesson.aims = points(),
                (None, _) => lesson.summary = points(),
            }
        });
        if let Some((slide, showing)) = self.slide().cloned().zip(self.showing()) {
            // Plain words need no run. Otherwise its preview brings the numbers in.
            let is_plain = !text.contains(['{', '}'])
                && !text.trim().is_empty()
                && showing.prepared.flaws.is_empty();
            match field
                .of_prepared(&mut showing.prepared)
                .filter(|_| is_plain)
            {
                Some(words) => *words = fit_particles(text.trim().into()),
                None => showing.has_unprepared_words = true,
            }
            showing.slide = slide;
        }
    }

    /// After the page on show. Returns its number.
    pub fn insert_slide(&mut self, slide: Slide) -> Result<usize, Problem> {
        self.keep_the_changed_scene();
        let (page, mut inserted) = (self.page(), Ok(()));
        self.change(page, None, |lesson| inserted = lesson.insert(page, slide));
        let number = (page + 1).min(
            self.own
                .lesson
                .as_ref()
                .map_or(0, |lesson| lesson.slides.len()),
        );
        inserted.map(|()| self.show_afresh(number)).map(|()| number)
    }

    fn duplicate_slide(&mut self) {
        self.keep_the_changed_scene();
        let copy = self.slide().map(|slide| Slide {
            id: None,
            ..slide.clone()
        });
        self.problem = copy.and_then(|copy| self.insert_slide(copy).err());
    }

    fn delete_slide(&mut self) {
        self.keep_the_changed_scene();
        let (page, count) = (
            self.page(),
            self.own
                .lesson
                .as_ref()
                .map_or(0, |lesson| lesson.slides.len()),
        );
        if count == 1 {
            self.problem = Some(Problem::new(t!("editor-needs-a-slide")));
        } else if self.slide().is_some() {
            self.change(page, None, |lesson| drop(lesson.slides.remove(page - 1)));
            self.show_afresh(page.min(count - 1));
        }
    }

    /// By their pages.
    fn move_slide(&mut self, from: usize, to: usize) {
        self.keep_the_changed_scene();
        let pages = 1..=self
            .own
            .lesson
            .as_ref()
            .map_or(0, |lesson| lesson.slides.len());
        if pages.contains(&from) && pages.contains(&to) {
            self.change(from, None, |lesson| {
                let slide = lesson.slides.remove(from - 1);
                lesson.slides.insert(to - 1, slide);
            });
            self.show_afresh(to);
        }
    }

    /// Returns false outside the editor.
    pub fn revise(&mut self, direction: Direction) -> bool {
        let is_for_the_scene = self.showing_ref().is_some_and(ShownSlide::is_edited);
        let Some(lesson) = self
            .own
            .lesson
            .clone()
            .filter(|_| self.is_editing_on_show())
        else {
            return false;
        };
        if is_for_the_scene {
            // As one edit of the lesson, it can be brought back by Redo.
            self.keep_the_changed_scene();
            return self.revise(direction);
        }
        let now = (lesson, self.page());
        if let Some((lesson, page)) = self.own.history.travel(direction, now) {
            self.revise_own(lesson);
            self.show_afresh(page);
        }
        true
    }

    pub(super) fn is_editing_on_show(&self) -> bool {
        self.editor.as_ref().is_some_and(|editor| editor.is_on_show)
    }

    pub(super) fn leave_the_edited_page(&mut self) {
        self.keep_the_changed_scene();
        if let Some(editor) = &mut self.editor {
            (editor.plays_from, editor.is_pointing, editor.visit) = (None, false, editor.visit + 1);
        }
    }
}
