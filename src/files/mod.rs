//! Scenes and maps: bytes in, checked values out. The caller does the reading from disk.

mod chase_scene;
mod graph_table;
mod meteor_scene;
mod moving_ai;
mod png_picture;
#[cfg(test)]
mod preset_claims;
pub(crate) mod presets;
mod problem;
mod scene;
mod search_scene;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod text_grid;

pub(crate) use chase_scene::{ChaseScene, PERIOD, SPEED};
pub(crate) use meteor_scene::{MOST_SPRITES, MeteorScene};
pub(crate) use moving_ai::{ScenQuery, read_scen};
pub(crate) use png_picture::read as read_picture;
pub(crate) use problem::{Problem, within};
pub(crate) use scene::{Content, Scene, View};
pub(crate) use search_scene::SearchScene;
