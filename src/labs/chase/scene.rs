//! A setup, and perhaps the state of one frame.

use std::sync::Arc;

use super::file::ChaseStateTable;
use super::setup::Setup;
use super::steps::ObservedChase;
use crate::chase::{Input, Level};
use crate::replay::{Simulation, Timeline};
use crate::search::Sketch;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChaseScene {
    pub setup: Setup,
    /// A frame to open at in place of the first.
    pub state: Option<Box<ObservedChase>>,
}

impl From<Setup> for ChaseScene {
    fn from(setup: Setup) -> Self {
        Self { setup, state: None }
    }
}

impl ChaseScene {
    /// `setup` at the frame that `input` begins, exactly as a file would hold it.
    pub fn at(mut setup: Setup, before: &ObservedChase, input: &Input) -> Self {
        let state = begun(before, input);
        let table = ChaseStateTable::of(&state);
        setup.level = in_order(&setup.level);
        let level = Some(in_order(state.chase.level())).filter(|level| *level != setup.level);
        let first = begun(&setup.first_chase(), &setup.first_input());
        if level.is_none() && table == ChaseStateTable::of(&first) {
            return setup.into();
        }
        let saved = table.check(level.as_ref().unwrap_or(&setup.level), input);
        Self {
            setup,
            state: Some(Box::new(saved.unwrap_or(state))),
        }
    }

    /// [`Setup::afresh`], with a target that has left its route where the saved frame has it.
    pub fn afresh(&self) -> Setup {
        let saved = self.state.as_ref().map(|state| &state.chase);
        let moved = saved.filter(|chase| chase.route_began().is_none());
        let mut setup = self.setup.clone();
        setup.placed_target = moved.map(|chase| chase.target()).or(setup.placed_target);
        setup.afresh()
    }

    /// The chase as the scene opens, and the input of that frame.
    pub fn opening(&self) -> (ObservedChase, Input) {
        match self.state.as_deref() {
            Some(state) => (state.clone(), self.setup.quiet_input()),
            None => (self.setup.first_chase(), self.setup.first_input()),
        }
    }

    /// The frames before a saved one, if playing them again is quick and leads to the same state.
    pub fn history(&self) -> Option<Timeline<ObservedChase, Setup>> {
        let setup = &self.setup;
        let state = self
            .state
            .as_deref()
            .filter(|state| **state.chase.level() == setup.level)?;
        let frame = usize::try_from(state.chase.ticks()).ok()?;
        let timeline = Timeline::replayed(
            setup.clone(),
            setup.first_chase(),
            &setup.first_input(),
            frame,
        )?;
        let reached = begun(timeline.before(), timeline.input());
        ChaseStateTable::of(state)
            .agrees_with(&ChaseStateTable::of(&reached))
            .then_some(timeline)
    }
}

fn begun(before: &ObservedChase, input: &Input) -> ObservedChase {
    let mut observed = before.clone();
    observed.begin(input);
    observed
}

/// With its edges by their ends, and not as they were drawn.
fn in_order(level: &Level) -> Level {
    Level {
        sketch: Arc::new(Sketch::of(&level.sketch.graph())),
        ..level.clone()
    }
}
