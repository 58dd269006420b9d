//! Maps that are drawn as pictures: PNG, and the PGM that robots save.

use image::codecs::pnm::PnmDecoder;
use image::{ColorType, ImageDecoder};

use super::cells::{CLEAR, Cells, Form, LONGEST_SIDE};
use crate::formats::{Problem, read_pixels};
use crate::language::t;

pub(super) fn is_one(name: &str, bytes: &[u8]) -> bool {
    name.to_lowercase().ends_with(".png") || bytes.starts_with(b"\x89PNG") || is_netpbm(bytes)
}

fn is_netpbm(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [
            b'P',
            b'1'..=b'6',
            b' ' | b'\n' | b'\r',
            b'0'..=b'9' | b'#' | b'\n' | b' ',
            ..
        ]
    )
}

/// Each cell is a grey level from 0 to 255. A transparent pixel has none, whatever colour it hides.
pub(super) fn read(bytes: &[u8]) -> Result<Cells, Problem> {
    let (width, rgba) = if is_netpbm(bytes) {
        read_netpbm(bytes)?
    } else {
        read_pixels(bytes, LONGEST_SIDE as u32)?
    };
    let levels: Vec<String> = (0..=255_u8).map(|level| level.to_string()).collect();
    let grey = |pixel: &[u8; 4]| match pixel.map(usize::from) {
        [red, green, blue, alpha] if alpha > 127 => {
            &*levels[(299 * red + 587 * green + 114 * blue + 500) / 1000]
        }
        _ => CLEAR,
    };
    let mut cells = Cells::new(Form::Picture);
    for (line, row) in (1..).zip(rgba.chunks(width.max(1))) {
        cells.push_row(line, row.iter().map(grey))?;
    }
    Ok(cells)
}

fn read_netpbm(bytes: &[u8]) -> Result<(usize, Vec<[u8; 4]>), Problem> {
    let damaged =
        |error: image::ImageError| Problem::new(t!("map-file-bad-pgm", reason = error.to_string()));
    let decoder = PnmDecoder::new(bytes).map_err(damaged)?;
    let ((width, height), colour) = (decoder.dimensions(), decoder.color_type());
    if width.max(height) as usize > LONGEST_SIDE || width.min(height) == 0 {
        return Err(Problem::new(t!(
            "map-file-picture-size",
            width = width.to_string(),
            height = height.to_string(),
            most = LONGEST_SIDE.to_string()
        )));
    }
    let mut samples = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut samples).map_err(damaged)?;
    if matches!(colour, ColorType::L16 | ColorType::Rgb16) {
        samples = samples
            .as_chunks()
            .0
            .iter()
            .map(|&pair| (u16::from_ne_bytes(pair) >> 8) as u8)
            .collect();
    }
    let pixels = samples.chunks_exact(colour.channel_count().into());
    let rgba = pixels
        .map(|pixel| [0, 1, 2].map(|channel| pixel[channel % pixel.len()]))
        .map(|[red, green, blue]| [red, green, blue, 255]);
    Ok((width as usize, rgba.collect()))
}
