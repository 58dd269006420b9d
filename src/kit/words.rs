//! Names and numbers as they are written on screen.

use crate::geometry::Vec2;

pub(crate) use crate::letters::grouped;

/// In full while it fits a counter's tile.
pub(crate) fn compact(number: u64) -> String {
    if number < 1_000_000 {
        grouped(number)
    } else {
        short(number as f64)
    }
}

/// In full if it is large, and otherwise to three decimals.
pub(crate) fn exact(value: f64) -> String {
    if value >= 1000.0 {
        grouped(value.round() as u64)
    } else {
        rounded(value, 3)
    }
}

pub(crate) fn duration(seconds: f64) -> String {
    let (value, unit) = match seconds {
        ..0.000_000_999_5 => (seconds * 1e9, "ns"),
        ..0.000_099_5 => (seconds * 1e6, "µs"),
        ..0.999_5 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    format!(
        "{} {unit}",
        rounded(
            value,
            usize::from(value < 10.0) + usize::from(value < 0.995)
        )
    )
}

pub(crate) fn vector(Vec2 { x, y }: Vec2) -> String {
    let part = |value: f64| {
        if value.abs() < 1e5 {
            rounded(value, 0)
        } else {
            short(value)
        }
    };
    format!("({}, {})", part(x), part(y))
}

/// At most five characters, for axes and margins: 950, 1.2k, 35M.
pub(crate) fn short(value: f64) -> String {
    let units = [(1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")];
    let (size, unit) = units
        .into_iter()
        .find(|(size, _)| value.abs() >= *size && value.is_finite())
        .unwrap_or((1.0, ""));
    let decimals = match (value / size).abs() {
        0.0..0.1 => 3,
        0.1..1.0 => 2,
        1.0..100.0 => 1,
        _ => 0,
    };
    rounded(value / size, decimals) + unit
}

/// With no more than `decimals` decimals, and no trailing zeros.
pub(crate) fn rounded(value: f64, decimals: usize) -> String {
    if value == f64::INFINITY {
        return "∞".into();
    }
    let text = format!("{:.decimals$}", value.abs());
    let digits = if text.contains('.') {
        text.trim_end_matches('0').trim_end_matches('.')
    } else {
        &text
    };
    let sign = if value < 0.0 && digits != "0" {
        "−"
    } else {
        ""
    };
    format!("{sign}{digits}")
}

/// Keeps "x = 4", "9 px" and "(2, 3)" from being split over two lines.
pub(crate) fn unbroken(text: &str) -> String {
    let text = text
        .replace(" = ", "\u{a0}=\u{a0}")
        .replace(" + ", "\u{a0}+\u{a0}")
        .replace(" × ", "\u{a0}×\u{a0}")
        .replace(" px", "\u{a0}px")
        .replace(", −", ",\u{a0}−");
    (0..10).fold(text, |text, digit| {
        text.replace(&format!(", {digit}"), &format!(",\u{a0}{digit}"))
    })
}

/// For a heading. A letter that stands alone is a symbol, such as h, and keeps its case.
pub(crate) fn capitals(text: &str) -> String {
    let word = |word: &str| match word.trim_end_matches(|letter: char| !letter.is_alphabetic()) {
        "f" | "g" | "h" | "x" | "y" => word.to_owned(),
        _ => word.to_uppercase(),
    };
    text.split_inclusive(char::is_whitespace)
        .map(word)
        .collect()
}

/// A terminal's `name` as “name”. A backtick with no partner stays.
pub(crate) fn with_quotes(mut message: &str) -> String {
    let mut text = String::new();
    while let Some((before, rest)) = message.split_once('`')
        && let Some((name, after)) = rest.split_once('`')
    {
        text += &format!("{before}“{name}”");
        message = after;
    }
    text + message
}

/// Keeps both ends, since names often differ only in their last letters.
pub(crate) fn shortened(name: &str, most: usize) -> String {
    let count = name.chars().count();
    if count <= most + 1 {
        return name.into();
    }
    let head = name.chars().take(most / 2);
    let tail = name.chars().skip(count - most.div_ceil(2));
    head.chain(['…']).chain(tail).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_for_people() {
        assert_eq!(
            [7, 1002, 1_234_567].map(grouped),
            ["7", "1,002", "1,234,567"]
        );
        assert_eq!(
            [0.25, 950.0, 1200.0, 35e6].map(short),
            ["0.25", "950", "1.2k", "35M"]
        );
        assert_eq!(
            [100.0, -0.001, -2.5].map(|n| rounded(n, 2)),
            ["100", "0", "−2.5"]
        );
        assert_eq!(
            [4e-8, 9.996e-7, 2.5e-5, 4.52e-4, 0.0031].map(duration),
            ["40 ns", "1 µs", "25 µs", "0.45 ms", "3.1 ms"]
        );
    }
}
