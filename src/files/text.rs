//! The one way in for text files, however they were saved.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use super::Problem;

/// Decodes UTF-8, UTF-16 or Windows-1252, and turns every kind of line end into `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark_length..]);
    if damaged || text.contains('\0') {
        return Err(Problem::new("this is not a text file, or it is damaged"));
    }
    if text.trim().is_empty() {
        return Err(Problem::new("the file is empty"));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Text for the screen. A Mac saves "é" and Korean syllables in parts, which the fonts cannot join.
pub(crate) fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// Every format starts with an ASCII character, so UTF-16 shows itself by a zero byte.
fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [0, _, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// The lines that hold anything, trimmed, each with its number from 1.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let numbered = (1..).zip(text.lines().map(str::trim));
    numbered.filter(|(_, line)| !line.is_empty())
}
