//! The uniform grid.

use egui::Color32;

use super::{Algorithm, Group, Listing, Paper};
use crate::collision::{Line, Method};
use crate::kit::theme::Palette;
use crate::language::t;

pub(super) struct Grid;

impl Algorithm for Grid {
    fn title(&self) -> &'static str {
        t!("meteors-uniform-grid")
    }

    fn badge(&self, colours: &Palette) -> (&'static str, Color32) {
        (t!("meteors-badge-grid"), colours.good)
    }

    fn pseudocode(&self, _method: Method, test: &'static str) -> Listing {
        vec![
            (Line::Gather, t!("sweep-line-gather")),
            (Line::Deal, t!("sweep-line-deal-to-cells")),
            (Line::EachCell, t!("sweep-line-each-cell")),
            (Line::EachPairInCell, t!("sweep-line-each-in-cell")),
            (Line::Repeat, t!("sweep-line-met-before")),
            (Line::NarrowTest, test),
            (Line::Hit, t!("sweep-line-hit")),
        ]
    }

    fn work_in_group(&self, sprites: u64) -> String {
        t!("sweep-pairs-in-cell", pairs = sprites * (sprites - 1) / 2)
    }

    fn group(&self) -> Group {
        Group::Cell
    }

    fn rules_on_paper(&self, paper: &Paper) -> Option<Vec<String>> {
        Some(vec![
            t!("sheet-sweep-cells", side = paper.side),
            t!("sheet-sweep-each-cell").into(),
            t!("sheet-sweep-one-cell").into(),
        ])
    }
}
