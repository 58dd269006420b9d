//! One sentence for each step of a frame.

// A new algorithm or step must get words of its own.
#![deny(clippy::wildcard_enum_match_arm)]

mod kept_pairs;
mod pairs;
mod sorting;
mod sweeping;
mod tree;
mod tunnelling;

use super::steps::{FrameSummary, MeteorMoment};
use crate::TICKS_PER_SECOND;
use crate::collision::{self, Axis, BroadPhase, Counts, Hit, MOST_HITS, Method, NarrowPhase};
use crate::geometry::Rect;
use crate::kit::words::{counted, grouped, rounded};
use crate::labs::{Narration, say};
use crate::letters::letters;
use crate::meteors::{Game, Remedy, Settings, Step};
pub(crate) use sorting::of_whole_sort;
pub(crate) use tunnelling::of_misses;

const MOST_NAMED: usize = 6;

pub(super) fn during_play(frames: &[FrameSummary], game: &Game) -> Narration {
    let last_second = &frames[frames.len().saturating_sub(TICKS_PER_SECOND as usize)..];
    let newest_first = || last_second.iter().rev();
    let is_alike = |frame: &&FrameSummary| frame.sprites == game.bodies().len();
    let alike = newest_first().take_while(is_alike).count().max(1);
    let checks: u64 = newest_first()
        .take(alike)
        .map(|frame| frame.counts.checks)
        .sum();
    let mean = (checks as f64 / alike as f64).round() as u64;
    let broad = game.method().broad;
    let missed: u64 = last_second
        .iter()
        .map(|frame| u64::from(frame.missed))
        .sum();
    say(
        format!(
            "{}: about {} a frame.",
            broad.title(),
            counted(mean, "check")
        ),
        match last_second.iter().any(|frame| frame.lost_a_life) {
            true => "The ship has just lost a life. J goes to the frames in which it did.".into(),
            false if missed > 0 => format!(
                "In the last second, {} fell between two tests.",
                counted(missed, "contact")
            ),
            false => against_brute_force(broad, game.bodies().len()),
        },
    )
}

/// Puts a lost life or a missed hit first, since the counts say nothing of either.
pub(super) fn with_news(
    told: Narration,
    moment: &MeteorMoment,
    game: &Game,
    missed: &[Hit],
) -> Narration {
    let pair = |&(a, b): &Hit| format!("{} and {}", letters(a), letters(b));
    let more = match missed.len() {
        0 | 1 => String::new(),
        count => format!(
            " So it does with {}.",
            counted(count as u64 - 1, "more pair")
        ),
    };
    match (
        moment.step,
        game.costs_a_life(moment.detection.hits()),
        missed.first(),
    ) {
        (Step::Draw, Some(meteor), _) => say(
            format!("The ship is hit by {}, and loses a life.", letters(meteor)),
            told.headline,
        ),
        (Step::Draw, _, None) => of_misses(game).unwrap_or(told),
        (Step::Draw, _, Some(hit)) => say(
            told.headline,
            format!(
                "It found {}. {} touch too, but the off-screen skip misses that hit.{more}",
                counted(moment.tally.counts.hits, "hit"),
                pair(hit)
            ),
        ),
        (Step::Detect(collision::Step::Skip { .. }), _, Some(hit)) => say(
            told.headline,
            format!(
                "{} {} touch, so the skip misses a hit.",
                told.detail,
                pair(hit)
            ),
        ),
        (Step::Detect(collision::Step::Skip { .. }), ..) => say(
            told.headline,
            format!(
                "{} It touches no later sprite, so nothing is missed.",
                told.detail
            ),
        ),
        _ => told,
    }
}

pub(super) fn of_frame(frame: usize, counts: Counts, game: &Game) -> Narration {
    total(&format!("Frame {}", grouped(frame as u64)), counts, game)
}

fn total(subject: &str, counts: Counts, game: &Game) -> Narration {
    let method = game.method();
    if counts.hits > MOST_HITS as u64 {
        return say(
            format!("{subject} has too many hits, so nothing bounces."),
            format!(
                "The search stopped at {}, because the limit is {}.",
                grouped(counts.hits),
                grouped(MOST_HITS as u64)
            ),
        );
    }
    let (checks, tests) = (
        counted(counts.checks, "check"),
        counted(counts.narrow_tests, narrow_test(game.settings())),
    );
    let mut detail = format!("It found {}. ", counted(counts.hits, "hit"));
    match game.settings().steps_per_frame() {
        steps @ 2.. if game.has_the_grid_for_earlier_steps() => {
            detail += &format!(
                "With so many sprites, the grid plays all but the last of the {steps} steps."
            )
        }
        steps @ 2.. if game.motion().earlier_steps != Counts::default() => {
            detail += &format!("That is the work of {steps} steps together.")
        }
        _ => detail += &against_brute_force(method.broad, game.bodies().len()),
    }
    if method.broad == BroadPhase::KeptPairs {
        detail += &format!(" It looked up {}.", counted(counts.look_ups, "stray"));
    }
    if method.broad.sweeps() {
        detail += &format!(
            " The price is the sort: {}.",
            counted(counts.sort_comparisons, "comparison")
        );
    }
    say(format!("{subject} took {checks} and {tests}."), detail)
}

fn against_brute_force(broad: BroadPhase, sprites: usize) -> String {
    let (n, others) = (
        grouped(sprites as u64),
        grouped(sprites.saturating_sub(1) as u64),
    );
    let sum = format!("{n} × {others} = {}", grouped(brute_force(sprites)));
    match broad {
        BroadPhase::OrderedPairs => format!("That is {sum} tests, which grows with the square."),
        BroadPhase::AllPairs => {
            format!("That is half of {sum} tests, and still grows with the square.")
        }
        BroadPhase::Sweep
        | BroadPhase::SweepXy
        | BroadPhase::Banded
        | BroadPhase::Grid
        | BroadPhase::Tree
        | BroadPhase::KeptPairs => {
            format!("Testing every ordered pair takes {sum}.")
        }
    }
}

pub(super) fn of_step(moment: &MeteorMoment, game: &Game) -> Narration {
    use collision::Step::{
        Check, CheckAcross, CheckGiant, Compare, Deal, DropPairs, Enter, Fit, Gather, LookUp, Meet,
        Move, NarrowTest, Near, Prune, Refit, Repeat, SetAside, Skip, SkipSubtree, Split, Swap,
        Take, TestPair, Visit,
    };
    let narrator = Narrator {
        moment,
        game,
        method: game.method(),
    };
    match moment.step {
        Step::Detect(Gather { reused }) => narrator.gathered(reused),
        Step::Detect(Compare { a, b }) => narrator.compared(a, b),
        Step::Detect(Move { sprite, place }) => narrator.moved(sprite, place),
        Step::Detect(Swap { a, b }) => narrator.swapped(a, b),
        Step::Detect(Deal { sprite }) => narrator.dealt(sprite),
        Step::Detect(Enter { .. }) => narrator.entered(),
        Step::Detect(Take { a }) => narrator.taken(a),
        Step::Detect(Skip { a }) => narrator.skipped(a),
        Step::Detect(Check { a, b, apart }) => narrator.checked(a, b, apart),
        Step::Detect(Prune { a, b }) => narrator.pruned(a, b),
        Step::Detect(CheckAcross { a, b, apart }) => narrator.checked_across(a, b, apart),
        Step::Detect(Meet { a, b }) => narrator.met(a, b),
        Step::Detect(Repeat { a, b }) => narrator.repeated(a, b),
        Step::Detect(SetAside { sprite }) => narrator.set_aside(sprite),
        Step::Detect(CheckGiant { a, b, apart }) => narrator.checked_giant(a, b, apart),
        Step::Detect(Split { node, axis }) => narrator.split(node, axis),
        Step::Detect(Visit { a, node, b, apart }) => narrator.visited(a, node, b, apart),
        Step::Detect(SkipSubtree { a, node }) => narrator.skipped_subtree(a, node),
        Step::Detect(Fit { a, has_left }) => narrator.fitted(a, has_left),
        Step::Detect(Refit { a }) => narrator.refitted(a),
        Step::Detect(DropPairs { dropped }) => narrator.dropped_pairs(dropped),
        Step::Detect(LookUp { a }) => narrator.looked_up(a),
        Step::Detect(Near { a, b, is_kept }) => narrator.near(a, b, is_kept),
        Step::Detect(TestPair { a, b, contact }) if a > b => Narration {
            detail: format!(
                "This pair was already tested the other way round, as {} and {}. The work is wasted.",
                letters(b),
                letters(a)
            ),
            ..narrator.tested(a, b, contact)
        },
        Step::Detect(NarrowTest { a, b, contact } | TestPair { a, b, contact }) => {
            narrator.tested(a, b, contact)
        }
        Step::Detect(collision::Step::Hit { a, b }) => say(
            format!("{} and {} are noted as a hit.", letters(a), letters(b)),
            "They will bounce once every pair has been dealt with. Nothing moves until then.",
        ),
        Step::Bounce(bounce) => pairs::bounced(bounce),
        Step::Draw => total("This frame", moment.tally.counts, game),
    }
}

struct Narrator<'a> {
    moment: &'a MeteorMoment,
    game: &'a Game,
    method: Method,
}

fn px(value: f64) -> String {
    rounded(value, 2)
}

/// "A, B and C", or for many, "12 sprites".
pub(super) fn named(sprites: &[usize]) -> String {
    let names = || sprites.iter().map(|&sprite| letters(sprite));
    match sprites {
        _ if sprites.len() > MOST_NAMED => counted(sprites.len() as u64, "sprite"),
        [first @ .., last] if !first.is_empty() => {
            let first: Vec<String> = names().take(first.len()).collect();
            format!("{} and {}", first.join(", "), letters(*last))
        }
        _ => names().collect(),
    }
}

impl Narrator<'_> {
    fn test(&self) -> &'static str {
        narrow_test(self.game.settings())
    }
    /// A sprite's name, and its box turned so that the sweep runs along x.
    fn sprite(&self, index: usize) -> (String, Rect) {
        (
            letters(index),
            self.method.oriented(self.game.box_of(index)),
        )
    }

    /// The sweep's axis, and the other one.
    fn axes(&self) -> (&'static str, &'static str) {
        match self.method.axis {
            Axis::Y if self.method.broad.sweeps() => ("y", "x"),
            Axis::X | Axis::Y => ("x", "y"),
        }
    }

    /// A sprite's place from 1 in the list or the current cell, and how many come after it there.
    fn rank(&self, sprite: usize) -> (usize, u64) {
        let places = || self.moment.detection.places();
        let number = places()
            .find(|entry| entry.sprite == sprite)
            .map_or(0, |entry| entry.place + 1);
        (number, (places().count() - number) as u64)
    }
}

/// What every ordered pair takes: n(n−1).
pub(super) fn brute_force(sprites: usize) -> u64 {
    sprites as u64 * (sprites as u64).saturating_sub(1)
}

pub(super) fn narrow_test(settings: Settings) -> &'static str {
    match settings.narrow {
        _ if settings.remedy == Remedy::Swept => "swept test",
        NarrowPhase::Mask => "mask test",
        NarrowPhase::Box => "box test",
    }
}
