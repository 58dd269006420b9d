//! A graph as Python writes a dictionary of dictionaries: `graph = {'A': {'B': 1}, 'B': {}}`.

use super::neighbour_lists::List;
use crate::formats::{Problem, quoted};
use crate::language::t;

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    /// A string, a name or a number.
    Word(&'a str),
    Sign(&'a str),
}
use Token::{Sign, Word};

/// Each with its line.
fn tokens(text: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let of_line = |(line, mut rest): (usize, _)| {
        std::iter::from_fn(move || {
            rest = str::trim_start(rest);
            let is_a_sign = |c: char| "{}[]():,=#".contains(c);
            let (token, length) = match rest.chars().next().filter(|&first| first != '#')? {
                quote @ ('"' | '\'') => match rest[1..].split_once(quote) {
                    Some((inner, _)) => (Word(inner), inner.len() + 2),
                    None => (Sign(rest), rest.len()),
                },
                first if is_a_sign(first) => (Sign(&rest[..1]), 1),
                _ => {
                    let length = rest
                        .find(|c: char| is_a_sign(c) || c.is_whitespace())
                        .unwrap_or(rest.len());
                    (Word(&rest[..length]), length)
                }
            };
            rest = &rest[length..];
            Some((line, token))
        })
    };
    (1..).zip(text.lines()).flat_map(of_line)
}

/// Whether the text begins with one, after any comments.
pub(crate) fn has_a_dictionary(text: &str) -> bool {
    match Vec::from_iter(tokens(text).take(6).map(|(_, token)| token))[..] {
        [Word(_), Sign("="), ref rest @ ..] | ref rest => {
            matches!(rest, [Sign("{"), Word(_), Sign(":"), Sign("{"), ..])
        }
    }
}

pub(super) fn read<'a>(
    text: &'a str,
    warnings: &mut Vec<String>,
) -> Result<Vec<List<'a>>, Problem> {
    let all = Vec::from_iter(
        tokens(text)
            .skip_while(|&(_, token)| token != Sign("{"))
            .skip(1),
    );
    let (mut rest, mut lists, mut is_inner) = (&all[..], Vec::<List>::new(), false);
    loop {
        rest =
            match (rest, lists.last_mut().filter(|_| is_inner)) {
                ([(_, Sign(",")), rest @ ..], _) => rest,
                (
                    &[
                        (line, Word(node)),
                        (_, Sign(":")),
                        (_, Sign("{")),
                        ref rest @ ..,
                    ],
                    None,
                ) => {
                    lists.push(List {
                        line,
                        node,
                        neighbours: Vec::new(),
                    });
                    is_inner = true;
                    rest
                }
                (
                    &[
                        (_, Word(name)),
                        (_, Sign(":")),
                        (_, Word(cost)),
                        ref rest @ ..,
                    ],
                    Some(list),
                ) => {
                    list.neighbours.push((name, Some(cost)));
                    rest
                }
                ([(_, Sign("}")), rest @ ..], Some(_)) => {
                    is_inner = false;
                    rest
                }
                ([(_, Sign("}")), rest @ ..], None) => {
                    warnings.extend(rest.first().map(|(line, _)| {
                        t!("map-file-after-the-dictionary", line = line.to_string())
                    }));
                    return Ok(lists);
                }
                (&[(line, Word(near) | Sign(near)), ..], _) => {
                    return Err(Problem::on_line(
                        line,
                        t!("map-file-not-a-dictionary", near = quoted(near)),
                    ));
                }
                ([], _) => return Err(Problem::new(t!("map-file-dictionary-is-open"))),
            };
    }
}
