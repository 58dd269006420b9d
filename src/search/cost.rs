//! Path costs in fixed point.

use std::ops::{Add, Mul};

/// A cost with 32 fractional bits.
///
/// In floating point, 1 + √2 + √2 and √2 + √2 + 1 can differ, which would break ties otherwise
/// than on paper. Integer sums do not depend on their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u64);

impl Cost {
    pub const ZERO: Self = Self(0);
    /// A route this dear counts as no route.
    pub(super) const MAX: Self = Self(u64::MAX);
    pub const ONE: Self = Self(1 << 32);
    pub const SQRT_2: Self = Self::new(std::f64::consts::SQRT_2);

    /// The nearest cost to `value`. Costs stop at 0 and at about 4.29 billion.
    pub const fn new(value: f64) -> Self {
        Self((value * Self::ONE.0 as f64).round() as u64)
    }

    pub(super) fn times(self, factor: Self) -> Self {
        Self(u64::try_from((u128::from(self.0) * u128::from(factor.0)) >> 32).unwrap_or(u64::MAX))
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
        self.0 / (Self::ONE.0 / parts)
    }

    /// Above by more than the rounding of a graph's edge costs could explain.
    pub(crate) fn is_clearly_above(self, other: Self) -> bool {
        self > other + Self::new(1e-6)
    }
}

impl From<Cost> for f64 {
    fn from(cost: Cost) -> Self {
        cost.0 as f64 / Cost::ONE.0 as f64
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
