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
                fill(triangle, clip, texture, |columns, y, colour| {
                    let row = (y - self.rows.start) * self.width;
                    blend(&mut self.pixels[row..][columns], colour);
                });
            }
        }
    }
}

#[inline(always)]
fn blend(pixels: &mut [[u8; 3]], colour: Rgba) {
    const ONE: f32 = 65_536.0;
    let own = [0, 1, 2].map(|channel| ((colour[channel] + 0.5) * ONE) as u32);
    let behind = ((1.0 - colour[3] / 255.0) * ONE) as u32;
    let over = |pixel: [u8; 3]| {
        [0, 1, 2].map(|channel| {
            ((own[channel] + u32::from(pixel[channel]) * behind) >> 16).min(255) as u8
        })
    };
    match behind {
        0 => pixels.fill(over([0; 3])),
        _ => pixels.iter_mut().for_each(|pixel| *pixel = over(*pixel)),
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
    mut put: impl FnMut(Range<usize>, usize, Rgba),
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
    let texel_at = |uv: Pos2| texture.sample(uv.x, uv.y);
    // All but text and pictures have one texel all over.
    let only_texel = corners
        .iter()
        .all(|v| v.uv == corners[0].uv)
        .then(|| texel_at(corners[0].uv));
    let has_one_colour = corners.iter().all(|v| v.color == corners[0].color);
    let shade = |weights: [f32; 3]| {
        let mixed = |values: [f32; 3]| {
            values[0] * weights[0] + values[1] * weights[1] + values[2] * weights[2]
        };
        let texel = only_texel.unwrap_or_else(|| {
            texel_at(pos2(
                mixed(corners.map(|v| v.uv.x)),
                mixed(corners.map(|v| v.uv.y)),
            ))
        });
        [0, 1, 2, 3].map(|channel| {
            mixed(corners.map(|v| f32::from(v.color[channel]))) * texel[channel] / 255.0
        })
    };

    for y in bounds.top().round() as usize..bounds.bottom().round() as usize {
        let areas_at =
            |x: usize| edges.map(|(from, to)| area(from, to, pos2(x as f32 + 0.5, y as f32 + 0.5)));
        let is_inside = |&x: &usize| {
            let areas = areas_at(x);
            (0..3).all(|edge| areas[edge] > 0.0 || (areas[edge] == 0.0 && owns_edge[edge]))
        };
        let mut near = columns_near(edges, y as f32 + 0.5, bounds);
        let Some(first) = near.find(is_inside) else {
            continue;
        };
        let columns = first..near.rfind(is_inside).unwrap_or(first) + 1;
        if has_one_colour && only_texel.is_some() {
            put(columns, y, shade([1.0, 0.0, 0.0]));
            continue;
        }
        for x in columns {
            put(
                x..x + 1,
                y,
                shade(areas_at(x).map(|area| (area / whole_area) as f32)),
            );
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
            right = right.min(x + 1.0);
        } else {
            left = left.max(x - 1.0);
        }
    }
    left.round() as usize..right.round() as usize
}
