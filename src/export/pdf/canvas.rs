//! egui's shapes as the drawing operators of one PDF page.

use egui::epaint::{ClippedShape, TextShape};
use egui::{Color32, Pos2, Rect, Stroke, Vec2};
use pdf_writer::types::LineJoinStyle;
use pdf_writer::{Content, Name, Ref, Str};

use super::{Resources, name_of};
use crate::export::glyphs::{Outlines, Run, runs};
use crate::export::lowering::{Figure, Mark, lower};
use crate::kit::fonts;
use crate::kit::offscreen::Textures;

/// How far along its tangents a cubic curve reaches, to make a quarter of a circle.
const QUARTER: f32 = 0.552_284_8;

/// A page that is being drawn on, in points from its top left corner.
pub(in crate::export) struct Canvas<'a> {
    pub(super) content: Content,
    pub(super) shared: &'a mut Resources,
}

/// The `window` of a drawing goes to the page with its corner `at` this point.
#[derive(Clone, Copy)]
pub(in crate::export) struct Placement {
    pub window: Rect,
    pub at: Pos2,
    pub scale: f32,
}

impl Canvas<'_> {
    pub fn place(
        &mut self,
        shapes: &[ClippedShape],
        textures: &Textures,
        Placement { window, at, scale }: Placement,
    ) {
        let shift = at - window.min * scale;
        self.content
            .save_state()
            .transform([scale, 0.0, 0.0, scale, shift.x, shift.y])
            .set_line_join(LineJoinStyle::RoundJoin);
        for (clip, marks) in lower(shapes, window, None) {
            self.content.save_state();
            self.trace(&Figure::Box(clip, 0.0))
                .clip_nonzero()
                .end_path();
            for mark in marks {
                self.mark(mark, clip, textures);
            }
            self.content.restore_state();
        }
        self.content.restore_state();
    }

    fn mark(&mut self, mark: Mark, clip: Rect, textures: &Textures) {
        match mark {
            Mark::Fill(figure, colour) => {
                self.set_ink(colour);
                self.trace(&figure).fill_nonzero();
            }
            Mark::Stroke(figure, Stroke { width, color }) => {
                self.set_ink(color);
                self.content.set_line_width(width);
                self.trace(&figure).stroke();
            }
            Mark::Text(text) => self.text(text, clip),
            Mark::Picture(id, area, tint) => {
                let image = textures.get(id).map(|own| self.shared.picture(&own.image));
                self.picture(image, area, tint);
            }
        }
    }

    fn trace(&mut self, figure: &Figure) -> &mut Content {
        match figure {
            &Figure::Circle(centre, radius) => {
                let area = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
                self.boxed(area, radius.min(area.size().min_elem() / 2.0));
            }
            &Figure::Box(area, corner) => self.boxed(area, corner),
            Figure::Line(ends) => self.through(ends, false),
            Figure::Path { points, is_closed } => self.through(points, *is_closed),
            Figure::Triangles(all) => all.iter().for_each(|corners| self.through(corners, true)),
        }
        &mut self.content
    }

    fn through(&mut self, points: &[Pos2], is_closed: bool) {
        self.content.move_to(points[0].x, points[0].y);
        for to in &points[1..] {
            self.content.line_to(to.x, to.y);
        }
        if is_closed {
            self.content.close_path();
        }
    }

    fn boxed(&mut self, area: Rect, radius: f32) {
        let corners = [
            area.left_top(),
            area.right_top(),
            area.right_bottom(),
            area.left_bottom(),
        ];
        if radius <= 0.0 {
            return self.through(&corners, true);
        }
        self.content.move_to(area.left(), area.bottom() - radius);
        let ways_in = [-Vec2::Y, Vec2::X, Vec2::Y, -Vec2::X];
        for (corner, inward) in corners.into_iter().zip(ways_in) {
            let (back, on) = (-inward * radius, -inward.rot90() * radius);
            let offsets = [back, back * (1.0 - QUARTER), on * (1.0 - QUARTER), on];
            let [from, a, b, to] = offsets.map(|offset| corner + offset);
            self.content.line_to(from.x, from.y);
            self.content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
        }
        self.content.close_path();
    }

    /// For filling and for stroking.
    fn set_ink(&mut self, colour: Color32) {
        let [red, green, blue, _] = colour
            .to_srgba_unmultiplied()
            .map(|part| f32::from(part) / 255.0);
        let opacity = name_of(self.shared.opacity(colour.a()));
        self.content
            .set_parameters(Name(opacity.as_bytes()))
            .set_fill_rgb(red, green, blue)
            .set_stroke_rgb(red, green, blue);
    }

    fn text(&mut self, text: &TextShape, clip: Rect) {
        for Run {
            glyphs,
            origin,
            font,
            colour,
        } in runs(text)
        {
            let start = origin + glyphs[0].pos.to_vec2();
            // A row that is clipped away must not be found by a search of the file.
            if !clip.y_range().contains(start.y - font.size / 3.0) || colour.a() == 0 {
                continue;
            }
            self.set_ink(colour);
            let outlines = Outlines::of(&font.family);
            let faces = fonts::faces(&font.family);
            let mut in_use = None;
            self.content.begin_text();
            for glyph in glyphs {
                let character = if glyph.chr.is_whitespace() || glyph.chr.is_control() {
                    ' '
                } else {
                    glyph.chr
                };
                let (face, id) = outlines.find(character).unwrap_or_default();
                let (embedded, code) = self.shared.glyph(faces[face], id, character);
                if in_use.replace(embedded) != Some(embedded) {
                    self.content
                        .set_font(Name(name_of(embedded).as_bytes()), font.size);
                }
                let at = origin + glyph.pos.to_vec2();
                self.content
                    .set_text_matrix([1.0, 0.0, 0.0, -1.0, at.x, at.y])
                    .show(Str(&code.to_be_bytes()));
            }
            self.content.end_text();
        }
    }

    fn picture(&mut self, image: Option<Ref>, area: Rect, tint: Color32) {
        if let Some(image) = image.filter(|_| area.is_positive() && area.is_finite()) {
            self.set_ink(tint);
            self.content.save_state().transform([
                area.width(),
                0.0,
                0.0,
                -area.height(),
                area.left(),
                area.bottom(),
            ]);
            self.content
                .x_object(Name(name_of(image).as_bytes()))
                .restore_state();
        }
    }
}
