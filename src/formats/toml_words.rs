//! The toml and serde crates word their errors in English. The common ones are recognised by our
//! English phrases, which copy them, and are said again in the current language.

use crate::language::{Language, Phrase, phrase, t, values};

const FAULTS: &[Phrase] = &[
    phrase!("problem-toml-unknown-key"),
    phrase!("problem-toml-missing-key"),
    phrase!("problem-toml-duplicate-key"),
    phrase!("problem-toml-unknown-variant"),
    phrase!("problem-toml-not-a-name"),
    phrase!("problem-toml-found-string"),
    phrase!("problem-toml-found-integer"),
    phrase!("problem-toml-found-float"),
    phrase!("problem-toml-found-boolean"),
    phrase!("problem-toml-found-list"),
    phrase!("problem-toml-found-table"),
    phrase!("problem-toml-out-of-range"),
    phrase!("problem-toml-wrong-length"),
    phrase!("problem-toml-not-an-item"),
    phrase!("problem-toml-not-a-place"),
    phrase!("problem-toml-not-line-counts"),
    phrase!("problem-toml-unquoted-string"),
    phrase!("problem-toml-no-opening-quote"),
    phrase!("problem-toml-bad-basic-string"),
    phrase!("problem-toml-bad-literal-string"),
    phrase!("problem-toml-bad-long-basic-string"),
    phrase!("problem-toml-bad-long-literal-string"),
    phrase!("problem-toml-bad-escape"),
    phrase!("problem-toml-bad-key"),
    phrase!("problem-toml-bad-boolean"),
    phrase!("problem-toml-bad-float"),
    phrase!("problem-toml-leading-zero"),
    phrase!("problem-toml-no-value"),
    phrase!("problem-toml-stray-text"),
    phrase!("problem-toml-extra-equals"),
    phrase!("problem-toml-extra-assignment"),
    phrase!("problem-toml-extra-comma"),
    phrase!("problem-toml-no-comma-in-list"),
    phrase!("problem-toml-no-comma-in-table"),
    phrase!("problem-toml-unclosed-list"),
    phrase!("problem-toml-unclosed-heading"),
    phrase!("problem-toml-unclosed-list-heading"),
    phrase!("problem-toml-unclosed-table"),
];

/// What may follow "expected".
const WANTED: &[Phrase] = &[
    phrase!("problem-toml-wants-one-of"),
    phrase!("problem-toml-wants-number"),
    phrase!("problem-toml-wants-integer"),
    phrase!("problem-toml-wants-byte"),
    phrase!("problem-toml-wants-u32"),
    phrase!("problem-toml-wants-u64"),
    phrase!("problem-toml-wants-usize"),
    phrase!("problem-toml-wants-boolean"),
    phrase!("problem-toml-wants-string"),
    phrase!("problem-toml-wants-quoted-string"),
    phrase!("problem-toml-wants-list"),
    phrase!("problem-toml-wants-list-of"),
    phrase!("problem-toml-wants-table"),
    phrase!("problem-toml-wants-struct"),
    phrase!("problem-toml-wants-key"),
    phrase!("problem-toml-wants-value"),
    phrase!("problem-toml-wants-newline"),
    phrase!("problem-toml-wants-letters"),
    phrase!("problem-toml-wants-digits"),
];

/// A message of those crates in the current language. In English it comes back as it is.
pub(crate) fn reworded(message: &str) -> String {
    let known = match message.rsplit_once(", expected ") {
        None => say_again(FAULTS, message),
        Some((fault, wanted)) => say_again(FAULTS, fault).map(|fault| match wanted {
            "nothing" => t!("problem-toml-expected-nothing", fault),
            _ => t!("problem-toml-expected", fault, wanted = choices(wanted)),
        }),
    };
    known.unwrap_or_else(|| t!("problem-toml-other", message))
}

fn choices(wanted: &str) -> String {
    if let Some((first, second)) = wanted.split_once(" or ") {
        return t!("problem-toml-either", first, second);
    }
    say_again(WANTED, wanted).unwrap_or_else(|| {
        let one = |choice: &str| say_again(WANTED, choice).unwrap_or_else(|| choice.into());
        Vec::from_iter(wanted.split(", ").map(one)).join(", ")
    })
}

/// Finds the phrase whose English is `text`, with anything in the place of its `$value`.
fn say_again(phrases: &[Phrase], text: &str) -> Option<String> {
    phrases.iter().find_map(|phrase| {
        let english = Language::ENGLISH.speak(|| phrase.with(values!(value = '\0')));
        let value = match english.split_once('\0') {
            Some((before, after)) => text.strip_prefix(before)?.strip_suffix(after)?,
            None => (english == text).then_some("")?,
        };
        Some(phrase.with(values!(value)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::Aim;
    use crate::formats::toml_text::{parse, read};

    /// It fails if a new version of a crate words one of these otherwise.
    #[test]
    fn common_slips_are_told_wholly_in_korean() {
        let korean = Language::of_tag("ko").unwrap();
        for text in [
            "z = 1",
            "zoom = '1'",
            "zoom = [1]",
            "on = 1.5",
            "centre = 1",
            "centre = [1]",
            "on = 'a'\non = 'b'",
            "on = a",
            "on = \"a",
            "on",
            "zoom = 1,5",
            "zoom = 01",
            "centre = [",
            "[a",
        ] {
            let aim = || parse(text).and_then(|table| read::<Aim>(table, text));
            let message = korean.speak(|| aim().unwrap_err().to_string());
            let mut unquoted = message.split('`').step_by(2);
            assert!(
                !unquoted.any(|words| words.contains(|c: char| c.is_ascii_alphabetic())),
                "{message}"
            );
        }
    }

    #[test]
    fn english_comes_back_as_it_is() {
        for message in [
            "unknown key `a, expected b`, expected `x` or `y`",
            "unknown variant `x`, expected one of `a`, `b`, `c`",
            "invalid length 1, expected struct Area with 4 elements",
            "invalid unquoted key, expected letters, numbers, `-`, `_`",
            "extra `=`, expected nothing",
            "something new, expected a string",
        ] {
            assert_eq!(reworded(message), message);
        }
    }
}
