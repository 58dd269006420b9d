//! Reads a scene's names as students write them.
#![cfg_attr(target_arch = "wasm32", expect(dead_code))]

use std::collections::BTreeSet;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// It ignores case, accents, signs and spaces, except those that tell two of the names apart.
#[derive(Default)]
pub(crate) struct Names {
    minds_case: bool,
    minds_accents: bool,
    signs: BTreeSet<char>,
    /// Whether one name is two others in a row, as AB is A and B.
    pub(super) minds_spaces: bool,
    spellings: BTreeSet<Vec<Symbol>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Symbol {
    Letter(char),
    Digits(String),
    Sign(char),
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub symbol: Symbol,
    /// In the plain form of its text.
    pub place: Range<usize>,
    /// Whether something that is ignored stands before it.
    pub follows_a_gap: bool,
}

/// With full-width forms as the usual ones, accents apart from their letters, and one kind of prime.
pub(super) fn plain(text: &str) -> String {
    // An export puts an apostrophe before what a spreadsheet would take for a formula.
    let unguarded = text
        .strip_prefix('\'')
        .filter(|rest| rest.starts_with(['=', '+', '-', '@']));
    let text: String = unguarded.unwrap_or(text).replace('´', "'").nfkd().collect();
    text.replace(['′', '’', '‘'], "'")
        .replace(['"', '”'], "''")
        .replace('−', "-")
}

/// For words of our own, such as headings and results.
pub(crate) fn are_alike(a: &str, b: &str) -> bool {
    Names::default().are_the_same(a, b)
}

impl Names {
    pub fn of(names: &[String]) -> Self {
        let texts = || names.iter().map(|name| plain(name));
        let is_a_sign =
            |c: &char| !(c.is_alphanumeric() || c.is_whitespace() || is_combining_mark(*c));
        let signs: BTreeSet<char> = texts()
            .collect::<String>()
            .chars()
            .filter(is_a_sign)
            .collect();
        let minding = |choice: u8| {
            // Those that stand between a list's names are the last to count.
            let is_minded =
                |sign: &char| choice & if matches!(sign, ',' | ';') { 8 } else { 1 } > 0;
            let mut own = Self {
                signs: signs.iter().copied().filter(is_minded).collect(),
                minds_accents: choice & 2 > 0,
                minds_case: choice & 4 > 0,
                ..Self::default()
            };
            own.spellings = names.iter().map(|name| own.symbols(name)).collect();
            own
        };
        let tells_them_apart =
            |own: &Self| own.spellings.len() == names.len() && !own.spellings.contains(&Vec::new());
        let mut own = (0..15)
            .map(minding)
            .find(tells_them_apart)
            .unwrap_or_else(|| minding(15));
        let is_a_name = |part: &[Symbol]| own.spellings.contains(part);
        let is_two = |name: &Vec<Symbol>| {
            (1..name.len()).any(|cut| is_a_name(&name[..cut]) && is_a_name(&name[cut..]))
        };
        own.minds_spaces = own.spellings.len() < names.len() || own.spellings.iter().any(is_two);
        own
    }

    /// `text` is in its plain form.
    pub(super) fn tokens(&self, text: &str) -> Vec<Token> {
        let (mut tokens, mut follows_a_gap) = (Vec::<Token>::new(), true);
        for (start, character) in text.char_indices() {
            let place = start..start + character.len_utf8();
            let symbol = match (character, tokens.last_mut()) {
                (
                    '0'..='9',
                    Some(Token {
                        symbol: Symbol::Digits(digits),
                        place: run,
                        ..
                    }),
                ) if !follows_a_gap => {
                    digits.push(character);
                    run.end = place.end;
                    continue;
                }
                ('0'..='9', _) => Symbol::Digits(character.into()),
                _ if is_combining_mark(character) && !self.minds_accents => continue,
                _ if self.signs.contains(&character) => Symbol::Sign(character),
                _ if !character.is_alphanumeric() && !is_combining_mark(character) => {
                    follows_a_gap = true;
                    continue;
                }
                _ if self.minds_case => Symbol::Letter(character),
                _ => Symbol::Letter(character.to_lowercase().next().unwrap_or(character)),
            };
            tokens.push(Token {
                symbol,
                place,
                follows_a_gap: std::mem::take(&mut follows_a_gap),
            });
        }
        tokens
    }

    pub(super) fn symbols(&self, text: &str) -> Vec<Symbol> {
        let tokens = self.tokens(&plain(text));
        tokens.into_iter().map(|token| token.symbol).collect()
    }

    /// What follows `name`, if `given` begins with it.
    pub(super) fn after<'a>(&self, name: &[Token], given: &'a [Token]) -> Option<&'a [Token]> {
        let (start, rest) = given.split_at_checked(name.len())?;
        let same = |(index, (a, b)): (usize, (&Token, &Token))| {
            a.symbol == b.symbol
                && (index == 0 || !self.minds_spaces || a.follows_a_gap == b.follows_a_gap)
        };
        let goes_on = rest.first().is_some_and(|next| {
            self.minds_spaces && !next.follows_a_gap && matches!(next.symbol, Symbol::Letter(_))
        });
        (name.iter().zip(start).enumerate().all(same) && !goes_on).then_some(rest)
    }

    pub fn are_the_same(&self, name: &str, given: &str) -> bool {
        // A spreadsheet may write the name 3 as 3.0.
        let as_whole = given.strip_suffix(".0").filter(|whole| *whole == name);
        let [name, given] = [name, as_whole.unwrap_or(given)].map(|text| self.tokens(&plain(text)));
        self.after(&name, &given).is_some_and(<[Token]>::is_empty)
    }

    /// Whether `word` is `name`, perhaps with an ending such as a Korean particle.
    pub(super) fn begins(&self, name: &str, word: &str) -> bool {
        let (name, word) = (self.symbols(name), self.symbols(word));
        word.strip_prefix(&name[..])
            .is_some_and(|rest| !matches!(rest.first(), Some(Symbol::Sign(_))))
    }

    pub(super) fn has(&self, given: &str) -> bool {
        self.spellings.contains(&self.symbols(given))
    }

    pub(super) fn has_the_start_of(&self, given: &str) -> bool {
        const LONGEST: usize = 40;
        let tokens = self.tokens(&plain(given));
        let symbols: Vec<Symbol> = tokens
            .iter()
            .take(LONGEST)
            .map(|token| token.symbol.clone())
            .collect();
        let ends_a_word =
            |&length: &usize| tokens.get(length).is_none_or(|next| next.follows_a_gap);
        ((1..=symbols.len()).filter(ends_a_word))
            .any(|length| self.spellings.contains(&symbols[..length]))
    }
}
