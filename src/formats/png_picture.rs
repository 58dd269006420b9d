//! PNG files of every colour type and bit depth.

use std::io::Cursor;

use png::{Decoder, DecodingError, Transformations};

use super::problem::Problem;
use crate::language::t;
use crate::meteors::{Origin, Picture};

const LONGEST_SIDE: u32 = 2048;

/// No picture has this in its corners by chance.
const MAGENTA: [u8; 4] = [255, 0, 255, 255];

/// A sprite, with a warning if its background is in doubt. A `colour_key` makes the colour of the
/// top left pixel transparent. By default, that is so only for magenta in a picture with no alpha.
pub(crate) fn read(
    bytes: &[u8],
    colour_key: Option<bool>,
) -> Result<(Picture, Option<String>), Problem> {
    let (width, mut rgba, has_alpha) = decode(bytes, LONGEST_SIDE)?;
    let corner @ [red, green, blue, _] = rgba[0];
    let other_corners = [width - 1, rgba.len() - width, rgba.len() - 1];
    let alike = other_corners
        .iter()
        .filter(|&&pixel| rgba[pixel] == corner)
        .count();
    let has_a_background = colour_key.is_none()
        && !has_alpha
        && alike >= if corner == MAGENTA { 1 } else { 3 }
        && rgba.iter().any(|&pixel| pixel != corner);
    let is_keyed = colour_key.unwrap_or(has_a_background && corner == MAGENTA);
    if is_keyed {
        rgba.iter_mut()
            .filter(|pixel| **pixel == corner)
            .for_each(|pixel| *pixel = [0; 4]);
    }
    let colour = format!("#{red:02x}{green:02x}{blue:02x}");
    let warning = has_a_background.then(|| match is_keyed {
        true => t!("problem-colour-key-used").into(),
        false => t!("problem-colour-key-unused", colour),
    });
    Ok((
        Picture::new(width, rgba.len() / width, rgba, Origin::File),
        warning,
    ))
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
    decode(bytes, longest_side).map(|(width, rgba, _)| (width, rgba))
}

/// Also returns whether the file says anything of transparency.
fn decode(bytes: &[u8], longest_side: u32) -> Result<(usize, Vec<[u8; 4]>, bool), Problem> {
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
    let has_alpha = frame.color_type.samples().is_multiple_of(2);
    Ok((frame.width as usize, rgba.collect(), has_alpha))
}

fn damaged(error: DecodingError) -> Problem {
    match error {
        DecodingError::IoError(_) => Problem::new(t!("problem-picture-cut-off")),
        other => Problem::new(t!("problem-bad-png", reason = other.to_string())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three pixels square with no alpha: grey in the middle, and `background` round it.
    fn dot_on(background: [u8; 3]) -> Vec<u8> {
        let mut pixels = [background; 9];
        pixels[4] = [90; 3];
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 3, 3);
        encoder.set_color(png::ColorType::Rgb);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(pixels.as_flattened())
            .unwrap();
        bytes
    }

    #[test]
    fn magenta_is_a_colour_key_and_another_background_is_named() {
        for (background, colour_key, solid, words) in [
            ([255, 0, 255], None, 1, Some("magenta")),
            ([255, 0, 255], Some(false), 9, None),
            ([0, 0, 0], None, 9, Some("#000000")),
            ([0, 0, 0], Some(true), 1, None),
            ([90, 90, 90], None, 9, None),
        ] {
            let (picture, warning) = read(&dot_on(background), colour_key).unwrap();
            assert_eq!(
                picture.mask.solid_pixels(),
                solid,
                "{background:?} {colour_key:?}"
            );
            assert_eq!(warning.is_some(), words.is_some(), "{warning:?}");
            assert!(
                warning
                    .unwrap_or_default()
                    .contains(words.unwrap_or_default())
            );
        }
    }

    #[test]
    fn a_picture_with_alpha_has_no_colour_key() {
        let mut pixels = [MAGENTA; 9];
        pixels[4] = [90, 90, 90, 255];
        let (picture, warning) = read(&write(3, &pixels), None).unwrap();
        assert_eq!((picture.mask.solid_pixels(), warning), (9, None));
    }
}
