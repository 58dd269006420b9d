//! Puts the run's own numbers into a slide's words, and checks those that they rely on.

use super::flaw::{Flaw, SlidePart};
use crate::documents::Slide;
use crate::formats::{Problem, quoted};
use crate::labs::{LabSession, Question};

fn fact(name: &str, part: SlidePart, session: &mut LabSession) -> Result<String, Flaw> {
    let value = session
        .lab
        .model_mut()
        .fact(name.trim(), session.playback.step);
    value.ok_or_else(|| {
        let problem = format!(
            "{} is not a fact that this moment has; docs/lesson-files.md lists them, and `{{{{` writes a plain brace",
            quoted(name)
        );
        part.flaw(Problem::new(problem)).shown_as(format!("{{{name}}} has no value at this moment. For plain braces, type {{{{{name}}}}}."))
    })
}

/// Puts the run's own value in place of each `{fact}`. Doubled braces stand for themselves.
pub(super) fn fill(
    mut rest: &str,
    part: SlidePart,
    session: &mut LabSession,
) -> Result<String, Flaw> {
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
                text += &fact(name, part, session)?;
                after
            }
            (None, _) => {
                let problem = format!(
                    "a `{brace}` has no partner; write `{brace}{brace}` for the brace itself"
                );
                return Err(part.flaw(Problem::new(problem)).shown_as(format!(
                    "braces hold a live number. Type {brace}{brace} for a plain {brace}."
                )));
            }
        };
    }
    Ok((text + rest).trim().into())
}

pub(super) fn check_expectations(
    slide: &Slide,
    question: Option<&Question>,
    session: &mut LabSession,
) -> Result<(), Flaw> {
    let part = SlidePart::Expectations;
    for (name, expected) in &slide.expect {
        let lasting = session
            .lab
            .model_mut()
            .lasting_fact(name.trim(), session.playback.step);
        let actual = match (question, lasting) {
            (Some(question), _) if name == "answer" => {
                question.choices[question.answer].name.clone()
            }
            (_, Some(value)) => value,
            (_, None) => fact(name, part, session)
                .map_err(|flaw| flaw.shown_as("they were written for another moment.".into()))?,
        };
        // 1560 stands for "1,560".
        if ![&*actual, &actual.replace(',', "")].contains(&&**expected) {
            let known = session
                .lab
                .model()
                .facts()
                .iter()
                .find(|(known, _)| known == name);
            let what = known.map_or(name.replace(['.', '_'], " "), |(_, what)| {
                what.text().to_lowercase()
            });
            let on_screen =
                format!("they rely on “{what}” being {expected}, and it is now {actual}.");
            let [name, expected, actual] = [name, expected, &actual].map(|text| quoted(text));
            return Err(part
                .flaw(Problem::new(format!(
                    "{name} should be {expected}, but the run gives {actual}"
                )))
                .shown_as(on_screen));
        }
    }
    Ok(())
}
