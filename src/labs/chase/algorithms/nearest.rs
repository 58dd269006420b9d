//! Starting at the nearest node: the bug.

use egui::Color32;

use super::{Algorithm, Paper};
use crate::kit::theme::Palette;
use crate::language::{phrase, t};

pub(super) struct NearestNode;

impl Algorithm for NearestNode {
    fn title(&self) -> &'static str {
        t!("chase-nearest-node")
    }

    fn title_with_its_role(&self) -> &'static str {
        t!("chase-role-nearest")
    }

    fn case(&self) -> &'static str {
        "nearest"
    }

    fn colour(&self, colours: &Palette) -> Color32 {
        colours.trouble
    }

    fn why(&self) -> &'static str {
        t!("chase-why-nearest")
    }

    fn line_of_starts(&self) -> &'static str {
        t!("chase-line-start-nearest")
    }

    fn starts_at_the_nearest_node(&self) -> bool {
        true
    }

    fn has_the_bug(&self) -> bool {
        true
    }

    fn on_paper(&self) -> Option<Paper> {
        Some(Paper {
            starts: t!("sheet-chase-from-nearest"),
            results: t!("sheet-chase-results").into(),
            hint: phrase!("sheet-hint-nearest"),
        })
    }
}
