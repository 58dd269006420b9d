//! The playing field: how large it is, and how meteors come and go.

use std::f64::consts::TAU;
use std::sync::Arc;

use rand::RngExt;

use super::{Body, Gallery, Kind, SHAPES, Settings, SizeClass};
use crate::geometry::{Rect, Vec2};
use crate::random::{self, Random};

/// The field grows so that boxes cover no more than this share of it.
const MOST_COVERAGE: f64 = 0.15;
/// How far beyond the screen meteors appear and vanish, in pixels.
const MARGIN: f64 = 24.0;
/// The clear space around the ship when meteors are scattered, in pixels.
const SHIP_CLEARANCE: f64 = 70.0;
const PLACING_TRIES: usize = 16;

/// A slot keeps its size class for life, so the area that boxes cover does not drift.
const CLASS_BY_SLOT: [SizeClass; 8] = {
    use SizeClass::{Huge, Large, Medium, Small};
    [Medium, Medium, Small, Large, Small, Medium, Huge, Small]
};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Field {
    /// In a game, the ship and then the meteors.
    pub bodies: Vec<Body>,
    gallery: Arc<Gallery>,
    smallest_screen: Vec2,
    growth: f64,
    seed: u64,
    streams_used: u64,
}

impl Field {
    pub fn new(settings: Settings, seed: u64, screen: Vec2, bodies: Option<Vec<Body>>) -> Self {
        let mut field = Self {
            bodies: Vec::new(),
            gallery: Arc::new(Gallery::new(settings.size)),
            smallest_screen: screen,
            growth: 1.0,
            seed,
            streams_used: 0,
        };
        match bodies {
            Some(bodies) => field.bodies = bodies,
            None => field.scatter(settings),
        }
        field
    }

    pub fn screen(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.smallest_screen * self.growth)
    }

    /// In pixels per second. On a larger field the ship is faster, so that it still feels quick.
    pub fn ship_speed(&self) -> f64 {
        230.0 * self.growth.sqrt()
    }

    /// Starts afresh, with the ship in the middle.
    pub fn scatter(&mut self, settings: Settings) {
        let mut ship = Body::ship(&self.gallery);
        ship.set_centre(self.screen().centre());
        self.bodies = vec![ship];
        self.set_count(settings);
    }

    /// Makes a change of settings act at once.
    pub fn adjust(&mut self, old: Settings, new: Settings) {
        if new.size != old.size {
            self.gallery = Arc::new(Gallery::new(new.size));
            for body in &mut self.bodies {
                if let Kind::Meteor { class, shape } = body.kind {
                    let (centre, velocity) = (body.centre(), body.velocity);
                    *body = Body::meteor(&self.gallery, class, shape);
                    body.set_centre(centre);
                    body.velocity = velocity;
                }
            }
        }
        if new.speed != old.speed {
            for body in &mut self.bodies[1..] {
                body.velocity = body.velocity * (new.speed / old.speed);
            }
        }
        if new.size != old.size || new.meteors != old.meteors {
            self.set_count(new);
        }
    }

    fn set_count(&mut self, settings: Settings) {
        self.bodies.truncate(settings.meteors + 1);
        let first_new = self.bodies.len();
        let random = &mut self.next_random();
        for slot in first_new..=settings.meteors {
            let class = CLASS_BY_SLOT[slot % CLASS_BY_SLOT.len()];
            let shape = random.random_range(0..SHAPES as u32) as usize;
            self.bodies.push(Body::meteor(&self.gallery, class, shape));
        }
        self.fit_screen_to_bodies();

        let screen = self.screen();
        for slot in first_new..self.bodies.len() {
            self.place(slot, slot, |_| random_point(random, screen));
            let direction = Vec2::from_angle(random.random_range(0.0..TAU));
            self.bodies[slot].velocity = direction * random_speed(random, settings);
        }
    }

    fn fit_screen_to_bodies(&mut self) {
        let area = |size: Vec2| size.x * size.y;
        let covered: f64 = self.bodies.iter().map(|body| area(body.size)).sum();
        let needed = covered / MOST_COVERAGE / area(self.smallest_screen);
        let growth = needed.sqrt().max(1.0);
        if growth != self.growth {
            for body in &mut self.bodies {
                body.set_centre(body.centre() * (growth / self.growth));
            }
            self.growth = growth;
        }
    }

    /// Tries centres for `slot` until its box is clear of the first `others` bodies.
    fn place(&mut self, slot: usize, others: usize, mut centre: impl FnMut(Vec2) -> Vec2) {
        let around_ship = self.bodies[0].bounds().grown(SHIP_CLEARANCE);
        for _ in 0..PLACING_TRIES {
            let body = &mut self.bodies[slot];
            body.set_centre(centre(body.size));
            let bounds = body.bounds();
            let in_the_way =
                |other: usize| other != slot && self.bodies[other].bounds().overlaps(bounds);
            if !bounds.overlaps(around_ship) && !(1..others).any(in_the_way) {
                return;
            }
        }
    }

    pub fn keep_ship_inside(&mut self) {
        let screen = self.screen();
        let ship = &mut self.bodies[0];
        ship.position = Rect::new(Vec2::ZERO, screen.size() - ship.size).clamp(ship.position);
    }

    /// Each meteor that has left comes back as a new one, from just off screen.
    pub fn replace_strays(&mut self, settings: Settings) {
        let screen = self.screen();
        for slot in 1..self.bodies.len() {
            let body = &self.bodies[slot];
            let Kind::Meteor { class, .. } = body.kind else {
                continue;
            };
            if body.bounds().overlaps(screen.grown(MARGIN)) {
                continue;
            }
            let random = &mut self.next_random();
            let shape = random.random_range(0..SHAPES as u32) as usize;
            self.bodies[slot] = Body::meteor(&self.gallery, class, shape);
            self.place(slot, self.bodies.len(), |size| {
                random_point_on_rim(random, screen.grown((size.x + MARGIN) / 2.0))
            });

            // A few head for the ship, so that sitting still is never safe.
            let aimed_share = (4.0 / settings.meteors as f64).min(0.3);
            let aim = if random.random_bool(aimed_share) {
                self.bodies[0].centre()
            } else {
                random_point(random, screen)
            };
            let meteor = &mut self.bodies[slot];
            let direction = (aim - meteor.centre()).direction().unwrap_or_default();
            meteor.velocity = direction * random_speed(random, settings);
        }
    }

    fn next_random(&mut self) -> Random {
        self.streams_used += 1;
        random::stream(self.seed, self.streams_used)
    }
}

fn random_speed(random: &mut Random, settings: Settings) -> f64 {
    settings.speed * random.random_range(0.6..1.4)
}

fn random_point(random: &mut Random, area: Rect) -> Vec2 {
    Vec2::new(
        random.random_range(area.left..=area.right),
        random.random_range(area.top..=area.bottom),
    )
}

fn random_point_on_rim(random: &mut Random, area: Rect) -> Vec2 {
    let inside = random_point(random, area);
    match random.random_range(0..4) {
        0 => Vec2::new(area.left, inside.y),
        1 => Vec2::new(area.right, inside.y),
        2 => Vec2::new(inside.x, area.top),
        _ => Vec2::new(inside.x, area.bottom),
    }
}
