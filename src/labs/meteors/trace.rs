//! A row for each sprite, and then for each comparison, skip, check and bounce.

use super::algorithms::row_of;
use super::outcomes;
use crate::collision::{self, Detection, Method, Sprite};
use crate::formats::{Cell, Row, Sheet, Trace, row};
use crate::letters::letters;
use crate::meteors::{Game, Input, Step};
use crate::trace::as_dyn_tracer;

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
                &mut as_dyn_tracer(&mut |step: Step, _: &Detection| {
                    if let Some((event, answers)) = row_of(step, &sprites, method) {
                        count += 1;
                        let mut row = row![number as u64, count as u64, event];
                        row.resize(GIVENS.len(), Cell::Empty);
                        rows.push([row, answers].concat());
                    } else if let Step::Detect(step) = step {
                        end_the_check(step, rows);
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
            &mut as_dyn_tracer(&mut |step: collision::Step, _: &Detection| {
                if let Some((event, answers)) = row_of(Step::Detect(step), sprites, method)
                    .filter(|(event, _)| *event != "compare")
                {
                    rows.push([row![event], answers].concat());
                } else {
                    end_the_check(step, rows);
                }
            }),
        )
    {}
    sheet
}

fn end_the_check(step: collision::Step, rows: &mut [Row]) {
    let last = rows.last_mut().and_then(|row| row.last_mut());
    if let Some((result, cell)) = outcomes::of_check(step).zip(last) {
        *cell = result;
    }
}
