//! Turns egui's triangles into pixels, as its GPU painters do: blending in gamma space, with
//! alpha multiplied in.

use std::ops::Range;

use egui::epaint::{Primitive, Vertex};
use egui::{ClippedPrimitive, Pos2, Rect, pos2};

use super::textures::{Texture, Textures};

type Rgba = [f32; 4];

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
            for corners in mesh.indices.chunks_exact(3) {
                let triangle = [0, 1, 2].map(|corner| {
                    let vertex = mesh.vertices[corners[corner] as usize];
                    let pos = vertex.pos * pixels_per_point;
                    Vertex { pos, ..vertex }
                });
                fill(triangle, clip, texture, |x, y, colour| {
                    let pixel = &mut self.pixels[(y - self.rows.start) * self.width + x];
                    let behind = 1.0 - colour[3] / 255.0;
                    *pixel =
                        [0, 1, 2].map(|c| (colour[c] + f32::from(pixel[c]) * behind + 0.5) as u8);
                });
            }
        }
    }
}

/// Twice the signed area of a triangle. In f64, the two triangles on an edge agree about it.
fn area(a: Pos2, b: Pos2, c: Pos2) -> f64 {
    let way = |to: Pos2| {
        (
            f64::from(to.x) - f64::from(c.x),
            f64::from(to.y) - f64::from(c.y),
        )
    };
    way(a).0 * way(b).1 - way(a).1 * way(b).0
}

fn fill(
    mut corners: [Vertex; 3],
    clip: Rect,
    texture: &Texture,
    mut put: impl FnMut(usize, usize, Rgba),
) {
    let bounds = Rect::from_points(&corners.map(|corner| corner.pos))
        .expand(0.5)
        .intersect(clip);
    if !bounds.is_positive() {
        return;
    }
    if area(corners[0].pos, corners[1].pos, corners[2].pos) < 0.0 {
        corners.swap(1, 2);
    }
    let [a, b, c] = corners.map(|corner| corner.pos);
    let whole_area = area(a, b, c);
    if whole_area <= 0.0 {
        return;
    }
    let edges = [(b, c), (c, a), (a, b)];
    // A pixel exactly on an edge belongs to only one of the two triangles that share it.
    let owns_edge = edges.map(|(from, to)| (to.y, to.x) > (from.y, from.x));
    let is_flat = corners
        .iter()
        .all(|v| (v.uv, v.color) == (corners[0].uv, corners[0].color));
    let flat_colour = is_flat.then(|| shade(&corners, [1.0, 0.0, 0.0], texture));

    for y in bounds.top().round() as usize..bounds.bottom().round() as usize {
        for x in columns_near(edges, y as f32 + 0.5, bounds) {
            let centre = pos2(x as f32 + 0.5, y as f32 + 0.5);
            let areas = edges.map(|(from, to)| area(from, to, centre));
            if (0..3).all(|edge| areas[edge] > 0.0 || (areas[edge] == 0.0 && owns_edge[edge])) {
                let weights = || areas.map(|area| (area / whole_area) as f32);
                put(
                    x,
                    y,
                    flat_colour.unwrap_or_else(|| shade(&corners, weights(), texture)),
                );
            }
        }
    }
}

/// The columns that a triangle can reach in the row at `y`. A long thin one has few.
fn columns_near(edges: [(Pos2, Pos2); 3], y: f32, bounds: Rect) -> Range<usize> {
    let (mut left, mut right) = (bounds.left(), bounds.right());
    for (from, to) in edges
        .into_iter()
        .filter(|(from, to)| (to.y - from.y).abs() > 0.5)
    {
        let x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        if to.y > from.y {
            right = right.min(x + 2.0);
        } else {
            left = left.max(x - 2.0);
        }
    }
    left.round() as usize..right.round() as usize
}

fn shade(corners: &[Vertex; 3], weights: [f32; 3], texture: &Texture) -> Rgba {
    let mixed = |value: &dyn Fn(&Vertex) -> f32| {
        (0..3).map(|i| value(&corners[i]) * weights[i]).sum::<f32>()
    };
    let texel = texture.sample(mixed(&|v| v.uv.x), mixed(&|v| v.uv.y));
    [0, 1, 2, 3].map(|channel| mixed(&|v| f32::from(v.color[channel])) * texel[channel] / 255.0)
}
