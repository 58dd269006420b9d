//! A worksheet or a handout as the window's job.

use super::{Handout, Worksheet};
use crate::formats::Problem;
use crate::shell::Printing;

pub(crate) enum PrintJob {
    Worksheet(Box<Worksheet>),
    Handout(Box<Handout>),
}

pub(crate) struct Printed {
    /// Each with the end of its name.
    pub files: Vec<(&'static str, Vec<u8>)>,
    pub warnings: Vec<String>,
}

impl PrintJob {
    pub fn new(printing: Printing) -> Result<Self, Problem> {
        Ok(match printing {
            Printing::Worksheet(scene, options) => {
                Self::Worksheet(Box::new(Worksheet::new(&scene, options)?))
            }
            Printing::Handout(lesson, options) => {
                let mut handout = Handout::new(*lesson, options);
                handout.is_for_the_window = true;
                Self::Handout(Box::new(handout))
            }
        })
    }

    pub fn progress(&self) -> f32 {
        match self {
            Self::Worksheet(worksheet) => worksheet.progress(),
            Self::Handout(handout) => handout.progress(),
        }
    }

    /// Does a short piece. Returns false once it can be finished.
    pub fn work(&mut self) -> Result<bool, Problem> {
        match self {
            Self::Worksheet(worksheet) => worksheet.work(),
            Self::Handout(handout) => handout.work(),
        }
    }

    pub fn finish(self) -> Result<Printed, Problem> {
        match self {
            Self::Worksheet(worksheet) => worksheet.finish().map(|made| Printed {
                files: vec![("-worksheet.pdf", made.sheet), ("-key.pdf", made.key)],
                warnings: made.warnings,
            }),
            Self::Handout(handout) => handout.finish().map(|(bytes, _, warning)| Printed {
                files: vec![("-handout.pdf", bytes)],
                warnings: Vec::from_iter(warning),
            }),
        }
    }
}
