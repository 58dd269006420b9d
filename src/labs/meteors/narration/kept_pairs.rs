//! Sentences for fat boxes and the list of kept pairs.

use super::{Narrator, px};
use crate::kit::words::{counted, grouped};
use crate::labs::{Narration, say};
use crate::letters::letters;

impl Narrator<'_> {
    fn pairs_kept(&self) -> u64 {
        self.moment.detection.kept().pairs.len() as u64
    }

    pub(super) fn took_the_pairs(&self, reused: bool) -> Narration {
        match reused {
            true => say(
                format!(
                    "The list keeps {} from the last frame.",
                    counted(self.pairs_kept(), "pair")
                ),
                "They are the pairs whose fat boxes overlap. While every sprite is inside its own, no hit can be missing.",
            ),
            false => say(
                "No pair has been kept yet.",
                "No earlier frame has left fat boxes, so this time every sprite must be looked up.",
            ),
        }
    }

    pub(super) fn fitted(&self, a: usize, has_left: bool) -> Narration {
        let (name, own) = self.sprite(a);
        let Some(fat) = self.moment.detection.kept().fat.boxes().get(a) else {
            return say(
                format!("{name} has no fat box yet."),
                "So it counts as a stray, and will be looked up.",
            );
        };
        let room = [
            own.left - fat.left,
            own.top - fat.top,
            fat.right - own.right,
            fat.bottom - own.bottom,
        ];
        let room = room.into_iter().fold(f64::INFINITY, f64::min);
        match has_left {
            true => say(
                format!("{name} has left its fat box: it is a stray."),
                format!(
                    "It sticks out by {} px, so it might touch a sprite that it is not paired with.",
                    px(-room)
                ),
            ),
            false => say(
                format!("{name} is still inside its fat box."),
                format!(
                    "It has {} px to spare, so its pairs still hold, and it needs no look-up.",
                    px(room)
                ),
            ),
        }
    }

    pub(super) fn refitted(&self, a: usize) -> Narration {
        say(
            format!(
                "{} gets a new fat box, {} px larger on each side.",
                letters(a),
                px(self.method.margin)
            ),
            "A wider margin lasts for more frames, but overlaps more neighbours.",
        )
    }

    pub(super) fn dropped_pairs(&self, dropped: usize) -> Narration {
        let left = counted(self.pairs_kept(), "pair");
        match (self.moment.tally.strays.is_empty(), dropped) {
            (true, 0) => say(
                "No sprite has strayed, so nothing is looked up.",
                format!("The list stays as it is, with {left}."),
            ),
            (true, _) => say(
                "The pairs of sprites that are gone are dropped.",
                format!("That leaves {left}. No sprite has strayed, so nothing is looked up."),
            ),
            (_, 0) => say(
                "The strays had no pairs to drop.",
                format!("The list still has {left}. Only the strays are looked up again."),
            ),
            _ => say(
                format!(
                    "The strays' old pairs are dropped: {} of them.",
                    grouped(dropped as u64)
                ),
                format!("That leaves {left}. Only the strays are looked up again."),
            ),
        }
    }

    pub(super) fn looked_up(&self, a: usize) -> Narration {
        say(
            format!("Which fat boxes overlap the new one of {}?", letters(a)),
            "The fat boxes are filed in a grid, so only those nearby need a check. A giant counts as near to all.",
        )
    }

    pub(super) fn near(&self, a: usize, b: usize, is_kept: bool) -> Narration {
        let [a, b] = [a, b].map(letters);
        match is_kept {
            true => say(
                format!("The fat boxes of {a} and {b} overlap, so the pair is kept."),
                format!(
                    "It gets a {} in every frame, until one of them strays.",
                    self.test()
                ),
            ),
            false => say(
                format!("The fat boxes of {a} and {b} are apart."),
                "They cannot touch until one of them strays, so they need no more looks until then.",
            ),
        }
    }
}
