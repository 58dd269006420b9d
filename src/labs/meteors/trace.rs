//! A row for each sprite, and then for each comparison, skip, check and bounce.

use crate::collision::{self, BroadPhase, Contact, Detection, Method, Sprite};
use crate::formats::{Cell, Row, Sheet, Trace, row};
use crate::letters::letters;
use crate::meteors::{Game, Input, Step, Timing};
use crate::trace::unhurried;

const GIVENS: [&str; 8] = [
    "frame", "row", "event", "sprite", "left", "right", "top", "bottom",
];
const ANSWERS: [&str; 5] = ["a", "b", "a_edge", "b_edge", "result"];

impl Trace {
    pub fn of_sweep(number: usize, before: &Game, input: &Input) -> Self {
        let mut game = before.clone();
        let mut frame = game.begin_frame(input);
        let given = |(index, sprite): (usize, &Sprite)| {
            let own = sprite.bounds();
            let mut row = row![number as u64, index as u64 + 1, "sprite", letters(index)];
            row.extend(row![own.left, own.right, own.top, own.bottom]);
            row.resize(GIVENS.len() + ANSWERS.len(), Cell::Empty);
            row
        };
        let sheet = Sheet::new(
            &GIVENS,
            &ANSWERS,
            frame.sprites.iter().enumerate().map(given),
        );
        let (sprites, method, mut count) = (frame.sprites.clone(), game.method(), sheet.rows.len());
        let turn = move |rows: &mut Vec<Row>| {
            frame.advance(
                &mut game,
                &mut unhurried(&mut |step: Step, _: &Detection| {
                    if let Some((event, answers)) = new_row(step, &sprites, method) {
                        count += 1;
                        let mut row = row![number as u64, count as u64, event];
                        row.resize(GIVENS.len(), Cell::Empty);
                        rows.push([row, answers].concat());
                    } else if let Some((result, last)) = outcome_of_check(step).zip(rows.last_mut())
                    {
                        last[GIVENS.len() + ANSWERS.len() - 1] = result.into();
                    }
                }),
            )
        };
        Self {
            sheet,
            turn: Box::new(turn),
        }
    }
}

/// The same rows for the search for hits alone, which needs no game.
pub(super) fn events_of(sprites: &[Sprite], method: Method, most_rows: usize) -> Sheet {
    let (mut sheet, mut detection) = (Sheet::new(&["event"], &ANSWERS, []), Detection::new(method));
    let rows = &mut sheet.rows;
    while rows.len() <= most_rows
        && detection.advance(
            sprites,
            &mut unhurried(&mut |step: collision::Step, _: &Detection| {
                if let Some((event, answers)) = new_row(Step::Detect(step), sprites, method)
                    .filter(|(event, _)| *event != "compare")
                {
                    rows.push([row![event], answers].concat());
                } else if let Some((result, last)) =
                    outcome_of_check(Step::Detect(step)).zip(rows.last_mut())
                {
                    last[ANSWERS.len()] = result.into();
                }
            }),
        )
    {}
    sheet
}

fn new_row(step: Step, sprites: &[Sprite], method: Method) -> Option<(&'static str, Row)> {
    use collision::Step::{
        Check, CheckAcross, CheckGiant, Compare, Deal, DropPairs, Enter, Fit, Gather, Hit, LookUp,
        Meet, Move, NarrowTest, Near, Prune, Refit, Repeat, SetAside, Skip, SkipSubtree, Split,
        Swap, Take, TestPair, Visit,
    };
    let span = |sprite: usize| method.oriented(sprites[sprite].bounds());
    let pair = |a: usize, b: usize, result: &str| {
        row![letters(a), letters(b), Cell::Empty, Cell::Empty, result]
    };
    Some(match step {
        Step::Detect(Compare { a, b }) => {
            let first = if (span(a).left, a) <= (span(b).left, b) {
                a
            } else {
                b
            };
            let result = format!("{} goes first", letters(first));
            (
                "compare",
                row![letters(a), letters(b), span(a).left, span(b).left, result],
            )
        }
        Step::Detect(Skip { a }) => (
            "skip",
            row![
                letters(a),
                Cell::Empty,
                span(a).right,
                Cell::Empty,
                "off screen"
            ],
        ),
        Step::Detect(Check { a, b, .. }) => (
            "check",
            row![letters(a), letters(b), span(a).right, span(b).left, ""],
        ),
        Step::Detect(Meet { a, b }) => ("check", pair(a, b, "")),
        Step::Detect(TestPair { a, b, contact }) => ("check", pair(a, b, words_for(contact))),
        Step::Detect(CheckGiant { a, b, .. } | Visit { a, b: Some(b), .. }) => {
            ("check", pair(a, b, "boxes apart"))
        }
        Step::Detect(Visit { a, node, apart, .. }) => {
            let result = if apart {
                "skip all inside"
            } else {
                "go inside"
            };
            (
                "check",
                row![
                    letters(a),
                    format!("box {}", node + 1),
                    Cell::Empty,
                    Cell::Empty,
                    result
                ],
            )
        }
        Step::Detect(Fit { a, has_left }) => {
            let result = if has_left { "stray" } else { "inside" };
            (
                "check",
                row![letters(a), "its fat box", Cell::Empty, Cell::Empty, result],
            )
        }
        Step::Detect(Near { a, b, is_kept }) => (
            "check",
            pair(a, b, if is_kept { "keep" } else { "fat boxes apart" }),
        ),
        // A kept pair's test follows no check of its own.
        Step::Detect(NarrowTest { a, b, contact }) if method.broad == BroadPhase::KeptPairs => {
            ("test", pair(a, b, words_for(contact)))
        }
        Step::Bounce(bounce) => {
            let result = if bounce.had_impulse() {
                "pushed apart"
            } else if bounce.timing == Timing::Prevented {
                "never met"
            } else {
                "already parting"
            };
            ("bounce", pair(bounce.sprites[0], bounce.sprites[1], result))
        }
        Step::Detect(Prune { .. } | CheckAcross { .. } | Repeat { .. } | NarrowTest { .. }) => {
            return None;
        }
        Step::Detect(
            Gather { .. }
            | Move { .. }
            | Swap { .. }
            | Deal { .. }
            | Enter { .. }
            | Take { .. }
            | SetAside { .. }
            | Split { .. }
            | SkipSubtree { .. }
            | Refit { .. }
            | DropPairs { .. }
            | LookUp { .. }
            | Hit { .. },
        )
        | Step::Draw => return None,
    })
}

/// What follows a check goes in the check's own row. A row of its own would give the answer away.
fn outcome_of_check(step: Step) -> Option<&'static str> {
    match step {
        Step::Detect(collision::Step::Prune { .. }) => Some("prune"),
        Step::Detect(collision::Step::CheckAcross { .. }) => Some("apart on the other axis"),
        Step::Detect(collision::Step::Repeat { .. }) => Some("left to another cell"),
        Step::Detect(collision::Step::NarrowTest { contact, .. }) => Some(words_for(contact)),
        _ => None,
    }
}

fn words_for(contact: Contact) -> &'static str {
    match contact {
        Contact::BoxesApart => "boxes apart",
        Contact::PixelsMiss => "pixels miss",
        Contact::Hit => "hit",
        Contact::NeverMeet => "never meet",
    }
}
