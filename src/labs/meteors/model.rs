//! The game with its history, and the panes that its current frame is opened in.

use super::file::MeteorScene;
use super::panes::Panes;
use crate::collision::BroadPhase;
use crate::formats::Trace;
use crate::geometry::Vec2;
use crate::lab::{Changes, Content, Job, Model, Revision};
use crate::language::t;
use crate::meteors::{Cast, Edit, Game, Input, Settings};
use crate::replay::{Playable, Steps, Timeline};

pub(crate) struct MeteorModel {
    scene: MeteorScene,
    pub seed: u64,
    pub timeline: Timeline<Game>,
    pub panes: Panes,
    pub held: Option<Vec2>,
    hand_edits: u64,
}

impl MeteorModel {
    pub fn new(scene: &MeteorScene) -> Self {
        let first_input = Input {
            settings: scene.settings,
            ..Input::default()
        };
        Self {
            timeline: scene
                .history()
                .unwrap_or_else(|| start(scene.game(), first_input)),
            scene: scene.clone(),
            seed: scene.seed,
            panes: Panes::default(),
            held: None,
            hand_edits: 0,
        }
    }

    /// Sprites that were added or removed in later frames change which one a number means.
    pub fn will_renumber(&self) -> bool {
        let made = self.timeline.input_with_later_edits().edits;
        let later = made
            .get(self.timeline.wanted_input().edits.len()..)
            .unwrap_or_default();
        later.iter().any(|edit| !matches!(edit, Edit::Replace(..)))
    }

    pub fn apply(&mut self, edit: Edit) {
        if self.will_renumber() && !matches!(edit, Edit::Add(_)) {
            return self.timeline.bring_edits_forward();
        }
        self.hand_edits += 1;
        self.timeline.edit(|input| edit.append_to(&mut input.edits));
    }

    /// As the controls show them, with sprites added by hand counted in.
    pub fn settings(&self) -> Settings {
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

    pub fn play_new_frame(&mut self, new_round: bool) {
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
        let scattered = input.settings.meteors as isize - so_far.sum::<isize>();
        input.settings.meteors = scattered.max(1) as usize;
        // One is always scattered, so the slider has taken the rest from those that were added.
        let game = self.timeline.before();
        if let Some(meteors) = game.meteor_count() {
            let last = (game.bodies().len() - meteors) as isize + added_by(&input.edits);
            let surplus = (0..=last).rev().take((1 - scattered).max(0) as usize);
            (input.edits).extend(surplus.map(|sprite| Edit::Remove(sprite as usize)));
        }
        input
    }

    /// A run that was opened midway counts from 0. In a file, that would make its middle its beginning.
    fn frame_to_save(&self) -> usize {
        let is_where_it_opened = || {
            let now = self.timeline.before().state();
            now == self.scene.game().state() && now != self.scene.first_game().state()
        };
        match (self.timeline.frame(), &self.scene.state) {
            (0, Some((saved, _))) if is_where_it_opened() => *saved,
            (frame, _) => frame,
        }
    }

    /// The game and its first input, as Restart would have them.
    pub fn beginning(&self) -> (Game, Input) {
        (self.seeded_scene().first_game(), self.first_input())
    }

    /// One Undo takes back both the change and the restart.
    pub fn restart_with(&mut self, change: impl FnOnce(&mut Settings)) {
        let (game, mut input) = self.beginning();
        change(&mut input.settings);
        self.timeline.replace_with(start(game, input));
    }

    /// It changes whenever [`Self::beginning`] does.
    pub fn beginning_key(&self) -> (Settings, u64, u64) {
        (self.settings(), self.seed, self.hand_edits)
    }

    fn content_with(&self, input: &Input) -> Content {
        let (mut moved, mut settings) = (self.timeline.before().clone(), input.settings);
        moved.begin_frame(input);
        settings.meteors = moved.meteor_count().unwrap_or(settings.meteors);
        let (mut scene, first_input) = (self.seeded_scene(), self.first_input());
        let mut first = scene.first_game();
        first.begin_frame(&first_input);
        scene.settings = settings;
        // A scatter is made anew from the sliders, which keeps links short. A list is not.
        let is_list_outdated = matches!(&scene.cast, Cast::Given(list) if list != first.bodies());
        if is_list_outdated || !first_input.edits.is_empty() || scene.own_start().is_some() {
            scene = scene.starting_as(&first);
        }
        Content::from(scene.at(self.frame_to_save(), &moved))
    }
}

pub(super) fn added_by(edits: &[Edit]) -> isize {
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

impl Playable for MeteorModel {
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
        summary.counts.hits > 0
            || summary.missed > 0
            || !self.panes.focused_broad(&self.timeline).is_brute_force()
    }

    fn is_busy(&self) -> bool {
        self.timeline.progress().is_some()
    }

    fn steps(&mut self) -> &mut dyn Steps {
        &mut self.panes.focused(&self.timeline).recording
    }
}

impl Model for MeteorModel {
    fn content(&mut self) -> Content {
        self.content_with(self.timeline.input())
    }

    fn content_with_later_edits(&mut self) -> Option<Content> {
        self.timeline
            .has_later_edits()
            .then(|| self.content_with(&self.timeline.input_with_later_edits()))
    }

    fn followed_content(&mut self) -> Content {
        let mut input = self.timeline.input().clone();
        input.settings.broad = self.panes.focused_broad(&self.timeline);
        self.content_with(&input)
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

    fn steer(&mut self, held: Option<Vec2>) {
        self.held = held;
    }

    fn restart(&mut self) {
        self.restart_with(|_| {});
    }

    fn forget_future(&mut self) {
        self.timeline.forget_future();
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

    fn work(&mut self) -> bool {
        self.timeline.work() || self.panes.work(&self.timeline)
    }

    fn job(&self) -> Option<Job> {
        let playing = self.timeline.progress().map(|share| Job {
            name: t!("sweep-job-playing"),
            share,
        });
        let counting = self.panes.progress(&self.timeline).map(|share| Job {
            name: t!("sweep-job-listing"),
            share,
        });
        playing.or(counting)
    }

    fn cancel(&mut self) {
        self.timeline.cancel();
        self.panes.cancel();
    }
}
