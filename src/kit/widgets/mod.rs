//! The parts that every lab is built from.

mod announcements;
mod axes;
mod axis;
mod banners;
mod button;
mod chart;
mod code_editor;
mod form;
mod menus;
mod qr_code;

mod slider;
mod table;
mod text_field;
mod time_window;
mod typed_value;

#[cfg(target_arch = "wasm32")]
pub(crate) use announcements::proclaimed;
pub(crate) use announcements::{announce, notice, proclaim};
pub(crate) use axes::{Axes, PlotView, fit_button};
pub(crate) use axis::Axis;
pub(crate) use banners::{alert, progress, warning};
pub(crate) use button::{Button, Icon, focus_ring};
pub(crate) use chart::{Chart, Series};
pub(crate) use code_editor::CodeEditor;
pub(crate) use form::{
    card, control_row, folded, heading, hint, more, one_of, radios, row, seed, switch, switch_in,
    unfold, wide_button,
};
pub(crate) use menus::{Entry, carousel, choice, menu, pick, popup, segments, share_out, tabs};
pub(crate) use qr_code::Qr;

pub(crate) use slider::{Slider, pointer_on_rail, requested_value};
pub(crate) use table::{Columns, Table};
pub(crate) use text_field::TextField;
pub(crate) use time_window::TimeWindow;
pub(crate) use typed_value::read as typed_number;
