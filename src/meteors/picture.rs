//! A sprite's pixels together with the mask taken from them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use crate::collision::Mask;
use crate::geometry::Vec2;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    /// Equal pictures have equal fingerprints, so they can share a texture.
    pub fingerprint: u64,
    /// Row by row, with alpha not multiplied in.
    pub rgba: Vec<[u8; 4]>,
    pub mask: Arc<Mask>,
}

impl Picture {
    pub fn new(width: usize, height: usize, rgba: Vec<[u8; 4]>) -> Self {
        let mut hasher = DefaultHasher::new();
        (width, rgba.as_flattened()).hash(&mut hasher);
        let mask = Mask::from_alpha(width, height, |x, y| rgba[y * width + x][3]);
        Self {
            fingerprint: hasher.finish(),
            rgba,
            mask: Arc::new(mask),
        }
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.mask.width() as f64, self.mask.height() as f64)
    }
}
