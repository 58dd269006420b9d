//! The `[by_hand]` table of a sweep scene: what was done to sprites that the file does not list.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::sprite_table::{MOST_SPRITES, Reach, SpriteReader, SpriteTable, SpriteWriter};
use crate::formats::{Problem, is_default, within};
use crate::language::t;
use crate::meteors::{Body, FIRST_ADDED, SpriteChanges, SpriteId};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ByHandTable {
    #[serde(skip_serializing_if = "is_default")]
    removed: Vec<SpriteId>,
    /// Of `sprites`.
    ids: Vec<SpriteId>,
    sprites: Vec<SpriteTable>,
}

impl ByHandTable {
    pub fn of(changes: &SpriteChanges, writer: &mut SpriteWriter) -> Self {
        let (ids, removed) = changes.keys().partition(|id| changes[id].is_some());
        let bodies: Vec<Body> = changes.values().flatten().cloned().collect();
        Self {
            removed,
            ids,
            sprites: writer.tables(&bodies),
        }
    }

    pub fn check(self, reader: &mut SpriteReader) -> Result<SpriteChanges, Problem> {
        check_ids(
            &[&self.ids[..], &self.removed].concat(),
            self.sprites.len() + self.removed.len(),
        )?;
        let bodies = reader.bodies(&self.sprites, &Reach::IN_PLAY)?;
        let changed = self.ids.into_iter().zip(bodies.into_iter().map(Some));
        Ok(changed
            .chain(self.removed.into_iter().map(|id| (id, None)))
            .collect())
    }
}

/// Refuses a list that does not give each of so many sprites an id of its own.
pub(super) fn check_ids(ids: &[SpriteId], sprites: usize) -> Result<(), Problem> {
    within(
        t!("scene-file-number-of-sprites"),
        sprites as f64,
        0.0..=MOST_SPRITES as f64,
    )?;
    for &id in ids {
        within("ids", id.into(), 0.0..=f64::from(1000 * FIRST_ADDED))?;
    }
    match ids.len() == sprites && BTreeSet::from_iter(ids).len() == sprites {
        true => Ok(()),
        false => Err(Problem::new(t!("scene-file-an-id-for-each"))),
    }
}
