//! The parts that every lab is built from.

mod button;
mod chart;
mod form;
mod readouts;
mod slider;
mod time_window;

pub(super) use button::{Button, Icon, focus_ring, tabs};
pub(super) use chart::{Axis, Chart, Series};
pub(super) use form::{card, heading, hint, more, radios, seed, switch, wide_button};
pub(super) use readouts::{counters, narration, notice, pseudocode, pseudocode_height};
pub(super) use slider::{Slider, requested_value};
pub(super) use time_window::TimeWindow;
