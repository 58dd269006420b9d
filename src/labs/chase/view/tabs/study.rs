//! A batch of chases that belongs to one question, and starts again when the question changes.

use egui::{Rect, Ui};

use crate::chase::{Batch, Outcome};
use crate::kit::widgets::StoppableProgress;
use crate::language::t;

pub(super) struct Study<Question> {
    current: Option<(Question, Batch)>,
    progress_bar: StoppableProgress,
}

impl<Question> Default for Study<Question> {
    fn default() -> Self {
        Self {
            current: None,
            progress_bar: StoppableProgress::default(),
        }
    }
}

impl<Question: PartialEq> Study<Question> {
    /// Returns the outcomes so far.
    pub fn ask(&mut self, question: Question, batch: impl FnOnce() -> Batch) -> &[Outcome] {
        if self
            .current
            .take_if(|(asked, _)| *asked != question)
            .is_some()
        {
            self.progress_bar = StoppableProgress::default();
        }
        let (_, batch) = self.current.get_or_insert_with(|| (question, batch()));
        batch.outcomes()
    }

    /// While more outcomes are to come, a progress bar takes some of `area`.
    pub fn show_progress(&mut self, ui: &mut Ui, area: &mut Rect) {
        if let Some(share) = self
            .current
            .as_ref()
            .and_then(|(_, batch)| batch.progress())
        {
            self.progress_bar
                .show(ui, area, t!("chase-job-simulating"), share);
        }
    }

    pub fn work(&mut self) -> bool {
        !self.progress_bar.is_stopped()
            && self.current.as_mut().is_some_and(|(_, batch)| batch.work())
    }
}
