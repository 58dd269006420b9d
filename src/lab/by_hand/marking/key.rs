//! A key's cells, ready to be compared with what a student wrote.

use std::collections::BTreeSet;

use super::lists::{List, Order};
use super::synonyms::in_every_language;
use crate::formats::{Cell, Sheet};
use crate::lab::by_hand::names::{Names, Symbol, plain};
use crate::lab::by_hand::{ByHand, Entry, numbers, written};
use crate::language::{Language, phrase};

/// What a column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Name,
    List,
    Result,
    Number,
}

impl Kind {
    pub fn of(column: &str) -> Self {
        match column {
            "node" | "parent" | "nearest" | "a" | "b" => Self::Name,
            "frontier" | "path" | "opened" | "improved" | "reopened" => Self::List,
            "result" => Self::Result,
            _ => Self::Number,
        }
    }
}

type Spellings = BTreeSet<Vec<Symbol>>;

fn spelling(words: impl AsRef<str>) -> Vec<Symbol> {
    Names::default().symbols(words.as_ref())
}

enum Answer {
    Nothing,
    Number(f64),
    /// With whatever else may stand for it.
    Name(Vec<String>),
    /// In each way that it can be written.
    List(Vec<List>),
    /// As each language words it, and as students do. With the node that it ends in, if any.
    Result(Spellings, Option<String>),
}

pub(super) struct Key<'a> {
    pub sheet: &'a Sheet,
    scene: &'a dyn ByHand,
    names: Names,
    answers: Vec<Vec<Answer>>,
    words_for_nothing: Spellings,
    /// Of all its rows.
    results: Spellings,
}

impl<'a> Key<'a> {
    pub fn new(sheet: &'a Sheet, scene: &'a dyn ByHand) -> Self {
        let names = Names::of(&scene.names());
        let answer = |row: usize, column: &str, cell: &Cell| match cell {
            &Cell::Number(number) => Answer::Number(number),
            Cell::Text(text) if !text.is_empty() && Kind::of(column) == Kind::Result => {
                Answer::Result([spelling(text)].into(), None)
            }
            Cell::Text(name) if !name.is_empty() => Answer::Name(
                [name.clone()]
                    .into_iter()
                    .chain(scene.other_names(row, column, name))
                    .collect(),
            ),
            Cell::List(all, _) if !all.is_empty() => {
                let (ways, order) = listed(scene, row, column, all);
                let list = |entries| List::new(&names, entries, order);
                Answer::List(ways.into_iter().map(list).collect())
            }
            Cell::Outcome(outcome, node) => {
                let worded = Language::all().map(|language| language.speak(|| written(cell)));
                let others = in_every_language(outcome.synonyms).map(String::from);
                Answer::Result(worded.chain(others).map(spelling).collect(), node.clone())
            }
            Cell::Empty | Cell::Text(_) | Cell::List(..) => Answer::Nothing,
        };
        let answers = sheet.rows.iter().enumerate().map(|(row, cells)| {
            let columns = sheet.columns.iter().zip(cells);
            columns
                .map(|(column, cell)| answer(row, column, cell))
                .collect()
        });
        let answers: Vec<Vec<Answer>> = answers.collect();
        let results = answers.iter().flatten().filter_map(|answer| match answer {
            Answer::Result(spellings, _) => Some(spellings),
            _ => None,
        });

        Self {
            words_for_nothing: in_every_language(Some(phrase!("mark-words-for-nothing")))
                .chain([""])
                .map(spelling)
                .collect(),
            results: results.flatten().cloned().collect(),
            answers,
            sheet,
            scene,
            names,
        }
    }

    /// A node may be called `none`, or `-`.
    pub fn says_nothing(&self, given: &str) -> bool {
        given.is_empty()
            || self.words_for_nothing.contains(&spelling(given)) && !self.names.has(given)
    }

    /// Whether it is the right kind of thing for its column, as a remark is not.
    pub fn fits(&self, column: usize, given: &str) -> bool {
        match Kind::of(&self.sheet.columns[column]) {
            Kind::Name => {
                let end_of_a_path = given.rsplit(['→', '>', '-']).next().unwrap_or(given);
                self.names.has(given) || self.names.has(end_of_a_path)
            }
            Kind::List => self.names.has_the_start_of(given),
            Kind::Number => numbers::says(given, |_| true),
            Kind::Result => self.results.contains(&spelling(given)),
        }
    }

    pub fn is_empty(&self, row: usize, column: usize) -> bool {
        matches!(self.answers[row].get(column), None | Some(Answer::Nothing))
    }

    pub fn is_right(&self, row: usize, column: usize, given: &str) -> bool {
        let name = &self.sheet.columns[column];
        let says = |answer: f64, text: &str| {
            numbers::says(text, |number| self.scene.accepts(name, answer, number))
        };
        match self.answers[row].get(column) {
            None | Some(Answer::Nothing) => self.says_nothing(given),
            Some(&Answer::Number(answer)) => says(answer, given),
            Some(Answer::Name(all)) => all.iter().any(|name| self.names.are_the_same(name, given)),
            Some(Answer::List(ways)) => ways.iter().any(|list| {
                list.is_in(&self.names, &plain(given), &says)
                    || list.is_in(&self.names, &plain(given).replace(" and ", " "), &says)
            }),
            // A node's name is spelt as strictly here as anywhere else.
            Some(Answer::Result(spellings, node)) => {
                let is_named =
                    |node: &String| given.split(' ').any(|word| self.names.begins(node, word));
                spellings.contains(&spelling(given)) && node.as_ref().is_none_or(is_named)
            }
        }
    }
}

fn listed(
    scene: &dyn ByHand,
    row: usize,
    column: &str,
    names: &[String],
) -> (Vec<Vec<Entry>>, Order) {
    let bare = || vec![names.iter().map(|name| (name.clone(), None)).collect()];
    match column {
        "frontier" if let Some(frontier) = scene.frontier(row) => {
            let is_a_stack = frontier.iter().flatten().all(|(_, f)| f.is_none());
            let order = if is_a_stack {
                Order::EitherWay
            } else {
                Order::Any
            };
            (frontier, order)
        }
        "path" => (bare(), Order::AsListed),
        _ => (bare(), Order::Any),
    }
}
