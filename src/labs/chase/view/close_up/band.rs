//! The edge itself: its ends, which node is nearest where, the monster, and its last decision.

use egui::{Align2, Color32, Rect, Stroke, Vec2, pos2, vec2};

use super::{CloseUp, Parts};
use crate::chase::{Facing, Starts, Step};
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, plain};
use crate::lab::Term;
use crate::labs::chase::algorithms::colour;
use crate::labs::chase::edge::Region;
use crate::labs::chase::lengths;
use crate::labs::chase::view::figures;
use crate::language::t;
use crate::search::Node;

const NODE_RADIUS: f32 = 22.0;
const MONSTER_RADIUS: f32 = 18.0;

struct Band<'a> {
    view: &'a CloseUp<'a>,
    pen: &'a Pen,
    parts: &'a Parts,
}

pub(super) fn draw(
    view: &CloseUp,
    pen: &Pen,
    parts: &Parts,
    regions: &[Region],
) -> Vec<(String, Rect)> {
    let band = Band { view, pen, parts };
    band.regions(regions);
    pen.hline(
        parts.span,
        parts.band.center().y,
        Stroke::new(4.0 * parts.scale, pen.colours.dim),
    );
    let mut landmarks = Vec::from_iter(band.halfway().map(|area| ("halfway".into(), area)));
    band.path();
    landmarks.extend(band.target().map(|area| ("target".into(), area)));
    landmarks.extend([0, 1].map(|end| {
        (
            view.pane.chase.node_name(view.edge.ends[end]),
            band.node(end),
        )
    }));
    match view.edge.along(view.pane.monster.position) {
        Some(along) => {
            band.distances(along);
            landmarks.push(("monster".into(), band.monster(along)));
        }
        None => band.absence(),
    }
    band.decision();
    landmarks
}

impl Band<'_> {
    fn x(&self, along: f64) -> f32 {
        self.view.x(self.parts, along)
    }

    fn disc(&self, along: f64, radius: f32) -> Rect {
        Rect::from_center_size(
            pos2(self.x(along), self.parts.band.center().y),
            Vec2::splat(2.0 * radius * self.parts.scale),
        )
    }

    fn ink(&self, node: Node) -> Color32 {
        match self.view.edge.ends.iter().position(|&end| end == node) {
            Some(0) => self.pen.colours.focus,
            Some(_) => self.pen.colours.sought,
            None => self.pen.colours.variant,
        }
    }

    fn regions(&self, regions: &[Region]) {
        let (pen, parts) = (self.pen, self.parts);
        if self.view.pane.hidden.contains(&Term::Nearest) {
            pen.rect_filled(
                Rect::from_x_y_ranges(parts.span, parts.band.y_range()),
                0.0,
                pen.colours.page,
            );
            return;
        }
        for region in regions {
            let ink = self.ink(region.node);
            let area = Rect::from_x_y_ranges(
                self.x(region.from)..=self.x(region.to),
                parts.band.y_range(),
            );
            pen.rect_filled(area, 0.0, pen.colours.wash(ink).gamma_multiply(0.8));
            let name = self.view.pane.chase.node_name(region.node);
            let font = plain(parts.text(18.0));
            // The sentence keeps clear of the nodes and their labels.
            let fits = |(words, margin): &(String, f32)| {
                pen.measure(words, font.clone()).x + margin < area.width()
            };
            let choices = [
                (t!("chase-band-is-nearest", name), 36.0 * parts.scale),
                (t!("chase-band-nearest", name), 32.0 * parts.scale),
                (name, 6.0),
            ];
            if let Some((words, _)) = choices.into_iter().find(fits) {
                pen.text(
                    area.center_bottom() - vec2(0.0, 2.0),
                    Align2::CENTER_BOTTOM,
                    words,
                    font,
                    pen.colours.text,
                );
            }
        }
    }

    fn halfway(&self) -> Option<Rect> {
        let (pen, parts, half) = (self.pen, self.parts, self.view.edge.length() / 2.0);
        if self.view.pane.hidden.contains(&Term::Halfway) {
            return None;
        }
        let top = pos2(self.x(half), parts.band.top());
        pen.dashed(
            [top, pos2(top.x, parts.band.center().y + 20.0 * parts.scale)],
            2.0,
            pen.colours.text,
        );
        let words = t!("chase-band-halfway", half = lengths::whole(half));
        // On the side that the monster is not on.
        let is_past = self
            .view
            .edge
            .along(self.view.pane.monster.position)
            .is_some_and(|along| along > half);
        let (offset, anchor) = if is_past {
            (-7.0, Align2::RIGHT_TOP)
        } else {
            (7.0, Align2::LEFT_TOP)
        };
        let label = pen.text(
            top + vec2(offset, 1.0),
            anchor,
            words,
            bold(parts.text(18.0)),
            pen.colours.text,
        );
        Some(label.union(Rect::from_pos(top)))
    }

    /// As far as its next waypoint, if that is on this edge.
    fn path(&self) {
        let (monster, edge) = (self.view.pane.monster, self.view.edge);
        let next = monster
            .path
            .front()
            .and_then(|next| edge.along(next.position));
        if let Some((here, next)) = edge.along(monster.position).zip(next) {
            let [from, to] = [here, next].map(|along| self.disc(along, 0.0).center());
            let clearance = (NODE_RADIUS + 8.0) * self.parts.scale;
            if from.distance(to) > clearance {
                self.pen.arrow(
                    from,
                    to - (to - from).normalized() * clearance,
                    6.0 * self.parts.scale,
                    colour(monster.policy, self.pen.colours),
                );
            }
        }
    }

    fn target(&self) -> Option<Rect> {
        let along = self.view.edge.along(self.view.pane.chase.target())?;
        let (pen, area) = (self.pen, self.disc(along, NODE_RADIUS + 7.0));
        let is_on_a_node = along.min(self.view.edge.length() - along) < 0.5;
        if is_on_a_node {
            pen.circle_stroke(
                area.center(),
                area.width() / 2.0 - 2.0,
                Stroke::new(3.0, pen.colours.sought),
            );
        } else {
            figures::target(pen, area.center(), MONSTER_RADIUS * self.parts.scale);
        }
        pen.tag(
            area.center_bottom() - vec2(0.0, 2.0),
            Align2::CENTER_TOP,
            t!("chase-tag-target"),
            self.parts.text(15.0),
            pen.colours.sought,
        );
        Some(area)
    }

    fn node(&self, end: usize) -> Rect {
        let (pen, node) = (self.pen, self.view.edge.ends[end]);
        let area = self.disc(end as f64 * self.view.edge.length(), NODE_RADIUS);
        pen.circle(
            area.center(),
            area.width() / 2.0,
            pen.colours.stage,
            Stroke::new(3.0, self.ink(node)),
        );
        pen.line_in(
            area.shrink(3.0),
            Align2::CENTER_CENTER,
            &self.view.pane.chase.node_name(node),
            bold(self.parts.text(24.0)),
            pen.colours.text,
        );
        area
    }

    fn monster(&self, along: f64) -> Rect {
        let (pane, [from, to]) = (&self.view.pane, self.view.edge.points);
        let area = self.disc(along, MONSTER_RADIUS);
        // The edge is turned to lie level, and the monster's eyes turn with it.
        let onward = (to - from).direction().unwrap_or_default();
        let turned = |way: crate::geometry::Vec2| {
            crate::geometry::Vec2::new(way.dot(onward), way.y * onward.x - way.x * onward.y)
        };
        // It looks where its arrow points, also at a repath, before it has taken a step that way.
        let heads_for = self
            .view
            .edge
            .ends
            .iter()
            .position(|&end| Some(end) == pane.monster.walking_to());
        let facing = match heads_for.filter(|_| pane.facing == Facing::Movement) {
            Some(end) => Some(crate::geometry::Vec2::new([-1.0, 1.0][end], 0.0)),
            None => pane.monster.facing(pane.facing).map(turned),
        };
        figures::monster(
            self.pen,
            area.center(),
            area.width() / 2.0,
            facing,
            colour(pane.monster.policy, self.pen.colours),
        );
        area.expand(8.0)
    }

    fn distances(&self, along: f64) {
        let (pen, parts, edge) = (self.pen, self.parts, self.view.edge);
        let here = pos2(self.x(along), parts.distances.bottom() - 9.0 * parts.scale);
        pen.vline(
            here.x,
            here.y - 8.0..=parts.band.top(),
            Stroke::new(1.5, pen.colours.dim),
        );
        let font = bold(parts.text(24.0));
        let labels = lengths::parts([along, edge.length() - along]).map(lengths::px);
        let halves = [0, 1].map(|end| pen.measure(&labels[end], font.clone()).x / 2.0 + 6.0);
        for (end, x) in [parts.span.min, parts.span.max].into_iter().enumerate() {
            let ink = self.ink(edge.ends[end]);
            pen.arrow(here, pos2(x, here.y), 3.0, ink);
            // A short arrow is narrower than its label, which must stay on the stage.
            let middle = here
                .x
                .midpoint(x)
                .max(parts.distances.left() + halves[end])
                .min(parts.distances.right() - halves[end]);
            pen.text(
                pos2(middle, here.y - 4.0),
                Align2::CENTER_BOTTOM,
                &labels[end],
                font.clone(),
                ink,
            );
        }
    }

    fn absence(&self) {
        let words = match self.view.pane.monster.walking_to() {
            Some(node) => t!(
                "chase-band-on-its-way",
                node = self.view.pane.chase.node_name(node)
            ),
            None => t!("chase-band-off-the-edge").into(),
        };
        let ink = colour(self.view.pane.monster.policy, self.pen.colours);
        self.pen.line_in(
            self.parts.distances,
            Align2::CENTER_CENTER,
            &words,
            bold(self.parts.text(22.0)),
            ink,
        );
    }

    fn decision(&self) {
        let (pen, parts, pane, edge) = (self.pen, self.parts, &self.view.pane, self.view.edge);
        let (row, size) = (parts.decision, parts.text(18.0));
        let left = pos2(parts.span.min, row.center().y);
        let right = pos2(parts.span.max - 36.0 * parts.scale, row.center().y);
        let ink = colour(pane.monster.policy, pen.colours);
        if let Some(node) = pane.monster.locked_until {
            let label = match parts.is_narrow {
                true => pen.tag(
                    row.right_center(),
                    Align2::RIGHT_CENTER,
                    t!("chase-band-locked"),
                    size,
                    ink,
                ),
                false => pen.tag(
                    right,
                    Align2::RIGHT_CENTER,
                    &t!("chase-band-locked-until", node = pane.chase.node_name(node)),
                    size,
                    ink,
                ),
            };
            figures::padlock(pen, label.left_center() - vec2(9.0, 0.0), ink);
        }
        let Some(at) = pane.repathed_from() else {
            return;
        };
        if let Some(starts @ Starts::BothEnds(ends)) = pane.notes.starts
            && ends == edge.ends
        {
            let cost = |end| starts.cost_from(at, &pane.chase.level().graph, end).into();
            let [first, second] = ends.map(cost);
            for (node, cost, place, anchor) in [
                (ends[0], first, left, Align2::LEFT_CENTER),
                (ends[1], second, right, Align2::RIGHT_CENTER),
            ] {
                let name = pane.chase.node_name(node);
                let (rest, to_node) = (pane.cost_to_the_goal(pen.ctx(), node), cost);
                let cost = lengths::whole(to_node);
                let words = match parts.span.span() > 480.0 * parts.scale {
                    _ if let Some(rest) = rest => total(&name, to_node, rest),
                    true => t!("chase-band-starts-at-cost", name, cost),
                    false => t!("chase-band-costs", name, cost),
                };
                let size = if parts.is_narrow {
                    13.0
                } else {
                    parts.text(21.0)
                };
                pen.tag(place, anchor, &words, size, self.ink(node));
            }
            return;
        }
        let name = match (pane.step, pane.monster.locked_until) {
            (_, Some(_)) => t!("chase-tag-dropped-path"),
            (Some(Step::Searched { .. } | Step::Follow { .. }), _) => t!("chase-tag-fresh-path"),
            _ => return,
        };
        let first = pane
            .notes
            .found
            .first()
            .and_then(|first| edge.ends.iter().position(|end| end == first));
        if let Some((along, end)) = edge.along(at).zip(first) {
            let [from, to] =
                [along, end as f64 * edge.length()].map(|along| pos2(self.x(along), left.y));
            let onward = if end == 0 { Vec2::LEFT } else { Vec2::RIGHT };
            pen.dashed([from, to], 3.0, pen.colours.text);
            pen.arrowhead(to, onward, 13.0, pen.colours.text);
            let anchor = if end == 0 {
                Align2::LEFT_CENTER
            } else {
                Align2::RIGHT_CENTER
            };
            pen.tag(from - onward * 4.0, anchor, name, size, pen.colours.text);
            if pane.monster.locked_until.is_some() {
                pen.cross(from.lerp(to, 0.5), 8.0, 3.5, pen.colours.trouble);
            }
        } else if !pane.notes.found.is_empty() {
            let stops: Vec<String> = pane
                .notes
                .found
                .iter()
                .take(5)
                .map(|&node| self.view.pane.chase.node_name(node))
                .collect();
            let more = if pane.notes.found.len() > stops.len() {
                " …"
            } else {
                ""
            };
            pen.tag(
                left,
                Align2::LEFT_CENTER,
                &format!("{name}: {}{more}", stops.join(" → ")),
                size,
                pen.colours.text,
            );
        }
    }
}

/// The sum is that of the rounded parts, so that it adds up as it is written.
fn total(name: &str, to_node: f64, rest: f64) -> String {
    let [first, second, sum] = [to_node, rest, to_node.round() + rest.round()].map(lengths::whole);
    t!(
        "chase-band-via",
        name,
        sum = if rest == 0.0 {
            sum
        } else {
            format!("{first} + {second} = {sum}")
        }
    )
}
