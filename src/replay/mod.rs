//! The two levels of time: frames of a simulation, and steps inside one frame.

mod approach;
mod chase_frame;
mod chase_notes;
mod map;
mod meteor_frame;
mod place;
mod playback;
mod recording;
mod search_run;
mod sheet;
mod simulation;
mod stop;
mod stretch;
mod survey;
#[cfg(test)]
mod tests;
mod timeline;
mod traces;

pub(crate) use approach::{Approach, Moment, Progress};
pub(crate) use chase_frame::{ChaseFrame, ChaseMoment, ChaseSummary, Pursuit, Sample, Stride};
pub(crate) use chase_notes::{Event, Notes};
pub(crate) use map::Map;
pub(crate) use meteor_frame::{FrameSummary, MeteorFrame, MeteorMoment};
pub(crate) use place::Place;
pub(crate) use playback::{Command, Direction, Mode, Playback, Tape, Unit};
pub(crate) use recording::{NoSuchStep, Outline, Phase, Recording, Steps};
pub(crate) use search_run::{Query, SearchMoment, SearchRun};
pub(crate) use sheet::{Cell, Row, Sheet, row};
pub(crate) use simulation::Simulation;
pub(crate) use stop::{CHASE_STEPS, METEOR_STEPS, SEARCH_STEPS, Stop};
pub(crate) use survey::{Findings, Survey};
pub(crate) use timeline::Timeline;
pub(crate) use traces::Trace;
