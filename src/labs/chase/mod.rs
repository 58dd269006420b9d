//! The chase lab: the policies side by side on one clock, and the steps inside any repath.

mod algorithms;
mod by_hand;
mod command;
mod edge;
mod edit;
pub(crate) mod file;
mod lab;
mod lengths;
mod model;
mod names;

mod notes;
mod options;
mod panes;

mod questions;
mod quiz;
mod scene;
mod setup;
mod snapshot;
mod standings;
pub(crate) mod steps;
mod trace;
mod view;

use super::search::{Map, SEARCH_STEPS};
use crate::formats::{Problem, table_of};
use crate::lab::by_hand::ByHand;
use crate::lab::{Content, Lab, LabKind, LabScene, OptionKeys, Topic, View};
use crate::language::phrase;
pub(crate) use command::{ChaseCommand, ChaseFlags, run_command};
pub(crate) use model::ChaseModel;
pub(crate) use options::ChaseOptions;
pub(crate) use panes::Panes as ChasePanes;
pub(crate) use scene::ChaseScene;
pub(crate) use setup::Setup as ChaseSetup;
pub(crate) use steps::CHASE_STEPS;
pub(crate) use view::{ChaseView, Tools as ChaseTools};

pub(crate) const KIND: LabKind = LabKind {
    key: "chase",
    command: "chase",
    title: phrase!("lab-chase"),
    lesson: "indecisive-monster",
    controls: &[
        ("policy", phrase!("chase-heading-policy")),
        ("timers", phrase!("chase-heading-timers")),
        ("facing", phrase!("chase-heading-facing")),
        ("count", phrase!("chase-monsters")),
        ("period", phrase!("chase-repath-period")),
        ("speed", phrase!("chase-monster-speed")),
        ("spacing", phrase!("chase-node-spacing")),
        ("sight", phrase!("chase-sees")),
        ("charge", phrase!("chase-charges-from")),
    ],
    simple_tab: None,
    has_frames: true,
    takes_pictures: false,
    has_editor: false,
    step_names: &[CHASE_STEPS, SEARCH_STEPS],
    topics: &[
        (Topic::Start, phrase!("topic-start")),
        (Topic::Turn, phrase!("topic-turn")),
        (Topic::Arrive, phrase!("topic-arrive")),
        (Topic::Budget, phrase!("topic-budget")),
        (Topic::SeePast, phrase!("topic-see-past")),
        (Topic::Pays, phrase!("topic-pays")),
    ],
    options: OptionKeys::of::<ChaseOptions>(),
    read: |mut keys| {
        ChaseScene::check(keys.take()?, keys.options, keys.beside, keys.warnings).map(Content::from)
    },
};

impl LabScene for ChaseScene {
    fn kind(&self) -> &'static LabKind {
        &KIND
    }

    fn own_keys(&self) -> toml::Table {
        table_of(self.file())
    }

    fn bytes(&self) -> usize {
        Map::Waypoints(self.setup.level.graph.clone()).bytes()
    }

    fn frame(&self) -> u64 {
        self.state.as_ref().map_or(0, |state| state.chase.ticks())
    }

    fn has_history(&self) -> bool {
        self.history().is_some()
    }

    fn opens_playing(&self) -> bool {
        true
    }

    fn at_its_start(&self) -> Option<Content> {
        Some(Content::from(Self {
            state: None,
            ..self.clone()
        }))
    }

    fn wants_a_wide_stage(&self, view: &View) -> bool {
        let options: ChaseOptions = view.options();
        options.compare.len() > 1 || options.close_up
    }

    fn by_hand(&self) -> Result<Box<dyn ByHand>, Problem> {
        Ok(Box::new(by_hand::ChaseByHand::new(self)?))
    }

    fn open(&self, _view: &View) -> Box<dyn Lab> {
        Box::new(lab::ChaseLab::new(self))
    }
}
