//! The meteor game as frames, and one of its frames as steps.

use super::algorithms::phase_of;
use crate::collision::{self, BroadPhase, Contact, Counts, Detection, Hit, NarrowPhase, Swept};
use crate::geometry::Vec2;
use crate::meteors::{Frame, Game, Input, Step};
use crate::replay::{Named, Simulation, Stepped, Watcher};
use crate::trace::{LineCounts, Tracer};
use std::sync::Arc;

/// What moving and gathering one sprite costs, beside one check.
const EFFORT_PER_SPRITE: i64 = 20;
const EFFORT_PER_FRAME: i64 = 1000;
const MOST_TESTS_KEPT: usize = 400;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct FrameSummary {
    pub sprites: usize,
    pub counts: Counts,
    /// Tested pairs whose boxes hit and whose pixels miss.
    pub false_hits: u32,
    /// Contacts that fell between two tests.
    pub missed: u32,
    pub lost_a_life: bool,
    pub momentum: Vec2,
    /// By this frame's bounces.
    pub momentum_changed: f64,
    /// In frames, of the pairs that touch in this one.
    pub longest_contact: u32,
    /// The pairs that are stuck, and those that have become so in this frame.
    pub stuck: u32,
    pub newly_stuck: u32,
}

impl Tracer<Step, Detection> for FrameSummary {
    #[inline(always)]
    fn record(&mut self, step: Step, detection: &Detection) {
        self.counts.record(step, detection);
        self.false_hits += u32::from(is_new_pixel_miss(step));
    }
}

pub(crate) struct GameTick {
    frame: Frame,
    summary: FrameSummary,
    lives_before: Option<u32>,
}

fn lives(game: &Game) -> Option<u32> {
    game.round().map(|round| round.lives)
}

impl Simulation for Game {
    type Input = Input;
    type Tick = GameTick;
    type Summary = FrameSummary;

    fn begin(&mut self, input: &Input) -> GameTick {
        let lives_before = lives(self);
        let frame = self.begin_frame(input);
        GameTick {
            frame,
            summary: FrameSummary {
                counts: self.motion().earlier_steps,
                missed: self.motion().fresh_misses().len() as u32,
                ..FrameSummary::default()
            },
            lives_before,
        }
    }

    fn go_on(&mut self, tick: &mut GameTick, effort: &mut i64) -> Result<FrameSummary, f32> {
        let GameTick { frame, summary, .. } = tick;
        let (spent_before, mut has_more) = (summary.counts.effort(), true);
        let allowed = *effort;
        while has_more && *effort > 0 {
            has_more = frame.advance(self, summary);
            *effort = allowed - (summary.counts.effort() - spent_before) as i64;
        }
        if has_more {
            return Err(frame.detection.progress());
        }

        if self.method().narrow == NarrowPhase::Box {
            // Boxes cannot know that they were wrong, so masks look on, outside the counts.
            let is_false = |&&(a, b): &&Hit| match frame.detection.swept() {
                Some(Swept { movers, .. }) => NarrowPhase::Mask
                    .first_contact(&movers[a], &movers[b])
                    .is_none(),
                None => {
                    NarrowPhase::Mask.test(&frame.sprites[a], &frame.sprites[b]) != Contact::Hit
                }
            };
            summary.false_hits = frame.detection.hits().iter().filter(is_false).count() as u32;
        }
        let steps = i64::from(self.settings().steps_per_frame());
        *effort -= EFFORT_PER_FRAME + steps * EFFORT_PER_SPRITE * frame.sprites.len() as i64;
        *effort -= self.motion().earlier_steps.effort() as i64;
        Ok(FrameSummary {
            sprites: frame.sprites.len(),
            lost_a_life: lives(self) < tick.lives_before,
            momentum: self.momentum(),
            momentum_changed: self.touching().momentum_changed,
            longest_contact: self.touching().longest(),
            stuck: self.touching().stuck().count() as u32,
            newly_stuck: self.touching().newly_stuck,
            ..*summary
        })
    }

    fn carry_on(&self, _last: &Input) -> Input {
        self.next_input()
    }

    fn quick(input: &Input) -> Input {
        let mut quick = input.clone();
        quick.settings.broad = BroadPhase::QUICKEST;
        quick
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + size_of_val(self.bodies())
            + size_of_val(self.flashes())
            + self.carried().bytes()
            + self.motion().bytes()
            + self.touching().bytes()
    }
}

#[inline(always)]
fn is_new_pixel_miss(step: Step) -> bool {
    match step {
        Step::Detect(collision::Step::NarrowTest { contact, .. }) => contact == Contact::PixelsMiss,
        Step::Detect(collision::Step::TestPair { a, b, contact }) => {
            a < b && contact == Contact::PixelsMiss
        }
        _ => false,
    }
}

#[derive(Clone)]
pub(crate) struct MeteorFrame {
    /// Checkpoints share it until something bounces.
    game: Arc<Game>,
    frame: Frame,
    tally: Tally,
    has_parts_of_bounces: bool,
}

/// What a listener remembers of a frame's steps.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub counts: Counts,
    pub lines: LineCounts,
    /// The first pairs that went to the narrow phase.
    pub tested: Vec<(usize, usize)>,
    /// The last tested pair whose boxes overlap.
    pub last_close_pair: Option<(usize, usize)>,
    /// Checks of no single pair, or of a pair that another check has covered or will cover.
    pub repeats: u64,
    /// What `counts` began with: the work of the frame's earlier substeps.
    pub earlier_steps: Counts,
    /// The first boxes of the tree that the current sprite has met, and whether it missed each.
    pub visited: Vec<(usize, bool)>,
    /// The first sprites that have got new fat boxes.
    pub strays: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct MeteorMoment {
    pub step: Step,
    pub detection: Detection,
    pub tally: Tally,
}

impl MeteorFrame {
    pub fn new(before: &Game, input: &Input) -> Self {
        let mut game = before.clone();
        let frame = game.begin_frame(input);
        let earlier_steps = game.motion().earlier_steps;
        Self {
            frame,
            game: Arc::new(game),
            has_parts_of_bounces: false,
            tally: Tally {
                counts: earlier_steps,
                earlier_steps,
                ..Tally::default()
            },
        }
    }

    pub fn with_parts_of_bounces(self, has_parts_of_bounces: bool) -> Self {
        Self {
            has_parts_of_bounces,
            ..self
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }
}

impl Tally {
    pub fn holds_every_test(&self) -> bool {
        (1..MOST_TESTS_KEPT).contains(&self.tested.len())
    }

    #[inline(always)]
    fn take(&mut self, step: Step) {
        use collision::Step::{Fit, NarrowTest, Refit, Repeat, Take, TestPair, Visit};
        self.counts.record(step, &());
        if !matches!(step, Step::Detect(step) if !step.counts_on_its_line()) {
            self.lines.count(step.line());
        }
        match step {
            Step::Detect(Repeat { .. } | Fit { .. }) => self.repeats += 1,
            Step::Detect(Take { .. }) => self.visited.clear(),
            Step::Detect(Visit { node, b, apart, .. }) => {
                self.repeats += u64::from(b.is_none());
                if self.visited.len() < MOST_TESTS_KEPT {
                    self.visited.push((node, apart));
                }
            }
            Step::Detect(Refit { a }) if self.strays.len() < MOST_TESTS_KEPT => self.strays.push(a),
            Step::Detect(TestPair { a, b, .. }) if a > b => self.repeats += 1,
            Step::Detect(NarrowTest { a, b, contact } | TestPair { a, b, contact }) => {
                if self.tested.len() < MOST_TESTS_KEPT {
                    self.tested.push((a, b));
                }
                if contact != Contact::BoxesApart {
                    self.last_close_pair = Some((a, b));
                }
            }
            _ => {}
        }
    }
}

impl Stepped for MeteorFrame {
    type Moment = MeteorMoment;

    fn name(moment: &MeteorMoment) -> &'static str {
        moment.step.name()
    }

    fn turn(&mut self, watcher: &mut Watcher<MeteorMoment>) -> bool {
        let mut listener = StepListener {
            has_news: false,
            has_parts_of_bounces: self.has_parts_of_bounces,
            broad: self.game.method().broad,
            tally: &mut self.tally,
            watcher,
        };
        if self.frame.detect(&mut listener) {
            return true;
        }
        listener.has_news = !self.game.motion().fresh_misses().is_empty()
            || self
                .game
                .costs_a_life(self.frame.detection.hits())
                .is_some();
        self.frame
            .resolve(Arc::make_mut(&mut self.game), &mut listener)
    }

    fn bytes(&self) -> usize {
        self.game.bytes() + self.frame.bytes()
    }

    fn progress(&self) -> f32 {
        self.frame.detection.progress()
    }
}

struct StepListener<'a> {
    /// Whether the frame takes a life, or has missed a contact.
    has_news: bool,
    has_parts_of_bounces: bool,
    broad: BroadPhase,
    tally: &'a mut Tally,
    watcher: &'a mut Watcher<MeteorMoment>,
}

impl Tracer<Step, Detection> for StepListener<'_> {
    /// Once inlined, each match on the step is settled at compile time.
    #[inline(always)]
    fn record(&mut self, step: Step, detection: &Detection) {
        if matches!(step, Step::InBounce(..)) && !self.has_parts_of_bounces {
            return;
        }
        self.tally.take(step);
        let (phase, is_event) = phase_of(step, self.broad, self.has_news);
        self.watcher.see(step, phase, is_event, || MeteorMoment {
            step,
            detection: detection.clone(),
            tally: self.tally.clone(),
        });
    }
}
