//! The chase as frames, and one monster's part of a frame as steps.

use super::SearchMoment;
use super::recording::{Stepped, Watcher};
use super::timeline::Simulation;
use crate::chase::{Chase, Input, Level, Line, Monster, Policy, Starts, Step, Timer};
use crate::geometry::Vec2;
use crate::search::{self, Node, Search};
use crate::trace::{LineCounts, Tracer};

const POLICIES: usize = Policy::ALL.len();
const REVERSALS_KEPT: usize = 12;

/// A chase in which every policy plays, so that showing or hiding one changes no history.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pursuit {
    pub chase: Chase,
    /// By policy.
    pub notes: [Notes; POLICIES],
}

/// What an onlooker remembers of one monster's steps.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Notes {
    pub lines: LineCounts,
    /// The last repath's choices.
    pub nearest: Option<(Node, Node)>,
    pub starts: Option<Starts>,
    /// The nodes of the path that the last search found.
    pub found: Vec<Node>,
    /// The last decision, unlock or catch, and the frames since.
    pub news: Option<(Step, u32)>,
    /// Where the latest reversals were, the newest last.
    pub reversals: Vec<Vec2>,
    /// Where the monster stood before its last walk.
    position: Vec2,
}

/// One monster in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Sample {
    pub distance: f32,
    /// Since the chase began.
    pub expanded: u64,
    pub repathed: bool,
    pub reversed: bool,
    pub has_event: bool,
}

impl Pursuit {
    pub fn new(level: &Level) -> Self {
        Self {
            chase: Chase::new(level, &Policy::ALL),
            notes: Default::default(),
        }
    }

    fn play_watched(&mut self, input: Input, watch: Option<Watch>) -> [Sample; POLICIES] {
        let graph = self.chase.graph().clone();
        let mut onlooker = Onlooker {
            notes: &mut self.notes,
            samples: Default::default(),
            acting: 0,
            searcher: None,
            search_lines: LineCounts::default(),
            watch,
        };
        self.chase.tick(input, &mut onlooker);

        let mut samples = onlooker.samples;
        for (index, monster) in self.chase.monsters().iter().enumerate() {
            samples[index].distance = monster.position.distance(self.chase.target()) as f32;
            samples[index].expanded = monster.totals.expanded;
            if !std::sync::Arc::ptr_eq(&graph, self.chase.graph()) && !samples[index].repathed {
                // The nodes were laid anew, so the old numbers name nothing.
                let notes = &mut self.notes[index];
                (notes.nearest, notes.starts) = (None, None);
                notes.found.clear();
            }
        }
        samples
    }
}

impl Simulation for Pursuit {
    type Input = Input;
    type Tick = Input;
    type Summary = [Sample; POLICIES];

    fn begin(&mut self, input: &Input) -> Input {
        *input
    }

    fn go_on(&mut self, input: &mut Input, effort: &mut i64) -> Result<Self::Summary, f32> {
        let samples = self.play_watched(*input, None);
        let repaths = samples.iter().filter(|sample| sample.repathed).count();
        *effort -= (200 + 20 * repaths * self.chase.graph().positions().len()) as i64;
        Ok(samples)
    }

    fn bytes(&self) -> usize {
        let path_bytes = |monster: &Monster| 32 * monster.path.len();
        2 * size_of::<Self>() + self.chase.monsters().iter().map(path_bytes).sum::<usize>()
    }
}

impl Notes {
    fn take(&mut self, step: Step, monster: &Monster) {
        // Resting lights the catch's line, but is no new catch.
        if step != Step::Rest {
            self.lines.count(step.line());
        }
        match step {
            Step::CheckTimer(_) | Step::Rest => {
                self.news = self.news.map(|(news, age)| (news, age.saturating_add(1)));
                self.position = monster.position;
                if step == Step::CheckTimer(Timer::Due) {
                    (self.nearest, self.starts, self.news) = (None, None, None);
                    self.found.clear();
                }
            }
            Step::FindNearest { own, goal } => self.nearest = Some((own, goal)),
            Step::ChooseStarts(starts) => self.starts = Some(starts),
            Step::Walk { reversed: true, .. } => {
                self.reversals.push(self.position);
                let excess = self.reversals.len().saturating_sub(REVERSALS_KEPT);
                self.reversals.drain(..excess);
            }
            Step::Follow { .. }
            | Step::Lock { .. }
            | Step::Stand
            | Step::Unlock { .. }
            | Step::Catch => {
                self.news = Some((step, 0));
            }
            Step::SameNode { .. } | Step::Searched { .. } | Step::Walk { .. } => {}
        }
    }
}

/// A frame of the chase, seen from one policy's pane.
#[derive(Clone)]
pub(crate) struct ChaseFrame {
    pub before: Pursuit,
    pub input: Input,
    pub policy: Policy,
}

#[derive(Clone, Debug)]
pub(crate) struct ChaseMoment {
    /// The monster's own last step. During a search, that is the choice of its starts.
    pub step: Step,
    pub monster: Monster,
    pub notes: Notes,
    pub search: Option<SearchMoment>,
}

impl Stepped for ChaseFrame {
    type Moment = ChaseMoment;

    fn turn(&mut self, watcher: &mut Watcher<ChaseMoment>) -> bool {
        self.before
            .play_watched(self.input, Some((self.policy, watcher)));
        false
    }

    fn bytes(&self) -> usize {
        self.before.bytes()
    }
}

type Watch<'a> = (Policy, &'a mut Watcher<ChaseMoment>);

/// Takes notes on every monster, and shows one monster's steps to a watcher.
struct Onlooker<'a, 'w> {
    notes: &'a mut [Notes; POLICIES],
    samples: [Sample; POLICIES],
    /// The monster whose step came last.
    acting: usize,
    /// The watched monster, while it searches.
    searcher: Option<(Step, Monster)>,
    search_lines: LineCounts,
    watch: Option<Watch<'w>>,
}

impl Tracer<Step, Monster> for Onlooker<'_, '_> {
    fn record(&mut self, step: Step, monster: &Monster) {
        self.acting = monster.policy as usize;
        let notes = &mut self.notes[self.acting];
        notes.take(step, monster);

        let repathed = step == Step::CheckTimer(Timer::Due);
        let is_event = repathed || matches!(step, Step::Unlock { .. } | Step::Catch);
        let sample = &mut self.samples[monster.policy as usize];
        sample.repathed |= repathed;
        sample.reversed |= matches!(step, Step::Walk { reversed: true, .. });
        sample.has_event |= is_event;

        self.searcher = None;
        if let Some((policy, watcher)) = &mut self.watch
            && *policy == monster.policy
        {
            if step.line() == Line::Starts {
                self.searcher = Some((step, monster.clone()));
            }
            let phase = match step.line() {
                Line::Timer => "timer",
                Line::Nearest | Line::SameNode | Line::Starts => "nearest node",
                Line::Search | Line::Lock | Line::Follow => "decide",
                Line::Walk | Line::Unlock | Line::Catch => "walk",
            };
            watcher.see(phase, is_event, || ChaseMoment {
                step,
                monster: monster.clone(),
                notes: notes.clone(),
                search: None,
            });
        }
    }
}

impl Tracer<search::Step, Search> for Onlooker<'_, '_> {
    fn record(&mut self, step: search::Step, search: &Search) {
        if step == search::Step::Found {
            self.notes[self.acting].found = search.path().to_vec();
        }
        let (Some((own_step, monster)), Some((_, watcher))) = (&self.searcher, &mut self.watch)
        else {
            return;
        };
        self.search_lines.count(step.line());
        watcher.see("A* search", false, || ChaseMoment {
            step: *own_step,
            monster: monster.clone(),
            notes: self.notes[monster.policy as usize].clone(),
            search: Some(SearchMoment {
                step,
                search: search.clone(),
                lines: self.search_lines,
            }),
        });
    }
}
