//! Measures how the work of each broad phase grows with the number of sprites.

use super::field::Field;
use super::{Body, Game, Settings};
use crate::collision::{BroadPhase, Counts, Method, NarrowPhase, Sprite, detect};

const SAMPLES: usize = 20;
/// Scatters per sample. Brute force needs only one, since its count ignores the layout.
const SCATTERS: u32 = 8;

/// A job that takes one sample at a time, on fields scattered as the game scatters them.
#[derive(Clone, Debug)]
pub(crate) struct Growth {
    settings: Settings,
    field: Field,
    most_sprites: usize,
    samples: Vec<Sample>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sample {
    pub sprites: usize,
    /// The mean checks per frame, in the order of [`BroadPhase::ALL`].
    pub checks: [f64; BroadPhase::ALL.len()],
}

impl Growth {
    pub fn new(size: f64, most_sprites: usize) -> Self {
        let settings = Settings {
            size,
            ..Settings::default()
        };
        Self {
            settings,
            field: Field::new(settings, 0, Game::SCREEN, None),
            most_sprites,
            samples: Vec::new(),
        }
    }

    pub fn measures(&self, size: f64, most_sprites: usize) -> bool {
        (self.settings.size, self.most_sprites) == (size, most_sprites)
    }

    pub fn is_finished(&self) -> bool {
        self.samples.len() == SAMPLES
    }

    pub fn take_sample(&mut self) {
        let sprites = (self.most_sprites * (self.samples.len() + 1)).div_ceil(SAMPLES);
        self.settings.meteors = sprites - 1;
        let checks = BroadPhase::ALL.map(|broad| {
            let scatters = if broad.sorts() { SCATTERS } else { 1 };
            let total: u64 = (0..scatters)
                .map(|_| self.checks_on_a_new_scatter(broad))
                .sum();
            total as f64 / f64::from(scatters)
        });
        self.samples.push(Sample { sprites, checks });
    }

    fn checks_on_a_new_scatter(&mut self, broad: BroadPhase) -> u64 {
        self.field.scatter(self.settings);
        let sprites: Vec<Sprite> = self.field.bodies.iter().map(Body::sprite).collect();
        let method = Method {
            broad,
            narrow: NarrowPhase::Box,
            ..Method::default()
        };
        let mut counts = Counts::default();
        detect(&sprites, method, &mut counts);
        counts.checks
    }

    pub fn most_sprites(&self) -> usize {
        self.most_sprites
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }
}
