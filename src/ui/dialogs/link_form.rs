//! Asks where the web build is served, and makes a link to it.

use egui::{TextEdit, Ui};

use super::{Reply, buttons, complain, field, title};
use crate::files::{Document, Problem, link};

pub(crate) struct LinkForm {
    pub site: String,
    document: Document,
    problem: Option<Problem>,
}

impl LinkForm {
    pub fn new(document: Document, site: &str) -> Self {
        Self {
            site: site.into(),
            document,
            problem: None,
        }
    }

    /// If there is none, the form says why.
    pub(super) fn link(&mut self) -> Option<String> {
        link::write(&self.site, &self.document)
            .map_err(|why| self.problem = Some(why))
            .ok()
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Reply> {
        title(ui, "Copy a link");
        ui.label("It holds this scene or lesson, its settings and this moment. It opens in a browser, or when it is pasted into this window.");
        let address =
            TextEdit::singleline(&mut self.site).hint_text("https://example.org/sweepstar/");
        field(ui, "The address of your Sweepstar site", address);
        complain(ui, self.problem.as_ref());
        buttons(ui, &[("Cancel", Reply::Cancel), ("Copy", Reply::Yes)])
    }
}
