//! The outlines of the bundled fonts' characters.

use std::fmt::Write;

use egui::epaint::TextShape;
use egui::{FontFamily, Shape};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::kit::fonts;

/// Outlines are this many units to the font's size.
pub(super) const UNITS_PER_EM: f32 = 1000.0;

pub(super) fn for_each_text(shape: &Shape, visit: &mut impl FnMut(&TextShape)) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| for_each_text(shape, visit)),
        Shape::Text(text) => visit(text),
        _ => {}
    }
}

/// The fonts of one family, in the order in which they are tried.
pub(super) struct Outlines(Vec<FontRef<'static>>);

impl Outlines {
    pub fn of(family: &FontFamily) -> Self {
        Self(
            fonts::faces(family)
                .iter()
                .filter_map(|face| FontRef::new(face.bytes).ok())
                .collect(),
        )
    }

    pub fn missing_from(text: &TextShape) -> Vec<char> {
        let Some(section) = text
            .galley
            .job
            .sections
            .first()
            .filter(|_| !text.galley.text().is_ascii())
        else {
            return Vec::new();
        };
        let outlines = Self::of(&section.format.font_id.family);
        let is_missing =
            |&c: &char| !c.is_whitespace() && !c.is_control() && outlines.find(c).is_none();
        text.galley.text().chars().filter(is_missing).collect()
    }

    fn find(&self, character: char) -> Option<(&FontRef<'static>, GlyphId)> {
        self.0
            .iter()
            .find_map(|font| Some((font, font.charmap().map(character)?)))
    }

    /// SVG path data, with the baseline at y = 0. A character that no font has is a box.
    pub fn path(&self, character: char) -> String {
        let mut path = PathData(String::new());
        let glyph = self
            .find(character)
            .and_then(|(font, id)| font.outline_glyphs().get(id));
        let settings = DrawSettings::unhinted(Size::new(UNITS_PER_EM), LocationRef::default());
        match glyph.map(|glyph| glyph.draw(settings, &mut path)) {
            Some(Ok(_)) => path.0,
            _ => "M60 0V-700H500V0ZM120 -60H440V-640H120Z".into(),
        }
    }
}

struct PathData(String);

impl PathData {
    fn add(&mut self, command: char, points: &[(f32, f32)]) {
        self.0.push(command);
        for (x, y) in points {
            // A font's y grows upwards. Writing to a string cannot fail.
            let _ = write!(self.0, "{x:.0} {:.0} ", -y);
        }
    }
}

impl OutlinePen for PathData {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}
