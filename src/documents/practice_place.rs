//! How far a student has got in practice, as the fragment of a link.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::formats::from_key;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PracticePlace {
    pub drill: Drill,
    pub seed: u64,
    /// From 1.
    pub question: usize,
    /// By question: whether the first try was right, or `None` if the answer was shown unasked.
    pub marks: BTreeMap<usize, Option<bool>>,
}

impl PracticePlace {
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn write(&self, site: &str) -> String {
        let letter = |question: usize| {
            let known = MARKS
                .iter()
                .find(|(_, mark)| self.marks.get(&question) == Some(mark));
            known.map_or(UNANSWERED, |&(letter, _)| letter)
        };
        let marks: String = (1..=self.marks.keys().max().copied().unwrap_or(0))
            .map(letter)
            .collect();
        let (drill, seed, question) =
            (crate::formats::key_of(self.drill), self.seed, self.question);
        format!("{site}#v=1&practice={drill}&seed={seed}&marks={marks}&question={question}")
    }

    pub fn read(link: &str) -> Option<Self> {
        let fragment = link.trim().split_once("#v=1&")?.1;
        let value = |key: &str| {
            fragment
                .split('&')
                .find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
        };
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
        Some(Self {
            drill: from_key(value("practice")?)?,
            seed: value("seed")?.parse().ok()?,
            question: value("question")?
                .parse()
                .ok()
                .filter(|question| (1..=MOST_QUESTIONS).contains(question))?,
            marks,
        })
    }
}
