//! Sentences for fat boxes and the list of kept pairs.

use super::{Narrator, px};
use crate::lab::{Narration, narration};
use crate::letters::letters;

impl Narrator<'_> {
    fn pairs_kept(&self) -> usize {
        self.moment.detection.kept().pairs.len()
    }

    pub(super) fn took_the_pairs(&self, reused: bool) -> Narration {
        match reused {
            true => narration!("sweep-pairs-kept", pairs = self.pairs_kept()),
            false => narration!("sweep-no-pairs-kept"),
        }
    }

    pub(super) fn fitted(&self, a: usize, has_left: bool) -> Narration {
        let (name, own) = self.sprite(a);
        let Some(fat) = self.moment.detection.kept().fat.boxes().get(a) else {
            return narration!("sweep-no-fat-box", a = name);
        };
        let room = [
            own.left - fat.left,
            own.top - fat.top,
            fat.right - own.right,
            fat.bottom - own.bottom,
        ];
        let room = room.into_iter().fold(f64::INFINITY, f64::min);
        match has_left {
            true => narration!("sweep-strayed", a = name, distance = px(-room)),
            false => narration!("sweep-still-inside", a = name, distance = px(room)),
        }
    }

    pub(super) fn refitted(&self, a: usize) -> Narration {
        narration!(
            "sweep-refitted",
            a = letters(a),
            margin = px(self.method.margin)
        )
    }

    pub(super) fn dropped_pairs(&self, dropped: usize) -> Narration {
        let pairs = self.pairs_kept();
        match (self.moment.tally.strays.is_empty(), dropped) {
            (true, 0) => narration!("sweep-no-strays", pairs),
            (true, _) => narration!("sweep-dropped-gone", pairs),
            (_, 0) => narration!("sweep-dropped-none", pairs),
            _ => narration!("sweep-dropped", dropped, pairs),
        }
    }

    pub(super) fn looked_up(&self, a: usize) -> Narration {
        narration!("sweep-looks-up", a = letters(a))
    }

    pub(super) fn near(&self, a: usize, b: usize, is_kept: bool) -> Narration {
        let [a, b] = [a, b].map(letters);
        match is_kept {
            true => narration!("sweep-fat-boxes-overlap", a, b, test = self.test()),
            false => narration!("sweep-fat-boxes-apart", a, b),
        }
    }
}
