//! What a timeline asks of the world that it records.

/// A world that changes only by ticks, and always in the same way for the same input.
pub(crate) trait Simulation: Clone {
    type Input: Clone + PartialEq;
    /// A tick that is under way.
    type Tick;
    /// What plots and the scrubber need to know of a frame.
    type Summary;

    fn begin(&mut self, input: &Self::Input) -> Self::Tick;

    /// Goes on until the tick is over or `effort` is spent. Returns the share done if not over.
    fn go_on(&mut self, tick: &mut Self::Tick, effort: &mut i64) -> Result<Self::Summary, f32>;

    /// What leaves this state to itself for one more frame, after a frame that had `last`.
    fn carry_on(&self, last: &Self::Input) -> Self::Input;

    /// `input` without whatever could make its frame slow.
    fn quick(input: &Self::Input) -> Self::Input;

    /// Roughly how much memory a copy takes.
    fn bytes(&self) -> usize;

    fn play(&mut self, input: &Self::Input) -> Self::Summary {
        let mut tick = self.begin(input);
        loop {
            if let Ok(summary) = self.go_on(&mut tick, &mut { i64::MAX }) {
                return summary;
            }
        }
    }
}
