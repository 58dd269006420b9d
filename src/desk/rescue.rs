//! Keeps a copy of unsaved work, and offers back one that a crash has left.

use egui::Context;

use super::{Host, Kept};
use crate::files::{Document, no_files};
use crate::ui::App;

/// A burst of edits is copied once.
const SECONDS_BETWEEN_COPIES: f64 = 1.0;

pub(super) struct Rescue {
    /// The edits that the copy holds.
    copied: [Option<u64>; 4],
    next_copy_at: f64,
}

impl Rescue {
    pub fn new(app: &mut App, host: &mut impl Host) -> Self {
        let bytes = host.load(Kept::OrphanedWork).unwrap_or_default();
        let texts: Vec<String> = serde_json::from_slice(&bytes).unwrap_or_default();
        let mut documents = Vec::new();
        for text in texts {
            match Document::read("Unsaved work.toml", text.as_bytes(), &no_files) {
                Ok(document) => documents.push(document),
                Err(why) => {
                    host.store(Kept::UnreadableWork, Some(&text));
                    app.report(why.at("unsaved work would not open, and is kept beside the settings as unreadable-work"));
                }
            }
        }
        if documents.is_empty() {
            host.store(Kept::OrphanedWork, None);
        } else {
            app.offer_rescued(documents);
        }
        Self {
            copied: Default::default(),
            next_copy_at: 0.0,
        }
    }

    /// What was restored is copied before the orphan goes, so that there is always one copy.
    pub fn decided(&mut self, app: &mut App, host: &mut impl Host) {
        self.copy(app, host);
        host.store(Kept::OrphanedWork, None);
    }

    pub fn keep_up(&mut self, app: &mut App, host: &mut impl Host, context: &Context) {
        let (now, is_dragging) = context.input(|input| (input.time, input.pointer.any_down()));
        if app.unsaved_edits() == self.copied || is_dragging {
            return;
        }
        if now < self.next_copy_at {
            return context.request_repaint_after_secs((self.next_copy_at - now) as f32);
        }
        self.next_copy_at = now + SECONDS_BETWEEN_COPIES;
        self.copy(app, host);
    }

    fn copy(&mut self, app: &mut App, host: &mut impl Host) {
        self.copied = app.unsaved_edits();
        let texts: Vec<String> = app
            .unsaved_documents()
            .iter()
            .map(Document::to_text)
            .collect();
        let text = (!texts.is_empty()).then(|| serde_json::Value::from(texts).to_string());
        host.store(Kept::UnsavedWork, text.as_deref());
    }
}
