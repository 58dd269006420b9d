//! What the broad phase in the second pane would have counted, in the frames that a plot shows.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::collision::{BroadPhase, Counts};
use crate::labs::meteors::model::MeteorTimeline;
use crate::meteors::Game;
use crate::replay::Simulation;

const EFFORT_PER_SLICE: i64 = 400_000;

pub(super) struct CountsBeside {
    broad: BroadPhase,
    pub wanted: Range<usize>,
    pub counts: BTreeMap<usize, Counts>,
    replay: Option<Replay>,
}

/// The real game being played again. Each frame is first tried on a copy, with the other broad phase.
struct Replay {
    frame: usize,
    game: Game,
    trial: Option<(Game, <Game as Simulation>::Tick)>,
    tick: Option<<Game as Simulation>::Tick>,
}

impl CountsBeside {
    pub fn new(broad: BroadPhase) -> Self {
        Self {
            broad,
            wanted: 0..0,
            counts: BTreeMap::new(),
            replay: None,
        }
    }

    /// Returns whether there was anything to measure.
    pub fn work(&mut self, timeline: &MeteorTimeline) -> bool {
        let is_missing = |frame: &usize| !self.counts.contains_key(frame);
        let Some(missing) = self.wanted.clone().find(is_missing) else {
            return false;
        };
        let (first, keyframe) = timeline.keyframe(missing);
        // A frame that is half played can no longer be tried.
        self.replay.take_if(|replay| {
            !(first..=missing).contains(&replay.frame)
                || replay.frame == missing && replay.tick.is_some()
        });
        let replay = self.replay.get_or_insert_with(|| Replay {
            frame: first,
            game: keyframe.clone(),
            trial: None,
            tick: None,
        });
        let (input, effort) = (&timeline.inputs()[replay.frame], &mut { EFFORT_PER_SLICE });
        if replay.frame == missing {
            let (copy, tick) = replay.trial.get_or_insert_with(|| {
                let (mut copy, mut input) = (replay.game.clone(), input.clone());
                input.settings.broad = self.broad;
                let tick = copy.begin(&input);
                (copy, tick)
            });
            self.counts.extend(
                copy.go_on(tick, effort)
                    .map(|summary| (missing, summary.counts)),
            );
        } else {
            let tick = replay.tick.get_or_insert_with(|| replay.game.begin(input));
            if replay.game.go_on(tick, effort).is_ok() {
                (replay.frame, replay.trial, replay.tick) = (replay.frame + 1, None, None);
            }
        }
        true
    }
}
