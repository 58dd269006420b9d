//! Puts the run's own numbers into a slide's words, and checks those that they rely on.

use super::flaw::{Flaw, SlidePart};
use crate::documents::Slide;
use crate::formats::{Problem, quoted};
use crate::labs::{LabSession, Question};
use crate::language::{fit_particles, t};

fn fact(name: &str, part: SlidePart, session: &mut LabSession) -> Result<String, Flaw> {
    let value = session
        .lab
        .model_mut()
        .fact(name.trim(), session.playback.step);
    value.ok_or_else(|| {
        let problem = Problem::new(t!("lesson-no-such-fact", name = quoted(name)));
        part.flaw(problem)
            .shown_as(t!("lesson-no-such-fact.on-screen", name))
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
                let flaw = part.flaw(Problem::new(t!("lesson-lone-brace", brace)));
                return Err(flaw.shown_as(t!("lesson-lone-brace.on-screen", brace)));
            }
        };
    }
    Ok(fit_particles((text + rest).trim().into()))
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
                .map_err(|flaw| flaw.shown_as(t!("lesson-words-for-another-moment").into()))?,
        };
        // 1560 stands for "1,560".
        if ![&*actual, &actual.replace(',', "")].contains(&&**expected) {
            let what = described(name, session);
            let on_screen = t!("lesson-unexpected-fact.on-screen", what, expected, actual);
            let [name, expected, actual] = [name, expected, &actual].map(|text| quoted(text));
            let problem = Problem::new(t!("lesson-unexpected-fact", name, expected, actual));
            return Err(part.flaw(problem).shown_as(on_screen));
        }
    }
    Ok(())
}

/// A fact as the editor's list calls it, for quoting in a sentence.
fn described(name: &str, session: &LabSession) -> String {
    let mut facts = session.lab.model().facts().iter();
    match facts.find(|&&(known, _)| known == name) {
        Some((_, what)) => without_its_capital(what.text()),
        None => name.replace(['.', '_'], " "),
    }
}

fn without_its_capital(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_lowercase);
    first.chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labs::presets;

    #[test]
    fn a_particle_takes_the_form_that_fits_the_fact_before_it() {
        let mut session = LabSession::new(presets::find("eight-sprites").unwrap(), false);
        let text = "{sprites}은(는), {sprites}(으)로, {brute_force}(으)로";
        let filled = fill(text, SlidePart::Words, &mut session);
        assert_eq!(filled.unwrap(), "8은, 8로, 56으로");
    }
}
