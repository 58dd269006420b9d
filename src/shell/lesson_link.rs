//! The way from a scene to the lesson that explains it.

use egui::{Rect, Ui};

use crate::action::Action;
use crate::documents::Lesson;
use crate::kit::widgets::Button;
use crate::lab::LabSession;
use crate::language::t;

/// A name that is no lesson's or no slide's leads to the usual lesson for such a scene.
pub(super) fn action(session: &LabSession) -> Option<Action> {
    let named = session.lesson.as_deref().and_then(Lesson::at_path);
    let (lesson, page) = named.or_else(|| Lesson::at_path(session.usual_lesson))?;
    Some(Action::OpenSlide(lesson, page))
}

pub(super) fn show(ui: &mut Ui, area: Rect, session: &LabSession) -> Option<Action> {
    let button = match session.is_welcoming {
        true => Button::new(t!("window-start-lesson-1")).primary(),
        false => Button::new(t!("window-read-the-lesson")).link(),
    };
    action(session).filter(|_| button.show(ui, area).clicked())
}
