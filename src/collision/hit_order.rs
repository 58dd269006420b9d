//! Sorts a frame's hits. It counts them by sprite, which needs no comparisons.

use super::Hit;

pub(super) fn sort_hits(hits: &mut [Hit], sprites: usize) {
    if hits.is_sorted() {
        return;
    }
    // Where the hits of each sprite begin, as the first of the two and as the second.
    let mut starts = vec![[0_u32; 2]; sprites];
    for &(a, b) in &*hits {
        starts[a][0] += 1;
        starts[b][1] += 1;
    }
    let mut total = [0; 2];
    for own in &mut starts {
        (*own, total) = (total, [total[0] + own[0], total[1] + own[1]]);
    }
    let mut by_second = vec![[0_u32; 2]; hits.len()];
    for &(a, b) in &*hits {
        by_second[starts[b][1] as usize] = [a as u32, b as u32];
        starts[b][1] += 1;
    }
    for &[a, b] in &by_second {
        let (a, b) = (a as usize, b as usize);
        hits[starts[a][0] as usize] = (a, b);
        starts[a][0] += 1;
    }
}
