//! Text as rows of fields: a spreadsheet's table, words with spaces between them, or a list of lists.

use csv::{ReaderBuilder, StringRecord};

use super::cells::{characters, decimal, number};
use super::legend::{is_a_wall, is_an_end};
use crate::formats::{Problem, filled_lines};

/// The earlier ones win, since a comma may be part of a number.
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// As in `S -> A 1`.
const ARROWS: [&str; 2] = ["->", "→"];
const LINES_LOOKED_AT: usize = 100;

pub(super) struct Row {
    pub line: usize,
    pub has_an_arrow: bool,
    fields: StringRecord,
}

pub(super) struct Rows {
    pub rows: Vec<Row>,
    /// `None` if the fields were parted by spaces.
    pub separator: Option<char>,
}

impl Row {
    fn new<'a>(line: usize, fields: impl Iterator<Item = &'a str>) -> Self {
        Self {
            line,
            has_an_arrow: false,
            fields: fields.collect(),
        }
    }

    /// Empty cells at the end of a row are a spreadsheet's padding.
    pub fn len(&self) -> usize {
        (0..self.fields.len())
            .rfind(|&index| !self.get(index).is_empty())
            .map_or(0, |last| last + 1)
    }

    /// With its empty cells.
    pub fn width(&self) -> usize {
        self.fields.len()
    }

    pub fn get(&self, index: usize) -> &str {
        self.fields
            .get(index)
            .unwrap_or_default()
            .trim()
            .trim_matches('"')
            .trim()
    }

    /// From the first that is filled to the last.
    pub fn filled(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (self.margin()..self.len()).map(|index| self.get(index))
    }

    /// The empty cells before the first filled one.
    pub fn margin(&self) -> usize {
        (0..self.len())
            .take_while(|&index| self.get(index).is_empty())
            .count()
    }

    /// A row of a maze whose cells are parted in another way than the others', or not at all.
    pub fn parted(self) -> Self {
        if self.len() != 1 {
            return self;
        }
        let only = self.get(0);
        let is_packed = only.contains(['0', '1'])
            && characters(only).all(|cell| matches!(cell, "0" | "1") || is_an_end(cell));
        match SEPARATORS.into_iter().find(|&mark| only.contains(mark)) {
            Some(mark) => Self::new(self.line, only.split(mark)),
            None if is_packed && self.fields.len() == 1 => Self::new(self.line, characters(only)),
            None if only.contains(char::is_whitespace) => {
                Self::new(self.line, only.split_whitespace())
            }
            None => self,
        }
    }
}

impl Rows {
    pub fn of(text: &str) -> Result<Self, Problem> {
        let Some(mark) = separator(text) else {
            let rows = (1..).zip(text.lines()).map(|(line, row)| Row {
                has_an_arrow: row.split_whitespace().any(|word| ARROWS.contains(&word)),
                ..Row::new(
                    line,
                    row.split_whitespace().filter(|word| !ARROWS.contains(word)),
                )
            });
            return Ok(Self {
                rows: rows.collect(),
                separator: None,
            });
        };
        let mut reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(mark as u8)
            .from_reader(text.as_bytes());
        let row = |record: csv::Result<StringRecord>| {
            let fields = record.map_err(Problem::new)?;
            // The reader gives the place where it began to look, before any empty lines.
            let (line, byte) = fields
                .position()
                .map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
            let skipped = text
                .bytes()
                .skip(byte)
                .take_while(|&byte| byte == b'\n')
                .count();
            Ok(Row {
                line: line + skipped,
                has_an_arrow: false,
                fields,
            })
        };
        let mut rows = reader
            .records()
            .map(row)
            .collect::<Result<Vec<Row>, Problem>>()?;
        // Excel's note of the separator.
        rows.retain(|row| !row.get(0).starts_with("sep="));
        Ok(Self {
            rows,
            separator: Some(mark),
        })
    }

    /// A list of lists, as Python, NumPy or JSON writes it.
    pub fn of_lists(text: &str) -> Self {
        let mut line = 1;
        let row = |piece: &str| {
            line += piece.matches('\n').count();
            let (_, inner) = piece.rsplit_once(['[', '('])?;
            let inner = inner.trim().trim_end_matches(',');
            let fields: Vec<&str> = if inner.contains(',') {
                inner.split(',').collect()
            } else {
                inner.split_whitespace().collect()
            };
            Some(Row::new(
                line,
                fields
                    .into_iter()
                    .map(|field| field.trim().trim_matches('\'')),
            ))
        };
        Self {
            rows: text.split([']', ')']).filter_map(row).collect(),
            separator: Some(','),
        }
    }
}

/// The mark that most lines have between two fields, or failing that, that any has.
fn separator(text: &str) -> Option<char> {
    let lines = || {
        filled_lines(text)
            .take(LINES_LOOKED_AT)
            .map(|(_, line)| line)
    };
    // Bars are also the walls of a maze, and then begin its rows.
    let are_walls = lines().any(|line| line.starts_with(['|', '+']));
    // `Node 1,5` in every line is a table of two columns.
    let is_spaced = |line: &str| match Vec::from_iter(line.split_whitespace())[..] {
        [_, last] => number(last).is_some(),
        [_, _, .., last] => decimal(last).is_some(),
        _ => false,
    };
    let are_decimals = lines().all(|line| !line.contains(',') || ends_in_a_decimal(line))
        && lines().skip(1).any(is_spaced);
    let is_taken = |mark: char| mark == '|' && are_walls || mark == ',' && are_decimals;
    let count = |mark: char| {
        lines()
            .filter(|line| line.contains(mark) && !is_taken(mark))
            .count()
    };
    let most = SEPARATORS
        .into_iter()
        .map(count)
        .max()
        .filter(|&most| most > 0)?;
    SEPARATORS
        .into_iter()
        .find(|&mark| count(mark) > 0 && count(mark) + 1 >= most && 2 * count(mark) > most)
}

/// As `S A 2,5` and `S 2,5` do. `1 2,5` could be a node and its neighbours.
fn ends_in_a_decimal(line: &str) -> bool {
    let Some((names, last)) = line.trim().rsplit_once(char::is_whitespace) else {
        return false;
    };
    let is_a_name_or_two = |letter: char| letter.is_alphabetic() || letter.is_whitespace();
    let is_digits = |part: &str| part.parse::<u64>().is_ok();
    !names.contains(',')
        && names.trim().contains(is_a_name_or_two)
        && (last.split_once(',')).is_some_and(|(whole, part)| is_digits(whole) && is_digits(part))
}

/// Whether a maze's cells have something between them, or are all 0 and 1.
pub(super) fn is_a_table(text: &str) -> bool {
    let lines = || {
        filled_lines(text)
            .take(LINES_LOOKED_AT)
            .map(|(_, line)| line)
    };
    let is_bits = |line: &str| {
        let is_bit = |word: &str| {
            matches!(number(word), Some(0.0 | 1.0))
                || word.bytes().all(|byte| matches!(byte, b'0' | b'1'))
        };
        line.split_whitespace()
            .map(|word| word.trim_matches('"'))
            .all(is_bit)
            && line.contains('0')
    };
    let is_cell = |word: &str| word.chars().count() == 1 || number(word).is_some();
    // With nothing but walls and ends, the spaces are the floor.
    let is_floor = |word: &str| !is_a_wall(word) && !is_an_end(word);
    let body = || {
        lines().skip_while(|line| {
            line.contains(char::is_alphabetic) && !line.split_whitespace().all(is_cell)
        })
    };
    let width = |line: &str| line.split_whitespace().count();
    let is_a_count = |line: &&str| line.parse::<u32>().is_ok();
    let is_spaced = body()
        .find(|line| !is_a_count(line))
        .is_some_and(|first| width(first) > 1)
        && body().flat_map(str::split_whitespace).all(is_cell)
        && body().flat_map(str::split_whitespace).any(is_floor);
    let is_delimited =
        |mark: char| 2 * lines().filter(|line| line.contains(mark)).count() >= lines().count();
    let has_bits_between = |mark: char| lines().any(|line| is_bits(&line.replace(mark, " ")));
    separator(text).is_some_and(|mark| is_delimited(mark) || has_bits_between(mark))
        || is_spaced
        || lines().any(is_bits)
}

/// The text from its first bracket on, if it is a list, perhaps after `maze = `.
pub(super) fn as_a_list(text: &str) -> Option<&str> {
    let (before, _) = text.split_once('[')?;
    let before = before.lines().last().unwrap_or_default().trim();
    let is_list = before.is_empty() || before.ends_with('=') || before.ends_with("array(");
    (is_list && text.trim_end().trim_end_matches([';', ')']).ends_with(']')).then_some(text)
}
