//! Grids made from a seed.

use rand::RngExt;

use super::{Grid, Terrain};
use crate::random::{self, Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landscape {
    Maze,
    Rooms,
    Scatter,
}

const ROOM: usize = 6;

impl Landscape {
    /// Both sides should be odd. The top left and bottom right cells are free.
    pub fn generate(self, width: usize, height: usize, seed: u64) -> Grid {
        let random = &mut random::stream(seed, 4);
        let mut cells = Vec::with_capacity(width * height);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let is_wall = match self {
                Self::Maze => x % 2 == 1 || y % 2 == 1,
                Self::Rooms => x % ROOM == ROOM - 1 || y % ROOM == ROOM - 1,
                Self::Scatter => {
                    random.random_bool(0.22) && x + y > 4 && x + y + 6 < width + height
                }
            };
            cells.push(if is_wall {
                Terrain::Wall
            } else {
                Terrain::FREE
            });
        }
        match self {
            Self::Maze => carve(&mut cells, width, 2, 0.0, random),
            Self::Rooms => carve(&mut cells, width, ROOM, 0.35, random),
            Self::Scatter => {}
        }
        Grid::from_cells(width, cells)
    }
}

/// Opens doors between rooms that are `pitch` apart, by a depth-first walk, and some extra ones.
fn carve(cells: &mut [Terrain], width: usize, pitch: usize, extra_share: f64, random: &mut Random) {
    let height = cells.len() / width;
    let (columns, rows) = (width.div_ceil(pitch), height.div_ceil(pitch));
    let mut visited = vec![false; columns * rows];
    let mut trail = vec![(0_usize, 0_usize)];
    let mut choices = Vec::new();
    while let Some(&(x, y)) = trail.last() {
        visited[y * columns + x] = true;
        let around = [
            (x.wrapping_sub(1), y),
            (x + 1, y),
            (x, y.wrapping_sub(1)),
            (x, y + 1),
        ];
        let inside = || around.into_iter().filter(|&(x, y)| x < columns && y < rows);
        choices.clear();
        choices.extend(inside().filter(|&(x, y)| !visited[y * columns + x]));
        let is_dead_end = choices.is_empty();
        if is_dead_end {
            trail.pop();
            choices.extend(inside().filter(|_| random.random_bool(extra_share / 2.0)));
        }
        if choices.is_empty() {
            continue;
        }
        let next = choices[random.random_range(0..choices.len() as u32) as usize];
        let along = random.random_range(0..pitch as u32 - 1) as usize;
        let (left, top) = (x.min(next.0) * pitch, y.min(next.1) * pitch);
        let door = if next.1 == y {
            (left + pitch - 1, (top + along).min(height - 1))
        } else {
            ((left + along).min(width - 1), top + pitch - 1)
        };
        cells[door.1 * width + door.0] = Terrain::FREE;
        trail.extend((!is_dead_end).then_some(next));
    }
}
