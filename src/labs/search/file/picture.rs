//! Maps that are drawn as pictures.

use super::text_grid;
use crate::formats::Problem;
use crate::search::{Grid, Terrain};

/// Dark pixels are walls. Transparent ones are free, whatever colour they hide.
pub(crate) fn read_map(bytes: &[u8]) -> Result<Grid, Problem> {
    let (width, rgba) = crate::formats::read_pixels(bytes, text_grid::LONGEST_SIDE as u32)?;
    let terrain = |[red, green, blue, alpha]: [u32; 4]| match 299 * red + 587 * green + 114 * blue {
        ..127_500 if alpha > 127 => Terrain::Wall,
        _ => Terrain::FREE,
    };
    text_grid::with_a_free_cell(
        width,
        rgba.into_iter()
            .map(|pixel| terrain(pixel.map(u32::from)))
            .collect(),
    )
}
