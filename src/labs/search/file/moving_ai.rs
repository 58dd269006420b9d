//! The `.map` and `.scen` formats of the Moving AI benchmarks.

use super::cells::{LONGEST_SIDE, wrong_width};
use super::legend::with_a_free_cell;
use crate::formats::{Problem, decode, filled_lines, quoted};
use crate::language::t;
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
                        t!(
                            "map-file-not-a-moving-ai-cell",
                            symbol,
                            place = format!("{x},{y}")
                        ),
                    ));
                }
            });
        }
        if cells.len() != (y + 1) * width {
            return Err(wrong_width(line, cells.len() - y * width, width));
        }
    }
    if let Some((line, _)) = lines.next() {
        let message = t!("map-file-too-many-rows", height = height.to_string());
        return Err(Problem::on_line(line, message));
    }
    if cells.len() < width * height {
        let message = t!(
            "map-file-too-few-rows",
            rows = (cells.len() / width).to_string(),
            height = height.to_string()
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
            _ => Err(fail(t!(
                "map-file-bad-side",
                key,
                value = quoted(value),
                most = LONGEST_SIDE.to_string()
            ))),
        };
        let lower = text.to_ascii_lowercase();
        match lower.split_whitespace().collect::<Vec<&str>>()[..] {
            ["type", "octile"] => {}
            ["type", other] => {
                let other = quoted(other);
                return Err(fail(t!("map-file-other-type", other)));
            }
            ["width", value] => width = side("width", value)?,
            ["height", value] => height = side("height", value)?,
            ["map"] => {
                let missing = || fail(t!("map-file-sides-before-map").into());
                return width.zip(height).ok_or_else(missing);
            }
            _ => {
                let found = quoted(text);
                return Err(fail(t!("map-file-bad-header", found)));
            }
        }
    }
    Err(Problem::new(t!("map-file-no-map-line")))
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
        let message = t!("map-file-other-version", version = quoted(text));
        return Err(Problem::on_line(line, message));
    }
    let own_size = [grid.width(), grid.height()].map(|side| side.to_string());
    let (mut queries, mut other_size) = (Vec::new(), None);
    for (line, text) in lines {
        if queries.len() == MOST_QUERIES {
            return Err(Problem::on_line(
                line,
                t!("map-file-too-many-queries", most = MOST_QUERIES.to_string()),
            ));
        }
        let (query, size) =
            read_query(line, text, grid).map_err(|why| Problem::on_line(line, why))?;
        other_size = other_size.or((size != own_size).then_some((line, size)));
        queries.push(query);
    }
    warnings.extend(other_size.map(|(line, size)| {
        t!(
            "map-file-query-for-other-size",
            line = line.to_string(),
            size = quoted(&size.join("×")),
            own = own_size.join("×")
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
        return Err(t!("map-file-query-fields", text, count = count.to_string()));
    };
    let node = |end: &str, x: &str, y: &str| match (x.parse(), y.parse()) {
        (Ok(x), Ok(y)) if x < grid.width() && y < grid.height() => Ok(grid.node(x, y)),
        _ => Err(t!(
            "map-file-query-off-the-map",
            end,
            cell = quoted(&format!("{x},{y}")),
            size = format!("{}×{}", grid.width(), grid.height())
        )),
    };
    let published = length.parse().ok().filter(|n| (0.0..f64::MAX).contains(n));
    let query = ScenQuery {
        line,
        start: node("start", x1, y1)?,
        goal: node("goal", x2, y2)?,
        published: published.ok_or_else(|| t!("map-file-not-a-length", length = quoted(length)))?,
    };
    Ok((query, [width, height]))
}
