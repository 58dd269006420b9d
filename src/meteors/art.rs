//! Draws the ship and the meteors, pixel by pixel, at any size.

use std::cell::RefCell;
use std::f64::consts::TAU;
use std::sync::{Arc, OnceLock};

use rand::RngExt;

use super::{Origin, Picture};
use crate::geometry::{Rect, Vec2};
use crate::random;

/// How many different outlines meteors have.
pub(crate) const SHAPES: usize = 6;
const SHIP_WIDTH: usize = 44;
const MOST_GALLERIES_KEPT: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SizeClass {
    Small,
    Medium,
    Large,
    Huge,
}

impl SizeClass {
    fn scale(self) -> f64 {
        match self {
            Self::Small => 0.6,
            Self::Medium => 1.0,
            Self::Large => 1.35,
            Self::Huge => 1.8,
        }
    }
}

/// Every picture that a game needs at one setting of the size slider.
///
/// Painting is most of the cost of reading a scene, so a meteor is painted when it is first needed.
#[derive(Clone, Debug)]
pub(crate) struct Gallery {
    pub ship: Arc<Picture>,
    medium_width: f64,
    meteors: Arc<[[OnceLock<Arc<Picture>>; SHAPES]; 4]>,
}

impl PartialEq for Gallery {
    fn eq(&self, other: &Self) -> bool {
        self.medium_width == other.medium_width
    }
}

impl Gallery {
    /// It shares its pictures with a recent one of the same size.
    pub fn new(medium_width: f64) -> Self {
        thread_local!(static RECENT: RefCell<Vec<Gallery>> = const { RefCell::new(Vec::new()) });
        RECENT.with_borrow_mut(|recent| {
            if let Some(kept) = recent.iter().find(|kept| kept.medium_width == medium_width) {
                return kept.clone();
            }
            recent.truncate(MOST_GALLERIES_KEPT - 1);
            let gallery = Self {
                ship: Arc::new(ship(SHIP_WIDTH)),
                medium_width,
                meteors: Arc::default(),
            };
            recent.insert(0, gallery.clone());
            gallery
        })
    }

    pub fn meteor(&self, class: SizeClass, shape: usize) -> &Arc<Picture> {
        let width = (self.medium_width * class.scale()).round() as usize;
        self.meteors[class as usize][shape].get_or_init(|| Arc::new(meteor(shape, width)))
    }
}

type Rgb = [f64; 3];

pub(super) fn meteor(shape: usize, width: usize) -> Picture {
    const ROCKS: [Rgb; 3] = [[158., 134., 112.], [146., 136., 130.], [166., 128., 104.]];
    let random = &mut random::stream(0x5eed, shape as u64);

    let corners = 13 + shape % 3;
    let corner = |index: usize| {
        let turn = (index as f64 + random.random_range(-0.3..0.3)) / corners as f64;
        let dent = if index % 4 == 1 { 0.16 } else { 0.0 };
        Vec2::from_angle(turn * TAU) * (random.random_range(0.84..1.0) - dent)
    };
    let outline = stretched_to_unit_square((0..corners).map(corner).collect());

    let first_turn = random.random_range(0.0..TAU);
    let craters = [(0.0, 0.13), (2.3, 0.09), (4.1, 0.065)].map(|(turn, radius)| {
        let offset = Vec2::from_angle(first_turn + turn) * random.random_range(0.15..0.23);
        (Vec2::new(0.5, 0.5) + offset, radius)
    });

    paint(width, Origin::Meteor { shape }, &outline, |point, depth| {
        let pixel = 1.0 / width as f64;
        let mut light = 1.32 - 0.36 * (point.x + point.y);
        for (centre, radius) in craters {
            let from_centre = point - centre;
            let inside = ((radius - from_centre.length()) / pixel + 0.5).clamp(0.0, 1.0);
            light -= inside * (0.24 - 0.1 * (from_centre.x + from_centre.y) / radius);
        }
        light += 0.3 * (2.2 - depth).clamp(0.0, 1.0);
        ROCKS[shape % ROCKS.len()].map(|channel| channel * light)
    })
}

pub(super) fn ship(width: usize) -> Picture {
    let right_side = [
        (0.64, 0.34),
        (0.7, 0.56),
        (1.0, 0.86),
        (0.98, 1.0),
        (0.62, 0.86),
    ];
    let right = right_side.map(|(x, y)| Vec2::new(x, y));
    let left = right.iter().rev().map(|at| Vec2::new(1.0 - at.x, at.y));
    let nose_and_tail = [Vec2::new(0.5, 0.0), Vec2::new(0.5, 0.96)];
    let outline = [
        &nose_and_tail[..1],
        &right,
        &nose_and_tail[1..],
        &left.collect::<Vec<_>>(),
    ]
    .concat();

    paint(width, Origin::Ship, &outline, |point, depth| {
        let off_axis = (point.x - 0.5).abs();
        let in_cockpit = Vec2::new(off_axis * 1.9, point.y - 0.46).length() < 0.15;
        match () {
            () if depth < 1.6 => [92., 112., 160.],
            () if in_cockpit => [30., 52., 110.],
            () if off_axis > 0.2 => [176., 192., 228.],
            () if point.x < 0.5 => [246., 249., 255.],
            () => [214., 224., 246.],
        }
    })
}

fn stretched_to_unit_square(points: Vec<Vec2>) -> Vec<Vec2> {
    let bounds = Rect::around(points.iter().copied()).unwrap_or_default();
    let stretch = |point: Vec2| {
        let (offset, size) = (point - bounds.top_left(), bounds.size());
        Vec2::new(offset.x / size.x, offset.y / size.y)
    };
    points.into_iter().map(stretch).collect()
}

/// Fills an outline in the unit square. `colour` gets a point and its depth inside, in pixels.
fn paint(
    width: usize,
    origin: Origin,
    outline: &[Vec2],
    colour: impl Fn(Vec2, f64) -> Rgb,
) -> Picture {
    let pixel = |index: usize| {
        let centre = Vec2::new((index % width) as f64 + 0.5, (index / width) as f64 + 0.5);
        let point = centre * (1.0 / width as f64);
        let depth = depth_inside(outline, point) * width as f64;
        let [red, green, blue] = colour(point, depth).map(|channel| channel as u8);
        [red, green, blue, ((depth + 0.5) * 255.0) as u8]
    };
    Picture::new(
        width,
        width,
        (0..width * width).map(pixel).collect(),
        origin,
    )
}

/// The distance to the outline, negative outside it.
fn depth_inside(outline: &[Vec2], point: Vec2) -> f64 {
    let mut nearest = f64::INFINITY;
    let mut inside = false;
    for (&a, &b) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        nearest = nearest.min(point.distance_to_segment(a, b));
        let spans_row = (a.y > point.y) != (b.y > point.y);
        inside ^= spans_row && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    if inside { nearest } else { -nearest }
}
