//! A key's cells, ready to be compared with what a student wrote.

use std::collections::BTreeSet;

use super::lists::{Entry, List, Order};
use super::synonyms::other_words_for;
use crate::formats::{Cell, Sheet};
use crate::lab::by_hand::names::{Names, Symbol, plain};
use crate::lab::by_hand::{ByHand, answer_in_words, numbers};
use crate::language::{Language, t};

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
    /// With any letter that stands for it in the picture.
    Name(Vec<String>),
    List(List),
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
        let answer = |row: usize, column: &str, cell: &Cell| match (cell, Kind::of(column)) {
            (Cell::Empty, _) => Answer::Nothing,
            (Cell::Text(text), _) if text.is_empty() => Answer::Nothing,
            (&Cell::Number(number), _) => Answer::Number(number),
            (Cell::Text(text), Kind::List) => {
                let (entries, order) = listed(scene, row, column, text);
                Answer::List(List::new(&names, entries, order))
            }
            (Cell::Text(text), Kind::Name | Kind::Number) => Answer::Name(
                [text.clone()]
                    .into_iter()
                    .chain(scene.letter_of(text))
                    .collect(),
            ),
            (Cell::Text(text), Kind::Result) => {
                let worded = |language: Language| language.speak(|| answer_in_words(column, cell));
                let others = other_words_for(text).map(String::from);
                let all = Language::all().map(worded).chain(others).map(spelling);
                let node = text.rsplit(' ').next().filter(|word| names.has(word));
                Answer::Result(all.collect(), node.map(String::from))
            }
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
        let lists = Language::all().map(|language| language.speak(|| t!("mark-words-for-nothing")));
        Self {
            words_for_nothing: lists
                .flat_map(|list| list.split(','))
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
            Kind::Name => self.names.has(given),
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
            Some(Answer::List(list)) => {
                list.is_in(&self.names, &plain(given), &says)
                    || list.is_in(&self.names, &plain(given).replace(" and ", " "), &says)
            }
            // A node's name is spelt as strictly here as anywhere else.
            Some(Answer::Result(spellings, node)) => {
                let is_named =
                    |node: &String| given.split(' ').any(|word| self.names.begins(node, word));
                spellings.contains(&spelling(given)) && node.as_ref().is_none_or(is_named)
            }
        }
    }
}

fn listed(scene: &dyn ByHand, row: usize, column: &str, text: &str) -> (Vec<Entry>, Order) {
    if let Some(frontier) = (column == "frontier")
        .then(|| scene.frontier(row))
        .flatten()
    {
        let is_a_stack = frontier.iter().all(|(_, f)| f.is_none());
        return (
            frontier,
            if is_a_stack {
                Order::EitherWay
            } else {
                Order::Any
            },
        );
    }
    let parts: Vec<&str> = match text {
        _ if text.contains("; ") => text.split("; ").collect(),
        _ if text.starts_with('(') => text.split_inclusive(')').collect(),
        _ => text.split(' ').collect(),
    };
    let order = if column == "path" {
        Order::AsListed
    } else {
        Order::Any
    };
    (
        parts.into_iter().map(|name| (name.into(), None)).collect(),
        order,
    )
}
