//! Long work that belongs to one question, and starts again when the question changes.

use egui::{Rect, Ui};

use crate::kit::layout::cut_bottom;
use crate::kit::{touch, widgets};
use crate::language::t;

pub(crate) struct Measurement<Question, Job> {
    current: Option<(Question, Job)>,
    /// By the user.
    is_stopped: bool,
}

impl<Question, Job> Default for Measurement<Question, Job> {
    fn default() -> Self {
        Self {
            current: None,
            is_stopped: false,
        }
    }
}

impl<Question: PartialEq, Job> Measurement<Question, Job> {
    pub fn ask(&mut self, question: Question, begin: impl FnOnce() -> Job) -> &mut Job {
        self.is_stopped &= self
            .current
            .take_if(|(asked, _)| *asked != question)
            .is_none();
        &mut self.current.get_or_insert_with(|| (question, begin())).1
    }

    pub fn current(&self) -> Option<&(Question, Job)> {
        self.current.as_ref()
    }

    /// Does a slice with `work`, which returns whether there was any.
    pub fn work(&mut self, work: impl FnOnce(&mut Job) -> bool) -> bool {
        !self.is_stopped && self.current.as_mut().is_some_and(|(_, job)| work(job))
    }

    /// While the job has a `progress`, a bar takes the bottom of `area`. Returns whether it did.
    pub fn show_progress(
        &mut self,
        ui: &mut Ui,
        area: &mut Rect,
        name: &str,
        progress: impl FnOnce(&Job) -> Option<f32>,
    ) -> bool {
        let Some(share) = self.current().and_then(|(_, job)| progress(job)) else {
            return false;
        };
        let height = if touch::is_phone(ui) {
            touch::TARGET + 6.0
        } else {
            32.0
        };
        let (name, button) = match self.is_stopped {
            true => (t!("widget-stopped"), t!("widget-go-on")),
            false => (name, t!("widget-stop")),
        };
        self.is_stopped ^= widgets::progress(ui, cut_bottom(area, height), name, share, button);
        true
    }
}
