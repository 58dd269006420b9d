//! A student's `repath`.

use egui::Color32;

use super::{Algorithm, Paper};
use crate::kit::theme::Palette;
use crate::language::{phrase, t};

pub(super) struct Students;

impl Algorithm for Students {
    fn title(&self) -> &'static str {
        t!("chase-your-repath")
    }

    fn case(&self) -> &'static str {
        "own"
    }

    fn colour(&self, colours: &Palette) -> Color32 {
        colours.variant
    }

    fn why(&self) -> &'static str {
        t!("chase-why-own")
    }

    fn line_of_starts(&self) -> &'static str {
        t!("chase-line-ask")
    }

    fn on_paper(&self) -> Option<Paper> {
        Some(Paper {
            starts: t!("sheet-chase-from-edge"),
            results: t!("sheet-chase-results").into(),
            hint: phrase!("sheet-hint-edge"),
        })
    }
}
