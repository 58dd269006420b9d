//! Whether what a student wrote in a cell is the answer, allowing for rounding, case and spacing.
#![cfg_attr(target_arch = "wasm32", expect(dead_code))]

use super::{answer_in_words, in_any_language};
use crate::formats::Cell;
use crate::kit::words::rounded;
use crate::language::t;

/// Taking 1.4 for √2 is out by a hundredth, up to this much over a long path.
const MOST_DRIFT: f64 = 0.25;
/// In a number this large, the decimals may be left off.
const LARGE: f64 = 50.0;

/// A cell as a page or a message writes it.
pub(crate) fn written(cell: &Cell) -> String {
    match cell {
        Cell::Empty => String::new(),
        Cell::Number(number) => rounded(*number, 2),
        Cell::Text(text) => text.clone(),
    }
}

/// Letters in lower case and whole runs of digits, with all that separates them left out.
#[derive(Clone, Debug, PartialEq)]
enum Token {
    Letter(char),
    Digits(String),
}

fn tokens(text: &str) -> Vec<Token> {
    let (mut tokens, mut is_in_digits) = (Vec::new(), false);
    for character in text.chars().flat_map(char::to_lowercase) {
        match tokens.last_mut() {
            Some(Token::Digits(digits)) if is_in_digits && character.is_ascii_digit() => {
                digits.push(character)
            }
            _ if character.is_ascii_digit() => tokens.push(Token::Digits(character.into())),
            _ if character.is_alphanumeric() => tokens.push(Token::Letter(character)),
            _ => {}
        }
        is_in_digits = character.is_ascii_digit();
    }
    tokens
}

pub(crate) fn are_alike(a: &str, b: &str) -> bool {
    match tokens(a) {
        // A name may be all signs. An export puts an apostrophe before some.
        none if none.is_empty() => {
            a.trim().trim_start_matches('\'') == b.trim().trim_start_matches('\'')
        }
        some => some == tokens(b),
    }
}

pub(super) fn says_nothing(given: &str) -> bool {
    let is_a_word_for_it = || {
        t!("mark-words-for-nothing")
            .split(',')
            .any(|word| are_alike(word, given))
    };
    tokens(given).is_empty() || in_any_language(is_a_word_for_it)
}

pub(super) fn is_right(column: &str, answer: &Cell, given: &str) -> bool {
    match (answer, column) {
        (Cell::Empty, _) => says_nothing(given),
        (Cell::Text(text), _) if text.is_empty() => says_nothing(given),
        (&Cell::Number(answer), _) => is_near(column, answer, given),
        (Cell::Text(text), "opened" | "improved" | "reopened" | "frontier") => {
            let entries: Vec<Entry> = entries_of(text, column == "frontier");
            are_alike(text, given)
                || lists_all(&tokens(given), &entries, &mut vec![false; entries.len()])
        }
        (Cell::Text(text), _) => {
            are_alike(text, given)
                || in_any_language(|| are_alike(&answer_in_words(column, answer), given))
        }
    }
}

fn is_near(column: &str, answer: f64, given: &str) -> bool {
    let given: String = given
        .chars()
        .filter(|c| !c.is_whitespace() && !"'≈~".contains(*c))
        .collect();
    let given = given.replace('−', "-");
    // A comma is a decimal point, or stands between thousands.
    [given.replace(',', "."), given.replace(',', "")]
        .iter()
        .any(|text| {
            let decimals = text
                .split_once('.')
                .map_or(0, |(_, decimals)| decimals.len());
            text.parse().is_ok_and(|number: f64| {
                (number - answer).abs() <= leeway(column, answer, decimals)
            })
        })
}

fn leeway(column: &str, answer: f64, decimals: usize) -> f64 {
    let rounding =
        0.5 / 10_f64.powi(decimals.clamp(usize::from(answer.abs() < LARGE), 2) as i32) + 1e-9;
    match column {
        // A chase goes by ticks, and a hand by whole periods.
        "x" | "y" => 2.0,
        "seconds" => 0.06,
        _ if (answer - answer.round()).abs() < 1e-6 => 0.005,
        "a_edge" | "b_edge" => rounding,
        _ => rounding + (answer.abs() * 0.0101).min(MOST_DRIFT),
    }
}

/// A node in a list, with its f if the list has those.
struct Entry {
    name: Vec<Token>,
    f: Option<f64>,
}

fn entries_of(list: &str, may_have_f: bool) -> Vec<Entry> {
    let parts: Vec<&str> = match list {
        _ if may_have_f || list.contains("; ") => list.split("; ").collect(),
        _ if list.starts_with('(') => list.split_inclusive(')').collect(),
        _ => list.split(' ').collect(),
    };
    let entry = |part: &str| {
        let with_f = part
            .rsplit_once(' ')
            .filter(|_| may_have_f)
            .and_then(|(name, f)| Some((name, Some(f.parse().ok()?))));
        let (name, f) = with_f.unwrap_or((part, None));
        Entry {
            name: tokens(name),
            f,
        }
    };
    parts.into_iter().map(entry).collect()
}

/// In any order. One name may begin another, so a match may have to be taken back.
fn lists_all(given: &[Token], entries: &[Entry], taken: &mut [bool]) -> bool {
    if given.is_empty() {
        return taken.iter().all(|&is_taken| is_taken);
    }
    let mut tried: Vec<&[Token]> = Vec::new();
    for (index, Entry { name, f }) in entries.iter().enumerate() {
        let Some(rest) = given
            .strip_prefix(&name[..])
            .filter(|_| !taken[index] && !tried.contains(&&name[..]))
        else {
            continue;
        };
        tried.push(name);
        let ends = match (f, rest) {
            (None, _) => [Some(rest), None],
            (&Some(f), [Token::Digits(whole), after @ ..]) => [
                is_near("f", f, whole).then_some(after),
                match after {
                    [Token::Digits(part), after @ ..] => {
                        is_near("f", f, &format!("{whole}.{part}")).then_some(after)
                    }
                    _ => None,
                },
            ],
            _ => [None; 2],
        };
        taken[index] = true;
        if ends
            .into_iter()
            .flatten()
            .any(|rest| lists_all(rest, entries, taken))
        {
            return true;
        }
        taken[index] = false;
    }
    false
}
