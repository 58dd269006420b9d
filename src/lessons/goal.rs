//! A challenge's conditions on facts, such as `checks >= 28`, and how close a run is to each.

use super::facts::described;
use super::flaw::{Flaw, SlidePart};
use crate::formats::{Problem, quoted};
use crate::kit::words::{grouped, rounded};
use crate::lab::LabSession;
use crate::language::{Language, t};

/// A longer sign comes before any that it starts with.
const SIGNS: [(&str, Relation); 7] = [
    (">=", Relation::AtLeast),
    ("<=", Relation::AtMost),
    ("==", Relation::Equal),
    ("!=", Relation::Unequal),
    (">", Relation::Above),
    ("<", Relation::Below),
    ("=", Relation::Equal),
];
/// Facts have two decimals at most, so a smaller difference is only that of binary fractions.
const SLACK: f64 = 1e-9;

#[derive(Clone, Copy, PartialEq)]
enum Relation {
    AtLeast,
    AtMost,
    Equal,
    Unequal,
    Above,
    Below,
}

/// How a run stands to one condition.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Progress {
    /// What is measured, and what it must be.
    pub wanted: String,
    pub actual: String,
    pub is_met: bool,
    /// From 0 to 1.
    pub closeness: f32,
}

/// A fact that has no value, such as the cost where there is no path, meets no condition.
/// `is_the_start` makes it a flaw, since there it is more likely a misspelling.
pub(super) fn measure(
    condition: &str,
    session: &mut LabSession,
    is_the_start: bool,
) -> Result<Progress, Flaw> {
    let flaw = |words: String| SlidePart::Goal.flaw(Problem::new(words));
    let unreadable = || {
        flaw(t!(
            "challenge-not-a-condition",
            condition = quoted(condition)
        ))
    };
    let split =
        |&(sign, relation): &(&str, Relation)| Some((condition.split_once(sign)?, relation));
    let ((name, target), relation) = SIGNS.iter().find_map(split).ok_or_else(unreadable)?;
    let (factor, target) = match target.split_once('*') {
        Some((factor, fact)) => (number(factor).ok_or_else(unreadable)?, fact.trim()),
        None => (1.0, target.trim()),
    };
    let (name, step) = (name.trim(), session.playback.step);
    let mut value = |name: &str| Language::ENGLISH.speak(|| session.lab.lasting_fact(name, step));
    let actual = value(name);
    let is_a_word = actual
        .as_deref()
        .is_some_and(|actual| number(actual).is_none());
    let wanted = match is_a_word || number(target).is_some() {
        true => Some(target.to_owned()),
        false => value(target),
    };
    if let Some((name, _)) = [(name, &actual), (target, &wanted)]
        .into_iter()
        .find(|(_, value)| is_the_start && value.is_none())
    {
        return Err(flaw(t!("challenge-no-such-fact", name = quoted(name))));
    }
    let is_yes_or_no = |word: &str| ["yes", "no"].contains(&word);
    if actual.as_deref().is_some_and(is_yes_or_no) && !is_yes_or_no(target) {
        return Err(flaw(t!("challenge-not-yes-or-no", name = quoted(name))));
    }
    let bound = wanted
        .as_deref()
        .and_then(number)
        .map(|bound| bound * factor);
    let (is_met, closeness) = match (actual.as_deref().and_then(number).zip(bound), relation) {
        (Some((actual, bound)), _) => (relation.holds(actual - bound), closeness(actual, bound)),
        (None, Relation::Equal | Relation::Unequal) if is_a_word => {
            ((actual == wanted) == (relation == Relation::Equal), 0.0)
        }
        (None, _) if is_a_word => return Err(unreadable()),
        (None, _) => (false, 0.0),
    };
    let unknown = || "–".to_owned();
    let shown_target = match (bound, target) {
        (Some(bound), _) if bound >= 0.0 && bound.fract() == 0.0 => grouped(bound as u64),
        (Some(bound), _) => rounded(bound, 2),
        (None, "yes" | "no") => t!("challenge-yes-or-no", answer = target),
        (None, _) => wanted.unwrap_or_else(unknown),
    };
    Ok(Progress {
        wanted: t!(
            "challenge-condition",
            fact = described(name, session),
            relation = relation.key(),
            target = shown_target
        ),
        actual: session.lab.fact(name, step).unwrap_or_else(unknown),
        is_met,
        closeness: if is_met { 1.0 } else { closeness },
    })
}

fn number(text: &str) -> Option<f64> {
    let plain = text.trim().replace(',', "").replace('−', "-");
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

/// It stays short of 1, which is kept for a condition that is met.
fn closeness(actual: f64, bound: f64) -> f32 {
    let share = 1.0 - (actual - bound).abs() / actual.abs().max(bound.abs()).max(SLACK);
    share.clamp(0.0, 0.95) as f32
}

impl Relation {
    fn holds(self, difference: f64) -> bool {
        let is_equal = difference.abs() <= SLACK;
        match self {
            Self::AtLeast => is_equal || difference > 0.0,
            Self::AtMost => is_equal || difference < 0.0,
            Self::Equal => is_equal,
            Self::Unequal => !is_equal,
            Self::Above => !is_equal && difference > 0.0,
            Self::Below => !is_equal && difference < 0.0,
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::AtLeast => "at-least",
            Self::AtMost => "at-most",
            Self::Equal => "equal",
            Self::Unequal => "unequal",
            Self::Above => "above",
            Self::Below => "below",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labs::presets;

    /// `None` for a flaw.
    fn is_met(preset: &str, condition: &str) -> Option<bool> {
        let mut session = LabSession::new(presets::find(preset).unwrap(), false);
        Some(measure(condition, &mut session, true).ok()?.is_met)
    }

    #[test]
    fn a_condition_compares_a_fact_with_a_number_a_word_or_another_fact() {
        for (condition, expected) in [
            ("sprites >= 8", Some(true)),
            ("sprites > 8", Some(false)),
            ("sprites<=7", Some(false)),
            ("sprites < 9", Some(true)),
            ("sprites = 8", Some(true)),
            ("sprites != 8", Some(false)),
            ("brute_force == 2 * pairs", Some(true)),
            ("all.checks >= pairs", Some(false)),
            ("sprites", None),
            ("sprits > 1", None),
            ("sprites > pears", None),
            ("sprites > two * pairs", None),
            ("sprites > nan", None),
        ] {
            assert_eq!(is_met("eight-sprites", condition), expected, "{condition}");
        }
        for language in Language::all() {
            let arrived = |condition| language.speak(|| is_met("back-and-forth", condition));
            assert_eq!(
                [
                    "arrived == no",
                    "arrived == yes",
                    "arrived > no",
                    "arrived != No"
                ]
                .map(arrived),
                [Some(true), Some(false), None, None]
            );
        }
    }
}
