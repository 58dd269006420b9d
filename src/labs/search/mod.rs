//! The search lab: one to four searches on a map that can be edited and questioned.

mod algorithms;
mod by_hand;
mod command;
mod edit;
mod file;
pub(crate) mod findings;
mod frontier;
mod lab;
mod map;
mod model;
mod narration;
mod numbers;
mod options;
mod panes;

mod quiz;
mod race;
mod rounds;
mod rules;
mod runner;
mod setup;
mod steps;
mod trace;
pub(crate) mod view;

use crate::formats::{Problem, table_of};
use crate::lab::by_hand::ByHand;
use crate::lab::{Content, Lab, LabKind, LabScene, OptionKeys, Topic, View};
use crate::language::phrase;
pub(crate) use command::{MapFlags, PathCommand, PathFlags, run_command};
pub(crate) use file::moving_ai::read_scen;
pub(crate) use file::{HTable, SearchScene, as_a_list, has_a_dictionary, is_a_picture};
pub(crate) use lab::SearchLab;
pub(crate) use map::Map;
pub(crate) use narration::{number, number_beside};
pub(crate) use options::SearchOptions;
pub(crate) use steps::{Query, SEARCH_STEPS, SearchMoment, SearchRun};
pub(crate) use view::marks::Look;

pub(crate) const KIND: LabKind = LabKind {
    key: "search",
    command: "path",
    title: phrase!("lab-search"),
    lesson: "astar-by-hand",
    controls: &[
        ("algorithm", phrase!("search-heading-search")),
        ("heuristic", phrase!("search-heading-heuristic")),
        ("ties", phrase!("search-heading-ties")),
        ("revisits", phrase!("search-revisits")),
        ("goal_test", phrase!("search-rule-generate")),
        ("rules", phrase!("search-follow-the-rules-of")),
        ("reopen", phrase!("search-reopen-closed-nodes")),
        ("weight", phrase!("search-weight-on-h")),
    ],
    simple_tab: Some("progress"),
    has_frames: false,
    takes_pictures: false,
    has_editor: false,
    step_names: &[SEARCH_STEPS],
    topics: &[
        (Topic::Next, phrase!("topic-next")),
        (Topic::F, phrase!("topic-f")),
        (Topic::Improve, phrase!("topic-improve")),
        (Topic::Cheapest, phrase!("topic-cheapest")),
        (Topic::FewerExpansions, phrase!("topic-fewer-expansions")),
        (Topic::Consistent, phrase!("topic-consistent")),
    ],
    options: OptionKeys::of::<SearchOptions>(),
    read: |mut keys| {
        SearchScene::check(keys.take()?, keys.options, keys.beside, keys.warnings)
            .map(Content::from)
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

    fn lesson(&self) -> &'static str {
        match self.map {
            Map::Grid(_) => KIND.lesson,
            Map::Waypoints(_) => "five-searches",
        }
    }

    fn opens_playing(&self) -> bool {
        false
    }

    fn wants_a_wide_stage(&self, view: &View) -> bool {
        !view.options::<SearchOptions>().rivals.is_empty()
    }

    fn by_hand(&self) -> Result<Box<dyn ByHand>, Problem> {
        Ok(Box::new(by_hand::SearchByHand::new(self)?))
    }

    fn open(&self, view: &View) -> Box<dyn Lab> {
        Box::new(SearchLab::new(self, view))
    }
}
