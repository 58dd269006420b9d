//! A chase's task and rules in words, and its worked steps.

use super::{ChaseByHand, REPATHS, Repath, nodes_by_distance};
use crate::TICKS_PER_SECOND;
use crate::chase::{Starts, Step};
use crate::geometry::Vec2;
use crate::kit::words::rounded;
use crate::lab::by_hand::Instructions;
use crate::language::{sentences, t};

pub(super) fn point(at: Vec2) -> String {
    format!("({}, {})", rounded(at.x, 1), rounded(at.y, 1))
}

pub(super) fn instructions(own: &ChaseByHand) -> Instructions {
    let level = &own.setup.level;
    let columns = [
        (t!("sheet-chase-under-seconds"), 1.6),
        (t!("sheet-chase-under-place"), 1.6),
        (t!("sheet-chase-under-place"), 1.6),
        (t!("sheet-chase-under-nearest"), 2.0),
        (t!("sheet-chase-under-path"), 3.4),
        ("", 3.0),
    ];
    let policy = own.setup.crowd.policy.algorithm().case();
    let step = |repath: &Repath| sentences([whereabouts(own, repath), decision(own, repath)]);
    Instructions {
        title: t!("sheet-chase-title", policy),
        task: t!(
            "sheet-chase-task",
            start = point(level.start),
            rows = REPATHS,
            radius = rounded(level.catch_radius, 1)
        ),
        rules: rules(own),
        givens: None,
        columns: columns.map(|(hint, width)| (hint.into(), width)).into(),
        room: REPATHS,
        steps: own.repaths.iter().map(step).collect(),
        result: match own.arrival {
            Some(seconds) => t!("sheet-chase-arrives", seconds = rounded(seconds, 2)),
            None => t!("sheet-chase-not-arrived", count = own.repaths.len()),
        },
        legend: t!("sheet-chase-legend"),
        warnings: Vec::from_iter(own.had_senses.then(|| t!("sheet-chase-no-senses").into())),
    }
}

fn rules(own: &ChaseByHand) -> Vec<String> {
    let (level, tuning) = (&own.setup.level, own.setup.tuning);
    let pace = t!(
        "sheet-chase-pace",
        speed = rounded(tuning.speed, 2),
        period = rounded(tuning.period_ticks() as f64 / TICKS_PER_SECOND, 3)
    );
    let corners = |wall: &crate::geometry::Rect| {
        let [corner, opposite] = [wall.top_left(), wall.top_left() + wall.size()].map(point);
        t!("sheet-chase-wall", corner, opposite)
    };
    let walls: Vec<String> = level.walls.0.iter().map(corners).collect();
    let walls = (!walls.is_empty()).then(|| t!("sheet-chase-walls", walls = walls.join("; ")));
    let (start, outcome) = (own.paper().starts, &own.paper().results);
    let costs = super::picture::costs_in_words(level);
    [
        Some(sentences([pace, target(own)])),
        walls,
        Some(sentences([t!("sheet-chase-nearest"), start])),
        Some(sentences([
            t!("sheet-chase-search"),
            &costs,
            t!("sheet-chase-tied-paths"),
        ])),
        Some(t!("sheet-chase-walk").into()),
        Some(sentences([outcome, t!("sheet-chase-no-path-result")])),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn target(own: &ChaseByHand) -> String {
    let route = &own.setup.level.route;
    if own.is_still() {
        return t!(
            "sheet-chase-target-stands",
            at = point(route.position_at(0.0))
        );
    }
    let stop = |&(seconds, at): &(f64, Vec2)| {
        t!(
            "sheet-chase-stop",
            at = point(at),
            seconds = rounded(seconds, 2)
        )
    };
    let stops: Vec<String> = route.stops().iter().map(stop).collect();
    t!(
        "sheet-chase-target-moves",
        stops = stops.join(", "),
        repeats = route.repeats
    )
}

fn whereabouts(own: &ChaseByHand, repath: &Repath) -> String {
    let seconds = rounded(repath.tick as f64 / TICKS_PER_SECOND, 2);
    let at = point(repath.position);
    let mut nearest = nodes_by_distance(&own.setup, repath.position)
        .into_iter()
        .map(|(distance, node)| (rounded(distance, 1), own.name(node)));
    match (nearest.next(), nearest.next()) {
        (None, _) => t!("sheet-chase-sees-no-node", seconds, at),
        (Some((to_a, a)), None) => t!("sheet-chase-sees-one-node", seconds, at, to_a, a),
        (Some((to_a, a)), Some((to_b, b))) => {
            t!("sheet-chase-sees-two-nodes", seconds, at, to_a, a, to_b, b)
        }
    }
}

pub(super) fn decision(own: &ChaseByHand, repath: &Repath) -> String {
    let path = Vec::from_iter(repath.path.iter().map(|&node| own.name(node))).join(" ");
    let search = match (repath.starts, repath.nearest) {
        (Some(_), _) if repath.path.is_empty() => t!("sheet-chase-finds-no-path").into(),
        (Some(Starts::BothEnds([a, b])), _) => t!(
            "sheet-chase-finds-from-both",
            a = own.name(a),
            b = own.name(b),
            path
        ),
        (Some(starts), _) => t!(
            "sheet-chase-finds",
            start = own.name(starts.nodes()[0]),
            path
        ),
        (None, Some([own_node, goal])) if own_node == goal => {
            t!("sheet-chase-same-node", node = own.name(goal))
        }
        (None, Some(_)) => t!("sheet-chase-last-leg").into(),
        (None, None) => t!("sheet-chase-no-start").into(),
    };
    let outcome = match repath.outcome {
        Some(Step::Follow { points_back: true }) => t!("sheet-chase-turns-back").into(),
        Some(Step::Lock { node }) => t!("sheet-chase-is-forced", node = own.name(node)),
        Some(Step::Follow { .. }) if repath.tick > 0 => t!("sheet-chase-goes-on").into(),
        Some(Step::Follow { .. }) => t!("sheet-chase-sets-out").into(),
        _ => t!("sheet-chase-stands").into(),
    };
    sentences([search, outcome])
}
