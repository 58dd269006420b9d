//! Which pixels of a picture are solid, at one bit a pixel.

use std::ops::Range;

const WORD: usize = u64::BITS as usize;

/// A picture's solid pixels. Rows are packed into words, so one AND compares 64 pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    width: usize,
    height: usize,
    words: Vec<u64>,
}

impl Mask {
    /// Builds a mask from each pixel's alpha. A pixel is solid when its alpha is above 127.
    pub fn from_alpha(width: usize, height: usize, alpha: impl Fn(usize, usize) -> u8) -> Self {
        let words_per_row = width.div_ceil(WORD);
        let mut words = vec![0; words_per_row * height];
        for y in 0..height {
            for x in (0..width).filter(|&x| alpha(x, y) > 127) {
                words[y * words_per_row + x / WORD] |= 1 << (x % WORD);
            }
        }
        Self {
            width,
            height,
            words,
        }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// Pixels outside the picture are not solid.
    pub fn is_solid(&self, x: usize, y: usize) -> bool {
        y < self.height && self.word_from(x, y) & 1 == 1
    }

    pub(crate) fn solid_pixels(&self) -> u64 {
        self.words.iter().map(|w| u64::from(w.count_ones())).sum()
    }

    /// Whether the masks share a solid pixel when `other`'s top left is at (`dx`, `dy`) in this one.
    pub fn overlaps(&self, other: &Self, dx: isize, dy: isize) -> bool {
        self.words_in_common(other, dx, dy).any(|word| word != 0)
    }

    /// The pixels that are solid in both, 64 at a time, row by row through the boxes' overlap.
    pub(super) fn words_in_common(
        &self,
        other: &Self,
        dx: isize,
        dy: isize,
    ) -> impl Iterator<Item = u64> {
        let columns = shared_span(self.width, other.width, dx);
        word_starts(columns, shared_span(self.height, other.height, dy)).map(move |(x, y)| {
            self.word_from(x, y)
                & other.word_from(x.wrapping_sub_signed(dx), y.wrapping_sub_signed(dy))
        })
    }

    /// The solid pixels in the given columns and rows, 64 at a time.
    pub(super) fn words_within(
        &self,
        columns: Range<usize>,
        rows: Range<usize>,
    ) -> impl Iterator<Item = u64> {
        let end = columns.end.min(self.width);
        word_starts(columns.start..end, rows.start..rows.end.min(self.height))
            .map(move |(x, y)| self.word_from(x, y) & u64::MAX >> WORD.saturating_sub(end - x))
    }

    /// The 64 pixels of row `y` from column `x` on, the first in the lowest bit.
    fn word_from(&self, x: usize, y: usize) -> u64 {
        let words_per_row = self.width.div_ceil(WORD);
        let row = &self.words[y * words_per_row..][..words_per_row];
        let word = |index: usize| u128::from(row.get(index).copied().unwrap_or(0));
        ((word(x / WORD) | word(x / WORD + 1) << WORD) >> (x % WORD)) as u64
    }
}

/// The part of `0..ours` that a span of length `theirs`, starting at `offset`, covers.
fn shared_span(ours: usize, theirs: usize, offset: isize) -> Range<usize> {
    0_usize.saturating_add_signed(offset)..theirs.saturating_add_signed(offset).min(ours)
}

fn word_starts(columns: Range<usize>, rows: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
    rows.flat_map(move |y| columns.clone().step_by(WORD).map(move |x| (x, y)))
}
