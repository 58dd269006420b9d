//! Whether a cell lists the right nodes, each with its f, whatever stands between them.

use crate::lab::by_hand::Entry;
use crate::lab::by_hand::names::{Names, Symbol, Token, plain};

/// Names that begin one another can be matched in many ways, and a wrong list tries them all.
const MOST_TRIES: usize = 20_000;
/// Enough for `140.5 + 253.5 = 394.0`.
const MOST_TOKENS_IN_A_NUMBER: usize = 8;
/// They may stand between a node and its number, as in `Sibiu f=393`.
const LABELS: [&str; 7] = ["", "f", "fn", "g", "gn", "h", "cost"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    Any,
    AsListed,
    /// A stack may be written from either end.
    EitherWay,
}

pub(super) struct List {
    entries: Vec<(Vec<Token>, Option<f64>)>,
    order: Order,
}

struct Matching<'a> {
    names: &'a Names,
    text: &'a str,
    says: &'a dyn Fn(f64, &str) -> bool,
    is_ordered: bool,
    /// As in a heap's tuples: `(393, Sibiu)`.
    has_numbers_first: bool,
    tries: usize,
}

impl List {
    pub fn new(names: &Names, entries: Vec<Entry>, order: Order) -> Self {
        let entry = |(name, f): Entry| (names.tokens(&plain(&name)), f);
        Self {
            entries: entries.into_iter().map(entry).collect(),
            order,
        }
    }

    /// `text` is in its plain form. `says` is whether a piece of it says a number.
    pub fn is_in(&self, names: &Names, text: &str, says: &dyn Fn(f64, &str) -> bool) -> bool {
        let is_infinite = |(_, f): &(_, Option<f64>)| f.is_some_and(f64::is_infinite);
        let spelt = (self.entries.iter().any(is_infinite)).then(|| text.replace('∞', " inf "));
        let text = spelt.as_deref().unwrap_or(text);
        let given = names.tokens(text);
        let matches = |is_reversed: bool, has_numbers_first: bool| {
            let mut left = Vec::from_iter(&self.entries);
            if is_reversed {
                left.reverse();
            }
            let mut matching = Matching {
                names,
                text,
                says,
                is_ordered: self.order != Order::Any,
                has_numbers_first,
                tries: 0,
            };
            matching.lists_all(&given, &mut left)
        };
        matches(false, false) || matches(self.order == Order::EitherWay, true)
    }
}

impl Matching<'_> {
    fn lists_all(&mut self, given: &[Token], left: &mut Vec<&(Vec<Token>, Option<f64>)>) -> bool {
        self.tries += 1;
        if given.is_empty() || left.is_empty() || self.tries > MOST_TRIES {
            return given.is_empty() && left.is_empty();
        }
        for index in 0..if self.is_ordered { 1 } else { left.len() } {
            let entry @ (name, f) = left[index];
            let rests: Vec<&[Token]> = match *f {
                None => Vec::from_iter(self.names.after(name, given)),
                Some(f) if self.has_numbers_first => (self.after_a_number(f, given).into_iter())
                    .filter_map(|rest| self.names.after(name, rest))
                    .collect(),
                Some(f) => (self.names.after(name, given))
                    .map_or(Vec::new(), |rest| self.after_a_number(f, rest)),
            };
            left.remove(index);
            if rests.into_iter().any(|rest| self.lists_all(rest, left)) {
                return true;
            }
            left.insert(index, entry);
        }
        false
    }

    /// What may follow `f`, if `given` begins with it.
    fn after_a_number<'a>(&self, f: f64, given: &'a [Token]) -> Vec<&'a [Token]> {
        let letter = |token: &Token| match token.symbol {
            Symbol::Letter(letter) => Some(letter.to_ascii_lowercase()),
            Symbol::Digits(_) | Symbol::Sign(_) => None,
        };
        let is_digits = |token: &Token| matches!(token.symbol, Symbol::Digits(_));
        let label: String = given.iter().map_while(letter).collect();
        if f.is_infinite() {
            let ways = LABELS.map(|own| ["inf", "infinity"].map(|word| format!("{own}{word}")));
            let written = ways
                .as_flattened()
                .iter()
                .filter(|way| label.starts_with(*way));
            return written.map(|way| &given[way.len()..]).collect();
        }
        let Some(given) = given
            .get(label.len()..)
            .filter(|rest| LABELS.contains(&&*label) && rest.first().is_some_and(is_digits))
        else {
            return Vec::new();
        };
        let parts = given
            .iter()
            .take(MOST_TOKENS_IN_A_NUMBER)
            .take_while(|token| letter(token).is_none());
        let ends_at = |(last, token): (usize, &Token)| {
            let number = &self.text[given[0].place.start..token.place.end];
            let rest = &given[last + 1..];
            let goes_on = rest.first().is_some_and(|next| {
                is_digits(next) && &self.text[token.place.end..next.place.start] == "."
            });
            (is_digits(token) && !goes_on && (self.says)(f, number)).then_some(rest)
        };
        parts.enumerate().filter_map(ends_at).collect()
    }
}
