//! Bands and grid cells on the field.

use egui::{Color32, Rect, Stroke, pos2, vec2};

use super::sprites::MOST_BOXED;
use crate::collision::Line;
use crate::geometry::Rect as WorldRect;
use crate::kit::camera::Camera;
use crate::kit::paint::Pen;
use crate::kit::tags::tag_in_a_corner;
use crate::labs::meteors::algorithms::Group;
use crate::labs::meteors::snapshot::Snapshot;

/// In points. Finer lines would only grey the field.
const SMALLEST_RULED_CELL: f32 = 5.0;
const SMALLEST_COUNTED_CELL: f32 = 26.0;
const COUNT_SIZE: f32 = 14.0;

/// How many sprites one cell lists.
pub(super) struct Count {
    cell: Rect,
    text: String,
    ink: Color32,
}

/// Draws inside the pen's area. Returns the cells' counts, which go on top of the sprites.
pub(super) fn draw(pen: &Pen, camera: Camera, snapshot: &Snapshot) -> Vec<Count> {
    let mut labels = Vec::new();
    let Some(cells) = snapshot.moment.and_then(|moment| moment.detection.cells()) else {
        return labels;
    };
    let (tiling, colours) = (cells.tiling, pen.colours);
    let is_banded = snapshot.method.broad.algorithm().group() == Group::Band;
    let field = snapshot.turned(pen.clip_rect());
    // From the tiling's own space to the window, still turned. A band spans the whole field.
    let in_window = |square: WorldRect| {
        let rect = snapshot.turned(camera.rect(snapshot.method.oriented(square)));
        if is_banded {
            Rect::from_x_y_ranges(field.x_range(), rect.y_range())
        } else {
            rect
        }
    };
    let span = |sprite: usize| snapshot.method.oriented(snapshot.game.box_of(sprite));

    let side = camera.length(tiling.side);
    if side >= SMALLEST_RULED_CELL {
        let corner = snapshot.turned(camera.rect(snapshot.method.oriented(
            tiling.squares_under(snapshot.method.oriented(camera.world_rect(pen.clip_rect()))),
        )));
        let stroke = Stroke::new(1.0, colours.rule);
        let lines =
            |length: f32| (0..=(length / side).round() as u32).map(|line| line as f32 * side);
        for y in lines(corner.height()).map(|offset| corner.top() + offset) {
            pen.line_segment(
                [field.left(), field.right()].map(|x| snapshot.turn(pos2(x, y))),
                stroke,
            );
        }
        for x in lines(corner.width())
            .map(|offset| corner.left() + offset)
            .filter(|_| !is_banded)
        {
            pen.vline(x, field.y_range(), stroke);
        }
    }

    let member = snapshot
        .moment
        .and_then(|moment| moment.detection.places().next())
        .map(|entry| span(entry.sprite));
    let lit = match (snapshot.line(), snapshot.a) {
        (Some(Line::Deal), Some(sprite)) => {
            Some((tiling.squares_under(span(sprite)), colours.focus))
        }
        _ => cells
            .current
            .map(|cell| (tiling.square(cell, member), colours.other_variant)),
    };
    if let Some((squares, colour)) = lit {
        let rect = snapshot.turned(in_window(squares));
        pen.rect_filled(rect, 0.0, colours.wash(colour).gamma_multiply(0.75));
        pen.outline(rect.expand(1.0), 0.0, 2.0, colour);
    }

    if side >= SMALLEST_COUNTED_CELL && !tiling.wraps {
        for (cell, &count) in cells
            .counts
            .iter()
            .enumerate()
            .filter(|&(_, &count)| count > 0)
        {
            let rect = snapshot
                .turned(in_window(tiling.square(cell, None)))
                .intersect(pen.clip_rect());
            let ink = if count > 1 {
                colours.other_variant
            } else {
                colours.dim
            };
            if rect.size().min_elem() >= 16.0 {
                labels.push(Count {
                    cell: rect.shrink(1.0),
                    text: count.to_string(),
                    ink,
                });
            }
        }
    }
    labels
}

/// Each takes the corner of its cell where it hides the least of the sprites. Returns the room taken.
pub(super) fn write_counts(
    pen: &Pen,
    camera: Camera,
    snapshot: &Snapshot,
    counts: &[Count],
) -> Vec<Rect> {
    let bodies = snapshot.game.bodies();
    // In a throng, no corner is free.
    let avoided = bodies.iter().filter(|_| bodies.len() <= MOST_BOXED);
    let sprites = Vec::from_iter(avoided.map(|body| camera.rect(body.bounds())));
    let write = |Count { cell, text, ink }: &Count| {
        let patch = tag_in_a_corner(pen, *cell, &sprites, text, COUNT_SIZE, *ink);
        // A letter may lie on the margin around the digits.
        patch.shrink2(vec2(2.0, 1.0))
    };
    counts.iter().map(write).collect()
}
