//! Path costs in fixed point.

use std::ops::{Add, Mul};

/// A cost, as a whole number of parts. Four billion make 1, so a decimal of nine places is exact.
///
/// In floating point, 0.1 + 0.2 is not 0.3, and 1 + √2 + √2 can differ from √2 + √2 + 1. That
/// would break ties otherwise than on paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u64);

const PARTS: u64 = 4_000_000_000;

impl Cost {
    pub const ZERO: Self = Self(0);
    /// A route this expensive counts as no route. As an h, it is infinite.
    pub(super) const MAX: Self = Self(u64::MAX);
    pub const ONE: Self = Self(PARTS);
    pub const SQRT_2: Self = Self(Self::tenth_of(std::f64::consts::SQRT_2).0 * 10);

    /// The nearest cost to `value`. Costs stop at 0 and at about 4.6 billion.
    pub const fn new(value: f64) -> Self {
        // From a million on, an f64 holds only six decimal places faithfully.
        let parts_per_step = if value < 1e6 { 1 } else { PARTS / 1_000_000 };
        let steps = (value * (PARTS / parts_per_step) as f64).round() as u64;
        Self(steps.saturating_mul(parts_per_step))
    }

    /// The length of a straight line. Between whole numbers or tenths, only the simplified root is
    /// rounded, so that √20 is exactly twice √5.
    pub(crate) fn of_line(across: f64, down: f64) -> Self {
        let in_tenths = |side: f64| {
            let tenths = (side.abs() * 10.0 + 0.5) as u64;
            (tenths < 1 << 31 && (tenths as f64 - side.abs() * 10.0).abs() < 1e-6).then_some(tenths)
        };
        let square = in_tenths(across)
            .zip(in_tenths(down))
            .map(|(a, b)| a * a + b * b);
        let Some(square @ 1..) = square else {
            return Self::new((across * across + down * down).sqrt());
        };
        // A crowd asks for thousands of these in one frame, and division is slow.
        let twos = square.trailing_zeros() / 2;
        let (mut whole, mut under_the_root) = (1 << twos, square >> (2 * twos));
        for &prime in &[3, 5, 7, 11, 13, 17, 19, 23, 29, 31] {
            if prime * prime > under_the_root {
                break;
            }
            while under_the_root.is_multiple_of(prime * prime) {
                (whole, under_the_root) = (whole * prime, under_the_root / (prime * prime));
            }
        }
        Self::tenth_of((under_the_root as f64).sqrt()) * whole as usize
    }

    const fn tenth_of(root: f64) -> Self {
        Self((root * (PARTS / 10) as f64 + 0.5) as u64)
    }

    pub(super) fn times(self, factor: Self) -> Self {
        if self == Self::MAX && factor != Self::ZERO {
            return self;
        }
        // Split like this, no product needs 128 bits.
        let (whole, fraction) = (factor.0 / PARTS, factor.0 % PARTS);
        let share = (self.0 / PARTS) * fraction + (self.0 % PARTS) * fraction / PARTS;
        Self(self.0.saturating_mul(whole).saturating_add(share))
    }

    /// For a factor that is no short decimal.
    pub(super) fn scaled(self, factor: f64) -> Self {
        Self((self.0 as f64 * factor).round() as u64)
    }

    /// Whether it can be written exactly with so many decimal places.
    pub(crate) fn fits_decimals(self, places: u32) -> bool {
        self.0.is_multiple_of(PARTS / 10_u64.pow(places))
    }

    /// For a move's length and a count of cells, which cannot overflow.
    #[inline]
    pub(super) fn times_whole(self, count: u32) -> Self {
        Self(self.0 * u64::from(count))
    }

    /// A number that sorts as the cost does.
    #[inline]
    pub(super) fn to_bits(self) -> u64 {
        self.0
    }

    /// How many whole `parts`ths of 1 it holds.
    #[inline]
    pub(super) fn in_parts(self, parts: u64) -> u64 {
        self.0 / (PARTS / parts)
    }

    /// Above by more than the rounding of square roots could explain.
    pub(crate) fn is_clearly_above(self, other: Self) -> bool {
        self > other + Self::new(1e-7) + Self(other.0 / (PARTS / 2))
    }
}

impl From<Cost> for f64 {
    fn from(cost: Cost) -> Self {
        match cost {
            Cost::MAX => Self::INFINITY,
            _ => cost.0 as f64 / PARTS as f64,
        }
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Mul<usize> for Cost {
    type Output = Self;

    fn mul(self, times: usize) -> Self {
        Self(self.0.saturating_mul(times as u64))
    }
}
