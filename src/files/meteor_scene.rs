//! Scenes of kind `sweep`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Deserialize;

use super::problem::quoted;
use super::scene::ReadBeside;
use super::{Problem, png_picture, within};
use crate::collision::{Axis, BroadPhase, NarrowPhase, Sort, detect};
use crate::geometry::Vec2;
use crate::meteors::{
    Body, Cast, Gallery, Game, Kind, Pattern, Picture, SHAPES, Settings, SizeClass,
};
use crate::trace::NoTrace;

pub(crate) const MOST_SPRITES: usize = 100_000;
const COORDINATE: RangeInclusive<f64> = -1e12..=1e12;
const LENGTH: RangeInclusive<f64> = 0.0..=1e12;
const MASS: RangeInclusive<f64> = 0.001..=1e24;
/// Over all the pictures of one scene.
const MOST_PIXELS: usize = 32 << 20;
const VELOCITY: RangeInclusive<f64> = -1e6..=1e6;

#[derive(Clone, Debug)]
pub(crate) struct MeteorScene {
    pub settings: Settings,
    pub seed: u64,
    pub screen: Vec2,
    pub cast: Cast,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SweepFile {
    screen: Option<ScreenTable>,
    skip_offscreen: Option<bool>,
    #[serde(default)]
    algorithm: BroadPhase,
    #[serde(default)]
    narrow: NarrowPhase,
    #[serde(default)]
    axis: Axis,
    #[serde(default)]
    sort: Sort,
    pattern: Option<Pattern>,
    game: Option<GameTable>,
    sprites: Option<Vec<SpriteTable>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScreenTable {
    width: f64,
    height: f64,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct GameTable {
    meteors: Option<f64>,
    speed: Option<f64>,
    size: Option<f64>,
    seed: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SpriteTable {
    x: f64,
    y: f64,
    #[serde(default)]
    vx: f64,
    #[serde(default)]
    vy: f64,
    width: Option<f64>,
    height: Option<f64>,
    image: Option<String>,
    art: Option<Art>,
    shape: Option<u32>,
    mass: Option<f64>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Art {
    Ship,
    Small,
    Medium,
    Large,
    Huge,
}

impl MeteorScene {
    pub fn game(&self) -> Game {
        Game::arranged(self.settings, self.seed, self.screen, self.cast.clone())
    }

    /// Refuses a first frame with more hits than the limit. The grid finds that out the soonest.
    pub fn check_hits(&self) -> Result<(), Problem> {
        let game = self.game();
        let mut method = game.method();
        method.broad = BroadPhase::Grid;
        detect(&game.sprites(), method, &mut NoTrace)
            .map(drop)
            .map_err(Problem::new)
    }

    pub(super) fn check(file: SweepFile, beside: ReadBeside) -> Result<Self, Problem> {
        let is_game = file.game.is_some();
        let game = file.game.unwrap_or_default();
        let mut settings = Settings {
            broad: file.algorithm,
            narrow: file.narrow,
            axis: file.axis,
            sort: file.sort,
            skip_offscreen: file.skip_offscreen.unwrap_or(true),
            ..game.check()?
        };
        let screen = match file.screen {
            None => Game::SCREEN,
            Some(ScreenTable { width, height }) => Vec2::new(
                within("screen.width", width, 1.0..=1e12)?,
                within("screen.height", height, 1.0..=1e12)?,
            ),
        };

        let cast = match (file.sprites, file.pattern) {
            (Some(sprites), None) => Cast::Given(read_sprites(&sprites, settings, beside)?),
            (None, Some(pattern)) => Cast::Pattern(pattern),
            (None, None) if is_game => Cast::Scattered,
            _ => {
                return Err(Problem::new(
                    "a sweep scene needs `sprites` or a `pattern`, or else `[game]`",
                ));
            }
        };
        if let Cast::Given(bodies) = &cast
            && (is_game || bodies.iter().any(|body| body.kind == Kind::Ship))
        {
            settings.meteors = count_meteors(bodies)?;
        }
        Ok(Self {
            settings,
            seed: game.seed.into(),
            screen,
            cast,
        })
    }
}

impl GameTable {
    fn check(&self) -> Result<Settings, Problem> {
        let usual = Settings::default();
        let meteors = self.meteors.unwrap_or(usual.meteors as f64);
        Ok(Settings {
            meteors: check_meteor_count("game.meteors", meteors)?,
            speed: within(
                "game.speed",
                self.speed.unwrap_or(usual.speed),
                Settings::SPEED,
            )?,
            size: within("game.size", self.size.unwrap_or(usual.size), Settings::SIZE)?,
            ..usual
        })
    }
}

fn check_meteor_count(key: &str, count: f64) -> Result<usize, Problem> {
    let (fewest, most) = Settings::METEORS.into_inner();
    Ok(within(key, count, fewest as f64..=most as f64)? as usize)
}

fn count_meteors(bodies: &[Body]) -> Result<usize, Problem> {
    let is_meteor = |body: &Body| body.kind != Kind::Ship;
    match bodies {
        [ship, rest @ ..] if ship.kind == Kind::Ship && rest.iter().all(is_meteor) => {
            check_meteor_count("the number of meteors", rest.len() as f64)
        }
        _ => Err(Problem::new(
            "sprites: a game has one ship (art = \"ship\"), which comes first",
        )),
    }
}

fn read_sprites(
    sprites: &[SpriteTable],
    settings: Settings,
    beside: ReadBeside,
) -> Result<Vec<Body>, Problem> {
    within(
        "the number of sprites",
        sprites.len() as f64,
        0.0..=MOST_SPRITES as f64,
    )?;
    let mut wardrobe = Wardrobe {
        gallery: Gallery::new(settings.size),
        pictures: BTreeMap::new(),
        pixels: 0,
        beside,
    };
    let body = |(index, sprite): (usize, &SpriteTable)| {
        let body = sprite.check(index, &mut wardrobe);
        body.map_err(|problem| problem.at(format!("sprites[{index}]")))
    };
    sprites.iter().enumerate().map(body).collect()
}

/// The pictures that sprites can wear. Each file is read once.
struct Wardrobe<'a> {
    gallery: Gallery,
    pictures: BTreeMap<String, Arc<Picture>>,
    pixels: usize,
    beside: ReadBeside<'a>,
}

impl Wardrobe<'_> {
    fn picture(&mut self, path: &str) -> Result<&Arc<Picture>, Problem> {
        if !self.pictures.contains_key(path) {
            let picture = (self.beside)(path).and_then(|bytes| png_picture::read(&bytes));
            let picture =
                picture.map_err(|problem| problem.at(format!("image {}", quoted(path))))?;
            self.pixels += picture.rgba.len();
            within(
                "the number of pixels in all pictures",
                self.pixels as f64,
                0.0..=MOST_PIXELS as f64,
            )?;
            self.pictures.insert(path.to_owned(), Arc::new(picture));
        }
        Ok(&self.pictures[path])
    }

    fn dressed(&self, art: Art, shape: usize) -> Body {
        let class = match art {
            Art::Ship => return Body::ship(&self.gallery),
            Art::Small => SizeClass::Small,
            Art::Medium => SizeClass::Medium,
            Art::Large => SizeClass::Large,
            Art::Huge => SizeClass::Huge,
        };
        Body::meteor(&self.gallery, class, shape)
    }
}

impl SpriteTable {
    fn check(&self, index: usize, wardrobe: &mut Wardrobe) -> Result<Body, Problem> {
        let mut body = match (self.width, self.height, &self.image, self.art) {
            (Some(width), Some(height), None, None) => Body::solid(Vec2::new(
                within("width", width, LENGTH)?,
                within("height", height, LENGTH)?,
            )),
            (None, None, Some(path), None) => Body::pictured(Kind::Prop, wardrobe.picture(path)?),
            (None, None, None, Some(art)) => {
                let shape = self.shape.map_or((index % SHAPES) as f64, f64::from);
                wardrobe.dressed(
                    art,
                    within("shape", shape, 0.0..=(SHAPES - 1) as f64)? as usize,
                )
            }
            _ => {
                return Err(Problem::new(
                    "give either `width` and `height`, or `image`, or `art`",
                ));
            }
        };
        body.position = Vec2::new(
            within("x", self.x, COORDINATE)?,
            within("y", self.y, COORDINATE)?,
        );
        body.velocity = Vec2::new(
            within("vx", self.vx, VELOCITY)?,
            within("vy", self.vy, VELOCITY)?,
        );
        if let Some(mass) = self.mass {
            body.mass = within("mass", mass, MASS)?;
        }
        Ok(body)
    }
}
