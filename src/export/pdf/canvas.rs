//! egui's shapes as the drawing operators of one PDF page.

use egui::epaint::{ClippedShape, ColorMode, RectShape, TextShape, Vertex};
use egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, StrokeKind, TextureId, Vec2};
use pdf_writer::types::LineJoinStyle;
use pdf_writer::{Content, Name, Ref, Str};

use super::{Resources, name_of};
use crate::export::glyphs::{Outlines, Run, runs};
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

enum Segment {
    Move(Pos2),
    Line(Pos2),
    Curve([Pos2; 3]),
    Close,
}

type Path = Vec<Segment>;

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
        for alike in shapes.chunk_by(|a, b| a.clip_rect == b.clip_rect) {
            let clip = alike[0].clip_rect.intersect(window);
            let Some(outline) = boxed(clip, 0.0) else {
                continue;
            };
            self.content.save_state();
            self.trace(&outline).clip_nonzero().end_path();
            for clipped in alike
                .iter()
                .filter(|clipped| clipped.shape.visual_bounding_rect().intersects(clip))
            {
                self.shape(&clipped.shape, clip, textures);
            }
            self.content.restore_state();
        }
        self.content.restore_state();
    }

    fn shape(&mut self, shape: &Shape, clip: Rect, textures: &Textures) {
        match shape {
            Shape::Vec(shapes) => shapes
                .iter()
                .for_each(|shape| self.shape(shape, clip, textures)),
            Shape::Circle(circle) => {
                let disc = |radius: f32| {
                    boxed(
                        Rect::from_center_size(circle.center, Vec2::splat(2.0 * radius)),
                        radius,
                    )
                };
                self.fill(disc(circle.radius), circle.fill);
                // egui strokes a circle on the outside.
                self.stroke(
                    disc(circle.radius + circle.stroke.width / 2.0),
                    circle.stroke,
                );
            }
            Shape::LineSegment { points, stroke } => {
                self.stroke(through([&points[..]], false), *stroke)
            }
            Shape::Path(path) => {
                let outline = || through([&path.points[..]], path.closed);
                self.fill(outline(), path.fill);
                if let ColorMode::Solid(colour) = path.stroke.color {
                    self.stroke(outline(), Stroke::new(path.stroke.width, colour));
                }
            }
            Shape::QuadraticBezier(curve) => {
                self.shape(&curve.to_path_shape(Some(0.1)).into(), clip, textures)
            }
            Shape::Rect(rect) => self.rect(rect),
            Shape::Text(text) => self.text(text, clip),
            Shape::Mesh(mesh) if mesh.texture_id == TextureId::default() => self.triangles(mesh),
            // Pictures are drawn whole, as upright boxes of four corners each.
            Shape::Mesh(mesh) => {
                let image = textures
                    .get(mesh.texture_id)
                    .map(|texture| self.shared.picture(&texture.image));
                mesh.vertices
                    .chunks_exact(4)
                    .for_each(|corners| self.picture(image, corners));
            }
            // The interface draws none of the other kinds.
            _ => {}
        }
    }

    fn trace(&mut self, path: &Path) -> &mut Content {
        for segment in path {
            match *segment {
                Segment::Move(to) => self.content.move_to(to.x, to.y),
                Segment::Line(to) => self.content.line_to(to.x, to.y),
                Segment::Curve([a, b, to]) => self.content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                Segment::Close => self.content.close_path(),
            };
        }
        &mut self.content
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

    fn fill(&mut self, path: Option<Path>, colour: Color32) {
        if let Some(path) = path.filter(|_| colour.a() > 0) {
            self.set_ink(colour);
            self.trace(&path).fill_nonzero();
        }
    }

    fn stroke(&mut self, path: Option<Path>, Stroke { width, color }: Stroke) {
        if let Some(path) = path.filter(|_| width > 0.0 && color.a() > 0) {
            self.set_ink(color);
            self.content.set_line_width(width);
            self.trace(&path).stroke();
        }
    }

    fn rect(&mut self, shape: &RectShape) {
        let outwards = shape.stroke.width
            * match shape.stroke_kind {
                StrokeKind::Inside => -0.5,
                StrokeKind::Middle => 0.0,
                StrokeKind::Outside => 0.5,
            };
        let corner = f32::from(shape.corner_radius.nw);
        self.fill(boxed(shape.rect, corner), shape.fill);
        self.stroke(
            boxed(
                shape.rect.expand(outwards),
                if corner > 0.0 { corner + outwards } else { 0.0 },
            ),
            shape.stroke,
        );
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
            let (outlines, faces, mut in_use) =
                (Outlines::of(&font.family), fonts::faces(&font.family), None);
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

    /// Those of one colour make one path, so that no seams show between them.
    fn triangles(&mut self, mesh: &Mesh) {
        let corner = |index: u32| mesh.vertices[index as usize];
        for alike in mesh
            .indices
            .as_chunks::<3>()
            .0
            .chunk_by(|a, b| corner(a[0]).color == corner(b[0]).color)
        {
            let triangles: Vec<[Pos2; 3]> = alike
                .iter()
                .map(|triangle| triangle.map(|index| corner(index).pos))
                .collect();
            self.fill(
                through(triangles.iter().map(|points| &points[..]), true),
                corner(alike[0][0]).color,
            );
        }
    }

    fn picture(&mut self, image: Option<Ref>, corners: &[Vertex]) {
        let area = Rect::from_two_pos(corners[0].pos, corners[3].pos);
        if let Some(image) = image.filter(|_| area.is_positive() && area.is_finite()) {
            self.set_ink(corners[0].color);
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

fn through<'a>(lines: impl IntoIterator<Item = &'a [Pos2]>, is_closed: bool) -> Option<Path> {
    let mut path = Path::new();
    for points in lines {
        let (&first, rest) = points
            .split_first()
            .filter(|_| points.iter().all(|at| at.is_finite()))?;
        path.push(Segment::Move(first));
        path.extend(
            rest.iter()
                .copied()
                .map(Segment::Line)
                .chain(is_closed.then_some(Segment::Close)),
        );
    }
    Some(path)
}

fn boxed(area: Rect, corner: f32) -> Option<Path> {
    let corners = (area.is_positive() && area.is_finite()).then(|| {
        [
            area.left_top(),
            area.right_top(),
            area.right_bottom(),
            area.left_bottom(),
        ]
    })?;
    let radius = corner.min(area.size().min_elem() / 2.0);
    if radius <= 0.0 {
        return through([&corners[..]], true);
    }
    let mut path = vec![Segment::Move(area.left_bottom() - Vec2::Y * radius)];
    for (corner, inward) in corners
        .into_iter()
        .zip([-Vec2::Y, Vec2::X, Vec2::Y, -Vec2::X])
    {
        let (back, on) = (-inward * radius, -inward.rot90() * radius);
        let [from, a, b, to] =
            [back, back * (1.0 - QUARTER), on * (1.0 - QUARTER), on].map(|offset| corner + offset);
        path.extend([Segment::Line(from), Segment::Curve([a, b, to])]);
    }
    path.push(Segment::Close);
    Some(path)
}
