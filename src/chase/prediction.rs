//! What theory says of the `nearest` policy on one edge.
//!
//! Let `d` be the distance walked per period and `L` the edge's length. A monster that is `x`
//! along the edge at one repath is at `d − x` at the next, and then at `x` again. It is trapped
//! when both are under `L/2`.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Trapped {
    Always,
    /// Trapped in this share of the timer's phases.
    Sometimes(f64),
    Never,
}

impl Trapped {
    pub fn on_edge(length: f64, pixels_per_period: f64) -> Self {
        if pixels_per_period <= length / 2.0 {
            Self::Always
        } else if pixels_per_period < length {
            Self::Sometimes((length - pixels_per_period) / pixels_per_period)
        } else {
            Self::Never
        }
    }
}
