//! What the benchmarks share: timing side by side, and their inputs.

#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod boxes;
pub mod maps;
pub mod peers;

use std::hint::black_box;
use std::time::Instant;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

pub fn random() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1)
}

/// Returns the result, and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (black_box(work()), began.elapsed().as_secs_f64())
}

pub fn percentile(samples: &[f64], share: f64) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() as f64 * share).ceil() as usize).clamp(1, sorted.len()) - 1]
}

pub fn median(samples: &[f64]) -> f64 {
    percentile(samples, 0.5)
}

/// The median seconds of each. They take turns, so that a busy machine slows them alike.
pub fn race<const N: usize>(rounds: usize, mut runners: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut samples = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (runner, samples) in runners.iter_mut().zip(&mut samples) {
            samples.push(timed(runner).1);
        }
    }
    samples.map(|samples| median(&samples))
}

pub fn ratio(label: &str, value: f64) {
    println!("ratio {label} {value:.3}");
}

pub fn time(label: &str, seconds: f64) {
    println!("time {label} {:.3} ms", seconds * 1e3);
}
