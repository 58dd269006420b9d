//! Sentences for gathering the list and putting it in order.

use super::{Narrator, px};
use crate::collision::{Axis, BroadPhase, Counts, Method, Sort};
use crate::kit::words::counted;
use crate::labs::{Narration, say};
use crate::letters::letters;

pub(crate) fn of_whole_sort(counts: Counts, method: Method) -> Narration {
    let edge = match method.axis {
        Axis::X => "left",
        Axis::Y => "top",
    };
    say(
        format!("The list is sorted by each sprite's {edge} edge."),
        format!(
            "That took {}. Press I to go inside the sort.",
            counted(counts.sort_comparisons, "comparison")
        ),
    )
}

impl Narrator<'_> {
    fn earlier(&self) -> &'static str {
        match self.method.axis {
            Axis::X => "further left",
            Axis::Y => "higher up",
        }
    }

    pub(super) fn gathered(&self, reused: bool) -> Narration {
        let told = match self.method.broad == BroadPhase::KeptPairs {
            true => self.took_the_pairs(reused),
            false => self.took_the_list(reused),
        };
        Narration {
            detail: self.before_gathering().unwrap_or(told.detail),
            ..told
        }
    }

    fn took_the_list(&self, reused: bool) -> Narration {
        let sprites = counted(self.game.bodies().len() as u64, "sprite");
        if reused {
            return say(
                format!("The list keeps last frame's order for its {sprites}."),
                "If little has moved since, it is nearly sorted already, which is insertion sort's best case.",
            );
        }
        let detail = match self.method.sort {
            Sort::Insertion if self.method.broad.sweeps() => {
                "No earlier frame has left an order, so this time insertion sort has all the work to do."
            }
            Sort::Insertion | Sort::Merge => {
                "Everything has moved, and nothing moves again until this frame is done."
            }
        };
        say(
            format!("The list starts with {sprites}, in no useful order."),
            detail,
        )
    }

    pub(super) fn compared(&self, a: usize, b: usize) -> Narration {
        let is_in_order = |left: f64, right: f64| (left, a) < (right, b);
        let ((a, a_box), (b, b_box), (axis, _)) = (self.sprite(a), self.sprite(b), self.axes());
        let first = if is_in_order(a_box.left, b_box.left) {
            &a
        } else {
            &b
        };
        let facts = if a_box.left == b_box.left {
            format!(
                "Both start at {axis} = {}, and a tie goes by letter",
                px(a_box.left)
            )
        } else {
            format!(
                "{a} starts at {axis} = {} and {b} at {axis} = {}",
                px(a_box.left),
                px(b_box.left)
            )
        };
        let detail = match self.method.sort {
            Sort::Merge => {
                format!("Each is at the front of its half. {facts}, so {first} goes first.")
            }
            Sort::Insertion if *first == a => {
                format!("{facts}. They are in order, so {b} stays where it is.")
            }
            Sort::Insertion => format!("{facts}. They are out of order, so they must swap."),
        };
        say(
            format!("Which starts {}, {a} or {b}?", self.earlier()),
            detail,
        )
    }

    pub(super) fn moved(&self, sprite: usize, place: usize) -> Narration {
        let merge = self.moment.detection.merge();
        let mut detail = match merge.rival_of(sprite) {
            Some(rival) => format!(
                "It won against {}, so nothing still waiting starts {}.",
                letters(rival),
                self.earlier()
            ),
            None => "The other half is used up, so no comparison is needed.".into(),
        };
        if place + 1 == merge.places.end {
            detail += &format!(
                " Places {} to {} are now in order.",
                merge.places.start + 1,
                merge.places.end
            );
        }
        say(
            format!("{} moves to place {}.", letters(sprite), place + 1),
            detail,
        )
    }

    pub(super) fn swapped(&self, a: usize, b: usize) -> Narration {
        let ((place, _), a, b) = (self.rank(b), letters(a), letters(b));
        let detail = match place {
            1 => format!("{b} has reached the front of the list, so it stops there."),
            _ => format!("{b} goes on moving back until it meets a sprite that belongs before it."),
        };
        say(format!("{b} swaps with {a}, into place {place}."), detail)
    }
}
