//! What is wrong with a slide, in the words of its file or of the screen.

use crate::formats::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SlidePart {
    Moment,
    End,
    Question,
    Title,
    Words,
    Reason,
    Notes,
    Pointer,
    Expectations,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Flaw {
    pub part: SlidePart,
    problem: Problem,
    /// Where the problem speaks of a file.
    on_screen: Option<String>,
}

impl SlidePart {
    pub fn flaw(self, problem: Problem) -> Flaw {
        Flaw {
            part: self,
            problem,
            on_screen: None,
        }
    }

    /// Its key, and what the editor calls it.
    fn names(self) -> [&'static str; 2] {
        match self {
            Self::Moment => ["`at` or `view`", "The slide's moment"],
            Self::End => ["`until`", "Where it stops playing"],
            Self::Question => ["`ask`", "The question"],
            Self::Title => ["`title`", "The title"],
            Self::Words => ["`say`", "The words"],
            Self::Reason => ["`then`", "The reason"],
            Self::Notes => ["`notes`", "The notes"],
            Self::Pointer => ["`point`", "What it points at"],
            Self::Expectations => ["`expect`", "The words"],
        }
    }
}

impl Flaw {
    pub fn shown_as(self, words: String) -> Self {
        Self {
            on_screen: Some(words),
            ..self
        }
    }

    pub fn in_a_file(self) -> Problem {
        self.problem.at(self.part.names()[0])
    }

    pub fn on_screen(&self) -> Problem {
        self.on_screen
            .as_ref()
            .map_or(self.problem.clone(), Problem::new)
            .at(self.part.names()[1])
    }
}
