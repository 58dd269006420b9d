//! One sentence for each step of a monster's tick.

// A new policy or step must get words of its own.
#![deny(clippy::wildcard_enum_match_arm)]

use super::flow_field;
use crate::TICKS_PER_SECOND;
use crate::chase::{
    Chase, Footing, Level, MEMORY_SECONDS, Policy, Reason, Starts, State, Step, Timer, Tuning,
};
use crate::geometry::Vec2;
use crate::kit::words::rounded;
use crate::lab::{Narration, narration, say};
use crate::labs::chase::lengths;
use crate::labs::chase::steps::ChaseMoment;
use crate::language::{sentences, t};
use crate::search::Node;

pub(crate) fn of_step(moment: &ChaseMoment, chase: &Chase, tuning: Tuning) -> Narration {
    let narrator = Narrator { moment, chase };
    let to_target = px(moment.monster.position.distance(chase.target()));
    match moment.step {
        Step::CheckTimer(timer) => narrator.timer(timer, tuning),
        Step::ChangeState { to, reason } => say(
            t!("chase-enters-state", state = to.title()),
            sentences([
                &*because(reason, tuning),
                match to {
                    State::Patrol => t!("chase-from-now-patrol"),
                    State::Stalking => t!("chase-from-now-stalking"),
                    State::Direct => t!("chase-from-now-direct"),
                },
            ]),
        ),
        Step::Charge => narration!("chase-charges", to_target),
        Step::FindNearest { own, goal } => narrator.found_nearest(own, goal),
        Step::SameNode { node, is_hidden } => {
            let node = chase.node_name(node);
            let path = match moment.monster.state {
                State::Patrol => t!("chase-same-node-patrol").into(),
                _ if is_hidden => t!("chase-same-node-hidden", node),
                State::Stalking | State::Direct => t!("chase-same-node-in-sight", to_target),
            };
            say(t!("chase-same-node", node), path)
        }
        Step::KeepStraight { goal } => {
            narration!("chase-keeps-straight", goal = chase.node_name(goal))
        }
        Step::ChooseStarts(starts) => narrator.starts(starts),
        Step::Ask { goal } => narration!("chase-asks-your-repath", goal = chase.node_name(goal)),
        Step::Searched { first, expanded } => match first {
            Some(node) => narration!("chase-searched", node = chase.node_name(node), expanded),
            None => narration!("chase-searched-in-vain", expanded),
        },
        Step::GiveArrow { node, next, cost } => narrator.gave_an_arrow(node, next, cost),
        Step::MadeField { expanded } => flow_field::made_a_field(expanded, moment.monster.state),
        Step::ReadArrows { first } => narrator.read_arrows(first),
        Step::LookPast {
            from,
            past,
            is_clear,
            ..
        } => narrator.looked_past(from, past, is_clear),
        Step::Smoothed { before, after } => narrator.smoothed(before, after),
        Step::Follow { points_back } => narrator.followed(points_back),
        Step::Lock { node } => narration!(
            "chase-locks",
            node = chase.node_name(node),
            distance = narrator.distance(node)
        ),
        Step::Stand => say(
            t!("chase-stands"),
            match moment.notes.nearest {
                Some(_) if moment.monster.policy == Policy::Own => t!("chase-stands-unanswered"),
                Some(_) => t!("chase-stands-cut-off"),
                None => t!("chase-stands-without-node"),
            },
        ),
        Step::Walk { distance, reversed } => narrator.walked(distance, reversed, tuning),
        Step::Unlock { node } => narration!("chase-unlocks", node = chase.node_name(node)),
        Step::Catch => narration!(
            "chase-catches",
            to_target,
            reach = px(chase.level().catch_radius)
        ),
        Step::Rest => narration!("chase-rests"),
    }
}

pub(super) fn px(length: f64) -> String {
    lengths::px(lengths::whole(length))
}

/// A frame's walk is only a pixel or two.
fn stride_px(length: f64) -> String {
    lengths::px(rounded(length, 1))
}

pub(super) struct Narrator<'a> {
    pub moment: &'a ChaseMoment,
    pub chase: &'a Chase,
}

impl Narrator<'_> {
    fn distance(&self, node: Node) -> String {
        px(self
            .moment
            .monster
            .position
            .distance(self.chase.level().graph.positions()[node]))
    }

    fn timer(&self, timer: Timer, tuning: Tuning) -> Narration {
        let period = tuning.period_ticks();
        match timer {
            Timer::Patrolling => narration!("chase-timer-patrolling"),
            Timer::Due if self.moment.monster.state == State::Patrol => {
                narration!("chase-timer-new-goal")
            }
            Timer::Due => narration!(
                "chase-timer-due",
                period,
                stride = px(tuning.pixels_per_period())
            ),
            Timer::Waiting { ticks_left } if self.moment.monster.path.is_empty() => say(
                t!("chase-timer-waiting", ticks_left),
                t!("chase-timer-waits-without-path"),
            ),
            Timer::Waiting { ticks_left } => {
                let seconds = rounded((period - ticks_left) as f64 / TICKS_PER_SECOND, 2);
                say(
                    t!("chase-timer-waiting", ticks_left),
                    t!("chase-timer-trusts-path", seconds),
                )
            }
            Timer::Locked { node } => narration!(
                "chase-timer-locked",
                node = self.chase.node_name(node),
                distance = self.distance(node)
            ),
        }
    }

    fn found_nearest(&self, own: Node, goal: Node) -> Narration {
        let whereabouts = self.whereabouts(own);
        let [own, goal] = [own, goal].map(|node| self.chase.node_name(node));
        let headline = match self.moment.monster.state {
            State::Patrol => t!("chase-nearest-and-goal", own, goal),
            State::Stalking | State::Direct => t!("chase-nearest-to-both", own, goal),
        };
        say(headline, whereabouts)
    }

    fn whereabouts(&self, nearest: Node) -> String {
        let (node, distance) = (self.chase.node_name(nearest), self.distance(nearest));
        match self.moment.monster.footing {
            Footing::Node(node) => t!("chase-stands-on-node", node = self.chase.node_name(node)),
            Footing::Edge([a, b]) if nearest == a || nearest == b => {
                let far = if nearest == a { b } else { a };
                let progress = match self.moment.monster.walking_to() {
                    Some(node) if node == far => "short",
                    Some(node) if node == nearest => "past",
                    _ => "unknown",
                };
                let at = self.chase.level().graph.positions();
                let to_ends =
                    [nearest, far].map(|end| self.moment.monster.position.distance(at[end]));
                let [distance, to_far] = lengths::compared(to_ends).map(lengths::px);
                let far = self.chase.node_name(far);
                t!("chase-between-ends", node, distance, far, to_far, progress)
            }
            Footing::Edge(_) => t!("chase-nearest-off-its-edge", node, distance),
            Footing::OffGraph => t!("chase-off-the-graph", node, distance),
        }
    }

    fn starts(&self, starts: Starts) -> Narration {
        let (monster, graph) = (&self.moment.monster, &self.chase.level().graph);
        let reads_a_field = monster.policy.algorithm().reads_a_field();
        let from = |node: Node, why: &str| {
            let node = self.chase.node_name(node);
            say(t!("chase-starts-from", node, reads_a_field), why)
        };
        let is_off_the_graph = monster.footing == Footing::OffGraph;
        match starts {
            Starts::Nearest(node)
                if is_off_the_graph && !monster.policy.algorithm().starts_at_the_nearest_node() =>
            {
                from(node, t!("chase-start-is-in-sight"))
            }
            Starts::Nearest(node) if monster.lies_behind(graph.positions()[node]) => {
                from(node, t!("chase-start-is-behind"))
            }
            Starts::Nearest(node) => from(node, t!("chase-start-is-nearest")),
            Starts::Underfoot(node) => from(node, t!("chase-start-is-underfoot")),
            Starts::Ahead(node) if !is_off_the_graph => from(node, t!("chase-start-is-ahead")),
            Starts::Ahead(node) => from(node, t!("chase-start-is-ahead-off-graph")),
            Starts::BothEnds(ends) => {
                let [to_a, to_b] = lengths::compared(
                    ends.map(|end| starts.cost_from(monster.position, graph, end).into()),
                );
                let [a, b] = ends.map(|end| self.chase.node_name(end));
                match reads_a_field {
                    true => narration!("chase-starts-from-either", a, b, to_a, to_b),
                    false => narration!("chase-starts-from-both", a, b, to_a, to_b),
                }
            }
        }
    }

    fn followed(&self, points_back: bool) -> Narration {
        let monster = &self.moment.monster;
        let first = monster.walking_to().map(|node| self.chase.node_name(node));
        let (is_node, first) = (first.is_some(), first.unwrap_or_default());
        let is_patrol = monster.state == State::Patrol;
        let is_the_bug = monster.policy.algorithm().has_the_bug() && self.returns_along_its_edge();
        match (points_back, is_the_bug) {
            (true, true) => narration!("chase-follows-the-bug", first, is_node),
            (true, false) => narration!("chase-follows-back", first, is_node),
            (false, _) if monster.policy == Policy::Own => {
                narration!("chase-follows-yours", first, is_node)
            }
            (false, _) => narration!("chase-follows", first, is_node, is_patrol),
        }
    }

    fn returns_along_its_edge(&self) -> bool {
        let monster = &self.moment.monster;
        let node = |index: usize| monster.path.get(index).and_then(|waypoint| waypoint.node);
        matches!((monster.footing, node(0), node(1)), (Footing::Edge(ends), Some(a), Some(b)) if ends == [a, b] || ends == [b, a])
    }

    fn walked(&self, distance: f64, reversed: bool, tuning: Tuning) -> Narration {
        let monster = &self.moment.monster;
        let rest = match monster.walking_to() {
            Some(node) => t!(
                "chase-walk-to-node",
                node = self.chase.node_name(node),
                distance = self.distance(node)
            ),
            None if monster.path.is_empty() => t!("chase-walk-no-path-left").into(),
            None if monster.state != State::Stalking => t!("chase-walk-last-leg").into(),
            None => t!("chase-walk-to-old-place").into(),
        };
        let stride = t!(
            "chase-walk-per-frame",
            speed = rounded(tuning.speed, 1),
            distance = stride_px(tuning.speed / TICKS_PER_SECOND)
        );
        let headline = match reversed {
            true => t!(
                "chase-turns-round",
                number = monster.totals.reversals.to_string()
            ),
            false => t!("chase-walks", distance = stride_px(distance)),
        };
        say(headline, sentences([stride, rest]))
    }
}

pub(crate) fn because(reason: Reason, tuning: Tuning) -> String {
    match reason {
        Reason::NotSeenYet => t!("chase-because-not-seen-yet").into(),
        Reason::Seen => match tuning.sight {
            Some(radius) => t!("chase-because-seen-within", radius = rounded(radius, 0)),
            None => t!("chase-because-seen").into(),
        },
        Reason::AlwaysKnows => t!("chase-because-always-knows").into(),
        Reason::CloseEnough => match tuning.charge {
            Some(radius) => t!("chase-because-close-within", radius = rounded(radius, 0)),
            None => t!("chase-because-close").into(),
        },
        Reason::WallBetween => t!("chase-because-wall").into(),
        Reason::OutOfReach => t!("chase-because-out-of-reach").into(),
        Reason::Forgotten => t!(
            "chase-because-forgotten",
            seconds = rounded(MEMORY_SECONDS, 1)
        ),
    }
}

/// Why `other` is not the node nearest to a monster `at` this point, where `own` is.
pub(crate) fn why_not_nearest(level: &Level, at: Vec2, own: Node, other: Node) -> String {
    let [near, far] = [own, other].map(|node| level.graph.positions()[node]);
    let [right, wrong] = [own, other].map(|node| level.graph.name(node));
    let [least, more] = lengths::compared([near, far].map(|place| place.distance(at)));
    match level.walls.leave_clear(at, far) {
        false => t!("chase-not-nearest-hidden", wrong, right, least),
        true if least == more && own < other => t!("chase-not-nearest-tie", wrong, right, least),
        true => t!("chase-not-nearest-further", wrong, more, right, least),
    }
}
