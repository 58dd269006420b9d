//! One sentence on how the chase stands, for play and for whole frames.

use super::steps::{ChaseSummary, ObservedChase};
use crate::chase::{Crowd, Facing, Monster, Policy, State, Step, Timers, Tuning};
use crate::kit::words::{counted, grouped};
use crate::labs::{Narration, say};

/// A monster by its policy, as a noun.
pub(super) fn name(policy: Policy) -> String {
    if policy == Policy::Own {
        return "monster with your repath".into();
    }
    format!(
        "{} monster",
        policy.title().to_lowercase().replace(' ', "-")
    )
}

pub(super) fn of_frame(
    observed: &ObservedChase,
    shown: &[Policy],
    focus: Policy,
    facing: Facing,
) -> Narration {
    let monster = |policy: Policy| &observed.chase.monsters()[policy.slot()];
    let standing = |monster: &Monster| {
        let stands = matches!(
            observed.notes[monster.policy.slot()].news,
            Some((Step::Stand, _))
        );
        let state = match monster.totals.reversals {
            _ if monster.caught => "has arrived".into(),
            _ if monster.faces_backwards(facing) => "runs the wrong way round".into(),
            _ if monster.state == State::Direct => "runs straight at the target".into(),
            _ if monster.state == State::Patrol && !stands => "is on patrol".into(),
            _ if stands => "has no path, and waits".into(),
            _ if monster.locked_until.is_some() => "is finishing its edge".into(),
            0 => "is still chasing".into(),
            1 => "has turned back once".into(),
            // A stale count would be wrong, and this sentence is held for a second.
            _ => "has turned back again".to_owned(),
        };
        format!("The {} {state}.", name(monster.policy))
    };
    let others = shown.iter().filter(|&&policy| policy != focus);
    let mut detail = vec![why(observed, focus, facing).to_owned()];
    detail.extend(others.map(|&policy| standing(monster(policy))));
    say(standing(monster(focus)), detail.join(" "))
}

pub(super) fn of_crowd(
    frames: &[ChaseSummary],
    crowd: Crowd,
    tuning: Tuning,
    budget: f64,
) -> Narration {
    let how = match crowd.timers {
        _ if tuning.period_ticks() == 1 => "in every frame",
        Timers::EveryFrame => "in every frame",
        Timers::Shared => "on one shared timer",
        Timers::Staggered => "on staggered timers",
    };
    let recent = &frames[frames.len().saturating_sub(tuning.period_ticks() as usize)..];
    let work = || recent.iter().map(|frame| u64::from(frame.crowd_expanded));
    let (mean, most) = (
        work().sum::<u64>() / recent.len() as u64,
        work().max().unwrap_or(0),
    );
    let verdict = if most as f64 > budget {
        "over"
    } else {
        "within"
    };
    if crowd.policy == Policy::Flow {
        let fields = work().filter(|&nodes| nodes > 0).count() as u64;
        let remark = match crowd.timers {
            Timers::Shared if fields > 1 => {
                " Those that have caught the target are on timers of their own."
            }
            _ => "",
        };
        return say(
            format!("{} monsters read a flow field {how}.", crowd.extras + 1),
            format!(
                "The last period made {}. Its busiest frame expanded {}, {verdict} the budget.{remark}",
                counted(fields, "field"),
                counted(most, "node")
            ),
        );
    }
    say(
        format!("{} monsters repath {how}.", crowd.extras + 1),
        format!(
            "In the last period, the average frame expanded {}. The busiest expanded {}, which is {verdict} the budget.",
            if mean == 0 && most > 0 {
                "under 1 node".into()
            } else {
                counted(mean, "node")
            },
            grouped(most)
        ),
    )
}

/// What explains the followed monster's standing.
fn why(observed: &ObservedChase, policy: Policy, facing: Facing) -> &'static str {
    let chase = &observed.chase;
    let (monster, notes) = (
        &chase.monsters()[policy.slot()],
        &observed.notes[policy.slot()],
    );
    if chase.level().walls.cover(chase.target()) {
        return "The target is inside a wall, where no path leads. Walls do not stop a route or a drag.";
    }
    if matches!(notes.news, Some((Step::Stand, _))) {
        return match notes.nearest {
            Some(_) if policy == Policy::Own => "Your repath has given it no node to walk to.",
            Some(_) => "No chain of edges leads to its goal. It tries again at each repath.",
            None => "It or the target has no node in clear sight. It tries again at each repath.",
        };
    }
    if monster.faces_backwards(facing) {
        return "Its path was replaced during a lock, but its flags were not, so it believes that it has turned.";
    }
    match (monster.state, policy) {
        (State::Direct, _) => "With the target close and in clear sight, it needs no search.",
        (State::Patrol, _) => "It searches once for each goal, until it sees the target.",
        (State::Stalking, Policy::Nearest) => {
            "Each path starts at the nearest node. Short of halfway, that is the one just left."
        }
        (State::Stalking, Policy::Forced) => {
            "When a fresh path points back, it locks repathing and finishes its edge."
        }
        (State::Stalking, Policy::Flow) => {
            "One search from the target gives every node an arrow, and it follows those."
        }
        (State::Stalking, Policy::Smoothed) => {
            "It drops each waypoint that it can see past, and so leaves the edges."
        }
        (State::Stalking, Policy::Own) => "It asks your code whenever it needs a search.",
        (State::Stalking, Policy::Edge) => {
            "It searches from both ends of its edge, so it turns only when back is cheaper."
        }
    }
}
