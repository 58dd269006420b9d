//! The `.map` and `.scen` formats of the Moving AI benchmarks.

use super::cells::{LONGEST_SIDE, wrong_width};
use super::legend::with_a_free_cell;
use crate::formats::{Problem, decode, filled_lines, quoted};
use crate::search::{Grid, Node, Terrain};

/// Published lengths are rounded, and were summed with a rounded √2.
const TOLERANCE: f64 = 0.006;
const MOST_QUERIES: usize = 100_000;

pub(crate) fn looks_like_a_map(text: &str) -> bool {
    let first_word = text.split_whitespace().next().unwrap_or_default();
    let is_first = |key: &&str| first_word.eq_ignore_ascii_case(key);
    ["type", "height", "width"].iter().any(is_first)
}

pub(crate) fn read_map(text: &str) -> Result<Grid, Problem> {
    let mut lines = filled_lines(text);
    let (width, height) = read_header(&mut lines)?;
    let mut cells = Vec::new();
    for (y, (line, row)) in lines.by_ref().take(height).enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            cells.push(match symbol.to_ascii_uppercase() {
                '.' | 'G' | 'S' => Terrain::FREE,
                '@' | 'O' | 'T' => Terrain::Wall,
                'W' => Terrain::Water,
                _ => {
                    let symbol = quoted(&symbol.to_string());
                    return Err(Problem::on_line(
                        line,
                        format!("{symbol} at {x},{y} is not a cell; use . G S @ O T or W"),
                    ));
                }
            });
        }
        if cells.len() != (y + 1) * width {
            return Err(wrong_width(line, cells.len() - y * width, width));
        }
    }
    if let Some((line, _)) = lines.next() {
        let message = format!("there are more rows than the height of {height}");
        return Err(Problem::on_line(line, message));
    }
    if cells.len() < width * height {
        let message = format!(
            "the file ends after {} of {height} rows",
            cells.len() / width
        );
        return Err(Problem::on_line(text.lines().count(), message));
    }
    with_a_free_cell(width, cells)
}

/// Returns the width and the height.
fn read_header<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<(usize, usize), Problem> {
    let (mut width, mut height) = (None, None);
    for (line, text) in lines {
        let fail = |message: String| Problem::on_line(line, message);
        let side = |key: &str, value: &str| match value.parse() {
            Ok(cells @ 1..=LONGEST_SIDE) => Ok(Some(cells)),
            _ => Err(fail(format!(
                "{key} is {}, but must be a whole number from 1 to {LONGEST_SIDE}",
                quoted(value)
            ))),
        };
        let lower = text.to_ascii_lowercase();
        match lower.split_whitespace().collect::<Vec<&str>>()[..] {
            ["type", "octile"] => {}
            ["type", other] => {
                let other = quoted(other);
                return Err(fail(format!(
                    "type {other} is not supported, only `octile`"
                )));
            }
            ["width", value] => width = side("width", value)?,
            ["height", value] => height = side("height", value)?,
            ["map"] => {
                let missing = || fail("both `height` and `width` must come before `map`".into());
                return width.zip(height).ok_or_else(missing);
            }
            _ => {
                let found = quoted(text);
                return Err(fail(format!(
                    "expected type, height, width or map, but found {found}"
                )));
            }
        }
    }
    Err(Problem::new("the file ends before the line `map`"))
}

/// One line of a scenario file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ScenQuery {
    pub line: usize,
    pub start: Node,
    pub goal: Node,
    pub published: f64,
}

impl ScenQuery {
    /// A published length of 0 between two different cells means that there is no path.
    pub fn agrees_with(&self, cost: Option<f64>) -> bool {
        match cost {
            Some(cost) => (cost - self.published).abs() <= TOLERANCE,
            None => self.published == 0.0 && self.start != self.goal,
        }
    }
}

pub(crate) fn read_scen(
    bytes: &[u8],
    grid: &Grid,
    warnings: &mut Vec<String>,
) -> Result<Vec<ScenQuery>, Problem> {
    let text = decode(bytes, warnings)?;
    let mut lines = filled_lines(&text).peekable();
    if let Some((line, text)) =
        lines.next_if(|(_, text)| text.to_lowercase().starts_with("version"))
        && text.split_whitespace().nth(1).and_then(|v| v.parse().ok()) != Some(1.0)
    {
        let message = format!("{} is not supported, only `version 1`", quoted(text));
        return Err(Problem::on_line(line, message));
    }
    let own_size = [grid.width(), grid.height()].map(|side| side.to_string());
    let (mut queries, mut other_size) = (Vec::new(), None);
    for (line, text) in lines {
        if queries.len() == MOST_QUERIES {
            return Err(Problem::on_line(
                line,
                format!("there are more than the limit of {MOST_QUERIES} queries"),
            ));
        }
        let (query, size) =
            read_query(line, text, grid).map_err(|why| Problem::on_line(line, why))?;
        other_size = other_size.or((size != own_size).then_some((line, size)));
        queries.push(query);
    }
    warnings.extend(other_size.map(|(line, size)| {
        format!(
            "line {line} is for a map of {}, but this one is {}",
            quoted(&size.join("×")),
            own_size.join("×")
        )
    }));
    Ok(queries)
}

/// Also returns the width and the height of the map that it is for.
fn read_query<'a>(
    line: usize,
    text: &'a str,
    grid: &Grid,
) -> Result<(ScenQuery, [&'a str; 2]), String> {
    // Counting from the end lets the map's name hold spaces.
    let fields: Vec<&str> = text.split_whitespace().collect();
    let [_bucket, _map, .., width, height, x1, y1, x2, y2, length] = fields[..] else {
        let (count, text) = (fields.len(), quoted(text));
        return Err(format!("a query has 9 fields, but {text} has {count}"));
    };
    let node = |name: &str, x: &str, y: &str| match (x.parse(), y.parse()) {
        (Ok(x), Ok(y)) if x < grid.width() && y < grid.height() => Ok(grid.node(x, y)),
        _ => Err(format!(
            "the {name} {} is not a cell of this {}×{} map",
            quoted(&format!("{x},{y}")),
            grid.width(),
            grid.height()
        )),
    };
    let published = length.parse().ok().filter(|n| (0.0..f64::MAX).contains(n));
    let query = ScenQuery {
        line,
        start: node("start", x1, y1)?,
        goal: node("goal", x2, y2)?,
        published: published.ok_or_else(|| format!("{} is not a length", quoted(length)))?,
    };
    Ok((query, [width, height]))
}
