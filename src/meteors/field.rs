//! The playing field: how large it is, and how meteors come and go.

use std::collections::BTreeSet;
use std::f64::consts::TAU;
use std::sync::Arc;

use rand::RngExt;

use super::crowd::Crowd;
use super::{
    Body, FIRST_ADDED, Gallery, GameState, Kind, Pattern, SHAPES, Settings, SizeClass,
    SpriteChanges, SpriteId,
};
use crate::geometry::{Rect, Vec2};
use crate::random::{self, Random};

/// The field grows so that boxes cover no more than this share of it.
pub(super) const MOST_COVERAGE: f64 = 0.15;
/// How far beyond the screen meteors appear and vanish, in pixels.
const MARGIN: f64 = 24.0;
/// The clear space around the ship when meteors are scattered, in pixels.
const SHIP_CLEARANCE: f64 = 70.0;
const PLACING_TRIES: usize = 24;

/// A slot keeps its size class for life, so the area that boxes cover does not drift.
const CLASS_BY_SLOT: [SizeClass; 8] = {
    use SizeClass::{Huge, Large, Medium, Small};
    [Medium, Medium, Small, Large, Small, Medium, Huge, Small]
};

/// What a field starts with.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cast {
    /// A ship among random meteors.
    Scattered,
    Pattern(Pattern),
    /// If the first is a ship, they are a game.
    Given(Vec<Body>),
    /// As a frame had them, with the pattern that the sliders would lay out again.
    Saved(Box<GameState>, Option<Pattern>),
}

impl Cast {
    pub fn pattern(&self) -> Option<Pattern> {
        match *self {
            Self::Pattern(pattern) => Some(pattern),
            Self::Saved(_, pattern) => pattern,
            Self::Scattered | Self::Given(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Field {
    /// In a game, the ship and then the meteors.
    pub bodies: Vec<Body>,
    /// Of the bodies. Keyframes share it.
    pub ids: Arc<Vec<SpriteId>>,
    pub gallery: Arc<Gallery>,
    pub pattern: Option<Pattern>,
    smallest_screen: Vec2,
    pub growth: f64,
    seed: u64,
    pub streams_used: u64,
}

impl Field {
    pub fn new(settings: Settings, seed: u64, screen: Vec2, cast: &Cast) -> Self {
        let mut field = Self {
            bodies: Vec::new(),
            ids: Arc::default(),
            gallery: Arc::new(Gallery::new(settings.size)),
            pattern: cast.pattern(),
            smallest_screen: screen,
            growth: 1.0,
            seed,
            streams_used: 0,
        };
        match cast {
            Cast::Scattered => field.scatter(settings),
            Cast::Pattern(pattern) => field.lay_out(*pattern, settings),
            Cast::Given(bodies) => {
                field.bodies.clone_from(bodies);
                field.number_afresh();
            }
            Cast::Saved(state, _) => {
                (field.bodies, field.ids) = (state.bodies.clone(), state.ids.clone());
                (field.growth, field.streams_used) = (state.growth, state.streams_used);
            }
        }
        field
    }

    fn number_afresh(&mut self) {
        self.ids = Arc::new((0..).take(self.bodies.len()).collect());
    }

    pub fn screen(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.smallest_screen * self.growth)
    }

    pub fn has_ship(&self) -> bool {
        self.bodies
            .first()
            .is_some_and(|body| body.kind == Kind::Ship)
    }

    /// What the meteor count in the settings counts: everything but the ship.
    pub fn meteor_count(&self) -> usize {
        self.bodies.len() - usize::from(self.has_ship())
    }

    /// In pixels per second. On a larger field the ship is faster, so that it still feels quick.
    pub fn ship_speed(&self) -> f64 {
        230.0 * self.growth.sqrt()
    }

    /// Starts again, with the ship in the middle.
    pub fn scatter(&mut self, settings: Settings) {
        let mut ship = Body::ship(&self.gallery);
        ship.set_centre(self.screen().centre());
        self.bodies = vec![ship];
        self.number_afresh();
        self.set_count(settings);
    }

    fn lay_out(&mut self, pattern: Pattern, settings: Settings) {
        let random = &mut random::stream(self.seed, 0);
        (self.bodies, self.growth) = pattern.lay_out(
            settings.meteors,
            &self.gallery,
            self.smallest_screen,
            random,
        );
        self.number_afresh();
    }

    /// Makes a change of settings act at once. Sprites that a file lists one by one are left alone.
    pub fn adjust(&mut self, old: Settings, new: Settings) {
        let is_refilled = new.size != old.size || new.meteors != self.meteor_count();
        let was = self.gallery.clone();
        if new.size != old.size {
            self.gallery = Arc::new(Gallery::new(new.size));
        }
        if let Some(pattern) = self.pattern.filter(|_| is_refilled) {
            self.lay_out(pattern, new);
        }
        if !self.has_ship() {
            return;
        }
        if (new.size, new.speed) != (old.size, old.speed) {
            let follow = |body: &mut Body| body.follow_the_sliders(old, new, [&was, &self.gallery]);
            self.bodies.iter_mut().for_each(follow);
        }
        if is_refilled {
            self.set_count(new);
        }
    }

    /// `order` is last frame's sorted list, which must go on naming the same sprites.
    pub fn change(&mut self, changes: &SpriteChanges, order: &mut Vec<usize>) {
        for (&id, body) in changes {
            match (self.place_of(id), body) {
                (Some(place), Some(body)) => self.bodies[place] = body.clone(),
                (None, Some(body)) => {
                    self.bodies.push(body.clone());
                    Arc::make_mut(&mut self.ids).push(id);
                }
                (_, None) => {}
            }
        }
        let is_counted = self.has_ship() || self.pattern.is_some();
        for (&id, _) in changes.iter().filter(|(_, body)| body.is_none()) {
            // The slider goes no lower than 1.
            if let Some(place) = self
                .place_of(id)
                .filter(|_| !is_counted || self.meteor_count() > 1)
            {
                self.bodies.remove(place);
                Arc::make_mut(&mut self.ids).remove(place);
                order.retain(|&sprite| sprite != place);
                order
                    .iter_mut()
                    .for_each(|sprite| *sprite -= usize::from(*sprite > place));
            }
        }
    }

    fn place_of(&self, id: SpriteId) -> Option<usize> {
        self.ids.iter().position(|&own| own == id)
    }

    /// The sprites that go when the slider comes down to `count`: the last ones, and those added by
    /// hand only once a single other is left.
    pub fn surplus(&self, count: usize) -> BTreeSet<SpriteId> {
        let meteors = self.ids.iter().copied().skip(usize::from(self.has_ship()));
        let (mut kept, added): (Vec<_>, Vec<_>) = meteors.partition(|&id| id < FIRST_ADDED);
        let after_the_first = kept.len().min(1);
        kept.splice(after_the_first..after_the_first, added);
        kept.into_iter().skip(count).collect()
    }

    fn set_count(&mut self, settings: Settings) {
        let surplus = self.surplus(settings.meteors);
        let mut stays = self.ids.iter().map(|id| !surplus.contains(id));
        self.bodies.retain(|_| stays.next() == Some(true));
        let first_new = self.bodies.len();
        let random = &mut self.next_random();
        let newcomers =
            (first_new..=settings.meteors).map(|slot| random_meteor(&self.gallery, slot, random));
        self.bodies.extend(newcomers);
        let ids = Arc::make_mut(&mut self.ids);
        ids.retain(|id| !surplus.contains(id));
        let last = ids.iter().copied().filter(|&id| id < FIRST_ADDED).max();
        ids.extend((last.unwrap_or(0) + 1..).take(self.bodies.len() - first_new));
        self.fit_screen_to_bodies();

        let screen = self.screen();
        let mut crowd = Crowd::new(screen, settings.size / 4.0);
        crowd.add(self.bodies[0].bounds().grown(SHIP_CLEARANCE));
        for (slot, body) in self.bodies.iter_mut().enumerate() {
            if slot >= first_new {
                place(
                    body,
                    || random_point(random, screen),
                    |bounds| crowd.is_clear(bounds),
                );
                let direction = Vec2::from_angle(random.random_range(0.0..TAU));
                body.velocity = direction * random_speed(random, settings);
            }
            crowd.add(body.bounds());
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

    pub fn keep_ship_inside(&mut self) {
        let screen = self.screen();
        let ship = &mut self.bodies[0];
        ship.position = Rect::new(Vec2::ZERO, screen.size() - ship.size).clamp(ship.position);
    }

    /// Whatever has left comes back from just off screen, and a meteor comes back as a new one.
    pub fn replace_strays(&mut self, settings: Settings) {
        let screen = self.screen();
        let (mut strays, mut at_the_rim) = (Vec::new(), Vec::new());
        for (slot, body) in self.bodies.iter().enumerate().skip(1) {
            let bounds = Rect::new(body.position, body.size);
            if !bounds.overlaps(screen.grown(MARGIN)) {
                strays.push(slot);
            } else if screen.union(bounds) != screen {
                at_the_rim.push(bounds);
            }
        }

        for slot in strays {
            let random = &mut self.next_random();
            // A few head for the ship, so that sitting still is never safe.
            let aim = if random.random_bool((4.0 / settings.meteors as f64).min(0.3)) {
                self.bodies[0].centre()
            } else {
                random_point(random, screen)
            };
            let body = &mut self.bodies[slot];
            if let Kind::Meteor { class, .. } = body.kind {
                *body = Body::meteor(&self.gallery, class, random_shape(random));
            }
            let rim = Rect::new(body.size * -0.5, screen.size() + body.size).grown(MARGIN / 2.0);
            let is_clear = |bounds: Rect| !at_the_rim.iter().any(|other| other.overlaps(bounds));
            place(body, || random_point_on_rim(random, rim), is_clear);
            at_the_rim.push(body.bounds());
            let direction = (aim - body.centre()).direction().unwrap_or_default();
            body.velocity = direction * random_speed(random, settings);
        }
    }

    fn next_random(&mut self) -> Random {
        self.streams_used += 1;
        random::stream(self.seed, self.streams_used)
    }
}

/// Tries centres until the body's box is clear, and after some tries takes what it gets.
fn place(body: &mut Body, mut centre: impl FnMut() -> Vec2, is_clear: impl Fn(Rect) -> bool) {
    for _ in 0..PLACING_TRIES {
        body.set_centre(centre());
        if is_clear(body.bounds()) {
            return;
        }
    }
}

pub(super) fn random_meteor(gallery: &Gallery, slot: usize, random: &mut Random) -> Body {
    Body::meteor(
        gallery,
        CLASS_BY_SLOT[slot % CLASS_BY_SLOT.len()],
        random_shape(random),
    )
}

fn random_shape(random: &mut Random) -> usize {
    random.random_range(0..SHAPES as u32) as usize
}

fn random_speed(random: &mut Random, settings: Settings) -> f64 {
    settings.speed * random.random_range(0.6..1.4)
}

pub(super) fn random_point(random: &mut Random, area: Rect) -> Vec2 {
    let (size, mut share) = (area.size(), || random.random_range(0.0..1.0));
    area.top_left() + Vec2::new(size.x * share(), size.y * share())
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
