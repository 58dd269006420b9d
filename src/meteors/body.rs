//! A thing that moves and bounces.

use std::sync::Arc;

use super::{Gallery, Picture, Settings, SizeClass};
use crate::collision::Sprite;
use crate::geometry::{Rect, Vec2};

const PIXELS_PER_UNIT_OF_MASS: f64 = 100.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Body {
    pub kind: Kind,
    /// The top left corner.
    pub position: Vec2,
    pub size: Vec2,
    /// In pixels per second.
    pub velocity: Vec2,
    pub mass: f64,
    /// A body with no picture is a solid box.
    pub picture: Option<Arc<Picture>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Ship,
    Meteor {
        class: SizeClass,
        shape: usize,
    },
    /// A box or a picture from a scene file.
    Prop,
}

impl Body {
    pub fn solid(size: Vec2) -> Self {
        Self {
            kind: Kind::Prop,
            position: Vec2::ZERO,
            size,
            velocity: Vec2::ZERO,
            mass: mass_of(size.x * size.y),
            picture: None,
        }
    }

    pub fn pictured(kind: Kind, picture: &Arc<Picture>) -> Self {
        Self {
            kind,
            mass: mass_of(picture.mask.solid_pixels() as f64),
            picture: Some(picture.clone()),
            ..Self::solid(picture.size())
        }
    }

    pub fn ship(gallery: &Gallery) -> Self {
        Self::pictured(Kind::Ship, &gallery.ship)
    }

    pub fn meteor(gallery: &Gallery, class: SizeClass, shape: usize) -> Self {
        Self::pictured(Kind::Meteor { class, shape }, gallery.meteor(class, shape))
    }

    /// In a game. The galleries have the old size and the new. A size that was set by hand stays.
    pub fn follow_the_sliders(
        &mut self,
        old: Settings,
        new: Settings,
        [was, gallery]: [&Gallery; 2],
    ) {
        if let Kind::Meteor { class, shape } = self.kind
            && new.size != old.size
            && self.size == Self::meteor(was, class, shape).size
        {
            let (centre, velocity) = (self.centre(), self.velocity);
            *self = Self::meteor(gallery, class, shape);
            self.set_centre(centre);
            self.velocity = velocity;
        }
        if self.kind != Kind::Ship {
            self.velocity = self.velocity * (new.speed / old.speed);
        }
    }

    /// A picture keeps its proportions. The mass follows the area.
    pub fn resized(&self, size: Vec2) -> Self {
        let fresh = match &self.picture {
            Some(picture) => Self::pictured(
                self.kind,
                &Arc::new(picture.resized(size.x.max(size.y) as usize)),
            ),
            None => Self::solid(size),
        };
        Self {
            position: self.position,
            velocity: self.velocity,
            ..fresh
        }
    }

    /// The game's own sprites snap to whole pixels, so the pixels tested are the pixels drawn.
    fn snapped(&self, position: Vec2) -> Vec2 {
        match self.kind {
            Kind::Prop => position,
            _ => Vec2::new(position.x.round(), position.y.round()),
        }
    }

    fn top_left(&self) -> Vec2 {
        self.snapped(self.position)
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(self.top_left(), self.size)
    }

    /// Of its box. One that was put here counts as having flown in.
    pub fn move_in_the_last(&self, seconds: f64) -> Vec2 {
        self.top_left() - self.snapped(self.position - self.velocity * seconds)
    }

    pub fn centre(&self) -> Vec2 {
        self.position + self.size * 0.5
    }

    pub fn set_centre(&mut self, centre: Vec2) {
        self.position = centre - self.size * 0.5;
    }

    pub fn is_solid_at(&self, point: Vec2) -> bool {
        let offset = point - self.top_left();
        let picture = self.picture.as_ref();
        (0.0..self.size.x).contains(&offset.x)
            && (0.0..self.size.y).contains(&offset.y)
            && picture
                .is_none_or(|picture| picture.mask.is_solid(offset.x as usize, offset.y as usize))
    }

    pub fn sprite(&self) -> Sprite {
        match &self.picture {
            Some(picture) => Sprite::masked(self.top_left(), picture.mask.clone()),
            None => Sprite::solid(self.top_left(), self.size),
        }
    }
}

/// Never zero, since a bounce divides by it.
fn mass_of(solid_pixels: f64) -> f64 {
    solid_pixels.max(1.0) / PIXELS_PER_UNIT_OF_MASS
}
