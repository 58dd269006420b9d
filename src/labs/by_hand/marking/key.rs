//! A key's cells, ready to be compared with what a student wrote.

use super::lists::{Entry, List, Order};
use crate::formats::{Cell, Sheet};
use crate::labs::by_hand::names::{Names, are_alike, plain};
use crate::labs::by_hand::{ByHand, answer_in_words, numbers};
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

enum Answer {
    Nothing,
    Number(f64),
    Name(String),
    List(List),
    /// As each language words it.
    Result(Vec<String>),
}

pub(super) struct Key<'a> {
    pub sheet: &'a Sheet,
    scene: &'a dyn ByHand,
    names: Names,
    answers: Vec<Vec<Answer>>,
    words_for_nothing: Vec<&'static str>,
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
            (Cell::Text(text), Kind::Name | Kind::Number) => Answer::Name(text.clone()),
            (Cell::Text(_), Kind::Result) => {
                let worded = |language: Language| language.speak(|| answer_in_words(column, cell));
                Answer::Result(Language::all().map(worded).collect())
            }
        };
        let answers = sheet.rows.iter().enumerate().map(|(row, cells)| {
            let columns = sheet.columns.iter().zip(cells);
            columns
                .map(|(column, cell)| answer(row, column, cell))
                .collect()
        });
        let lists = Language::all().map(|language| language.speak(|| t!("mark-words-for-nothing")));
        Self {
            answers: answers.collect(),
            words_for_nothing: lists.flat_map(|list| list.split(',')).collect(),
            sheet,
            scene,
            names,
        }
    }

    /// A node may be called `none`, or `-`.
    pub fn says_nothing(&self, given: &str) -> bool {
        let is_a_word_for_it = |word: &&str| are_alike(word, given);
        given.is_empty()
            || (are_alike("", given) || self.words_for_nothing.iter().any(is_a_word_for_it))
                && !self.names.has(given)
    }

    /// Whether it is the right kind of thing for its column, as a remark is not.
    pub fn fits(&self, column: usize, given: &str) -> bool {
        match Kind::of(&self.sheet.columns[column]) {
            Kind::Name => self.names.has(given),
            Kind::List => self.names.has_the_start_of(given),
            Kind::Number => numbers::says(given, |_| true),
            Kind::Result => (0..self.answers.len()).any(|row| self.is_right(row, column, given)),
        }
    }

    pub fn is_empty(&self, row: usize, column: usize) -> bool {
        matches!(self.answers[row].get(column), None | Some(Answer::Nothing))
    }

    pub fn is_right(&self, row: usize, column: usize, given: &str) -> bool {
        let name = &self.sheet.columns[column];
        let says = |answer: f64, text: &str| {
            numbers::says(text, |written| self.scene.accepts(name, answer, written))
        };
        match self.answers[row].get(column) {
            None | Some(Answer::Nothing) => self.says_nothing(given),
            Some(&Answer::Number(answer)) => says(answer, given),
            Some(Answer::Name(name)) => self.names.are_the_same(name, given),
            Some(Answer::List(list)) => list.is_in(&self.names, &plain(given), &says),
            Some(Answer::Result(all)) => all.iter().any(|words| self.is_the_result(words, given)),
        }
    }

    /// A result may name a node, whose spelling is then as strict as anywhere else.
    fn is_the_result(&self, words: &str, given: &str) -> bool {
        let last_word = |text: &'_ str| text.rsplit(' ').next().unwrap_or_default().to_owned();
        let node = Some(last_word(words)).filter(|word| self.names.has(word));
        are_alike(words, given)
            && node.is_none_or(|node| self.names.are_the_same(&node, &last_word(given)))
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
