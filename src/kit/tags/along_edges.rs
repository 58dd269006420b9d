//! Writes each edge's cost where it covers no node, no other cost and as few edges as it can.

use egui::{Align2, Pos2, Rect, Stroke, vec2};

use super::Tags;
use crate::kit::paint::Pen;
use crate::kit::theme::plain;

/// In order of preference: shares of the way along the edge, and points to its side.
const ALONG: [f32; 5] = [0.5, 0.38, 0.62, 0.27, 0.73];
const ASIDE: [f32; 9] = [0.0, 1.0, -1.0, 1.8, -1.8, 2.8, -2.8, 4.0, -4.0];

#[derive(Clone)]
pub(crate) struct EdgeLabel {
    pub ends: [Pos2; 2],
    pub text: String,
    pub has_arrow: bool,
    /// Whether the way back runs beside it. Its cost then keeps to its own side, near its head.
    pub is_paired: bool,
}

impl Tags {
    /// At once, clear of the words so far.
    pub fn write_along(&mut self, pen: &Pen, mut edges: Vec<EdgeLabel>, text_size: f32) {
        // Short edges have the least choice.
        let length = |edge: &EdgeLabel| edge.ends[0].distance(edge.ends[1]);
        edges.sort_by(|a, b| length(a).total_cmp(&length(b)));
        for (index, edge) in edges.iter().enumerate() {
            let [from, to] = edge.ends;
            let galley = pen.layout_no_wrap(edge.text.clone(), plain(text_size), pen.colours.text);
            let size = galley.size() + vec2(4.0, -2.0);
            let across = (to - from).normalized().rot90();
            let clearance = (across.abs() * size / 2.0).length() + 4.0;
            let spot = |(along, aside): (f32, f32)| {
                (
                    from.lerp(to, along),
                    Rect::from_center_size(from.lerp(to, along) + across * aside * clearance, size),
                )
            };
            let badness = |&(along, aside): &(f32, f32)| {
                let (_, area) = spot((along, aside));
                let covered: f32 = self
                    .words
                    .iter()
                    .map(|other| other.expand(1.0).intersect(area))
                    .filter(Rect::is_positive)
                    .map(|part| 20.0 + part.area())
                    .sum();
                let crossing = edges
                    .iter()
                    .enumerate()
                    .filter(|&(other, edge)| other != index && crosses(area, edge.ends))
                    .count();
                // On a short edge, a cost in the middle would hide the arrow to the parent.
                let hides_arrow = aside == 0.0 && edge.has_arrow && from.distance(to) < 150.0;
                // Off the stage it cannot be read at all, which is worse than any overlap.
                let is_outside = !pen.clip_rect().contains_rect(area)
                    && pen.clip_rect().contains(from.lerp(to, 0.5));
                covered * 10.0
                    + 60.0 * crossing as f32
                    + 30.0 * f32::from(hides_arrow)
                    + 1e5 * f32::from(is_outside)
                    + 14.0 * aside.abs()
                    + 30.0 * (along - 0.5).abs()
            };
            let choices = ASIDE
                .into_iter()
                .flat_map(|aside| ALONG.map(|along| (along, aside)));
            let best = choices
                .filter(|&(along, aside)| !edge.is_paired || along > 0.5 && aside > 0.0)
                .map(|choice| (badness(&choice), choice))
                .min_by(|a, b| a.0.total_cmp(&b.0))
                .map_or((0.5, 0.0), |(_, choice)| choice);
            let (anchor, area) = spot(best);
            if best.1.abs() > 1.0 {
                pen.line_segment([anchor, area.center()], Stroke::new(1.0, pen.colours.dim));
            }
            pen.rect_filled(area, 3.0, pen.colours.stage);
            pen.galley_in(area, Align2::CENTER_CENTER, galley, pen.colours.text);
            self.words.push(area);
        }
    }
}

fn crosses(area: Rect, [from, to]: [Pos2; 2]) -> bool {
    let across = (to - from).rot90();
    area.intersects(Rect::from_two_pos(from, to))
        && across.dot(area.center() - from).abs() <= across.abs().dot(area.size() / 2.0)
}
