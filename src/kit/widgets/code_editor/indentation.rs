//! What Enter, Tab and Backspace do in Python.

use std::any::TypeId;
use std::ops::Range;

use egui::TextBuffer;
use egui::text::{CCursor, CharIndex};

use crate::replay::Direction;

const INDENT: &str = "    ";
/// Nothing can follow these in their block.
const LAST_WORDS: [&str; 5] = ["return", "break", "continue", "pass", "raise"];

pub(super) struct Indenting<'a>(pub &'a mut String);

impl Indenting<'_> {
    fn line_before(&self, cursor: CCursor) -> &str {
        let before = self.char_range(CharIndex(0)..cursor.index);
        before.rsplit('\n').next().unwrap_or_default()
    }
}

fn next_indent(line: &str) -> String {
    let code = line.split('#').next().unwrap_or_default().trim();
    let indent = &line[..line.len() - line.trim_start().len()];
    let level = if indent.contains('\t') { "\t" } else { INDENT };
    match code.split(' ').next() {
        _ if code.ends_with([':', '(', '[', '{']) => [indent, level].concat(),
        Some(word) if LAST_WORDS.contains(&word) => {
            indent.strip_suffix(level).unwrap_or(indent).into()
        }
        _ => indent.into(),
    }
}

impl TextBuffer for Indenting<'_> {
    fn is_mutable(&self) -> bool {
        true
    }

    fn type_id(&self) -> TypeId {
        TypeId::of::<Indenting<'static>>()
    }

    fn as_str(&self) -> &str {
        self.0
    }

    fn insert_text(&mut self, text: &str, at: CharIndex) -> usize {
        self.0.insert_text(text, at)
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        self.0.delete_char_range(range);
    }

    fn insert_text_at(&mut self, cursor: &mut CCursor, text: &str, most: usize) {
        let line = self.line_before(*cursor);
        let text = match text {
            "\n" => format!("\n{}", next_indent(line)),
            "\t" if !line.starts_with('\t') => INDENT[line.chars().count() % INDENT.len()..].into(),
            pasted => pasted.replace("\r\n", "\n"),
        };
        self.0.insert_text_at(cursor, &text, most);
    }

    fn delete_previous_char(&mut self, cursor: CCursor) -> CCursor {
        let line = self.line_before(cursor);
        let count = match !line.is_empty() && line.bytes().all(|byte| byte == b' ') {
            true => (line.len() - 1) % INDENT.len() + 1,
            false => 1,
        };
        self.delete_selected_ccursor_range([cursor - count, cursor])
    }
}

/// Moves each line that the selection touches by one level, and returns the selection.
pub(super) fn shift(text: &mut String, [from, to]: [usize; 2], direction: Direction) -> [usize; 2] {
    let (mut start, mut moved, mut lines) = (0, [from, to], Vec::new());
    for line in text.split('\n') {
        let end = start + line.chars().count();
        let is_touched = from <= end && (start < to || start == from);
        let spaces = line.len() - line.trim_start_matches(' ').len();
        let (added, removed) = match direction {
            _ if !is_touched || line.is_empty() => ("", 0),
            Direction::Forward if line.starts_with('\t') => ("\t", 0),
            Direction::Forward => (INDENT, 0),
            Direction::Back if line.starts_with('\t') => ("", 1),
            Direction::Back => ("", spaces.min(INDENT.len())),
        };
        lines.push([added, &line[removed..]].concat());
        for (place, moved) in [from, to]
            .into_iter()
            .zip(&mut moved)
            .filter(|&(place, _)| place > start)
        {
            *moved = *moved + added.len() - removed.min(place - start);
        }
        start = end + 1;
    }
    *text = lines.join("\n");
    moved
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_line_is_indented_as_python_needs() {
        for (line, indent) in [
            ("    x = 1", "    "),
            ("    if a:  # why", "        "),
            ("        return pairs", "    "),
            ("    returned = 1", "    "),
            ("\tfor a in b:", "\t\t"),
            ("# a comment:", ""),
        ] {
            assert_eq!(next_indent(line), indent, "{line}");
        }
    }

    #[test]
    fn selected_lines_move_together_and_come_back() {
        let mut text = "a\né\n\n  c\nd".to_owned();
        let selection = shift(&mut text, [2, 9], Direction::Forward);
        assert_eq!((&*text, selection), ("a\n    é\n\n      c\nd", [2, 17]));
        assert_eq!(shift(&mut text, selection, Direction::Back), [2, 9]);
        assert_eq!(text, "a\né\n\n  c\nd");
    }
}
