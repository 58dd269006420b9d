//! Python's keywords, texts, numbers and comments, each in its colour.

use egui::text::{LayoutJob, TextFormat};

use crate::kit::theme::{Palette, monospace};

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif else \
    except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Plain,
    Keyword,
    Literal,
    Comment,
}

pub(super) fn job(mut rest: &str, size: f32, colours: &Palette) -> LayoutJob {
    let mut job = LayoutJob::default();
    let format = |colour| TextFormat {
        line_height: Some((size * 1.34).round()),
        ..TextFormat::simple(monospace(size), colour)
    };
    // An empty text still needs a row for the cursor.
    job.append("", 0.0, format(colours.text));
    while !rest.is_empty() {
        let (kind, length) = first_token(rest);
        let colour = match kind {
            Kind::Plain => colours.text,
            Kind::Keyword => colours.other_variant,
            Kind::Literal => colours.variant,
            Kind::Comment => colours.dim,
        };
        job.append(&rest[..length], 0.0, format(colour));
        rest = &rest[length..];
    }
    job
}

/// With its length in bytes. `text` is not empty.
fn first_token(text: &str) -> (Kind, usize) {
    let is_of_a_word = |c: char| c.is_alphanumeric() || c == '_';
    let until = |ends: &dyn Fn(char) -> bool| text.find(ends).unwrap_or(text.len());
    if let Some(quote) = ["\"\"\"", "'''", "\"", "'"]
        .into_iter()
        .find(|quote| text.starts_with(quote))
    {
        (Kind::Literal, quoted_length(text, quote))
    } else if text.starts_with('#') {
        (Kind::Comment, until(&|c| c == '\n'))
    } else if text.starts_with(|c: char| c.is_ascii_digit()) {
        (Kind::Literal, until(&|c| !is_of_a_word(c) && c != '.'))
    } else if text.starts_with(is_of_a_word) {
        let word = &text[..until(&|c| !is_of_a_word(c))];
        let is_a_keyword = KEYWORDS.split(' ').any(|keyword| keyword == word);
        (
            if is_a_keyword {
                Kind::Keyword
            } else {
                Kind::Plain
            },
            word.len(),
        )
    } else {
        (
            Kind::Plain,
            until(&|c| is_of_a_word(c) || "#\"'".contains(c)),
        )
    }
}

/// One that is not closed ends with its line, unless it may have several.
fn quoted_length(text: &str, quote: &str) -> usize {
    let mut letters = text.char_indices().skip(quote.len());
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => drop(letters.next()),
            '\n' if quote.len() == 1 => return at,
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_token_ends_where_python_ends_it() {
        for (text, kind, token) in [
            ("for x", Kind::Keyword, "for"),
            ("format(x)", Kind::Plain, "format"),
            ("'a\\'#' b", Kind::Literal, "'a\\'#'"),
            ("'open\nx", Kind::Literal, "'open"),
            ("\"\"\"a\n\"b\"\"\" c", Kind::Literal, "\"\"\"a\n\"b\"\"\""),
            ("# 충돌 'x\ny", Kind::Comment, "# 충돌 'x"),
            ("1.5e3)", Kind::Literal, "1.5e3"),
            (" == (a", Kind::Plain, " == ("),
        ] {
            assert_eq!(first_token(text), (kind, token.len()), "{text}");
        }
    }
}
