//! Sentences for dealing sprites into bands or cells, and for going through those.

use super::{Narrator, listed, px};
use crate::lab::{Narration, narration, say};
use crate::language::{sentences, t};
use crate::letters::letters;

impl Narrator<'_> {
    pub(crate) fn dealt(&self, sprite: usize) -> Narration {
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

    pub(crate) fn set_aside(&self, sprite: usize) -> Narration {
        narration!("sweep-set-aside", a = letters(sprite), group = self.group())
    }

    pub(crate) fn checked_giant(&self, a: usize, b: usize, apart: bool) -> Narration {
        let [a, b] = [a, b].map(letters);
        say(
            match apart {
                true => t!("sweep-giant-misses", a, b),
                false => t!("sweep-giant-overlaps", a, b, test = self.test()),
            },
            t!("sweep-giant-checks-all", a, group = self.group()),
        )
    }

    pub(crate) fn entered(&self) -> Narration {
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
        let work = self.method.broad.algorithm().work_in_group(count);
        say(
            t!("sweep-entered", group, sprites = listed(&sprites)),
            sentences([work, t!("sweep-other-groups", group)]),
        )
    }

    pub(crate) fn met(&self, a: usize, b: usize) -> Narration {
        let [a, b] = [a, b].map(letters);
        narration!("sweep-met", a, b, group = self.group())
    }

    pub(crate) fn repeated(&self, a: usize, b: usize) -> Narration {
        let [a, b] = [a, b].map(letters);
        narration!("sweep-repeated", a, b, group = self.group())
    }
}
