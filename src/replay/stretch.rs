//! A run of recorded frames: the history, or a future that an edit has dropped.

use std::collections::BTreeMap;

use super::simulation::Simulation;

/// The frames from `first` on.
pub(super) struct Stretch<S: Simulation> {
    pub first: usize,
    pub inputs: Vec<S::Input>,
    pub summaries: Vec<S::Summary>,
    /// The state before each of some frames.
    pub keyframes: BTreeMap<usize, S>,
}

impl<S: Simulation> Stretch<S> {
    pub fn frame_bytes(&self) -> usize {
        size_of_val(&self.inputs[..]) + size_of_val(&self.summaries[..])
    }

    /// Both parts keep the keyframe before `frame`, since nothing in that frame has touched it.
    pub fn split_off(&mut self, frame: usize) -> Self {
        let keyframes = self.keyframes.split_off(&frame);
        self.keyframes
            .extend(keyframes.get(&frame).map(|shared| (frame, shared.clone())));
        Self {
            first: frame,
            inputs: self.inputs.split_off(frame),
            summaries: self.summaries.split_off(frame),
            keyframes,
        }
    }
}
