//! A line on a terminal that says how far long work has got.

use std::io::{IsTerminal, Write};
use std::time::{Duration, Instant};

use unicode_width::UnicodeWidthStr;

use crate::language::t;

const INTERVAL: Duration = Duration::from_millis(300);

pub(crate) struct Progress {
    /// `None` if standard error is not a terminal.
    due: Option<Instant>,
    /// Of the line on show.
    columns: usize,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            due: std::io::stderr()
                .is_terminal()
                .then(|| Instant::now() + INTERVAL),
            columns: 0,
        }
    }

    pub fn show(&mut self, share: impl FnOnce() -> f32) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let line = t!(
                "terminal-progress",
                percent = format!("{:3.0}", share() * 100.0)
            );
            let _ = write!(std::io::stderr(), "\r{line}");
            (self.due, self.columns) = (Some(Instant::now() + INTERVAL), line.width());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.columns > 0 {
            let _ = write!(std::io::stderr(), "\r{}\r", " ".repeat(self.columns));
        }
    }
}
