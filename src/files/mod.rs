//! Scenes, maps, lessons and links: bytes in, checked values out, and back. The caller does the
//! reading from disk.

mod chase_scene;
mod chase_state;
mod document;
mod game_state;
mod graph_table;
mod lesson;
mod lesson_text;
mod level_table;
mod limits;
pub(crate) mod link;
mod meteor_scene;
mod moving_ai;
mod numbered_slides;
pub(crate) mod png_picture;
mod practice_place;
mod preferences;
#[cfg(test)]
mod preset_claims;
pub(crate) mod presets;
mod problem;
mod released;
mod scene;
mod search_scene;
mod slide;
mod sprite_table;
mod table;
mod term;
#[cfg(test)]
mod tests;
mod text;
mod text_grid;
mod toml_text;
mod view;

pub(crate) use chase_scene::{ChaseScene, PERIOD, SPEED};
pub(crate) use document::{Document, MOST_MEGABYTES, Spot, check_file_size, no_files};
pub(crate) use lesson::{Lesson, slide_name};

pub(crate) use limits::MOST_CHARACTERS;
pub(crate) use meteor_scene::MeteorScene;
pub(crate) use moving_ai::{ScenQuery, read_scen};
pub(crate) use practice_place::{Drill, PracticePlace};
pub(crate) use preferences::{Preferences, Theme};
pub(crate) use problem::{Problem, quoted, within};
pub(crate) use scene::{Content, ReadBeside, Scene};
pub(crate) use search_scene::SearchScene;
pub(crate) use slide::{Panel, Slide, Topic, Until, from_key, key_of};
pub(crate) use sprite_table::MOST_SPRITES;
pub(crate) use term::Term;
pub(crate) use view::{Aim, GrowthChoices, LAST_FRAME, View};
