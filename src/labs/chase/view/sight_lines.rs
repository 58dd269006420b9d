//! Smoothing on the stage: A*'s path, the line that is being looked along, and both lengths.

use egui::{Align2, Pos2, Stroke, vec2};

use super::colour;
use super::pane::{Nodes, Pane, disc};
use crate::chase::{Policy, Step};
use crate::kit::camera::Camera;
use crate::kit::paint::Pen;
use crate::kit::tags::Tags;
use crate::kit::words::grouped;
use crate::language::t;

impl Pane<'_> {
    /// While it smooths a fresh path, the old one would only be in the way.
    pub(super) fn is_smoothing(&self) -> bool {
        matches!(
            self.step,
            Some(Step::LookPast { .. } | Step::Smoothed { .. })
        )
    }

    /// Goes under the nodes.
    pub(super) fn sight_lines(&self, pen: &Pen, camera: Camera, nodes: &Nodes, tags: &mut Tags) {
        let (colours, notes) = (pen.colours, self.notes);
        let (here, ink) = (
            camera.point(self.monster.position),
            colour(Policy::Smoothed, colours),
        );
        if !self.is_smoothing() && (notes.lengths.is_none() || self.monster.caught) {
            return;
        }
        let end = match self.is_smoothing() {
            true if self.monster.state == crate::chase::State::Patrol => None,
            true => Some(self.chase.target()),
            false => self.monster.path.back().map(|end| end.position),
        };
        let end = end.map(|end| camera.point(end));
        let rough = notes.found.iter().map(|&node| nodes.centres[node]);
        let rough: Vec<Pos2> = self
            .is_smoothing()
            .then_some(here)
            .into_iter()
            .chain(rough)
            .chain(end)
            .collect();
        for leg in rough.windows(2) {
            pen.dashed([leg[0], leg[1]], 2.5, colours.focus);
        }

        if self.is_smoothing() {
            let current = match self.step {
                Some(Step::LookPast { past, .. }) => Some(past),
                _ => None,
            };
            let seen = notes
                .found
                .iter()
                .position(|&node| Some(node) == current)
                .map_or(notes.found.len(), |place| place + 1);
            let kept = notes.found[..seen]
                .iter()
                .filter(|node| !notes.dropped.contains(node));
            let kept = kept
                .map(|&node| nodes.centres[node])
                .chain(end.filter(|_| current.is_none()));
            let stops: Vec<Pos2> = [here].into_iter().chain(kept).collect();
            for leg in stops.windows(2) {
                pen.line_segment([leg[0], leg[1]], Stroke::new(5.0, ink));
                tags.keep_line_clear([leg[0], leg[1]]);
            }
        }
        if let Some(Step::LookPast {
            from,
            past,
            to,
            is_clear,
        }) = self.step
        {
            let ends = [from, to].map(|at| camera.point(at));
            let node = self.chase.node_name(past);
            let (verdict, ink) = match is_clear {
                true => (t!("chase-tag-drop", node), colours.sought),
                false => (t!("chase-tag-keep", node), colours.trouble),
            };
            pen.arrow(
                ends[0],
                ends[1] - (ends[1] - ends[0]).normalized() * nodes.radius,
                3.5,
                ink,
            );
            tags.keep_line_clear(ends);
            pen.circle_stroke(
                nodes.centres[past],
                nodes.radius + 6.0,
                Stroke::new(3.0, ink),
            );
            tags.add(nodes.area(past, 8.0), &verdict, 18.0, ink);
            if !is_clear {
                let blocked_at = camera.point(
                    from.lerp(
                        to,
                        self.chase
                            .level()
                            .in_the_way_of_short_cuts()
                            .clear_share(from, to),
                    ),
                );
                pen.cross(blocked_at, 8.0, 4.0, ink);
                tags.keep_clear(disc(blocked_at, 8.0));
            }
        }
    }

    /// Goes over the nodes.
    pub(super) fn lengths(&self, pen: &Pen, tags: &mut Tags) {
        let Some([before, after]) = self.notes.lengths.filter(|_| !self.monster.caught) else {
            return;
        };
        let mut at = pen.clip_rect().left_top() + vec2(10.0, 0.0);
        let ink = colour(Policy::Smoothed, pen.colours);
        for (name, length, ink) in [
            ("A*", before, pen.colours.focus),
            (t!("chase-tag-smoothed"), after, ink),
        ] {
            let words = format!("{name}: {} px", grouped(length.round() as u64));
            let area = pen.tag(
                at,
                Align2::LEFT_TOP,
                &words,
                if pen.clip_rect().width() < 340.0 {
                    14.0
                } else {
                    18.0
                },
                ink,
            );
            tags.keep_words_clear(area);
            at.x = area.right() + 8.0;
        }
    }
}
