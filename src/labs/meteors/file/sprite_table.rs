//! The `sprites` of a sweep scene, and their pictures.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use crate::formats::{Problem, ReadBeside, is_default, png_picture, quoted, within};
use crate::geometry::Vec2;
use crate::language::t;
use crate::meteors::{Body, Gallery, Kind, Picture, SHAPES, SizeClass};

pub(crate) const MOST_SPRITES: usize = 100_000;
pub(super) const COORDINATE: RangeInclusive<f64> = -1e15..=1e15;
const LENGTH: RangeInclusive<f64> = 0.0..=1e12;
const MASS: RangeInclusive<f64> = 0.001..=1e24;
const ART_WIDTH: RangeInclusive<f64> = 4.0..=2048.0;
const IMAGE_SIZE: RangeInclusive<f64> = 1.0..=2048.0;
/// Over all the pictures of one scene.
const MOST_PIXELS: usize = 32 << 20;

/// The limits on where sprites are and how fast they go. Play can take them beyond where they start.
pub(crate) struct Reach {
    coordinate: RangeInclusive<f64>,
    velocity: RangeInclusive<f64>,
}

impl Reach {
    pub const AT_THE_START: Self = Self {
        coordinate: -1e12..=1e12,
        velocity: -1e6..=1e6,
    };
    pub const IN_PLAY: Self = Self {
        coordinate: COORDINATE,
        velocity: -1e12..=1e12,
    };

    pub fn holds(
        &self,
        Body {
            position, velocity, ..
        }: &Body,
    ) -> bool {
        [position.x, position.y]
            .iter()
            .all(|at| self.coordinate.contains(at))
            && [velocity.x, velocity.y]
                .iter()
                .all(|speed| self.velocity.contains(speed))
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SpriteTable {
    art: Option<Art>,
    shape: Option<u32>,
    image: Option<String>,
    /// The longer side of an `image` that is not shown at its own size.
    size: Option<f64>,
    colour_key: Option<bool>,
    x: f64,
    y: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    vx: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    vy: f64,
    width: Option<f64>,
    height: Option<f64>,
    mass: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Art {
    Ship,
    Small,
    Medium,
    Large,
    Huge,
}

impl Art {
    fn body(self, gallery: &Gallery, shape: usize) -> Body {
        let class = match self {
            Self::Ship => return Body::ship(gallery),
            Self::Small => SizeClass::Small,
            Self::Medium => SizeClass::Medium,
            Self::Large => SizeClass::Large,
            Self::Huge => SizeClass::Huge,
        };
        Body::meteor(gallery, class, shape)
    }

    fn of(kind: Kind) -> Option<(Self, usize)> {
        match kind {
            Kind::Prop => None,
            Kind::Ship => Some((Self::Ship, 0)),
            Kind::Meteor { class, shape } => {
                let arts = [Self::Small, Self::Medium, Self::Large, Self::Huge];
                Some((arts[class as usize], shape))
            }
        }
    }
}

/// Turns tables into bodies. Each picture is read or drawn once.
pub(super) struct SpriteReader<'a> {
    gallery: Gallery,
    /// PNG files in Base64, by name.
    embedded: &'a BTreeMap<String, String>,
    beside: ReadBeside<'a>,
    pictures: BTreeMap<(String, Option<bool>), Arc<Picture>>,
    /// By fingerprint and size.
    scaled: BTreeMap<(u64, usize), Arc<Picture>>,
    pub warnings: Vec<String>,
    resized: BTreeMap<(Art, usize, usize), Body>,
    pixels: usize,
}

impl<'a> SpriteReader<'a> {
    pub fn new(size: f64, embedded: &'a BTreeMap<String, String>, beside: ReadBeside<'a>) -> Self {
        Self {
            gallery: Gallery::new(size),
            embedded,
            beside,
            pictures: BTreeMap::new(),
            scaled: BTreeMap::new(),
            warnings: Vec::new(),
            resized: BTreeMap::new(),
            pixels: 0,
        }
    }

    pub fn bodies(&mut self, sprites: &[SpriteTable], reach: &Reach) -> Result<Vec<Body>, Problem> {
        let count = sprites.len() as f64;
        within(
            t!("scene-file-number-of-sprites"),
            count,
            0.0..=MOST_SPRITES as f64,
        )?;
        let body = |(index, sprite): (usize, &SpriteTable)| {
            let body = self.body(index, sprite, reach);
            body.map_err(|problem| problem.at(format!("sprites[{index}]")))
        };
        sprites.iter().enumerate().map(body).collect()
    }

    fn body(&mut self, index: usize, sprite: &SpriteTable, reach: &Reach) -> Result<Body, Problem> {
        let mut body = match (sprite.width, sprite.height, &sprite.image, sprite.art) {
            (.., None, _) if sprite.size.is_some() || sprite.colour_key.is_some() => {
                return Err(Problem::new(t!("scene-file-keys-of-an-image")));
            }
            (Some(width), Some(height), None, None) => Body::solid(Vec2::new(
                within("width", width, LENGTH)?,
                within("height", height, LENGTH)?,
            )),
            (None, None, Some(name), None) => {
                let picture = self.picture(name, sprite.colour_key)?;
                Body::pictured(Kind::Prop, &self.scaled(picture, sprite.size)?)
            }
            (width, None, None, Some(art)) => {
                let shape = sprite.shape.map_or((index % SHAPES) as f64, f64::from);
                let shape = within("shape", shape, 0.0..=(SHAPES - 1) as f64)? as usize;
                self.drawn(art, shape, width)?
            }
            _ => {
                return Err(Problem::new(t!("scene-file-sprite-needs-a-look")));
            }
        };
        body.position = Vec2::new(
            within("x", sprite.x, reach.coordinate.clone())?,
            within("y", sprite.y, reach.coordinate.clone())?,
        );
        body.velocity = Vec2::new(
            within("vx", sprite.vx, reach.velocity.clone())?,
            within("vy", sprite.vy, reach.velocity.clone())?,
        );
        if let Some(mass) = sprite.mass {
            body.mass = within("mass", mass, MASS)?;
        }
        Ok(body)
    }

    fn drawn(&mut self, art: Art, shape: usize, width: Option<f64>) -> Result<Body, Problem> {
        let usual = art.body(&self.gallery, shape);
        let Some(width) = width else { return Ok(usual) };
        let width = within("width", width, ART_WIDTH)?.round();
        let key = (art, shape, width as usize);
        if !self.resized.contains_key(&key) {
            // Drawing a pixel takes far longer than reading one.
            self.spend(8 * key.2 * key.2)?;
            self.resized
                .insert(key, usual.resized(Vec2::new(width, width)));
        }
        Ok(self.resized[&key].clone())
    }

    fn picture(&mut self, name: &str, colour_key: Option<bool>) -> Result<Arc<Picture>, Problem> {
        let key = (name.to_owned(), colour_key);
        if !self.pictures.contains_key(&key) {
            let bytes = match self.embedded.get(name) {
                Some(text) => BASE64_STANDARD
                    .decode(text.split_whitespace().collect::<String>())
                    .map_err(|_| Problem::new(t!("scene-file-not-base64"))),
                None => (self.beside)(name),
            };
            let place = format!("image {}", quoted(name));
            let read = bytes.and_then(|bytes| png_picture::read(&bytes, colour_key));
            let (picture, warning) = read.map_err(|why| why.at(&place))?;
            self.warnings
                .extend(warning.map(|warning| format!("{place}: {warning}")));
            self.spend(picture.rgba.len())?;
            self.pictures.insert(key.clone(), Arc::new(picture));
        }
        Ok(self.pictures[&key].clone())
    }

    fn scaled(
        &mut self,
        picture: Arc<Picture>,
        size: Option<f64>,
    ) -> Result<Arc<Picture>, Problem> {
        let Some(size) = size else { return Ok(picture) };
        let size = within("size", size, IMAGE_SIZE)?.round() as usize;
        let key = (picture.fingerprint, size);
        if !self.scaled.contains_key(&key) {
            self.spend(size * size)?;
            self.scaled.insert(key, Arc::new(picture.resized(size)));
        }
        Ok(self.scaled[&key].clone())
    }

    fn spend(&mut self, pixels: usize) -> Result<(), Problem> {
        self.pixels += pixels;
        let name = t!("scene-file-number-of-pixels");
        within(name, self.pixels as f64, 0.0..=MOST_PIXELS as f64).map(drop)
    }
}

/// Turns bodies into tables, and embeds their pictures, so that a saved scene is one file.
pub(super) struct SpriteWriter {
    gallery: Gallery,
    names: BTreeMap<u64, String>,
    pub embedded: BTreeMap<String, String>,
}

impl SpriteWriter {
    pub fn new(size: f64) -> Self {
        Self {
            gallery: Gallery::new(size),
            names: BTreeMap::new(),
            embedded: BTreeMap::new(),
        }
    }

    pub fn tables(&mut self, bodies: &[Body]) -> Vec<SpriteTable> {
        bodies.iter().map(|body| self.table(body)).collect()
    }

    fn table(&mut self, body: &Body) -> SpriteTable {
        let mut table = SpriteTable::default();
        let usual_mass = match (Art::of(body.kind), &body.picture) {
            (Some((art, shape)), Some(picture)) => {
                table.art = Some(art);
                table.shape = (art != Art::Ship).then_some(shape as u32);
                let is_resized = art.body(&self.gallery, shape).size != body.size;
                table.width = is_resized.then_some(body.size.x);
                Body::pictured(body.kind, picture).mass
            }
            (None, Some(picture)) => {
                table.image = Some(self.name_of(picture.original().unwrap_or(picture)));
                table.size = picture.original().map(|_| body.size.x.max(body.size.y));
                Body::pictured(body.kind, picture).mass
            }
            (_, None) => {
                (table.width, table.height) = (Some(body.size.x), Some(body.size.y));
                Body::solid(body.size).mass
            }
        };
        SpriteTable {
            x: body.position.x,
            y: body.position.y,
            vx: body.velocity.x,
            vy: body.velocity.y,
            mass: (body.mass != usual_mass).then_some(body.mass),
            ..table
        }
    }

    fn name_of(&mut self, picture: &Picture) -> String {
        let fresh_name = format!("picture-{}", self.names.len() + 1);
        let name = self.names.entry(picture.fingerprint).or_insert_with(|| {
            let png = png_picture::write(picture.mask.width(), &picture.rgba);
            self.embedded
                .insert(fresh_name.clone(), BASE64_STANDARD.encode(png));
            fresh_name
        });
        name.clone()
    }
}
