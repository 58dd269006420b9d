//! What the lab remembers of one monster's steps.

use crate::chase::{Footing, Line, Monster, Reason, Starts, State, Step, Timer};
use crate::geometry::Vec2;
use crate::search::Node;
use crate::trace::LineCounts;

const REVERSALS_KEPT: usize = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Notes {
    pub lines: LineCounts,
    /// The last repath's choices.
    pub nearest: Option<(Node, Node)>,
    pub starts: Option<Starts>,
    /// The nodes of the path that the last search found.
    pub found: Vec<Node>,
    /// Those of them that smoothing has dropped, and then the path's length before and after.
    pub dropped: Vec<Node>,
    pub lengths: Option<[f64; 2]>,
    /// Of a flow field that is still being made.
    pub arrows_given: u64,
    /// The last decision, unlock or catch, and the frames since.
    pub news: Option<(Step, u32)>,
    /// The state that it last left, and why.
    pub last_change: Option<(State, Reason)>,
    /// By state.
    pub searches: [u64; State::ALL.len()],
    /// Where the latest reversals were, the newest last.
    pub reversals: Vec<Vec2>,
    /// The edge that it is on, or was on last.
    pub last_edge: Option<[Node; 2]>,
    /// The frames since it took the place of the `nearest` monster, if it has.
    pub since_takeover: Option<u32>,
    /// As they were before the step.
    position: Vec2,
    state: State,
}

impl Notes {
    /// Empty notes on a monster that is already under way.
    pub fn on(monster: &Monster) -> Self {
        Self {
            position: monster.position,
            state: monster.state,
            ..Self::default()
        }
    }

    pub(super) fn take(&mut self, step: Step, monster: &Monster) {
        // Resting lights the catch's line, but is no new catch.
        if step != Step::Rest {
            self.lines.count(step.line());
        }
        match step {
            Step::CheckTimer(Timer::Due) => self.forget_repath(),
            Step::ChangeState { reason, .. } => {
                self.forget_repath();
                self.last_change = Some((self.state, reason));
            }
            Step::CheckTimer(_) | Step::Rest | Step::Charge => {
                self.news = self.news.map(|(news, age)| (news, age.saturating_add(1)));
            }
            Step::FindNearest { own, goal } => self.nearest = Some((own, goal)),
            Step::ChooseStarts(starts) => self.starts = Some(starts),
            Step::Searched { .. } | Step::MadeField { .. } => {
                self.searches[monster.state as usize] += 1
            }
            Step::LookPast { past, is_clear, .. } => self.dropped.extend(is_clear.then_some(past)),
            Step::Smoothed { before, after } => self.lengths = Some([before, after]),
            Step::Walk { reversed: true, .. } => {
                self.reversals.push(self.position);
                self.reversals
                    .drain(..self.reversals.len().saturating_sub(REVERSALS_KEPT));
            }
            Step::Follow { .. }
            | Step::Lock { .. }
            | Step::Stand
            | Step::Unlock { .. }
            | Step::Catch => self.news = Some((step, 0)),
            Step::SameNode { .. }
            | Step::KeepStraight { .. }
            | Step::Ask { .. }
            | Step::GiveArrow { .. }
            | Step::ReadArrows { .. }
            | Step::Walk { .. } => {}
        }
        self.arrows_given = if step.line() == Line::GiveArrow {
            self.arrows_given + 1
        } else {
            0
        };
        if step.line() == Line::Follow
            && monster.policy.algorithm().reads_a_field()
            && self.starts.is_some()
        {
            self.found = monster.path.iter().filter_map(|stop| stop.node).collect();
        }
        if let Footing::Edge(ends) = monster.footing {
            self.last_edge = Some(ends);
        }
        (self.position, self.state) = (monster.position, monster.state);
    }

    pub(super) fn forget_nodes(&mut self) {
        self.forget_repath();
        self.last_edge = None;
    }

    fn forget_repath(&mut self) {
        (self.nearest, self.starts, self.news) = (None, None, None);
        self.found.clear();
        self.dropped.clear();
        self.lengths = None;
    }
}

/// Something that play can be told to break on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Event {
    Repath,
    Reversal,
    Lock,
    Unlock,
    StateChange,
    Catch,
}

impl Event {
    /// Where moving by event stops. The others follow a repath within a few steps.
    pub const STOPS: [Self; 4] = [Self::Repath, Self::Unlock, Self::StateChange, Self::Catch];

    pub fn of(step: Step) -> Option<Self> {
        match step {
            Step::CheckTimer(Timer::Due) => Some(Self::Repath),
            Step::Walk { reversed: true, .. } => Some(Self::Reversal),
            Step::Lock { .. } => Some(Self::Lock),
            Step::Unlock { .. } => Some(Self::Unlock),
            Step::ChangeState { .. } => Some(Self::StateChange),
            Step::Catch => Some(Self::Catch),
            _ => None,
        }
    }
}

/// The kinds of event in one frame, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Events(u8);

impl Events {
    pub(super) fn extend(&mut self, event: Option<Event>) {
        self.0 |= event.map_or(0, |event| 1 << event as u8);
    }

    pub fn has(self, event: Event) -> bool {
        self.0 & 1 << event as u8 != 0
    }
}
