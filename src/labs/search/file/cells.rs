//! A maze as its file has it: a character, a value or a grey level for each cell, with no meaning yet.

use std::collections::BTreeMap;

use crate::formats::{Problem, quoted};
use crate::language::t;
use crate::search::Node;

pub(crate) const LONGEST_SIDE: usize = 4096;
const EXAMPLES: usize = 5;
/// A space, or a spreadsheet's empty cell.
pub(super) const BLANK: &str = " ";
/// A pixel that shows nothing.
pub(super) const CLEAR: &str = "transparent";

#[derive(Debug)]
pub(crate) struct Cells {
    pub form: Form,
    pub width: usize,
    pub symbols: Vec<Symbol>,
    /// For each cell, its place in `symbols`.
    pub of_cell: Vec<u16>,
    /// The line of each row.
    lines: Vec<usize>,
    places: BTreeMap<String, u16>,
    /// The same for single ASCII characters, which nearly all cells are.
    quick_places: [Option<u16>; 128],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// One character a cell.
    Text,
    Table,
    Picture,
}

#[derive(Debug)]
pub(crate) struct Symbol {
    pub text: String,
    pub count: usize,
    /// Its first few cells.
    pub examples: Vec<Node>,
}

impl Symbol {
    pub fn number(&self) -> Option<f64> {
        number(&self.text)
    }

    /// For a message.
    pub fn spelt(&self) -> String {
        match &*self.text {
            BLANK => t!("map-file-blank").into(),
            CLEAR => t!("map-file-transparent").into(),
            text => quoted(text),
        }
    }
}

/// Rust would also read `inf` and `nan`, which are words here.
pub(super) fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// With a decimal point or a decimal comma.
pub(super) fn decimal(text: &str) -> Option<f64> {
    number(&text.replace(',', "."))
}

/// One spelling for each value, so that `1.0` is `1`.
pub(super) fn plain_form(text: &str) -> String {
    match &*text.to_ascii_lowercase() {
        "" => BLANK.into(),
        "true" => "1".into(),
        "false" => "0".into(),
        _ => number(text).map_or(text.into(), |number| (number + 0.0).to_string()),
    }
}

impl Cells {
    pub fn new(form: Form) -> Self {
        Self {
            form,
            width: 0,
            symbols: Vec::new(),
            of_cell: Vec::new(),
            lines: Vec::new(),
            places: BTreeMap::new(),
            quick_places: [None; 128],
        }
    }

    /// Every row must be as wide as the first.
    pub fn push_row<'a>(
        &mut self,
        line: usize,
        row: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<(), Problem> {
        let (length, height) = (row.clone().count(), self.lines.len() + 1);
        check_size(line, length, height)?;
        if height > 1 && length != self.width {
            return Err(wrong_width(line, length, self.width));
        }
        self.width = length;
        self.lines.push(line);
        for text in row {
            let place = self
                .place_of(text)
                .ok_or_else(|| Problem::on_line(line, t!("map-file-too-many-values")))?;
            let symbol = &mut self.symbols[usize::from(place)];
            symbol.count += 1;
            if symbol.count <= EXAMPLES {
                symbol.examples.push(self.of_cell.len());
            }
            self.of_cell.push(place);
        }
        Ok(())
    }

    fn place_of(&mut self, text: &str) -> Option<u16> {
        let known = match *text.as_bytes() {
            [byte] => self.quick_places[usize::from(byte)],
            _ => self.places.get(text).copied(),
        };
        if known.is_some() {
            return known;
        }
        let plain = plain_form(text);
        let place = match self.places.get(&plain) {
            Some(&place) => place,
            None => {
                let place = u16::try_from(self.symbols.len()).ok()?;
                self.places.insert(plain.clone(), place);
                self.symbols.push(Symbol {
                    text: plain,
                    count: 0,
                    examples: Vec::new(),
                });
                place
            }
        };
        match *text.as_bytes() {
            [byte] => self.quick_places[usize::from(byte)] = Some(place),
            _ => {
                self.places.insert(text.into(), place);
            }
        }
        Some(place)
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    pub fn find(&self, text: &str) -> Option<&Symbol> {
        self.places
            .get(text)
            .map(|&place| &self.symbols[usize::from(place)])
    }

    pub fn has(&self, text: &str) -> bool {
        self.find(text).is_some()
    }

    pub fn at(&self, x: usize, y: usize) -> &Symbol {
        &self.symbols[usize::from(self.of_cell[y * self.width + x])]
    }

    /// Each cell round the edge. Some come twice.
    pub fn border(&self) -> impl Iterator<Item = &Symbol> {
        let (right, bottom) = (self.width - 1, self.height() - 1);
        let across = (0..=right).flat_map(move |x| [self.at(x, 0), self.at(x, bottom)]);
        across.chain((0..=bottom).flat_map(move |y| [self.at(0, y), self.at(right, y)]))
    }

    /// `fault` is given the cell as `x,y`.
    pub fn problem_at(&self, cell: Node, fault: impl FnOnce(String) -> String) -> Problem {
        let (x, y) = (cell % self.width, cell / self.width);
        Problem::on_line(self.lines[y], fault(format!("{x},{y}")))
    }
}

pub(super) fn check_size(line: usize, width: usize, height: usize) -> Result<(), Problem> {
    if width.max(height) <= LONGEST_SIDE {
        return Ok(());
    }
    let [width, height, most] = [width, height, LONGEST_SIDE].map(|side| side.to_string());
    Err(Problem::on_line(
        line,
        t!("map-file-too-large", width, height, most),
    ))
}

pub(super) fn wrong_width(line: usize, length: usize, width: usize) -> Problem {
    Problem::on_line(line, t!("map-file-wrong-width", length, width))
}

/// A row of text, a character at a time.
pub(super) fn characters(row: &str) -> impl Iterator<Item = &str> + Clone {
    row.split_inclusive(|_| true)
}
