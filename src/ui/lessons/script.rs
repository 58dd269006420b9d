//! Runs a slide ahead of time, to learn its moments, fill in its words and find its answer.

use std::time::Duration;

use crate::files::{Panel, Problem, Slide, Until, quoted};
use crate::geometry::Rect;
use crate::replay::{Moment, Stop};
use crate::ui::question::Question;
use crate::ui::station::Station;
use crate::ui::theme::DARK;

/// A slide is set up while the room waits.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Script {
    pub title: String,
    pub say: String,
    pub notes: String,
    /// Where the slide opens, and where it comes to rest. It plays from one to the other.
    pub(in crate::ui) start: Moment,
    pub(in crate::ui) end: Moment,
    pub(in crate::ui) question: Option<Question>,
    pub(in crate::ui) pointer: Option<Pointer>,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) enum Pointer {
    /// Something on the stage, with its name.
    Place(String, Rect),
    /// A counter, the lit line or the plot.
    Landmark(String),
}

impl Script {
    pub fn of(slide: &Slide) -> Result<Self, Problem> {
        let mut station = Station::new(&slide.scene, false);
        station
            .problem
            .take()
            .map_or(Ok(()), |problem| Err(problem.at("`at` or `view`")))?;
        let start = settle(&mut station).map_err(|problem| problem.at("`at`"))?;
        match slide.until {
            Some(Until::Frame(frame)) if frame <= start.frame => {
                return Err(Problem::new(format!(
                    "`until`: frame {frame} is not after frame {}",
                    start.frame
                )));
            }
            Some(Until::Frame(frame)) => {
                station.head_for(Moment { frame, step: 0 }, Stop::Number(0))
            }
            Some(Until::Step(stop)) => station.head_for(start, stop),
            None => {}
        }
        let mut end = settle(&mut station).map_err(|problem| problem.at("`until`"))?;
        let question = slide.ask.map(|topic| station.lab.ask(topic, end.step));
        let mut question = question
            .transpose()
            .map_err(|problem| problem.at("`ask`"))?;
        if let Some(question) = &mut question {
            end = question.asked_at;
            go_to(&mut station, question.shown_at)?;
            if !slide.then.is_empty() {
                question.reason =
                    fill(&slide.then, &mut station).map_err(|why| why.at("`then`"))?;
            }
        }
        // Speaker notes and expectations may speak of the answer.
        let notes = fill(&slide.notes, &mut station).map_err(|why| why.at("`notes`"))?;
        check_expectations(slide, question.as_ref(), &mut station)
            .map_err(|why| why.at("`expect`"))?;
        go_to(&mut station, end)?;
        let pointer = slide
            .point
            .as_ref()
            .map(|name| find(name, slide, &mut station));
        Ok(Self {
            title: fill(&slide.title, &mut station).map_err(|why| why.at("`title`"))?,
            say: fill(&slide.say, &mut station).map_err(|why| why.at("`say`"))?,
            notes,
            start: if slide.until.is_some() {
                start.min(end)
            } else {
                end
            },
            end,
            pointer: pointer.transpose().map_err(|why| why.at("`point`"))?,
            question,
        })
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

fn settle(station: &mut Station) -> Result<Moment, Problem> {
    if !station.settle_within(PATIENCE) {
        return Err(Problem::new(format!(
            "this moment takes over {} s to reach",
            PATIENCE.as_secs()
        )));
    }
    station.problem.take().map_or(Ok(station.moment()), Err)
}

pub(super) fn go_to(station: &mut Station, moment: Moment) -> Result<Moment, Problem> {
    station.head_for(moment, Stop::Number(moment.step));
    settle(station)
}

fn fact(name: &str, station: &mut Station) -> Result<String, Problem> {
    let value = station.lab.fact(name.trim(), station.playback.step);
    value.ok_or_else(|| {
        Problem::new(format!(
            "{} is not a fact that this moment has; docs/lesson-files.md lists them, and `{{{{` writes a plain brace",
            quoted(name)
        ))
    })
}

/// Puts the run's own value in place of each `{fact}`. Doubled braces stand for themselves.
fn fill(mut rest: &str, station: &mut Station) -> Result<String, Problem> {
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
                text += &fact(name, station)?;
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
    station: &mut Station,
) -> Result<(), Problem> {
    for (name, expected) in &slide.expect {
        let actual = match question {
            Some(question) if name == "answer" => question.choices[question.answer].text.clone(),
            _ => fact(name, station)?,
        };
        // "Yes" stands for "Yes: the scan stops", and 1560 for "1,560".
        let spellings = [
            &*actual,
            &actual.replace(',', ""),
            actual.split(':').next().unwrap_or_default(),
        ];
        if !spellings.contains(&&**expected) {
            let [name, expected, actual] = [name, expected, &actual].map(|text| quoted(text));
            return Err(Problem::new(format!(
                "{name} should be {expected}, but the run gives {actual}"
            )));
        }
    }
    Ok(())
}

fn find(name: &str, slide: &Slide, station: &mut Station) -> Result<Pointer, Problem> {
    let counters = station
        .readout(&DARK)
        .counters
        .into_iter()
        .filter(|counter| !slide.hide.contains(&counter.term))
        .map(|counter| (Panel::Counters, counter.label));
    let landmarks = counters.chain([(Panel::Code, "code".into()), (Panel::Plot, "plot".into())]);
    let shown: Vec<String> = landmarks
        .filter(|(panel, _)| slide.show.contains(panel))
        .map(|(_, name)| name)
        .collect();
    if shown.iter().any(|known| known == name) {
        return Ok(Pointer::Landmark(name.into()));
    }
    station
        .lab
        .place_of(name)
        .map(|place| Pointer::Place(name.into(), place))
        .ok_or_else(|| {
            let known = shown.into_iter().chain(["something on the stage".into()]);
            Problem::not_one_of(name, "thing that this slide shows", known)
        })
}
