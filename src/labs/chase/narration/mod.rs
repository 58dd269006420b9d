//! One sentence for each step of a monster's tick.

// A new policy or step must get words of its own.
#![deny(clippy::wildcard_enum_match_arm)]

mod arrows;
mod sight_lines;

use super::steps::ChaseMoment;
use crate::TICKS_PER_SECOND;
use crate::chase::{
    Chase, Footing, Level, MEMORY_SECONDS, Policy, Reason, Starts, State, Step, Timer, Tuning,
};
use crate::geometry::Vec2;
use crate::kit::words::{counted, rounded};
use crate::labs::{Narration, say};
use crate::search::Node;

pub(super) fn of_step(moment: &ChaseMoment, chase: &Chase, tuning: Tuning) -> Narration {
    let narrator = Narrator { moment, chase };
    let to_target = px(moment.monster.position.distance(chase.target()));
    match moment.step {
        Step::CheckTimer(timer) => narrator.timer(timer, tuning),
        Step::ChangeState { to, reason } => say(
            format!("The monster enters {}.", to.title()),
            format!(
                "{} {}",
                because(reason, tuning),
                match to {
                    State::Patrol => "From now on it searches once for each goal.",
                    State::Stalking => "From now on it searches once a period.",
                    State::Direct => "From now on it does not search at all.",
                }
            ),
        ),
        Step::Charge => say(
            "In Direct, the path is one point: the target.",
            format!(
                "It is {to_target} away and in clear sight, so there is nothing to search for."
            ),
        ),
        Step::FindNearest { own, goal } => say(
            match moment.monster.state {
                State::Patrol => format!(
                    "{} is nearest to the monster, and {} is its next goal.",
                    chase.node_name(own),
                    chase.node_name(goal)
                ),
                State::Stalking | State::Direct => format!(
                    "{} is nearest to the monster, and {} to the target.",
                    chase.node_name(own),
                    chase.node_name(goal)
                ),
            },
            narrator.whereabouts(own),
        ),
        Step::SameNode { node, is_hidden } => say(
            format!(
                "Both are nearest to {}, so there is no search.",
                chase.node_name(node)
            ),
            match moment.monster.state {
                State::Patrol => "The path is that node alone.".into(),
                _ if is_hidden => format!(
                    "A wall hides the target, so the path goes by way of {}.",
                    chase.node_name(node)
                ),
                State::Stalking | State::Direct => {
                    format!("The path is one point: where the target is now, {to_target} away.")
                }
            },
        ),
        Step::KeepStraight { goal } => say(
            "The monster is on its last leg, so it keeps straight on.",
            format!(
                "The target is in sight, and its node is still {}. Turning for a nearer node would be the bug again.",
                chase.node_name(goal)
            ),
        ),
        Step::ChooseStarts(starts) => narrator.starts(starts),
        Step::Ask { goal } => say(
            format!(
                "Your repath is asked for the way to {}.",
                chase.node_name(goal)
            ),
            "Its answer was saved with this scene. Run the code to step through its lines.",
        ),
        Step::Searched { first, expanded } => {
            let work = format!("It expanded {}.", counted(expanded as u64, "node"));
            match first {
                Some(node) => say(
                    format!(
                        "A* returns a path that begins at {}.",
                        chase.node_name(node)
                    ),
                    format!("{work} The monster has yet to take it."),
                ),
                None => say("A* finds no path.", work),
            }
        }
        Step::GiveArrow { node, next, cost } => narrator.gave_an_arrow(node, next, cost),
        Step::MadeField { expanded } => arrows::made_a_field(expanded, moment.monster.state),
        Step::ReadArrows { first } => narrator.read_arrows(first),
        Step::LookPast {
            from,
            past,
            is_clear,
            ..
        } => narrator.looked_past(from, past, is_clear),
        Step::Smoothed { before, after } => narrator.smoothed(before, after),
        Step::Follow { points_back } => narrator.followed(points_back),
        Step::Lock { node } => say(
            "The fresh path points backwards, so it is dropped.",
            format!(
                "Repathing is locked, and the monster walks on to {}, {} away, wherever the target goes.",
                chase.node_name(node),
                narrator.distance(node)
            ),
        ),
        Step::Stand => say(
            "With no path, the monster stands still.",
            match moment.notes.nearest {
                Some(_) if moment.monster.policy == Policy::Own => {
                    "Your repath has given it no node to walk to."
                }
                Some(_) => {
                    "No chain of edges leads to its goal. It will try again at the next repath."
                }
                None => {
                    "No node is in clear sight of it, or of where it wants to go. It will try again at the next repath."
                }
            },
        ),
        Step::Walk { distance, reversed } => narrator.walked(distance, reversed, tuning),
        Step::Unlock { node } => say(
            format!(
                "It has reached {}, so repathing is unlocked.",
                chase.node_name(node)
            ),
            "A repath is due on the next frame. From a node, no path can point back along the edge by mistake.",
        ),
        Step::Catch => say(
            "The monster has arrived.",
            format!(
                "The target is {to_target} away, within its reach of {}.",
                px(chase.level().catch_radius)
            ),
        ),
        Step::Rest => say(
            "The target is still within reach, so the monster rests.",
            "Move the target to start the chase again.",
        ),
    }
}

fn px(length: f64) -> String {
    format!("{} px", rounded(length, 1))
}

struct Narrator<'a> {
    moment: &'a ChaseMoment,
    chase: &'a Chase,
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
            Timer::Patrolling => say(
                "On patrol, no repath is due.",
                "Its goal does not move, so one search lasts until it gets there.",
            ),
            Timer::Due if self.moment.monster.state == State::Patrol => say(
                "The patrol needs a new goal.",
                "It has no path left to walk, so it picks a goal and searches once.",
            ),
            Timer::Waiting { ticks_left } if self.moment.monster.path.is_empty() => say(
                format!(
                    "No repath yet: the timer has {} to run.",
                    counted(ticks_left, "frame")
                ),
                "The monster has no path, so until then it waits.",
            ),
            Timer::Due => say(
                "A repath is due.",
                format!(
                    "The timer starts again. The next repath comes in {}, after {} of walking.",
                    counted(period, "frame"),
                    px(tuning.pixels_per_period())
                ),
            ),
            Timer::Waiting { ticks_left } => say(
                format!(
                    "No repath yet: the timer has {} to run.",
                    counted(ticks_left, "frame")
                ),
                format!(
                    "The monster trusts the path from {} s ago, wherever the target has gone since.",
                    rounded((period - ticks_left) as f64 / TICKS_PER_SECOND, 2)
                ),
            ),
            Timer::Locked { node } => say(
                "Repathing is locked.",
                format!(
                    "A forced advance is under way, and lasts until {}, {} away.",
                    self.chase.node_name(node),
                    self.distance(node)
                ),
            ),
        }
    }

    fn whereabouts(&self, nearest: Node) -> String {
        let own = format!(
            "The monster is {} from {}",
            self.distance(nearest),
            self.chase.node_name(nearest)
        );
        match self.moment.monster.footing {
            Footing::Node(node) => format!("The monster stands on {}.", self.chase.node_name(node)),
            Footing::Edge([a, b]) if nearest == a || nearest == b => {
                let far = if nearest == a { b } else { a };
                let progress = match self.moment.monster.walking_to() {
                    Some(node) if node == far => ": it has not passed halfway",
                    Some(node) if node == nearest => ": it is past halfway",
                    _ => "",
                };
                format!(
                    "{own}, and {} from {}{progress}.",
                    self.distance(far),
                    self.chase.node_name(far)
                )
            }
            Footing::Edge(_) => format!("{own}, which is not on its edge at all."),
            Footing::OffGraph => format!("{own}, and is off the graph."),
        }
    }

    fn starts(&self, starts: Starts) -> Narration {
        let monster = &self.moment.monster;
        let reads_a_field = monster.policy == Policy::Flow;
        let what = if reads_a_field { "path" } else { "search" };
        let from = |node: Node, why: &str| {
            say(
                format!("The {what} will start from {}.", self.chase.node_name(node)),
                why,
            )
        };
        let is_off_the_graph = monster.footing == Footing::OffGraph;
        match starts {
            Starts::Nearest(node)
                if is_off_the_graph && !monster.policy.starts_at_the_nearest_node() =>
            {
                from(
                    node,
                    "Off the graph, it takes the nearest node in sight, if it can from those that lead to the goal.",
                )
            }
            Starts::Nearest(node)
                if monster.lies_behind(self.chase.level().graph.positions()[node]) =>
            {
                from(
                    node,
                    "That node is straight behind the monster. The search knows nothing of the way already walked.",
                )
            }
            Starts::Nearest(node) => from(
                node,
                "It is the nearest node, and the search acts as if the monster stood on it.",
            ),
            Starts::Underfoot(node) => from(
                node,
                "The monster stands on it, so there is no edge to finish.",
            ),
            Starts::Ahead(node) if !is_off_the_graph => {
                from(node, "The monster is already walking to that node.")
            }
            Starts::Ahead(node) => from(
                node,
                "The monster is off the graph, and is already walking to that node.",
            ),
            Starts::BothEnds([a, b]) => {
                let [to_a, to_b] = [a, b].map(|end| {
                    rounded(
                        starts
                            .cost_from(monster.position, &self.chase.level().graph, end)
                            .into(),
                        1,
                    )
                });
                let (a, b) = (self.chase.node_name(a), self.chase.node_name(b));
                let costs = format!(
                    "Each starts with the cost of getting there: {to_a} for {a}, and {to_b} for {b}."
                );
                match reads_a_field {
                    true => say(
                        format!("The path may start from {a} or from {b}."),
                        format!("{costs} The field knows the rest."),
                    ),
                    false => say(
                        format!("The search will start from both {a} and {b}."),
                        format!("{costs} A* picks the better end."),
                    ),
                }
            }
        }
    }

    fn followed(&self, points_back: bool) -> Narration {
        let monster = &self.moment.monster;
        let first = monster
            .walking_to()
            .map_or("the target's position".into(), |node| {
                self.chase.node_name(node)
            });
        let is_the_bug = match monster.policy {
            Policy::Nearest => self.returns_along_its_edge(),
            Policy::Forced | Policy::Edge | Policy::Flow | Policy::Smoothed | Policy::Own => false,
        };
        match (points_back, is_the_bug) {
            (true, true) => say(
                format!("The bug: the new path leads back to {first} first."),
                "From there it comes forward along this same edge again, so the walk back is pure waste.",
            ),
            (true, false) => say(
                format!("The new path leads back, to {first}."),
                "The monster takes it, and will turn round.",
            ),
            (false, _) if monster.policy == Policy::Own => say(
                format!("The monster heads for {first}."),
                "It keeps to this path until its next repath.",
            ),
            (false, _) if monster.state == State::Patrol => say(
                format!("The monster takes the new path, which begins at {first}."),
                "A goal does not move, so this path never goes stale.",
            ),
            (false, _) => say(
                format!("The monster takes the new path, which begins at {first}."),
                "The path ends where the target is now, and goes stale as soon as the target moves.",
            ),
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
            Some(node) => format!(
                "{} is {} away.",
                self.chase.node_name(node),
                self.distance(node)
            ),
            None if monster.path.is_empty() => {
                "It has no path left, and waits for the next repath.".into()
            }
            None if monster.state != State::Stalking => "It is on the last leg of its way.".into(),
            None => "It is heading for where the target was at the last repath.".into(),
        };
        let stride = format!(
            "At {} px/s, a frame is worth {}. {rest}",
            rounded(tuning.speed, 1),
            px(tuning.speed / TICKS_PER_SECOND)
        );
        if reversed {
            say(
                format!(
                    "The monster turns round: reversal number {}.",
                    monster.totals.reversals
                ),
                stride,
            )
        } else {
            say(format!("The monster walks {}.", px(distance)), stride)
        }
    }
}

pub(crate) fn because(reason: Reason, tuning: Tuning) -> String {
    let within = |radius: Option<f64>| {
        radius.map_or(String::new(), |radius| format!(", within {radius:.0} px"))
    };
    match reason {
        Reason::NotSeenYet => "It has not seen the target yet.".into(),
        Reason::Seen => format!("It saw the target{}.", within(tuning.sight)),
        Reason::AlwaysKnows => "It no longer needs to see the target.".into(),
        Reason::CloseEnough => {
            format!("The target came into clear sight{}.", within(tuning.charge))
        }
        Reason::WallBetween => "A wall came between it and the target.".into(),
        Reason::OutOfReach => "The target got too far away for a charge.".into(),
        Reason::Forgotten => format!("It has not seen the target for {MEMORY_SECONDS} s."),
    }
}

/// Why `other` is not the node nearest to a monster `at` this point, where `own` is.
pub(super) fn why_not_nearest(level: &Level, at: Vec2, own: Node, other: Node) -> String {
    let ([near, far], [right, wrong]) = (
        [own, other].map(|node| level.graph.positions()[node]),
        [own, other].map(|node| level.graph.name(node)),
    );
    let [least, more] = [near, far].map(|place| rounded(place.distance(at), 1));
    match level.walls.leave_clear(at, far) {
        false => {
            format!("A wall hides {wrong}. The nearest node in sight is {right}, {least} px away.")
        }
        true if least == more && own < other => {
            format!(
                "Node {wrong} is as near as {right}, {least} px away, and a tie goes to {right}."
            )
        }
        true => format!("Node {wrong} is {more} px away, but node {right} is only {least}."),
    }
}
