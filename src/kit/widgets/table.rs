//! A table that is painted a row at a time: a name at the left, and then values set right.

use egui::{Align2, Color32, FontId, Rect, Ui, vec2};

use super::menus::share_out;
use crate::kit::layout::{cut_left, cut_top};
use crate::kit::paint::Pen;

pub(crate) struct Table<'a> {
    /// The room below the rows so far.
    pub rest: Rect,
    /// Between a row's ends and its words.
    pub inset: f32,
    pub name_width: f32,
    pub columns: Columns<'a>,
}

pub(crate) enum Columns<'a> {
    /// Their widths follow those of these texts.
    Fitting(&'a [&'a str]),
    /// The right edge of each, as a share of the width.
    EndingAt(&'a [f32]),
}

pub(crate) struct Row {
    pub area: Rect,
    name: Rect,
    cells: Vec<Rect>,
}

/// What one cell says, and how.
pub(crate) type Words = (String, FontId, Color32);

impl Table<'_> {
    pub fn row(&mut self, ui: &Ui, height: f32) -> Row {
        let area = cut_top(&mut self.rest, height);
        let mut room = area.shrink2(vec2(self.inset, 0.0));
        let name = cut_left(&mut room, self.name_width);
        let cells = match self.columns {
            Columns::Fitting(widest) => share_out(ui, room, widest),
            Columns::EndingAt(ends) => {
                let starts = [0.0].into_iter().chain(ends.iter().map(|end| end + 0.01));
                let cell = |(start, &end): (f32, &f32)| {
                    Rect::from_min_max(
                        room.lerp_inside(vec2(start, 0.0)),
                        room.lerp_inside(vec2(end, 1.0)),
                    )
                };
                starts.zip(ends).map(cell).collect()
            }
        };
        Row { area, name, cells }
    }
}

impl Row {
    pub fn headings(&self, pen: &Pen, headings: &[&str], font: FontId) {
        self.values(
            pen,
            headings
                .iter()
                .map(|&text| (text.into(), font.clone(), pen.colours.dim)),
        );
    }

    pub fn name(&self, pen: &Pen, name: &str, font: FontId) {
        pen.line_in(self.name, Align2::LEFT_CENTER, name, font, pen.colours.text);
    }

    pub fn values(&self, pen: &Pen, values: impl IntoIterator<Item = Words>) {
        for (&cell, (text, font, ink)) in self.cells.iter().zip(values) {
            pen.line_in(cell, Align2::RIGHT_CENTER, &text, font, ink);
        }
    }
}
