//! egui's shapes as PDF pages, with vector drawings and real text.

use std::collections::BTreeMap;

use egui::epaint::{ClippedShape, ColorMode, RectShape, TextShape, Vertex};
use egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, StrokeKind, TextureId, Vec2};
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{self, Fill, FillRule, LineJoin};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::glyphs::{Outlines, Run, runs};
use crate::formats::Problem;
use crate::kit::fonts;
use crate::kit::offscreen::Textures;

/// How far along its tangents a cubic curve reaches, to make a quarter of a circle.
const QUARTER: f32 = 0.552_284_8;

pub(super) struct Pdf {
    document: krilla::Document,
    fonts: BTreeMap<&'static str, Font>,
}

/// A page that is being drawn on, in points.
pub(super) struct Canvas<'a> {
    surface: Surface<'a>,
    fonts: &'a mut BTreeMap<&'static str, Font>,
}

/// The `window` of a drawing goes to the page with its corner `at` this point.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub window: Rect,
    pub at: Pos2,
    pub scale: f32,
}

impl Pdf {
    pub fn new(title: &str) -> Self {
        let mut document = krilla::Document::new();
        document.set_metadata(
            Metadata::new()
                .title(title.into())
                .creator("Sweepstar".into()),
        );
        Self {
            document,
            fonts: BTreeMap::new(),
        }
    }

    pub fn add_page<T>(&mut self, size: Vec2, draw: impl FnOnce(&mut Canvas) -> T) -> T {
        let settings = PageSettings::from_wh(size.x, size.y).unwrap_or_default();
        let mut page = self.document.start_page_with(settings);
        draw(&mut Canvas {
            surface: page.surface(),
            fonts: &mut self.fonts,
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, Problem> {
        self.document
            .finish()
            .map_err(|error| Problem::new(format!("the PDF could not be made: {error:?}")))
    }
}

impl Canvas<'_> {
    pub fn place(
        &mut self,
        shapes: &[ClippedShape],
        textures: &Textures,
        Placement { window, at, scale }: Placement,
    ) {
        let shift = at - window.min * scale;
        self.surface.push_transform(&Transform::from_row(
            scale, 0.0, 0.0, scale, shift.x, shift.y,
        ));
        let mut pictures = Pictures {
            textures,
            known: BTreeMap::new(),
        };
        for alike in shapes.chunk_by(|a, b| a.clip_rect == b.clip_rect) {
            let clip = alike[0].clip_rect.intersect(window);
            let Some(outline) = boxed(clip, 0.0) else {
                continue;
            };
            self.surface.push_clip_path(&outline, &FillRule::NonZero);
            for clipped in alike
                .iter()
                .filter(|clipped| clipped.shape.visual_bounding_rect().intersects(clip))
            {
                self.shape(&clipped.shape, clip, &mut pictures);
            }
            self.surface.pop();
        }
        self.surface.pop();
    }

    fn shape(&mut self, shape: &Shape, clip: Rect, pictures: &mut Pictures) {
        match shape {
            Shape::Vec(shapes) => shapes
                .iter()
                .for_each(|shape| self.shape(shape, clip, pictures)),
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
                self.shape(&curve.to_path_shape(Some(0.1)).into(), clip, pictures)
            }
            Shape::Rect(rect) => self.rect(rect),
            Shape::Text(text) => self.text(text, clip),
            Shape::Mesh(mesh) if mesh.texture_id == TextureId::default() => self.triangles(mesh),
            // Pictures are drawn whole, as upright boxes of four corners each.
            Shape::Mesh(mesh) => {
                let image = pictures.get(mesh.texture_id);
                mesh.vertices
                    .chunks_exact(4)
                    .for_each(|corners| self.picture(image.clone(), corners));
            }
            // The interface draws none of the other kinds.
            _ => {}
        }
    }

    fn set_fill(&mut self, colour: Color32) {
        let (paint, opacity) = ink(colour);
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill {
            paint,
            opacity,
            rule: FillRule::NonZero,
        }));
    }

    fn fill(&mut self, path: Option<Path>, colour: Color32) {
        if let Some(path) = path.filter(|_| colour.a() > 0) {
            self.set_fill(colour);
            self.surface.draw_path(&path);
        }
    }

    fn stroke(&mut self, path: Option<Path>, Stroke { width, color }: Stroke) {
        if let Some(path) = path.filter(|_| width > 0.0 && color.a() > 0) {
            let (paint, opacity) = ink(color);
            self.surface.set_fill(None);
            self.surface.set_stroke(Some(paint::Stroke {
                paint,
                opacity,
                width,
                line_join: LineJoin::Round,
                ..Default::default()
            }));
            self.surface.draw_path(&path);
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
            // A row that is clipped away must not be found by a search of the file.
            if !clip
                .y_range()
                .contains(origin.y + glyphs[0].pos.y - font.size / 3.0)
                || colour.a() == 0
            {
                continue;
            }
            self.set_fill(colour);
            let (outlines, faces) = (Outlines::of(&font.family), fonts::faces(&font.family));
            let shown = |character: char| {
                if character.is_whitespace() || character.is_control() {
                    ' '
                } else {
                    character
                }
            };
            let found = |index: usize| outlines.find(shown(glyphs[index].chr)).unwrap_or_default();
            let places: Vec<usize> = (0..glyphs.len()).collect();
            for alike in places.chunk_by(|&a, &b| found(a).0 == found(b).0) {
                let (mut words, face) = (String::new(), faces[found(alike[0]).0]);
                let placed = alike.iter().map(|&index| {
                    let (glyph, start) = (&glyphs[index], words.len());
                    let advance = glyphs
                        .get(index + 1)
                        .map_or(glyph.advance_width, |next| next.pos.x - glyph.pos.x);
                    words.push(shown(glyph.chr));
                    KrillaGlyph::new(
                        GlyphId::new(found(index).1.to_u32()),
                        advance / font.size,
                        0.0,
                        0.0,
                        0.0,
                        start..words.len(),
                        None,
                    )
                });
                let placed: Vec<KrillaGlyph> = placed.collect();
                let embedded = self.fonts.entry(face.name).or_insert_with(|| {
                    Font::new(face.bytes.into(), 0).expect("a bundled font can be read")
                });
                let start = origin + glyphs[alike[0]].pos.to_vec2();
                self.surface.draw_glyphs(
                    Point::from_xy(start.x, start.y),
                    &placed,
                    embedded.clone(),
                    &words,
                    font.size,
                    false,
                );
            }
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

    fn picture(&mut self, image: Option<Image>, corners: &[Vertex]) {
        let area = Rect::from_two_pos(corners[0].pos, corners[3].pos);
        if let Some((image, size)) = image.zip(Size::from_wh(area.width(), area.height())) {
            self.surface
                .push_transform(&Transform::from_translate(area.left(), area.top()));
            self.surface.push_opacity(ink(corners[0].color).1);
            self.surface.draw_image(image, size);
            self.surface.pop();
            self.surface.pop();
        }
    }
}

struct Pictures<'a> {
    textures: &'a Textures,
    known: BTreeMap<TextureId, Image>,
}

impl Pictures<'_> {
    fn get(&mut self, id: TextureId) -> Option<Image> {
        let image = &self.textures.get(id)?.image;
        let convert = || {
            let bytes = image
                .pixels()
                .iter()
                .flat_map(Color32::to_srgba_unmultiplied);
            Image::from_rgba8(bytes.collect(), image.width() as u32, image.height() as u32)
        };
        Some(self.known.entry(id).or_insert_with(convert).clone())
    }
}

fn ink(colour: Color32) -> (paint::Paint, NormalizedF32) {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    (
        rgb::Color::new(red, green, blue).into(),
        NormalizedF32::new(f32::from(alpha) / 255.0).unwrap_or(NormalizedF32::ONE),
    )
}

fn through<'a>(lines: impl IntoIterator<Item = &'a [Pos2]>, is_closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    for points in lines {
        let (first, rest) = points.split_first()?;
        path.move_to(first.x, first.y);
        rest.iter().for_each(|at| path.line_to(at.x, at.y));
        if is_closed {
            path.close();
        }
    }
    path.finish()
}

fn boxed(area: Rect, corner: f32) -> Option<Path> {
    let corners = area.is_positive().then(|| {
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
    let mut path = PathBuilder::new();
    path.move_to(area.left(), area.bottom() - radius);
    for (corner, inward) in corners
        .into_iter()
        .zip([-Vec2::Y, Vec2::X, Vec2::Y, -Vec2::X])
    {
        let (back, on) = (-inward * radius, -inward.rot90() * radius);
        let [from, a, b, to] =
            [back, back * (1.0 - QUARTER), on * (1.0 - QUARTER), on].map(|offset| corner + offset);
        path.line_to(from.x, from.y);
        path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
    }
    path.close();
    path.finish()
}
