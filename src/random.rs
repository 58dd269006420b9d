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
