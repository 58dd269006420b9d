//! One sentence on how the chase stands, for play and for whole frames.

use super::steps::{ChaseSummary, ObservedChase};
use crate::chase::{Crowd, Facing, Monster, Policy, State, Step, Timers, Tuning};
use crate::lab::{Narration, say};
use crate::language::{sentences, t};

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
        let policy = monster.policy.algorithm().case();
        match monster.totals.reversals {
            _ if monster.caught => t!("chase-standing-arrived", policy),
            _ if monster.faces_backwards(facing) => t!("chase-standing-backwards", policy),
            _ if monster.state == State::Direct => t!("chase-standing-charging", policy),
            _ if monster.state == State::Patrol && !stands => {
                t!("chase-standing-patrolling", policy)
            }
            _ if stands => t!("chase-standing-waiting", policy),
            _ if monster.locked_until.is_some() => t!("chase-standing-locked", policy),
            0 => t!("chase-standing-chasing", policy),
            // This sentence is held for a second, in which a count would go stale.
            _ => t!("chase-standing-turned", policy),
        }
    };
    let others = shown.iter().filter(|&&policy| policy != focus);
    let mut detail = vec![why(observed, focus, facing).to_owned()];
    detail.extend(others.map(|&policy| standing(monster(policy))));
    say(standing(monster(focus)), sentences(detail))
}

pub(super) fn of_crowd(
    frames: &[ChaseSummary],
    crowd: Crowd,
    tuning: Tuning,
    budget: f64,
) -> Narration {
    let timers = match crowd.timers {
        _ if tuning.period_ticks() == 1 => "every-frame",
        Timers::EveryFrame => "every-frame",
        Timers::Shared => "shared",
        Timers::Staggered => "staggered",
    };
    let recent = &frames[frames.len().saturating_sub(tuning.period_ticks() as usize)..];
    let work = || recent.iter().map(|frame| u64::from(frame.crowd_expanded));
    let mean = work().sum::<u64>() / recent.len() as u64;
    let most = work().max().unwrap_or(0);
    let (monsters, is_over) = (crowd.extras + 1, most as f64 > budget);
    if crowd.policy.algorithm().reads_a_field() {
        let fields = work().filter(|&nodes| nodes > 0).count();
        let remark = match crowd.timers {
            Timers::Shared if fields > 1 => t!("chase-crowd-own-timers"),
            _ => "",
        };
        return say(
            t!("chase-crowd-reads", monsters, timers),
            sentences([&*t!("chase-crowd-fields", fields, most, is_over), remark]),
        );
    }
    let average = match mean {
        0 if most > 0 => t!("chase-crowd-mean-under-one").into(),
        _ => t!("chase-crowd-mean", mean),
    };
    say(
        t!("chase-crowd-searches", monsters, timers),
        sentences([average, t!("chase-crowd-busiest", most, is_over)]),
    )
}

/// What explains the followed monster's standing.
fn why(observed: &ObservedChase, policy: Policy, facing: Facing) -> &'static str {
    let chase = &observed.chase;
    let monster = &chase.monsters()[policy.slot()];
    let notes = &observed.notes[policy.slot()];
    if chase.level().walls.cover(chase.target()) {
        return t!("chase-why-in-a-wall");
    }
    if matches!(notes.news, Some((Step::Stand, _))) {
        return match notes.nearest {
            Some(_) if policy == Policy::Own => t!("chase-stands-unanswered"),
            Some(_) => t!("chase-why-cut-off"),
            None => t!("chase-why-no-node"),
        };
    }
    if monster.faces_backwards(facing) {
        return t!("chase-why-backwards");
    }
    match monster.state {
        State::Direct => t!("chase-why-direct"),
        State::Patrol => t!("chase-why-patrol"),
        State::Stalking => policy.algorithm().why(),
    }
}
