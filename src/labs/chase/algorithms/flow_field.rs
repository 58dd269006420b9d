//! The flow field: its sentences, and its arrows on the nodes.

use std::sync::Arc;

use egui::{Color32, Id, Stroke};

use super::Algorithm;
use super::narration::Narrator;
use crate::chase::{FlowField, Line, State, Step, Totals};
use crate::kit::camera::Camera;
use crate::kit::paint::Pen;
use crate::kit::tags::Tags;
use crate::kit::theme::Palette;
use crate::kit::words::rounded;
use crate::lab::{Narration, Term, narration};
use crate::labs::chase::snapshot::{Nodes, Pane};
use crate::language::t;
use crate::search::{Cost, Node, Waypoints};

/// In points. On shorter edges, an arrow is only a stroke.
const SHORTEST_WITH_A_HEAD: f32 = 9.0;

pub(super) struct FollowTheField;

impl Algorithm for FollowTheField {
    fn title(&self) -> &'static str {
        t!("chase-flow-field")
    }

    fn case(&self) -> &'static str {
        "flow"
    }

    fn colour(&self, colours: &Palette) -> Color32 {
        colours.variant
    }

    fn why(&self) -> &'static str {
        t!("chase-why-flow")
    }

    fn line_of_starts(&self) -> &'static str {
        t!("chase-line-start-both-ends")
    }

    fn own_lines(&self) -> &'static [Line] {
        &[Line::Field, Line::GiveArrow, Line::ReadArrows]
    }

    fn reads_a_field(&self) -> bool {
        true
    }

    fn counter(&self, totals: Totals) -> (Term, &'static str, u64) {
        (Term::Searches, t!("chase-counter-fields"), totals.searches)
    }

    fn draw_under_the_nodes(
        &self,
        pane: &Pane,
        pen: &Pen,
        _camera: Camera,
        nodes: &Nodes,
        tags: &mut Tags,
    ) {
        pane.arrows(pen, nodes, tags);
    }
}

/// A chase keeps no field from frame to frame, so the view makes its own, when the goal changes.
#[derive(Clone)]
struct Remembered(Arc<Waypoints>, Node, Arc<FlowField>);

impl Pane<'_> {
    /// That of the last repath, once that has begun to make one.
    fn field(&self, pen: &Pen) -> Option<Arc<FlowField>> {
        let has_a_crowd = self
            .chase
            .extras()
            .first()
            .is_some_and(|extra| extra.policy == self.monster.policy);
        let is_made = match self.step {
            Some(Step::FindNearest { .. } | Step::ChooseStarts(_)) => false,
            _ => self.notes.starts.is_some() || has_a_crowd,
        };
        let (_, goal) = self.notes.nearest.filter(|_| is_made)?;
        let (graph, shelf) = (&self.chase.level().graph, Id::unique("flow field"));
        let last: Option<Remembered> = pen.ctx().data(|data| data.get_temp(shelf));
        let last = last.filter(|last| Arc::ptr_eq(&last.0, graph) && last.1 == goal);
        let field = last.map_or_else(
            || Arc::new(FlowField::towards(graph, goal, |_, _| {})),
            |last| last.2,
        );
        pen.ctx().data_mut(|data| {
            data.insert_temp(shelf, Remembered(graph.clone(), goal, field.clone()))
        });
        Some(field)
    }

    fn arrows(&self, pen: &Pen, nodes: &Nodes, tags: &mut Tags) {
        let Some(field) = self.field(pen) else { return };
        let newest = match self.step {
            Some(Step::GiveArrow { node, cost, .. }) => Some((node, cost)),
            _ => None,
        };
        let last_rank = newest
            .and_then(|(node, _)| field.arrow(node))
            .map_or(usize::MAX, |arrow| arrow.rank);
        for (node, &from) in nodes.centres.iter().enumerate() {
            let arrow = field.arrow(node).filter(|arrow| arrow.rank <= last_rank);
            let Some((next, rank)) = arrow.and_then(|arrow| Some((arrow.next?, arrow.rank))) else {
                continue;
            };
            let way = nodes.centres[next] - from;
            let tail = from + way.normalized() * nodes.radius;
            let tip =
                tail + way.normalized() * ((way.length() - 2.0 * nodes.radius) * 0.72).min(46.0);
            let (width, ink) = match rank == last_rank {
                true => (4.5, pen.colours.focus),
                false => ((way.length() / 28.0).clamp(1.0, 2.5), pen.colours.good),
            };
            if nodes.have_letters() {
                tags.keep_line_clear([tail, tip]);
            }
            match way.length() < SHORTEST_WITH_A_HEAD {
                true => drop(pen.line_segment([tail, tip], Stroke::new(1.0, ink))),
                false => pen.arrow(tail, tip, width, ink),
            }
        }
        if let Some((node, cost)) = newest {
            pen.circle_stroke(
                nodes.centres[node],
                nodes.radius + 5.0,
                Stroke::new(3.0, pen.colours.focus),
            );
            let words = t!(
                "chase-tag-cost-to-go",
                node = self.chase.node_name(node),
                cost = format!("{:.0}", f64::from(cost))
            );
            tags.add(nodes.area(node, 7.0), &words, 17.0, pen.colours.focus);
        }
    }
}

pub(super) fn made_a_field(expanded: usize, state: State) -> Narration {
    narration!(
        "chase-field-ready",
        expanded,
        is_patrol = state == State::Patrol
    )
}

impl Narrator<'_> {
    pub(super) fn gave_an_arrow(&self, node: Node, next: Option<Node>, cost: Cost) -> Narration {
        let node = self.chase.node_name(node);
        match next.map(|next| self.chase.node_name(next)) {
            None => narration!("chase-field-starts", node),
            Some(next) => narration!(
                "chase-field-gives-arrow",
                node,
                next,
                cost = rounded(cost.into(), 1)
            ),
        }
    }

    pub(super) fn read_arrows(&self, first: Option<Node>) -> Narration {
        match first {
            Some(node) => narration!("chase-field-is-read", node = self.chase.node_name(node)),
            None => narration!("chase-field-falls-short"),
        }
    }
}
