//! A flow field's arrows on the nodes.

use std::sync::Arc;

use egui::{Id, Stroke};

use super::pane::{Nodes, Pane};
use crate::chase::{FlowField, Policy, Step};
use crate::kit::paint::Pen;
use crate::kit::tags::Tags;
use crate::language::t;
use crate::search::{Node, Waypoints};

/// In points. On shorter edges, an arrow is only a stroke.
const SHORTEST_WITH_A_HEAD: f32 = 9.0;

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
            .is_some_and(|extra| extra.policy == Policy::Flow);
        let is_made = match self.step {
            Some(Step::FindNearest { .. } | Step::ChooseStarts(_)) => false,
            _ => self.notes.starts.is_some() || has_a_crowd,
        };
        let (_, goal) = self
            .notes
            .nearest
            .filter(|_| is_made && self.monster.policy == Policy::Flow)?;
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

    pub(super) fn arrows(&self, pen: &Pen, nodes: &Nodes, tags: &mut Tags) {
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
