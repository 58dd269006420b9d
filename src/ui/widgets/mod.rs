//! The parts that every lab is built from.

mod axes;
mod axis;
mod banners;
mod button;
mod chart;
mod form;
mod menus;
mod qr_code;
mod readouts;
mod sheets;
mod slider;
mod time_window;
mod typed_value;

pub(super) use axes::{Axes, PlotView, fit_button};
pub(super) use axis::Axis;
pub(super) use banners::{Brake, alert, progress, warning};
pub(super) use button::{Button, Icon, focus_ring};
pub(super) use chart::{Chart, Series};
pub(super) use form::{
    card, control_row, heading, hint, more, radios, row, seed, switch, wide_button,
};
pub(super) use menus::{carousel, choice, menu, segments, share_out, tabs};
pub(super) use qr_code::Qr;
pub(super) use readouts::{
    announce, counter_tiles, counters, narration, notice, proclaim, pseudocode, pseudocode_height,
};
pub(crate) use sheets::{collect_sheet, tabulate};
pub(super) use slider::{Slider, pointer_on_rail, requested_value};
pub(super) use time_window::TimeWindow;

#[cfg(target_arch = "wasm32")]
pub(crate) use readouts::proclaimed;
