//! A scene: what a lab runs, and how it is shown.

use super::content::Content;
use super::view_table::View;
use crate::formats::text;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub title: String,
    /// What to notice.
    pub note: String,
    pub view: View,
    pub content: Content,
    /// What its file holds that was read, but may not be what its author meant.
    pub warnings: Vec<String>,
}

impl Scene {
    pub fn titled(name: &str, content: Content) -> Self {
        Self {
            title: text::composed(name),
            note: String::new(),
            view: View::default(),
            content,
            warnings: Vec::new(),
        }
    }
}
