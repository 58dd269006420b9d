//! Each sprite's span on the sweep's axis, drawn in line with it. This is all that the sweep sees.

use egui::{Align2, Rangef, Rect, Stroke, Vec2, pos2};

use crate::kit::camera::Camera;
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, plain};
use crate::labs::meteors::snapshot::Snapshot;
use crate::letters::letters;

pub(super) const DEPTH: f32 = 56.0;
const MOST_LANES: usize = 24;

pub(super) fn draw(pen: &Pen, camera: Camera, snapshot: &Snapshot, area: Rect) {
    let (colours, area) = (pen.colours, snapshot.turned(area));
    let bodies = snapshot.game.bodies();
    let mut sprites: Vec<usize> = (0..bodies.len())
        .filter(|&sprite| snapshot.place(sprite).is_some())
        .collect();
    let span = |sprite: usize| {
        snapshot
            .turned(camera.rect(snapshot.game.box_of(sprite)))
            .x_range()
    };
    sprites.sort_by(|&a, &b| span(a).min.total_cmp(&span(b).min));
    let mut bars: Vec<(usize, usize)> = sprites
        .iter()
        .copied()
        .zip(lanes(sprites.iter().map(|&sprite| span(sprite))))
        .collect();
    let lane_count = bars
        .iter()
        .map(|&(_, lane)| lane + 1)
        .max()
        .unwrap_or(0)
        .max(2);
    let room = area.with_min_y(area.top() + 8.0);
    let pitch = (room.height() / lane_count as f32).min(23.0);

    bars.sort_by_key(|&(sprite, _)| snapshot.role(sprite).is_lit());
    for (sprite, lane) in bars {
        let (role, top) = (snapshot.role(sprite), room.top() + pitch * lane as f32);
        let bar = Rect::from_x_y_ranges(span(sprite), top..=top + pitch * 0.86);
        let least_size = Vec2::splat(if role.is_lit() { 6.0 } else { 1.0 });
        let bar = snapshot.turned(Rect::from_center_size(
            bar.center(),
            bar.size().max(least_size),
        ));
        let (fill, ink) = if role.is_faded() {
            (colours.card, colours.dim)
        } else {
            (role.colour(colours), colours.stage)
        };
        pen.rect_filled(bar, if pitch > 8.0 { 3.0 } else { 0.0 }, fill);

        let name = letters(sprite);
        if bar.height() >= 13.0 && bar.width() >= 2.0 + 10.0 * name.len() as f32 {
            let size = (bar.height().floor() - 1.0).clamp(12.0, 16.0);
            pen.text(bar.center(), Align2::CENTER_CENTER, name, bold(size), ink);
        }
    }

    let [tail, tip] = [area.left() + 8.0, area.right() - 22.0]
        .map(|along| snapshot.turn(pos2(along, area.top() + 4.0)));
    pen.line_segment([tail, tip], Stroke::new(1.0, colours.rule));
    pen.arrowhead(tip, tip - tail, 7.0, colours.dim);
    let name = if snapshot.sweeps_down() { "y" } else { "x" };
    pen.text(
        tip + if snapshot.sweeps_down() {
            Vec2::new(-10.0, 0.0)
        } else {
            Vec2::new(9.0, -3.0)
        },
        Align2::CENTER_CENTER,
        name,
        plain(15.0),
        colours.dim,
    );
}

/// Gives each of the sorted spans the first lane that is free, or else the one that frees first.
fn lanes(spans: impl Iterator<Item = Rangef>) -> impl Iterator<Item = usize> {
    let mut ends = [f32::MIN; MOST_LANES];
    spans.map(move |span| {
        let free = ends.iter().position(|&end| end + 1.0 < span.min);
        let soonest = || (0..MOST_LANES).min_by(|&a, &b| ends[a].total_cmp(&ends[b]));
        let lane = free.or_else(soonest).unwrap_or(0);
        ends[lane] = span.max;
        lane
    })
}
