//! Sentences for picking pairs: the sweep, its bands, and the grid.

use super::{MOST_NAMED, Narrator, px};
use crate::collision::BroadPhase;
use crate::kit::words::counted;
use crate::labs::{Narration, say};
use crate::letters::letters;

/// In place of words for a step that a broad phase does not have.
fn never_taken() -> String {
    debug_assert!(false, "this broad phase has no words for this step");
    String::new()
}

impl Narrator<'_> {
    fn group(&self) -> &'static str {
        self.method.broad.groups()[0]
    }

    pub(super) fn dealt(&self, sprite: usize) -> Narration {
        let ((name, bounds), group) = (self.sprite(sprite), self.group());
        let Some(tiling) = self.moment.detection.cells().map(|cells| cells.tiling) else {
            return say(
                format!("{name} is dealt out."),
                format!("Sprites that touch must share a {group}."),
            );
        };
        let reason = match tiling.wraps {
            true => format!(
                "The world is too large for one {group} a place, so they wrap round and repeat."
            ),
            false => format!(
                "Sprites that touch must share a {group}. The small numbers count each {group}'s sprites."
            ),
        };
        say(
            match tiling.cells_covered(bounds) {
                1 => format!("{name} lies in one {group}, and is listed there."),
                count => format!(
                    "{name} reaches into {}, and is listed in each.",
                    counted(count as u64, group)
                ),
            },
            format!("A {group} is {} px across. {reason}", px(tiling.side)),
        )
    }

    pub(super) fn set_aside(&self, sprite: usize) -> Narration {
        let groups = self.method.broad.groups()[1];
        say(
            format!(
                "{} would fill too many {groups}, so it is set aside.",
                letters(sprite)
            ),
            format!(
                "Larger {groups} would crowd all the rest. Checking it against each other sprite costs far less."
            ),
        )
    }

    pub(super) fn checked_giant(&self, a: usize, b: usize, apart: bool) -> Narration {
        let [a, b] = [a, b].map(letters);
        say(
            match apart {
                true => format!("The giant {a} misses the box of {b}."),
                false => format!(
                    "The giant {a} overlaps {b}, so they need a {}.",
                    self.test()
                ),
            },
            format!(
                "{a} is in no {}, so it is checked once against every other sprite.",
                self.group()
            ),
        )
    }

    pub(super) fn entered(&self) -> Narration {
        let (group, places) = (self.group(), || self.moment.detection.places());
        debug_assert!(
            self.moment
                .detection
                .cells()
                .is_some_and(|cells| cells.current.is_some()),
            "`Enter` speaks of a cell that `CrowdedCells` has dealt; another kind of group needs a step of its own"
        );
        let count = places().count() as u64;
        let members = match count as usize {
            ..=MOST_NAMED => places()
                .map(|entry| letters(entry.sprite))
                .collect::<Vec<String>>()
                .join(", "),
            _ => counted(count, "sprite"),
        };
        let work = match self.method.broad {
            BroadPhase::Banded => {
                "They were dealt in sorted order, so the band can be swept at once.".to_owned()
            }
            BroadPhase::Grid => format!(
                "That makes {} to check.",
                counted(count * (count - 1) / 2, "pair")
            ),
            BroadPhase::OrderedPairs
            | BroadPhase::AllPairs
            | BroadPhase::Sweep
            | BroadPhase::SweepXy
            | BroadPhase::Tree
            | BroadPhase::KeptPairs => never_taken(),
        };
        say(
            format!("The next {group} with a pair holds {members}."),
            format!(
                "{work} Sprites in other {} play no part here.",
                self.method.broad.groups()[1]
            ),
        )
    }

    pub(super) fn taken(&self, a: usize) -> Narration {
        let ((number, later), (a, bounds), (axis, _)) = (self.rank(a), self.sprite(a), self.axes());
        let (broad, group) = (self.method.broad, self.group());
        let others = counted(self.game.bodies().len() as u64 - 1, "other sprite");
        let detail = match broad {
            BroadPhase::OrderedPairs => {
                format!("It will be tested against {others}, however far away.")
            }
            _ if later == 0 => format!("It is the last in the {group}, so no pair is left for it."),
            BroadPhase::AllPairs => format!(
                "It will be tested against {}, however far away.",
                counted(later, "later sprite")
            ),
            BroadPhase::Tree => format!(
                "It goes down the tree from the top, looking for {}. The earlier ones have had their turns.",
                counted(later, "later sprite")
            ),
            BroadPhase::Grid | BroadPhase::KeptPairs => never_taken(),
            BroadPhase::Sweep | BroadPhase::SweepXy | BroadPhase::Banded => format!(
                "{a} spans {axis} = {} to {1}. A later sprite can touch it only if it starts by {axis} = {1}.",
                px(bounds.left),
                px(bounds.right)
            ),
        };
        if broad.sweeps() {
            say(
                format!("The sweep reaches {a}, number {number} in the {group}."),
                detail,
            )
        } else {
            say(format!("It is {a}'s turn."), detail)
        }
    }

    pub(super) fn skipped(&self, a: usize) -> Narration {
        let ((a, bounds), (axis, _)) = (self.sprite(a), self.axes());
        let screen = self.method.oriented(self.game.screen());
        let reason = if bounds.right < screen.left {
            format!(
                "It ends at {axis} = {}, before the screen starts at 0.",
                px(bounds.right)
            )
        } else {
            format!(
                "It starts at {axis} = {}, after the screen ends at {}.",
                px(bounds.left),
                px(screen.right)
            )
        };
        say(
            format!("{a} is off screen, so its turn is skipped."),
            reason,
        )
    }

    pub(super) fn checked(&self, a: usize, b: usize, apart: bool) -> Narration {
        let ((a, a_box), (b, b_box), (axis, other)) = (self.sprite(a), self.sprite(b), self.axes());
        let (end, start) = (px(a_box.right), px(b_box.left));
        if apart {
            return say(
                format!("{b} starts after {a} ends, so they cannot touch."),
                format!(
                    "{a} ends at {axis} = {end}, and {b} does not start until {axis} = {start}."
                ),
            );
        }
        let verb = if a_box.right == b_box.left {
            "meet"
        } else {
            "overlap"
        };
        let test = self.test();
        let (need, remark) = match self.method.broad {
            BroadPhase::SweepXy => (
                format!("{other} is looked at next"),
                format!("That costs less than a {test}."),
            ),
            BroadPhase::Banded => (
                "they may touch".into(),
                format!("Sharing a band, they are near on {other} too."),
            ),
            BroadPhase::Sweep => (
                format!("they need a {test}"),
                format!("The sweep does not look at {other}."),
            ),
            BroadPhase::OrderedPairs
            | BroadPhase::AllPairs
            | BroadPhase::Grid
            | BroadPhase::Tree
            | BroadPhase::KeptPairs => (never_taken(), never_taken()),
        };
        say(
            format!("{a} and {b} {verb} on {axis}, so {need}."),
            format!("{b} starts at {axis} = {start}, and {a} reaches to {axis} = {end}. {remark}"),
        )
    }

    pub(super) fn pruned(&self, a: usize, b: usize) -> Narration {
        let ((_, later), (a, a_box), (b, b_box)) = (self.rank(b), self.sprite(a), self.sprite(b));
        let ((axis, _), group) = (self.axes(), self.group());
        if later == 0 {
            return say(
                format!("Prune: the scan for {a} stops here."),
                format!("{b} is the last in the {group}, so this prune saves nothing."),
            );
        }
        say(
            format!(
                "Prune: {a} needs no check with the {} after {b}.",
                counted(later, "sprite")
            ),
            format!(
                "The {group} is sorted, so whatever follows {b} starts at {axis} = {} or later. {a} has ended by {axis} = {}.",
                px(b_box.left),
                px(a_box.right)
            ),
        )
    }

    pub(super) fn checked_across(&self, a: usize, b: usize, apart: bool) -> Narration {
        let ((a, a_box), (b, b_box), (_, other)) = (self.sprite(a), self.sprite(b), self.axes());
        let test = self.test();
        let spans = format!(
            "{a} spans {other} = {} to {}, and {b} spans {} to {}.",
            px(a_box.top),
            px(a_box.bottom),
            px(b_box.top),
            px(b_box.bottom)
        );
        if apart {
            let headline = format!("{a} and {b} are apart on {other}, which saves a {test}.");
            say(
                headline,
                format!("{spans} The list is not sorted on {other}, so this prunes nobody else."),
            )
        } else {
            say(
                format!("{a} and {b} meet on {other} too, so they need a {test}."),
                spans,
            )
        }
    }

    pub(super) fn met(&self, a: usize, b: usize) -> Narration {
        let group = self.group();
        say(
            format!(
                "{} and {} share this {group}, so they may touch.",
                letters(a),
                letters(b)
            ),
            format!(
                "Inside a {group} there is no order to prune by, so every pair costs one check."
            ),
        )
    }

    pub(super) fn repeated(&self, a: usize, b: usize) -> Narration {
        let group = self.group();
        say(
            format!(
                "{} and {} are left to another {group}.",
                letters(a),
                letters(b)
            ),
            format!(
                "A pair is tested only in the first {group} that it shares. Otherwise one hit could bounce twice."
            ),
        )
    }
}
