//! Sentences for fast sprites: contacts that were missed, and the swept test.

use super::{Narrator, px};
use crate::collision::Contact;
use crate::kit::words::{counted, rounded};
use crate::labs::{Narration, say};
use crate::letters::letters;
use crate::meteors::{Game, Miss};

pub(super) fn time_in_words(time: f64) -> String {
    format!(
        "{}% of the way through their moves",
        rounded(time * 100.0, 0)
    )
}

/// `None` if this frame missed no contact.
pub(crate) fn of_misses(game: &Game) -> Option<Narration> {
    let misses = game.motion().fresh_misses();
    let &Miss {
        pair: (a, b), time, ..
    } = misses.first()?;
    let more = match misses.len() {
        1 => String::new(),
        count => format!(
            " This frame misses {} in all.",
            counted(count as u64, "contact")
        ),
    };
    let (tests, moves) = match game.settings().steps_per_frame() {
        1 => ("frames", "the frame"),
        _ => ("steps", "a step"),
    };
    Some(say(
        format!(
            "{} and {} met between two {tests}, and no test saw it.",
            letters(a),
            letters(b)
        ),
        format!(
            "They were apart before {moves} and after it, and touched {}.{more}",
            time_in_words(time)
        ),
    ))
}

impl Narrator<'_> {
    /// What a remedy has done before the list is gathered.
    pub(super) fn before_gathering(&self) -> Option<String> {
        let (steps, earlier) = (
            self.game.settings().steps_per_frame(),
            self.moment.tally.earlier_steps,
        );
        match steps {
            _ if self.game.is_swept() => Some("Each box is stretched from where its sprite was to where it is, so pairs that cross are found too.".into()),
            2.. if earlier.checks + earlier.narrow_tests > 0 => Some(format!(
                "This is the last of the frame's {steps} steps. The counters start with the work of the others: {}.",
                counted(earlier.checks, "check")
            )),
            _ => None,
        }
    }

    /// For a pair whose stretched boxes overlap.
    pub(super) fn swept(&self, a: usize, b: usize, contact: Contact) -> Narration {
        let motion = self.game.motion();
        let apart = px(motion.move_of(a).distance(motion.move_of(b)));
        let time = self
            .game
            .first_contact(a, b)
            .filter(|_| contact == Contact::Hit);
        let [a, b] = [a, b].map(letters);
        match time {
            None => say(
                format!("The paths of {a} and {b} come close, but they never touch."),
                "Their stretched boxes overlap, but the sprites are at no time in the same place.",
            ),
            Some(0.0) => say(
                format!("{a} and {b} touch from the start of their moves: a hit."),
                "They will bounce only if they are still closing in.",
            ),
            Some(time) => say(
                format!("{a} and {b} first touch {}: a hit.", time_in_words(time)),
                format!(
                    "One moves {apart} px relative to the other, and the test covers all of that way."
                ),
            ),
        }
    }
}
