//! The two brute-force broad phases.

use egui::Color32;

use super::narration::Narrator;
use super::{Algorithm, Listing, Paper};
use crate::collision::{Line, Method};
use crate::kit::theme::Palette;
use crate::language::t;

pub(super) struct OrderedPairs;

impl Algorithm for OrderedPairs {
    fn title(&self) -> &'static str {
        t!("meteors-every-ordered-pair")
    }

    fn badge(&self, colours: &Palette) -> (&'static str, Color32) {
        (t!("meteors-badge-ordered"), colours.trouble)
    }

    fn pseudocode(&self, _method: Method, test: &'static str) -> Listing {
        vec![
            (Line::Gather, t!("sweep-line-gather")),
            (Line::EachA, t!("sweep-line-each-sprite")),
            (Line::EachPairedB, t!("sweep-line-each-other")),
            (Line::TestPair, test),
            (Line::Hit, t!("sweep-line-hit-if-new")),
        ]
    }

    fn turn_of(&self, narrator: &Narrator, _a: usize, _later: u64) -> String {
        t!(
            "sweep-against-others",
            others = narrator.game.bodies().len() - 1
        )
    }

    fn against_brute_force(&self, sum: &str) -> String {
        t!("sweep-square", sum)
    }

    fn has_ordered_pairs(&self) -> bool {
        true
    }

    fn rules_on_paper(&self, _paper: &Paper) -> Option<Vec<String>> {
        Some(vec![t!("sheet-sweep-ordered-pairs").into()])
    }
}

pub(super) struct AllPairs;

impl Algorithm for AllPairs {
    fn title(&self) -> &'static str {
        t!("meteors-every-pair-once")
    }

    fn badge(&self, colours: &Palette) -> (&'static str, Color32) {
        (t!("meteors-badge-once"), colours.variant)
    }

    fn pseudocode(&self, _method: Method, test: &'static str) -> Listing {
        vec![
            (Line::Gather, t!("sweep-line-gather")),
            (Line::EachA, t!("sweep-line-each-sprite")),
            (Line::EachPairedB, t!("sweep-line-each-later")),
            (Line::TestPair, test),
            (Line::Hit, t!("sweep-line-hit")),
        ]
    }

    fn turn_of(&self, _narrator: &Narrator, _a: usize, later: u64) -> String {
        t!("sweep-against-later", later)
    }

    fn against_brute_force(&self, sum: &str) -> String {
        t!("sweep-half-square", sum)
    }

    fn rules_on_paper(&self, _paper: &Paper) -> Option<Vec<String>> {
        Some(vec![t!("sheet-sweep-all-pairs").into()])
    }
}
