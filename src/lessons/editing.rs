//! Opening and closing the editor.

use super::Lessons;
use super::editor::{Editor, EditorState};
use crate::documents::{Lesson, Spot};

impl Lessons {
    pub fn editor(&mut self) -> Option<Editor<'_>> {
        Some(Editor {
            state: self.editor.as_mut()?,
            own: self.own.as_mut()?,
            open: self.open_lesson.as_mut()?,
            problem: &mut self.problem,
        })
    }

    pub fn is_editing(&self) -> bool {
        self.editor.is_some()
    }

    pub(super) fn is_editing_on_show(&self) -> bool {
        self.editor.as_ref().is_some_and(|editor| editor.is_on_show)
    }

    pub fn start_editing(&mut self) {
        let page = self.own_on_show().map_or(1, |(_, open)| open.page);
        self.give(None, Spot::page(0));
        self.editor = self.shows_own().then(EditorState::default);
        if let Some(mut editor) = self.editor() {
            editor.begin_at(page);
        }
    }

    pub fn stop_editing(&mut self) {
        self.keep_the_changed_scene();
        self.editor = None;
    }

    pub(super) fn keep_the_changed_scene(&mut self) {
        if let Some(mut editor) = self.editor() {
            editor.keep_the_changed_scene();
        }
    }

    /// The lesson on show as a start for one's own.
    pub fn copy_to_edit(&self) -> Option<(Lesson, Spot)> {
        let lesson = self.lesson().filter(|lesson| lesson.name.is_some())?;
        Some((lesson.as_ones_own(), Spot::page(self.pages()?.0)))
    }

    /// With all that has been changed, for a handout.
    pub fn lesson_to_print(&mut self) -> Option<Lesson> {
        self.keep_the_changed_scene();
        self.lesson().map(|lesson| Lesson::clone(lesson))
    }
}
