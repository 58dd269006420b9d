//! Turns egui's triangles into pixels, as its GPU painters do: blending in gamma space, with
//! alpha multiplied in.

use std::ops::Range;

use egui::epaint::{Primitive, Vertex};
use egui::{ClippedPrimitive, Pos2, Rect};

use super::textures::{Rgba, Texture, Textures, centre_of, channels, mixed, pixel_at};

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
                self.fill([point(a), point(b), point(c)], clip, texture);
            }
        }
    }

    /// Paints each pixel whose centre is inside. One that is exactly on an edge belongs to the
    /// triangle on its left, or below it.
    fn fill(&mut self, mut corners: [Point; 3], clip: Rect, texture: &Texture) {
        corners.sort_unstable_by(|a, b| a.y.total_cmp(&b.y));
        let [top, middle, bottom] = &corners;
        let row_at = |y: f32| first_centre_from(y.max(clip.top()).min(clip.bottom()));
        let column_at = |x: f32| pixel_at(x.max(clip.left()).min(clip.right()) + 0.5);
        // All but text and pictures have one texel all over.
        let only_texel = (top.uv == middle.uv && top.uv == bottom.uv)
            .then(|| texture.sample(top.uv.x, top.uv.y));
        let has_one_colour = top.colour == middle.colour && top.colour == bottom.colour;
        let flat_colour = only_texel
            .filter(|_| has_one_colour)
            .map(|texel| tinted(texel, top.colour));

        for (from, to) in [(top, middle), (middle, bottom)] {
            for row in row_at(from.y)..row_at(to.y) {
                let y = centre_of(row);
                let (a, b) = (top.down_to(bottom, y), from.down_to(to, y));
                let (left, right) = if a.x < b.x { (a, b) } else { (b, a) };
                let columns = column_at(left.x)..column_at(right.x);
                let line = &mut self.pixels[(row - self.rows.start) * self.width..];
                let Some(pixels) = line.get_mut(columns.clone()) else {
                    continue;
                };
                if let Some(colour) = flat_colour {
                    blend(pixels, colour);
                    continue;
                }
                for (pixel, column) in pixels.chunks_mut(1).zip(columns) {
                    let share = (centre_of(column) - left.x) / (right.x - left.x);
                    let Point { uv, colour, .. } = left.towards(&right, share);
                    let texel = only_texel.unwrap_or_else(|| texture.sample(uv.x, uv.y));
                    blend(pixel, tinted(texel, colour));
                }
            }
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

    /// The two triangles on an edge both go down it, so they agree exactly about where it is.
    #[inline(always)]
    fn down_to(&self, lower: &Self, y: f32) -> Self {
        let share = (f64::from(y) - f64::from(self.y)) / (f64::from(lower.y) - f64::from(self.y));
        Self {
            // On a zoomed stage, the ends can be too far away for an f32.
            x: (f64::from(self.x) + (f64::from(lower.x) - f64::from(self.x)) * share) as f32,
            ..self.towards(lower, share as f32)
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
fn first_centre_from(place: f32) -> usize {
    let pixel = pixel_at(place);
    pixel + usize::from(centre_of(pixel) < place)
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
