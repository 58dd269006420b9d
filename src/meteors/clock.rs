//! A clock that knows how coarse it is. A browser's moves in steps of 0.1 ms, 1 ms or more.

/// A reading can be wrong by one step, which is then 5%.
const STEPS_TO_TRUST: f64 = 20.0;

#[derive(Clone, Copy)]
pub(crate) struct Clock {
    read: fn() -> f64,
    step: f64,
}

impl Clock {
    /// `read` gives the time in seconds. This waits for a few of its steps, to learn their size.
    pub fn new(read: fn() -> f64) -> Self {
        let step = |_| {
            let began = read();
            loop {
                let elapsed = read() - began;
                if elapsed > 0.0 {
                    break elapsed;
                }
            }
        };
        Self {
            read,
            step: (0..3).map(step).fold(f64::INFINITY, f64::min),
        }
    }

    pub fn seconds_for(self, work: impl FnOnce()) -> f64 {
        let began = (self.read)();
        work();
        (self.read)() - began
    }

    pub fn can_measure(self, seconds: f64) -> bool {
        seconds >= STEPS_TO_TRUST * self.step
    }
}
