//! A level in black and white, with each node's place.

use std::collections::BTreeSet;

use egui::{Rect, Stroke, Vec2, vec2};

use super::ChaseByHand;
use super::rules::point;
use crate::chase::Level;
use crate::geometry::Rect as WorldRect;
use crate::kit::camera::Camera;
use crate::kit::graph_painter::GraphPainter;
use crate::kit::paint::Pen;
use crate::kit::tags::{EdgeLabel, Tags};
use crate::kit::theme::bold;
use crate::kit::words::rounded;
use crate::labs::search::number;
use crate::language::t;

const RADIUS: f32 = 8.0;

pub(super) fn extent(own: &ChaseByHand) -> WorldRect {
    let level = &own.setup.level;
    let points = level
        .graph
        .positions()
        .iter()
        .copied()
        .chain(level.route.stops().iter().map(|stop| stop.1))
        .chain([level.start]);
    level
        .walls
        .0
        .iter()
        .copied()
        .fold(
            WorldRect::around(points).unwrap_or_default(),
            WorldRect::union,
        )
        .grown(1.0)
}

/// A lattice has so few that they can be said once.
fn few_lengths(level: &Level) -> Option<BTreeSet<String>> {
    let at = level.graph.positions();
    let lengths: BTreeSet<String> = level
        .graph
        .edges()
        .map(|(.., cost)| rounded(cost.into(), 1))
        .collect();
    let are_lengths = level
        .graph
        .edges()
        .all(|(a, b, cost)| (at[a].distance(at[b]) - f64::from(cost)).abs() < 0.01);
    (are_lengths && lengths.len() <= 3 && level.graph.edges().count() > 6).then_some(lengths)
}

pub(super) fn costs_in_words(level: &Level) -> String {
    match &Vec::from_iter(few_lengths(level).unwrap_or_default())[..] {
        [a] => t!("sheet-chase-one-length", a),
        [a, b] => t!("sheet-chase-two-lengths", a, b),
        [a, b, c] => t!("sheet-chase-three-lengths", a, b, c),
        _ => t!("sheet-chase-edge-costs").into(),
    }
}

pub(super) fn draw(pen: &Pen, area: Rect, own: &ChaseByHand, is_key: bool) {
    let (level, ink) = (&own.setup.level, pen.colours.text);
    let camera = Camera::fitting(extent(own), area.shrink2(vec2(46.0, 24.0)));
    let places = level.graph.positions();
    let mut painter = GraphPainter::new(pen, camera, places);
    painter.sizes.fill(Vec2::splat(2.0 * RADIUS));
    let disc =
        |at, radius: f32| Rect::from_center_size(camera.point(at), Vec2::splat(2.0 * radius));
    for &wall in &level.walls.0 {
        pen.rect_filled(camera.rect(wall), 0.0, pen.colours.dim);
    }
    let mut costed = Vec::new();
    for (a, b, cost) in level.graph.edges() {
        let ends = painter.edge(a, b, Stroke::new(0.6, pen.colours.dim));
        costed.push(EdgeLabel {
            ends,
            text: number(cost),
            has_arrow: level.graph.is_one_way(a, b),
            is_paired: level.graph.is_one_way(a, b),
        });
    }
    for &[(_, from), (_, to)] in level.route.stops().array_windows() {
        pen.dashed([from, to].map(|at| camera.point(at)), 1.2, ink);
    }
    let mut tags = Tags::around(painter.shapes());
    if few_lengths(level).is_none() {
        tags.write_along(pen, costed, 8.5);
    }
    let monster = disc(level.start, RADIUS + 3.0);
    let target = disc(level.route.position_at(0.0), RADIUS + 3.5);
    pen.outline(monster, 0.0, 1.6, ink);
    pen.circle_stroke(target.center(), target.width() / 2.0, Stroke::new(1.6, ink));
    for (node, &at) in places.iter().enumerate() {
        let name = own.name(node);
        let size = if name.chars().count() > 1 { 7.0 } else { 10.0 };
        painter.disc(node, Stroke::new(0.8, ink));
        painter.name(node, name, bold(size), ink);
        tags.add_towards(disc(at, RADIUS + 3.0), Vec2::DOWN, &point(at), 7.0, ink);
    }
    tags.add(monster, t!("sheet-chase-monster"), 9.0, ink);
    tags.add(target, t!("sheet-chase-target"), 9.0, ink);
    if is_key {
        let mut visits: Vec<(egui::Pos2, Vec<String>)> = Vec::new();
        for (number, repath) in (1..)
            .zip(&own.repaths)
            .map(|(number, repath): (u32, _)| (number.to_string(), camera.point(repath.position)))
        {
            match visits.iter_mut().find(|(at, _)| at.distance(repath) < 2.0) {
                Some((_, numbers)) => numbers.push(number),
                None => visits.push((repath, vec![number])),
            }
        }
        for (at, numbers) in visits {
            pen.circle_filled(at, 2.8, ink);
            tags.add(
                Rect::from_center_size(at, Vec2::splat(7.0)),
                &format!("#{}", numbers.join(", ")),
                8.5,
                ink,
            );
        }
    }
    tags.draw(pen);
}
