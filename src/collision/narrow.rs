//! The narrow phase: do these two sprites really touch?

use std::sync::Arc;

use super::{Mask, NarrowPhase};
use crate::geometry::{Rect, Vec2};

/// What collision detection knows of a thing: its box, and which pixels in it are solid.
#[derive(Clone, Debug)]
pub struct Sprite {
    bounds: Rect,
    mask: Option<Arc<Mask>>,
}

impl Sprite {
    /// A box that is solid all over.
    pub fn solid(top_left: Vec2, size: Vec2) -> Self {
        Self {
            bounds: Rect::new(top_left, size),
            mask: None,
        }
    }

    /// A picture, whose box is as large as its mask.
    pub fn masked(top_left: Vec2, mask: Arc<Mask>) -> Self {
        let size = Vec2::new(mask.width() as f64, mask.height() as f64);
        Self {
            bounds: Rect::new(top_left, size),
            mask: Some(mask),
        }
    }

    pub(crate) fn filling(bounds: Rect) -> Self {
        Self { bounds, mask: None }
    }

    #[inline]
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub(crate) fn shifted(&self, by: Vec2) -> Self {
        Self {
            bounds: self.bounds.shifted(by),
            mask: self.mask.clone(),
        }
    }

    pub(crate) fn has_mask(&self) -> bool {
        self.mask.is_some()
    }
}

/// What a narrow test found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contact {
    /// The boxes share no area, so no pixel was read.
    BoxesApart,
    /// The boxes share area, but no pixel is solid in both.
    PixelsMiss,
    Hit,
    /// In a swept test, the stretched boxes share area, but the sprites touch at no time.
    NeverMeet,
}

impl NarrowPhase {
    #[inline]
    pub fn test(self, a: &Sprite, b: &Sprite) -> Contact {
        self.test_counting(a, b, &mut 0)
    }

    /// Adds the number of 64-pixel words that the test compared to `words`.
    #[inline]
    pub(crate) fn test_counting(self, a: &Sprite, b: &Sprite, words: &mut u64) -> Contact {
        if a.bounds.overlaps(b.bounds) {
            self.test_overlapping(a, b, words)
        } else {
            Contact::BoxesApart
        }
    }

    /// For sprites whose boxes are known to overlap.
    #[inline]
    pub(super) fn test_overlapping(self, a: &Sprite, b: &Sprite, words: &mut u64) -> Contact {
        if self == Self::Box || share_a_pixel(a, b, Vec2::ZERO, words) {
            Contact::Hit
        } else {
            Contact::PixelsMiss
        }
    }
}

/// For sprites whose boxes overlap once `b` is shifted. It stops at the first word with a pixel in
/// common.
pub(super) fn share_a_pixel(a: &Sprite, b: &Sprite, shift: Vec2, words: &mut u64) -> bool {
    let shifted = b.bounds.shifted(shift);
    let has_a_pixel = |word: u64| {
        *words += 1;
        word != 0
    };
    match (&a.mask, &b.mask) {
        (Some(ours), Some(theirs)) => {
            let offset = shifted.top_left() - a.bounds.top_left();
            let (dx, dy) = (offset.x.round() as isize, offset.y.round() as isize);
            ours.words_in_common(theirs, dx, dy).any(has_a_pixel)
        }
        (Some(mask), None) => words_under(shifted, mask, a.bounds.top_left()).any(has_a_pixel),
        (None, Some(mask)) => words_under(a.bounds, mask, shifted.top_left()).any(has_a_pixel),
        (None, None) => true,
    }
}

/// The solid pixels that `cover` lies over, in a mask whose top left is at `origin`.
fn words_under(cover: Rect, mask: &Mask, origin: Vec2) -> impl Iterator<Item = u64> {
    // `as` turns negative numbers into 0, which clips the span to the mask.
    let pixels = |from: f64, to: f64| from.floor() as usize..to.ceil() as usize;
    mask.words_within(
        pixels(cover.left - origin.x, cover.right - origin.x),
        pixels(cover.top - origin.y, cover.bottom - origin.y),
    )
}
