//! The sweep in bands.

use egui::Color32;

use super::narration::Narrator;
use super::sweep::{scan_lines, sort_lines};
use super::{Algorithm, Group, Listing, Paper};
use crate::collision::{Line, Method};
use crate::kit::theme::Palette;
use crate::language::{Phrase, phrase, t};
use crate::letters::letters;

pub(super) struct Bands;

impl Algorithm for Bands {
    fn title(&self) -> &'static str {
        t!("meteors-sweep-in-bands")
    }

    fn badge(&self, colours: &Palette) -> (&'static str, Color32) {
        (t!("meteors-badge-bands"), colours.text)
    }

    fn pseudocode(&self, method: Method, test: &'static str) -> Listing {
        let outer_loops = vec![
            (Line::Deal, t!("sweep-line-deal-to-bands")),
            (Line::EachCell, t!("sweep-line-each-band")),
            (Line::EachA, t!("sweep-line-each-in-band")),
        ];
        let met_before = (Line::Repeat, t!("sweep-line-met-before"));
        [
            sort_lines(method),
            outer_loops,
            scan_lines(method, Some(met_before), test),
        ]
        .concat()
    }

    fn turn_of(&self, narrator: &Narrator, a: usize, _later: u64) -> String {
        narrator.span_of(a)
    }

    fn close_pair(&self, narrator: &Narrator, a: usize, b: usize) -> [String; 2] {
        let (only_meet, (axis, other)) = (narrator.only_meet(a, b), narrator.axes());
        let (a, b) = (letters(a), letters(b));
        [
            t!("sweep-close-in-band", a, b, only_meet, axis),
            t!("sweep-close-in-band.why", other),
        ]
    }

    fn work_in_group(&self, _sprites: u64) -> String {
        t!("sweep-band-is-sorted").into()
    }

    fn group(&self) -> Group {
        Group::Band
    }

    /// Two bands can each prune at the same pair, and neither knows of the other.
    fn checked_pairs(&self) -> (&'static str, Phrase) {
        (
            "checked, at most",
            phrase!("meteors-totals-checked-at-most"),
        )
    }

    fn rules_on_paper(&self, paper: &Paper) -> Option<Vec<String>> {
        let Paper { axis, across, side } = paper;
        Some(vec![
            t!("sheet-sweep-sort", axis),
            t!("sheet-sweep-bands", side, across),
            t!("sheet-sweep-scan", axis),
            t!("sheet-sweep-one-band", across),
        ])
    }
}
