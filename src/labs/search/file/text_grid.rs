//! Grids written as one character a cell.

use super::SearchScene;
use crate::formats::{Problem, filled_lines, quoted};
use crate::search::{Grid, Terrain};

pub(crate) const LONGEST_SIDE: usize = 4096;

/// Reads `.` (free), `#` (wall), `~` (water), `1` to `9` (a cost), `S` (the start) and `G` (the goal).
pub(crate) fn read(text: &str) -> Result<SearchScene, Problem> {
    let (mut start, mut goal) = (None, None);
    let grid = read_rows(filled_lines(text), None, |symbol, node| {
        let mark = match symbol {
            '.' => return Ok(Terrain::FREE),
            '#' => return Ok(Terrain::Wall),
            '~' => return Ok(Terrain::Water),
            '1'..='9' => return Ok(Terrain::Ground(symbol as u8 - b'0')),
            'S' | 's' => &mut start,
            'G' | 'g' => &mut goal,
            _ => return Err("is not a cell; use . # ~ S G or a digit from 1 to 9"),
        };
        match mark.replace(node) {
            None => Ok(Terrain::FREE),
            Some(_) => Err("appears for the second time"),
        }
    })?;
    Ok(SearchScene {
        start,
        goal,
        ..SearchScene::on_grid(grid)
    })
}

pub(super) fn write(grid: &Grid) -> String {
    let symbol = |x: usize, y: usize| match grid.terrain(grid.node(x, y)) {
        Terrain::Wall => '#',
        Terrain::Water => '~',
        Terrain::Ground(0 | 1) => '.',
        Terrain::Ground(cost) => char::from(b'0' + cost.min(9)),
    };
    let row = |y: usize| (0..grid.width()).map(move |x| symbol(x, y)).chain(['\n']);
    (0..grid.height()).flat_map(row).collect()
}

/// Builds a grid from numbered rows, which must all have `width` cells, or as many as the first.
pub(super) fn read_rows<'a>(
    rows: impl Iterator<Item = (usize, &'a str)>,
    mut width: Option<usize>,
    mut terrain: impl FnMut(char, usize) -> Result<Terrain, &'static str>,
) -> Result<Grid, Problem> {
    let mut cells = Vec::new();
    for (y, (line, row)) in rows.enumerate() {
        let length = row.chars().count();
        if length.max(y + 1) > LONGEST_SIDE {
            let size = format!("{length} cells wide and at least {} high", y + 1);
            let message = format!("the map is {size}, but the limit is {LONGEST_SIDE} each way");
            return Err(Problem::on_line(line, message));
        }
        for (x, symbol) in row.chars().enumerate() {
            cells.push(terrain(symbol, cells.len()).map_err(|reason| {
                let symbol = quoted(&symbol.to_string());
                Problem::on_line(line, format!("{symbol} at {x},{y} {reason}"))
            })?);
        }
        let width = *width.get_or_insert(length);
        if length != width {
            let message = format!("this row has {length} cells, but the map is {width} wide");
            return Err(Problem::on_line(line, message));
        }
    }
    if cells.is_empty() {
        return Err(Problem::new("the map has no rows"));
    }
    with_a_free_cell(width.unwrap_or(0), cells)
}

pub(crate) fn with_a_free_cell(width: usize, cells: Vec<Terrain>) -> Result<Grid, Problem> {
    if cells.iter().all(|&cell| cell == Terrain::Wall) {
        return Err(Problem::new("every cell is a wall"));
    }
    Ok(Grid::from_cells(width, cells))
}
