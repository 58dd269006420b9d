//! `--seconds`, which every command for a scene with frames takes.

use clap::Args;

use crate::TICKS_PER_SECOND;
use crate::formats::{Problem, within};

#[derive(Args, Default, PartialEq)]
pub(crate) struct SecondsFlag {
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seconds: Option<f64>,
}

impl SecondsFlag {
    pub fn seconds(&self) -> Result<Option<f64>, Problem> {
        let checked = |seconds| within("--seconds", seconds, 0.0..=3600.0);
        self.seconds.map(checked).transpose()
    }

    /// The frame at that time.
    pub fn frame(&self) -> Result<Option<usize>, Problem> {
        let frame = |seconds: f64| (seconds * TICKS_PER_SECOND).round() as usize;
        Ok(self.seconds()?.map(frame))
    }
}
