//! What the broad phase in the second pane would have counted, in the frames that a plot shows.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::collision::{BroadPhase, Counts};
use crate::meteors::Game;
use crate::replay::{Simulation, Timeline};

const EFFORT_PER_SLICE: i64 = 400_000;

#[derive(Default)]
pub(super) struct Shadow {
    /// The broad phase, and the history that the counts belong to.
    key: Option<(BroadPhase, u64)>,
    wanted: Range<usize>,
    counts: BTreeMap<usize, Counts>,
    replay: Option<Replay>,
}

/// The real game being played again. Each frame is first tried on a copy, with the other broad phase.
struct Replay {
    frame: usize,
    game: Game,
    trial: Option<(Game, <Game as Simulation>::Tick)>,
    tick: Option<<Game as Simulation>::Tick>,
}

impl Shadow {
    /// `None` is the broad phase that plays, whose counts the timeline has.
    pub fn ask(
        &mut self,
        broad: Option<BroadPhase>,
        frames: Range<usize>,
        timeline: &Timeline<Game>,
    ) {
        let key = broad.map(|broad| (broad, timeline.rewrites()));
        if key != self.key {
            *self = Self {
                key,
                ..Self::default()
            };
        }
        self.wanted = frames;
    }

    /// `None` until it has been measured.
    pub fn counts(&self, frame: usize, timeline: &Timeline<Game>) -> Option<Counts> {
        match self.key {
            None => Some(timeline.summaries()[frame].counts),
            Some(_) => self.counts.get(&frame).copied(),
        }
    }

    /// Returns whether there was anything to measure.
    pub fn work(&mut self, timeline: &Timeline<Game>) -> bool {
        let current = self
            .key
            .filter(|&(_, rewrites)| rewrites == timeline.rewrites());
        let missing = || {
            self.wanted
                .clone()
                .find(|frame| !self.counts.contains_key(frame))
        };
        let Some(((broad, _), missing)) = current.and_then(|key| Some((key, missing()?))) else {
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
                input.settings.broad = broad;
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
