//! A question about what happens next, with an answer that was found by letting it happen.

use std::collections::BTreeMap;

use super::readout::Narration;
use crate::formats::Aim;
use crate::geometry::Rect;
use crate::letters::letters;
use crate::replay::Moment;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub prompt: String,
    pub choices: Vec<Choice>,
    pub answer: usize,
    pub reason: String,
    /// The last moment that does not give the answer away, and the one that shows it.
    pub asked_at: Moment,
    pub shown_at: Moment,
    /// What on the stage the question is about.
    pub subject: Option<Rect>,
    /// A closer look, where the answer turns on something small.
    pub aim: Option<Aim>,
    /// For whatever can be picked on the stage, by its name: why that is wrong, or `None` if it is right.
    pub on_stage: BTreeMap<String, Option<String>>,
}

impl Choice {
    /// A choice of a node. One with a short name goes by that, and needs no other letter.
    pub fn name_after(&mut self, node: String) {
        if node.chars().count() <= 2 {
            (self.letter, self.is_on_stage) = (node.clone(), true);
        }
        self.name = node;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub letter: String,
    /// Whether that letter stands on the stage too. If not, the choice is drawn as so many dots, for
    /// the room to show in fingers, since sprites and nodes have the letters.
    pub is_on_stage: bool,
    pub text: String,
    /// What a slide's `expect` calls it.
    pub name: String,
    /// What is wrong with it, where that says more than the question's own reason.
    pub why_not: Option<String>,
    /// Where it is on the stage.
    pub place: Option<Rect>,
}

impl Question {
    /// `moments` are the one at which it is asked, and the one that shows the answer.
    pub fn new(
        prompt: impl Into<String>,
        choices: impl IntoIterator<Item = impl Into<String>>,
        answer: usize,
        reason: impl Into<String>,
        moments: [Moment; 2],
    ) -> Self {
        let choice = |(index, text): (usize, String)| Choice {
            letter: letters(index),
            is_on_stage: false,
            name: text.clone(),
            text,
            why_not: None,
            place: None,
        };
        Self {
            prompt: prompt.into(),
            choices: choices
                .into_iter()
                .map(Into::into)
                .enumerate()
                .map(choice)
                .collect(),
            answer,
            reason: reason.into(),
            asked_at: moments[0],
            shown_at: moments[1],
            subject: None,
            aim: None,
            on_stage: BTreeMap::new(),
        }
    }

    /// Choices that are words need names that no translation changes.
    pub fn named(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.choices
            .iter_mut()
            .zip(names)
            .for_each(|(choice, name)| choice.name = name.into());
        self
    }

    /// `why_not` is asked about each wrong choice, by its place.
    pub fn explaining(mut self, why_not: impl Fn(usize) -> Option<String>) -> Self {
        for (index, choice) in self
            .choices
            .iter_mut()
            .enumerate()
            .filter(|&(index, _)| index != self.answer)
        {
            choice.why_not = why_not(index);
        }
        self
    }

    pub fn about(self, subject: Option<Rect>) -> Self {
        Self { subject, ..self }
    }
}

pub(crate) const YES_OR_NO: [&str; 2] = ["yes", "no"];

impl From<Narration> for String {
    fn from(Narration { headline, detail }: Narration) -> Self {
        format!("{headline} {detail}")
    }
}

/// Up to four numbers in rising order, no two of which `are_alike`, and the place of `right`.
pub(crate) fn among(
    right: f64,
    wrong: impl IntoIterator<Item = f64>,
    are_alike: impl Fn(f64, f64) -> bool,
) -> (Vec<f64>, usize) {
    let mut numbers = vec![right];
    for number in wrong {
        if numbers.len() < 4 && !numbers.iter().any(|&kept| are_alike(kept, number)) {
            numbers.push(number);
        }
    }
    numbers.sort_by(f64::total_cmp);
    let place = numbers.partition_point(|&number| number < right);
    (numbers, place)
}

/// The place of the least count, or `counts.len()` if several share it.
pub(crate) fn least(counts: &[u64]) -> usize {
    let lowest = counts.iter().min();
    let mut places = (0..counts.len()).filter(|&place| Some(&counts[place]) == lowest);
    match (places.next(), places.next()) {
        (Some(place), None) => place,
        _ => counts.len(),
    }
}
