//! The pictures that a context has asked its painter to keep.

use std::collections::BTreeMap;

use egui::{Color32, ColorImage, ImageData, TextureFilter, TextureId, TexturesDelta};

#[derive(Default)]
pub(crate) struct Textures {
    kept: BTreeMap<TextureId, Texture>,
    freed: Vec<TextureId>,
}

pub(crate) struct Texture {
    pub image: ColorImage,
    pub smooth: bool,
}

impl Textures {
    pub fn get(&self, id: TextureId) -> Option<&Texture> {
        self.kept.get(&id)
    }

    /// For whatever draws text from the fonts themselves.
    pub fn without_the_font(mut self) -> Self {
        self.kept.remove(&TextureId::default());
        self
    }

    pub fn update(&mut self, changes: &mut TexturesDelta) {
        for (id, deltas) in changes.set.drain() {
            for delta in deltas {
                let ImageData::Color(patch) = delta.image;
                match (delta.pos, self.kept.get_mut(&id)) {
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
                        self.kept.insert(id, Texture { image, smooth });
                    }
                }
            }
        }
        // What was freed may still be in the shapes of this pass, so it goes a pass later.
        for id in std::mem::replace(&mut self.freed, changes.free.iter().copied().collect()) {
            self.kept.remove(&id);
        }
        changes.clear();
    }
}

impl Texture {
    pub fn sample(&self, u: f32, v: f32) -> [f32; 4] {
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
