//! Turns egui's triangles into pixels, as its GPU painters do: blending in gamma space, with
//! alpha multiplied in.

use std::collections::BTreeMap;

use egui::epaint::{Primitive, Vertex};
use egui::{
    ClippedPrimitive, Color32, ColorImage, ImageData, Pos2, Rect, TextureFilter, TextureId,
    TexturesDelta, pos2,
};

type Rgba = [f32; 4];

pub(crate) struct Canvas {
    size: [usize; 2],
    pixels: Vec<[u8; 3]>,
    textures: BTreeMap<TextureId, Texture>,
}

struct Texture {
    image: ColorImage,
    smooth: bool,
}

impl Canvas {
    pub(super) fn new(size: [usize; 2]) -> Self {
        Self {
            size,
            pixels: vec![[0; 3]; size[0] * size[1]],
            textures: BTreeMap::new(),
        }
    }

    pub(super) fn update_textures(&mut self, changes: &mut TexturesDelta) {
        for (id, deltas) in changes.set.drain() {
            for delta in deltas {
                let ImageData::Color(patch) = delta.image;
                match (delta.pos, self.textures.get_mut(&id)) {
                    (Some([left, top]), Some(Texture { image, .. })) => {
                        let width = image.width();
                        for (y, row) in patch.pixels().chunks(patch.width().max(1)).enumerate() {
                            image.pixels_mut()[(top + y) * width + left..][..row.len()]
                                .copy_from_slice(row);
                        }
                    }
                    _ => {
                        let smooth = delta.options.magnification == TextureFilter::Linear;
                        let image = ColorImage::clone(&patch);
                        self.textures.insert(id, Texture { image, smooth });
                    }
                }
            }
        }
        changes.clear();
    }

    pub(super) fn paint(&mut self, primitives: &[ClippedPrimitive], pixels_per_point: f32) {
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(self.size[0] as f32, self.size[1] as f32));
        for ClippedPrimitive {
            clip_rect,
            primitive,
        } in primitives
        {
            let Primitive::Mesh(mesh) = primitive else {
                continue;
            };
            let Some(texture) = self.textures.get(&mesh.texture_id) else {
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
                    let pixel = &mut self.pixels[y * self.size[0] + x];
                    let behind = 1.0 - colour[3] / 255.0;
                    *pixel =
                        [0, 1, 2].map(|c| (colour[c] + f32::from(pixel[c]) * behind + 0.5) as u8);
                });
            }
        }
    }

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size[0] as u32, self.size[1] as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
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

    let bounds = Rect::from_points(&[a, b, c]).expand(0.5).intersect(clip);
    for y in bounds.top().round() as usize..bounds.bottom().round() as usize {
        for x in bounds.left().round() as usize..bounds.right().round() as usize {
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

fn shade(corners: &[Vertex; 3], weights: [f32; 3], texture: &Texture) -> Rgba {
    let mixed = |value: &dyn Fn(&Vertex) -> f32| {
        (0..3).map(|i| value(&corners[i]) * weights[i]).sum::<f32>()
    };
    let texel = texture.sample(mixed(&|v| v.uv.x), mixed(&|v| v.uv.y));
    [0, 1, 2, 3].map(|channel| mixed(&|v| f32::from(v.color[channel])) * texel[channel] / 255.0)
}

impl Texture {
    fn sample(&self, u: f32, v: f32) -> Rgba {
        let (width, height) = (self.image.width(), self.image.height());
        let texel = |x: f32, y: f32| -> Color32 {
            self.image.pixels()[(y as usize).min(height - 1) * width + (x as usize).min(width - 1)]
        };
        let (x, y) = (u * width as f32, v * height as f32);
        if !self.smooth {
            return texel(x, y).to_array().map(f32::from);
        }
        let (left, top) = ((x - 0.5).floor(), (y - 0.5).floor());
        let around = [top, top + 1.0].map(|y| [texel(left, y), texel(left + 1.0, y)]);
        [0, 1, 2, 3].map(|channel| {
            let [upper, lower] = around.map(|[a, b]| {
                egui::lerp(
                    f32::from(a[channel])..=f32::from(b[channel]),
                    x - 0.5 - left,
                )
            });
            egui::lerp(upper..=lower, y - 0.5 - top)
        })
    }
}
