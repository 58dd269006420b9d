//! What the user has done to the sprites of one frame, after everything has moved.

use std::collections::BTreeMap;

use super::Body;

/// It stays with a sprite while others come and go. Those of the scene count from 0.
pub(crate) type SpriteId = u32;

/// Sprites that were added by hand count from here, so that no slider makes another with their id.
pub(crate) const FIRST_ADDED: SpriteId = 1_000_000;

/// Each sprite as it was left, or `None` if it was removed. One that is not there yet is added.
pub(crate) type SpriteChanges = BTreeMap<SpriteId, Option<Body>>;
