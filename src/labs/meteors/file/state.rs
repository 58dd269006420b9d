//! The `[state]` of a sweep scene: one frame after everything has moved, and before any bounce.

use serde::{Deserialize, Serialize};

use super::by_hand::check_ids;
use super::count_meteors;
use super::sprite_table::{COORDINATE, Reach, SpriteReader, SpriteTable, SpriteWriter};
use crate::formats::{Problem, is_default, within};
use crate::geometry::{Rect, Vec2};
use crate::language::t;
use crate::meteors::{FLASH_FRAMES, Flash, FlashKind, GameState, Kind, Round, SpriteId};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GameStateTable {
    #[serde(default)]
    pub frame: usize,
    /// How much larger than `[screen]` the field has grown.
    growth: f64,
    /// How many of the seed's random streams have been used.
    streams: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    last_order: Vec<usize>,
    /// Each as left, top, right and bottom.
    #[serde(default, skip_serializing_if = "is_default")]
    fat_boxes: Vec<[f64; 4]>,
    #[serde(default, skip_serializing_if = "is_default")]
    has_moved: bool,
    round: Option<Round>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    flashes: Vec<FlashTable>,
    /// Of `sprites`, unless they count from 0.
    ids: Option<Vec<SpriteId>>,
    sprites: Vec<SpriteTable>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FlashTable {
    kind: FlashKind,
    x: f64,
    y: f64,
    age: u32,
}

impl GameStateTable {
    pub fn of(frame: usize, state: &GameState, writer: &mut SpriteWriter) -> Self {
        let flash = |&Flash { kind, at, age }: &Flash| FlashTable {
            kind,
            x: at.x,
            y: at.y,
            age,
        };
        Self {
            frame,
            growth: state.growth,
            streams: state.streams_used,
            last_order: state.last_order.clone(),
            fat_boxes: (state.fat_boxes.iter())
                .map(|fat| [fat.left, fat.top, fat.right, fat.bottom])
                .collect(),
            has_moved: state.has_moved,
            round: state.round.clone(),
            flashes: state.flashes.iter().map(flash).collect(),
            ids: (0..)
                .zip(&*state.ids)
                .any(|(place, &id)| id != place)
                .then(|| state.ids.to_vec()),
            sprites: writer.tables(&state.bodies),
        }
    }

    pub fn check(self, reader: &mut SpriteReader) -> Result<GameState, Problem> {
        let bodies = reader.bodies(&self.sprites, &Reach::IN_PLAY)?;
        let ids = self
            .ids
            .unwrap_or_else(|| (0..).take(bodies.len()).collect());
        check_ids(&ids, bodies.len())?;
        let is_game = bodies.iter().any(|body| body.kind == Kind::Ship);
        if is_game {
            count_meteors(&bodies)?;
        }
        if self
            .round
            .as_ref()
            .is_some_and(|round| !is_game || !round.is_possible())
        {
            return Err(Problem::new(t!("scene-file-impossible-round")));
        }
        let flash = |flash: &FlashTable| {
            Ok(Flash {
                kind: flash.kind,
                at: Vec2::new(
                    within("flashes.x", flash.x, COORDINATE)?,
                    within("flashes.y", flash.y, COORDINATE)?,
                ),
                age: flash.age.min(FLASH_FRAMES - 1),
            })
        };
        let fat_box = |&[left, top, right, bottom]: &[f64; 4]| {
            let edge = |value: f64, least: f64| within("fat_boxes", value, least..=1e16);
            Ok(Rect {
                left: edge(left, -1e16)?,
                top: edge(top, -1e16)?,
                right: edge(right, left)?,
                bottom: edge(bottom, top)?,
            })
        };
        Ok(GameState {
            fat_boxes: self
                .fat_boxes
                .iter()
                .map(fat_box)
                .collect::<Result<_, Problem>>()?,
            has_moved: self.has_moved,
            bodies,
            ids: ids.into(),
            growth: within("growth", self.growth, 1.0..=1e7)?,
            streams_used: within("streams", self.streams as f64, 0.0..=1e15)? as u64,
            round: is_game.then(|| self.round.unwrap_or_default()),
            flashes: self
                .flashes
                .iter()
                .map(flash)
                .collect::<Result<_, Problem>>()?,
            last_order: self.last_order,
        })
    }
}
