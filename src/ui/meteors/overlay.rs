//! What a step draws on the field: edges, the sweep line, shared pixels and bounces.

use egui::{Align2, Color32, Mesh, Rect, Stroke, pos2, vec2};

use super::shot::Shot;
use super::sprites;
use crate::collision::Line;
use crate::geometry::{Rect as WorldRect, Vec2};
use crate::meteors::{Body, Bounce, Step};
use crate::ui::camera::{Camera, on_screen};
use crate::ui::paint::Pen;
use crate::ui::words::{letters, rounded};

const MOST_SHARED_PIXELS_DRAWN: f64 = 40_000.0;

/// `guides` is the area that vertical lines run through.
pub(super) fn beneath(pen: &Pen, camera: Camera, shot: &Shot, guides: Rect) {
    let Some(a) = shot.a.filter(|_| shot.is_scanning()) else {
        return;
    };
    let bounds = |sprite: usize| camera.rect(shot.game.bodies()[sprite].bounds());
    if shot.game.method().broad.sorts() {
        let band = Rect::from_x_y_ranges(bounds(a).x_range(), guides.y_range());
        pen.rect_filled(
            band,
            0.0,
            pen.colours.wash(pen.colours.focus).gamma_multiply(0.7),
        );
    } else if let Some(b) = shot.b {
        pen.dashed(
            [bounds(a).center(), bounds(b).center()],
            2.0,
            pen.colours.sought,
        );
    }
    if let (Some(Line::Prune), Some(b)) = (shot.line(), shot.b) {
        hatch(
            pen,
            guides
                .with_min_x(bounds(b).left())
                .with_min_y(guides.top() + 28.0),
        );
    }
}

fn hatch(pen: &Pen, area: Rect) {
    let (pen, height) = (pen.within(area), area.height());
    let stroke = Stroke::new(1.0, pen.colours.rule.gamma_multiply(0.8));
    for line in 0..((pen.clip_rect().width() + height) / 16.0) as u32 {
        let x = pen.clip_rect().left() + 16.0 * line as f32;
        pen.line_segment(
            [pos2(x, area.top()), pos2(x - height, area.bottom())],
            stroke,
        );
    }
}

pub(super) fn above(pen: &Pen, camera: Camera, shot: &Shot, field: Rect, guides: Rect) {
    let bodies = shot.game.bodies();
    let mut taken = edges(pen, camera, shot, guides);
    match (shot.moment.map(|moment| moment.step), shot.a.zip(shot.b)) {
        (Some(Step::Bounce(bounce)), _) => {
            taken.extend(bounce_arrows(pen, camera, bodies, bounce, guides))
        }
        (Some(step), Some((a, b)))
            if matches!(step.line(), Line::NarrowTest | Line::TestPair | Line::Hit) =>
        {
            shared_part(pen, camera, shot, [&bodies[a], &bodies[b]]);
        }
        _ => {}
    }
    sprites::name(pen, camera, shot, field, taken);
}

struct Edge {
    x: f64,
    label: String,
    colour: Color32,
    is_sweep_line: bool,
}

/// Draws the edges that the step compares. Returns the room that their labels take.
fn edges(pen: &Pen, camera: Camera, shot: &Shot, guides: Rect) -> Vec<Rect> {
    let edge = |sprite: usize, is_right: bool| {
        let bounds = shot.game.bodies()[sprite].bounds();
        let (x, verb) = if is_right {
            (bounds.right, "ends")
        } else {
            (bounds.left, "starts")
        };
        Edge {
            x,
            label: format!("{} {verb} at {}", letters(sprite), rounded(x, 2)),
            colour: shot.role(sprite).colour(pen.colours),
            is_sweep_line: is_right,
        }
    };
    let sweeps = shot.is_scanning() && shot.game.method().broad.sorts();
    if !sweeps && !shot.is_sorting() {
        return Vec::new();
    }
    let skipped_on_the_right =
        |a: usize| shot.line() == Some(Line::Skip) && shot.game.bodies()[a].bounds().left > 0.0;
    let a = shot.a.map(|a| edge(a, sweeps && !skipped_on_the_right(a)));
    let mut edges: Vec<Edge> = a
        .into_iter()
        .chain(shot.b.map(|b| edge(b, false)))
        .collect();
    edges.sort_by(|left, right| left.x.total_cmp(&right.x));

    for edge in &edges {
        let ends = [guides.top(), guides.bottom()].map(|y| pos2(camera.x(edge.x), y));
        if edge.is_sweep_line {
            pen.line_segment(ends, Stroke::new(2.5, edge.colour));
        } else {
            pen.dashed(ends, 2.0, edge.colour);
        }
    }
    label_edges(pen, camera, &edges, guides)
}

/// Two labels point away from each other, and give way to each other at the stage's sides.
fn label_edges(pen: &Pen, camera: Camera, edges: &[Edge], guides: Rect) -> Vec<Rect> {
    const SIZE: f32 = 17.0;
    let width = |edge: &Edge| {
        pen.tag_area(guides.min, Align2::LEFT_TOP, &edge.label, SIZE)
            .width()
    };
    let mut room_left = guides.left() + 2.0;
    let mut room_needed: f32 = edges.iter().map(|edge| width(edge) + 4.0).sum();
    let label = |(index, edge): (usize, &Edge)| {
        let x = camera.x(edge.x);
        let wanted = if index + 1 < edges.len() {
            x - 3.0 - width(edge)
        } else {
            x + 3.0
        };
        let left = wanted.min(guides.right() - room_needed).max(room_left);
        room_left = left + width(edge) + 4.0;
        room_needed -= width(edge) + 4.0;
        pen.tag(
            pos2(left, guides.top()),
            Align2::LEFT_TOP,
            &edge.label,
            SIZE,
            edge.colour,
        )
    };
    edges.iter().enumerate().map(label).collect()
}

/// Marks what the narrow phase finds in common: the boxes' overlap, or the pixels solid in both.
fn shared_part(pen: &Pen, camera: Camera, shot: &Shot, pair: [&Body; 2]) {
    let [a, b] = pair.map(Body::bounds);
    let Some(overlap) = a.intersection(b) else {
        return;
    };
    let size = overlap.size();
    let by_pixel = shot.game.method().narrow == crate::collision::NarrowPhase::Mask
        && pair.iter().any(|body| body.picture.is_some());
    if !by_pixel {
        pen.rect_filled(
            camera.rect(overlap),
            0.0,
            pen.colours.trouble.gamma_multiply(0.8),
        );
    } else if size.x.ceil() * size.y.ceil() <= MOST_SHARED_PIXELS_DRAWN {
        let mut mesh = Mesh::default();
        for (x, y) in
            (0..size.y.ceil() as u32).flat_map(|y| (0..size.x.ceil() as u32).map(move |x| (x, y)))
        {
            let pixel = WorldRect::new(
                overlap.top_left() + Vec2::new(x.into(), y.into()),
                Vec2::new(1.0, 1.0),
            );
            if pair.iter().all(|body| body.is_solid_at(pixel.centre())) {
                mesh.add_colored_rect(camera.rect(pixel), pen.colours.trouble);
            }
        }
        pen.add(mesh);
    }
}

/// Returns the room that the arrows take.
fn bounce_arrows(
    pen: &Pen,
    camera: Camera,
    bodies: &[Body],
    bounce: Bounce,
    guides: Rect,
) -> Vec<Rect> {
    let speeds = bounce
        .before
        .iter()
        .chain(&bounce.after)
        .map(|velocity| velocity.length());
    let scale = 80.0 / speeds.fold(1.0, f64::max);
    let (before, after) = (pen.colours.text, pen.colours.good);
    let mut taken = Vec::new();
    for side in 0..2 {
        let centre = camera.point(bodies[bounce.sprites[side]].bounds().centre());
        let (tail, tip) = (
            centre - on_screen(bounce.before[side] * scale),
            centre + on_screen(bounce.after[side] * scale),
        );
        pen.arrow(tail, centre, 2.0, before);
        pen.arrow(centre, tip, 4.5, after);
        taken.extend([tail, tip].map(|end| Rect::from_two_pos(centre, end)));
    }

    let mut at = guides.left_top() + vec2(14.0, 11.0);
    for (name, width, colour) in [
        ("velocity before", 2.0, before),
        ("velocity after", 4.5, after),
    ] {
        pen.arrow(at, at + vec2(32.0, 0.0), width, colour);
        at.x = pen
            .tag(
                at + vec2(36.0, 0.0),
                Align2::LEFT_CENTER,
                name,
                16.0,
                colour,
            )
            .right()
            + 20.0;
    }
    taken
}
