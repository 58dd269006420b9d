//! Sentences for picking pairs: the sweep, its bands, and the grid.

use super::{Narrator, listed, px};
use crate::collision::BroadPhase;
use crate::lab::{Narration, narration, say};
use crate::language::{sentences, t};
use crate::letters::letters;

/// In place of words for a step that a broad phase does not have.
fn never_taken() -> String {
    debug_assert!(false, "this broad phase has no words for this step");
    String::new()
}

impl Narrator<'_> {
    /// What `sweep-group` selects on.
    fn group(&self) -> &'static str {
        match self.method.broad {
            BroadPhase::OrderedPairs
            | BroadPhase::AllPairs
            | BroadPhase::Sweep
            | BroadPhase::SweepXy
            | BroadPhase::Tree
            | BroadPhase::KeptPairs => "list",
            BroadPhase::Banded => "band",
            BroadPhase::Grid => "cell",
        }
    }

    pub(super) fn dealt(&self, sprite: usize) -> Narration {
        let ((a, bounds), group) = (self.sprite(sprite), self.group());
        let Some(tiling) = self.moment.detection.cells().map(|cells| cells.tiling) else {
            return narration!("sweep-dealt", a, group);
        };
        let reason = match tiling.wraps {
            true => t!("sweep-groups-wrap", group),
            false => t!("sweep-groups-count", group),
        };
        say(
            match tiling.cells_covered(bounds) {
                1 => t!("sweep-lies-in-one", a, group),
                count => t!("sweep-reaches-into", a, count, group),
            },
            sentences([
                t!("sweep-group-size", group, side = px(tiling.side)),
                reason,
            ]),
        )
    }

    pub(super) fn set_aside(&self, sprite: usize) -> Narration {
        narration!("sweep-set-aside", a = letters(sprite), group = self.group())
    }

    pub(super) fn checked_giant(&self, a: usize, b: usize, apart: bool) -> Narration {
        let [a, b] = [a, b].map(letters);
        say(
            match apart {
                true => t!("sweep-giant-misses", a, b),
                false => t!("sweep-giant-overlaps", a, b, test = self.test()),
            },
            t!("sweep-giant-checks-all", a, group = self.group()),
        )
    }

    pub(super) fn entered(&self) -> Narration {
        let (group, places) = (self.group(), self.moment.detection.places());
        debug_assert!(
            self.moment
                .detection
                .cells()
                .is_some_and(|cells| cells.current.is_some()),
            "`Enter` speaks of a cell that `CrowdedCells` has dealt; another kind of group needs a step of its own"
        );
        let sprites: Vec<usize> = places.map(|entry| entry.sprite).collect();
        let count = sprites.len() as u64;
        let work = match self.method.broad {
            BroadPhase::Banded => t!("sweep-band-is-sorted").into(),
            BroadPhase::Grid => t!("sweep-pairs-in-cell", pairs = count * (count - 1) / 2),
            BroadPhase::OrderedPairs
            | BroadPhase::AllPairs
            | BroadPhase::Sweep
            | BroadPhase::SweepXy
            | BroadPhase::Tree
            | BroadPhase::KeptPairs => never_taken(),
        };
        say(
            t!("sweep-entered", group, sprites = listed(&sprites)),
            sentences([work, t!("sweep-other-groups", group)]),
        )
    }

    pub(super) fn taken(&self, a: usize) -> Narration {
        let ((number, later), (a, bounds), (axis, _)) = (self.rank(a), self.sprite(a), self.axes());
        let (broad, group) = (self.method.broad, self.group());
        let detail = match broad {
            BroadPhase::OrderedPairs => t!(
                "sweep-against-others",
                others = self.game.bodies().len() - 1
            ),
            _ if later == 0 => t!("sweep-last-in-group", group),
            BroadPhase::AllPairs => t!("sweep-against-later", later),
            BroadPhase::Tree => t!("sweep-down-the-tree", later),
            BroadPhase::Grid | BroadPhase::KeptPairs => never_taken(),
            BroadPhase::Sweep | BroadPhase::SweepXy | BroadPhase::Banded => {
                let (start, end) = (px(bounds.left), px(bounds.right));
                t!("sweep-spans", a, axis, start, end)
            }
        };
        let headline = match broad.sweeps() {
            true => t!("sweep-reaches", a, number = number.to_string(), group),
            false => t!("sweep-turn", a),
        };
        say(headline, detail)
    }

    pub(super) fn skipped(&self, a: usize) -> Narration {
        let ((a, bounds), (axis, _)) = (self.sprite(a), self.axes());
        let screen = self.method.oriented(self.game.screen());
        let reason = if bounds.right < screen.left {
            t!("sweep-before-screen", axis, end = px(bounds.right))
        } else {
            let (start, end) = (px(bounds.left), px(screen.right));
            t!("sweep-after-screen", axis, start, end)
        };
        say(t!("sweep-skipped", a), reason)
    }

    pub(super) fn checked(&self, a: usize, b: usize, apart: bool) -> Narration {
        let ((a, a_box), (b, b_box), (axis, other)) = (self.sprite(a), self.sprite(b), self.axes());
        let (end, start) = (px(a_box.right), px(b_box.left));
        if apart {
            return narration!("sweep-apart", a, b, axis, start, end);
        }
        let (only_meet, test) = (a_box.right == b_box.left, self.test());
        let (headline, remark) = match self.method.broad {
            BroadPhase::SweepXy => (
                t!("sweep-close-looks-across", a, b, only_meet, axis, other),
                t!("sweep-close-looks-across.why", test),
            ),
            BroadPhase::Banded => (
                t!("sweep-close-in-band", a, b, only_meet, axis),
                t!("sweep-close-in-band.why", other),
            ),
            BroadPhase::Sweep => (
                t!("sweep-close-needs-test", a, b, only_meet, axis, test),
                t!("sweep-close-needs-test.why", other),
            ),
            BroadPhase::OrderedPairs
            | BroadPhase::AllPairs
            | BroadPhase::Grid
            | BroadPhase::Tree
            | BroadPhase::KeptPairs => (never_taken(), never_taken()),
        };
        let edges = t!("sweep-close-edges", a, b, axis, start, end);
        say(headline, sentences([edges, remark]))
    }

    pub(super) fn pruned(&self, a: usize, b: usize) -> Narration {
        let ((_, later), (a, a_box), (b, b_box)) = (self.rank(b), self.sprite(a), self.sprite(b));
        let ((axis, _), group) = (self.axes(), self.group());
        let (end, start) = (px(a_box.right), px(b_box.left));
        match later {
            0 => narration!("sweep-pruned-last", a, b, group),
            _ => narration!("sweep-pruned", a, b, later, group, axis, start, end),
        }
    }

    pub(super) fn checked_across(&self, a: usize, b: usize, apart: bool) -> Narration {
        let ((a, a_box), (b, b_box), (_, other)) = (self.sprite(a), self.sprite(b), self.axes());
        let [a_start, a_end, b_start, b_end] =
            [a_box.top, a_box.bottom, b_box.top, b_box.bottom].map(px);
        let spans = t!(
            "sweep-spans-across",
            a,
            b,
            other,
            a_start,
            a_end,
            b_start,
            b_end
        );
        let test = self.test();
        match apart {
            true => say(
                t!("sweep-apart-across", a, b, other, test),
                sentences([spans, t!("sweep-prunes-nobody-else", other)]),
            ),
            false => say(t!("sweep-close-across", a, b, other, test), spans),
        }
    }

    pub(super) fn met(&self, a: usize, b: usize) -> Narration {
        let [a, b] = [a, b].map(letters);
        narration!("sweep-met", a, b, group = self.group())
    }

    pub(super) fn repeated(&self, a: usize, b: usize) -> Narration {
        let [a, b] = [a, b].map(letters);
        narration!("sweep-repeated", a, b, group = self.group())
    }
}
