//! How far a student has got in practice, as the fragment of a link.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Document, link};
use crate::formats::from_key;
use crate::lab::Scene;

const MOST_QUESTIONS: usize = 10_000;
const MARKS: [(char, Option<bool>); 3] = [('y', Some(true)), ('n', Some(false)), ('s', None)];
const UNANSWERED: char = 'o';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Drill {
    Sweep,
    Search,
    Chase,
    Mixed,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Practised {
    Fresh { drill: Drill, seed: u64 },
    ByHand(Box<Scene>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PracticePlace {
    pub practised: Practised,
    /// From 1.
    pub question: usize,
    /// By question: whether the first try was right, or `None` if the answer was shown unasked.
    pub marks: BTreeMap<usize, Option<bool>>,
    /// By question: which wrong answer was picked, from 0.
    pub wrong_picks: BTreeMap<usize, usize>,
}

impl PracticePlace {
    /// `None` if its scene is too large for a link.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn write(&self, site: &str) -> Option<String> {
        let letter = |question: usize| {
            let known = MARKS
                .iter()
                .find(|(_, mark)| self.marks.get(&question) == Some(mark));
            known.map_or(UNANSWERED, |&(letter, _)| letter)
        };
        let marks: String = (1..=self.marks.keys().max().copied().unwrap_or(0))
            .map(letter)
            .collect();
        let picks = self.wrong_picks.iter();
        let picks = Vec::from_iter(picks.map(|(question, pick)| format!("{question}-{pick}")));
        let wrong = match picks.is_empty() {
            true => String::new(),
            false => format!("&wrong={}", picks.join("_")),
        };
        let place = format!("marks={marks}{wrong}&question={}", self.question);
        match &self.practised {
            Practised::Fresh { drill, seed } => {
                let drill = crate::formats::key_of(drill);
                Some(format!("{site}#v=1&practice={drill}&seed={seed}&{place}"))
            }
            Practised::ByHand(scene) => {
                let link = link::write(site, &Document::Scene(scene.clone())).ok()?;
                Some(link.replacen("#v=1&", &format!("#v=1&{place}&"), 1))
            }
        }
    }

    pub fn read(link: &str) -> Option<Self> {
        let fragment = link.trim().split_once("#v=1&")?.1;
        let value = |key: &str| link::value_in(fragment, key);
        let mut marks = BTreeMap::new();
        for (question, letter) in (1..=MOST_QUESTIONS)
            .zip(value("marks")?.chars())
            .filter(|&(_, letter)| letter != UNANSWERED)
        {
            marks.insert(
                question,
                MARKS.iter().find(|&&(known, _)| known == letter)?.1,
            );
        }
        let practised = match value("practice") {
            Some(drill) => Practised::Fresh {
                drill: from_key(drill)?,
                seed: value("seed")?.parse().ok()?,
            },
            None => match link::read(link).ok()? {
                Document::Scene(scene) => Practised::ByHand(scene),
                Document::Lesson(..) => return None,
            },
        };
        let wrong_pick = |pair: &str| {
            let (question, pick) = pair.split_once('-')?;
            question.parse().ok().zip(pick.parse().ok())
        };
        let picks = value("wrong").unwrap_or_default().split('_');
        Some(Self {
            practised,
            wrong_picks: picks.filter_map(wrong_pick).collect(),
            question: value("question")?
                .parse()
                .ok()
                .filter(|question| (1..=MOST_QUESTIONS).contains(question))?,
            marks,
        })
    }
}
