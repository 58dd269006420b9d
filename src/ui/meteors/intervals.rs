//! Each sprite's span on x, drawn straight under it. This is all that the sweep sees.

use egui::{Align2, Rangef, Rect, Stroke, pos2};

use super::shot::Shot;
use crate::ui::camera::Camera;
use crate::ui::paint::Pen;
use crate::ui::theme::{bold, plain};
use crate::ui::words::letters;

pub(super) const HEIGHT: f32 = 56.0;
const MOST_LANES: usize = 24;

pub(super) fn draw(pen: &Pen, camera: Camera, shot: &Shot, area: Rect) {
    let colours = pen.colours;
    let bodies = shot.game.bodies();
    let spans: Vec<Rangef> = bodies
        .iter()
        .map(|body| camera.rect(body.bounds()).x_range())
        .collect();
    let lanes = lanes(&spans);
    let lane_count = lanes.iter().max().map_or(0, |last| last + 1).max(2);
    let room = area.with_min_y(area.top() + 8.0);
    let pitch = (room.height() / lane_count as f32).min(23.0);

    let lit = [shot.b, shot.a].into_iter().flatten();
    let unlit = (0..bodies.len()).filter(|&sprite| !shot.role(sprite).is_lit());
    for sprite in unlit.chain(lit) {
        let role = shot.role(sprite);
        let top = room.top() + pitch * lanes[sprite] as f32;
        let bar = Rect::from_x_y_ranges(spans[sprite], top..=top + pitch * 0.86);
        let (fill, ink) = if role.is_faded() {
            (colours.card, colours.dim)
        } else {
            (role.colour(colours), colours.stage)
        };
        let least_size = if role.is_lit() { 6.0 } else { 1.0 };
        let bar =
            Rect::from_center_size(bar.center(), bar.size().max(egui::Vec2::splat(least_size)));
        pen.rect_filled(bar, if pitch > 8.0 { 3.0 } else { 0.0 }, fill);

        let name = letters(sprite);
        if pitch >= 15.0 && bar.width() >= 2.0 + 10.0 * name.len() as f32 {
            pen.text(
                bar.center(),
                Align2::CENTER_CENTER,
                name,
                bold(pitch.min(19.0) - 3.0),
                ink,
            );
        }
    }

    let name = pen.text(
        pos2(area.right() - 8.0, area.top() + 2.0),
        Align2::RIGHT_CENTER,
        "x",
        plain(15.0),
        colours.dim,
    );
    let tip = pos2(name.left() - 4.0, area.top() + 4.0);
    pen.hline(
        area.left() + 8.0..=tip.x - 4.0,
        tip.y,
        Stroke::new(1.0, colours.rule),
    );
    pen.arrowhead(tip, egui::Vec2::RIGHT, 7.0, colours.dim);
}

/// Gives each span the first lane that is free, or with none free, the one that frees first.
fn lanes(spans: &[Rangef]) -> Vec<usize> {
    let mut by_left: Vec<usize> = (0..spans.len()).collect();
    by_left.sort_by(|&a, &b| spans[a].min.total_cmp(&spans[b].min));
    let mut ends = [f32::MIN; MOST_LANES];
    let mut lanes = vec![0; spans.len()];
    for sprite in by_left {
        let free = ends.iter().position(|&end| end + 1.0 < spans[sprite].min);
        let soonest = || (0..MOST_LANES).min_by(|&a, &b| ends[a].total_cmp(&ends[b]));
        lanes[sprite] = free.or_else(soonest).unwrap_or(0);
        ends[lanes[sprite]] = spans[sprite].max;
    }
    lanes
}
