//! The edges that the sort and the sweep compare, drawn as lines across the field.

use egui::{Align2, Color32, Rect, Stroke, pos2};

use super::intervals;
use crate::collision::Line;
use crate::kit::camera::Camera;
use crate::kit::paint::Pen;
use crate::kit::words::rounded;
use crate::labs::meteors::snapshot::Snapshot;
use crate::language::t;
use crate::letters::letters;

const LABEL_SIZE: f32 = 17.0;

/// A sprite's box in the window, turned so that the sweep runs along x.
fn turned_box(camera: Camera, snapshot: &Snapshot, sprite: usize) -> Rect {
    snapshot.turned(camera.rect(snapshot.game.box_of(sprite)))
}

/// The stretch that `a` spans, and what a prune rules out. `guides` is the area to cover.
pub(super) fn shade(pen: &Pen, camera: Camera, snapshot: &Snapshot, guides: Rect) {
    let Some(a) = snapshot.a.filter(|_| snapshot.is_sweeping()) else {
        return;
    };
    let (whole, a_box) = (snapshot.turned(guides), turned_box(camera, snapshot, a));
    let tint = pen.colours.wash(pen.colours.focus).gamma_multiply(0.7);
    pen.rect_filled(
        snapshot.turned(Rect::from_x_y_ranges(a_box.x_range(), whole.y_range())),
        0.0,
        tint,
    );
    match (snapshot.line(), snapshot.b) {
        (Some(Line::Prune), Some(b)) => {
            let ruled_out =
                snapshot.turned(whole.with_min_x(turned_box(camera, snapshot, b).left()));
            pen.within(ruled_out.intersect(guides.with_min_y(guides.top() + 28.0)))
                .hatch(pen.colours.rule.gamma_multiply(0.8));
        }
        (Some(Line::CheckAcross), _) => {
            pen.rect_filled(
                snapshot.turned(Rect::from_x_y_ranges(whole.x_range(), a_box.y_range())),
                0.0,
                tint,
            );
        }
        _ => {}
    }
}

struct Edge {
    /// In points, along the sweep.
    at: f32,
    label: String,
    colour: Color32,
    is_sweep_line: bool,
}

/// Returns the room that the labels take.
pub(super) fn draw(pen: &Pen, camera: Camera, snapshot: &Snapshot, guides: Rect) -> Vec<Rect> {
    let sweeps = snapshot.is_sweeping();
    if !sweeps && !snapshot.is_sorting() {
        return Vec::new();
    }
    let span = |sprite: usize| snapshot.method.oriented(snapshot.game.box_of(sprite));
    let edge = |sprite: usize, is_end: bool| {
        let drawn = turned_box(camera, snapshot, sprite);
        let (span, name) = (span(sprite), letters(sprite));
        let (at, label) = match is_end {
            true => (
                drawn.right(),
                t!(
                    "meteors-tag-ends",
                    sprite = name,
                    at = rounded(span.right, 2)
                ),
            ),
            false => (
                drawn.left(),
                t!(
                    "meteors-tag-starts",
                    sprite = name,
                    at = rounded(span.left, 2)
                ),
            ),
        };
        Edge {
            at,
            label,
            colour: snapshot.role(sprite).colour(pen.colours),
            is_sweep_line: is_end,
        }
    };
    let is_skipped_for_its_start =
        |a: usize| snapshot.line() == Some(Line::Skip) && span(a).left > 0.0;
    let a = snapshot
        .a
        .map(|a| edge(a, sweeps && !is_skipped_for_its_start(a)));
    let mut edges: Vec<Edge> = a
        .into_iter()
        .chain(snapshot.b.map(|b| edge(b, false)))
        .collect();
    edges.sort_by(|first, second| first.at.total_cmp(&second.at));

    let whole = snapshot.turned(guides);
    for edge in &edges {
        let ends = [whole.top(), whole.bottom()].map(|across| snapshot.turn(pos2(edge.at, across)));
        if edge.is_sweep_line {
            pen.line_segment(ends, Stroke::new(2.5, edge.colour));
        } else {
            pen.dashed(ends, 2.0, edge.colour);
        }
    }
    // Along y the labels lie on the field, so they keep to the side away from the step's sprite.
    let is_in_the_way = snapshot.sweeps_down()
        && snapshot
            .a
            .is_some_and(|a| turned_box(camera, snapshot, a).center().y < whole.center().y);
    label(pen, snapshot, &edges, whole, is_in_the_way)
}

/// Two labels point away from each other, and give way to each other at the stage's sides.
fn label(
    pen: &Pen,
    snapshot: &Snapshot,
    edges: &[Edge],
    whole: Rect,
    at_far_side: bool,
) -> Vec<Rect> {
    let length = |edge: &Edge| {
        snapshot
            .turned(pen.tag_area(
                pen.clip_rect().min,
                Align2::LEFT_TOP,
                &edge.label,
                LABEL_SIZE,
            ))
            .width()
    };
    let mut free_from = whole.left() + 2.0;
    let mut room_needed: f32 = edges.iter().map(|edge| length(edge) + 4.0).sum();
    let must_stack = room_needed > whole.width();
    let put = |(index, edge): (usize, &Edge)| {
        let wanted = if index + 1 < edges.len() {
            edge.at - 3.0 - length(edge)
        } else {
            edge.at + 3.0
        };
        let start = if must_stack {
            wanted.min(whole.right() - length(edge)).max(whole.left())
        } else {
            wanted.min(whole.right() - room_needed).max(free_from)
        };
        let across = whole.top() + if must_stack { 24.0 * index as f32 } else { 0.0 };
        let (across, anchor) = if at_far_side {
            (whole.bottom() - intervals::DEPTH, Align2::RIGHT_TOP)
        } else {
            (across, Align2::LEFT_TOP)
        };
        free_from = start + length(edge) + 4.0;
        room_needed -= length(edge) + 4.0;
        pen.tag(
            snapshot.turn(pos2(start, across)),
            anchor,
            &edge.label,
            LABEL_SIZE,
            edge.colour,
        )
    };
    edges.iter().enumerate().map(put).collect()
}
