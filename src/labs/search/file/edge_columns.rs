//! What the columns of an edge list hold, going by their headings.

use super::cells::{decimal, number};
use super::rows::Row;
use crate::formats::{Problem, quoted};
use crate::language::t;

const FROM: &str = "from source src start origin tail u node1 city1 nodea fromnode 출발";
const TO: &str =
    "to target dst dest destination end head v node2 city2 nodeb tonode neighbour 도착";
const COSTS: &str = "cost weight distance length dist km miles w 비용 거리";
const ONE_WAY: &str = "oneway isoneway directed isdirected unidirectional 일방통행 단방향";
const BOTH_WAYS: &str = "twoway bothways bidirectional undirected 양방향";
/// Numbers in these are no costs.
const OTHERS: &str = "id key index h heuristic";
const MOST_LOOKED_AT: usize = 50;

const YES: &str = "yes y true t 1 x 예 네";
const NO: &str = "no n false f 0 아니요 아니오";

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn without_its_unit(text: &str) -> String {
    text.split(['(', '['])
        .next()
        .unwrap_or_default()
        .to_lowercase()
}

fn plain(text: &str) -> String {
    without_its_unit(text).replace([' ', '_', '-', '?'], "")
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Forwards,
    Backwards,
    Both,
}

pub(super) struct EdgeColumns<'a> {
    heading: &'a Row,
    pub ends: [usize; 2],
}

impl<'a> EdgeColumns<'a> {
    /// `None` unless the row names both ends.
    pub fn of(heading: &'a Row) -> Option<Self> {
        let find = |list| {
            (0..heading.len().min(MOST_LOOKED_AT))
                .find(|&column| is_among(&plain(heading.get(column)), list))
        };
        let ends = [find(FROM)?, find(TO)?];
        let columns = Self { heading, ends };
        // An edge from a node `u` to a node `v` is no heading.
        let third = columns.others().next();
        third
            .is_none_or(|third| number(heading.get(third)).is_none())
            .then_some(columns)
    }

    fn others(&self) -> impl Iterator<Item = usize> {
        (0..self.heading.len().min(MOST_LOOKED_AT))
            .filter(|column| !self.ends.contains(column) && !self.heading.get(*column).is_empty())
    }

    fn is_called(&self, column: usize, list: &str) -> bool {
        is_among(&plain(self.heading.get(column)), list)
    }

    /// One that is called so, or has such a word in its name, or else the only one with numbers.
    pub fn cost(&self, body: &[&Row]) -> Result<Option<usize>, Problem> {
        // One bad cell must be refused later, and not hide the column now.
        let has_numbers = |&column: &usize| {
            let cells = body.iter().take(MOST_LOOKED_AT).map(|row| row.get(column));
            let filled: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
            let is_a_number = |cell: &&&str| decimal(cell).is_some();
            !filled.is_empty() && 2 * filled.iter().filter(is_a_number).count() >= filled.len()
        };
        let has_a_cost_word = |&column: &usize| {
            let name = without_its_unit(self.heading.get(column));
            let mut words = name.split(|letter: char| !letter.is_alphabetic());
            words.any(|word| is_among(word, COSTS))
        };
        let called = self.others().find(|&column| self.is_called(column, COSTS));
        let is_free =
            |&column: &usize| !self.is_called(column, OTHERS) && Some(column) != self.way(body);
        let numeric: Vec<usize> = self.others().filter(is_free).filter(has_numbers).collect();
        let named = called.or(numeric.iter().copied().find(has_a_cost_word));
        match (named, &numeric[..]) {
            (Some(column), _) | (None, &[column]) => Ok(Some(column)),
            (None, []) => {
                // Under `from,to`, the cost has no heading.
                let next = self.heading.len();
                let is_unnamed =
                    self.others().next().is_none() && body.iter().any(|row| row.len() > next);
                Ok(is_unnamed.then_some(next))
            }
            (None, several) => {
                let columns = self.listed(several.iter().copied());
                Err(Problem::on_line(
                    self.heading.line,
                    t!("map-file-which-cost", columns),
                ))
            }
        }
    }

    /// The one that says which way each edge runs. Gephi calls it `Type`.
    pub fn way(&self, body: &[&Row]) -> Option<usize> {
        let first = body.first()?;
        let is_gephis = |column: usize| is_among(&plain(first.get(column)), "directed undirected");
        // It may as well be a point of the compass.
        let is_a_direction = |column: usize| {
            self.is_called(column, "direction") && self.way_of(first, column).is_ok()
        };
        self.others().find(|&column| {
            self.is_called(column, ONE_WAY)
                || self.is_called(column, BOTH_WAYS)
                || is_gephis(column)
                || is_a_direction(column)
        })
    }

    pub fn way_of(&self, row: &Row, column: usize) -> Result<Way, Problem> {
        let value = row.get(column).to_lowercase();
        let [yes, no] = match self.is_called(column, BOTH_WAYS) {
            true => [Way::Both, Way::Forwards],
            false => [Way::Forwards, Way::Both],
        };
        match &*plain(&value) {
            // As OpenStreetMap writes it.
            _ if is_among(&value, "-1 reverse backward") => Ok(Way::Backwards),
            word if is_among(word, YES) => Ok(yes),
            word if word.is_empty() || is_among(word, NO) => Ok(no),
            word if is_among(word, ONE_WAY) || word == "forward" => Ok(Way::Forwards),
            word if is_among(word, BOTH_WAYS) || word == "both" => Ok(Way::Both),
            _ => {
                let [column, value] = [self.heading, row].map(|row| quoted(row.get(column)));
                Err(Problem::on_line(
                    row.line,
                    t!("map-file-neither-yes-nor-no", column, value),
                ))
            }
        }
    }

    /// A number beyond the last heading is most likely a part of a cost with a comma in it.
    pub fn has_a_stray_number(&self, row: &Row, cost: Option<usize>) -> bool {
        let beyond = self.heading.len().max(cost.map_or(0, |cost| cost + 1));
        row.get(beyond)
            .starts_with(|first: char| first.is_ascii_digit())
    }

    pub fn warning_of_unused(&self, cost: Option<usize>, way: Option<usize>) -> Option<String> {
        let is_unused = |&column: &usize| {
            ![cost, way].contains(&Some(column)) && !self.is_called(column, "id label type")
        };
        let unused = self.listed(self.others().filter(is_unused));
        (!unused.is_empty()).then(
            || match cost.map(|column| quoted(self.heading.get(column))) {
                Some(cost) => t!("map-file-unused-columns", cost, unused),
                None => t!("map-file-unused-columns-no-cost", unused),
            },
        )
    }

    fn listed(&self, columns: impl Iterator<Item = usize>) -> String {
        let names = columns
            .take(5)
            .map(|column| quoted(self.heading.get(column)));
        Vec::from_iter(names).join(", ")
    }
}
