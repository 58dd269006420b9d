//! The two levels of time: frames of a simulation, and steps inside one frame.

mod pane_slots;
mod place;
mod playback;
mod recording;
mod seek_job;
mod simulation;
mod stamped;
mod step_ref;
mod stretch;
mod timeline;
mod undo;

pub(crate) use pane_slots::PaneSlots;
pub(crate) use place::Place;
pub(crate) use playback::{Command, Direction, Mode, Playable, Playback, Unit};
pub(crate) use recording::{Outline, Phase, Recording, Stepped, Steps, Watcher};
pub(crate) use seek_job::{Moment, Progress, SeekJob};
pub(crate) use simulation::Simulation;
pub(crate) use stamped::{EditKind, Stamped, Stamps};
pub(crate) use step_ref::{Named, StepRef, step_names};
pub(crate) use timeline::Timeline;
pub(crate) use undo::UndoStack;
