//! The meteors lab: the game, and the search for hits inside any frame.

mod cells;
mod controls;
mod edges;
mod editor;
mod hud;
mod intervals;
mod list;
mod overlay;
mod snapshot;
pub(crate) mod sprites;
mod stage;
mod tabs;

use std::sync::Arc;

use egui::{Color32, Rect, Ui};

use super::file::MeteorScene;
use super::panes::Panes;
use super::readout;
use crate::collision::{BroadPhase, NarrowPhase};
use crate::formats::{Problem, Trace};
use crate::geometry::Vec2;
use crate::kit::theme::Palette;
use crate::labs::{Changes, Content, Cue, Job, Lab, Marks, Readout, Revision, Tab, Track, View};
use crate::meteors::{Body, Edit, Game, Input, Kind, Picture, Settings};
use crate::replay::{Playable, Playback, Steps, Timeline};
use editor::Editor;
use tabs::Tabs;

pub(crate) struct MeteorLab {
    scene: MeteorScene,
    seed: u64,
    pub timeline: Timeline<Game>,
    pub panes: Panes,
    held: Option<Vec2>,
    editor: Editor,
    tabs: Tabs,
    hand_edits: u64,
}

impl MeteorLab {
    pub fn new(scene: &MeteorScene) -> Self {
        let timeline = (scene.history()).unwrap_or_else(|| {
            start(
                scene.game(),
                Input {
                    settings: scene.settings,
                    ..Input::default()
                },
            )
        });
        Self {
            scene: scene.clone(),
            seed: scene.seed,
            tabs: Tabs::new(timeline.after().bodies().len()),
            timeline,
            panes: Panes::default(),
            held: None,
            editor: Editor::default(),
            hand_edits: 0,
        }
    }

    /// As the controls show them, with sprites added by hand counted in.
    fn settings(&self) -> Settings {
        let input = self.timeline.wanted_input();
        let meteors = input
            .settings
            .meteors
            .saturating_add_signed(added_by(&input.edits));
        Settings {
            meteors,
            ..input.settings
        }
    }

    fn play_new_frame(&mut self, new_round: bool) {
        let settings = self.settings();
        let meteors = self
            .timeline
            .after()
            .meteor_count()
            .unwrap_or(settings.meteors);
        self.timeline.append(Input {
            settings: Settings {
                meteors,
                ..settings
            },
            steer: self.held,
            new_round,
            edits: Vec::new(),
        });
    }

    /// The current frame after everything has moved, and before anything has bounced.
    pub fn moved(&mut self) -> &Game {
        &self.panes.open(0, &self.timeline).moved
    }

    fn apply(&mut self, edit: Edit) {
        let made = self.timeline.input_with_later_edits().edits;
        let later = made
            .get(self.timeline.wanted_input().edits.len()..)
            .unwrap_or_default();
        if later.iter().any(|edit| !matches!(edit, Edit::Replace(..))) {
            // Sprites that were added or removed in later frames change which one a number means.
            self.editor.deselect();
            if !matches!(edit, Edit::Add(_)) {
                return self.timeline.bring_edits_forward();
            }
        }
        self.hand_edits += 1;
        self.timeline.edit(|input| edit.append_to(&mut input.edits));
    }

    /// Another seed scatters afresh.
    fn seeded_scene(&self) -> MeteorScene {
        match self.seed == self.scene.seed {
            true => self.scene.clone(),
            false => MeteorScene {
                seed: self.seed,
                start: None,
                state: None,
                ..self.scene.clone()
            },
        }
    }

    /// The input of a first frame that has the controls as they are, and every edit.
    fn first_input(&self) -> Input {
        let mut input = self
            .timeline
            .with_handiwork(Input::default(), 0, self.timeline.before());
        let so_far = self.timeline.inputs()[..=self.timeline.frame()]
            .iter()
            .map(|input| added_by(&input.edits));
        input.settings = self.settings();
        input.settings.meteors = input
            .settings
            .meteors
            .saturating_add_signed(-so_far.sum::<isize>())
            .max(1);
        input
    }

    fn content_with(&self, input: &Input) -> Content {
        let (mut moved, mut settings) = (self.timeline.before().clone(), input.settings);
        moved.begin_frame(input);
        settings.meteors = moved.meteor_count().unwrap_or(settings.meteors);
        let (mut scene, first_input) = (self.seeded_scene(), self.first_input());
        let mut first = scene.first_game();
        scene.settings = settings;
        if !first_input.edits.is_empty() || scene.own_start().is_some() {
            first.begin_frame(&first_input);
            scene = scene.starting_as(&first);
        }
        Content::Meteors(scene.at(self.timeline.frame(), &moved))
    }
}

fn added_by(edits: &[Edit]) -> isize {
    let change = |edit: &Edit| match edit {
        Edit::Add(_) => 1,
        Edit::Replace(..) => 0,
        Edit::Remove(_) => -1,
    };
    edits.iter().map(change).sum()
}

/// A first frame may take seconds. So the grid plays it first, and the wanted settings follow as
/// an edit, which shows its progress and can be cancelled.
fn start(game: Game, mut quick: Input) -> Timeline<Game> {
    let settings = quick.settings;
    quick.settings.broad = BroadPhase::Grid;
    let mut timeline = Timeline::new(game, quick);
    timeline.correct(|input| input.settings = settings);
    timeline
}

/// What every ordered pair takes: n(n−1).
pub(super) fn brute_force(sprites: usize) -> u64 {
    sprites as u64 * (sprites as u64).saturating_sub(1)
}

pub(super) fn narrow_test(narrow: NarrowPhase) -> &'static str {
    match narrow {
        NarrowPhase::Mask => "mask test",
        NarrowPhase::Box => "box test",
    }
}

/// A broad phase's name and colour, where several are compared.
fn badge(broad: BroadPhase, colours: &Palette) -> (&'static str, Color32) {
    match broad {
        BroadPhase::OrderedPairs => ("ordered", colours.trouble),
        BroadPhase::AllPairs => ("once", colours.variant),
        BroadPhase::Sweep => ("sweep", colours.sought),
        BroadPhase::SweepXy => ("both axes", colours.other_variant),
        BroadPhase::Banded => ("bands", colours.text),
        BroadPhase::Grid => ("grid", colours.good),
    }
}

impl Playable for MeteorLab {
    fn frame(&self) -> Option<usize> {
        Some(self.timeline.frame())
    }

    fn seek(&mut self, frame: usize) {
        self.timeline.seek(frame);
    }

    fn next_frame(&mut self) {
        if self.held.is_none() && !self.timeline.is_at_newest() {
            self.timeline.seek(self.timeline.frame() + 1);
        } else {
            self.play_new_frame(false);
        }
    }

    fn may_have_event(&self, frame: usize) -> bool {
        let summary = self.timeline.summaries()[frame];
        summary.counts.hits > 0 || !self.panes.focused_broad(&self.timeline).is_brute_force()
    }

    fn is_busy(&self) -> bool {
        self.timeline.progress().is_some()
    }

    fn steps(&mut self) -> &mut dyn Steps {
        &mut self.panes.focused(&self.timeline).recording
    }
}

impl Lab for MeteorLab {
    fn set_view(&mut self, view: &View) -> Result<(), Problem> {
        self.panes.beside = view.beside;
        self.panes.focus = view.follow.unwrap_or(0).min(self.panes.count() - 1);
        self.tabs.growth.choices = view.growth.unwrap_or(self.tabs.growth.choices);
        Ok(())
    }

    fn view(&self) -> View {
        View {
            beside: self.panes.beside,
            follow: (self.panes.focus > 0).then_some(self.panes.focus),
            growth: self.tabs.growth.unusual_choices(),
            ..View::default()
        }
    }

    fn content(&mut self) -> Content {
        self.content_with(self.timeline.input())
    }

    fn content_with_later_edits(&mut self) -> Option<Content> {
        self.timeline
            .has_later_edits()
            .then(|| self.content_with(&self.timeline.input_with_later_edits()))
    }

    fn trace(&mut self) -> Trace {
        let mut input = self.timeline.input().clone();
        input.settings.broad = self.panes.focused_broad(&self.timeline);
        Trace::of_sweep(self.timeline.frame(), self.timeline.before(), &input)
    }

    fn changes(&self) -> Changes {
        Changes {
            all: self.timeline.changes(),
            by_hand: self.hand_edits,
        }
    }

    fn readout(&mut self, playback: &Playback, colours: &Palette) -> Readout {
        readout::of(&self.timeline, &mut self.panes, playback, colours)
    }

    fn track(&mut self, _playback: &Playback, colours: &Palette) -> Track {
        let frames = self.timeline.summaries();
        let mut marks = vec![Marks::at("hit", colours.dim, frames, |frame| {
            frame.counts.hits > 0
        })];
        if self.timeline.after().round().is_some() {
            marks.push(Marks::at("life lost", colours.trouble, frames, |frame| {
                frame.lost_a_life
            }));
        }
        Track {
            unit: "Frame",
            position: self.timeline.frame(),
            last: frames.len() - 1,
            marks,
            stretches: Vec::new(),
        }
    }

    fn controls(&mut self, ui: &mut Ui, cue: &mut Cue) {
        self.show_controls(ui, cue);
    }

    fn stage(&mut self, ui: &mut Ui, area: Rect, cue: &mut Cue) {
        self.show_stage(ui, area, cue);
    }

    fn tabs(&self) -> &'static [Tab] {
        &tabs::ALL
    }

    fn tab(&mut self, ui: &mut Ui, area: Rect, tab: usize, cue: &mut Cue) {
        self.tabs
            .show(ui, area, tab, &self.timeline, &mut self.panes, cue);
    }

    fn steer(&mut self, held: Option<Vec2>) {
        self.held = held;
    }

    fn restart(&mut self) {
        self.timeline
            .replace_with(start(self.seeded_scene().first_game(), self.first_input()));
        self.editor = Editor::default();
    }

    fn revise(&mut self, revision: Revision) -> bool {
        let changed = revision.apply_to(&mut self.timeline);
        self.hand_edits += u64::from(changed && self.hand_edits > 0);
        changed
    }

    fn is_as_opened(&self) -> bool {
        let is_unedited = self.timeline.input().edits.is_empty();
        is_unedited && (self.settings(), self.seed) == (self.scene.settings, self.scene.seed)
    }

    fn work(&mut self, tab: Option<usize>) -> bool {
        self.timeline.work()
            || self.panes.work(&self.timeline)
            || tab.is_some_and(|tab| self.tabs.work(tab, &self.timeline))
    }

    fn job(&self) -> Option<Job> {
        let playing = self.timeline.progress().map(|share| Job {
            name: "Playing the frame",
            share,
        });
        let counting = self.panes.progress(&self.timeline).map(|share| Job {
            name: "Listing this frame's steps",
            share,
        });
        playing.or(counting)
    }

    fn cancel(&mut self) {
        self.timeline.cancel();
        self.panes.cancel();
    }

    fn add_picture(&mut self, picture: Picture) -> Result<(), Problem> {
        let body = Body::pictured(Kind::Prop, &Arc::new(picture));
        let game = self.moved().clone();
        let edit = self.editor.add(body, game.screen().centre(), &game)?;
        self.apply(edit);
        Ok(())
    }
}
