//! The monster, the target and the padlock.

use egui::{Color32, Pos2, Rect, Stroke, Vec2, vec2};

use crate::geometry;
use crate::kit::camera::on_screen;
use crate::kit::paint::Pen;

/// It looks the way that it last moved.
pub(super) fn monster(
    pen: &Pen,
    centre: Pos2,
    radius: f32,
    heading: Option<geometry::Vec2>,
    colour: Color32,
) {
    let ahead = heading.map_or(Vec2::ZERO, on_screen);
    for side in [-1.0, 1.0] {
        let horn = vec2(0.62 * side, -1.0);
        pen.arrowhead(centre + horn * radius * 1.3, horn, radius * 0.85, colour);
    }
    pen.circle_filled(centre, radius, colour);
    for side in [-1.0, 1.0] {
        let eye = centre + (vec2(0.38 * side, -0.08) + ahead * 0.26) * radius;
        pen.circle_filled(eye, radius * 0.34, Color32::WHITE);
        pen.circle_filled(eye + ahead * radius * 0.15, radius * 0.18, Color32::BLACK);
    }
}

pub(super) fn target(pen: &Pen, centre: Pos2, radius: f32) {
    let (ink, gap) = (pen.colours.sought, pen.colours.stage);
    for (share, colour) in [(1.15, gap), (1.0, ink), (0.68, gap), (0.4, ink)] {
        pen.circle_filled(centre, radius * share, colour);
    }
}

pub(super) fn padlock(pen: &Pen, centre: Pos2, colour: Color32) {
    pen.circle_stroke(centre - vec2(0.0, 3.5), 4.0, Stroke::new(2.2, colour));
    pen.rect_filled(
        Rect::from_center_size(centre + vec2(0.0, 3.0), vec2(14.0, 11.0)),
        2.0,
        colour,
    );
}

/// A cone that shows from afar which way a monster faces.
pub(super) fn gaze(pen: &Pen, centre: Pos2, radius: f32, facing: geometry::Vec2, colour: Color32) {
    pen.arrowhead(
        centre,
        -on_screen(facing),
        radius * 3.4,
        colour.gamma_multiply(0.35),
    );
}
