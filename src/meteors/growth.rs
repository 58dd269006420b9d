//! Measures how the work of each broad phase grows with the number of sprites.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::trial::{Outcome, Trial};
use super::{Body, Clock, Gallery, Pattern};
use crate::collision::{BroadPhase, Detection, Method, Sprite};
use crate::geometry::{Rect, Vec2};
use crate::random;

/// The sprite counts measured, as shares of the largest. They suit both linear and log axes.
const SHARES: [f64; 15] = [
    0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.65, 0.8, 1.0,
];
/// Exponents are fitted from this share on, where the fastest-growing term has taken over.
const FITTED_FROM: f64 = 0.2;
/// Small counts are averaged over enough layouts to hold about this many sprites.
const SPRITES_PER_SAMPLE: usize = 600;
/// The shape of the screen. Its size comes from the sprites that it must hold.
const TINY_SCREEN: Vec2 = Vec2::new(16.0, 9.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Plan {
    pub most_sprites: usize,
    pub world: World,
    /// A medium meteor's width.
    pub size: f64,
    /// Timing repeats each run, which takes long with a coarse clock.
    pub is_timed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum World {
    /// One screen, which the largest count covers to 15%.
    FixedScreen,
    /// The screen grows, so that every count covers 15% of it.
    ConstantDensity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Measure {
    SortComparisons,
    Checks,
    NarrowTests,
    Hits,
    Seconds,
}

impl Measure {
    pub fn of(self, Outcome { counts, seconds }: Outcome) -> f64 {
        match self {
            Self::SortComparisons => counts.sort_comparisons as f64,
            Self::Checks => counts.checks as f64,
            Self::NarrowTests => counts.narrow_tests as f64,
            Self::Hits => counts.hits as f64,
            Self::Seconds => seconds,
        }
    }
}

/// A job that runs every broad phase on uniform layouts of more and more sprites.
pub(crate) struct Growth {
    plan: Plan,
    gallery: Gallery,
    largest_screen: Rect,
    /// Each run: the sprite count and the broad phase. It takes all the layouts of that count.
    runs: Vec<(usize, BroadPhase)>,
    /// Of the first so many runs.
    outcomes: Vec<Outcome>,
    layouts: Vec<Arc<[Sprite]>>,
    trial: Option<Trial>,
}

impl Growth {
    /// Its layouts are still, so a broad phase that needs earlier frames is left out.
    pub fn measured() -> impl Iterator<Item = BroadPhase> {
        BroadPhase::ALL
            .into_iter()
            .filter(|broad| !broad.lives_on_earlier_frames())
    }
    pub fn new(plan: Plan) -> Self {
        let mut counts = SHARES
            .map(|share| ((plan.most_sprites as f64 * share).round() as usize).max(2))
            .to_vec();
        counts.dedup();
        let gallery = Gallery::new(plan.size);
        let (_, growth) = Pattern::Uniform.lay_out(
            plan.most_sprites,
            &gallery,
            TINY_SCREEN,
            &mut random::stream(0, 0),
        );
        Self {
            plan,
            gallery,
            largest_screen: Rect::new(Vec2::ZERO, TINY_SCREEN * growth),
            runs: counts
                .into_iter()
                .flat_map(|count| Self::measured().map(move |broad| (count, broad)))
                .collect(),
            outcomes: Vec::new(),
            layouts: Vec::new(),
            trial: None,
        }
    }

    /// By how much the checks of `broad` multiply when the number of sprites doubles.
    pub fn doubling(plan: Plan, broad: BroadPhase, clock: Clock) -> Option<f64> {
        let mut growth = Self::new(plan);
        growth.runs.retain(|run| run.1 == broad);
        while growth.work(clock) {}
        growth.exponent(broad, Measure::Checks).map(f64::exp2)
    }

    pub fn plan(&self) -> Plan {
        self.plan
    }

    /// Does one slice. Returns false if there was nothing left to do.
    pub fn work(&mut self, clock: Clock) -> bool {
        let Some(&(count, broad)) = self.runs.get(self.outcomes.len()) else {
            return false;
        };
        let earlier = self.runs[..self.outcomes.len()].last();
        if self.trial.is_none() && earlier.is_none_or(|run| run.0 != count) {
            self.layouts = self.layouts_of(count).collect();
        }
        let method = Method {
            broad,
            ..Method::default()
        };
        let trial = self.trial.get_or_insert_with(|| {
            let set = |sprites: &Arc<[Sprite]>| (sprites.clone(), Detection::new(method));
            Trial::new(self.layouts.iter().map(set).collect())
        });
        if let Some(outcome) = trial.work(self.plan.is_timed.then_some(clock)) {
            self.outcomes.push(outcome);
            self.trial = None;
        }
        true
    }

    /// Those that each broad phase is run on, in order.
    pub fn layouts(&self) -> impl Iterator<Item = Arc<[Sprite]>> {
        let runs = self.runs.iter().step_by(Self::measured().count());
        runs.flat_map(|&(count, _)| self.layouts_of(count))
    }

    fn layouts_of(&self, count: usize) -> impl Iterator<Item = Arc<[Sprite]>> {
        (0..layout_count(count) as u64).map(move |seed| self.layout(count, seed))
    }

    fn layout(&self, count: usize, seed: u64) -> Arc<[Sprite]> {
        let random = &mut random::stream(seed, count as u64);
        let (mut bodies, _) = Pattern::Uniform.lay_out(count, &self.gallery, TINY_SCREEN, random);
        if self.plan.world == World::FixedScreen {
            Pattern::Uniform.place(&mut bodies, self.largest_screen, random);
        }
        bodies.iter().map(Body::sprite).collect()
    }

    /// From 0 to 1, weighted by how long each run should take. `None` once it is done.
    pub fn progress(&self) -> Option<f32> {
        let weight = |&(count, broad): &(usize, BroadPhase)| {
            (count * layout_count(count)) as f32
                * if broad.is_brute_force() {
                    count as f32
                } else {
                    100.0
                }
        };
        let (done, to_do) = self.runs.split_at(self.outcomes.len());
        let under_way = weight(to_do.first()?) * self.trial.as_ref().map_or(0.0, Trial::progress);
        Some(
            (done.iter().map(weight).sum::<f32>() + under_way)
                / self.runs.iter().map(weight).sum::<f32>(),
        )
    }

    /// The mean for each sprite count measured so far.
    pub fn points(&self, broad: BroadPhase, measure: Measure) -> Vec<[f64; 2]> {
        let own = self
            .runs
            .iter()
            .zip(&self.outcomes)
            .filter(|(run, _)| run.1 == broad);
        own.map(|(&(count, _), &outcome)| {
            [
                count as f64,
                measure.of(outcome) / layout_count(count) as f64,
            ]
        })
        .collect()
    }

    pub fn exponent(&self, broad: BroadPhase, measure: Measure) -> Option<f64> {
        exponent(&self.points(broad, measure), self.plan.most_sprites)
    }
}

fn layout_count(sprites: usize) -> usize {
    SPRITES_PER_SAMPLE.div_ceil(sprites).min(30)
}

/// For each number of sprites, the mean of its layouts' values.
pub(crate) fn means(values: &[(usize, f64)]) -> Vec<[f64; 2]> {
    let mean = |same: &[(usize, f64)]| {
        [
            same[0].0 as f64,
            same.iter().map(|run| run.1).sum::<f64>() / same.len() as f64,
        ]
    };
    values.chunk_by(|a, b| a.0 == b.0).map(mean).collect()
}

/// The k for which nᵏ fits best: the least-squares slope on log-log axes.
pub(crate) fn exponent(points: &[[f64; 2]], most_sprites: usize) -> Option<f64> {
    let is_fitted =
        |&&[count, value]: &&[f64; 2]| value > 0.0 && count >= most_sprites as f64 * FITTED_FROM;
    let logs: Vec<[f64; 2]> = points
        .iter()
        .filter(is_fitted)
        .map(|point| point.map(f64::ln))
        .collect();
    let mean = |axis: usize| logs.iter().map(|point| point[axis]).sum::<f64>() / logs.len() as f64;
    let spread = |axis: usize| {
        logs.iter()
            .map(|point| (point[0] - mean(0)) * (point[axis] - mean(axis)))
            .sum::<f64>()
    };
    (logs.len() >= 3).then(|| spread(1) / spread(0))
}
