//! A simulation's history: the input of every frame, and a copy of the state now and then.

use std::collections::BTreeMap;

const FRAMES_PER_KEYFRAME: usize = 30;
const KEYFRAME_BUDGET_BYTES: usize = 96 << 20;
const MOST_UNDOS: usize = 50;

/// A world that changes only by ticks, and always in the same way for the same input.
pub(crate) trait Simulation: Clone {
    type Input: Clone + PartialEq;
    /// What plots and the scrubber need to know of a frame.
    type Summary;

    fn play(&mut self, input: &Self::Input) -> Self::Summary;

    /// Roughly how much memory a copy takes.
    fn bytes(&self) -> usize;
}

pub(crate) struct Timeline<S: Simulation> {
    history: Stretch<S>,
    frame: usize,
    before: S,
    after: S,
    undo: Vec<Stretch<S>>,
    redo: Vec<Stretch<S>>,
    /// While a gesture lasts, its edits are undone as one.
    in_gesture: bool,
    /// Changes whenever the current frame, or what happens in it, changes.
    revision: u64,
}

/// The frames from `first` on.
struct Stretch<S: Simulation> {
    first: usize,
    inputs: Vec<S::Input>,
    summaries: Vec<S::Summary>,
    /// The state before each of some frames.
    keyframes: BTreeMap<usize, S>,
}

impl<S: Simulation> Timeline<S> {
    /// Plays frame 0.
    pub fn new(start: S, input: S::Input) -> Self {
        let mut after = start.clone();
        let history = Stretch {
            first: 0,
            summaries: vec![after.play(&input)],
            inputs: vec![input],
            keyframes: BTreeMap::from([(0, start.clone())]),
        };
        Self {
            history,
            frame: 0,
            before: start,
            after,
            undo: Vec::new(),
            redo: Vec::new(),
            in_gesture: false,
            revision: 0,
        }
    }

    pub fn frame(&self) -> usize {
        self.frame
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The state as the current frame found it.
    pub fn before(&self) -> &S {
        &self.before
    }

    /// The state as the current frame left it.
    pub fn after(&self) -> &S {
        &self.after
    }

    pub fn input(&self) -> &S::Input {
        &self.history.inputs[self.frame]
    }

    /// One for each recorded frame.
    pub fn summaries(&self) -> &[S::Summary] {
        &self.history.summaries
    }

    pub fn is_at_newest(&self) -> bool {
        self.frame + 1 == self.history.inputs.len()
    }

    /// Goes to a recorded frame, or to the newest if there is no such frame.
    pub fn seek(&mut self, frame: usize) {
        let frame = frame.min(self.history.inputs.len() - 1);
        if frame != self.frame {
            let on_the_way = (frame > self.frame).then(|| (self.frame + 1, self.after.clone()));
            self.rebuild(frame, on_the_way);
        }
    }

    /// Plays a new frame after the current one. Any recorded future is dropped, and can be undone.
    pub fn append(&mut self, input: S::Input) {
        if !self.is_at_newest() {
            let current = self.input().clone();
            self.drop_from(self.frame);
            self.record(current);
        }
        self.frame += 1;
        self.before = self.after.clone();
        if self.frame.is_multiple_of(FRAMES_PER_KEYFRAME) {
            self.history
                .keyframes
                .insert(self.frame, self.before.clone());
            self.keep_within(KEYFRAME_BUDGET_BYTES);
        }
        self.redo.clear();
        self.record(input);
    }

    /// Plays the current frame again with a changed input, and drops the future.
    pub fn edit(&mut self, change: impl FnOnce(&mut S::Input)) {
        let mut input = self.input().clone();
        change(&mut input);
        if input != *self.input() {
            self.drop_from(self.frame);
            self.record(input);
        }
    }

    /// The next edit starts a new entry in the undo list.
    pub fn end_gesture(&mut self) {
        self.in_gesture = false;
    }

    /// Returns whether there was an edit to undo.
    pub fn undo(&mut self) -> bool {
        let swapped = self.undo.pop().map(|stretch| self.swap_in(stretch));
        swapped.map(|stretch| self.redo.push(stretch)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        let swapped = self.redo.pop().map(|stretch| self.swap_in(stretch));
        swapped.map(|stretch| self.undo.push(stretch)).is_some()
    }

    /// Plays the current frame, which must be the first that is not recorded.
    fn record(&mut self, input: S::Input) {
        self.after = self.before.clone();
        self.history.summaries.push(self.after.play(&input));
        self.history.inputs.push(input);
        self.revision += 1;
    }

    fn drop_from(&mut self, frame: usize) {
        let dropped = self.history.split_off(frame);
        let covered = self.in_gesture && self.undo.last().is_some_and(|last| last.first <= frame);
        if !covered {
            self.undo.push(dropped);
            self.undo
                .drain(..self.undo.len().saturating_sub(MOST_UNDOS));
        }
        self.redo.clear();
        self.in_gesture = true;
    }

    fn swap_in(&mut self, mut stretch: Stretch<S>) -> Stretch<S> {
        let replaced = self.history.split_off(stretch.first);
        self.history.inputs.append(&mut stretch.inputs);
        self.history.summaries.append(&mut stretch.summaries);
        self.history.keyframes.append(&mut stretch.keyframes);
        self.in_gesture = false;
        self.rebuild(stretch.first, None);
        replaced
    }

    /// Replays up to `frame` from the nearest keyframe, or from `known` if that is nearer.
    fn rebuild(&mut self, frame: usize, known: Option<(usize, S)>) {
        let keyframe = self.history.keyframes.range(..=frame).next_back();
        let keyframe = keyframe.filter(|&(&at, _)| known.as_ref().is_none_or(|known| known.0 < at));
        let nearest = keyframe.map(|(&at, state)| (at, state.clone())).or(known);
        let (from, mut state) = nearest.expect("frame 0 always has a keyframe");
        for input in &self.history.inputs[from..frame] {
            state.play(input);
        }
        self.after = state.clone();
        self.after.play(&self.history.inputs[frame]);
        (self.before, self.frame) = (state, frame);
        self.revision += 1;
    }

    /// Thins the keyframes, those of dropped futures too, until they fit. Seeking gets slower,
    /// but no frame is lost.
    pub(super) fn keep_within(&mut self, budget_bytes: usize) {
        let mut spacing = FRAMES_PER_KEYFRAME;
        while self.keyframe_bytes() > budget_bytes && spacing <= self.frame {
            spacing *= 2;
            let stretches = self.undo.iter_mut().chain(&mut self.redo);
            for stretch in stretches.chain([&mut self.history]) {
                stretch.keyframes.retain(|at, _| at.is_multiple_of(spacing));
            }
        }
    }

    pub(super) fn keyframe_bytes(&self) -> usize {
        let stretches = self.undo.iter().chain(&self.redo).chain([&self.history]);
        let keyframes = stretches.flat_map(|stretch| stretch.keyframes.values());
        keyframes.map(S::bytes).sum()
    }
}

impl<S: Simulation> Stretch<S> {
    /// The keyframe before `frame` stays, since nothing in that frame has touched it.
    fn split_off(&mut self, frame: usize) -> Self {
        Self {
            first: frame,
            inputs: self.inputs.split_off(frame),
            summaries: self.summaries.split_off(frame),
            keyframes: self.keyframes.split_off(&(frame + 1)),
        }
    }
}
