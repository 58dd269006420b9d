//! The one way in for text files, however they were saved.

use super::problem::Problem;
use crate::language::t;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use unicode_normalization::UnicodeNormalization;

/// The detector is slow, and learns nothing more from a longer sample.
const SAMPLE_BYTES: usize = 100_000;

/// Turns every kind of line end into `\n`. An encoding that had to be guessed gets a warning.
pub(crate) fn decode(bytes: &[u8], warnings: &mut Vec<String>) -> Result<String, Problem> {
    let valid = Encoding::utf8_valid_up_to(bytes);
    let (text, encoding, damaged) = guess(bytes, valid).decode(bytes);
    let line = || {
        if encoding.is_ascii_compatible() {
            bytes[..valid].split(|&byte| byte == b'\n').count()
        } else {
            1
        }
    };
    if text.contains('\0') || damaged && !encoding.is_ascii_compatible() {
        return Err(Problem::new(t!("problem-not-text")));
    }
    if damaged {
        return Err(Problem::on_line(line(), t!("problem-no-encoding")));
    }
    if encoding != UTF_8 && Encoding::for_bom(bytes).is_none() {
        warnings.push(t!(
            "problem-encoding-guessed",
            line = line().to_string(),
            encoding = encoding.name()
        ));
    }
    if text.trim().is_empty() {
        return Err(Problem::new(t!("problem-empty-file")));
    }
    // Windows makes the first of these out of a line end that was already its own.
    Ok(text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

/// A text file, or each sheet of a spreadsheet's own file as CSV, with its name. Never none.
pub(crate) fn decode_sheets(
    bytes: &[u8],
    warnings: &mut Vec<String>,
) -> Result<Vec<(String, String)>, Problem> {
    // The second is the old form of an Office file, and that of one with a password.
    match bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        true => super::workbook::sheets(bytes),
        false => Ok(vec![(String::new(), decode(bytes, warnings)?)]),
    }
}

/// Text for the screen. A Mac saves "é" and Korean syllables in parts, which the fonts cannot join.
pub(crate) fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// `valid` is how many bytes are sound UTF-8. A byte order mark overrules the answer.
fn guess(bytes: &[u8], valid: usize) -> &'static Encoding {
    if valid == bytes.len() {
        return UTF_8;
    }
    let end = bytes.len().min(valid + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // A short text could be in many encodings, so the reader's language says which to expect.
    let domain = t!("language-domain").as_bytes();
    detector.guess(Some(domain), Utf8Detection::Deny)
}

/// The lines that hold anything, trimmed, each with its number from 1.
pub(crate) fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let numbered = (1..).zip(text.lines().map(str::trim));
    numbered.filter(|(_, line)| !line.is_empty())
}

pub(crate) fn is_toml(name: &str, text: &str) -> bool {
    name.to_lowercase().ends_with(".toml")
        || text.contains('=') && text.contains("kind") && !text.trim_start().starts_with(['<', '{'])
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, GBK, WINDOWS_1252};

    use super::*;
    use crate::language::Language;

    #[test]
    fn the_readers_language_settles_a_short_text_and_the_guess_is_named() {
        for (encoding, text) in [
            (EUC_KR, "title = '충돌 검사'"),
            (EUC_KR, "title = '길'\n"),
            (GBK, "起点,终点,距离\n北京,上海,1200\n广州,深圳,140\n"),
            (WINDOWS_1252, "title = 'Größe, Ação, déjà'"),
            (WINDOWS_1252, "Größe"),
            (WINDOWS_1252, "Änderung"),
            (WINDOWS_1252, "# 45°, Ação\n"),
            (WINDOWS_1252, "title = 'Café'\n"),
            (WINDOWS_1252, "note = 'It’s 3 × 4 – or so'\n"),
            (WINDOWS_1252, "title = 'Übung für Anfänger'\n"),
            (WINDOWS_1252, "# José Muñoz\n"),
        ] {
            let mut warnings = Vec::new();
            let reader = Language::of_tag(if encoding == EUC_KR { "ko" } else { "en" }).unwrap();
            let read = reader.speak(|| decode(&encoding.encode(text).0, &mut warnings));
            assert_eq!(read.unwrap(), text);
            assert!(warnings[0].contains(encoding.name()), "{warnings:?}");
        }
    }

    #[test]
    fn one_bad_byte_has_its_line_named() {
        for title in ["Größe", "Café", "충돌 검사"] {
            let bytes = [format!("title = '{title}'\n# caf").as_bytes(), b"\xe9\n"].concat();
            let mut said = Vec::new();
            let problem = decode(&bytes, &mut said).err();
            said.extend(problem.map(|problem| problem.to_string()));
            assert!(
                said.len() == 1 && said[0].starts_with("line 2") && said[0].contains("not UTF-8"),
                "{said:?}"
            );
        }
    }
}
