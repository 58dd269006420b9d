//! A worksheet or a handout as the window's job.

use super::{Handout, Worksheet};
use crate::formats::Problem;
use crate::language::Language;
use crate::shell::Printing;

pub(crate) struct PrintJob {
    pages: Pages,
    /// That in which it began, so that no file changes language halfway.
    language: Language,
}

enum Pages {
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
        let pages = match printing {
            Printing::Worksheet(scene, options) => {
                Pages::Worksheet(Box::new(Worksheet::new(&scene, options)?))
            }
            Printing::Handout(lesson, options) => {
                let mut handout = Handout::new(*lesson, options);
                handout.is_for_the_window = true;
                Pages::Handout(Box::new(handout))
            }
        };
        let language = Language::current();
        Ok(Self { pages, language })
    }

    pub fn progress(&self) -> f32 {
        match &self.pages {
            Pages::Worksheet(worksheet) => worksheet.progress(),
            Pages::Handout(handout) => handout.progress(),
        }
    }

    /// Does a short piece. Returns false once it can be finished.
    pub fn work(&mut self) -> Result<bool, Problem> {
        self.language.speak(|| match &mut self.pages {
            Pages::Worksheet(worksheet) => worksheet.work(),
            Pages::Handout(handout) => handout.work(),
        })
    }

    pub fn finish(self) -> Result<Printed, Problem> {
        self.language.speak(|| match self.pages {
            Pages::Worksheet(worksheet) => worksheet.finish().map(|made| Printed {
                files: vec![("-worksheet.pdf", made.sheet), ("-key.pdf", made.key)],
                warnings: made.warnings,
            }),
            Pages::Handout(handout) => handout.finish().map(|(bytes, _, warning)| Printed {
                files: vec![("-handout.pdf", bytes)],
                warnings: Vec::from_iter(warning),
            }),
        })
    }
}
