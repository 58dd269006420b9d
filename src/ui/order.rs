//! What to export, as the dialog or the command line puts it.

use std::ops::RangeInclusive;

use crate::files::Theme;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Order {
    pub format: Format,
    pub subject: Subject,
    /// In pixels.
    pub size: [usize; 2],
    pub theme: Theme,
    /// `None` is the moment on show.
    pub span: Option<Span>,
    /// Empties a CSV's answer columns.
    pub blank: bool,
}

impl Order {
    pub const SIDE: RangeInclusive<usize> = 64..=8192;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Png,
    Svg,
    Gif,
    Csv,
}

impl Format {
    pub fn extension(self) -> &'static str {
        ["png", "svg", "gif", "csv"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Subject {
    Window,
    Stage,
    /// The view in the tabbed slot
    Plot,
    /// A row for each event, as CSV
    Trace,
}

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub unit: SpanUnit,
    pub first: u64,
    pub last: u64,
    /// Takes one in so many.
    pub every: u64,
    /// How long a GIF shows each picture, if not as usual.
    pub milliseconds: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SpanUnit {
    Steps,
    /// In a search, expansions.
    Frames,
    /// A lesson's pages.
    Slides,
    /// Presses of PageDown, from a lesson's first page.
    Presses,
}

impl Span {
    pub const MILLISECONDS_A_STEP: u32 = 700;

    pub fn new(unit: SpanUnit, first: u64, last: u64) -> Self {
        Self {
            unit,
            first,
            last,
            every: 1,
            milliseconds: None,
        }
    }
}
