//! Keeps a copy of unsaved work, and offers back one that a crash has left.

use egui::Context;

use super::interface::{Host, Kept};
use crate::action::Page;
use crate::documents::Document;
use crate::formats::{Problem, no_files};
use crate::language::t;
use crate::shell::App;

/// A burst of edits is copied once.
const SECONDS_BETWEEN_COPIES: f64 = 1.0;

pub(super) struct Rescue {
    /// The edits that the copy holds.
    copied: [Option<u64>; Page::COUNT],
    next_copy_at: f64,
    /// Whether the user has been told that the last copy failed.
    has_failed: bool,
    /// Whether the orphan holds damaged work of which there is no other copy.
    must_keep_orphan: bool,
}

impl Rescue {
    pub fn new(app: &mut App, host: &mut impl Host) -> Self {
        let bytes = host.load(Kept::OrphanedWork).unwrap_or(b"[]".into());
        let pieces: Vec<Vec<u8>> = match serde_json::from_slice::<Vec<String>>(&bytes) {
            Ok(texts) => texts.into_iter().map(String::into_bytes).collect(),
            Err(_) => vec![bytes],
        };
        let (mut documents, mut is_all_safe) = (Vec::new(), true);
        for piece in pieces {
            match Document::read("Unsaved work.toml", &piece, &no_files) {
                Ok(document) => documents.push(document),
                Err(why) => {
                    let place = host.set_aside(&piece);
                    is_all_safe &= place.is_some();
                    let place = place.unwrap_or(t!("file-damaged-work-left").into());
                    app.notices.report(why.at(place));
                }
            }
        }
        if !documents.is_empty() {
            app.offer_rescued(documents);
        } else if is_all_safe {
            host.store(Kept::OrphanedWork, None);
        }
        Self {
            copied: Default::default(),
            next_copy_at: 0.0,
            has_failed: false,
            must_keep_orphan: !is_all_safe,
        }
    }

    /// What was restored is copied before the orphan goes, so that there is always one copy.
    pub fn decided(&mut self, app: &mut App, host: &mut impl Host) {
        self.copy(app, host);
        if !self.has_failed && !self.must_keep_orphan {
            host.store(Kept::OrphanedWork, None);
        }
    }

    pub fn keep_up(&mut self, app: &mut App, host: &mut impl Host, context: &Context) {
        let (now, is_dragging) = context.input(|input| (input.time, input.pointer.any_down()));
        if app.workspace.unsaved_edits() == self.copied || is_dragging {
            return;
        }
        if now < self.next_copy_at {
            return context.request_repaint_after_secs((self.next_copy_at - now) as f32);
        }
        self.next_copy_at = now + SECONDS_BETWEEN_COPIES;
        self.copy(app, host);
    }

    fn copy(&mut self, app: &mut App, host: &mut impl Host) {
        self.copied = app.workspace.unsaved_edits();
        let texts: Vec<String> = app
            .workspace
            .unsaved_documents()
            .iter()
            .map(Document::to_text)
            .collect();
        let text = (!texts.is_empty()).then(|| serde_json::Value::from(texts).to_string());
        let has_failed = !host.store(Kept::UnsavedWork, text.as_deref()) && text.is_some();
        if has_failed && !self.has_failed {
            app.notices.report(Problem::new(t!("file-no-spare-copy")));
        }
        self.has_failed = has_failed;
    }
}
