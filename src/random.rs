//! Random numbers that are the same on every platform.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

pub(crate) type Random = ChaCha8Rng;

/// One of the many independent sequences that belong to `seed`.
///
/// A simulation that takes a new stream for each use needs to remember only a counter.
pub(crate) fn stream(seed: u64, number: u64) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(number);
    random
}

/// An index, which is the same on every platform.
pub(crate) fn below(count: usize, random: &mut Random) -> usize {
    rand::RngExt::random_range(random, 0..count as u64) as usize
}
