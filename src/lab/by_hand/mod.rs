//! A small scene as a student works it on paper. Worksheets, their variants, marking and the
//! window's own trace by hand all start from here, and every row comes from the real algorithm.

#[cfg(not(target_arch = "wasm32"))]
mod marking;
mod names;
mod numbers;
#[cfg(test)]
mod tests;
mod variants;
mod version;
mod words;

use std::collections::BTreeSet;

use egui::Rect;

use super::{Content, Topic};
use crate::formats::{Cell, Problem, Row, Sheet};
use crate::kit::paint::Pen;
use crate::language::{Phrase, t};
use crate::random::Random;
use crate::replay::StepRef;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use marking::{FilledTable, Marked, mark};
pub(crate) use names::{Names, are_alike};
pub(crate) use numbers::Written;
pub(crate) use variants::{MOST_VARIANTS, Recipe, Variants};
pub(crate) use version::Version;
pub(crate) use words::{heading_of, in_any_language, is_not, written};

/// For marking, and for working through in the window.
pub(crate) const MOST_ROWS: usize = 500;
pub(crate) const MOST_ROWS_PRINTED: usize = 80;

pub(crate) trait ByHand {
    fn working(&self) -> &Working;

    /// With any further columns that an exported trace has in the same rows.
    fn widest_table(&self) -> &Sheet {
        &self.working().table
    }

    /// The scene as the paper has it, without what cannot be worked by hand.
    fn content(&self) -> Content;

    fn instructions(&self) -> Instructions;

    /// Refuses a scene whose picture would not fit a page.
    fn check_picture(&self) -> Result<(), Problem>;

    /// Its width over its height.
    fn picture_shape(&self) -> f32;

    /// In black and white. Only a key shows anything that has to be worked out.
    fn draw(&self, pen: &Pen, area: Rect, is_key: bool);

    /// Of all its nodes or sprites.
    fn names(&self) -> Vec<String>;

    /// What else may stand for `name` in this cell, such as its letter in the picture.
    fn other_names(&self, _row: usize, _column: &str, _name: &str) -> Vec<String> {
        Vec::new()
    }

    /// Whether `given` is `answer`, as nearly as the numbers on the sheet allow.
    fn accepts(&self, _column: &str, answer: f64, given: Written) -> bool {
        given.stands_for(answer, || answer..=answer)
    }

    /// Each way to write that row's frontier.
    fn frontier(&self, _row: usize) -> Option<Vec<Vec<Entry>>> {
        None
    }

    /// Why a cell of `key`, which is the working's table or an exported trace, is not `given`.
    fn why_not(&self, key: &Sheet, row: usize, column: &str, given: &str) -> Option<String>;

    /// What a student picks, in order, when they work through it in the window.
    fn picks(&self) -> Vec<Pick>;

    /// What a student needs to know for that pick.
    fn hint(&self, pick: &Pick) -> String {
        pick.hint.text().into()
    }

    /// The scene that its variants start from, in small whole numbers.
    fn first_variant(&self) -> Content;

    /// `variant` with one small change, which keeps it as large and as plain as this scene.
    fn vary(&self, variant: &Content, random: &mut Random) -> Content;
}

/// A name in a list, with its exact f if the list has those.
pub(crate) type Entry = (String, Option<f64>);

pub(crate) struct Working {
    /// The answers, in the columns that a worksheet asks for. It is the same in every language.
    pub table: Sheet,
    /// What each row is: an expansion, a check or a repath.
    pub unit: &'static str,
    pub twists: BTreeSet<Twist>,
}

pub(crate) struct Instructions {
    pub title: String,
    pub task: String,
    pub rules: Vec<String>,
    /// The numbers that the picture has no room for.
    pub givens: Option<Sheet>,
    /// For each column of the table: what goes in it, and its share of the width.
    pub columns: Vec<(String, f32)>,
    /// Enough rows for any answer. It follows from the scene's size, and not from the run.
    pub room: usize,
    /// For the key: a sentence for each row, and then the result.
    pub steps: Vec<String>,
    pub result: String,
    /// What the key's picture adds.
    pub legend: &'static str,
    /// How the paper differs from the scene.
    pub warnings: Vec<String>,
}

/// What makes an exercise more than routine. A variant has all of its source's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Twist {
    WholeNumbers,
    Tie,
    Improved,
    Reopened,
    GoesBack,
    NotCheapest,
    Inadmissible,
    Inconsistent,
    /// A path is found, or the monster arrives.
    Succeeds,
    Hit,
    Miss,
    Prune,
    Touch,
    Skip,
    TurnsBack,
    Forced,
    /// Two numbers are too close to tell apart on paper.
    CloseCall,
    /// A repath comes just as the monster stands on a node, as it does after turning back on a lattice.
    OnANode,
}

impl Twist {
    /// Whether a variant may have it only if its source does.
    fn changes_the_exercise(self) -> bool {
        matches!(
            self,
            Self::Inadmissible
                | Self::Inconsistent
                | Self::Succeeds
                | Self::CloseCall
                | Self::OnANode
                | Self::Reopened
                | Self::Skip
        )
    }
}

/// A question, and the steps that are played up to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pick {
    pub frame: usize,
    pub from: StepRef,
    pub until: Option<StepRef>,
    pub topic: Topic,
    pub hint: Phrase,
}

impl Working {
    pub fn new(
        columns: &[&str],
        rows: Vec<Row>,
        unit: &'static str,
        mut twists: BTreeSet<Twist>,
    ) -> Self {
        let is_whole = |cell: &Cell| !matches!(cell, Cell::Number(number) if (number - number.round()).abs() > 1e-6);
        twists.extend(
            rows.iter()
                .flatten()
                .all(is_whole)
                .then_some(Twist::WholeNumbers),
        );
        Self {
            table: Sheet::new(&[], columns, rows),
            unit,
            twists,
        }
    }
}

/// Refuses a scene that one page cannot hold, or that has nothing to work out.
pub(crate) fn check_printable(scene: &dyn ByHand) -> Result<(), Problem> {
    scene.check_picture()?;
    let Working { table, unit, .. } = scene.working();
    match table.rows.len() {
        0 => Err(Problem::new(t!("sheet-nothing-to-work", unit))),
        rows => at_most(MOST_ROWS_PRINTED, rows, unit),
    }
}

/// `thing` is a case of the phrase `sheet-things`.
pub(crate) fn at_most(most: usize, count: usize, thing: &str) -> Result<(), Problem> {
    (count <= most)
        .then_some(())
        .ok_or_else(|| Problem::new(t!("sheet-too-large", count, thing, most)))
}

/// For a run that is given up as soon as it is too long.
pub(crate) fn too_many(thing: &str) -> Problem {
    Problem::new(t!("sheet-too-long", most = MOST_ROWS, thing))
}
