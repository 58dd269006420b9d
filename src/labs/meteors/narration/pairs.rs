//! Sentences for the narrow phase and the bounce.

use super::tunnelling::time_in_words;
use super::{Narrator, px};
use crate::collision::{Contact, NarrowPhase};
use crate::kit::words::vector;
use crate::labs::{Narration, say};
use crate::letters::letters;
use crate::meteors::{Bounce, Timing};

impl Narrator<'_> {
    pub(super) fn tested(&self, a: usize, b: usize, contact: Contact) -> Narration {
        let [a_box, b_box] = [a, b].map(|sprite| self.game.box_of(sprite));
        if self.game.is_swept() && contact != Contact::BoxesApart {
            return self.swept(a, b, contact);
        }
        let (a, b) = (letters(a), letters(b));
        let size = a_box.intersection(b_box).unwrap_or_default().size();
        let overlap = format!("Their boxes overlap by {} × {} px", px(size.x), px(size.y));
        match (contact, self.method.narrow) {
            (Contact::BoxesApart, narrow) => {
                let gap_x = a_box.left.max(b_box.left) - a_box.right.min(b_box.right);
                let gap_y = a_box.top.max(b_box.top) - a_box.bottom.min(b_box.bottom);
                let (gap, axis) = if gap_x > gap_y {
                    (gap_x, "x")
                } else {
                    (gap_y, "y")
                };
                let pixels = if narrow == NarrowPhase::Mask {
                    ", so no pixel needs to be read"
                } else {
                    ""
                };
                let detail = if gap > 0.0 {
                    format!("Their boxes are {} px apart on {axis}{pixels}.", px(gap))
                } else {
                    format!("Their boxes meet but share no area{pixels}.")
                };
                say(format!("{a} and {b} do not hit."), detail)
            }
            (Contact::PixelsMiss | Contact::NeverMeet, _) => say(
                format!("The boxes of {a} and {b} hit, but their pixels miss."),
                format!(
                    "{overlap}, yet no pixel there is solid in both. Boxes alone would call this a hit."
                ),
            ),
            (Contact::Hit, NarrowPhase::Mask) => say(
                format!("{a} and {b} share a solid pixel: a hit."),
                format!("{overlap}, and inside that, their masks overlap too."),
            ),
            (Contact::Hit, NarrowPhase::Box) => say(
                format!("The boxes of {a} and {b} overlap, which counts as a hit."),
                format!("{overlap}. Nobody asks whether that part of either picture is empty."),
            ),
        }
    }
}

pub(super) fn bounced(bounce: Bounce) -> Narration {
    let [a, b] = bounce.sprites.map(letters);
    if bounce.timing == Timing::Prevented {
        return say(
            format!("{a} and {b} do not meet after all."),
            "Contacts are taken in order of time, and an earlier bounce has stopped one of these two.",
        );
    }
    if let Timing::AtContact(time) = bounce.timing
        && bounce.had_impulse()
    {
        return say(
            format!("{a} and {b} go back to where they touched, and bounce."),
            format!(
                "That was {}. They stay there until the next frame, so the rest of the move is lost.",
                time_in_words(time)
            ),
        );
    }
    if !bounce.had_impulse() {
        return say(
            format!("{a} and {b} are not closing in, so they get no push."),
            "Only a pair that is closing in gets one. A parting pair would be pulled back together, and would stick.",
        );
    }
    let [before, after] =
        [bounce.before, bounce.after].map(|velocities| vector(bounce.momentum(velocities)));
    say(
        format!("{a} and {b} bounce, by their masses."),
        format!(
            "Each gets the same push, in opposite ways. So their total momentum is {before} before, and {after} after."
        ),
    )
}
