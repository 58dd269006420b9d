//! Scenes of kind `sweep`.

pub(crate) mod sprite_table;
mod state;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::steps::MeteorFrame;
use crate::collision::{Axis, BroadPhase, MOST_HITS, Method, NarrowPhase, Sort, detect};
use crate::formats::{Problem, ReadBeside, is_default, within};
use crate::geometry::Vec2;
use crate::language::t;
use crate::meteors::{Body, Cast, Game, GameState, Input, Kind, Pattern, Remedy, Settings};
use crate::replay::Timeline;
use crate::trace::NoTrace;
use sprite_table::{Packer, Reach, SpriteTable, Wardrobe};
use state::GameStateTable;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MeteorScene {
    pub settings: Settings,
    pub seed: u64,
    pub screen: Vec2,
    pub cast: Cast,
    /// The first frame as it was made by hand, where the cast cannot describe that.
    pub start: Option<GameState>,
    /// A frame to open at in place of the first, and its number.
    pub state: Option<(usize, GameState)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SweepFile {
    /// It is always written, so that it means the same in a lesson of any version.
    #[serde(default)]
    skip_offscreen: bool,
    #[serde(default)]
    algorithm: BroadPhase,
    #[serde(default)]
    narrow: NarrowPhase,
    #[serde(default)]
    axis: Axis,
    #[serde(default)]
    sort: Sort,
    margin: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    tunnelling: Remedy,
    steps: Option<f64>,
    pattern: Option<Pattern>,
    screen: Option<ScreenTable>,
    game: Option<GameTable>,
    sprites: Option<Vec<SpriteTable>>,
    start: Option<GameStateTable>,
    state: Option<GameStateTable>,
    #[serde(default, skip_serializing_if = "is_default")]
    pictures: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScreenTable {
    width: f64,
    height: f64,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct GameTable {
    meteors: Option<f64>,
    speed: Option<f64>,
    size: Option<f64>,
    seed: u64,
}

impl MeteorScene {
    /// The game as the scene opens.
    pub fn game(&self) -> Game {
        match &self.state {
            Some((_, state)) => self.first_game().resumed(state.clone()),
            None => self.first_game(),
        }
    }

    /// The game as it began, whatever frame was saved.
    pub fn first_game(&self) -> Game {
        let game = Game::arranged(self.settings, self.seed, self.screen, self.cast.clone());
        self.own_start()
            .cloned()
            .into_iter()
            .fold(game, Game::resumed)
    }

    pub fn own_start(&self) -> Option<&GameState> {
        match &self.state {
            Some((0, state)) if self.start.is_none() => Some(state),
            _ => self.start.as_ref(),
        }
    }

    /// This scene, beginning as `first` is.
    pub fn starting_as(self, first: &Game) -> Self {
        let state = first.state();
        let plain = Self {
            start: None,
            state: None,
            ..self
        };
        let listed = Self {
            cast: Cast::Given(state.bodies.clone()),
            ..plain.clone()
        };
        match matches!(plain.cast, Cast::Given(_)) && listed.first_game().state() == state {
            true => listed,
            false => Self {
                start: Some(state),
                ..plain
            },
        }
    }

    /// The frames before a saved one, if playing them again is quick and leads to the same state.
    pub fn history(&self) -> Option<Timeline<Game>> {
        let (frame, state) = self.state.as_ref()?;
        let input = Input {
            settings: self.settings,
            ..Input::default()
        };
        let timeline = Timeline::replayed(self.first_game(), &input, *frame)?;
        let moved = MeteorFrame::new(timeline.before(), &input);
        // Files of version 1 need not say that their sprites have moved.
        let reached = GameState {
            has_moved: state.has_moved,
            ..moved.game().state()
        };
        (reached == *state).then_some(timeline)
    }

    /// This scene at a frame in which `moved` has yet to bounce. The first frame needs no state.
    pub fn at(self, frame: usize, moved: &Game) -> Self {
        let state = moved.state();
        let plain = Self {
            start: self.own_start().cloned(),
            state: None,
            ..self
        };
        match frame == 0 && plain.first_game().state() == state {
            true => plain,
            false => Self {
                state: Some((frame, state)),
                ..plain
            },
        }
    }

    /// Refuses a first frame with more hits than the limit. The grid finds that out the soonest.
    pub fn check_hits(&self) -> Result<(), Problem> {
        let game = self.game();
        let mut method = game.method();
        method.broad = BroadPhase::Grid;
        detect(&game.sprites(), method, &mut NoTrace)
            .map(drop)
            .map_err(|error| {
                let [found, most] = [error.found, MOST_HITS].map(|hits| hits.to_string());
                Problem::new(t!("scene-file-too-many-hits", found, most))
            })
    }

    pub fn check(
        file: SweepFile,
        beside: ReadBeside,
        warnings: &mut Vec<String>,
    ) -> Result<Self, Problem> {
        let is_game = file.game.is_some();
        let game = file.game.unwrap_or_default();
        let usual = Settings::default();
        let mut settings = Settings {
            margin: within(
                "margin",
                file.margin.unwrap_or(usual.margin),
                Method::MARGINS,
            )?,
            remedy: file.tunnelling,
            steps: within(
                "steps",
                file.steps.unwrap_or(usual.steps.into()),
                Settings::STEPS,
            )?
            .round() as u32,
            broad: file.algorithm,
            narrow: file.narrow,
            axis: file.axis,
            sort: file.sort,
            skip_offscreen: file.skip_offscreen,
            ..game.check()?
        };
        let screen = match file.screen {
            None => Game::SCREEN,
            Some(ScreenTable { width, height }) => Vec2::new(
                within("screen.width", width, 1.0..=1e12)?,
                within("screen.height", height, 1.0..=1e12)?,
            ),
        };
        let mut wardrobe = Wardrobe::new(settings.size, &file.pictures, beside);
        let cast = match (file.sprites, file.pattern) {
            (Some(sprites), None) => Cast::Given(wardrobe.dress(&sprites, &Reach::AT_THE_START)?),
            (None, Some(pattern)) => Cast::Pattern(pattern),
            (None, None) if is_game => Cast::Scattered,
            _ => {
                return Err(Problem::new(t!("scene-file-sweep-needs-sprites")));
            }
        };
        if let Cast::Given(bodies) = &cast
            && (is_game || bodies.iter().any(|body| body.kind == Kind::Ship))
        {
            settings.meteors = count_meteors(bodies)?;
        }
        let mut check = |key: &str, table: GameStateTable| {
            let frame = table.frame;
            let state = table
                .check(&mut wardrobe)
                .map_err(|problem| problem.at(key))?;
            if state.round.is_some() || matches!(cast, Cast::Pattern(_)) {
                let count = state.bodies.len() - usize::from(state.round.is_some());
                settings.meteors = check_meteor_count(
                    &t!("problem-number-of", key = format!("{key}.sprites")),
                    count as f64,
                )?;
            }
            Ok::<_, Problem>((frame, state))
        };
        let start = file.start.map(|table| check("start", table)).transpose()?;
        let state = file.state.map(|table| check("state", table)).transpose()?;
        warnings.append(&mut wardrobe.warnings);
        Ok(Self {
            start: start.map(|(_, state)| state),
            settings,
            seed: game.seed,
            screen,
            cast,
            state,
        })
    }

    pub fn file(&self) -> SweepFile {
        let (settings, usual) = (self.settings, Settings::default());
        let (pattern, bodies) = match &self.cast {
            Cast::Scattered => (None, None),
            Cast::Pattern(pattern) => (Some(*pattern), None),
            Cast::Given(bodies) => (None, Some(bodies)),
        };
        let has_game = bodies.is_none_or(|bodies| count_meteors(bodies).is_ok());
        let mut packer = Packer::new(if has_game { settings.size } else { usual.size });
        SweepFile {
            skip_offscreen: settings.skip_offscreen,
            algorithm: settings.broad,
            narrow: settings.narrow,
            axis: settings.axis,
            sort: settings.sort,
            margin: Some(settings.margin).filter(|&margin| margin != usual.margin),
            tunnelling: settings.remedy,
            steps: (settings.steps != usual.steps).then_some(settings.steps.into()),
            pattern,
            screen: Some(ScreenTable {
                width: self.screen.x,
                height: self.screen.y,
            }),
            game: has_game.then_some(GameTable {
                meteors: Some(settings.meteors as f64),
                speed: Some(settings.speed),
                size: Some(settings.size),
                seed: self.seed,
            }),
            sprites: bodies.map(|bodies| packer.pack(bodies)),
            start: (self.start.as_ref()).map(|state| GameStateTable::of(0, state, &mut packer)),
            state: (self.state.as_ref())
                .map(|(frame, state)| GameStateTable::of(*frame, state, &mut packer)),
            pictures: packer.embedded,
        }
    }
}

impl GameTable {
    fn check(&self) -> Result<Settings, Problem> {
        let usual = Settings::default();
        let meteors = self.meteors.unwrap_or(usual.meteors as f64);
        within("game.seed", self.seed as f64, 0.0..=1e15)?;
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

pub(super) fn count_meteors(bodies: &[Body]) -> Result<usize, Problem> {
    let is_meteor = |body: &Body| body.kind != Kind::Ship;
    match bodies {
        [ship, rest @ ..] if ship.kind == Kind::Ship && rest.iter().all(is_meteor) => {
            check_meteor_count(t!("scene-file-number-of-meteors"), rest.len() as f64)
        }
        _ => Err(Problem::new(t!("scene-file-one-ship-first"))),
    }
}
