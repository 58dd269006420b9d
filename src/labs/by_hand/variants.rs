//! Versions of one exercise that are as long and as tricky as their source, with other answers.
//!
//! It walks from scene to scene by small random changes, and keeps a change only if it fits the
//! source no worse, with rare exceptions. So a rare twist is kept, where scenes made afresh would seldom have it.

use std::collections::BTreeSet;

use rand::RngExt;

use super::{ByHand, Twist, Working, written};
use crate::formats::{Cell, Problem};
use crate::labs::Content;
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

/// The first so many are the same however many are asked for.
pub(crate) struct Variants {
    source: Box<dyn ByHand>,
    random: Random,
    scene: Content,
    misfit: usize,
    /// The last scene that did fit, to come back to.
    fitting: Option<Content>,
    /// Since the last variant.
    tries: usize,
    changes: usize,
    answers: BTreeSet<String>,
    picks: BTreeSet<String>,
}

impl Variants {
    pub fn new(source: Box<dyn ByHand>, seed: u64) -> Self {
        Self {
            random: random::stream(seed, 0),
            scene: source.first_variant(),
            misfit: source
                .first_variant()
                .by_hand()
                .map_or(usize::MAX, |first| {
                    misfit(first.working(), source.working())
                }),
            fitting: Some(source.first_variant()).filter(|first| {
                first
                    .by_hand()
                    .is_ok_and(|first| misfit(first.working(), source.working()) == 0)
            }),
            tries: 0,
            changes: 0,
            // A student may have seen the source's answer.
            answers: [spelt(source.working(), true)].into(),
            picks: BTreeSet::new(),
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
            let misfit = misfit(variant.working(), self.source.working());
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
        let (answer, picks) = (spelt(working, true), spelt(working, false));
        let is_unlike = self.tries > TRIES_FOR_OTHER_PICKS
            || self.changes >= CHANGES && !self.picks.contains(&picks);
        let is_new = is_unlike && self.answers.insert(answer);
        if is_new {
            self.picks.insert(picks);
            (self.tries, self.changes) = (0, 0);
        }
        is_new
    }
}

/// 0 if it has the source's twists, and its length or one row more.
fn misfit(variant: &Working, source: &Working) -> usize {
    let (rows, wanted) = (variant.table.rows.len(), source.table.rows.len());
    // No variant is the better for a close call.
    let wanted_twists = &source.twists - &[Twist::CloseCall].into();
    let lacking = wanted_twists.difference(&variant.twists).count();
    let extra = variant.twists.difference(&wanted_twists).copied();
    wanted.saturating_sub(rows)
        + rows.saturating_sub(wanted + 1)
        + lacking
        + extra
            .filter(|&twist| Twist::changes_the_exercise(twist))
            .count()
}

/// Without its numbers, it is what a student could copy from a neighbour's first columns.
fn spelt(working: &Working, with_numbers: bool) -> String {
    let row = |row: &Vec<Cell>| {
        let words = row
            .iter()
            .filter(|cell| with_numbers || matches!(cell, Cell::Text(_)));
        words
            .take(if with_numbers { usize::MAX } else { 2 })
            .map(written)
            .collect::<Vec<String>>()
            .join("\t")
    };
    working
        .table
        .rows
        .iter()
        .map(row)
        .collect::<Vec<String>>()
        .join("\n")
}
