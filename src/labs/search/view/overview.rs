//! A large grid as one picture, in which a pixel may stand for many cells.

use std::ops::Range;
use std::sync::Arc;

use egui::{Color32, ColorImage, Id, TextureOptions};

use super::grid_view::ground;
use super::marks::{Look, State};
use crate::geometry::{Rect, Vec2};
use crate::kit::camera::Camera;
use crate::kit::paint::Pen;
use crate::search::{Grid, Terrain};

const LONGEST_TEXTURE_SIDE: usize = 1024;

/// How many walls each square block of cells holds. Counting reads the whole map, so it is kept.
#[derive(Clone)]
struct WallCounts {
    grid: Arc<Grid>,
    stride: usize,
    counts: Arc<[u32]>,
}

impl WallCounts {
    fn of(pen: &Pen, grid: &Arc<Grid>, stride: usize) -> Self {
        let slot = Id::unique("wall counts");
        let kept = pen.ctx().data(|data| data.get_temp::<Self>(slot));
        kept.filter(|kept| Arc::ptr_eq(&kept.grid, grid) && kept.stride == stride)
            .unwrap_or_else(|| {
                let across = grid.width().div_ceil(stride);
                let mut counts = vec![0; across * grid.height().div_ceil(stride)];
                for y in 0..grid.height() {
                    for x in (0..grid.width())
                        .filter(|&x| grid.terrain(grid.node(x, y)) == Terrain::Wall)
                    {
                        counts[y / stride * across + x / stride] += 1;
                    }
                }
                let fresh = Self {
                    grid: grid.clone(),
                    stride,
                    counts: counts.into(),
                };
                pen.ctx()
                    .data_mut(|data| data.insert_temp(slot, fresh.clone()));
                fresh
            })
    }

    /// A wall one cell thick that crosses the block counts in full, so that it cannot vanish. The
    /// inside of a thick wall does not count, or it would outshine the search.
    fn strength(&self, column: usize, row: usize) -> f32 {
        let count = self.counts[row * self.grid.width().div_ceil(self.stride) + column] as usize;
        if count == self.stride * self.stride {
            0.0
        } else {
            (count as f32 / self.stride as f32).min(1.0).powi(2)
        }
    }
}

pub(super) fn draw(
    pen: &Pen,
    camera: Camera,
    grid: &Arc<Grid>,
    (columns, rows): (Range<usize>, Range<usize>),
    look: &Look,
    pane: usize,
) {
    let colours = pen.colours;
    // A block is at least one pixel of the screen, which then drops none of them.
    let cells_per_pixel = (camera.length(1.0) * pen.ctx().pixels_per_point())
        .recip()
        .ceil() as usize;
    let stride = columns
        .len()
        .max(rows.len())
        .div_ceil(LONGEST_TEXTURE_SIDE)
        .max(cells_per_pixel)
        .clamp(1, grid.width().max(grid.height()));
    let [columns, rows] =
        [columns, rows].map(|cells| cells.start / stride..cells.end.div_ceil(stride));
    let walls = (stride > 1).then(|| WallCounts::of(pen, grid, stride));
    let wall = colours.stage.lerp_to_gamma(colours.dim, 0.24);
    let pixel = |column: usize, row: usize| -> Color32 {
        let node = grid.node(column * stride, row * stride);
        let own = match look.state(node) {
            State::Unseen if grid.terrain(node) == Terrain::Wall => wall,
            State::Unseen => ground(grid.terrain(node), colours),
            State::Open => return State::Open.solid(colours),
            State::Closed | State::Current | State::Path => look
                .shade(node, colours)
                .unwrap_or(State::Closed.solid(colours))
                .lerp_to_gamma(
                    ground(grid.terrain(node), colours),
                    if grid.terrain(node) == Terrain::FREE {
                        0.0
                    } else {
                        0.6
                    },
                ),
        };
        walls.as_ref().map_or(own, |walls| {
            own.lerp_to_gamma(colours.text, 0.75 * walls.strength(column, row))
        })
    };
    let pixels = rows
        .clone()
        .flat_map(|row| columns.clone().map(move |column| pixel(column, row)));
    let image = ColorImage::new([columns.len(), rows.len()], pixels.collect());
    let corner = |column: usize, row: usize| Vec2::new(column as f64, row as f64) * stride as f64;
    let blocks = Rect::new(
        corner(columns.start, rows.start),
        corner(columns.len(), rows.len()),
    );
    let map = camera.rect(Rect::new(
        Vec2::ZERO,
        Vec2::new(grid.width() as f64, grid.height() as f64),
    ));
    pen.within(map)
        .picture(pane, image, TextureOptions::NEAREST, camera.rect(blocks));
    pen.outline(map.expand(1.0), 0.0, 1.0, colours.rule);
}
