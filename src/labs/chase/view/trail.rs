//! Where a monster has been, as far as the step on show.

use std::ops::RangeInclusive;
use std::sync::Arc;

use egui::{Context, Id};

use crate::chase::{Policy, Step};
use crate::geometry::Vec2;
use crate::kit::camera::Camera;
use crate::kit::paint::Pen;
use crate::labs::chase::algorithms::colour;
use crate::labs::chase::notes::Event;
use crate::labs::chase::snapshot::Pane;
use crate::labs::chase::steps::{Stride, first_frame_of};
use crate::search::{Node, Waypoints, find_path};
use crate::trace::NoTrace;

const TRAIL_FRAMES: usize = 600;
/// In points.
const DOT_PITCH: f32 = 9.0;

impl Pane<'_> {
    /// The current frame's walk counts only once its step has been reached.
    pub(super) fn strides(
        &self,
        policy: Policy,
        frames: RangeInclusive<usize>,
    ) -> impl Iterator<Item = (usize, Stride)> {
        let has_walked = matches!(
            self.step,
            None | Some(Step::Walk { .. } | Step::Unlock { .. } | Step::Catch)
        );
        let first = first_frame_of(policy, self.frames);
        frames
            .filter(move |&frame| frame >= first)
            .filter(move |frame| has_walked || frame + 1 < self.frames.len())
            .map(move |frame| (frame, self.frames[frame].leads[policy.slot()].stride))
    }

    pub(super) fn has_repathed_in(&self, frame: usize) -> bool {
        let is_yet_to_come =
            frame + 1 == self.frames.len() && matches!(self.step, Some(Step::ChangeState { .. }));
        !is_yet_to_come
            && frame >= first_frame_of(self.monster.policy, self.frames)
            && self.frames[frame].leads[self.monster.policy.slot()]
                .events
                .has(Event::Repath)
    }

    /// Where it stood at its last repath.
    pub(super) fn repathed_from(&self) -> Option<Vec2> {
        let frame = (0..self.frames.len()).rfind(|&frame| self.has_repathed_in(frame))?;
        Some(
            self.frames[frame].leads[self.monster.policy.slot()]
                .stride
                .from,
        )
    }

    /// From `node` on, once the last repath's search is over. It is kept, since a search can take long.
    pub(super) fn cost_to_the_goal(&self, context: &Context, node: Node) -> Option<f64> {
        let (graph, &goal) = (&self.chase.level().graph, self.notes.found.last()?);
        type Known = (Arc<Waypoints>, Node, Option<f64>);
        let slot = Id::unique(("cost to the goal", node));
        let known = context.data(|data| data.get_temp::<Known>(slot));
        let known = known.filter(|(own, to, _)| Arc::ptr_eq(own, graph) && *to == goal);
        let cost = known.map_or_else(
            || {
                find_path(&**graph, node, goal, &mut NoTrace)
                    .cost()
                    .map(f64::from)
            },
            |(.., cost)| cost,
        );
        context.data_mut(|data| data.insert_temp::<Known>(slot, (graph.clone(), goal, cost)));
        cost
    }

    /// Dots, which the solid path ahead cannot be taken for. The older ones fade.
    pub(super) fn trail(&self, pen: &Pen, camera: Camera) {
        let (policy, now) = (self.monster.policy, self.frames.len() - 1);
        let pitch = f64::from(DOT_PITCH / camera.length(1.0));
        let mut last_cell = None;
        for (frame, stride) in self.strides(policy, now.saturating_sub(TRAIL_FRAMES)..=now) {
            let ink = colour(policy, pen.colours)
                .gamma_multiply(1.0 - 0.8 * (now - frame) as f32 / TRAIL_FRAMES as f32);
            // At fixed places in the level, so that the dots hold still as the trail grows.
            let way = stride.to - stride.from;
            let cell = Some(
                (if way.x.abs() > 0.9 * way.y.abs() {
                    stride.to.x
                } else {
                    stride.to.y
                } / pitch)
                    .floor(),
            );
            if std::mem::replace(&mut last_cell, cell) != cell {
                pen.circle_filled(camera.point(stride.to), 2.4, ink);
            }
        }
    }
}
