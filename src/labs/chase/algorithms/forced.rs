//! The forced advance: the workaround.

use egui::Color32;

use super::{Algorithm, Paper};
use crate::chase::{Line, Totals};
use crate::kit::theme::Palette;
use crate::lab::Term;
use crate::language::{phrase, t};

pub(super) struct ForcedAdvance;

impl Algorithm for ForcedAdvance {
    fn title(&self) -> &'static str {
        t!("chase-forced-advance")
    }

    fn title_with_its_role(&self) -> &'static str {
        t!("chase-role-forced")
    }

    fn case(&self) -> &'static str {
        "forced"
    }

    fn colour(&self, colours: &Palette) -> Color32 {
        colours.good
    }

    fn why(&self) -> &'static str {
        t!("chase-why-forced")
    }

    fn line_of_starts(&self) -> &'static str {
        t!("chase-line-start-nearest")
    }

    fn own_lines(&self) -> &'static [Line] {
        &[Line::Search, Line::Lock, Line::Unlock]
    }

    fn starts_at_the_nearest_node(&self) -> bool {
        true
    }

    fn counter(&self, totals: Totals) -> (Term, &'static str, u64) {
        (
            Term::Forced,
            t!("chase-counter-forced"),
            totals.forced_advances,
        )
    }

    fn on_paper(&self) -> Option<Paper> {
        Some(Paper {
            starts: t!("sheet-chase-from-nearest"),
            results: t!("sheet-chase-forced-results", node = "X"),
            hint: phrase!("sheet-hint-forced"),
        })
    }
}
