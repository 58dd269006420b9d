//! Sentences for gathering the list and putting it in order.

use super::{Narrator, px};
use crate::collision::{Axis, Counts, Method, Sort};
use crate::lab::{Narration, narration, say};
use crate::language::{sentences, t};
use crate::letters::letters;

pub(crate) fn of_whole_sort(counts: Counts, method: Method) -> Narration {
    let axis = match method.axis {
        Axis::X => "x",
        Axis::Y => "y",
    };
    narration!("sweep-sorted", axis, comparisons = counts.sort_comparisons)
}

impl Narrator<'_> {
    pub(crate) fn gathered(&self, reused: bool) -> Narration {
        let told = self.method.broad.algorithm().gathered(self, reused);
        Narration {
            detail: self.before_gathering().unwrap_or(told.detail),
            ..told
        }
    }

    pub(crate) fn took_the_list(&self, reused: bool) -> Narration {
        let count = self.game.bodies().len();
        if reused {
            return narration!("sweep-list-kept", count);
        }
        let detail = match self.method.sort {
            Sort::Insertion if self.method.broad.sweeps() => t!("sweep-no-earlier-order"),
            Sort::Insertion | Sort::Merge => t!("sweep-all-has-moved"),
        };
        say(t!("sweep-list-starts", count), detail)
    }

    pub(crate) fn compared(&self, a: usize, b: usize) -> Narration {
        let ((a_name, a_box), (b_name, b_box)) = (self.sprite(a), self.sprite(b));
        let (is_in_order, is_tie) = ((a_box.left, a) < (b_box.left, b), a_box.left == b_box.left);
        let (a, b, (axis, _)) = (a_name, b_name, self.axes());
        let (a_start, b_start) = (px(a_box.left), px(b_box.left));
        let first = if is_in_order { &a } else { &b };
        let detail = match self.method.sort {
            Sort::Merge if is_tie => t!("sweep-merge-tie", axis, start = a_start, first),
            Sort::Merge => t!("sweep-merge-starts", a, b, axis, a_start, b_start, first),
            Sort::Insertion => sentences([
                match is_tie {
                    true => t!("sweep-insertion-tie", axis, start = a_start),
                    false => t!("sweep-insertion-starts", a, b, axis, a_start, b_start),
                },
                match is_in_order {
                    true => t!("sweep-in-order", b),
                    false => t!("sweep-out-of-order").into(),
                },
            ]),
        };
        say(t!("sweep-which-starts-first", a, b, axis), detail)
    }

    pub(crate) fn moved(&self, sprite: usize, place: usize) -> Narration {
        let (merge, (axis, _)) = (self.moment.detection.merge(), self.axes());
        let mut detail = vec![match merge.rival_of(sprite) {
            Some(rival) => t!("sweep-won-against", rival = letters(rival), axis),
            None => t!("sweep-half-used-up").into(),
        }];
        if place + 1 == merge.places.end {
            let [first, last] = [merge.places.start + 1, merge.places.end].map(|n| n.to_string());
            detail.push(t!("sweep-places-in-order", first, last));
        }
        let (a, place) = (letters(sprite), (place + 1).to_string());
        say(t!("sweep-moves-to-place", a, place), sentences(detail))
    }

    pub(crate) fn swapped(&self, a: usize, b: usize) -> Narration {
        let ((place, _), a, b) = (self.rank(b), letters(a), letters(b));
        let detail = match place {
            1 => t!("sweep-reached-front", b),
            _ => t!("sweep-moves-on-back", b),
        };
        say(t!("sweep-swaps", a, b, place = place.to_string()), detail)
    }
}
