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
    #[inline]
    pub fn sample(&self, u: f32, v: f32) -> Rgba {
        let (width, height) = (self.image.width(), self.image.height());
        let texel = |x: usize, y: usize| {
            channels(self.image.pixels()[y.min(height - 1) * width + x.min(width - 1)])
        };
        let (x, y) = (u * width as f32, v * height as f32);
        if !self.smooth {
            return texel(x as usize, y as usize);
        }
        let between = |place: f32| {
            let place = (place - 0.5).max(0.0);
            (place as u32 as usize, place - place as u32 as f32)
        };
        let ((left, across), (top, down)) = (between(x), between(y));
        let row = |y: usize| mixed(texel(left, y), texel(left + 1, y), across);
        mixed(row(top), row(top + 1), down)
    }
}

/// From 0 to 255, with alpha multiplied in.
pub(super) type Rgba = [f32; 4];

#[inline(always)]
pub(super) fn channels(colour: Color32) -> Rgba {
    let channel = |index: usize| f32::from(colour[index]);
    [channel(0), channel(1), channel(2), channel(3)]
}

#[inline(always)]
pub(super) fn mixed(from: Rgba, to: Rgba, share: f32) -> Rgba {
    let channel = |index: usize| from[index] + (to[index] - from[index]) * share;
    [channel(0), channel(1), channel(2), channel(3)]
}
