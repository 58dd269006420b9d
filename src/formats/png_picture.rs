//! PNG files of every colour type and bit depth.

use std::io::Cursor;

use png::{Decoder, DecodingError, Transformations};

use super::problem::Problem;
use crate::language::t;
use crate::meteors::{Origin, Picture};

const LONGEST_SIDE: u32 = 2048;

pub(crate) fn read(bytes: &[u8]) -> Result<Picture, Problem> {
    let (width, rgba) = read_pixels(bytes, LONGEST_SIDE)?;
    Ok(Picture::new(width, rgba.len() / width, rgba, Origin::File))
}

/// `rgba` holds at least one whole row, with alpha not multiplied in.
pub(crate) fn write(width: usize, rgba: &[[u8; 4]]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, (rgba.len() / width) as u32);
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(rgba.as_flattened()));
    written.expect("whole rows can be written to memory");
    bytes
}

/// Returns the width and the pixels.
pub(crate) fn read_pixels(
    bytes: &[u8],
    longest_side: u32,
) -> Result<(usize, Vec<[u8; 4]>), Problem> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    if width.max(height) > longest_side {
        return Err(Problem::new(t!(
            "problem-picture-too-large",
            width = width.to_string(),
            height = height.to_string(),
            most = longest_side.to_string()
        )));
    }

    // This turns palettes and colour keys into plain colours with alpha.
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;

    let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
    let rgba = pixels.map(|pixel| match *pixel {
        [grey] => [grey, grey, grey, 255],
        [grey, alpha] => [grey, grey, grey, alpha],
        [red, green, blue] => [red, green, blue, 255],
        _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
    });
    Ok((frame.width as usize, rgba.collect()))
}

fn damaged(error: DecodingError) -> Problem {
    match error {
        DecodingError::IoError(_) => Problem::new(t!("problem-picture-cut-off")),
        other => Problem::new(t!("problem-bad-png", reason = other.to_string())),
    }
}
