//! What to export, as the dialog or the command line puts it.

use std::ops::RangeInclusive;

use crate::TICKS_PER_SECOND;
use crate::formats::Theme;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExportOptions {
    pub format: Format,
    pub subject: Subject,
    /// In pixels.
    pub size: [usize; 2],
    /// Whether to draw what a phone or a tablet of that many points shows.
    pub phone: bool,
    pub theme: Theme,
    /// `None` is the moment on show.
    pub span: Option<Span>,
    /// Empties a CSV's answer columns.
    pub blank: bool,
}

impl ExportOptions {
    pub const SIDE: RangeInclusive<usize> = 64..=8192;

    /// Tells the files of one scene apart.
    pub fn name_ending(&self) -> String {
        let part = match self.subject {
            Subject::Window => "",
            Subject::Stage => "-stage",
            Subject::Plot => "-plot",
            Subject::Trace => "-trace",
        };
        let blank = if self.blank && self.format == Format::Csv {
            "-homework"
        } else {
            ""
        };
        format!("{part}{blank}.{}", self.format.extension())
    }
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
    Plot,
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
    pub is_thinned: bool,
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
            is_thinned: false,
        }
    }

    /// A GIF counts time in hundredths of a second, and browsers slow anything under two of those.
    /// So at its true speed it has room for only five frames in six.
    pub fn thinned_for_a_gif(self) -> Self {
        Self {
            is_thinned: self.unit == SpanUnit::Frames
                && self.every == 1
                && self.milliseconds.is_none(),
            ..self
        }
    }

    pub fn count(self) -> u64 {
        let length = self.last - self.first;
        1 + if self.is_thinned {
            (length * 5).saturating_sub(2).div_ceil(6)
        } else {
            length / self.every
        }
    }

    pub fn nth(self, index: u64) -> u64 {
        self.last.min(
            self.first
                + if self.is_thinned {
                    (index * 6 + 2) / 5
                } else {
                    index * self.every
                },
        )
    }

    /// How long a GIF shows each picture.
    pub fn milliseconds_each(self) -> f64 {
        match (self.milliseconds, self.unit) {
            (Some(given), _) => given.into(),
            _ if self.is_thinned => 20.0,
            (_, SpanUnit::Frames) => self.every as f64 * 1000.0 / TICKS_PER_SECOND,
            (_, SpanUnit::Steps) => Self::MILLISECONDS_A_STEP.into(),
            (_, SpanUnit::Slides | SpanUnit::Presses) => 4000.0,
        }
    }
}
