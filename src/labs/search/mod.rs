//! The search lab: one to four searches on a map that can be edited and questioned.

#[cfg(feature = "app")]
mod by_hand;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod command;
#[cfg(feature = "app")]
mod edited_query;
mod file;
pub(crate) mod findings;
mod frontier;
mod map;
#[cfg(feature = "app")]
mod model;
#[cfg(feature = "app")]
mod names;
#[cfg(feature = "app")]
mod narration;
#[cfg(feature = "app")]
mod pseudocode;
#[cfg(feature = "app")]
mod quiz;
#[cfg(feature = "app")]
mod race;
#[cfg(feature = "app")]
mod runner;
mod steps;
mod trace;
#[cfg(feature = "app")]
pub(crate) mod view;

use super::Content;
use super::kind::{LabKind, LabScene};
use super::topic::Topic;
use crate::formats::table_of;
use crate::language::phrase;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
pub(crate) use command::{MapFlags, PathCommand, PathFlags, run_command};
pub(crate) use file::moving_ai::read_scen;
pub(crate) use file::options::{MapOptions, Shape};
pub(crate) use file::{SearchScene, is_a_picture};
pub(crate) use map::Map;
#[cfg(feature = "app")]
pub(crate) use narration::{number, number_beside};
pub(crate) use steps::{Query, SEARCH_STEPS, SearchMoment, SearchRun};
#[cfg(feature = "app")]
pub(crate) use view::marks::Look;

pub(super) const KIND: LabKind = LabKind {
    key: "search",
    command: "path",
    title: phrase!("lab-search"),
    has_frames: false,
    takes_pictures: false,
    step_names: &[SEARCH_STEPS],
    topics: &[
        (Topic::Next, phrase!("topic-next")),
        (Topic::F, phrase!("topic-f")),
        (Topic::Improve, phrase!("topic-improve")),
        (Topic::Cheapest, phrase!("topic-cheapest")),
        (Topic::FewerExpansions, phrase!("topic-fewer-expansions")),
        (Topic::Consistent, phrase!("topic-consistent")),
    ],
    read: |mut keys| {
        SearchScene::check(keys.take()?, keys.options, keys.beside, keys.warnings)
            .map(Content::Search)
    },
};

impl LabScene for SearchScene {
    fn kind(&self) -> &'static LabKind {
        &KIND
    }

    fn own_keys(&self) -> toml::Table {
        table_of(self.file())
    }

    fn bytes(&self) -> usize {
        self.map.bytes()
    }

    fn how_it_was_read(&self) -> Option<String> {
        self.summary()
    }

    fn opens_playing(&self) -> bool {
        false
    }

    #[cfg(feature = "app")]
    fn by_hand(&self) -> Result<Box<dyn super::by_hand::ByHand>, crate::formats::Problem> {
        Ok(Box::new(by_hand::SearchByHand::new(self)?))
    }

    #[cfg(feature = "app")]
    fn open(&self, view: &super::view_table::View) -> Box<dyn super::lab::Lab> {
        Box::new(view::SearchLab::new(self, view))
    }
}
