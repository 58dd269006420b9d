//! A line on a terminal that says how far long work has got.

use std::io::{IsTerminal, Write};
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(300);

pub(crate) struct Progress {
    /// `None` if standard error is not a terminal.
    due: Option<Instant>,
    is_on_show: bool,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            due: std::io::stderr()
                .is_terminal()
                .then(|| Instant::now() + INTERVAL),
            is_on_show: false,
        }
    }

    pub fn show(&mut self, share: impl FnOnce() -> f32) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let _ = write!(
                std::io::stderr(),
                "\r{:3.0}% done; Ctrl+C cancels",
                share() * 100.0
            );
            (self.due, self.is_on_show) = (Some(Instant::now() + INTERVAL), true);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_on_show {
            let _ = write!(std::io::stderr(), "\r{:30}\r", "");
        }
    }
}
