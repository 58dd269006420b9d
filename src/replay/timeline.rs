//! A simulation's history: the input of every frame, and a copy of the state now and then.
//!
//! A request that would take long stays pending, and changes nothing until [`Timeline::work`] has
//! finished it. Until then it can be cancelled, or replaced by another.
//!
//! It also holds the lab's setup, which an edit changes together with a frame, and undo with it.

use super::playback::Direction;
use super::simulation::Simulation;
use super::stretch::Stretch;
use super::undo::UndoStack;
use super::{EditKind, Stamped, Stamps};
use std::collections::BTreeMap;

const FRAMES_PER_KEYFRAME: usize = 26;
/// An hour with 500 meteors then keeps every second one, and fits 256 MB with its inputs.
const KEYFRAME_BUDGET_BYTES: usize = 208_000_000;
const UNDO_BUDGET_BYTES: usize = 48 << 20;
const MOST_UNDOS: usize = 100;
/// In a simulation's own units of effort, of which about 200,000 fit in a millisecond.
const EFFORT_AT_ONCE: i64 = 3_000_000;
const EFFORT_FOR_A_REPLAY: i64 = 20_000_000;
const EFFORT_PER_SLICE: i64 = 400_000;

pub(crate) struct Timeline<S: Simulation, Setup = ()> {
    setup: Stamped<Setup>,
    history: Stretch<S>,
    current: Position<S>,
    pending: Option<Pending<S, Setup>>,
    dropped: UndoStack<Dropped<S, Setup>>,
    /// Changes whenever the current frame, or what happens in it, changes.
    revision: u64,
    /// Rises whenever recorded frames are dropped or replaced.
    rewrites: u64,
    effort_spent: i64,
}

/// A frame, with the state as it found it and as it left it.
struct Position<S> {
    frame: usize,
    before: S,
    after: S,
}

/// What undo brings back.
struct Dropped<S: Simulation, Setup> {
    frames: Stretch<S>,
    position: Position<S>,
    setup: Stamped<Setup>,
}

/// Frames being played on the way to `goal`.
struct Pending<S: Simulation, Setup> {
    from: usize,
    frame: usize,
    goal: usize,
    /// If there is one, the goal is recorded anew with it.
    new_input: Option<S::Input>,
    new_setup: Option<Stamped<Setup>>,
    state: S,
    /// The tick under way and, if it is the goal's, the state before it.
    tick: Option<(S::Tick, Option<S>)>,
    progress: f32,
    can_be_undone: bool,
}

impl<S: Simulation, Setup: Clone + PartialEq> Timeline<S, Setup> {
    /// Frame 0 may be slow. So a quick one is played first, and the wanted one shows its progress.
    pub fn begin(setup: Setup, first: S, input: S::Input) -> Self {
        let mut timeline = Self::new(setup, first, S::quick(&input));
        if input != *timeline.input() {
            timeline.request(0, Some(input), None, false);
        }
        timeline
    }

    /// Plays frame 0, however long that takes.
    pub fn new(setup: Setup, before: S, input: S::Input) -> Self {
        let mut after = before.clone();
        let history = Stretch {
            first: 0,
            summaries: vec![after.play(&input)],
            inputs: vec![input],
            keyframes: BTreeMap::from([(0, before.clone())]),
        };
        Self {
            setup: Stamped::as_opened(setup),
            history,
            current: Position {
                frame: 0,
                before,
                after,
            },
            pending: None,
            dropped: UndoStack::default(),
            revision: 0,
            rewrites: 0,
            effort_spent: 0,
        }
    }

    /// Plays as far as `frame` with nobody touching anything, unless that takes long.
    pub fn replayed(setup: Setup, first: S, input: &S::Input, frame: usize) -> Option<Self> {
        // Frame 0 could be slow, and `new` cannot be stopped.
        let mut trial = first.clone();
        let mut tick = trial.begin(input);
        trial.go_on(&mut tick, &mut { EFFORT_AT_ONCE }).ok()?;
        let mut timeline = Self::new(setup, first, input.clone());
        while timeline.frame() < frame && timeline.effort_spent < EFFORT_FOR_A_REPLAY {
            if !timeline.work() {
                timeline.append(timeline.next_input());
            }
        }
        (timeline.frame() == frame).then_some(timeline)
    }

    /// Goes to a recorded frame, or to the newest if there is no such frame.
    pub fn seek(&mut self, frame: usize) {
        let goal = frame.min(self.history.inputs.len() - 1);
        if goal == self.frame() {
            self.cancel();
        } else if !self
            .pending
            .as_ref()
            .is_some_and(|old| old.goal == goal && old.new_input.is_none())
        {
            self.request(goal, None, None, true);
        }
    }

    /// Plays a new frame after the current one. Any recorded future is dropped, and can be undone.
    pub fn append(&mut self, input: S::Input) {
        self.request(self.frame() + 1, Some(input), None, true);
    }

    /// Changes the setup, plays the current frame again with `input`, and drops the future.
    pub fn edit(&mut self, setup: Setup, input: S::Input, kind: EditKind) {
        if (&setup, &input) == (&self.setup.value, self.input()) {
            self.cancel();
        } else if (&setup, &input) != (self.setup(), self.wanted_input()) {
            let setup = self.stamped(setup, kind);
            self.request(self.frame(), Some(input), Some(setup), true);
        }
    }

    fn stamped(&mut self, setup: Setup, kind: EditKind) -> Stamped<Setup> {
        let stamp = self.dropped.fresh_stamp();
        self.wanted_setup().edited(setup, kind, stamp)
    }

    /// Drops the later frames for good, as if nobody had looked ahead. They must hold no edit.
    pub fn forget_future(&mut self) {
        if !self.is_at_newest() {
            self.history.split_off(self.frame() + 1);
            self.rewrites += 1;
        }
    }

    /// Starts again as `other` does. Undo brings the old history back.
    pub fn restart(&mut self, other: Self, kind: EditKind) {
        let setup = match other.setup.value {
            same if same == *self.setup() => self.wanted_setup().clone(),
            changed => self.stamped(changed, kind),
        };
        let old = self.swap_in(Dropped {
            frames: other.history,
            position: other.current,
            setup,
        });
        self.keep_for_undo(old);
        self.dropped.forget_redo();
        self.dropped.end_gesture();
        self.pending = other.pending;
    }

    /// Does a slice of a pending request. Returns whether there was one.
    pub fn work(&mut self) -> bool {
        let was_pending = self.pending.is_some();
        self.spend(EFFORT_PER_SLICE);
        was_pending
    }

    /// How far a pending request has got, from 0 to 1.
    pub fn progress(&self) -> Option<f32> {
        self.pending.as_ref().map(|pending| pending.progress)
    }

    pub fn cancel(&mut self) {
        self.pending = None;
    }

    /// The next edit starts a new entry in the undo list.
    pub fn end_gesture(&mut self) {
        if self.pending.is_none() {
            self.dropped.end_gesture();
        }
    }

    /// Undoes or redoes an edit. Returns whether there was one.
    pub fn travel(&mut self, direction: Direction) -> bool {
        let left = self.dropped.take(direction).map(|kept| self.swap_in(kept));
        left.map(|left| self.dropped.left(direction, left))
            .is_some()
    }

    /// Starts from the latest state that is known at or before `goal`.
    fn request(
        &mut self,
        goal: usize,
        new_input: Option<S::Input>,
        new_setup: Option<Stamped<Setup>>,
        can_be_undone: bool,
    ) {
        let Position {
            frame,
            before,
            after,
        } = &self.current;
        let keyframes = self.history.keyframes.range(..=goal).next_back();
        let known = keyframes
            .map(|(&at, state)| (at, state))
            .into_iter()
            .chain([(*frame, before), (frame + 1, after)]);
        let (from, state) = (known
            .filter(|&(at, _)| at <= goal)
            .max_by_key(|&(at, _)| at))
        .expect("frame 0 has a keyframe");
        self.pending = Some(Pending {
            frame: from,
            goal,
            new_input,
            new_setup,
            state: state.clone(),
            tick: None,
            from,
            progress: 0.0,
            can_be_undone,
        });
        self.spend(EFFORT_AT_ONCE);
    }

    fn spend(&mut self, mut effort: i64) {
        let Some(mut job) = self.pending.take() else {
            return;
        };
        while effort > 0 {
            let (frame, is_goal) = (job.frame, job.frame == job.goal);
            let (tick, before) = job.tick.get_or_insert_with(|| {
                let new_input = job.new_input.as_ref().filter(|_| is_goal);
                let before = is_goal.then(|| job.state.clone());
                (
                    job.state
                        .begin(new_input.unwrap_or_else(|| &self.history.inputs[frame])),
                    before,
                )
            });
            let allowed = effort;
            let outcome = job.state.go_on(tick, &mut effort);
            self.effort_spent += allowed - effort;
            let share = outcome.as_ref().map_or_else(|share| *share, |_| 1.0);
            job.progress = ((frame - job.from) as f32 + share) / (job.goal + 1 - job.from) as f32;
            let Ok(summary) = outcome else { break };
            if let Some(before) = before.take() {
                let reached = Position {
                    frame,
                    before,
                    after: job.state,
                };
                let recorded = job.new_input.map(|input| (input, summary));
                self.arrive(reached, recorded, job.can_be_undone);
                if let Some(setup) = job.new_setup {
                    self.setup = setup;
                }
                return;
            }
            (job.tick, job.frame) = (None, frame + 1);
        }
        self.pending = Some(job);
    }

    fn arrive(
        &mut self,
        position: Position<S>,
        recorded: Option<(S::Input, S::Summary)>,
        can_be_undone: bool,
    ) {
        let left = std::mem::replace(&mut self.current, position);
        self.revision += 1;
        let Some((input, summary)) = recorded else {
            return;
        };
        let frame = self.frame();
        if frame < self.history.inputs.len() {
            let frames = self.history.split_off(frame);
            self.rewrites += 1;
            if can_be_undone {
                let setup = self.setup.clone();
                self.keep_for_undo(Dropped {
                    frames,
                    position: left,
                    setup,
                });
            }
        }
        self.dropped.forget_redo();
        self.history.inputs.push(input);
        self.history.summaries.push(summary);
        if frame.is_multiple_of(FRAMES_PER_KEYFRAME) {
            self.history
                .keyframes
                .insert(frame, self.current.before.clone());
            self.keep_within(KEYFRAME_BUDGET_BYTES);
        }
    }

    fn keep_for_undo(&mut self, dropped: Dropped<S, Setup>) {
        let most = (UNDO_BUDGET_BYTES / (3 * dropped.position.after.bytes())).clamp(1, MOST_UNDOS);
        self.dropped.keep(dropped, most, |last, new| {
            last.frames.first <= new.frames.first
        });
        self.dropped
            .fit_within(UNDO_BUDGET_BYTES, |old| old.frames.frame_bytes());
    }

    fn swap_in(&mut self, mut other: Dropped<S, Setup>) -> Dropped<S, Setup> {
        let frames = self.history.split_off(other.frames.first);
        self.history.inputs.append(&mut other.frames.inputs);
        self.history.summaries.append(&mut other.frames.summaries);
        self.history.keyframes.append(&mut other.frames.keyframes);
        self.dropped.end_gesture();
        self.pending = None;
        self.revision += 1;
        self.rewrites += 1;
        Dropped {
            frames,
            position: std::mem::replace(&mut self.current, other.position),
            setup: std::mem::replace(&mut self.setup, other.setup),
        }
    }

    /// Thins the keyframes, those of dropped futures too, until they fit. Seeking gets slower,
    /// but no frame is lost.
    pub fn keep_within(&mut self, budget_bytes: usize) {
        let mut spacing = FRAMES_PER_KEYFRAME;
        let frames = self
            .stretches()
            .map(|stretch| stretch.first + stretch.inputs.len())
            .max();
        while self.keyframe_bytes() > budget_bytes && Some(spacing) < frames {
            spacing *= 2;
            for old in self.dropped.iter_mut() {
                old.frames
                    .keyframes
                    .retain(|at, _| at.is_multiple_of(spacing));
            }
            // The history on show is thinned only if that was not enough.
            if self.keyframe_bytes() > budget_bytes {
                self.history
                    .keyframes
                    .retain(|at, _| at.is_multiple_of(spacing));
            }
        }
    }

    /// Roughly how much memory the history takes.
    pub fn bytes(&self) -> usize {
        self.stretches().map(Stretch::frame_bytes).sum::<usize>() + self.keyframe_bytes()
    }

    fn stretches(&self) -> impl Iterator<Item = &Stretch<S>> {
        let kept = self.dropped.iter().map(|old| &old.frames);
        kept.chain([&self.history])
    }

    pub fn keyframe_bytes(&self) -> usize {
        let keyframes = self
            .stretches()
            .flat_map(|stretch| stretch.keyframes.values());
        keyframes.map(S::bytes).sum()
    }
}

/// What is on show.
impl<S: Simulation, Setup> Timeline<S, Setup> {
    pub fn frame(&self) -> usize {
        self.current.frame
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// With any edit that is still pending.
    pub fn setup(&self) -> &Setup {
        &self.wanted_setup().value
    }

    pub fn stamps(&self) -> Stamps {
        self.wanted_setup().stamps
    }

    fn wanted_setup(&self) -> &Stamped<Setup> {
        let pending = self.pending.as_ref().and_then(|job| job.new_setup.as_ref());
        pending.unwrap_or(&self.setup)
    }

    /// For a next frame in which nobody touches anything.
    pub fn next_input(&self) -> S::Input {
        self.after().carry_on(self.input())
    }

    /// The state as the current frame found it.
    pub fn before(&self) -> &S {
        &self.current.before
    }

    /// The state as the current frame left it.
    pub fn after(&self) -> &S {
        &self.current.after
    }

    pub fn input(&self) -> &S::Input {
        &self.history.inputs[self.frame()]
    }

    /// The current frame's input, with any edit that is still pending. Controls show this.
    pub fn wanted_input(&self) -> &S::Input {
        self.pending_edit().unwrap_or(self.input())
    }

    pub fn pending_edit(&self) -> Option<&S::Input> {
        self.pending
            .as_ref()
            .filter(|pending| pending.goal == self.frame())?
            .new_input
            .as_ref()
    }

    pub fn rewrites(&self) -> u64 {
        self.rewrites
    }

    /// The latest frame at or before `frame` from which play can start, and the state before it.
    pub fn keyframe(&self, frame: usize) -> (usize, &S) {
        let kept = self.history.keyframes.range(..=frame).next_back();
        kept.map(|(&at, state)| (at, state))
            .expect("frame 0 has a keyframe")
    }

    /// One for each recorded frame.
    pub fn inputs(&self) -> &[S::Input] {
        &self.history.inputs
    }

    /// One for each recorded frame.
    pub fn summaries(&self) -> &[S::Summary] {
        &self.history.summaries
    }

    pub fn is_at_newest(&self) -> bool {
        self.frame() + 1 == self.history.inputs.len()
    }
}
