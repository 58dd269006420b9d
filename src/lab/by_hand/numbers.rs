//! Reads numbers as students write them.
#![cfg_attr(target_arch = "wasm32", expect(dead_code))]

use std::ops::RangeInclusive;

use super::names::plain;

/// A number that is exact with this many decimals was typed so, or is a sum of such numbers.
pub(super) const MOST_TYPED_DECIMALS: usize = 4;
/// In a number this large that is not exact, the decimals may be left off.
const LARGE: f64 = 50.0;
const NOISE: f64 = 1e-6;

pub(super) fn is_typed(number: f64) -> bool {
    let scaled = number * 10_f64.powi(MOST_TYPED_DECIMALS as i32);
    (scaled - scaled.round()).abs() < NOISE.max(scaled.abs() * 1e-14)
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Written {
    pub value: f64,
    decimals: usize,
}

impl Written {
    /// A sum of typed numbers must be exact, unless it is rounded to two decimals or more. Any other
    /// may be rounded to one, from anywhere in `worked`, which is what rounded parts can add up to.
    pub fn stands_for(self, answer: f64, worked: impl FnOnce() -> RangeInclusive<f64>) -> bool {
        if answer.is_infinite() || self.value.is_infinite() {
            return self.value == answer;
        }
        let half_a_unit = |decimals: usize| 0.5 / 10_f64.powi(decimals.min(6) as i32) + 1e-9;
        if is_typed(answer) {
            let leeway = if self.decimals >= 2 {
                half_a_unit(self.decimals)
            } else {
                NOISE
            };
            return (self.value - answer).abs() <= leeway;
        }
        let worked = worked();
        let leeway = half_a_unit(self.decimals.max(usize::from(answer.abs() < LARGE)));
        (worked.start() - leeway..=worked.end() + leeway).contains(&self.value)
    }
}

/// Whether `text` says a number that `is_right`. It may show its working, as in `f = 140 + 253 = 393`.
pub(super) fn says(text: &str, is_right: impl Fn(Written) -> bool) -> bool {
    let text = plain(text)
        .to_lowercase()
        .replace("sqrt", "√")
        .replace('∞', "inf")
        .replace(" (", "=(");
    let parts = text.split(['=', '≈', ':']).filter(|part| {
        part.contains(|c: char| c.is_ascii_digit()) || ["inf", "infinity"].contains(&part.trim())
    });
    let (sums, results): (Vec<&str>, Vec<&str>) = parts
        .partition(|part| part.contains(['+', '√', '×', '*']) && readings(part).next().is_none());
    match (&results[..], &sums[..]) {
        ([], []) => false,
        ([], sums) => sums.iter().all(|sum| value_of(sum).is_some_and(&is_right)),
        (results, _) => results.iter().all(|result| readings(result).any(&is_right)),
    }
}

/// A comma is a decimal point, and either may also stand between thousands.
fn readings(text: &str) -> impl Iterator<Item = Written> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "'~*`()".contains(c));
    let units = ["px", "s", "초"]
        .iter()
        .find_map(|unit| text.strip_suffix(unit));
    let text = units.unwrap_or(text).trim_end();
    let in_thousands = |between: char| {
        let point = if between == '.' { ',' } else { '.' };
        let (whole, _) = text.split_once(point).unwrap_or((text, ""));
        let mut groups = whole.trim_start_matches('-').split(between);
        let begins_well = groups
            .next()
            .is_some_and(|first| first.len() <= 3 && !first.starts_with('0'));
        (begins_well && groups.all(|group| group.len() == 3)).then(|| text.replace(between, ""))
    };
    let forms = [Some(text.into())]
        .into_iter()
        .chain([',', '.', ' ', '\''].map(in_thousands));
    forms.flatten().filter_map(|form: String| {
        let form = form.replace(',', ".");
        Some(Written {
            value: form.parse().ok()?,
            decimals: match form.split_once('.') {
                _ if form.contains('e') => usize::MAX,
                parts => parts.map_or(0, |(_, decimals)| decimals.len()),
            },
        })
    })
}

/// Of a sum such as `3 + 2√2`.
fn value_of(sum: &str) -> Option<Written> {
    let number = |text: &str| readings(text.trim_end_matches([' ', '*', '×', '·'])).next();
    let term = |text: &str| match text.split_once('√') {
        Some((times, square)) => {
            let times = if times.trim().is_empty() {
                1.0
            } else {
                number(times)?.value
            };
            Some((times * number(square)?.value.sqrt(), 0))
        }
        None => number(text).map(|written| (written.value, written.decimals)),
    };
    let terms: Vec<(f64, usize)> = sum.split('+').map(term).collect::<Option<_>>()?;
    Some(Written {
        value: terms.iter().map(|term| term.0).sum(),
        decimals: if sum.contains('√') {
            2
        } else {
            terms.iter().map(|term| term.1).max()?
        },
    })
}
