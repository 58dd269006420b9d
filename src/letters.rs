//! Sprites and waypoints are called A, B, … Z, AA, AB, … for indices from 0.

pub(crate) fn letters(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    match index / 26 {
        0 => last.to_string(),
        rest => format!("{}{last}", letters(rest - 1)),
    }
}

pub(crate) fn index_of(name: &str) -> Option<usize> {
    let add = |number: usize, letter: char| {
        let value = letter
            .to_digit(36)?
            .checked_sub(9)
            .filter(|&value| value > 0)?;
        number.checked_mul(26)?.checked_add(value as usize)
    };
    name.chars().try_fold(0, add)?.checked_sub(1)
}

/// 1234567 as 1,234,567.
pub(crate) fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        rest => format!("{},{:03}", grouped(rest), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_run_like_a_spreadsheets_columns_and_back() {
        assert_eq!(
            [0, 25, 26, 701, 702].map(letters),
            ["A", "Z", "AA", "ZZ", "AAA"]
        );
        assert!((0..1000).all(|index| index_of(&letters(index)) == Some(index)));
        assert_eq!(
            ["c", "", "9", "A1"].map(index_of),
            [Some(2), None, None, None]
        );
    }
}
