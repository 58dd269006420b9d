//! Sorts a frame's hits. It counts them by sprite, which needs no comparisons.

use super::Hit;

pub(super) fn sort_hits(hits: &mut [Hit], sprites: usize) {
    if hits.is_sorted() {
        return;
    }
    let (mut as_first, mut as_second) = (vec![0; sprites], vec![0; sprites]);
    for &(a, b) in &*hits {
        as_first[a] += 1;
        as_second[b] += 1;
    }
    let mut by_second = vec![[0_u32; 2]; hits.len()];
    deal(hits, as_second, &mut by_second, |(a, b)| {
        (b, [a as u32, b as u32])
    });
    deal(&by_second, as_first, hits, |[a, b]| {
        (a as usize, (a as usize, b as usize))
    });
}

/// One pass of a counting sort. `read` gives a hit's sprite, and what to write for it.
#[inline(always)]
fn deal<Old: Copy, New>(
    from: &[Old],
    mut counts: Vec<u32>,
    to: &mut [New],
    read: impl Fn(Old) -> (usize, New),
) {
    let mut total = 0;
    for count in &mut counts {
        (*count, total) = (total, total + *count);
    }
    let mut place = |hit: Old| {
        let (sprite, hit) = read(hit);
        counts[sprite] += 1;
        (counts[sprite] as usize - 1, hit)
    };
    // Finding four places before writing to any lets the waits for memory overlap.
    let (fours, rest) = from.as_chunks::<4>();
    for &[a, b, c, d] in fours {
        for (place, hit) in [place(a), place(b), place(c), place(d)] {
            to[place] = hit;
        }
    }
    for (place, hit) in rest.iter().copied().map(place) {
        to[place] = hit;
    }
}
