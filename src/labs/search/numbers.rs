//! Costs as the screen writes them, so that a sentence about two of them is true of its digits.

use crate::kit::words::rounded;
use crate::search::Cost;

pub(super) const USUAL_PLACES: u32 = 2;
/// A cost that is exact with this many was typed so, and is shown whole.
pub(super) const MOST_TYPED_PLACES: u32 = 4;
const MOST_PLACES: u32 = 10;

pub(crate) fn number(cost: Cost) -> String {
    to_places(cost, USUAL_PLACES)
}

/// With enough places to differ from `other`, if it does.
pub(crate) fn number_beside(cost: Cost, other: Cost) -> String {
    to_places(cost, places_to_tell(cost, other))
}

pub(super) fn places_to_tell(a: Cost, b: Cost) -> u32 {
    let keeps_their_order =
        |&places: &u32| as_shown(a, places).total_cmp(&as_shown(b, places)) == a.cmp(&b);
    (USUAL_PLACES..MOST_PLACES)
        .find(keeps_their_order)
        .unwrap_or(MOST_PLACES)
}

fn places_for(cost: Cost, least: u32) -> u32 {
    match cost.fits_decimals(MOST_TYPED_PLACES) {
        true => least.max(MOST_TYPED_PLACES),
        false => least,
    }
}

pub(super) fn as_shown(cost: Cost, places: u32) -> f64 {
    let scale = 10_u64.pow(places_for(cost, places)) as f64;
    (f64::from(cost) * scale).round() / scale
}

pub(super) fn to_places(cost: Cost, places: u32) -> String {
    rounded(as_shown(cost, places), places_for(cost, places) as usize)
}

/// "1 + 2 = 3". Where rounding makes the numbers on show miss, the sign says so.
pub(super) fn sum_of(a: Cost, b: Cost, places: u32) -> String {
    let shown = |cost: Cost| Cost::new(as_shown(cost, places));
    let sign = if shown(a) + shown(b) == shown(a + b) {
        "="
    } else {
        "≈"
    };
    let [a, b, sum] = [a, b, a + b].map(|cost| to_places(cost, places));
    format!("{a} + {b} {sign} {sum}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_costs_that_differ_never_look_alike() {
        let [root, typed] = [Cost::SQRT_2, Cost::new(1.41)];
        assert_eq!([number(root), number(typed)], ["1.41", "1.41"]);
        assert_eq!(number_beside(root, typed), "1.414");
        assert_eq!(number_beside(typed, root), "1.41");
        assert_eq!(number_beside(root, Cost::new(1.412)), "1.414");
        assert_eq!(number_beside(root, root), "1.41");
    }

    #[test]
    fn a_typed_cost_is_shown_as_it_was_typed() {
        let sum = |a, b| sum_of(Cost::new(a), Cost::new(b), USUAL_PLACES);
        assert_eq!(sum(0.125, 0.004), "0.125 + 0.004 = 0.129");
        assert_eq!(sum(0.1, 0.2), "0.1 + 0.2 = 0.3");
        assert_eq!(sum_of(Cost::SQRT_2, Cost::SQRT_2, 2), "1.41 + 1.41 ≈ 2.83");
    }
}
