//! Where the user is in a lesson or in practice, for links and the address bar.

use super::Lessons;
use super::practice::Practice;
use crate::documents::{Document, Lesson, Spot};
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use for_the_address::Place;

impl Lessons {
    /// `None` if the slide on show has been changed, so that only its scene can say how it looks.
    pub fn document(&mut self) -> Option<Document> {
        if let Some(trace) = self.practice().and_then(Practice::trace) {
            return Some(trace.source.clone().into());
        }
        let lesson = match &self.open_lesson {
            Some(open) => Lesson::clone(open.lesson()?),
            None => self.own_lesson()?.clone(),
        };
        Some(Document::Lesson(Box::new(lesson), self.spot()?))
    }

    /// `None` if the slide on show has been changed.
    pub fn spot(&mut self) -> Option<Spot> {
        let Some(open_lesson) = &mut self.open_lesson else {
            return Some(Spot::default());
        };
        let page = open_lesson.page;
        match (&mut open_lesson.showing, &open_lesson.preparing) {
            (Some(Ok(showing)), _) => showing.spot(page),
            (_, &Some((_, spot))) => Some(Spot { page, ..spot }),
            _ => Some(Spot::page(page)),
        }
    }
}

#[cfg(any(test, target_arch = "wasm32"))]
mod for_the_address {
    use std::rc::Rc;

    use crate::documents::{Lesson, PracticePlace, Practised, Spot};
    use crate::lessons::Lessons;
    use crate::lessons::practice::Questions;

    pub(crate) enum Place {
        /// Its spot has no moment, since naming a step takes a run.
        Lesson(Rc<Lesson>, Spot),
        Practice(PracticePlace),
    }

    impl Lessons {
        pub fn place(&self) -> Option<Place> {
            let Some((page, _)) = self.pages() else {
                return self.practice_place().map(Place::Practice);
            };
            let spot = Spot {
                is_revealed: self.shown().is_some_and(|shown| shown.is_revealed()),
                ..Spot::page(page)
            };
            Some(Place::Lesson(self.lesson()?.clone(), spot))
        }

        pub fn practice_place(&self) -> Option<PracticePlace> {
            let practice = self.practice()?;
            let practised = match &practice.questions {
                &Questions::Fresh { drill, seed } => Practised::Fresh { drill, seed },
                Questions::Trace(trace) => Practised::ByHand(trace.source.clone().into()),
            };
            Some(PracticePlace {
                practised,
                question: self.open_lesson.as_ref()?.page,
                marks: practice.marks.clone(),
                wrong_picks: practice.wrong_picks.clone(),
            })
        }
    }
}
