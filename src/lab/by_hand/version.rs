//! What a sheet says of itself, such as `2-KXQF`: its number, and a code that is made from its key.
//! The code shows whether a table is marked against the key that it was set with.

use std::fmt::{self, Display};

use super::Working;
use crate::formats::Cell;

/// With no vowel, a code is never a word, nor a date to a spreadsheet.
const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: u32 = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Version {
    /// `None` on the sheet of the scene itself.
    pub number: Option<usize>,
    /// `None` on a sheet of the first release.
    pub code: Option<String>,
}

impl Version {
    /// Printed sheets carry the code, so the way in which it is made must never change.
    pub fn of(number: Option<usize>, working: &Working) -> Self {
        let spelt = |cell: &Cell| cell.spelt(|number| format!("{number:.2}")) + "\t";
        let key: String = working.table.rows.iter().flatten().map(spelt).collect();
        let (hash, base) = (crc32fast::hash(key.as_bytes()), LETTERS.len() as u32);
        let letter = |place: u32| char::from(LETTERS[(hash / base.pow(place) % base) as usize]);
        Self {
            number,
            code: Some((0..LENGTH).map(letter).collect()),
        }
    }

    /// That with which `text` begins.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn read(text: &str) -> Option<Self> {
        let is_a_gap = |c: char| !c.is_alphanumeric();
        let text = text.trim_start_matches(is_a_gap).to_uppercase();
        let digits = text
            .strip_prefix('V')
            .filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let text = digits.unwrap_or(&text);
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_a_code = |word: &&str| {
            word.len() == LENGTH as usize && word.bytes().all(|c| LETTERS.contains(&c))
        };
        let word = rest.split(is_a_gap).find(|word| !word.is_empty());
        let version = Self {
            number: text[..text.len() - rest.len()].parse().ok(),
            code: word.filter(is_a_code).map(String::from),
        };
        (version != Self::default()).then_some(version)
    }
}

impl Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let parts = [
            self.number.map(|number| number.to_string()),
            self.code.clone(),
        ];
        out.write_str(
            &parts
                .into_iter()
                .flatten()
                .collect::<Vec<String>>()
                .join("-"),
        )
    }
}
