//! The game's state, and one tick of it.

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::scoring::Round;
use super::{Body, Bounce, Cast, Frame, Gallery, Input, Settings, Step, autopilot};
use crate::TICKS_PER_SECOND;
use crate::collision::{BroadPhase, Detection, Hit, MOST_HITS, Method, Sprite, detect};
use crate::geometry::{Rect, Vec2};
use crate::trace::{NoTrace, Tracer};

pub(crate) const FLASH_FRAMES: u32 = 36;
const MOST_FLASHES: usize = 200;
/// The share of the gap to the wanted velocity that the ship closes each frame.
const SHIP_GRIP: f64 = 0.14;

/// The state of a game, which changes only in [`Self::tick`].
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    settings: Settings,
    field: Field,
    /// A scene with no ship has no round: its sprites only drift and bounce.
    round: Option<Round>,
    flashes: Vec<Flash>,
    /// The list as the last sweep left it.
    last_order: Vec<usize>,
    started: bool,
}

/// All that play changes in a game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameState {
    pub bodies: Vec<Body>,
    pub growth: f64,
    pub streams_used: u64,
    pub round: Option<Round>,
    pub flashes: Vec<Flash>,
    pub last_order: Vec<usize>,
}

/// The fading mark of something that happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Flash {
    pub kind: FlashKind,
    pub at: Vec2,
    pub age: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FlashKind {
    Bounce,
    LifeLost,
    CloseShave,
}

impl Game {
    pub(crate) const SCREEN: Vec2 = Vec2::new(800.0, 450.0);

    /// A ship among randomly scattered meteors. The same seed gives the same game everywhere.
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self::arranged(settings, seed, Self::SCREEN, Cast::Scattered)
    }

    pub(crate) fn arranged(settings: Settings, seed: u64, screen: Vec2, cast: Cast) -> Self {
        let settings = settings.clamped();
        let field = Field::new(settings, seed, screen, cast);
        Self {
            settings,
            round: field.has_ship().then(Round::default),
            field,
            last_order: Vec::new(),
            flashes: Vec::new(),
            started: false,
        }
    }

    pub(crate) fn state(&self) -> GameState {
        GameState {
            bodies: self.field.bodies.clone(),
            growth: self.field.growth,
            streams_used: self.field.streams_used,
            round: self.round.clone(),
            flashes: self.flashes.clone(),
            last_order: self.last_order.clone(),
        }
    }

    /// Its first frame will be the one that `state` was taken from.
    pub(crate) fn resumed(self, state: GameState) -> Self {
        let mut field = self.field;
        (field.bodies, field.growth, field.streams_used) =
            (state.bodies, state.growth, state.streams_used);
        Self {
            field,
            round: state.round,
            flashes: state.flashes,
            last_order: state.last_order,
            ..self
        }
    }

    /// Plays one frame of 1/60 s. The first frame moves nothing, so it shows the scene as given.
    pub fn tick(&mut self, input: &Input, tracer: &mut impl Tracer<Step, Detection>) {
        let mut frame = self.begin_frame(input);
        while frame.advance(self, tracer) {}
    }

    /// Applies the input and moves everything.
    pub(crate) fn begin_frame(&mut self, input: &Input) -> Frame {
        let settings = input.settings.clamped();
        self.field.adjust(self.settings, settings);
        if let Some(round) = &mut self.round
            && (input.new_round
                || (self.started && input.steer.is_none() && round.autopilot_may_restart()))
        {
            round.restart();
            self.field.scatter(settings);
        }
        self.settings = settings;

        if std::mem::replace(&mut self.started, true) {
            self.move_everything(input.steer);
            self.flashes.retain_mut(|flash| {
                flash.age += 1;
                flash.age < FLASH_FRAMES
            });
        }
        for edit in &input.edits {
            edit.apply(&mut self.field.bodies, &mut self.last_order);
        }

        Frame::new(self)
    }

    fn move_everything(&mut self, steer: Option<Vec2>) {
        if let Some(round) = &mut self.round {
            round.pass_frame(steer.is_some());
            let top_speed = self.field.ship_speed();
            let way = match steer {
                _ if round.is_over() => Vec2::ZERO,
                Some(held) => held,
                None => autopilot::steer(&self.field.bodies, self.field.screen(), top_speed),
            };
            let wanted = way.direction().unwrap_or_default() * top_speed;
            let ship = &mut self.field.bodies[0];
            ship.velocity = ship.velocity.lerp(wanted, SHIP_GRIP);
        }
        for body in &mut self.field.bodies {
            body.position += body.velocity * (1.0 / TICKS_PER_SECOND);
        }
        if self.round.is_some() {
            self.field.keep_ship_inside();
            self.field.replace_strays(self.settings);
        }
    }

    pub(super) fn bounce(&mut self, (a, b): Hit) -> Bounce {
        let bounce = Bounce::between(&mut self.field.bodies, [a, b]);
        if bounce.had_impulse() {
            let [a, b] = [a, b].map(|index| self.field.bodies[index].bounds());
            let middle = a.clamp(b.centre()).lerp(b.clamp(a.centre()), 0.5);
            self.flash(FlashKind::Bounce, middle);
        }
        bounce
    }

    pub(super) fn end_frame(&mut self, hits: &[Hit], order: Vec<usize>) {
        if self.settings.broad.sweeps() {
            self.last_order = order;
        }
        if let Some(round) = &mut self.round
            && let Some(kind) = round.judge(&self.field.bodies, hits)
        {
            self.flash(kind, self.field.bodies[0].centre());
        }
    }

    fn flash(&mut self, kind: FlashKind, at: Vec2) {
        if kind != FlashKind::Bounce || self.flashes.len() < MOST_FLASHES {
            self.flashes.push(Flash { kind, at, age: 0 });
        }
    }

    /// Everything that can collide. The ship, if there is one, comes first.
    pub fn sprites(&self) -> Vec<Sprite> {
        self.field.bodies.iter().map(Body::sprite).collect()
    }

    /// The part of the field that the player sees.
    pub fn screen(&self) -> Rect {
        self.field.screen()
    }

    pub fn score(&self) -> u64 {
        self.round.as_ref().map_or(0, Round::score)
    }

    pub(crate) fn method(&self) -> Method {
        self.settings.method(self.screen())
    }

    /// The meteor that `hits` will cost the ship a life to, before the frame's end has taken it.
    pub(crate) fn costs_a_life(&self, hits: &[Hit]) -> Option<usize> {
        self.round
            .as_ref()
            .filter(|_| hits.len() <= MOST_HITS)?
            .costs_a_life(hits)
    }

    /// Every pair that touches, if the off-screen skip could make a sweep miss one. Otherwise none.
    pub(crate) fn hits_without_skip(&self) -> Vec<Hit> {
        let may_miss = self.settings.skip_offscreen && self.settings.broad.sweeps();
        let method = Method {
            broad: BroadPhase::Grid,
            skip_outside: None,
            ..self.method()
        };
        let hits = may_miss.then(|| detect(&self.sprites(), method, &mut NoTrace).ok());
        hits.flatten().unwrap_or_default()
    }

    pub(crate) fn bodies(&self) -> &[Body] {
        &self.field.bodies
    }

    pub(crate) fn last_order(&self) -> &[usize] {
        &self.last_order
    }

    pub(crate) fn gallery(&self) -> &Gallery {
        &self.field.gallery
    }

    /// How many sprites the meteor slider stands for, unless a file lists them one by one.
    pub(crate) fn meteor_count(&self) -> Option<usize> {
        (self.round.is_some() || self.field.pattern.is_some()).then(|| self.field.meteor_count())
    }

    pub(crate) fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub(crate) fn flashes(&self) -> &[Flash] {
        &self.flashes
    }
}
