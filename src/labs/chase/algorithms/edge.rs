//! Starting at both ends of the edge: the fix.

use egui::Color32;

use super::{Algorithm, Paper};
use crate::kit::theme::Palette;
use crate::language::{phrase, t};

pub(super) struct ReplanFromEdge;

impl Algorithm for ReplanFromEdge {
    fn title(&self) -> &'static str {
        t!("chase-replan-from-edge")
    }

    fn title_with_its_role(&self) -> &'static str {
        t!("chase-role-edge")
    }

    fn case(&self) -> &'static str {
        "edge"
    }

    fn colour(&self, colours: &Palette) -> Color32 {
        colours.other_variant
    }

    fn why(&self) -> &'static str {
        t!("chase-why-edge")
    }

    fn line_of_starts(&self) -> &'static str {
        t!("chase-line-start-both-ends")
    }

    fn on_paper(&self) -> Option<Paper> {
        Some(Paper {
            starts: t!("sheet-chase-from-edge"),
            results: t!("sheet-chase-results").into(),
            hint: phrase!("sheet-hint-edge"),
        })
    }
}
