//! The meteors lab: the game, and the sort and sweep inside any frame.

mod controls;
mod hud;
mod intervals;
mod list;
mod narration;
mod overlay;
mod plots;
mod shot;
mod sprites;
mod stage;

use egui::{Rect, Ui};

use super::lab::{Code, Counter, Cue, Lab, Marks, Readout, Revision, Tab, Track};
use super::theme::Palette;
use super::words::grouped;
use crate::collision::{Counts, Line, NarrowPhase};
use crate::files::MeteorScene;
use crate::geometry::Vec2;
use crate::meteors::{Game, Growth, Input, Settings};
use crate::replay::{MeteorFrame, Mode, Outline, Playback, Recording, Tape, Timeline};
use crate::trace::LineCounts;
use shot::Shot;
use sprites::Textures;

const TABS: [Tab; 2] = [
    Tab {
        key: "time",
        title: "Over time",
    },
    Tab {
        key: "growth",
        title: "By sprite count",
    },
];

pub(super) struct MeteorLab {
    scene: MeteorScene,
    seed: u64,
    timeline: Timeline<Game>,
    inside: Option<Inside>,
    held: Option<Vec2>,
    textures: Textures,
    growth: Option<Growth>,
}

/// The current frame, opened up.
struct Inside {
    revision: u64,
    /// After everything has moved, and before anything has bounced.
    moved: Game,
    recording: Recording<MeteorFrame>,
}

impl Inside {
    fn of<'a>(timeline: &Timeline<Game>, slot: &'a mut Option<Self>) -> &'a mut Self {
        slot.take_if(|inside| inside.revision != timeline.revision());
        slot.get_or_insert_with(|| {
            let frame = MeteorFrame::new(timeline.before(), *timeline.input());
            Self {
                revision: timeline.revision(),
                moved: frame.game().clone(),
                recording: Recording::new(frame),
            }
        })
    }
}

impl MeteorLab {
    pub fn new(scene: &MeteorScene) -> Self {
        Self {
            scene: scene.clone(),
            seed: scene.seed,
            timeline: start(scene, scene.seed, scene.settings),
            inside: None,
            held: None,
            textures: Textures::default(),
            growth: None,
        }
    }

    fn settings(&self) -> Settings {
        self.timeline.input().settings
    }

    /// What is on show, and the textures to draw it with.
    fn shot(&mut self, playback: &Playback) -> (Shot<'_>, &mut Textures) {
        let finished = self.timeline.after();
        let shot = if playback.step == 0 {
            Shot::whole(finished)
        } else {
            let inside = Inside::of(&self.timeline, &mut self.inside);
            Shot::at(
                inside.recording.moment(playback.step),
                &inside.moved,
                finished,
            )
        };
        (shot, &mut self.textures)
    }
}

fn start(scene: &MeteorScene, seed: u64, settings: Settings) -> Timeline<Game> {
    let game = MeteorScene {
        seed,
        ..scene.clone()
    }
    .game();
    let input = Input {
        settings,
        ..Input::default()
    };
    Timeline::new(game, input)
}

/// What every ordered pair takes: n(n−1).
fn brute_force(sprites: usize) -> u64 {
    sprites as u64 * (sprites as u64).saturating_sub(1)
}

fn narrow_test(narrow: NarrowPhase) -> &'static str {
    match narrow {
        NarrowPhase::Mask => "mask test",
        NarrowPhase::Box => "box test",
    }
}

fn counters(counts: Counts, game: &Game, colours: &Palette) -> Vec<Counter> {
    let method = game.method();
    let tests = format!("{}s", narrow_test(method.narrow));
    let mut counters = vec![
        Counter::new("checks", grouped(counts.checks), colours.sought),
        Counter::new(tests, grouped(counts.narrow_tests), colours.good),
    ];
    if method.broad.sorts() {
        let (sort, brute) = (counts.sort_comparisons, brute_force(game.bodies().len()));
        counters.insert(
            0,
            Counter::new("to sort", grouped(sort), colours.other_variant),
        );
        counters.push(Counter::new("brute force", grouped(brute), colours.trouble));
    } else {
        counters.push(Counter::new("hits", grouped(counts.hits), colours.trouble));
    }
    counters
}

impl Tape for MeteorLab {
    fn frame(&self) -> Option<usize> {
        Some(self.timeline.frame())
    }

    fn seek(&mut self, frame: usize) {
        self.timeline.seek(frame);
    }

    fn next_frame(&mut self) {
        if self.held.is_none() && !self.timeline.is_at_newest() {
            return self.timeline.seek(self.timeline.frame() + 1);
        }
        self.timeline.append(Input {
            settings: self.settings(),
            steer: self.held,
            new_round: false,
        });
    }

    fn may_have_event(&self, frame: usize) -> bool {
        let counts = self.timeline.summaries()[frame].counts;
        counts.hits > 0 || counts.sort_comparisons > 0
    }

    fn outline(&mut self) -> &Outline {
        Inside::of(&self.timeline, &mut self.inside)
            .recording
            .outline()
    }
}

impl Lab for MeteorLab {
    fn readout(&mut self, playback: &Playback, colours: &Palette) -> Readout {
        let (frame, game) = (self.timeline.frame(), self.timeline.after());
        let so_far = &self.timeline.summaries()[..=frame];
        let (narration, counts, lines, lit) = if playback.mode == Mode::Playing {
            let narration = narration::during_play(so_far, game);
            (narration, so_far[frame].counts, LineCounts::default(), None)
        } else {
            let inside = Inside::of(&self.timeline, &mut self.inside);
            let moment = inside.recording.moment(playback.step);
            let (narration, lit) = match playback.step {
                0 => (narration::of_frame(frame, moment.counts, game), None),
                _ => (
                    narration::of_step(moment, &inside.moved),
                    Some(moment.step.line()),
                ),
            };
            (narration, moment.counts, moment.lines, lit)
        };
        Readout {
            narration,
            code: Code::new(
                "Inside each frame",
                &Line::listing(game.method()),
                &lines,
                lit,
            ),
            counters: counters(counts, game, colours),
        }
    }

    fn track(&mut self, _playback: &Playback, colours: &Palette) -> Track {
        let frames = self.timeline.summaries();
        Track {
            unit: "Frame",
            position: self.timeline.frame(),
            last: frames.len() - 1,
            marks: vec![
                Marks::at("hit", colours.dim, frames, |frame| frame.counts.hits > 0),
                Marks::at("life lost", colours.trouble, frames, |frame| {
                    frame.lost_a_life
                }),
            ],
        }
    }

    fn controls(&mut self, ui: &mut Ui, _cue: &mut Cue) {
        let (mut settings, mut seed) = (self.settings(), self.seed);
        let is_game = self.timeline.after().round().is_some();
        controls::show(ui, &mut settings, is_game.then_some(&mut seed));
        self.timeline.edit(|input| input.settings = settings);
        if seed != self.seed {
            self.seed = seed;
            self.restart();
        }
    }

    fn stage(&mut self, ui: &mut Ui, area: Rect, cue: &mut Cue) {
        let is_steered = self.held.is_some();
        let (shot, textures) = self.shot(&cue.playback);
        if stage::show(ui, area, &shot, textures, is_steered, cue) == Some(hud::Request::NewRound) {
            self.timeline.append(Input {
                settings: self.settings(),
                steer: self.held,
                new_round: true,
            });
        }
    }

    fn tabs(&self) -> &'static [Tab] {
        &TABS
    }

    fn tab(&mut self, ui: &mut Ui, area: Rect, tab: usize, _cue: &mut Cue) {
        let (timeline, colours) = (&self.timeline, Palette::of(ui));
        let chart = match TABS[tab].key {
            "growth" => {
                let sprites = timeline.after().bodies().len();
                let size = self.settings().size;
                plots::growth(
                    plots::growth_job(&mut self.growth, size, sprites),
                    sprites,
                    colours,
                )
            }
            _ => plots::over_time(
                timeline.summaries(),
                timeline.frame(),
                self.settings(),
                colours,
            ),
        };
        chart.show(ui, area);
    }

    fn steer(&mut self, held: Option<Vec2>) {
        self.held = held;
    }

    fn restart(&mut self) {
        self.timeline = start(&self.scene, self.seed, self.settings());
        self.inside = None;
    }

    fn revise(&mut self, revision: Revision) -> bool {
        revision.apply_to(&mut self.timeline)
    }

    fn is_as_opened(&self) -> bool {
        (self.settings(), self.seed) == (self.scene.settings, self.scene.seed)
    }

    fn work(&mut self, tab: usize) -> bool {
        let (size, sprites) = (self.settings().size, self.timeline.after().bodies().len());
        if TABS[tab].key != "growth" {
            return false;
        }
        let job = plots::growth_job(&mut self.growth, size, sprites);
        let has_work = !job.is_finished();
        if has_work {
            job.take_sample();
        }
        has_work
    }
}
