//! Following a switch of language, without losing the place or what was tried there.

use super::Lessons;
use super::by_hand::TraceByHand;
use super::open_lesson::Source;
use super::practice::Questions;
use super::prepared::SlidePreparation;
use super::shown_slide::ShownSlide;
use crate::documents::{Lesson, Spot};

impl Lessons {
    /// Call it once the current language has changed.
    pub fn reword(&mut self) {
        if let Some(editor) = &mut self.editor {
            editor.forget_previews();
        }
        let set_aside = self
            .own
            .iter_mut()
            .flat_map(|own| own.set_aside.values_mut());
        set_aside.for_each(ShownSlide::reword);
        let Some(open_lesson) = &mut self.open_lesson else {
            return;
        };
        open_lesson.source.reword();
        let page = open_lesson.page;
        match (&mut open_lesson.showing, &open_lesson.preparing) {
            (Some(Ok(showing)), _) => {
                if let Some(slide) = open_lesson.source.slide(page) {
                    showing.session.title.clone_from(&slide.scene.title);
                    showing.slide = slide;
                }
                showing.reword();
            }
            (_, &Some((_, spot))) => self.go_to(spot),
            (Some(Err(_)), None) => self.go_to(Spot::page(page)),
            (None, None) => {}
        }
    }
}

impl Source {
    fn reword(&mut self) {
        match self {
            Self::Lesson(lesson) => {
                if let Some(built_in) = lesson.name.and_then(Lesson::find) {
                    *lesson = built_in.clone().into();
                }
            }
            Self::Practice(practice) => {
                if let Questions::Trace(trace) = &mut practice.questions
                    && let Ok(reworded) = TraceByHand::new(&trace.source)
                {
                    **trace = reworded;
                }
            }
        }
    }
}

impl ShownSlide {
    /// The words come from a second lab, so the one on show is left as it is.
    fn reword(&mut self) {
        let preparation = SlidePreparation::new(self.slide.clone()).lenient(true);
        if let Ok(prepared) = preparation.finish() {
            self.prepared = prepared;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::documents::{Drill, Slide};
    use crate::lab::Topic;
    use crate::labs::presets;
    use crate::language::Language;
    use crate::lessons::practice::Practice;
    use crate::lessons::{PreparedSlide, slide_of};
    use crate::replay::{Command, Direction, Unit};

    /// Answers, steps on and switches to Korean. Returns the slide as it then reads.
    fn reworded(open: impl Fn(&mut Lessons)) -> PreparedSlide {
        let [mut lessons, mut korean_all_along] = [(); 2].map(|()| Lessons::default());
        let answer = |lessons: &mut Lessons| {
            open(lessons);
            lessons.finish_preparing();
            lessons.vote_for(0);
            lessons.finish_preparing();
            let session = lessons.session().unwrap();
            session.apply(Command::Move(Unit::Step, Direction::Back));
            lessons.finish_preparing();
        };
        let state = |lessons: &Lessons| {
            let showing = lessons.shown().unwrap();
            (
                (lessons.title().to_owned(), showing.prepared.clone()),
                (showing.session.moment(), showing.is_as_prepared()),
                showing.state.clone(),
                lessons.practice().map(Practice::score),
            )
        };
        answer(&mut lessons);
        Language::of_tag("ko").unwrap().speak(|| {
            lessons.reword();
            answer(&mut korean_all_along);
            assert_eq!(state(&lessons), state(&korean_all_along));
        });
        lessons.shown().unwrap().prepared.clone()
    }

    #[test]
    fn practice_keeps_its_moment_its_vote_and_its_score() {
        let fresh = reworded(|lessons| lessons.practise(Drill::Sweep, 1));
        assert!(!fresh.say.is_ascii());
        let scene = presets::find("romania").unwrap();
        reworded(|lessons| lessons.trace_by_hand(scene).unwrap());
    }

    #[test]
    fn a_built_in_lesson_stays_at_its_answered_question() {
        reworded(|lessons| {
            let lesson = Lesson::find("astar-by-hand").unwrap();
            let index = lesson.slides.iter().position(|slide| slide.ask.is_some());
            lessons.give(Some(lesson), Spot::page(index.unwrap() + 1));
        });
    }

    #[test]
    fn a_lesson_of_ones_own_keeps_its_words() {
        let mut lesson = Lesson::empty("Week 1");
        lesson.slides.push(Slide {
            say: "{sprites} sprites".into(),
            ask: Some(Topic::Checks),
            ..slide_of(presets::find("eight-sprites").unwrap().clone())
        });
        let prepared = reworded(|lessons| lessons.open(lesson.clone(), Spot::page(1)));
        assert_eq!(prepared.say, "8 sprites");
    }
}
