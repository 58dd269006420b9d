//! The boxes in black and white, on axes.

use egui::{Align2, Color32, Rect, Stroke, pos2, vec2};

use super::SweepByHand;
use crate::collision::Axis;
use crate::geometry::{Rect as WorldRect, Vec2};
use crate::kit::camera::Camera;
use crate::kit::paint::Pen;
use crate::kit::tags::Tags;
use crate::kit::theme::plain;
use crate::kit::words::rounded;
use crate::labs::meteors::algorithms::Group;
use crate::letters::letters;

pub(super) fn extent(own: &SweepByHand) -> WorldRect {
    let screen = WorldRect::new(Vec2::ZERO, own.screen);
    let boxes = own
        .boxes
        .iter()
        .copied()
        .reduce(WorldRect::union)
        .unwrap_or(screen);
    let is_lost_on_the_screen = boxes.size().length() < screen.size().length() / 3.0;
    if is_lost_on_the_screen {
        boxes.grown(boxes.size().length() / 10.0 + 1.0)
    } else {
        boxes.union(screen)
    }
}

/// The multiples of `step` between two ends.
fn multiples(step: f64, from: f64, to: f64) -> impl Iterator<Item = f64> {
    ((from / step).ceil() as i64..=(to / step).floor() as i64)
        .take(60)
        .map(move |count| count as f64 * step)
}

pub(super) fn draw(pen: &Pen, area: Rect, own: &SweepByHand, is_key: bool) {
    let (world, ink) = (extent(own), pen.colours.text);
    let camera = Camera::fitting(
        world,
        Rect::from_min_max(area.min + vec2(34.0, 14.0), area.max - vec2(20.0, 2.0)),
    );
    let field = camera.rect(world);
    let [x_of, y_of] =
        [0, 1].map(|axis: usize| move |at: f64| camera.point(Vec2::new(at, at))[axis]);
    let steps =
        (0..40).map(|index: i32| [1.0, 2.0, 5.0][index as usize % 3] * 10_f64.powi(index / 3));
    let step = steps
        .into_iter()
        .find(|&step| camera.length(step) >= 30.0)
        .unwrap_or(1.0);
    for x in multiples(step, world.left, world.right) {
        pen.vline(x_of(x), field.y_range(), Stroke::new(0.3, pen.colours.rule));
        pen.text(
            pos2(x_of(x), field.top() - 2.0),
            Align2::CENTER_BOTTOM,
            rounded(x, 0),
            plain(8.0),
            ink,
        );
    }
    for y in multiples(step, world.top, world.bottom) {
        pen.hline(field.x_range(), y_of(y), Stroke::new(0.3, pen.colours.rule));
        pen.text(
            pos2(field.left() - 3.0, y_of(y)),
            Align2::RIGHT_CENTER,
            rounded(y, 0),
            plain(8.0),
            ink,
        );
    }
    pen.text(
        field.right_top() + vec2(14.0, -2.0),
        Align2::LEFT_BOTTOM,
        "x",
        plain(9.0),
        ink,
    );
    pen.text(
        field.left_bottom() - vec2(26.0, 0.0),
        Align2::RIGHT_BOTTOM,
        "y",
        plain(9.0),
        ink,
    );
    pen.outline(
        camera
            .rect(WorldRect::new(Vec2::ZERO, own.screen))
            .intersect(field),
        0.0,
        0.6,
        ink,
    );
    if let Some(side) = own.cell_side() {
        let has_lines_across = |axis: Axis| {
            own.method.broad.algorithm().group() == Group::Cell || own.method.axis != axis
        };
        for x in multiples(side, world.left, world.right).filter(|_| has_lines_across(Axis::X)) {
            pen.dashed(
                [pos2(x_of(x), field.top()), pos2(x_of(x), field.bottom())],
                0.6,
                ink,
            );
        }
        for y in multiples(side, world.top, world.bottom).filter(|_| has_lines_across(Axis::Y)) {
            pen.dashed(
                [pos2(field.left(), y_of(y)), pos2(field.right(), y_of(y))],
                0.6,
                ink,
            );
        }
    }
    for (sprite, &bounds) in own.boxes.iter().enumerate() {
        pen.rect_filled(camera.rect(bounds), 0.0, Color32::from_black_alpha(18));
        for shared in own.boxes[..sprite]
            .iter()
            .filter_map(|&other| bounds.intersection(other))
            .filter(|_| is_key)
        {
            pen.rect_filled(camera.rect(shared), 0.0, pen.colours.dim);
        }
    }
    let mut tags = Tags::default();
    tags.stay_close = true;
    for (sprite, &bounds) in own.boxes.iter().enumerate() {
        let (place, name) = (camera.rect(bounds), letters(sprite));
        pen.outline(place, 0.0, 1.1, ink);
        let middle = Rect::from_center_size(place.center(), vec2(9.0, 12.0));
        let is_alone = own
            .boxes
            .iter()
            .filter(|&&other| camera.rect(other).intersects(middle))
            .count()
            == 1;
        if is_alone && place.contains_rect(middle) {
            pen.text(
                place.center(),
                Align2::CENTER_CENTER,
                name,
                crate::kit::theme::bold(11.0),
                ink,
            );
            tags.keep_clear(place);
        } else {
            tags.add(place, &name, 10.0, ink);
        }
    }
    tags.draw(pen);
}
