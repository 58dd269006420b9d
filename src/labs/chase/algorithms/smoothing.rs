//! Smoothing: its sentences, and on the stage A*'s path, the line that is being looked along, and both lengths.

use egui::{Align2, Color32, Pos2, Stroke, vec2};

use super::Algorithm;
use super::narration::{Narrator, px};
use crate::chase::{Line, Step, Totals};
use crate::geometry::Vec2;
use crate::kit::camera::Camera;
use crate::kit::paint::Pen;
use crate::kit::tags::Tags;
use crate::kit::theme::Palette;
use crate::kit::words::grouped;
use crate::lab::{Narration, Term, say};
use crate::labs::chase::snapshot::{Nodes, Pane, disc};
use crate::language::t;
use crate::search::Node;

pub(super) struct Smoothed;

impl Algorithm for Smoothed {
    fn title(&self) -> &'static str {
        t!("chase-smoothed-path")
    }

    fn case(&self) -> &'static str {
        "smoothed"
    }

    fn colour(&self, colours: &Palette) -> Color32 {
        colours.good
    }

    fn why(&self) -> &'static str {
        t!("chase-why-smoothed")
    }

    fn line_of_starts(&self) -> &'static str {
        t!("chase-line-start-ahead")
    }

    fn own_lines(&self) -> &'static [Line] {
        &[Line::Search, Line::Smooth, Line::DropNode, Line::KeepNode]
    }

    fn keeps_to_the_edges(&self) -> bool {
        false
    }

    fn counter(&self, totals: Totals) -> (Term, &'static str, u64) {
        (
            Term::Walked,
            t!("chase-counter-walked"),
            totals.walked.round() as u64,
        )
    }

    fn hides_its_path(&self, pane: &Pane) -> bool {
        pane.is_smoothing()
    }

    fn draw_under_the_nodes(
        &self,
        pane: &Pane,
        pen: &Pen,
        camera: Camera,
        nodes: &Nodes,
        tags: &mut Tags,
    ) {
        pane.sight_lines(pen, camera, nodes, tags);
    }

    fn draw_over_the_nodes(&self, pane: &Pane, pen: &Pen, tags: &mut Tags) {
        pane.lengths(pen, tags);
    }
}

impl Pane<'_> {
    /// While it smooths a fresh path, the old one would only be in the way.
    fn is_smoothing(&self) -> bool {
        matches!(
            self.step,
            Some(Step::LookPast { .. } | Step::Smoothed { .. })
        )
    }

    /// Goes under the nodes.
    fn sight_lines(&self, pen: &Pen, camera: Camera, nodes: &Nodes, tags: &mut Tags) {
        let (colours, notes) = (pen.colours, self.notes);
        let here = camera.point(self.monster.position);
        let ink = Smoothed.colour(colours);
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
        }) = self
            .step
            .filter(|_| !self.hidden.contains(&Term::SightLine))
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
    fn lengths(&self, pen: &Pen, tags: &mut Tags) {
        let Some([before, after]) = self.notes.lengths.filter(|_| !self.monster.caught) else {
            return;
        };
        let mut at = pen.clip_rect().left_top() + vec2(10.0, 0.0);
        let ink = Smoothed.colour(pen.colours);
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

impl Narrator<'_> {
    pub(super) fn looked_past(&self, from: Vec2, past: Node, is_clear: bool) -> Narration {
        let (graph, node) = (&self.chase.level().graph, self.chase.node_name(past));
        let from = graph
            .nearest(from)
            .filter(|_| from != self.moment.monster.position);
        let headline = match (is_clear, from.map(|from| self.chase.node_name(from))) {
            (true, None) => t!("chase-sees-past", node),
            (true, Some(from)) => t!("chase-sees-past-from", from, node),
            (false, None) => t!("chase-cannot-see-past", node),
            (false, Some(from)) => t!("chase-cannot-see-past-from", from, node),
        };
        match is_clear {
            true => say(headline, t!("chase-sight-line-clear")),
            false => say(
                headline,
                t!(
                    "chase-sight-line-blocked",
                    has_mud = !self.chase.level().mud.is_empty(),
                    node
                ),
            ),
        }
    }

    pub(super) fn smoothed(&self, before: f64, after: f64) -> Narration {
        let (before, after) = (px(before), px(after));
        say(
            match before == after {
                true => t!("chase-smoothing-saves-nothing", after),
                false => t!("chase-smoothing-cuts", before, after),
            },
            t!(
                "chase-smoothing-dropped",
                dropped = self.moment.notes.dropped.len()
            ),
        )
    }
}
