//! Versions of one exercise that are as long and as tricky as their source, with other answers.
//!
//! It walks from scene to scene by small random changes, and keeps a change only if it fits the
//! source no worse, with rare exceptions. So a rare case is kept, where new scenes would seldom have it.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;

use super::{ByHand, Twist, Working};
use crate::formats::{Cell, Problem};
use crate::kit::words::rounded;
use crate::lab::Content;
use crate::language::t;
use crate::random::{self, Random};

pub(crate) const MOST_VARIANTS: usize = 500;
/// Kept between one variant and the next, so that neighbours' sheets are unlike.
const CHANGES: usize = 40;
/// Up to here it holds out for other nodes or pairs, and then other numbers will do.
const TRIES_FOR_OTHER_PICKS: usize = 1200;
const MOST_TRIES: usize = 10_000;
const TRIES_BEFORE_STRAYING: usize = 400;
const TRIES_ASTRAY: usize = 25;
const MOST_STRAYING: usize = 4;
const TRIES_AT_ONCE: usize = 20;
/// Once other nodes or pairs have run out, each so many tries let in those that are used once more.
const TRIES_PER_USE: usize = 150;

/// Printed sheets must still be marked, so a recipe never changes what it makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recipe {
    /// That of sheets with no code, whose variants often share an order of nodes.
    First,
    Current,
}

/// The first so many are the same however many are asked for.
pub(crate) struct Variants {
    source: Box<dyn ByHand>,
    recipe: Recipe,
    random: Random,
    scene: Content,
    misfit: usize,
    /// The last scene that did fit, to come back to.
    fitting: Option<Content>,
    /// Since the last variant.
    tries: usize,
    changes: usize,
    answers: BTreeSet<String>,
    /// How many sheets have each order of nodes or pairs.
    picks: BTreeMap<String, usize>,
    has_run_out_of_picks: bool,
}

impl Variants {
    pub fn new(source: Box<dyn ByHand>, seed: u64, recipe: Recipe) -> Self {
        Self {
            random: random::stream(seed, 0),
            scene: source.first_variant(),
            misfit: source
                .first_variant()
                .by_hand()
                .map_or(usize::MAX, |first| {
                    misfit(first.working(), source.working(), recipe)
                }),
            fitting: Some(source.first_variant()).filter(|first| {
                first
                    .by_hand()
                    .is_ok_and(|first| misfit(first.working(), source.working(), recipe) == 0)
            }),
            tries: 0,
            changes: 0,
            // A student may have seen the source's answer.
            answers: [answer_of(source.working())].into(),
            picks: BTreeMap::from_iter(
                (recipe == Recipe::Current).then(|| (picks_of(source.working(), recipe), 1)),
            ),
            has_run_out_of_picks: false,
            recipe,
            source,
        }
    }

    /// Does a short piece, and returns the next variant once it has one.
    pub fn work(&mut self) -> Result<Option<Box<dyn ByHand>>, Problem> {
        if self.tries >= MOST_TRIES {
            let count = self.answers.len() - 1;
            return Err(Problem::new(t!("sheet-too-few-variants", count)));
        }
        for _ in 0..TRIES_AT_ONCE {
            self.tries += 1;
            if let Some(fitting) = self
                .fitting
                .as_ref()
                .filter(|_| self.misfit > 0 && self.tries.is_multiple_of(TRIES_ASTRAY))
            {
                (self.scene, self.misfit) = (fitting.clone(), 0);
            }
            let scene = self.source.vary(&self.scene, &mut self.random);
            let Ok(variant) = scene.by_hand() else {
                continue;
            };
            let misfit = misfit(variant.working(), self.source.working(), self.recipe);
            // Now and then a step the wrong way leads out of a corner.
            if misfit > self.misfit
                && !(self.tries > TRIES_BEFORE_STRAYING
                    && misfit <= MOST_STRAYING
                    && self.random.random_ratio(1, 2 * misfit as u32))
            {
                continue;
            }
            self.changes += usize::from(misfit == 0);
            self.fitting = (misfit == 0).then(|| scene.clone()).or(self.fitting.take());
            (self.scene, self.misfit) = (scene, misfit);
            if misfit == 0 && self.take_if_new(variant.working()) {
                return Ok(Some(variant));
            }
        }
        Ok(None)
    }

    fn take_if_new(&mut self, working: &Working) -> bool {
        let picks = picks_of(working, self.recipe);
        let uses = self.picks.get(&picks).copied().unwrap_or(0);
        let most_uses = match self.picks.values().min() {
            Some(least) if self.has_run_out_of_picks => least + self.tries / TRIES_PER_USE,
            _ => 0,
        };
        let patience = match self.recipe {
            Recipe::Current if !self.has_run_out_of_picks => MOST_TRIES / 2,
            _ => TRIES_FOR_OTHER_PICKS,
        };
        let is_unlike = self.tries > patience || self.changes >= CHANGES && uses <= most_uses;
        let is_new = is_unlike && self.answers.insert(answer_of(working));
        if is_new {
            self.has_run_out_of_picks |= uses > 0 && self.recipe == Recipe::Current;
            self.picks.insert(picks, uses + 1);
            (self.tries, self.changes) = (0, 0);
        }
        is_new
    }
}

/// 0 if it has the source's twists, and its length or one row more.
fn misfit(variant: &Working, source: &Working, recipe: Recipe) -> usize {
    let (rows, wanted) = (variant.table.rows.len(), source.table.rows.len());
    // No variant is the better for a close call.
    let wanted_twists = &source.twists - &[Twist::CloseCall, Twist::OnANode].into();
    // In some scenes, the source's other twists cannot be had without it.
    let is_excused = |twist: &Twist| {
        *twist == Twist::OnANode && source.twists.contains(twist) && recipe == Recipe::Current
    };
    let lacking = wanted_twists.difference(&variant.twists).count();
    let extra = variant.twists.difference(&wanted_twists).copied();
    wanted.saturating_sub(rows)
        + rows.saturating_sub(wanted + 1)
        + lacking
        + extra
            .filter(|twist| twist.changes_the_exercise() && !is_excused(twist))
            .map(|twist| {
                if twist == Twist::OnANode {
                    Twist::CloseCall
                } else {
                    twist
                }
            })
            .collect::<BTreeSet<Twist>>()
            .len()
}

fn answer_of(working: &Working) -> String {
    working
        .table
        .rows
        .iter()
        .map(|row| spelt(row.iter()))
        .collect()
}

/// What a student could copy from a neighbour's first columns.
fn picks_of(working: &Working, recipe: Recipe) -> String {
    let is_a_search = working.unit == "expansion";
    let columns = if is_a_search && recipe == Recipe::Current {
        1
    } else {
        2
    };
    let words = |row: &Vec<Cell>| {
        spelt(
            row.iter()
                .filter(|cell| !matches!(cell, Cell::Empty | Cell::Number(_)))
                .take(columns),
        )
    };
    working.table.rows.iter().map(words).collect()
}

fn spelt<'a>(cells: impl Iterator<Item = &'a Cell>) -> String {
    let cell = |cell: &Cell| cell.spelt(|number| rounded(number, 2));
    cells.map(cell).collect::<Vec<String>>().join("\t") + "\n"
}
