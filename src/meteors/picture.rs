//! A sprite's pixels together with the mask taken from them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::art;
use crate::collision::Mask;
use crate::geometry::Vec2;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    /// Equal pictures have equal fingerprints, so they can share a texture.
    pub fingerprint: u64,
    /// Row by row, with alpha not multiplied in.
    pub rgba: Vec<[u8; 4]>,
    pub mask: Arc<Mask>,
    origin: Origin,
}

/// Resizing goes back to the origin, so that nothing is lost by making a picture small.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    File,
    Scaled(Arc<Picture>),
    Ship,
    Meteor { shape: usize },
}

impl Picture {
    pub fn new(width: usize, height: usize, rgba: Vec<[u8; 4]>, origin: Origin) -> Self {
        let mut hasher = DefaultHasher::new();
        (width, rgba.as_flattened()).hash(&mut hasher);
        let mask = Mask::from_alpha(width, height, |x, y| rgba[y * width + x][3]);
        Self {
            fingerprint: hasher.finish(),
            rgba,
            mask: Arc::new(mask),
            origin,
        }
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.mask.width() as f64, self.mask.height() as f64)
    }

    /// The file's picture that it was scaled from, if it was.
    pub fn original(&self) -> Option<&Self> {
        match &self.origin {
            Origin::Scaled(original) => Some(original),
            Origin::File | Origin::Ship | Origin::Meteor { .. } => None,
        }
    }

    /// The same picture, with its longer side this long.
    pub fn resized(self: &Arc<Self>, longer_side: usize) -> Self {
        let original = match &self.origin {
            Origin::Ship => return art::ship(longer_side),
            Origin::Meteor { shape } => return art::meteor(*shape, longer_side),
            Origin::File => self,
            Origin::Scaled(original) => original,
        };
        let old = [original.mask.width(), original.mask.height()];
        let [width, height] = old.map(|side| (side * longer_side).div_ceil(old[0].max(old[1])));
        let nearest = |index: usize| {
            let [x, y] = [
                (2 * (index % width) + 1) * old[0] / (2 * width),
                (2 * (index / width) + 1) * old[1] / (2 * height),
            ];
            original.rgba[y * old[0] + x]
        };
        let rgba = (0..width * height).map(nearest).collect();
        Self::new(width, height, rgba, Origin::Scaled(original.clone()))
    }
}
