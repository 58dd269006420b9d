//! The two levels of time: frames of a simulation, and steps inside one frame.

mod place;
mod playback;
mod recording;
mod seek_job;
mod simulation;
mod step_ref;
mod stretch;
mod timeline;

pub(crate) use place::Place;
pub(crate) use playback::{Command, Direction, Mode, Playback, Tape, Unit};
pub(crate) use recording::{NoSuchStep, Outline, Phase, Recording, Stepped, Steps, Watcher};
pub(crate) use seek_job::{Approach, Moment, Progress};
pub(crate) use simulation::Simulation;
pub(crate) use step_ref::{Named, Stop, step_names};
pub(crate) use timeline::Timeline;
