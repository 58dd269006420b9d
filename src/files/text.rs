//! The one way in for text files, however they were saved.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use super::Problem;

/// Decodes UTF-8, UTF-16, Windows-949 or Windows-1252, and turns every kind of line end into `\n`.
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
        _ if is_korean(bytes) => EUC_KR,
        _ => WINDOWS_1252,
    }
}

/// Korean Windows writes a common syllable as two high bytes. Western text has its high bytes singly.
fn is_korean(bytes: &[u8]) -> bool {
    let runs = || bytes.split(u8::is_ascii);
    let has_a_word = runs().any(|run| run.len() >= 4 && (0xB0..=0xC8).contains(&run[0]));
    has_a_word
        && runs().all(|run| run.len() % 2 == 0)
        && !EUC_KR.decode_without_bom_handling(bytes).1
}

/// The lines that hold anything, trimmed, each with its number from 1.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let numbered = (1..).zip(text.lines().map(str::trim));
    numbered.filter(|(_, line)| !line.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_and_western_windows_text_are_told_apart() {
        for (encoding, text) in [
            (EUC_KR, "title = '충돌 검사'"),
            (WINDOWS_1252, "title = 'Größe, Ação, déjà'"),
            (WINDOWS_1252, "Größe"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0).unwrap(), text);
        }
    }
}
