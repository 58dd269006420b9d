//! A coarse map of where bodies are, for placing thousands more without comparing every pair.

use crate::geometry::Rect;

const MOST_SQUARES_ACROSS: f64 = 2000.0;

pub(super) struct Crowd {
    side: f64,
    columns: usize,
    rows: usize,
    taken: Vec<bool>,
}

impl Crowd {
    /// `screen` starts at 0,0. `grain` is about the smallest gap worth knowing of.
    pub fn new(screen: Rect, grain: f64) -> Self {
        let side = grain.max(screen.right.max(screen.bottom) / MOST_SQUARES_ACROSS);
        let [columns, rows] =
            [screen.right, screen.bottom].map(|length| (length / side) as usize + 1);
        Self {
            side,
            columns,
            rows,
            taken: vec![false; columns * rows],
        }
    }

    pub fn is_clear(&self, bounds: Rect) -> bool {
        !self.squares(bounds).any(|square| self.taken[square])
    }

    pub fn add(&mut self, bounds: Rect) {
        for square in self.squares(bounds) {
            self.taken[square] = true;
        }
    }

    fn squares(&self, bounds: Rect) -> impl Iterator<Item = usize> + use<> {
        let span = |from: f64, to: f64, count: usize| {
            ((from / self.side) as usize).min(count - 1)
                ..=((to / self.side) as usize).min(count - 1)
        };
        let (across, width) = (span(bounds.left, bounds.right, self.columns), self.columns);
        span(bounds.top, bounds.bottom, self.rows)
            .flat_map(move |row| across.clone().map(move |column| row * width + column))
    }
}
