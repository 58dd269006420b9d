//! egui's shapes as SVG elements.
//!
//! Letters are drawn as outlines, so that they look the same with no font installed. The words
//! lie over them as invisible text, which can be searched, selected and read aloud.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use egui::emath::GuiRounding;
use egui::epaint::{ClippedShape, ColorMode, PathShape, RectShape, TextShape, Vertex};
use egui::{Color32, FontFamily, Mesh, Pos2, Rect, Shape, Stroke, StrokeKind, TextureId};

use super::glyphs::{Outlines, Run, UNITS_PER_EM, runs};
use super::renderer::OffscreenRenderer;
use crate::formats::png_picture;

pub(super) fn write(shapes: &[ClippedShape], renderer: &OffscreenRenderer) -> String {
    let mut drawing = Drawing {
        renderer,
        body: String::new(),
        definitions: String::new(),
        glyphs: BTreeMap::new(),
        images: BTreeMap::new(),
    };
    for (index, run) in shapes
        .chunk_by(|a, b| a.clip_rect == b.clip_rect)
        .enumerate()
    {
        let clip = run[0]
            .clip_rect
            .intersect(Rect::from_min_size(Pos2::ZERO, egui::Vec2::splat(1e6)));
        if clip.is_positive() {
            let area = placed(clip.round_to_pixels(renderer.screen.zoom));
            drawing.definitions +=
                &format!("<clipPath id=\"c{index}\"><rect {area}/></clipPath>\n");
            drawing.body += &format!("<g clip-path=\"url(#c{index})\">\n");
            let visible = run
                .iter()
                .filter(|clipped| clipped.shape.visual_bounding_rect().intersects(clip));
            visible.for_each(|clipped| drawing.shape(&clipped.shape));
            drawing.body += "</g>\n";
        }
    }
    let [width, height] = renderer.size;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         <defs>\n{}</defs>\n<g transform=\"scale({})\">\n{}</g>\n</svg>\n",
        drawing.definitions, renderer.screen.zoom, drawing.body
    )
}

struct Drawing<'a> {
    renderer: &'a OffscreenRenderer,
    body: String,
    definitions: String,
    /// The number of each definition.
    glyphs: BTreeMap<(FontFamily, char), usize>,
    images: BTreeMap<TextureId, usize>,
}

impl Drawing<'_> {
    fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.shape(shape)),
            Shape::Circle(circle) => {
                let at = format!(
                    "circle cx=\"{}\" cy=\"{}\"",
                    short(circle.center.x),
                    short(circle.center.y)
                );
                let sized = |radius: f32| format!("{at} r=\"{}\"", short(radius));
                self.filled(&sized(circle.radius), circle.fill);
                // egui strokes a circle on the outside.
                self.stroked(
                    &sized(circle.radius + circle.stroke.width / 2.0),
                    circle.stroke,
                );
            }
            Shape::LineSegment { points, stroke } => {
                self.stroked(
                    &format!(
                        "path d=\"{}\"",
                        through(&self.snapped(*points, *stroke), false)
                    ),
                    *stroke,
                );
            }
            Shape::Path(path) => self.path(path),
            Shape::QuadraticBezier(curve) => self.path(&curve.to_path_shape(Some(0.1))),
            Shape::Rect(rect) => self.rect(rect),
            Shape::Text(text) => self.text(text),
            Shape::Mesh(mesh) => self.mesh(mesh),
            // The interface draws none of the other kinds.
            _ => {}
        }
    }

    fn filled(&mut self, element: &str, colour: Color32) {
        if colour.a() > 0 {
            self.body += &format!("<{element} {}/>\n", paint("fill", colour));
        }
    }

    fn stroked(&mut self, element: &str, Stroke { width, color }: Stroke) {
        if width > 0.0 && color.a() > 0 {
            let colour = paint("stroke", color);
            self.body += &format!(
                "<{element} fill=\"none\" {colour} stroke-width=\"{}\"/>\n",
                short(width)
            );
        }
    }

    /// egui moves upright and level lines onto whole pixels.
    fn snapped(&self, [mut a, mut b]: [Pos2; 2], stroke: Stroke) -> [Pos2; 2] {
        for axis in [0, 1] {
            if a[axis] == b[axis] {
                stroke.round_center_to_pixel(self.renderer.screen.zoom, &mut a[axis]);
                b[axis] = a[axis];
            }
        }
        [a, b]
    }

    fn path(&mut self, path: &PathShape) {
        let element = format!("path d=\"{}\"", through(&path.points, path.closed));
        self.filled(&element, path.fill);
        if let ColorMode::Solid(colour) = path.stroke.color {
            self.stroked(
                &format!("{element} stroke-linejoin=\"round\""),
                Stroke::new(path.stroke.width, colour),
            );
        }
    }

    fn rect(&mut self, shape: &RectShape) {
        let outwards = shape.stroke.width
            * match shape.stroke_kind {
                StrokeKind::Inside => -0.5,
                StrokeKind::Middle => 0.0,
                StrokeKind::Outside => 0.5,
            };
        let rounded = |margin: f32| {
            let area = shape
                .rect
                .round_to_pixels(self.renderer.screen.zoom)
                .expand(margin);
            let corner = f32::from(shape.corner_radius.nw);
            let corner = if corner > 0.0 {
                (corner + margin).min(area.size().min_elem() / 2.0)
            } else {
                0.0
            };
            area.is_positive()
                .then(|| format!("rect {} rx=\"{}\"", placed(area), short(corner.max(0.0))))
        };
        let (inside, rim) = (rounded(0.0), rounded(outwards));
        inside
            .into_iter()
            .for_each(|element| self.filled(&element, shape.fill));
        rim.into_iter()
            .for_each(|element| self.stroked(&element, shape.stroke));
    }

    fn text(&mut self, text: &TextShape) {
        let snap = text.pos.round_to_pixels(self.renderer.screen.zoom) - text.pos;
        for Run {
            glyphs,
            origin,
            font,
            colour,
        } in runs(text)
        {
            let (first, last) = (&glyphs[0], &glyphs[glyphs.len() - 1]);
            let start = origin + snap + first.pos.to_vec2();
            let (x, y, scale) = (short(start.x), short(start.y), font.size / UNITS_PER_EM);
            let fill = paint("fill", colour);
            self.body += &format!("<g transform=\"translate({x} {y}) scale({scale})\" {fill}>");
            for glyph in glyphs.iter().filter(|glyph| !glyph.chr.is_whitespace()) {
                let (id, at) = (
                    self.glyph(&font.family, glyph.chr),
                    (glyph.pos - first.pos) / scale,
                );
                self.body += &format!(
                    "<use xlink:href=\"#g{id}\" x=\"{:.0}\" y=\"{:.0}\"/>",
                    at.x, at.y
                );
            }
            let words: String = glyphs.iter().map(|glyph| escaped(glyph.chr)).collect();
            self.body += &format!(
                "</g>\n<text x=\"{x}\" y=\"{y}\" font-family=\"Inter, sans-serif\" font-size=\"{}\" \
                 textLength=\"{}\" fill-opacity=\"0\">{words}</text>\n",
                short(font.size),
                short((last.max_x() - first.pos.x).max(0.0))
            );
        }
    }

    fn glyph(&mut self, family: &FontFamily, character: char) -> usize {
        let fresh = self.glyphs.len();
        *self
            .glyphs
            .entry((family.clone(), character))
            .or_insert_with(|| {
                self.definitions += &format!(
                    "<path id=\"g{fresh}\" d=\"{}\"/>\n",
                    Outlines::of(family).path(character)
                );
                fresh
            })
    }

    fn mesh(&mut self, mesh: &Mesh) {
        if mesh.texture_id != TextureId::default() {
            // Pictures are drawn whole, as upright boxes of four corners each.
            return mesh
                .vertices
                .chunks_exact(4)
                .for_each(|corners| self.picture(mesh.texture_id, corners));
        }
        // Triangles of one colour make one path, so that no seams show between them.
        let corner = |&index: &u32| mesh.vertices[index as usize];
        let triangles: Vec<&[u32]> = mesh.indices.chunks_exact(3).collect();
        for run in triangles.chunk_by(|a, b| corner(&a[0]).color == corner(&b[0]).color) {
            let outline = |triangle: &&[u32]| {
                through(
                    &triangle
                        .iter()
                        .map(|index| corner(index).pos)
                        .collect::<Vec<Pos2>>(),
                    true,
                )
            };
            let data: String = run.iter().map(outline).collect();
            self.filled(
                &format!("path shape-rendering=\"crispEdges\" d=\"{data}\""),
                corner(&run[0][0]).color,
            );
        }
    }

    fn picture(&mut self, id: TextureId, corners: &[Vertex]) {
        let Some(texture) = self.renderer.screen.textures.get(id) else {
            return;
        };
        let fresh = self.images.len();
        let number = *self.images.entry(id).or_insert_with(|| {
            let rgba: Vec<[u8; 4]> = texture.image.pixels().iter().map(Color32::to_srgba_unmultiplied).collect();
            let png = BASE64_STANDARD.encode(png_picture::write(texture.image.width(), &rgba));
            let sharp = if texture.smooth { "" } else { " image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\"" };
            self.definitions += &format!(
                "<image id=\"i{fresh}\" width=\"1\" height=\"1\" preserveAspectRatio=\"none\"{sharp} \
                 xlink:href=\"data:image/png;base64,{png}\"/>\n"
            );
            fresh
        });
        let area = Rect::from_two_pos(corners[0].pos, corners[3].pos);
        let [width, height, x, y] =
            [area.width(), area.height(), area.left(), area.top()].map(short);
        // LibreOffice ignores an opacity on the `use` itself.
        let opacity = short(f32::from(corners[0].color.a()) / 255.0);
        self.body += &format!(
            "<g opacity=\"{opacity}\"><use xlink:href=\"#i{number}\" transform=\"matrix({width} 0 0 {height} {x} {y})\"/></g>\n"
        );
    }
}

fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

fn placed(area: Rect) -> String {
    let [x, y, width, height] = [area.left(), area.top(), area.width(), area.height()].map(short);
    format!("x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"")
}

fn through(points: &[Pos2], is_closed: bool) -> String {
    let stops: Vec<String> = points
        .iter()
        .map(|at| format!("{} {}", short(at.x), short(at.y)))
        .collect();
    format!("M{}{}", stops.join("L"), if is_closed { "Z" } else { "" })
}

fn paint(property: &str, colour: Color32) -> String {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    let solid = format!("{property}=\"#{red:02x}{green:02x}{blue:02x}\"");
    match alpha {
        255 => solid,
        _ => format!(
            "{solid} {property}-opacity=\"{}\"",
            short(f32::from(alpha) / 255.0)
        ),
    }
}

fn escaped(character: char) -> String {
    match character {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '"' => "&quot;".into(),
        '\u{a0}' | '\t' => " ".into(),
        // XML has no way to write these.
        '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => "\u{fffd}".into(),
        _ => character.into(),
    }
}
