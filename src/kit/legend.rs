//! A row of samples, each with the words that say what it means.

use egui::{Align2, Color32, Pos2, Rect, Stroke, vec2};

use super::paint::Pen;
use super::theme::plain;

pub(crate) struct Legend<'a> {
    pub pen: &'a Pen,
    /// The middle of the next entry's left side.
    pub at: Pos2,
    pub text_size: f32,
    pub ink: Color32,
    /// Between two entries.
    pub gap: f32,
}

impl Legend<'_> {
    /// `sample` draws in a square of this `side`, and the words follow it. Returns that square.
    pub fn add(&mut self, side: f32, words: &str, sample: impl FnOnce(Rect)) -> Rect {
        let square =
            Rect::from_center_size(self.at + vec2((side / 2.0).floor(), 0.0), vec2(side, side));
        sample(square);
        let at = self.at + vec2(side + 5.0, 0.0);
        let written = self.pen.text(
            at,
            Align2::LEFT_CENTER,
            words,
            plain(self.text_size),
            self.ink,
        );
        self.at.x = written.right() + self.gap;
        square
    }
}

/// One kind of line, named over the stage at the left of `row`. Returns the room of its words.
pub(crate) fn line(pen: &Pen, row: Rect, words: &str, colour: Color32) -> Rect {
    let at = row.left_center() + vec2(14.0, 0.0);
    pen.hline(at.x..=at.x + 22.0, at.y, Stroke::new(2.0, colour));
    pen.tag(
        at + vec2(24.0, 0.0),
        Align2::LEFT_CENTER,
        words,
        15.0,
        colour,
    )
}
