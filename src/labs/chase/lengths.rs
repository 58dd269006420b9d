//! Lengths as every part of the chase's screen writes them, so that the parts agree.

use crate::kit::words::rounded;

fn to_places(length: f64, places: usize) -> String {
    let scale = 10_f64.powi(places as i32);
    rounded((length * scale).round() / scale, places)
}

/// In whole pixels, which a student can add up in their head.
pub(super) fn whole(length: f64) -> String {
    to_places(length, 0)
}

/// Two that are compared get decimals only if they would otherwise look alike.
pub(super) fn compared(lengths: [f64; 2]) -> [String; 2] {
    let mut choices = (0..=2).map(|places| lengths.map(|length| to_places(length, places)));
    choices.find(|[a, b]| a != b).unwrap_or(lengths.map(whole))
}

/// The two parts of one length. They add up to the whole as it is written, unless that would
/// change which of them is the shorter.
pub(super) fn parts([first, second]: [f64; 2]) -> [String; 2] {
    let rest = (first + second).round() - first.round();
    match first.round().total_cmp(&rest) == first.total_cmp(&second) {
        true => [whole(first), whole(rest)],
        false => compared([first, second]),
    }
}

pub(super) fn px(number: String) -> String {
    number + " px"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_are_whole_unless_that_hides_which_is_the_shorter() {
        assert_eq!(compared([127.6, 13.8]), ["128", "14"]);
        assert_eq!(compared([70.62, 70.8]), ["70.6", "70.8"]);
        assert_eq!(compared([70.71, 70.71]), ["71", "71"]);
    }

    #[test]
    fn parts_add_up_to_the_whole() {
        assert_eq!(parts([68.7, 72.72]), ["69", "72"]);
        assert_eq!(parts([25.6, 115.82]), ["26", "115"]);
        assert_eq!(parts([70.62, 70.8]), ["70.6", "70.8"]);
    }
}
