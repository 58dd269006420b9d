//! The frame from which a view simulates whole chases, so that they are the chase on the stage.

use crate::TICKS_PER_SECOND;
use crate::chase::{Chase, Crowd, Input, Policy};
use crate::kit::words::rounded;
use crate::labs::chase::model::ChaseTimeline;
use crate::trace::NoTrace;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Origin {
    pub frame: usize,
    rewrites: u64,
}

impl Origin {
    /// The last frame in which the target was moved by hand, or the level was changed.
    pub fn of_world(timeline: &ChaseTimeline) -> Self {
        Self::last(timeline, |_, _| false)
    }

    /// The same, or a later one in which a slider was moved.
    pub fn of_any_edit(timeline: &ChaseTimeline) -> Self {
        Self::last(timeline, |before, input| before.tuning != input.tuning)
    }

    fn last(timeline: &ChaseTimeline, counts_too: impl Fn(&Input, &Input) -> bool) -> Self {
        let is_edit = |pair: &[Input]| {
            pair[1].target.is_some() || pair[1].level.is_some() || counts_too(&pair[0], &pair[1])
        };
        let last = timeline.inputs()[..=timeline.frame()]
            .windows(2)
            .rposition(is_edit);
        Self {
            frame: last.map_or(0, |before| before + 1),
            rewrites: timeline.rewrites(),
        }
    }

    /// The chase of one policy's monster, just before it moves in this frame.
    pub fn chase(self, timeline: &ChaseTimeline, policy: Policy) -> Chase {
        let (first, state) = timeline.keyframe(self.frame);
        let mut chase = state.chase.clone();
        let alone = |frame: usize| Input {
            crowd: Crowd::default(),
            ..timeline.inputs()[frame].clone()
        };
        (first..self.frame).for_each(|frame| chase.tick(&alone(frame), &mut NoTrace));
        // Each run brings its own tuning, and two origins that differ in nothing else are equal.
        chase.begin_tick(&Input {
            tuning: Default::default(),
            ..alone(self.frame)
        });
        chase.with_only(chase.monsters()[policy.slot()].clone())
    }

    /// When the edit was, unless the chases are from the start.
    pub fn edited_at(self) -> Option<String> {
        (self.frame > 0).then(|| rounded(self.frame as f64 / TICKS_PER_SECOND, 1))
    }
}
