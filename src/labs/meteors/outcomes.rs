//! How a check can end, in a trace and on paper.

use crate::collision::{Contact, Step};
use crate::formats::{Cell, Outcome};
use crate::language::phrase;

pub(super) const PRUNE: Outcome =
    Outcome::new("prune", phrase!("sheet-answer-prune")).or(phrase!("mark-words-prune"));
pub(super) const HIT: Outcome =
    Outcome::new("hit", phrase!("sheet-answer-hit")).or(phrase!("mark-words-hit"));
pub(super) const BOXES_APART: Outcome =
    Outcome::new("boxes apart", phrase!("sheet-answer-boxes-apart"))
        .or(phrase!("mark-words-boxes-apart"));
pub(super) const APART_ACROSS: Outcome = Outcome::new(
    "apart on the other axis",
    phrase!("sheet-answer-apart-across"),
);
pub(super) const LEFT_TO_ANOTHER_CELL: Outcome =
    Outcome::new("left to another cell", phrase!("sheet-answer-another-cell"));
pub(super) const PIXELS_MISS: Outcome = Outcome::named("pixels miss");

pub(super) fn of_contact(contact: Contact) -> Cell {
    match contact {
        Contact::BoxesApart => BOXES_APART.into(),
        Contact::Hit => HIT.into(),
        Contact::PixelsMiss => PIXELS_MISS.into(),
        Contact::NeverMeet => "never meet".into(),
    }
}

/// What follows a check goes in the check's own row. A row of its own would give the answer away.
pub(super) fn of_check(step: Step) -> Option<Cell> {
    match step {
        Step::Prune { .. } => Some(PRUNE.into()),
        Step::CheckAcross { .. } => Some(APART_ACROSS.into()),
        Step::Repeat { .. } => Some(LEFT_TO_ANOTHER_CELL.into()),
        Step::NarrowTest { contact, .. } => Some(of_contact(contact)),
        _ => None,
    }
}
