//! Runs a slide ahead of time, to learn its moments, fill in its words and find its answer.

use std::time::Duration;

use web_time::Instant;

use crate::documents::{Slide, Until};
use crate::formats::{Problem, key_of, quoted};
use crate::geometry::Rect;
use crate::kit::theme::DARK;
use crate::labs::{LabSession, Panel, Question};
use crate::replay::Moment;

/// How long one slide may take to set up.
const PATIENCE: Duration = Duration::from_secs(10);

const SLICE: Duration = Duration::from_millis(8);

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PreparedSlide {
    pub title: String,
    pub say: String,
    pub notes: String,
    /// Where the slide opens, and where it comes to rest. It plays from one to the other.
    pub(crate) start: Moment,
    pub(crate) end: Moment,
    pub(crate) question: Option<Question>,
    pub(crate) pointer: Option<Pointer>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pointer {
    /// Something on the stage, with its name.
    Place(String, Rect),
    /// A counter, the lit line or the plot.
    Landmark(String),
}

/// The job that makes a [`PreparedSlide`].
pub(super) struct SlidePreparation {
    pub slide: Slide,
    pub session: LabSession,
    leg: Leg,
    prepared: PreparedSlide,
    spent: Duration,
}

/// Where the lab is heading.
#[derive(Clone, Copy)]
enum Leg {
    Start,
    End,
    Answer,
    Rest,
    /// The slide comes up in this same lab.
    BackToStart,
}

impl SlidePreparation {
    pub fn new(slide: Slide) -> Self {
        Self {
            session: LabSession::new(&slide.scene, false),
            slide,
            leg: Leg::Start,
            prepared: PreparedSlide::default(),
            spent: Duration::ZERO,
        }
    }

    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        let share = self.session.job().map_or(1.0, |job| job.share);
        (self.leg as u8 as f32 + share) / 5.0
    }

    /// Does a slice, and returns the slide once it is whole.
    pub fn work(&mut self) -> Result<Option<PreparedSlide>, Problem> {
        let (began, key) = (
            Instant::now(),
            ["`at` or `view`", "`until`", "`ask`", "`ask`", "`until`"][self.leg as usize],
        );
        let has_arrived = self.session.settle_within(SLICE);
        self.spent += began.elapsed();
        self.session
            .problem
            .take()
            .map_or(Ok(()), |problem| Err(problem.at(key)))?;
        if !has_arrived {
            let too_slow = Problem::new(format!(
                "this moment takes over {} s to reach",
                PATIENCE.as_secs()
            ));
            return if self.spent > PATIENCE {
                Err(too_slow.at(key))
            } else {
                Ok(None)
            };
        }
        self.spent = Duration::ZERO;
        self.leg = match self.leg {
            Leg::Start => self.at_start()?,
            Leg::End => self.at_end()?,
            Leg::Answer => self.at_answer()?,
            Leg::Rest => self.at_rest()?,
            Leg::BackToStart => {
                self.session.lab.model_mut().forget_future();
                return Ok(Some(std::mem::take(&mut self.prepared)));
            }
        };
        Ok(None)
    }

    fn at_start(&mut self) -> Result<Leg, Problem> {
        let start = self.session.moment();
        match self.slide.until {
            Some(Until::Frame(frame)) if frame <= start.frame => {
                return Err(Problem::new(format!(
                    "`until`: frame {frame} is not after frame {}",
                    start.frame
                )));
            }
            Some(Until::Frame(frame)) => self.session.head_for_moment(Moment { frame, step: 0 }),
            Some(Until::Step(stop)) => self.session.head_for(start, stop),
            None => {}
        }
        self.prepared.start = start;
        Ok(Leg::End)
    }

    fn at_end(&mut self) -> Result<Leg, Problem> {
        let end = self.session.moment();
        let question = self
            .slide
            .ask
            .map(|topic| self.session.lab.model_mut().ask(topic, end.step))
            .transpose()
            .map_err(|problem| problem.at("`ask`"))?;
        question
            .iter()
            .for_each(|question| self.session.head_for_moment(question.shown_at));
        self.prepared.end = question.as_ref().map_or(end, |question| question.asked_at);
        self.prepared.question = question;
        Ok(Leg::Answer)
    }

    /// Speaker notes and expectations may speak of the answer.
    fn at_answer(&mut self) -> Result<Leg, Problem> {
        let Self {
            slide,
            session,
            prepared,
            ..
        } = self;
        if let Some(question) = prepared
            .question
            .as_mut()
            .filter(|_| !slide.then.is_empty())
        {
            question.reason = fill(&slide.then, session).map_err(|why| why.at("`then`"))?;
        }
        prepared.notes = fill(&slide.notes, session).map_err(|why| why.at("`notes`"))?;
        check_expectations(slide, prepared.question.as_ref(), session)
            .map_err(|why| why.at("`expect`"))?;
        session.head_for_moment(prepared.end);
        Ok(Leg::Rest)
    }

    fn at_rest(&mut self) -> Result<Leg, Problem> {
        let Self {
            slide,
            session,
            prepared,
            ..
        } = self;
        let pointer = slide.point.as_ref().map(|name| find(name, slide, session));
        prepared.title = fill(&slide.title, session).map_err(|why| why.at("`title`"))?;
        prepared.say = fill(&slide.say, session).map_err(|why| why.at("`say`"))?;
        prepared.pointer = pointer.transpose().map_err(|why| why.at("`point`"))?;
        prepared.start = match slide.until {
            Some(_) => prepared.start.min(prepared.end),
            None => prepared.end,
        };
        session.head_for_moment(prepared.start);
        Ok(Leg::BackToStart)
    }
}

impl PreparedSlide {
    pub fn of(slide: &Slide) -> Result<Self, Problem> {
        let mut preparation = SlidePreparation::new(slide.clone());
        loop {
            if let Some(prepared) = preparation.work()? {
                return Ok(prepared);
            }
        }
    }

    /// The question, its choices, and its answer with the reason.
    pub fn question_in_words(&self) -> Option<(&str, Vec<String>, String)> {
        let question = self.question.as_ref()?;
        let choices = question
            .choices
            .iter()
            .map(|choice| format!("{}: {}", choice.letter, choice.text));
        let choices: Vec<String> = choices.collect();
        let answer = format!("{}. {}", choices[question.answer], question.reason);
        Some((&question.prompt, choices, answer))
    }
}

fn fact(name: &str, session: &mut LabSession) -> Result<String, Problem> {
    let value = session
        .lab
        .model_mut()
        .fact(name.trim(), session.playback.step);
    value.ok_or_else(|| {
        Problem::new(format!(
            "{} is not a fact that this moment has; docs/lesson-files.md lists them, and `{{{{` writes a plain brace",
            quoted(name)
        ))
    })
}

/// Puts the run's own value in place of each `{fact}`. Doubled braces stand for themselves.
fn fill(mut rest: &str, session: &mut LabSession) -> Result<String, Problem> {
    let mut text = String::new();
    while let Some(at) = rest.find(['{', '}']) {
        let (brace, after) = rest[at..].split_at(1);
        text += &rest[..at];
        rest = match (after.strip_prefix(brace), after.split_once('}')) {
            (Some(after), _) => {
                text += brace;
                after
            }
            (None, Some((name, after))) if brace == "{" => {
                text += &fact(name, session)?;
                after
            }
            (None, _) => {
                return Err(Problem::new(format!(
                    "a `{brace}` has no partner; write `{brace}{brace}` for the brace itself"
                )));
            }
        };
    }
    Ok(text + rest)
}

fn check_expectations(
    slide: &Slide,
    question: Option<&Question>,
    session: &mut LabSession,
) -> Result<(), Problem> {
    for (name, expected) in &slide.expect {
        let actual = match question {
            Some(question) if name == "answer" => question.choices[question.answer].name.clone(),
            _ => match session
                .lab
                .model_mut()
                .lasting_fact(name.trim(), session.playback.step)
            {
                Some(value) => value,
                None => fact(name, session)?,
            },
        };
        // 1560 stands for "1,560".
        if ![&*actual, &actual.replace(',', "")].contains(&&**expected) {
            let [name, expected, actual] = [name, expected, &actual].map(|text| quoted(text));
            return Err(Problem::new(format!(
                "{name} should be {expected}, but the run gives {actual}"
            )));
        }
    }
    Ok(())
}

fn find(name: &str, slide: &Slide, session: &mut LabSession) -> Result<Pointer, Problem> {
    let counters = session
        .readout(&DARK)
        .counters
        .into_iter()
        .filter(|counter| !slide.hide.contains(&counter.term))
        .map(|counter| (Panel::Counters, key_of(counter.term)));
    let landmarks = counters.chain([(Panel::Code, "code".into()), (Panel::Plot, "plot".into())]);
    let shown: Vec<String> = landmarks
        .filter(|(panel, _)| slide.show.contains(panel))
        .map(|(_, name)| name)
        .collect();
    if shown.iter().any(|known| known == name) {
        return Ok(Pointer::Landmark(name.into()));
    }
    session
        .lab
        .model_mut()
        .place_of(name)
        .map(|place| Pointer::Place(name.into(), place))
        .ok_or_else(|| {
            let known = shown.into_iter().chain(["something on the stage".into()]);
            Problem::not_one_of(name, "thing that this slide shows", known)
        })
}
