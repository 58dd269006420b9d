//! Points and boxes. x grows to the right and y grows downwards.

use std::ops::{Add, AddAssign, Mul, Sub};

/// A point, or the way from one point to another, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    pub x: f64,
    pub y: f64,
}

impl Vec2 {
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// Anything shorter has no direction.
    pub(crate) const NEGLIGIBLE: f64 = 1e-6;

    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// `libm` gives the same bits on every platform, which replay relies on.
    pub(crate) fn from_angle(radians: f64) -> Self {
        Self::new(libm::cos(radians), libm::sin(radians))
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f64 {
        (other - self).length()
    }

    /// This vector at length 1, or `None` if it is too short to point anywhere.
    pub fn direction(self) -> Option<Self> {
        let length = self.length();
        (length >= Self::NEGLIGIBLE).then(|| Self::new(self.x / length, self.y / length))
    }

    /// The point that lies `share` of the way to `other`.
    pub fn lerp(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    /// The distance to the nearest point of the line from `a` to `b`.
    pub(crate) fn distance_to_segment(self, a: Self, b: Self) -> f64 {
        let along = b - a;
        let share = (self - a).dot(along) / along.dot(along).max(f64::MIN_POSITIVE);
        self.distance(a.lerp(b, share.clamp(0.0, 1.0)))
    }
}

impl Add for Vec2 {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vec2 {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A box whose sides are parallel to the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    /// Its union with any box is that box.
    pub(crate) const NOTHING: Self = Self {
        left: f64::INFINITY,
        top: f64::INFINITY,
        right: f64::NEG_INFINITY,
        bottom: f64::NEG_INFINITY,
    };
    pub fn new(top_left: Vec2, size: Vec2) -> Self {
        Self {
            left: top_left.x,
            top: top_left.y,
            right: top_left.x + size.x,
            bottom: top_left.y + size.y,
        }
    }

    /// The smallest box that holds all the points, if there are any.
    pub(crate) fn around(points: impl IntoIterator<Item = Vec2>) -> Option<Self> {
        let dots = points.into_iter().map(|at| Self::new(at, Vec2::ZERO));
        dots.reduce(Self::union)
    }

    pub fn top_left(self) -> Vec2 {
        Vec2::new(self.left, self.top)
    }

    pub fn size(self) -> Vec2 {
        Vec2::new(self.right - self.left, self.bottom - self.top)
    }

    pub fn centre(self) -> Vec2 {
        self.top_left() + self.size() * 0.5
    }

    /// Whether the boxes share area. Boxes that only touch do not.
    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        // One branch on the whole is quicker than one on each half.
        (higher(self.left, other.left) < lower(self.right, other.right))
            & (higher(self.top, other.top) < lower(self.bottom, other.bottom))
    }

    /// The area that the boxes share, if any.
    pub(crate) fn intersection(self, other: Self) -> Option<Self> {
        self.overlaps(other).then(|| Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        })
    }

    #[inline]
    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            left: lower(self.left, other.left),
            top: lower(self.top, other.top),
            right: higher(self.right, other.right),
            bottom: higher(self.bottom, other.bottom),
        }
    }

    #[inline]
    pub(crate) fn including(self, point: Vec2) -> Self {
        self.union(Self::new(point, Vec2::ZERO))
    }

    /// Whether all of `other` is inside, or on the edge.
    #[inline]
    pub(crate) fn holds(self, other: Self) -> bool {
        (self.left <= other.left)
            & (self.top <= other.top)
            & (other.right <= self.right)
            & (other.bottom <= self.bottom)
    }

    #[inline]
    pub(crate) fn shifted(self, by: Vec2) -> Self {
        Self {
            left: self.left + by.x,
            top: self.top + by.y,
            right: self.right + by.x,
            bottom: self.bottom + by.y,
        }
    }

    #[inline]
    pub(crate) fn grown(self, margin: f64) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    /// Roughly where two boxes that touch do so.
    pub(crate) fn meeting_point(self, other: Self) -> Vec2 {
        self.clamp(other.centre())
            .lerp(other.clamp(self.centre()), 0.5)
    }

    /// The point of this box that is nearest to `point`.
    pub(crate) fn clamp(self, point: Vec2) -> Vec2 {
        Vec2::new(
            point.x.min(self.right).max(self.left),
            point.y.min(self.bottom).max(self.top),
        )
    }
}

/// One instruction, where `f64::min` takes several to pass over NaN.
#[inline(always)]
fn lower(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

#[inline(always)]
fn higher(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}
