//! Turns egui's triangles into pixels, as its GPU painters do: blending in gamma space, with
//! alpha multiplied in.

use std::ops::Range;

use egui::epaint::{Primitive, Vertex, WHITE_UV};
use egui::{ClippedPrimitive, Pos2, Rect};

use super::textures::{Rgba, Textures, channels, mixed};

/// Some whole rows of a picture.
pub(crate) struct Band {
    width: usize,
    rows: Range<usize>,
    pub pixels: Vec<[u8; 3]>,
}

impl Band {
    pub fn new(width: usize, rows: Range<usize>) -> Self {
        Self {
            width,
            pixels: vec![[0; 3]; width * rows.len()],
            rows,
        }
    }

    pub fn paint(
        &mut self,
        primitives: &[ClippedPrimitive],
        textures: &Textures,
        pixels_per_point: f32,
    ) {
        let whole = Rect::from_x_y_ranges(
            0.0..=self.width as f32,
            self.rows.start as f32..=self.rows.end as f32,
        );
        for ClippedPrimitive {
            clip_rect,
            primitive,
        } in primitives
        {
            let Primitive::Mesh(mesh) = primitive else {
                continue;
            };
            let Some(texture) = textures.get(mesh.texture_id) else {
                continue;
            };
            let clip = (*clip_rect * pixels_per_point).intersect(whole);
            if !clip.is_positive() {
                continue;
            }
            let plain = texture.sample(WHITE_UV.x, WHITE_UV.y);
            for indices in mesh.indices.chunks_exact(3) {
                let vertex = |corner: usize| &mesh.vertices[indices[corner] as usize];
                let [a, b, c] = [vertex(0), vertex(1), vertex(2)];
                let is_above = |y: f32| y * pixels_per_point < clip.top();
                let is_below = |y: f32| y * pixels_per_point > clip.bottom();
                if is_above(a.pos.y) & is_above(b.pos.y) & is_above(c.pos.y)
                    | is_below(a.pos.y) & is_below(b.pos.y) & is_below(c.pos.y)
                {
                    continue;
                }
                let point = |vertex| Point::of(vertex, pixels_per_point);
                let corners = [point(a), point(b), point(c)];
                // All but text and pictures have one texel all over.
                if a.uv == WHITE_UV && b.uv == WHITE_UV && c.uv == WHITE_UV {
                    let is_flat = a.color == b.color && a.color == c.color;
                    self.fill(corners, clip, is_flat, |_| plain);
                } else {
                    self.fill(corners, clip, false, |uv| texture.sample(uv.x, uv.y));
                }
            }
        }
    }

    /// Paints each pixel whose centre is inside. One that is exactly on an edge belongs to the
    /// triangle on its left, or below it.
    fn fill(
        &mut self,
        corners: [Point; 3],
        clip: Rect,
        is_flat: bool,
        texel_at: impl Fn(Pos2) -> Rgba,
    ) {
        let [top, middle, bottom] = from_the_top(&corners);
        let row_at = |y: f32| first_centre_from(y.max(clip.top()).min(clip.bottom()));
        let column_at = |x: f32| (x.max(clip.left()).min(clip.right()) + 0.5) as u32;
        let long = Edge::new(top, bottom);
        for (from, to) in [(top, middle), (middle, bottom)] {
            let short = Edge::new(from, to);
            for row in row_at(from.y)..row_at(to.y) {
                let y = row as f32 + 0.5;
                let (a, b) = (long.at(y), short.at(y));
                let columns = column_at(a.x.min(b.x))..column_at(a.x.max(b.x));
                let line = &mut self.pixels[(row as usize - self.rows.start) * self.width..];
                let pixels = &mut line[columns.start as usize..columns.end as usize];
                if is_flat {
                    blend(pixels, tinted(texel_at(a.uv), a.colour));
                    continue;
                }
                for (pixel, column) in pixels.chunks_mut(1).zip(columns) {
                    let share = (column as f32 + 0.5 - a.x) / (b.x - a.x);
                    let Point { uv, colour, .. } = a.towards(&b, share);
                    blend(pixel, tinted(texel_at(uv), colour));
                }
            }
        }
    }
}

#[inline(always)]
fn from_the_top([a, b, c]: &[Point; 3]) -> [&Point; 3] {
    fn in_order<'a>(a: &'a Point, b: &'a Point) -> [&'a Point; 2] {
        std::hint::select_unpredictable(a.y <= b.y, [a, b], [b, a])
    }
    let [a, b] = in_order(a, b);
    let [b, bottom] = in_order(b, c);
    let [top, middle] = in_order(a, b);
    [top, middle, bottom]
}

/// The two triangles on an edge both go down it, so they agree exactly about where it is.
struct Edge<'a> {
    upper: &'a Point,
    lower: &'a Point,
    /// On a zoomed stage, the ends can be too far away for an `f32`.
    share_per_row: f64,
}

impl<'a> Edge<'a> {
    #[inline(always)]
    fn new(upper: &'a Point, lower: &'a Point) -> Self {
        let share_per_row = 1.0 / (f64::from(lower.y) - f64::from(upper.y));
        Self {
            upper,
            lower,
            share_per_row,
        }
    }

    #[inline(always)]
    fn at(&self, y: f32) -> Point {
        let Self { upper, lower, .. } = *self;
        let share = (f64::from(y) - f64::from(upper.y)) * self.share_per_row;
        Point {
            x: (f64::from(upper.x) + (f64::from(lower.x) - f64::from(upper.x)) * share) as f32,
            ..upper.towards(lower, share as f32)
        }
    }
}

/// A place on a triangle, in pixels.
#[derive(Clone, Copy)]
struct Point {
    x: f32,
    y: f32,
    uv: Pos2,
    colour: Rgba,
}

impl Point {
    #[inline(always)]
    fn of(vertex: &Vertex, pixels_per_point: f32) -> Self {
        Self {
            x: vertex.pos.x * pixels_per_point,
            y: vertex.pos.y * pixels_per_point,
            uv: vertex.uv,
            colour: channels(vertex.color),
        }
    }

    #[inline(always)]
    fn towards(&self, other: &Self, share: f32) -> Self {
        Self {
            x: self.x + (other.x - self.x) * share,
            y: self.y + (other.y - self.y) * share,
            uv: self.uv + (other.uv - self.uv) * share,
            colour: mixed(self.colour, other.colour, share),
        }
    }
}

/// The first pixel whose centre is at `place` or beyond it.
#[inline(always)]
fn first_centre_from(place: f32) -> u32 {
    let pixel = place as u32;
    pixel + u32::from(pixel as f32 + 0.5 < place)
}

#[inline(always)]
fn tinted(texel: Rgba, colour: Rgba) -> Rgba {
    let channel = |index: usize| texel[index] * colour[index] * (1.0 / 255.0);
    [channel(0), channel(1), channel(2), channel(3)]
}

#[inline(always)]
fn blend(pixels: &mut [[u8; 3]], [red, green, blue, alpha]: Rgba) {
    let behind = 1.0 - alpha * (1.0 / 255.0);
    let over = |own: f32, under: u8| (own + 0.5 + f32::from(under) * behind) as u8;
    let over = |[r, g, b]: [u8; 3]| [over(red, r), over(green, g), over(blue, b)];
    if alpha > 254.9 {
        pixels.fill(over([0; 3]));
    } else {
        pixels.iter_mut().for_each(|pixel| *pixel = over(*pixel));
    }
}

#[cfg(test)]
mod tests {
    use egui::{Color32, Mesh, pos2, vec2};
    use rand::RngExt;

    use super::*;
    use crate::formats::Theme;
    use crate::kit::offscreen::Offscreen;

    #[test]
    fn triangles_that_share_edges_paint_each_pixel_once() {
        let mut screen = Offscreen::new(Theme::Dark);
        screen.run(vec2(16.0, 16.0), 1.0, |_| {});
        let random = &mut crate::random::stream(1, 0);
        for _ in 0..200 {
            // Half pixels put many centres exactly on an edge.
            let mut place = || random.random_range(0..=32) as f32 / 2.0;
            let mut mesh = Mesh::default();
            let far = [(-4.0, -4.0), (20.0, -4.0), (1e7, 1e7), (-4.0, 20.0)];
            for (x, y) in far.into_iter().chain([(place(), place())]) {
                mesh.colored_vertex(pos2(x, y), Color32::from_rgb_additive(100, 0, 0));
            }
            (0..4).for_each(|side| mesh.add_triangle(side, (side + 1) % 4, 4));
            let fan = ClippedPrimitive {
                clip_rect: Rect::EVERYTHING,
                primitive: Primitive::Mesh(mesh),
            };
            let mut band = Band::new(16, 3..16);
            band.paint(&[fan], &screen.textures, 1.0);
            assert_eq!(band.pixels, [[100, 0, 0]; 16 * 13]);
        }
    }
}
